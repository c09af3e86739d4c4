"""The lab, the meter and `simulate` on the static site."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.notebook import PATIENCE, Notebook
from tests.browser.player import Player
from tests.browser.static import choose, tile, watch
from warwidget import Rules, simulate

WAIT = {"timeout": PATIENCE}


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_the_lab_is_fetched_when_asked_for_and_a_table_plays_while_it_works(site, page):
    faults, fetched = watch(page, site), []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.goto(site.address)
    choose(page, "Classic")
    assert not [url for url in fetched if "extra-" in url]
    page.get_by_role("link", name="All games").click()
    tile(page, "The lab").click()
    status = page.locator(".ww-status")
    expect(status).to_contain_text("games played.", **WAIT)
    expect(page.locator(".ww-headline")).to_contain_text(re.compile(r"^2[5-8]\d\.\d"))
    expect(page.locator(".ww-plot polyline")).to_have_count(4)

    press(page, "Pin this variant")
    page.get_by_label("War size").select_option(index=1)
    expect(page.locator(".ww-plot polyline")).to_have_count(8, **WAIT)
    press(page, "Shortest game")
    expect(page.locator(".ww-examples canvas").first).to_be_in_viewport(**WAIT)
    press(page, "Close the tutor")
    press(page, "Play this variant")
    you = Player(page).sees_the_table()
    page.get_by_label("Players").first.select_option(index=4)
    you.press("Flip")
    you.keeps_score("Battle 1")
    expect(page.locator(".ww-legend")).to_contain_text("6 players", **WAIT)
    assert faults == []


@pytest.mark.provokes("ERR_|Failed to|NetworkError")
def test_the_meter_says_when_the_simulator_is_lost_and_fetches_it_later(site, page, monkeypatch):
    page.goto(site.address)
    you = choose(page, "Classic")
    monkeypatch.setattr(site, "dropped", ("numpy.zip",))
    page.locator(".warwidget").get_by_role("button", name="Options").click()
    page.get_by_label("Chance to win").check()
    meter = page.locator(".ww-meter")
    expect(meter).to_contain_text("did not arrive", **WAIT)
    monkeypatch.undo()
    page.get_by_label("Chance to win").uncheck()
    expect(meter).to_be_hidden()
    page.get_by_label("Chance to win").check()
    expect(meter).to_contain_text("From 10,000 games", **WAIT)
    you.press("Flip")
    you.keeps_score("Battle 1")


def test_a_notebook_simulates_the_very_games_that_an_installed_one_does(site, page):
    page.goto(site.address)
    tile(page, "Ask the simulator").click()
    notebook = Notebook(page).ready()
    notebook.cells.filter(has_text="Lab(seed=1)").locator(".cm-content").click()
    page.keyboard.press("Control+Enter")
    expect(page.locator(".ww-plot polyline")).to_have_count(4, **WAIT)
    rules = Rules(players=5, underdog="6", streak=3, max_battles=None)
    runs = simulate(rules, 3000, seed=7)
    here = f"runs = simulate({rules}, 3000, seed=7)\n"
    assert notebook.evaluate(here + "int(runs.battles @ runs.wars)") == str(
        runs.battles @ runs.wars
    )
    assert notebook.evaluate("runs.game(9).result") == repr(runs.game(9).result)
