"""Answering by touch on a phone, and by keyboard alone on a small laptop."""

import re

from playwright.sync_api import expect

from tests.browser.player import Player, accessibility_faults

IMPORT = "from warwidget import Rules, War\n"


def all_in_view(you, *names):
    you.root.locator(".ww-screen").evaluate("screen => screen.scrollIntoView()")
    for part in (you.canvas, you.narration, *map(you.button, names)):
        expect(part).to_be_in_viewport(ratio=0.995)


def press_next(you, press):
    """The working cannot be put away in its first moment."""
    expect(you.button("Next")).to_be_visible()
    you.page.wait_for_timeout(700)
    press()
    expect(you.button("Next")).to_be_hidden()


def test_a_child_plays_by_touch_and_practises_after_a_reload(jupyter, new_page):
    page = new_page(360, 640, has_touch=True)
    notebook = jupyter.run(page, IMPORT + "War(piles=['7H 8S 2C 3C', '6D 9C 4H 4S'])")
    you = Player(page).hears("4 cards each")

    def tap(*names):
        for name in names:
            you.button(name).tap()

    tap("Times tables")
    expect(you.button("Answers")).to_be_visible()
    tap("Flip")
    you.hears("What is 7 × 8?")
    all_in_view(you, "1", "0", "Delete", "Check")
    assert min(you.button("7").bounding_box()[side] for side in ("width", "height")) >= 44
    tap("5", "5", "Delete", "4", "Check")
    expect(you.root.get_by_placeholder("54")).to_be_visible()
    tap("4", "8", "Check")
    you.hears("So 7 × 8 = 56")
    all_in_view(you, "Next")
    press_next(you, lambda: tap("Next"))
    all_in_view(you, "You: 7 × 8", "War")
    # It stands where Next was, so a tap any sooner is half of a double tap.
    page.wait_for_timeout(400)
    tap("You: 7 × 8", "Flip", "6", "Check")
    expect(you.button("Computer: 4 × 4")).to_be_visible()
    box = you.canvas.bounding_box()
    you.canvas.tap(position={"x": box["width"] / 2, "y": box["height"] * 0.35})
    you.hears("1 of 2 sums and 2 of 2 winners right first time.")
    you.reads("7 × 8 = 56")
    all_in_view(you, "Practise these", "Play again")
    with page.expect_download() as download:
        tap("Download answers")
    assert download.value.suggested_filename.startswith("War answers - 20")
    assert '"What is 7 × 8?",54,"no",48,"no",56' in download.value.path().read_text("utf-8-sig")

    notebook.reload().run_all()
    you.hears("4 cards each")
    tap("Answers", "Practise these", "Flip")
    you.hears("What is 7 × 8?")


def test_two_children_play_by_keyboard_alone_with_nothing_for_axe_to_find(jupyter, new_page):
    page = new_page(1366, 650, color_scheme="dark")
    table = "War(Rules.preset('Fractions'), piles=['6 8 2 4', '5 8 3 6'], ask='score', people=two)"
    jupyter.run(page, f"{IMPORT}two = ['Ann', 'Bo']\n{table}")
    you, keys = Player(page).hears("4 cards each"), page.keyboard

    def answer(question, text):
        expect(you.root.get_by_role("textbox", name=question)).to_be_focused()
        keys.type(f"{text}\n")

    def asked_the_winner():
        expect(you.root.get_by_role("group", name=re.compile("Who wins"))).to_be_focused()

    you.canvas.focus()
    keys.press("Space")
    answer("Ann: What fraction do 6 and 8 make", "dd")
    you.hears("That is not a number.")
    all_in_view(you, "1", "Over", "Check")
    assert accessibility_faults(page) == []
    answer("Ann:", "0,75")
    answer("Bo:", "5/8")
    asked_the_winner()
    keys.press("w")
    expect(you.button("War")).to_be_disabled()
    assert accessibility_faults(page) == []
    for key in ("ArrowDown", "Enter"):
        keys.press(key)
    you.hears("6/8 = 3/4 beats 5/8. Ann wins.")
    expect(you.button("Next")).to_be_focused()
    assert accessibility_faults(page) == []
    press_next(you, lambda: keys.press("Enter"))
    expect(you.canvas).to_be_focused()
    keys.press("Space")
    answer("Ann:", ".5")
    answer("Bo:", "1/2")
    asked_the_winner()
    keys.press("W")
    you.hears("War!")
    expect(you.canvas).to_be_focused()
    keys.press("Space")
    you.hears("Ann: 2 of 2 sums and 0 of 1 winner; Bo: 2 of 2 sums and 1 of 1 winner right")
    all_in_view(you, "Practise these", "Play again")
    assert accessibility_faults(page) == []
