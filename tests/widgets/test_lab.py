import threading
from base64 import b64decode
from dataclasses import replace

import numpy as np
import pytest
from ipywidgets.widgets.widget import _instances as open_widgets

from warwidget import Lab, Rules, simulate
from warwidget.simulator import runner
from warwidget.widgets.lab import widget as lab_module
from warwidget.widgets.lab.curves import PENS

PLAYED_OUT = Rules(max_battles=None)
GAMES = 2000
NOW, A, B, *_ = PENS


@pytest.fixture
def lab(monkeypatch):
    monkeypatch.setattr(lab_module, "STEPS", (200, GAMES))
    monkeypatch.setattr(lab_module, "PATIENCE", float("inf"))
    made = settled(Lab(seed=1))
    yield made
    made.close()
    made._worker.wait()


def settled(lab):
    lab._worker.wait()
    assert "games played." in lab._status.value
    return lab


def mean_battles(rules):
    return f"{simulate(rules, GAMES, seed=1).battles.mean():,.1f}"


def test_the_charts_show_the_games_that_simulate_gives(lab):
    runs = simulate(PLAYED_OUT, GAMES, seed=1)
    length, minutes, wars, aces = (chart.lines[NOW] for chart in lab._charts)
    for line, values in [(length, runs.battles), (wars, runs.wars)]:
        assert line.y[1:-1:2] == pytest.approx(np.histogram(values, line.x[::2])[0] / GAMES)
        assert line.y[1:-1:2].sum() >= 0.99
    assert minutes.y == pytest.approx([(runs.minutes() <= x).mean() for x in minutes.x])
    won = runs.winners[:, None] == [0, 1]
    assert aces.y == pytest.approx([won[runs.aces == n].mean() for n in range(5)])
    assert mean_battles(PLAYED_OUT) in lab._headline.value


def test_the_controls_and_the_trait_follow_each_other(lab):
    lab._panel.fields["war_size"].control.value = 1
    assert lab.rules == replace(PLAYED_OUT, war_size=1)
    assert mean_battles(lab.rules) in settled(lab)._headline.value
    lab.rules = Rules(players=3)
    assert lab._panel.fields["players"].control.value == 3
    assert "3 down · 3 players · up to battle 100" in settled(lab)._legend.value


def test_the_last_of_many_quick_changes_is_the_one_shown(lab):
    for war_size in range(6):
        lab.rules = Rules(war_size=war_size, deck=32)
    assert mean_battles(lab.rules) in settled(lab)._headline.value
    assert list(lab._profiles) == [lab.rules]


def test_pins_stay_on_the_charts_and_in_the_table(lab):
    before = lab._charts[0].lines[NOW].y
    lab._pin.click()
    assert lab._pin.disabled
    lab.rules = Rules(deck=32)
    assert np.array_equal(settled(lab)._charts[0].lines[A].y, before)
    assert all(mean_battles(rules) in lab._comparison.value for rules in (PLAYED_OUT, lab.rules))
    lab._unpins[A].click()
    assert not len(settled(lab)._charts[0].lines[A].y)


def test_pins_made_in_haste_are_sharpened_too_and_a_fifth_is_refused(lab):
    for war_size in range(4):
        lab.rules = Rules(war_size=war_size)
        lab.pin()
    lab.rules = Rules(war_size=4)
    assert settled(lab)._comparison.value.count(f"{GAMES:,}") == 5
    assert lab._pin.disabled
    with pytest.raises(ValueError, match="unpin one first"):
        lab.pin()


@pytest.mark.parametrize(
    "rules",
    [
        Rules(max_battles=1),
        Rules(pickup="seat-order", max_battles=None),
        Rules(pickup="seat-order", max_battles=10**15),
    ],
    ids=repr,
)
def test_extreme_rules_can_be_charted(lab, rules):
    lab.rules = rules
    for chart in settled(lab)._charts:
        assert np.isfinite(chart.lines[NOW].y).all()
        assert 0 < chart.lines[NOW].y.max() <= 1
    assert sum(lab._profiles[rules].endings.values()) == pytest.approx(1)


def test_sharpening_stops_when_it_would_take_too_long(lab, monkeypatch):
    monkeypatch.setattr(lab_module, "PATIENCE", 0)
    monkeypatch.setattr(lab_module, "STEPS", (200, 400, 800))
    lab.rules = Rules()
    assert ">400 games played." in settled(lab)._status.value


def test_it_says_when_it_is_compiling_and_the_controls_still_answer(lab, monkeypatch):
    compiled, play_here = threading.Event(), runner.play_here
    monkeypatch.setattr(runner, "is_ready", compiled.is_set)
    monkeypatch.setattr(runner, "play_here", lambda *a: compiled.wait(60) and play_here(*a))
    lab.rules = Rules(deck=36)
    lab.rules = Rules(deck=32)
    assert "Compiling" in lab._status.value
    compiled.set()
    assert "32 cards" in settled(lab)._legend.value


def test_a_failure_is_shown(lab, monkeypatch):
    monkeypatch.setattr(runner, "play_here", lambda *arguments: 1 / 0)
    lab.rules = Rules()
    lab._worker.wait()
    assert "The simulator failed: division by zero" in lab._status.value


def test_rules_that_depend_on_people_are_refused(lab):
    with pytest.raises(ValueError, match="mode='classic'"):
        Lab(Rules(mode="speed"))
    with pytest.raises(TypeError, match="a Rules object"):
        lab.rules = "One down"
    assert lab.rules == PLAYED_OUT


def test_play_opens_one_table_with_these_rules(lab):
    lab._play()
    first = lab._table.held
    lab.rules = Rules(jokers=True)
    lab._play()
    assert lab._table.held.rules == Rules(jokers=True)
    assert first.comm is None


def test_it_has_a_stable_text_and_a_picture(lab):
    bundle = lab._repr_mimebundle_()
    assert bundle["text/plain"] == "Lab(Rules(max_battles=None))"
    assert b64decode(bundle["image/png"]).startswith(b"\x89PNG")


def test_closing_stops_the_work_and_frees_every_widget(lab, monkeypatch):
    monkeypatch.setattr(lab_module, "STEPS", (10_000_000,))
    before = set(open_widgets)
    other = Lab()
    other.close()
    other._worker.wait()
    assert not other._profiles
    assert set(open_widgets) <= before
