import json
import re
import threading
import time
from base64 import b64decode
from dataclasses import replace
from html import unescape
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import ipywidgets as w
import numpy as np
import pytest
from ipywidgets.widgets.widget import _instances as open_widgets
from PIL import Image

from tests.simulator.variants import CHANGES, label
from tests.widgets.background import until_idle
from tests.widgets.lessons import add_house_rule
from tests.widgets.pages import parts, shown
from warwidget import Lab, Rules, simulate
from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.rules import preset_name
from warwidget.simulator import batches, recipes, sketches
from warwidget.simulator.runs import Estimate
from warwidget.widgets.kit.annex import Annex
from warwidget.widgets.lab import study
from warwidget.widgets.lab.charts import Chart
from warwidget.widgets.lab.curves import PENS

PLAYED_OUT = Rules(max_battles=None)
GAMES = 2000
NOW, A, B, *_ = PENS
STATUS, HEADLINE, LEGEND, COMPARISON = 'role="status"', "ww-headline", "ww-legend", "ww-figures"


def opened():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(study, "STEPS", (200, GAMES))
        patch.setattr(study, "PATIENCE", float("inf"))
        patch.setattr(study, "PAINTING", 0)
        batches.load()
        made = settled(Lab(seed=1))
        yield made
        made.close()
        until_idle()


lab = pytest.fixture(opened, name="lab")
shared_lab = pytest.fixture(opened, name="shared_lab", scope="module")


def html(lab, mark):
    """The part that is shown with this in it, such as its class or its title."""
    texts = (part.value for part in shown(lab) if isinstance(part, w.HTML))
    return next(text for text in texts if mark in text and "<style>" not in text)


def words(lab, mark):
    return unescape(" ".join(re.sub("<.*?>", " ", html(lab, mark)).split()))


def control(widget, label):
    """The first whose label begins so, if it is shown."""
    found = (part for part in shown(widget) if getattr(part, "description", "").startswith(label))
    return next(found, None)


def charts(lab):
    return list(parts(lab, Chart))


def picture(lab):
    return lab._repr_mimebundle_()[0]["image/png"]


def line(chart, pen):
    x, y = chart.curves.lines[pen]
    return SimpleNamespace(x=x, y=y)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def settled(lab):
    until_idle()
    assert "games played." in html(lab, STATUS)
    return lab


def mean_battles(rules):
    return Estimate(*simulate(rules, GAMES, seed=1).summary().loc["battles"]).text().split()[0]


def test_the_charts_show_the_games_that_simulate_gives(lab):
    runs = simulate(PLAYED_OUT, GAMES, seed=1)
    length, minutes, wars, aces = (line(chart, NOW) for chart in charts(lab))
    for steps, values in [(length, runs.battles), (wars, runs.wars)]:
        assert steps.y[1:-1:2] == pytest.approx(np.histogram(values, steps.x[::2])[0] / GAMES)
        assert steps.y[1:-1:2].sum() >= 0.99
    assert minutes.y == pytest.approx([(runs.minutes() <= x).mean() for x in minutes.x])
    won = runs.winners[:, None] == [0, 1]
    assert aces.y == pytest.approx([won[runs.aces == n].mean() for n in range(5)])
    assert mean_battles(PLAYED_OUT) in html(lab, HEADLINE)


def test_a_line_is_drawn_where_its_axes_say(lab):
    for chart in charts(lab):
        drawing = ElementTree.fromstring(f"<p>{chart.value}</p>")
        *_, across = (text for text in drawing.iter("text") if text.get("dy") == "19")
        *_, up = drawing.iterfind(".//text[@class='ww-up']")
        points = drawing.find(".//polyline").get("points").split()
        x, y = np.array([point.split(",") for point in points], float).T
        wide = float(across.text.replace(",", "")) / float(across.get("x")[:-1])
        tall = float(up.text[:-1]) / 100 / (100 - float(up.get("y")[:-1]))
        assert (x - x[0]) * wide == pytest.approx(line(chart, NOW).x - line(chart, NOW).x[0], 0.02)
        assert (100 - y) * tall == pytest.approx(line(chart, NOW).y, abs=0.001)


def test_the_controls_and_the_trait_follow_each_other(lab):
    control(lab, "War size").value = 1
    assert lab.rules == replace(PLAYED_OUT, war_size=1)
    assert mean_battles(lab.rules) in html(settled(lab), HEADLINE)
    lab.rules = Rules(players=3)
    assert control(lab, "Players").value == 3
    assert "3 players · At most 100 battles" in html(settled(lab), LEGEND)


def test_the_last_of_many_quick_changes_is_the_one_shown(lab):
    for war_size in range(6):
        lab.rules = Rules(war_size=war_size, deck=32)
    assert mean_battles(lab.rules) in html(settled(lab), HEADLINE)


def test_pins_stay_on_the_charts_and_in_the_table(lab):
    before = line(charts(lab)[0], NOW).y
    control(lab, "Pin this").click()
    assert control(lab, "Pin this").disabled
    lab.rules = Rules(deck=32)
    assert np.array_equal(line(charts(settled(lab))[0], A).y, before)
    assert all(mean_battles(rules) in html(lab, COMPARISON) for rules in (PLAYED_OUT, lab.rules))
    control(lab, "Unpin A").click()
    assert A.colour not in charts(settled(lab))[0].value


def test_pins_made_in_haste_are_sharpened_too_and_a_fifth_is_refused(lab):
    for war_size in range(4):
        lab.rules = Rules(war_size=war_size)
        lab.pin()
    lab.rules = Rules(war_size=4)
    assert html(settled(lab), COMPARISON).count(f"{GAMES:,}") == 5
    assert control(lab, "Pin this").disabled
    with pytest.raises(ValueError, match="unpin one first"):
        lab.pin()


@pytest.mark.parametrize(
    "rules",
    [
        Rules(max_battles=1),
        Rules(deck="2 2"),
        Rules(deck="A " * 216, players=4),
        Rules(pickup="seat-order", max_battles=None),
        Rules(pickup="seat-order", max_battles=10**15),
    ],
    ids=repr,
)
def test_extreme_rules_can_be_charted(lab, rules):
    lab.rules = rules
    for chart in charts(settled(lab)):
        assert np.isfinite(line(chart, NOW).y).all()
        assert 0 <= line(chart, NOW).y.max() <= 1
    assert line(charts(lab)[0], NOW).y.max() > 0
    assert picture(lab)
    shares = re.findall(r"width:([\d.]+)%", html(lab, "How games end"))
    assert sum(map(float, shares)) == pytest.approx(100, abs=0.2)


def test_sharpening_stops_when_it_would_take_too_long(lab, monkeypatch):
    monkeypatch.setattr(study, "PATIENCE", 0)
    monkeypatch.setattr(study, "STEPS", (200, 400, 800))
    lab.rules = Rules()
    assert ">400 games played." in html(settled(lab), STATUS)


def test_the_engine_draws_while_the_kernel_compiles_and_says_so(lab, monkeypatch):
    compiling, may_finish, compiled = threading.Event(), threading.Event(), threading.Event()

    def load():
        compiling.set()
        may_finish.wait(60)
        compiled.set()

    monkeypatch.setattr(batches, "is_ready", compiled.is_set)
    monkeypatch.setattr(batches, "load", load)
    for deck in (36, 32):
        lab.rules = Rules(deck=deck, max_battles=5)
        wait_until(lambda: "A rough first look" in html(lab, STATUS))
        assert f"{deck} cards" in html(lab, LEGEND)
        assert line(charts(lab)[0], NOW).y.max() > 0.5
        assert not control(lab, "Shortest game")
        assert compiling.wait(60)
    may_finish.set()
    wait_until(lambda: "games played." in html(lab, STATUS))
    assert mean_battles(lab.rules) in html(lab, HEADLINE)


def test_a_kernel_that_cannot_be_compiled_is_reported(lab, monkeypatch):
    monkeypatch.setattr(batches, "is_ready", lambda: False)
    monkeypatch.setattr(batches, "load", lambda: 1 / 0)
    lab.rules = Rules(max_battles=5)
    until_idle()
    assert "The simulator failed: division by zero" in html(lab, STATUS)


def test_games_that_never_end_lead_the_headline(lab):
    assert "end" not in words(lab, HEADLINE)
    lab.pin()
    lab.rules = Rules(war_size=0, pickup="seat-order", max_battles=None)
    loops = (simulate(lab.rules, GAMES, seed=1).endings == "loop").mean()
    assert words(settled(lab), HEADLINE).startswith(f"{loops:.0%} of games never end")
    assert words(lab, HEADLINE).count("on average, if it ends") == 3
    assert "Mean minutes, if it ends" in words(lab, COMPARISON)


def test_a_game_is_called_endless_only_when_a_loop_proves_it(lab, monkeypatch):
    rules = Rules(war_size=1, pickup="seat-order", max_battles=None)
    runs = simulate(rules, GAMES, seed=1)
    monkeypatch.setattr(recipes, "PATIENCE_FOR_LOOPS", 600)
    lab.rules = rules
    proved = ((runs.endings == "loop") & (runs.battles <= 600)).mean()
    assert words(settled(lab), HEADLINE).startswith(
        f"{proved:.0%} of games never end {(runs.battles > 600).mean():.0%} of games are left unfin"
    )


def test_with_no_game_that_ends_there_are_no_means(lab, monkeypatch):
    def gap(a, b):
        return abs(2**a.rank - 2**b.rank)

    monkeypatch.setattr(study, "STEPS", (20, 100))
    lab.rules = Rules(deck="2 3 5 9 10 K A", score=gap, wins="low", max_battles=None)
    assert words(settled(lab), HEADLINE) == "100% of games are left unfinished"
    assert "Unfinished after 50,000 battles 100%" in words(lab, "How games end")


@pytest.mark.parametrize(("name", "value"), CHANGES, ids=label)
def test_every_value_is_charted_under_its_own_words(shared_lab, name, value):
    lab = shared_lab
    lab.rules = Rules(**{name: value})
    phrase = OPTION_TABLE[name].describe(getattr(lab.rules, name)).phrase
    assert (preset_name(lab.rules) or phrase) in words(settled(lab), LEGEND)
    assert mean_battles(lab.rules) in html(lab, HEADLINE)
    assert all(np.isfinite(line(chart, NOW).y).all() for chart in charts(lab))


def test_a_head_start_shows_in_who_wins(lab):
    lab.rules = replace(PLAYED_OUT, head_start=["", "A A A A"])
    won = (simulate(lab.rules, GAMES, seed=1).winners == 1).mean()
    assert words(settled(lab), "Who wins<").endswith(f"Seat 2 {won:.0%}")
    assert line(charts(lab)[3], NOW).x.tolist() == [0, 4]


def test_a_functions_name_stays_text(lab):
    def named(card):
        return card.rank

    named.__name__ = "<img src=x> $^$"
    lab.rules = Rules(score=named)
    assert "<img src=x>" in words(settled(lab), LEGEND)
    assert "<img" not in html(lab, LEGEND)
    assert picture(lab)


def test_a_click_opens_the_longest_the_shortest_or_a_looping_game(lab):
    assert not control(lab, "A game that loops")
    lab.rules = Rules(war_size=1, deck=32, pickup="seat-order", max_battles=None)
    runs = simulate(settled(lab).rules, GAMES, seed=1)
    lengths, (_, annex) = runs.battles[runs.endings != "loop"], parts(lab, Annex)
    for name, battles in [("Longest", lengths.max()), ("Shortest", lengths.min())]:
        control(lab, f"{name} game: {battles:,} battles").click()
        assert repr(annex.held) == f"<Tutor: {battles:,} battles under {lab.rules!r}>"
    shortest = annex.held
    control(lab, "A game that loops").click()
    soonest = np.where(runs.endings == "loop", runs.battles, np.inf).argmin()
    assert f": {runs.game(soonest).battles:,} battles" in repr(annex.held)
    assert words(annex, "ww-annex-title") == "A game that loops"
    assert shortest.comm is None


def test_a_failure_is_shown(lab, monkeypatch):
    monkeypatch.setattr(sketches, "by_kernel", lambda *arguments, **options: 1 / 0)
    lab.rules = Rules()
    until_idle()
    assert "The simulator failed: division by zero" in html(lab, STATUS)


def test_rules_that_depend_on_people_are_refused(lab):
    with pytest.raises(ValueError, match="mode='classic'"):
        Lab(Rules(mode="speed"))
    with pytest.raises(TypeError, match="a Rules object"):
        lab.rules = "One down"
    assert lab.rules == PLAYED_OUT


def test_playing_another_variant_can_be_undone(lab):
    control(lab, "Play this").click()
    table = next(parts(lab, Annex)).held
    first = table.game
    table.table.give("flip", table.screen)
    lab.rules = Rules(jokers=True, war_size=1)
    control(lab, "Play this").click()
    assert (next(parts(lab, Annex)).held, table.game.rules) == (table, lab.rules)
    [undo] = (part for part in shown(table) if getattr(part, "description", "") == "Undo")
    undo.click()
    assert (table.game.save(), table.rules) == (first.save(), PLAYED_OUT)


def test_it_has_a_stable_text_and_a_picture(lab):
    bundle, _ = lab._repr_mimebundle_()
    assert bundle["text/plain"] == "Lab(Rules(max_battles=None))"
    assert b64decode(bundle["image/png"]).startswith(b"\x89PNG")


def size(png):
    return Image.open(BytesIO(b64decode(png))).size


def test_the_notebook_stores_the_charts_and_not_the_placeholder(lab, monkeypatch):
    cells = json.loads((Path(__file__).parents[2] / "notebooks/lab.ipynb").read_bytes())["cells"]
    stored = next(cell for cell in cells if cell["cell_type"] == "code")["outputs"][0]["data"]
    assert size(stored["image/png"]) == size(lab._repr_mimebundle_()[0]["image/png"])
    monkeypatch.setattr(batches, "is_ready", lambda: False)
    assert size(stored["image/png"]) != size(lab._repr_mimebundle_()[0]["image/png"])


def test_closing_stops_the_work_and_frees_every_widget(lab, monkeypatch):
    monkeypatch.setattr(study, "STEPS", (10_000_000,))
    before = set(open_widgets)
    other = Lab()
    other.close()
    until_idle()
    assert set(open_widgets) <= before


def test_a_house_rule_is_added_in_the_lab_and_charted(lab):
    usual = words(lab, HEADLINE)
    add_house_rule(lab, "Cards 1 apart go to war")
    assert settled(lab).rules == replace(PLAYED_OUT, tie_gap=1)
    assert words(lab, HEADLINE) != usual
