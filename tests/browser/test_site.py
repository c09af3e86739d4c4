"""The static site's own page: built, served under a sub-path, and played."""

import re

import ipywidgets
import pytest
from playwright.sync_api import expect

from tests.browser.games import is_at, played, shared
from tests.browser.jupyter import ROOT, wait_until
from tests.browser.notebook import PATIENCE
from tests.browser.player import accessibility_faults
from tests.browser.static import at_the_table, choose, tile, watch
from warwidget import Game, Rules


def test_a_game_is_played_across_a_reload_and_counted(site, page):
    faults = watch(page, site)
    page.goto(site.address)
    expect(page.locator("#install code")).to_contain_text(f'@ {site.address}warwidget.zip"')
    assert not accessibility_faults(page, "body")
    you = choose(page, "Classic").hears("26 cards each")
    assert site.sent < 13_000_000
    felt = you.canvas.bounding_box()
    assert felt["width"] * felt["height"] > 0.7 * 1200 * 1000
    page.keyboard.press("Space")
    you.keeps_score("Battle 1 of 100")
    link = shared(you, "This game")
    assert not accessibility_faults(page, "body")
    page.get_by_role("button", name="Go to Options").click()
    expect(you.root.locator(".ww-drawer-panel:visible")).to_be_in_viewport()

    page.reload()
    is_at(at_the_table(page), link)
    for way_in, presses in (("Back to your game", ()), ("Classic", ["Continue"])):
        left, page = page, page.context.new_page()
        left.close()
        page.goto(site.address)
        you = choose(page, way_in)
        you.press(*presses)
        is_at(you, link)
    you.press("Skip to end")
    you.reads("It counts in your record")
    you.press("Record")
    expect(you.root.get_by_role("table")).to_be_in_viewport()
    assert played(page) == 1
    you.press("Invite friends")
    you.reads(f"{site.address}#install")
    assert faults == []


def test_a_reload_in_mid_war_shows_the_war(site, page):
    page.goto(f"{site.address}#{Game(seed=52).save()}")
    you = at_the_table(page).hears("26 cards each")
    for cry, stake in (("War!", 2), ("Double war!", 10)):
        you.press("Flip")
        you.hears(cry)
        page.reload()
        at_the_table(page).hears(f"It is war, with {stake} cards at stake.")


def test_a_class_gets_one_game_or_its_rules_by_a_link(site, page, new_page):
    page.goto(site.address)
    teacher = choose(page, "Times tables")
    game, rules = shared(teacher, "This game"), shared(teacher, "These rules")
    teacher.press("Share")
    expect(teacher.root.get_by_role("img", name=re.compile("QR")).first).to_be_visible()

    phone = new_page(360, 640, has_touch=True)
    phone.goto(game)
    pupil = at_the_table(phone)
    pupil.button("Flip").tap()
    teacher.press("Flip")
    teacher.hears(re.compile(r"What is \d+ × \d+\?"))
    pupil.hears(teacher.narration.text_content())
    for part in (pupil.canvas, pupil.button("Check")):
        expect(part).to_be_in_viewport(ratio=0.99)
    phone.goto(rules)
    expect(pupil.button("Flip")).to_be_visible(timeout=PATIENCE)
    expect(phone.get_by_role("heading", name="Times tables")).to_be_visible()
    assert shared(at_the_table(phone), "This game") != game
    pupil.press("Open")
    phone.get_by_label("Shared text").fill(game)
    pupil.press("Open it")
    is_at(pupil, game)


def test_a_bad_link_says_why_and_the_other_games_still_open(site, page):
    faults = watch(page, site)
    for address, why in [
        ("<b>snap", "There is no game called “<b>snap” here."),
        (Game(seed=1).save()[:-9], "cut short"),
    ]:
        page.goto(f"{site.address}#{address}")
        expect(page.locator("#detail")).to_contain_text(why, timeout=PATIENCE)
    page.get_by_role("link", name="Choose a game").click()
    you = choose(page, "Pick your card").hears("Your turn")
    expect(you.root.get_by_label("Your hand").get_by_role("button").first).to_be_enabled()
    page.keyboard.press("1")
    you.hears("Computer")
    page.get_by_role("link", name="All games").click()
    expect(tile(page, "Pick your card")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    at_the_table(page).press("Forward")
    expect(page).to_have_title("Learn the rules · War")
    assert faults == []


def test_the_page_has_every_control_that_the_package_uses(site):
    source = "".join(file.read_text("utf-8") for file in (ROOT / "warwidget").rglob("*.py"))
    used = [getattr(ipywidgets, name) for name in set(re.findall(r"\bw\.([A-Z]\w+)", source))]
    models = {kind.class_traits()["_model_name"].default_value for kind in used}
    (bundle,) = site.folder.glob("files/widgets.*/manager.js")
    assert "DropdownModel" in models
    assert models <= set(re.findall(r"(\w+Model):\(\)=>", bundle.read_text("utf-8")))


@pytest.mark.provokes("MIME type")
def test_a_file_that_fails_is_reported_and_can_be_tried_again(site, new_page):
    for fault, file, why in [
        ("dropped", "waiting.js", "did not arrive"),
        ("missing", "runtime.js", "did not arrive"),
        ("dropped", "pyodide.asm.mjs", "did not arrive"),
        ("missing", "pyodide.asm.wasm", "did not arrive"),
        ("mistyped", "pyodide.asm.wasm", "MIME type"),
        ("dropped", "warwidget.zip", "did not arrive"),
    ]:
        page = new_page()
        setattr(site, fault, [file])
        page.goto(f"{site.address}#classic")
        expect(page.get_by_text(why)).to_be_visible(timeout=PATIENCE)
        setattr(site, fault, [])
    page.get_by_role("button", name="Try again").click()
    at_the_table(page).hears("26 cards each")


def test_a_line_that_goes_silent_is_reported(site, page):
    page.clock.install()
    with page.expect_request("**/site.js"):
        page.route("**/site.js", lambda never_answered: None)
        page.goto(f"{site.address}#classic", wait_until="commit")
    expect(page.locator("#waiting")).to_be_visible()
    said = page.get_by_text("Nothing has come for a while")
    # Each file that does come starts the wait again.
    wait_until(lambda: page.clock.run_for(20_000) or said.is_visible())


def test_a_failure_while_a_tile_is_pointed_at_spoils_no_later_tile(site, page):
    site.dropped = ["manager.js"]
    page.goto(site.address)
    # Nothing shows, but the page asks its host whether it is out of date, as at any failure.
    with page.expect_request(site.address, timeout=PATIENCE):
        tile(page, "Classic").hover()
    site.dropped = []
    choose(page, "Speed War").hears("26 cards each")


@pytest.mark.timed
def test_the_faster_player_wins_the_snap(site, page):
    game = Game(Rules(mode="speed"), piles=["2 " * 20] * 2)
    page.goto(f"{site.address}#{game.save()}")
    you = at_the_table(page)
    you.watch_for_twos()
    you.press("Flip")
    you.press_space_at(you.wait_after_next_two(150))
    you.hears("Snap! You take").hears(re.compile(r"You \d+ ms"))
    you.wait_after_next_two(0)
    you.hears("Snap! Computer takes")
