"""What the director shows of wars, endings and scores."""

import itertools

import pytest

from tests.play.stagehands import faces, set_table
from warwidget import Game, Rules
from warwidget.view.geometry import Room, geometry
from warwidget.view.layout import fan
from warwidget.view.sight import covered, look


def flipped(piles, flips=1, **options):
    match, *screens = set_table(piles, **options)
    for _ in range(flips):
        for screen in screens:
            match.flip(screen)
    return screens


def first_speed_flip(piles, **rules):
    match, screen = set_table(piles, mode="speed", **rules)
    match.play()
    screen.finish()
    return match, screen


def scores(sight):
    return [seat.score for seat in sight.seats]


def test_only_the_winners_screen_celebrates():
    lasts = [screen.scene.shots[-1] for screen in flipped(["K", "2"], screens=((0,), (1,)))]
    assert [(last.sound, last.sight.ending.festive) for last in lasts] == [
        ("win", True),
        ("lose", False),
    ]


def test_a_draw_is_not_celebrated():
    [screen] = flipped(["8", "8"], 2)
    last = screen.scene.shots[-1]
    assert (last.sound, last.sight.ending.festive) == ("draw", False)


def test_a_war_heats_up_and_its_deciding_cards_wait_face_down():
    [screen] = flipped(["8 2 5 2 K 2", "8 2 5 2 3 2"], 3, war_size=1)
    tie, double, end = (scene.shots for scene in screen.scenes[-3:])
    assert [shot.sight.war for shot in (*tie, *double, *end)] == [1, 1, 1, 2, 2, 2, 2, 2, 0]
    waiting = end[1]
    assert waiting.hold >= 400
    assert [seat.laid[-1].card for seat in waiting.sight.seats] == [None, None]


def test_an_eleven_card_war_is_counted_out():
    [screen] = flipped(["A " + "K " * 12, "A " + "2 " * 12], 2, war_size="rank")
    calls = [call for call, _ in itertools.groupby(s.sight.callout for s in screen.scene.shots)]
    assert calls == [*(f"{n} down" for n in range(1, 11)), ""]


@pytest.mark.parametrize(
    ("score", "shown"), [("product", ["56", "54"]), ("rank", ["", ""]), ("suits", ["", ""])]
)
def test_scores_are_shown_unless_the_cards_say_it_all(score, shown):
    [screen] = flipped(["7S 8S 2 2", "6H 9H 2 2"], score=score)
    assert scores(screen.scene.shots[0].sight) == shown


def test_both_cards_of_a_pair_are_marked_and_both_are_covered():
    game = Game(Rules(score="sum"), piles=["7 8 2", "6 5 2"])
    game.step()
    sight = look(game.position)
    assert [[spot.mark for spot in seat.laid] for seat in sight.seats] == [["wins"] * 2, [""] * 2]
    hidden = covered(sight, game.position)
    assert (faces(hidden), scores(hidden)) == ({None}, ["", ""])


@pytest.mark.parametrize("room", [Room(894, 320), Room(274, 240), Room(344, 480)])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_pair_lies_side_by_side(players, room):
    game = Game(Rules(players=players, score="sum"), seed=1)
    game.step()
    for seat, place in zip(look(game.position).seats, geometry(players, room).places, strict=True):
        first, second = fan(seat, place)
        assert second.at.x - first.at.x > first.width > 40


def test_in_speed_war_nothing_but_the_cards_shows_a_tie_until_its_time_is_up():
    _, screen = first_speed_flip(
        ["3 4 K K K K K K", "2 6 5 5 5 5 5 5"], score="product", screens=((0, 1),)
    )
    for sight in (shot.sight for shot in screen.scene.shots):
        assert (sight.war, scores(sight)) == (0, ["", ""])
        assert not any(spot.mark for seat in sight.seats for spot in seat.laid)
    screen.finish()
    war = screen.scene.shots[0].sight
    assert (war.war, scores(war)) == (1, ["12", "12"])


def test_last_snap_is_the_one_that_is_being_announced():
    _, screen = first_speed_flip(["2 2 2 2", "2 2 2 2"])
    for ms in (120, 140):
        screen.snap(ms)
        announced = next(shot for shot in screen.scene.shots if shot.sound == "snap")
        assert announced.times.startswith(f"You {ms} ms")
        assert announced.sight.war == 0


def test_once_through_the_cards_shows_won_piles_and_no_limit_that_it_cannot_reach():
    sight = look(Game(Rules(pickup="keep"), seed=1).position)
    assert (sight.won_piles, sight.heading) == (True, "Battle 0")
    assert look(Game(Rules(pickup="keep", max_battles=5)).position).heading == "Battle 0 of 5"
