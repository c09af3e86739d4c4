from dataclasses import replace

import pytest

from tests.play.stagehands import faces, set_table
from warwidget.play.notices import hold_up


def told(piles, flips=1, **options):
    match, screen = set_table(piles, **options)
    for _ in range(flips):
        match.flip(screen)
    return screen.said


@pytest.mark.parametrize(
    ("piles", "flips", "options", "sentence"),
    [
        (["K 2", "10 2"], 1, {}, "Your king beats their 10: you take 2 cards."),
        (["3 2", "A 2"], 1, {}, "Computer's ace beats your 3: Computer takes 2 cards."),
        (["8 2", "8 2"], 1, {}, "You and Computer tie with 8s. War!"),
        (["8 5 2", "8 5 2"], 2, {"war_size": 0}, "You and Computer tie with 5s. Double war!"),
        (["K 2", "5 2", "4 2"], 1, {}, "Your king beats the 5 and the 4: you take 3 cards."),
        (
            ["K", "5 2", "4"],
            1,
            {},
            "Your king beats the 5 and the 4: you take 3 cards. Computer 2 is out.",
        ),
        (["8 A", "8 2 2 2 2 2"], 2, {}, "You are short, so the last card is face up."),
        (["8", "8 2"], 2, {}, "You have no card left for the war, and are out."),
        (["8", "8 2"], 2, {"short_war": "last-card", "war_size": 0}, "Your last card fights on."),
        (["8", "8"], 2, {}, "Nobody in the tie can fight on: the 2 cards stay on the table."),
        (["K", "2 3"], 2, {}, "You shuffle 2 won cards into a new stack."),
    ],
)
def test_the_narration_says_what_happened_and_why(piles, flips, options, sentence):
    assert sentence in told(piles, flips, **options)


def test_a_war_is_laid_card_by_card_to_the_chant_and_shown_when_won():
    match, screen = set_table(["8 2 3 4 Q 2", "8 5 6 7 J 2"])
    match.flip(screen)
    match.flip(screen)
    *laying, shown, _ = (shot.sight for shot in screen.scene.shots)
    assert [sight.callout for sight in laying] == [
        "I…",
        "I · de…",
        "I · de · clare…",
        "I · de · clare…",
        "I · de · clare · war!",
    ]
    assert [spot.card and spot.card.symbol for spot in laying[-1].seats[0].laid] == [
        "8",
        None,
        None,
        None,
        "Q",
    ]
    assert [spot.card.symbol for spot in shown.seats[0].laid] == ["8", "2", "3", "4", "Q"]
    assert shown.seats[0].laid[-1].mark == "wins"


@pytest.mark.parametrize(
    ("flips", "words"),
    [
        (1, "It is war, with 2 cards at stake. Cards held: You 3, Computer 3."),
        (2, "It is war, with 4 cards at stake. Cards held: You 2, Computer 2."),
        (3, "Cards held: You 7, Computer 1."),
    ],
)
def test_whoever_comes_back_in_mid_war_is_told_so(flips, words):
    match, screen = set_table(["8 5 K 2", "8 5 3 2"], war_size=0)
    for _ in range(flips):
        match.flip(screen)
        screen.finish()
    match.arrive(screen)
    assert screen.said == [words]


def test_the_countdown_comes_before_any_face():
    match, screen = set_table(["K 2", "3 2"], settings={"countdown": True})
    match.flip(screen)
    hidden = [shot.sight.callout for shot in screen.scene.shots[:4] if faces(shot.sight) == {None}]
    assert hidden == ["", "3", "2", "1"]


def test_auto_play_goes_on_only_as_the_screen_finishes_and_pause_stops_it():
    match, screen = set_table(["A K Q J", "2 3 4 5"])
    match.play()
    screen.finish()
    match.done(screen, screen.scene.number - 1)
    assert match.game.battles == 2
    match.pause()
    assert screen.status.state == "stopped"
    screen.finish()
    assert (match.game.battles, screen.clock.alarms) == (2, [])


@pytest.mark.parametrize(
    ("speed", "low", "high"), [("normal", 2, 5), ("fast", 1, 2), ("slow", 4, 7)]
)
def test_a_hundred_battles_take_a_few_minutes(speed, low, high):
    match, screen = set_table(None, seed=7, settings={"speed": speed})
    match.play()
    while not match.over:
        screen.finish()
    assert match.game.battles == 100
    assert low < screen.clock.now / 60 < high


def test_the_ending_has_the_winner_the_reason_the_plot_and_the_biggest_war():
    match, screen = set_table(["8 2 Q K", "8 5 J 3 4"], war_size=1, max_battles=2)
    match.skip()
    ending = screen.scene.shots[-1].sight.ending
    assert (ending.title, ending.reason) == ("You win!", "2 battles played: the most cards, 8 to 1")
    assert ending.counts == ((4, 7, 8), (5, 2, 1))
    assert ending.biggest_war == "Biggest war: 6 cards, in battle 1"
    assert screen.status.seed == ""
    screen.finish()
    assert screen.status.seed == "1"


def test_a_long_skip_lets_the_controls_in():
    match, screen = set_table(["2 5", "4 3"], pickup="seat-order", max_battles=5000)
    match.skip()
    assert match.game.result is None
    screen.clock.advance(0)
    assert match.game.battles == 5000


@pytest.mark.parametrize(
    ("piles", "options"),
    [(["2 3 5", "7 J K"], {"score": "fraction"}), (["A 2 3", "A 4 5"], {"hand": 3})],
)
def test_a_skip_gives_up_on_a_game_that_will_not_end_and_says_what_to_do(piles, options):
    match, screen = set_table(piles, pickup="shuffled", max_battles=None, **options)
    match.skip()
    screen.clock.advance(0)
    assert (match.status.state, match.game.result) == ("stopped", None) and match.game.save()
    assert "may never end" in (said := hold_up(match.status, (0,), True)) and "limit" in said
    match.game.rules = replace(match.game.rules, max_battles=100)
    match.skip()
    assert match.game.result.reason == "battle-limit"


def test_a_skip_pauses_in_a_very_long_game_that_will_end(monkeypatch):
    monkeypatch.setattr("warwidget.play.match.LONGEST_SKIP", 2_000)
    match, screen = set_table(["2 3 5", "7 J K"], score="fraction", max_battles=3_000)
    match.skip()
    screen.clock.advance(0)
    assert (match.status.pause, match.game.battles) == ("endless", 2_000)
    match.skip()
    screen.clock.advance(0)
    assert match.game.result.battles == 3_000


def test_the_timer_runs_from_the_first_flip_and_rings():
    match, screen = set_table(["A K", "2 3"], minutes=1)
    screen.clock.advance(500)
    match.flip(screen)
    screen.finish()
    while not match.game.result:
        screen.clock.advance(1)
        match.alive(screen)
    assert match.game.result.reason == "time-limit"
    assert screen.clock.now == pytest.approx(561, abs=1)


def test_a_hidden_tab_or_a_dropped_line_costs_no_time():
    match, screen = set_table(["A K Q", "2 3 4"], minutes=1)
    match.flip(screen)
    screen.finish()
    left = 60 - screen.scene.length / 1000
    screen.clock.advance(600)
    assert (screen.status.pause, screen.status.seconds_left) == ("dropped", pytest.approx(left))
    match.flip(screen)
    match.away(screen)
    screen.clock.advance(600)
    assert (match.game.result, screen.status.seconds_left) == (None, pytest.approx(left))


def test_a_new_timer_starts_in_full():
    match, screen = set_table(["A K Q", "2 3 4"])
    match.flip(screen)
    screen.finish()
    screen.clock.advance(600)
    match.game.rules = replace(match.game.rules, minutes=1)
    match.proceed()
    assert screen.status.seconds_left == 60


def test_with_two_screens_the_cards_turn_when_both_are_ready():
    match, first, second = set_table(["A K", "2 3"], screens=[(0,), (1,)])
    match.flip(first)
    assert (match.game.battles, first.notice) == (0, "Waiting for Player 2 to flip.")
    match.flip(second)
    assert second.said == ["Player 1's ace beats your 2: Player 1 takes 2 cards."]


def test_a_game_played_on_in_code_is_caught_up_with():
    match, screen = set_table(None, seed=7)
    match.game.play()
    match.flip(screen)
    assert [shot.sight.ending.battles for shot in screen.scene.shots] == [100]
