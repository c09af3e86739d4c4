import _thread
import itertools
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from matplotlib import pyplot

from tests.engine.playing import PICKUPS
from warwidget import Game, Rules, simulate
from warwidget.simulator import batches, recipes, runner, sketches

PLAYED_OUT = Rules(max_battles=None)
LOOPING = Rules(war_size=1, pickup="seat-order", max_battles=None)
ENDLESS = ["2 3 3 5", "2 5 4"]  # under LOOPING, it repeats within 120 battles


def columns(runs, games=None):
    return [
        a[:games].tolist() for a in (runs.battles, runs.wars, runs.winners, runs.endings, runs.aces)
    ]


@pytest.mark.parametrize("pickup", PICKUPS)
def test_a_seed_gives_the_same_games_on_any_threads_and_in_any_number(pickup):
    rules = Rules(players=3, deck=32, pickup=pickup, max_battles=None)
    alone = simulate(rules, 1000, seed=4, threads=1)
    for threads in (2, 7):
        assert columns(simulate(rules, 1000, seed=4, threads=threads)) == columns(alone)
    assert columns(simulate(rules, 10, seed=4)) == columns(alone, 10)
    assert columns(simulate(rules, 1000, seed=5)) != columns(alone)


def test_batches_join_up():
    games = 2 * runner.BATCH + 5
    whole = batches.play_batch(recipes.from_deal(Rules(), 1), 0, games)
    assert np.array_equal(simulate(games=games, seed=1, threads=2).wars, whole["wars"])


def test_several_threads_may_simulate_at_once():
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(lambda _: columns(simulate(games=5000, seed=1)), range(3)))
    assert results[0] == results[1] == results[2]


@pytest.mark.parametrize("pickup", ["reshuffle", "shuffled"])
def test_a_battle_limit_cuts_the_same_games_short(pickup):
    whole = simulate(replace(PLAYED_OUT, pickup=pickup), 3000, seed=1)
    cut = simulate(Rules(pickup=pickup), 3000, seed=1)
    assert np.array_equal(cut.battles, np.minimum(whole.battles, 100))
    assert np.array_equal(cut.endings == "battle-limit", whole.battles > 100)
    assert np.array_equal(cut.winners[whole.battles <= 100], whole.winners[whole.battles <= 100])


def test_a_run_without_a_seed_can_be_repeated():
    runs = simulate(games=100)
    assert columns(simulate(games=100, seed=runs.seed)) == columns(runs)


def test_every_bit_of_a_huge_seed_counts():
    first, second = (simulate(games=100, seed=seed) for seed in (10**40, 10**40 + 2**100))
    assert columns(first) != columns(second)


def test_a_loop_with_a_huge_limit_is_counted_exactly():
    one, two = (Game(replace(LOOPING, max_battles=n), piles=ENDLESS).play() for n in (120, 240))
    laps = 10**12
    runs = simulate(replace(LOOPING, max_battles=120 * laps), 3, piles=ENDLESS)
    assert runs.battles.tolist() == [120 * laps] * 3
    assert runs.wars.tolist() == [one.wars + (two.wars - one.wars) * (laps - 1)] * 3
    assert (runs.winners[0], runs.endings[0]) == (one.winner, "battle-limit")


def finished(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def sketch(rules, games):
    return finished(sketches.by_kernel(rules, 1, games, prove_loops=True))


@pytest.mark.parametrize(
    ("rules", "piles"),
    [
        (replace(PLAYED_OUT, score="fraction"), ["2 3 5", "7 J K"]),
        (
            replace(PLAYED_OUT, players=3, pickup=["loser-first", "loser-first", "shuffled"]),
            ["3", "2 4", ""],
        ),
    ],
)
def test_games_that_will_not_end_are_left_unfinished_or_refused(rules, piles, monkeypatch):
    monkeypatch.setattr(recipes, "PATIENCE", 20_000)
    runs = simulate(rules, 3, piles=piles)
    assert (set(runs.endings), set(runs.winners)) == ({"unfinished"}, {-1})
    assert np.isinf(runs.minutes()).all()
    assert runs.summary().value[["unfinished", "loop", "draw"]].tolist() == [1, 0, 0]
    assert list(runs.to_frame().ending) == ["unfinished"] * 3
    assert "given up after 20,000 battles" in repr(runs) and "mean battles  none" in repr(runs)
    for threads in (1, 3):
        with pytest.raises(ValueError, match=r"not over after 20,000 .* never end: .*max_battles"):
            simulate(rules, 1_000_000, threads=threads, piles=piles)
    limited = simulate(replace(rules, max_battles=30_000), 3, piles=piles)
    assert set(limited.endings) == {"battle-limit"}


def test_returned_ties_get_no_more_patience_for_a_fixed_pickup(monkeypatch):
    monkeypatch.setattr(recipes, "PATIENCE", 2_000)
    rules = Rules(ties="return", pickup="winner-first", max_battles=None)
    assert simulate(rules, 3, seed=1).battles.max() == 2_000


def test_a_loop_too_long_to_notice_is_not_called_one(monkeypatch):
    whole = simulate(LOOPING, 100, seed=1)
    monkeypatch.setattr(recipes, "PATIENCE_FOR_LOOPS", 300)
    cut = simulate(LOOPING, 100, seed=1)
    assert {"loop", "unfinished"} <= set(cut.endings)
    assert list(cut.endings) == list(np.where(whole.battles > 300, "unfinished", whole.endings))


def test_games_do_not_depend_on_where_the_kernel_pauses(monkeypatch):
    whole = columns(simulate(LOOPING, 300, seed=1))
    monkeypatch.setattr(batches, "STEPS", 3)
    assert columns(simulate(LOOPING, 300, seed=1)) == whole


def test_runs_share_a_chart_of_their_lengths():
    usual, small = simulate(PLAYED_OUT, 5000, seed=1), simulate(Rules(deck=32), 5000, seed=1)
    axes = usual.plot()
    assert axes.get_legend() is None
    assert small.plot(axes, label="32 cards") is axes
    assert [text.get_text() for text in axes.get_legend().texts] == [repr(PLAYED_OUT), "32 cards"]
    for runs, steps in zip((usual, small), axes.patches, strict=True):
        shares, edges, _ = steps.get_data()
        assert shares * np.diff(edges) == pytest.approx(np.histogram(runs.battles, edges)[0] / 5000)
    assert not simulate(LOOPING, 2, piles=ENDLESS).plot(axes).patches[-1].get_data().values.any()
    with pytest.raises(TypeError, match="ax must be matplotlib axes"):
        usual.plot("Usual")
    pyplot.close(axes.figure)


def test_the_engines_sketch_has_the_engines_games(monkeypatch):
    monkeypatch.setattr(sketches.time, "thread_time", itertools.count().__next__)
    rules = Rules(war_size="rank", pickup="keep", head_start=["A A A", ""])
    runs = finished(sketches.by_engine(rules, 5, 40))
    games = [Game(rules, 5 + number) for number in range(len(runs))]
    assert len(runs) > 10
    assert runs.battles.tolist() == [game.play().battles for game in games]
    assert set(runs.endings) == {"once-through"}
    assert set(runs.aces[:, 0]) == {3, 4}
    assert (runs.minutes(0, 60) >= 2 * runs.wars).all()


def test_a_sketch_tells_loops_as_a_full_run_does():
    full, quick = simulate(LOOPING, 200, seed=1), sketch(LOOPING, 200)
    assert "loop" in full.endings
    assert columns(quick)[2:] == columns(full)[2:]
    assert repr(quick) == repr(full)


def test_a_limit_that_no_game_reaches_changes_nothing():
    endless = simulate(Rules(max_battles=10**30), 500, seed=1)
    assert columns(endless) == columns(simulate(PLAYED_OUT, 500, seed=1))


def test_results_take_a_dozen_bytes_a_game():
    arrays = [a for a in vars(simulate(games=1000)).values() if isinstance(a, np.ndarray)]
    assert sum(array.nbytes for array in arrays) == 12 * 1000


def test_the_frame_has_a_row_for_each_game():
    runs = simulate(Rules(players=3), 50, seed=1)
    frame = runs.to_frame()
    assert list(frame) == ["battles", "wars", "winner", "ending", "aces_0", "aces_1", "aces_2"]
    assert [frame[name].tolist() for name in frame.columns[:4]] == columns(runs)[:4]
    assert np.array_equal(frame.iloc[:, 4:], runs.aces)


def test_the_summary_keeps_loops_out_of_the_means():
    runs = simulate(LOOPING, 2000, seed=1)
    frame, summary = runs.to_frame(), runs.summary()
    loops = frame.ending == "loop"
    assert 0 < loops.mean() < 1
    for name in ("battles", "wars"):
        ended = frame[name][~loops]
        assert list(summary.loc[name]) == pytest.approx([ended.mean(), ended.sem()])
    assert list(summary.loc["loop"]) == pytest.approx([loops.mean(), loops.sem()])
    assert "leave out loops" in repr(runs)
    assert np.array_equal(np.isinf(runs.minutes()), loops)


def test_the_summary_reads_well_with_one_game_or_only_loops():
    assert repr(simulate(games=1, seed=0, piles=["A", "2"])).splitlines()[:2] == [
        "1 game of Rules(), seed 0",
        "  mean battles  1.0",
    ]
    loops = simulate(LOOPING, 2, piles=ENDLESS)
    assert "mean battles  none" in repr(loops)


def test_minutes_count_battles_and_the_cards_of_wars():
    runs = simulate(Rules(war_size=1), 1, piles=["8 2 Q", "8 5 J"])
    assert runs.minutes(battle_seconds=30, war_card_seconds=45).tolist() == [2]
    with pytest.raises(ValueError, match=r"battle_seconds must be .* not -1"):
        runs.minutes(-1)


@pytest.mark.parametrize(
    ("options", "piles", "cards"),
    [
        ({"score": "sum", "war_size": 1}, ["2 6 3 K K", "3 5 3 4 4"], 3),
        ({"war_size": "rank"}, ["3 2 2 K 4", "3 2 2 K 5"], 3 + 10),
        ({"war_size": "rank", "score": "sum"}, ["2 6 K", "3 5 4"], 6),
    ],
)
def test_minutes_count_a_full_war_under_any_rules(options, piles, cards):
    runs = simulate(Rules(**options), 1, piles=piles)
    assert runs.minutes(battle_seconds=0, war_card_seconds=60).tolist() == [cards]


def test_a_game_played_once_through_says_so_everywhere():
    runs = simulate(Rules(pickup="keep"), 10, piles=["A A 2", "3 3 3 3"])
    assert set(runs.endings) == set(runs.to_frame().ending) == {"once-through"}
    assert runs.summary().value[["once-through", "seat 0 wins"]].tolist() == [1, 1]
    assert "once-through  100.0%" in repr(runs)


def test_a_new_rule_needs_no_new_compiling():
    from warwidget.simulator.kernel import play_games

    runs = simulate(Rules(score=lambda a, b: a.rank - b.rank, wins="wrap"), 10)
    runs.game(0), runs.deals()
    simulate(Rules(players=6, streak=2, underdog="4", upsets="2 beats A", tie_gap=1), 10)
    assert len(play_games.signatures) == 1


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"games": 100_000_001}, ValueError, "100,000,000 .* another seed.* not 100000001"),
        ({"games": 0}, ValueError, "games must be"),
        ({"games": 1e6}, TypeError, "games must be a whole number"),
        ({"seed": -1}, ValueError, "seed must be"),
        ({"threads": 0}, ValueError, "threads must be"),
        ({"shuffle": "yes"}, TypeError, "shuffle must be True or False"),
        (
            {"rules": Rules(score=lambda c: 1 / c.value), "piles": ["joker", "2"]},
            ValueError,
            "joker",
        ),
        ({"progress": "no"}, TypeError, "progress must be True or False"),
        ({"rules": 1000}, TypeError, "rules must be a Rules object"),
        ({"rules": Rules(mode="speed")}, ValueError, "use mode='classic'"),
        ({"rules": Rules(minutes=15)}, ValueError, "minutes=15 .* max_battles"),
        (
            {"rules": replace(LOOPING, max_battles=10**16)},
            ValueError,
            "max_battles must be at most",
        ),
        ({"piles": ["A"]}, ValueError, "2 players need 2 piles"),
        ({"piles": ["A", "X"]}, ValueError, "'X'"),
    ],
)
def test_bad_requests_are_refused(arguments, error, words):
    with pytest.raises(error, match=words):
        simulate(**arguments)


@pytest.mark.parametrize("progress", [True, False])
def test_a_long_run_shows_progress_unless_told_not_to(progress, monkeypatch, capsys):
    monkeypatch.setattr(runner, "SECONDS_BEFORE_PROGRESS", 0)
    simulate(games=1000, progress=progress)
    assert ("games/s" in capsys.readouterr().err) == progress


@pytest.fixture
def interruptible():
    # A shell starts its background jobs with SIGINT ignored, and Python keeps that.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


def test_an_interrupt_stops_every_worker(monkeypatch, interruptible):
    started, batch = [], runner.Batch

    def interrupted(recipe, first, games):
        started.append(threading.current_thread())
        if first == 0:
            _thread.interrupt_main()
        return batch(recipe, first, games)

    monkeypatch.setattr(runner, "Batch", interrupted)
    with pytest.raises(KeyboardInterrupt):
        simulate(PLAYED_OUT, 100_000_000, threads=2)
    for worker in started:
        worker.join(60)
        assert not worker.is_alive()
    assert len(started) <= 6


def test_numba_loads_on_first_use_and_finds_the_kernel_on_disk():
    simulate(games=1)
    script = (
        "import sys; from warwidget import simulate; assert 'numba' not in sys.modules;"
        "simulate(games=1); from warwidget.simulator.kernel import play_games;"
        "assert play_games.stats.cache_hits and not play_games.stats.cache_misses"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
