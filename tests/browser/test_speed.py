import re

import pytest
from playwright.sync_api import expect

from tests.browser.network import SlowLink
from tests.browser.player import Player

pytestmark = pytest.mark.timed

# The expert's time is pinned, so that the test knows who was faster.
TIES = """from warwidget import Rules, War
from warwidget.play import computer
computer.SKILLS['expert'] = computer.Skill(300, 300, 0, 0)
table = War(Rules(mode='speed'), piles=['2 ' * 20] * 2, skill='expert'); table"""
SHARED = """from warwidget import Rules, War
War(Rules(mode='speed'), piles=['2 ' * 20] * 2, people=['<b>$A$', 'Ben'])"""
HIDE = """hidden => {
    Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
}"""


def started(page):
    you = Player(page).hears("20 cards each")
    you.watch_for_twos()
    you.press("Flip")
    return you


@pytest.mark.parametrize("round_trip", [0, 150, 400])
def test_the_faster_player_wins_at_any_delay(jupyter, page, round_trip):
    with SlowLink(jupyter.port) as link:
        jupyter.run(page, TIES, port=link.port)
        link.round_trip_ms = round_trip
        you = started(page)
        for ms, result in [(260, "Snap! You take"), (340, "Snap! Computer takes")]:
            you.press_space_at(you.wait_after_next_two(ms))
            you.hears(result).hears(re.compile(r"You \d+ ms")).hears("Computer 300 ms")


@pytest.mark.floors
def test_two_people_share_a_keyboard_a_button_and_the_table(jupyter, page):
    jupyter.run(page, SHARED)
    you = started(page)
    you.wait_after_next_two(50)
    page.keyboard.press("l")
    you.hears("Snap! Ben takes 2 cards.").hears("<b>$A$ no snap")
    you.wait_after_next_two(50)
    you.press("Snap")
    you.hears("Snap! <b>$A$ takes 2 cards.")
    you.wait_after_next_two(50)
    you.canvas.click(position={"x": 800, "y": 110})
    you.hears("Snap! Ben takes 2 cards.")
    you.keeps_score("<b>$A$ 19, Ben 21")


def test_a_held_key_burns_one_card_and_sound_can_be_muted(jupyter, page):
    page.add_init_script(
        "window.tones = 0; const start = OscillatorNode.prototype.start;"
        "OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at) }"
    )
    notebook = jupyter.run(page, TIES.replace("['2 ' * 20] * 2", "['2 ' * 20, '3 ' * 20]"))
    you = started(page)
    you.wait_after_next_two(50)
    for _ in range(4):
        page.keyboard.down("Space")
    page.keyboard.up("Space")
    you.hears("You snapped with no tie showing").hears("Computer takes 3 cards")
    assert page.evaluate("tones") > 0
    page.get_by_label("Sound").uncheck()
    you.keeps_score("Battle 3")
    tones = page.evaluate("tones")
    you.keeps_score("Battle 4")
    assert page.evaluate("tones") == tones
    page.keyboard.press("Space")
    you.hears("You snapped with no tie showing")
    expect(page.get_by_label("Sound")).not_to_be_checked()
    assert notebook.evaluate("sum('Burned' in repr(e) for e in table.game.events)") == "2"


def test_it_pauses_when_the_keys_cannot_reach_it_or_its_cards_are_out_of_view(jupyter, new_page):
    page = new_page(1280, 720)
    jupyter.run(page, TIES, "1" + "\n" * 60)
    you = started(page)
    you.narration.click()
    you.press_space_at(you.wait_after_next_two(100))
    you.hears("Snap! You take 2 cards.")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    you.reads("your keys could not reach the table")
    you.press("Flip")
    expect(you.button("Snap")).to_be_enabled()
    page.mouse.wheel(0, 250)
    you.reads("Paused while the table was out of sight")
    you.press("Flip")
    expect(you.canvas).to_be_in_viewport(ratio=1)
    expect(you.button("Snap")).to_be_enabled()
    page.get_by_role("menuitem", name="File").click()
    you.reads("your keys could not reach the table")


def test_a_hidden_tab_or_a_dropped_line_pauses_and_the_tie_is_offered_again(jupyter, page):
    with SlowLink(jupyter.port) as link:
        jupyter.run(page, TIES, port=link.port)
        you = started(page)
        you.wait_after_next_two(0)
        page.evaluate(HIDE, True)
        you.reads("Paused while the table was out of sight")
        page.evaluate(HIDE, False)
        you.press("Flip")
        you.wait_after_next_two(0)
        link.held = True
        page.wait_for_timeout(5000)
        link.held = False
        you.reads("a connection dropped")
        you.press("Flip")
        you.press_space_at(you.wait_after_next_two(200))
        you.hears("Snap! You take 2 cards.")
        you.keeps_score("You 21, Computer 19")
