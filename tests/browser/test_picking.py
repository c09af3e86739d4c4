import re

from playwright.sync_api import expect

from tests.browser.hosting import Host, open_seat
from tests.browser.player import Player, accessibility_faults

CELL = """from warwidget import Rules, War
War(Rules.preset("Pick your card"), piles=["2C 9H KS 5D 7C AH", "8S 9S 10S 3S 4S 6S"])"""


def card(you, name):
    """Once it can be played."""
    button = you.root.get_by_role("button", name=re.compile(f"^{name}"))
    expect(button).to_be_enabled()
    return button


def test_a_hand_is_played_by_tap_number_and_arrows_with_all_in_view(jupyter, new_page):
    page = new_page(1366, 650, has_touch=True)
    notebook = jupyter.run(page, CELL)
    you = Player(page).hears("Your turn to play first")
    cells = notebook.cells.count()
    card(you, "2 of clubs").tap()
    you.hears("Computer leads with the 4. Your turn")
    card(you, "5 of diamonds, would lead")
    page.keyboard.press("1")
    you.hears("Your 5 beats their 4").hears("Your turn to play first")
    assert not accessibility_faults(page)

    card(you, "7 of clubs")
    you.canvas.focus()
    for key in ("ArrowLeft", "ArrowLeft", "ArrowRight"):
        page.keyboard.press(key)
    expect(card(you, "ace of hearts")).to_be_focused()
    page.keyboard.press("Enter")
    you.hears("Your ace beats their 6")
    expect(card(you, "king of spades")).to_be_focused()
    assert (
        notebook.cells.count() == cells and not notebook.panel.locator(".jp-MarkdownCell").count()
    )

    for width, height in ((1366, 650), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        screen = you.root.locator(".ww-screen")
        page.wait_for_function(
            "box => box.offsetHeight <= box.closest('.jp-WindowedPanel-outer').clientHeight",
            arg=screen.element_handle(),
        )
    card(you, "king of spades").tap()
    you.hears("Your king beats their 8")


def test_friends_each_play_their_own_hand(new_page):
    with Host() as server:
        host = open_seat(new_page(), server.own_link)
        ann = open_seat(new_page(360, 640, color_scheme="dark"), server.link, "Ann")
        host.press("Options", "Pick your card")
        hands = [player.root.get_by_role("group", name="Your hand") for player in (host, ann)]
        for hand in hands:
            expect(hand.get_by_role("button")).to_have_count(5)
        ann.reads("to pick a card")
        hands[0].get_by_role("button").first.click()
        host.reads("Waiting for Ann")
        hands[1].get_by_role("button").last.click()
        host.hears(re.compile("takes? 2 cards|It is war"))
