"""What a press causes is in view, and a double click is one press."""

import re

from playwright.sync_api import expect

from tests.browser.notebook import PATIENCE
from tests.browser.player import Player

IMPORT = "from warwidget import Lab, Rules, War\n"


def in_view(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99, timeout=PATIENCE)


def press_at_the_foot(control):
    """As one who has scrolled no further than it takes to reach the control."""
    control.evaluate("control => control.scrollIntoView({block: 'end'})")
    control.click()


def test_the_labs_table_and_tutor_come_into_view_on_every_opening(jupyter, new_page):
    page = new_page(1366, 650)
    jupyter.run(page, IMPORT + "Lab(seed=1)")
    lab, opened = Player(page), Player(page, 1)
    for close in (False, True, True):
        press_at_the_foot(lab.button("Play this variant"))
        in_view(opened.canvas, opened.button("Flip"))
        expect(opened.canvas).to_be_focused()
        if close:
            lab.press("Close the table")
            expect(opened.root).to_have_count(0)
            in_view(lab.button("Play this variant"))
    shortest = lab.root.get_by_role("button", name="Shortest game")
    expect(shortest).to_be_visible(timeout=PATIENCE)
    for _ in range(2):
        press_at_the_foot(shortest)
        in_view(opened.canvas, opened.button("Forward"))
        lab.press("Close the tutor")
        expect(opened.root).to_have_count(0)


def test_on_a_phone_notices_undo_errors_and_the_tutor_are_in_view(jupyter, new_page):
    page = new_page(360, 640, has_touch=True)
    failing = "def failing(view):\n    raise RuntimeError('no idea, ' * 20)\n"
    ties = "War(Rules(mode='speed', players=6), piles=['2 ' * 8] * 6, countdown=False)"
    jupyter.run(page, IMPORT + "War(seed=1)", failing + "War(strategy=failing, seed=1)", ties)
    you, coder, racer = (Player(page, index) for index in range(3))
    you.root.scroll_into_view_if_needed()
    you.sees_the_table().press("Flip")
    you.keeps_score("Battle 1 of")

    you.press("Options")
    players = you.root.get_by_role("combobox", name="Players")
    players.evaluate("field => field.scrollIntoView({block: 'center'})")
    players.focus()
    page.keyboard.press("ArrowDown")
    echo = you.root.locator(".ww-echo")
    expect(echo).to_have_attribute("data-words", re.compile("needs a new deal"))
    in_view(echo, players)

    press_at_the_foot(you.button("New game"))
    in_view(you.button("Undo"), you.canvas)
    expect(echo).to_have_count(0)
    you.press("Undo", "Peace")
    in_view(you.button("Undo"), you.canvas, you.button("Peace"))
    you.press("Undo", "Options", "Skip to end")
    for _ in range(2):
        press_at_the_foot(you.button("Open in the tutor"))
        in_view(you.button("Forward"))
        you.press("Close the tutor")
        expect(you.button("Forward")).to_have_count(0)

    card = coder.root.get_by_role("group", name="Your hand").get_by_role("button").first
    coder.canvas.evaluate("canvas => canvas.scrollIntoView({block: 'end'})")
    card.tap()
    in_view(coder.root.get_by_text("no idea"), coder.button("Go on"))

    racer.canvas.scroll_into_view_if_needed()
    racer.press("Flip")
    times = racer.root.get_by_text("Last snap")
    in_view(times, racer.button("Snap"), racer.root.get_by_role("button", pressed=True))
    assert times.evaluate("line => line.scrollWidth <= line.clientWidth")


def test_a_phone_held_sideways_shows_all_that_is_needed_to_play(jupyter, new_page):
    page = new_page(740, 340, has_touch=True)
    jupyter.visit(page).start()
    you = Player(page).hears("26 cards each")
    in_view(you.canvas, you.narration, you.button("Flip"))
    you.press("Times tables", "Flip")
    in_view(you.canvas, you.narration, *map(you.button, ("1", "0", "Delete", "Check")))
    you.press("Speed War", "Flip")
    expect(you.button("Snap")).to_be_enabled()
    in_view(you.canvas, you.narration, you.button("Snap"), you.button("Pause"))


def test_a_double_click_is_one_press_but_on_what_is_made_to_be_pressed_quickly(jupyter, page):
    jupyter.run(page, IMPORT + "War(Rules(mode='speed'))", "War(piles=['K K K', '2 3 4'])")
    racer, you = Player(page).hears("26 cards each"), Player(page, 1)
    racer.button("Skip to end").dblclick()
    racer.reads("To skip anyway")
    # The kernel answers in order, so once this drawer is open it has heard both clicks.
    racer.button("Record").dblclick()
    racer.reads("Best streak")
    expect(racer.button("Play again")).to_be_hidden()

    you.root.scroll_into_view_if_needed()
    you.hears("3 cards each").button("Flip").dblclick()
    you.keeps_score("You 5")

    # Here the second click comes once Delete has given its place to Delete it.
    racer.press("Open")
    racer.button("Delete").hover()
    page.mouse.down()
    page.mouse.up()
    expect(racer.root.locator("button:hover")).to_have_text("Delete it")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    racer.press("Skip to end")
    expect(racer.button("Play again")).to_be_visible()
    expect(racer.button("Delete it")).to_be_visible()

    you.press("Flip")
    expect(you.button("Play again")).to_be_visible()
    you.press("Open in the tutor")
    tutor = Player(page, 2).sees_the_table()
    tutor.button("Forward").dblclick()
    expect(tutor.root.get_by_role("slider", name="Step")).to_have_value("2")
