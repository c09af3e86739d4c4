import statistics
from collections import Counter

import pytest

from warwidget import Rules, simulate, tournament
from warwidget.tournaments import runner


def highest(view):
    return max(view.hand)


def test_it_ranks_every_pair_and_repeats_from_its_seed():
    results = tournament([highest, "random", "standard"], games=60, seed=1)
    frame = results.to_frame()
    assert results.ranking[0].name == frame.index[0] == frame.columns[0] == "standard"
    assert (frame + frame.T).fillna(1).to_numpy() == pytest.approx(1)
    assert [rank.score for rank in results.ranking] == pytest.approx(list(frame.mean(axis=1)))
    assert (results.games, results.rules) == (60, Rules.preset("Pick your card"))
    fresh = tournament([highest, "random"], games=20)
    assert repr(tournament([highest, "random"], games=20, seed=fresh.seed)) == repr(fresh)
    pair = tournament(["standard", "random"], games=60, seed=1).to_frame()
    assert pair.loc["standard", "random"] == frame.loc["standard", "random"]


def test_every_pair_plays_the_same_deals_from_both_seats():
    first_hands = {name: Counter() for name in "abc"}

    def noting(name):
        def strategy(view):
            if len(view.seen) < 2:
                first_hands[name][view.seat, *view.hand] += 1
            return view.hand[0]

        return strategy

    results = tournament({name: noting(name) for name in "abc"}, games=9, seed=3)
    assert first_hands["a"] == first_hands["b"] == first_hands["c"]
    assert (results.games, list(first_hands["a"].values())) == (10, [2] * 10)
    assert results.ranking == [(name, 0.5, 0) for name in "abc"]


def test_the_standard_error_is_how_much_scores_vary_from_seed_to_seed():
    runs = [tournament([highest, "random"], games=40, seed=seed) for seed in range(40)]
    scores = [results.to_frame().loc["highest", "random"] for results in runs]
    errors = [results.to_frame(errors=True).loc["highest", "random"] for results in runs]
    assert statistics.mean(errors) == pytest.approx(statistics.stdev(scores), rel=0.3)


def test_an_interruption_gives_back_the_deals_that_were_finished():
    games = []

    def interrupts(view):
        games.extend([1] * (len(view.seen) < 2))
        if len(games) == 8:
            raise KeyboardInterrupt
        return max(view.hand)

    with pytest.warns(UserWarning, match="interrupted after 6 of 1,000 games"):
        results = tournament({"mine": interrupts, "easy": "easy"}, seed=1)
    assert repr(results) == repr(tournament({"mine": highest, "easy": "easy"}, games=6, seed=1))


def test_a_long_one_shows_progress(monkeypatch, capsys):
    monkeypatch.setattr(runner, "SECONDS_BEFORE_PROGRESS", 0)
    tournament(["easy", "random"], games=2, progress=False)
    assert not capsys.readouterr().err
    tournament(["easy", "random"], games=2)
    assert "Playing" in capsys.readouterr().err


def test_it_draws_itself_whatever_the_names():
    results = tournament({'<b>"$x^$': highest, "y" * 99: "easy"}, games=2, seed=1)
    picture = results._repr_html_()
    assert picture.startswith('<img src="data:image/png') and "<b>" not in picture
    twins = tournament([highest, highest, lambda view: view.hand[0], highest], games=2)
    assert twins.names == ("highest", "highest 2", "lambda", "highest 3")


def test_a_failing_strategy_is_named_with_the_game_to_try_it_in():
    with pytest.raises(ValueError, match=r"the strategy Ann returned 99.*View\(hand=") as error:
        tournament({"Ann": lambda view: 99, "Bo": "easy"})
    assert "Ann against Bo in Game(Rules(pickup='keep', hand=5), " in error.value.__notes__[0]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ({"strategies": ["easy"]}, "a list of 2 to 100 strategies"),
        ({"strategies": highest}, "a list of 2 to 100 strategies"),
        ({"rules": Rules()}, "nothing to choose"),
        ({"rules": Rules(hand=3, players=3)}, "played in pairs"),
        ({"rules": Rules(hand=3, minutes=3)}, "no clock"),
        ({"games": 0}, "games must be a whole number from 1"),
    ],
)
def test_bad_requests_are_refused(arguments, why):
    with pytest.raises((ValueError, TypeError), match=why):
        tournament(**{"strategies": ["easy", "random"]} | arguments)


def test_simulate_and_the_lab_say_what_to_use():
    from warwidget import Lab

    for play in (simulate, Lab):
        with pytest.raises(ValueError, match="use tournament"):
            play(Rules(hand=5))
