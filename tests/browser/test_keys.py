"""Keys stay in the widget, in every widget."""

from playwright.sync_api import expect

from tests.browser.hosting import Host, open_seat
from tests.browser.notebook import COMMAND_KEYS, PATIENCE, is_save
from tests.browser.player import Player

IMPORT = "from warwidget import Lab, Quiz, Rules, SideBySide, Tutor, War\n"
WAR = "['8H 2C 4D 6S QS', '8D 5C AS 3H JH']"


def has_focus(element):
    expect(element.and_(element.page.locator(":focus-within"))).to_have_count(1)


def test_no_key_edits_the_notebook_until_escape(jupyter, page):
    cells = [
        IMPORT + "War(seed=1)",
        f"Tutor(piles={WAR}, title='A lesson')",
        f"SideBySide([Rules(), Rules(war_size=1)], piles={WAR})",
        f"Quiz({WAR})",
        "Lab(seed=1)",
    ]
    notebook = jupyter.run(page, *cells)
    table, tutor, compared, quiz, lab = (Player(page, index) for index in range(5))
    chart = lab.root.locator(".ww-plot").first
    lab.root.scroll_into_view_if_needed()
    expect(chart).to_be_visible(timeout=PATIENCE)
    for player, spot, position in [
        (table, table.narration, None),
        (table, table.root.get_by_text("Sound"), None),
        (table, table.root, {"x": 1, "y": 1}),
        (tutor, tutor.root.get_by_text("A lesson"), None),
        (tutor, tutor.button("X-ray"), None),
        (tutor, tutor.root.locator("button:disabled").first, None),
        (compared, compared.canvas, None),
        (quiz, quiz.narration, None),
        (lab, chart, None),
        (lab, lab.root.get_by_text("War size"), None),
    ]:
        player.root.scroll_into_view_if_needed()
        # A table is dealt only once it is in view, and a forced click waits for nothing.
        expect(spot).to_be_visible()
        spot.click(position=position, force=True)
        for key in COMMAND_KEYS:
            page.keyboard.press(key)
        has_focus(player.root)
        assert notebook.panel.locator(".jp-CodeCell .cm-line:last-child").all_text_contents() == [
            cell.splitlines()[-1] for cell in cells
        ], spot
    page.keyboard.press("Escape")
    expect(notebook.cells.last).to_be_focused()
    page.keyboard.press("b")
    expect(notebook.cells).to_have_count(6)


def test_arrows_save_and_run_work_and_focus_is_never_dropped(jupyter, page):
    notebook = jupyter.run(
        page, IMPORT + f"Tutor(piles={WAR})", f"Quiz({WAR}, ['9', '7'])", "War(seed=1)"
    )
    tutor, quiz, table = (Player(page, index) for index in range(3))
    slider = tutor.root.get_by_role("slider", name="Step")
    slider.press("ArrowRight")
    expect(slider).to_have_value("1")
    tutor.button("Forward").press("ArrowRight")
    expect(slider).to_have_value("2")
    tutor.button("End").press("Enter")
    expect(tutor.button("End")).to_be_disabled()
    expect(tutor.root.locator("canvas:focus, .ww-primary:focus")).to_have_count(1)

    quiz.button("Player 1").press("Enter")
    quiz.button("Next question").press("Enter")
    expect(quiz.canvas).to_be_focused()

    table.press("Options")
    players = table.root.get_by_role("combobox", name="Players")
    players.press("ArrowDown")
    table.hears("17 cards each")
    table.narration.click()
    expect(table.canvas).to_be_focused()
    page.keyboard.press("Tab")
    expect(table.root.locator("button:focus")).to_have_count(1)

    table.press("Skip to end", "Open in the tutor")
    nested = Player(page, 3).sees_the_table()
    for control in (nested.canvas, players):
        with page.expect_response(is_save):
            control.press("Control+s")
        # JupyterLab ignores a save while the last is still under way.
        expect(page.get_by_text("Saving completed")).to_be_visible()
        expect(page.get_by_text("Saving completed")).to_be_hidden()
    nested.button("X-ray").press("x")
    table.button("Close the tutor").press("Enter")
    expect(nested.root).to_have_count(0)
    has_focus(table.root)

    tutor.canvas.press("Shift+Enter")
    expect(notebook.cells.first.locator(".jp-InputPrompt")).to_have_text("[4]:")
    expect(notebook.cells).to_have_count(3)
    table.narration.click()
    notebook.menu("Edit", "Clear Cell Output")
    expect(notebook.cells.last).to_be_focused()


def test_a_key_straight_after_a_click_is_neither_undone_nor_misdirected(jupyter, page):
    jupyter.run(page, IMPORT + "War(seed=1)")
    table = Player(page).sees_the_table()
    sound = table.root.get_by_role("checkbox", name="Sound")
    for spot in (table.narration, table.root.get_by_text("Sound"), sound) * 2:
        spot.click()
        page.keyboard.press("Tab")
        # A page that takes the focus back does so a moment later.
        page.wait_for_timeout(300)
        expect(table.button("Flip")).to_be_focused()

    was_on = sound.is_checked()
    table.root.get_by_text("Sound").click()
    page.keyboard.press("Space")
    table.keeps_score("Battle 1")
    expect(sound).to_be_checked(checked=not was_on)


def test_a_guest_can_tab_off_the_cards_and_keeps_focus_on_sitting_down(new_page):
    with Host() as server:
        guest = open_seat(new_page(), server.link, "Ann")
        has_focus(guest.root)
        guest.narration.click()
        expect(guest.canvas).to_be_focused()
        guest.page.keyboard.press("Tab")
        expect(guest.canvas).not_to_be_focused()
        has_focus(guest.root)
