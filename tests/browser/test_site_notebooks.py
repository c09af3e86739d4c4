"""The notebooks on the static site, in JupyterLite."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games import is_at, shared
from tests.browser.notebook import Notebook
from tests.browser.player import Player
from tests.browser.static import tile, watch


def opened(page, site, name):
    page.goto(site.address)
    tile(page, name).click()
    return Notebook(page).ready()


@pytest.mark.provokes("To get it, see")
def test_a_student_plays_writes_a_rule_and_is_told_what_needs_installing(site, page):
    faults = watch(page, site)
    notebook = opened(page, site, "Write a rule")
    expect(page.get_by_role("heading", name="A rule of your own")).to_be_in_viewport()
    page.mouse.move(600, 400)
    page.mouse.wheel(0, -2000)
    notebook.start()
    you = Player(page).sees_the_table()
    you.press("Flip")
    you.keeps_score("Battle 1")
    link = shared(you, "This game")
    assert link.startswith(f"{site.address}#wargame")
    notebook.reload().start()
    you.press("Continue")
    is_at(you, link)

    rule = "Rules(score=lambda card: -card.rank)"
    code = f"from warwidget import Game; Game({rule}, piles=['2', 'K']).play().winner"
    assert notebook.evaluate(code) == "0"
    expect(page.get_by_role("blockquote")).to_contain_text("does not run")
    for code in ("simulate()", "Lab()", "Game().to_frame()", "plt.plot([1])"):
        said = notebook.evaluate(code, refused=True)
        assert re.fullmatch(f"[^\n]+ To get it, see {site.address}#install", said)
    notebook.cells.filter(has_text="def hearts_are_trumps").locator(".cm-content").click()
    page.keyboard.press("Control+End")
    page.keyboard.type("  # All my own work")
    expect(page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)
    page.get_by_role("link", name="All games").click()
    tile(page, "Write a rule").click()
    expect(notebook.ready().cells.filter(has_text="All my own work")).to_have_count(1)
    assert faults == []


def test_start_outlasts_a_reload_in_mid_run_and_a_tournaments_result_is_a_table(site, page):
    notebook = opened(page, site, "Write a strategy")
    # Too impatient to wait for the first run.
    notebook.start_buttons.first.click()
    page.wait_for_timeout(4000)
    notebook.reload().start()
    expect(notebook.panel.get_by_role("row", name="win_cheaply").first).to_contain_text("% ±")
    Player(page).sees_the_table().hears("Your turn")


@pytest.mark.parametrize("name", ["Tutorial", "For teachers"])
def test_a_notebook_runs_to_its_end(site, page, name):
    faults = watch(page, site)
    opened(page, site, name).run_all()
    expect(page.locator(".warwidget").first).to_be_attached()
    assert faults == []
