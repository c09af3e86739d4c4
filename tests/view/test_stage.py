"""What a stage sends to the page."""

import pytest

from tests.play.stagehands import set_table
from tests.widgets.wire import Wire
from warwidget import Game
from warwidget.play.scenes import Shot
from warwidget.view.sight import look
from warwidget.widgets.kit.stage import Stage

DEALT = [Shot(look(Game(seed=1).position))]


@pytest.fixture
def wire():
    made = Wire(Stage(lambda message: None))
    yield made
    made.stage.close()


@pytest.mark.parametrize("rest", [{"kind": "done", "scene": 7}, {"kind": "alive"}])
def test_a_new_size_is_drawn_once_the_cards_are_at_rest(wire, rest):
    wire.say("hello")
    wire.stage.play(DEALT, 7)
    wire.say("resize", width=300, height=250, density=2)
    assert len(wire.sent) == 1
    wire.say(**rest)
    assert wire.notes[0]["pixels"] == [600, 500]


@pytest.mark.parametrize("density", [0, -1, 1e9, float("nan")])
def test_a_size_that_no_screen_has_is_brought_within_bounds(wire, density):
    wire.say("hello", width=-5, height=10**9, density=density)
    wire.stage.play(DEALT)
    assert wire.notes[0]["pixels"] == [200, 2400]


def test_the_longest_war_of_four_is_one_message_under_64_kb(wire):
    piles = [f"A {'5 6 7 8 9 ' * 2}{last} 2" for last in "KQJ3"]
    match, screen = set_table(piles, war_size="rank")
    wire.say("hello")
    for _ in range(2):
        match.flip(screen)
        wire.sent.clear()
        wire.stage.play(screen.scene.shots)
    assert screen.said[-1].endswith("you take 48 cards.")
    [message] = wire.sent
    assert len(message) < 60_000


@pytest.mark.parametrize(
    ("piles", "calm", "thrown"), [("K2", False, True), ("K2", True, False), ("2K", False, False)]
)
def test_confetti_is_thrown_once_for_a_win_unless_motion_is_reduced(wire, piles, calm, thrown):
    match, screen = set_table(list(piles))
    match.flip(screen)
    wire.say("hello", calm=calm)
    wire.stage.play(screen.scene.shots)
    assert ("tracks" in wire.notes[-1]) == thrown
    wire.stage.play(screen.scene.shots[-1:])
    assert "tracks" not in wire.notes[-1]
