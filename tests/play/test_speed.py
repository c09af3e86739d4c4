import statistics
from dataclasses import replace
from random import Random

import pytest

from tests.play.stagehands import faces, set_table
from warwidget import Rules
from warwidget.engine import events as ev
from warwidget.engine.cards import Card
from warwidget.play.computer import snap_after
from warwidget.play.match import PATIENCE
from warwidget.play.ways import snap

TIE = ["8 2 3 4 5 6 7", "8 9 9 9 J 9 9"]
NO_TIE = ["K 2 3 4 5 6 7", "8 9 9 9 J 9 9"]
FRIENDS = {"screens": [(0,), (1,)]}


def first_flip(piles, **options):
    match, *screens = set_table(piles, mode="speed", **{"settings": {"skill": "expert"}} | options)
    match.play()
    for screen in screens:
        screen.finish()
    return match, *screens


def events(match, kind):
    return [event for event in match.game.events if isinstance(event, kind)]


def snappers(match):
    return [event.seat for event in events(match, ev.Captured) if event.how == "snap"]


@pytest.mark.parametrize(
    ("skill", "low", "high", "misses", "slips"),
    [
        ("easy", 600, 900, 1 / 5, 1 / 25),
        ("standard", 330, 480, 1 / 12, 1 / 50),
        ("expert", 240, 320, 0, 0),
    ],
)
def test_the_computer_has_the_reflexes_of_its_skill(skill, low, high, misses, slips):
    chance, flips, rules = Random(1), 20_000, Rules()

    def react(cards, skill, chance):
        return snap_after(tuple(enumerate(cards)), rules, skill, chance)

    ties = [react([Card(9, "H"), Card(9, "S")], skill, chance) for _ in range(flips)]
    others = [
        react([Card(9, "H"), Card(5, "S"), Card(5, "C")], skill, chance) for _ in range(flips)
    ]
    times = [ms for ms in ties if ms is not None]
    assert (min(times), max(times)) == (low, high)
    assert statistics.mean(times) == pytest.approx((low + high) / 2, abs=3)
    for rate, seen in [(misses, ties.count(None)), (slips, flips - others.count(None))]:
        assert seen / flips == pytest.approx(rate, abs=4 * (rate * (1 - rate) / flips) ** 0.5)


def test_the_computer_is_handed_the_face_up_cards_only(monkeypatch):
    handed = []
    monkeypatch.setattr(
        snap, "snap_after", lambda cards, rules, skill, chance: handed.append(cards)
    )
    _, screen = first_flip(TIE)
    screen.finish()
    assert [[card.symbol for _, card in cards] for cards in handed] == [["8", "8"], ["5", "J"]]


def test_a_computer_that_snaps_at_nothing_burns(monkeypatch):
    monkeypatch.setattr(snap, "snap_after", lambda cards, rules, skill, chance: 400)
    match, screen = first_flip(NO_TIE)
    screen.finish()
    assert [burn.seat for burn in events(match, ev.Burned)] == [1]


@pytest.mark.parametrize("lag", [0, 400, 2000])
@pytest.mark.parametrize(("ms", "winner"), [(239, 0), (321, 1)])
def test_the_faster_wins_whatever_the_delay_and_both_times_are_shown(ms, winner, lag):
    match, screen = first_flip(TIE)
    screen.snap(ms, lag=lag)
    assert snappers(match) == [winner]
    assert f"You {ms} ms" in screen.said[0]
    assert "Computer" in screen.said[0] and screen.scene.shots[-1].times in screen.said[0]
    assert not events(match, ev.Burned)


def test_the_press_that_arrives_last_can_still_win():
    match, host, guest = first_flip(TIE, **FRIENDS)
    host.snap(300)
    assert (snappers(match), guest.cuts) == ([], [(guest.scene.number, 800)])
    guest.snap(260, lag=300)
    assert snappers(match) == [1]


def test_equal_times_are_settled_by_the_games_generator():
    def winner(seed):
        match, screen = first_flip(TIE, screens=[(0, 1)], seed=seed)
        screen.snap(300, seat=0)
        screen.snap(300, seat=1)
        assert "dead heat" in screen.said[0]
        return snappers(match)[0]

    winners = [winner(seed) for seed in range(20)]
    assert set(winners) == {0, 1}
    assert winners == [winner(seed) for seed in range(20)]


def test_a_tie_that_nobody_snaps_in_two_seconds_is_fought():
    match, screen = first_flip(TIE, screens=[(0, 1)])
    assert screen.scene.shots[-1].hold == 2000
    screen.finish()
    assert match.game.wars == 1


def test_nothing_before_the_cue_tells_a_tie_from_any_other_flip():
    def seen(piles):
        _, screen = first_flip(piles)
        cue = screen.scene.shots[-1]
        marks = [spot.mark for seat in cue.sight.seats for spot in seat.laid]
        return (
            screen.scene.lead,
            screen.scene.shots[:-1],
            screen.status,
            cue.sound,
            cue.sight.callout,
            marks,
        )

    assert seen(TIE) == seen(NO_TIE)


def test_a_snap_at_nothing_burns_and_is_explained():
    match, screen = first_flip(NO_TIE)
    screen.snap(300)
    screen.finish()
    assert len(events(match, ev.Burned)) == 1
    assert screen.said[0].startswith("You snapped with no tie showing, and burn a card")


def test_a_run_of_wrong_snaps_is_told_once_and_takes_no_longer_than_one():
    def after(presses):
        _, ann, ben = first_flip(NO_TIE, **FRIENDS)
        for n in range(presses):
            ann.snap(100 + 40 * n)
            ben.snap(120 + 40 * n) if n < 2 else None
        ann.finish()
        ben.finish()
        return ann

    assert after(4).scene.length == after(1).scene.length
    assert after(4).said[0] == (
        "You snapped with no tie showing, and burn 4 cards. "
        "Player 2 snapped with no tie showing, and burns 2 cards: "
        "they stay on the table for the next winner."
    )


def test_a_burn_that_is_told_over_a_tie_does_not_deny_the_tie():
    match, screen = first_flip(["K 8 2 2", "3 8 2 2"])
    earlier = screen.scene
    screen.finish()
    match.snap(screen, 0, earlier.number, earlier.shots[-1].hold)
    screen.finish()
    assert screen.said[0].startswith("You snapped when this tie was not showing, and burn a card")


def test_a_press_before_the_tying_card_shows_burns_and_leaves_the_tie_open():
    match, screen = first_flip(["K 8 2 2", "3 8 2 2"])
    earlier = screen.scene
    screen.finish()
    match.snap(screen, 0, earlier.number, earlier.shots[-1].hold)
    assert (len(events(match, ev.Burned)), snappers(match)) == (1, [])
    screen.snap(200)
    assert snappers(match) == [0]


def test_a_late_snap_on_a_tie_that_was_taken_is_free():
    match, screen = first_flip(TIE)
    tie = screen.scene
    screen.finish()
    screen.clock.advance(1.5)
    match.snap(screen, 0, tie.number, 2100)
    assert (snappers(match), events(match, ev.Burned)) == ([1], [])


def test_stale_repeated_foreign_and_impossible_presses_change_nothing():
    match, screen = first_flip(NO_TIE)
    screen.finish()
    screen.snap(300)
    cue, log = screen.scene.number, match.game.events
    for press in [
        (0, cue, 300),
        (0, cue - 1, 900),
        (0, cue - 2, 5),
        (0, cue + 1, 5),
        (1, cue, 301),
        (0, cue, 900),
        (0, cue, -5),
    ]:
        match.snap(screen, *press)
    assert match.game.events == log


def test_a_press_that_claims_to_be_much_older_than_it_is_refused():
    match, host, guest = first_flip(TIE, **FRIENDS)
    host.snap(300)
    guest.snap(10, lag=1800)
    guest.finish()
    assert snappers(match) == [0]


def test_a_silent_seat_delays_a_ruling_by_a_bounded_time_and_then_pauses_the_game():
    match, host, _ = first_flip(TIE, **FRIENDS)
    host.snap(300)
    host.clock.advance(2 + PATIENCE)
    assert snappers(match) == [0]
    host.finish()
    host.clock.advance(PATIENCE + 0.1)
    assert (host.status.state, host.status.pause) == ("stopped", "dropped")


@pytest.mark.parametrize("cause", ["hidden", "dropped", "reloaded"])
def test_a_tie_that_a_pause_interrupts_is_covered_and_shown_again(cause):
    match, screen = first_flip(TIE)
    {"hidden": match.away, "reloaded": match.arrive, "dropped": lambda _: None}[cause](screen)
    screen.clock.advance(60)
    assert (screen.status.state, snappers(match)) == ("stopped", [])
    assert faces(screen.scene.shots[-1].sight) == {None}
    assert screen.said[-1].startswith("Cards held")
    match.flip(screen)
    screen.finish()
    screen.snap(100)
    assert (snappers(match), match.progress.best_reaction_ms) == ([0], None)


@pytest.mark.parametrize("why", ["hidden", "keys"])
def test_a_pause_that_nobody_asked_for_says_how_to_go_on(why):
    match, screen = first_flip(NO_TIE)
    match.away(screen, why)
    screen.clock.advance(60)
    assert screen.notice.startswith("Paused") and screen.notice.endswith(". Press Flip.")


def test_a_change_of_mode_stops_the_beat_after_this_battle():
    match, screen = first_flip(NO_TIE)
    match.game.rules = replace(match.game.rules, mode="classic")
    screen.finish()
    assert (screen.status.way, screen.status.state, match.game.battles) == (
        "classic",
        "stopped",
        1,
    )


@pytest.mark.parametrize("seed", range(40))
def test_any_run_of_presses_and_pauses_leaves_a_game_that_can_be_finished(seed):
    chance = Random(seed)
    piles = [[chance.choice("234") for _ in range(8)] for _ in range(3)]
    match, *screens = set_table(piles, [(0,), (1,)], seed, mode="speed", war_size=1, minutes=0.5)
    for _ in range(150):
        screen, mode = chance.choice(screens), chance.choice(["speed", "speed", "classic"])
        actions = [match.flip, match.flip, match.away, match.arrive, match.alive]
        if chance.random() < 0.3:
            chance.choice(actions)(screen)
        elif chance.random() < 0.3:
            screen.snap(chance.uniform(0, 2500))
        elif chance.random() < 0.1 and not match.game.result:
            match.game.rules = replace(match.game.rules, mode=mode)
            match.proceed()
        else:
            screen.finish()
    match.skip()
    # If time ran out during a scene, the ending follows that scene.
    for screen in screens:
        screen.finish()
    assert screens[0].scene.shots[-1].sight.ending.battles == match.game.battles
    assert sum(map(len, match.game.piles + match.game.table)) == 24
