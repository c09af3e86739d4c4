import re

import pytest
from playwright.sync_api import expect

from tests.browser.jupyter import wait_until
from tests.browser.notebook import PATIENCE
from tests.browser.player import Player, accessibility_faults

IMPORT = "from warwidget import Rules, War\n"
LONG_GAME = IMPORT + "table = War(Rules(max_battles=None), seed=3, speed='fast'); table"


@pytest.mark.smoke
def test_the_play_notebook_plays_a_whole_game(jupyter, page):
    jupyter.open(page, "play.ipynb").run_all()
    you = Player(page).hears("26 cards each").sees_the_table()
    you.press("Flip")
    you.keeps_score("Battle 1 of 100")
    you.press("Skip to end")
    you.reads("To replay it")
    expect(you.button("Flip")).to_have_count(0)
    you.press("Play again")
    you.hears("26 cards each").sees_the_table()


def test_button_space_and_tap_play_a_war_that_shows_on_the_canvas(jupyter, page):
    jupyter.run(page, IMPORT + "War(piles=['KS 9H 2 3 4 Q 2', '10S 9D 5 6 7 J 2'])")
    you = Player(page).hears("7 cards each")
    assert you.colours()["red"] == 0
    you.press("Flip")
    you.hears("Your king beats their 10: you take 2 cards.")
    page.keyboard.press("Space")
    you.hears("tie with 9s. War!")
    assert you.colours()["red"] > 0.003
    box = you.canvas.bounding_box()
    you.canvas.click(position={"x": box["width"] * 0.09, "y": box["height"] * 0.8})
    you.hears("Your queen beats their jack: you take 10 cards.")
    you.keeps_score("You 13, Computer 1")


def test_it_is_never_blank_with_two_tables_a_second_view_or_a_reload(jupyter, new_page):
    page = new_page(height=2400)
    notebook = jupyter.run(
        page, IMPORT + "table = War(seed=1); table", "table", "War(Rules(players=4))"
    )
    first, again, other = (Player(page, n).sees_the_table() for n in range(3))
    first.press("Flip")
    again.keeps_score("Battle 1 of")
    other.keeps_score("Battle 0 of")
    notebook.save().reload()
    for player in (first, again, other):
        player.sees_the_table()
    again.press("Flip")
    first.keeps_score("Battle 2 of")


@pytest.mark.parametrize("widget", ["War", "Lab"])
def test_an_output_that_a_busy_reload_gave_up_on_is_mended(jupyter, new_page, widget):
    def is_drawn():
        if widget == "War":
            for view in range(2):
                Player(page, view).sees_the_table()
        else:
            expect(page.locator(".ww-plot polyline")).to_have_count(8, timeout=PATIENCE)

    page = new_page(height=2400)
    made = f"from warwidget import {widget}\nshown = {widget}(seed=3)\nshown"
    notebook = jupyter.run(page, made, "shown")
    is_drawn()
    notebook.save()
    # A busy page holds back one of ipywidgets' 100 ms polls, so that one view of two is lost.
    page.add_init_script(
        """const later = setTimeout;
        window.setTimeout = (run, ms, ...rest) =>
            ms === 100 && !window.held && Error().stack.includes('get_model')
                ? void new Promise(async () => {
                    window.held = true;
                    const asked = Date.now();
                    while (!window.restored) await new Promise(wake => later(wake, 20));
                    later(run, Math.max(asked + 2100 - Date.now(), 300));
                })
                : later(run, ms, ...rest);
        // A widget's script is loaded from a blob, once its model is back.
        const address = URL.createObjectURL;
        URL.createObjectURL = (blob) => {
            if (blob.type === 'text/javascript') window.restored = true;
            return address(blob);
        }"""
    )
    notebook.reload()
    expect(page.get_by_text("model not found")).to_be_visible()
    is_drawn()


def test_auto_play_answers_pause_and_stops_when_its_cell_is_cleared_or_it_is_closed(jupyter, page):
    notebook = jupyter.run(page, LONG_GAME)
    you = Player(page).sees_the_table()
    you.press("Auto-play")
    you.keeps_score("Battle 3")
    page.keyboard.press("p")
    expect(you.button("Auto-play")).to_be_visible()
    you.press("Auto-play")
    expect(you.button("Pause")).to_be_visible()
    notebook.menu("Edit", "Clear Outputs of All Cells")
    wait_until(lambda: notebook.evaluate("print(table.table.match.status.state)") == "stopped")
    notebook.run_all()
    you.sees_the_table().press("Auto-play")
    expect(you.button("Pause")).to_be_visible()
    notebook.evaluate("table.close()")
    expect(page.locator(".warwidget")).to_have_count(0)


@pytest.mark.timed
def test_new_game_cuts_a_long_animation_short(jupyter, page):
    jupyter.run(page, IMPORT + "War(Rules(war_size=5), piles=['8 ' * 9, '8 ' * 9], speed='slow')")
    you = Player(page).hears("9 cards each")
    you.press("Flip")
    you.hears("War!")
    you.narration.evaluate(
        "p => { window.said = []; new MutationObserver(() => said.push(p.textContent))"
        ".observe(p, {childList: true}) }"
    )
    you.press("Flip", "New game")
    you.hears("9 cards each")
    assert page.evaluate("said") == ["9 cards each."]


def test_the_keyboard_is_the_tables_only_while_it_has_focus(jupyter, page):
    jupyter.run(page, LONG_GAME, "1" + "\n" * 80)
    you = Player(page).hears("26 cards each")
    you.button("Flip").focus()
    page.keyboard.press("Enter")
    expect(you.canvas).to_be_focused()
    top = you.canvas.bounding_box()["y"]
    for key in ("Space", "d", "d", "b"):
        page.keyboard.press(key)
    you.keeps_score("Battle 2")
    assert (you.canvas.bounding_box()["y"], page.locator(".jp-Cell").count()) == (top, 2)
    page.keyboard.press("Tab")
    expect(you.button("Flip")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(you.button("Pause")).to_be_focused()
    editor = page.locator(".jp-Cell .cm-content").nth(1)
    editor.click()
    page.keyboard.type("a b")
    expect(editor).to_contain_text("a b")


def test_options_apply_live_and_the_timer_ends_the_game(jupyter, page):
    notebook = jupyter.run(page, LONG_GAME)
    you = Player(page).hears("26 cards each")
    you.press("Flip", "Options", "More rules")
    page.get_by_label("War size").select_option("1 down")
    page.get_by_label("Jokers").select_option("Two jokers")
    you.reads("needs a new deal")
    page.get_by_label("Timer").fill("soon")
    page.keyboard.press("Enter")
    you.reads("The timer must be a number of minutes")
    page.get_by_label("Timer").fill("0:02")
    page.keyboard.press("Enter")
    you.press("Auto-play")
    you.hears("Time is up")
    expect(you.root.get_by_role("timer")).to_have_text("0:00")
    assert notebook.evaluate("table.game.rules.war_size, table.game.seed") == "(1, 3)"
    at_once = "table.new_game(); table.rules = Rules(deck=32); table.game.counts"
    assert notebook.evaluate(at_once) == "(16, 16)"


@pytest.mark.timed
def test_a_run_of_presses_does_not_wipe_out_the_ending(jupyter, page):
    jupyter.run(page, IMPORT + "War(piles=['K', '2'], speed='fast')")
    you = Player(page).hears("1 card each")
    you.canvas.focus()
    wait_until(lambda: page.keyboard.press("Space") or you.button("Play again").is_visible())
    for _ in range(5):
        page.keyboard.press("Space")
    page.wait_for_timeout(1500)
    you.hears("You win!")
    page.keyboard.press("Space")
    you.hears("1 card each")


def test_a_long_skip_can_be_stopped_and_played_on_from(jupyter, page):
    rules = "Rules(players=3, pickup='winner-first', max_battles=None)"
    jupyter.run(page, IMPORT + f"War({rules}, seed=722)")
    you = Player(page).sees_the_table()
    you.press("Skip to end")
    you.reads(re.compile(r"past battle \d0,000"))
    you.press("Stop")
    you.keeps_score(re.compile(r"Battle \d+,000"))
    you.press("Flip")
    you.keeps_score(re.compile(r"Battle \d+,001"))


@pytest.mark.parametrize(("theme", "width"), [("light", 1200), ("dark", 360)])
def test_every_panel_fits_and_passes_axe(jupyter, new_page, theme, width):
    page = new_page(width, 2400, color_scheme=theme)
    jupyter.run(page, IMPORT + "War(Rules(mode='speed', minutes=5), people=['Ann', 'Ben'])")
    you = Player(page).sees_the_table()
    for buttons in (
        ["Options", "More rules"],
        ["Players"],
        ["Record", "Reset"],
        ["Share"],
        ["Open"],
        ["Skip to end"],
    ):
        you.press(*buttons)
        page.wait_for_timeout(500)
        assert accessibility_faults(page) == []
        assert you.root.evaluate("root => root.scrollWidth <= root.clientWidth")
