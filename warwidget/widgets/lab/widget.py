"""The lab: change a rule, and see what it does to many games."""

import threading
import time
from functools import partial
from typing import Any

import ipywidgets as w
import traitlets as t

from warwidget.engine.chance import checked_seed
from warwidget.engine.rules import Rules
from warwidget.simulator import runner
from warwidget.simulator.profile import Profile
from warwidget.simulator.runs import BATTLE_SECONDS, WAR_CARD_SECONDS
from warwidget.widgets.kit.assets import stylesheet
from warwidget.widgets.kit.form import Note, Shelf, button, classed, row, set_visible
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.kit.root import Root
from warwidget.widgets.kit.rules_panel import RulesPanel
from warwidget.widgets.lab import text
from warwidget.widgets.lab.charts import Chart, picture
from warwidget.widgets.lab.curves import PENS, Pen, Variant, all_curves
from warwidget.widgets.lab.worker import COMPILING, Worker

# The charts are drawn after each of these numbers of games. The first is a sketch, which the second
# always replaces. A later one that would take over PATIENCE seconds is left out.
STEPS = (1_000, 10_000, 100_000, 1_000_000)
PATIENCE = 5.0
HIDDEN = ("mode", "minutes")
NOW, *PIN_PENS = PENS
FOOTNOTE = (
    f"± is one standard error. Minutes allow {BATTLE_SECONDS:g} s a battle, and "
    f"{WAR_CARD_SECONDS:g} s for each card that a player adds in a war. Means leave out loops, "
    "and charts the longest 1% of games."
)


def _let_the_page_paint(stop: bytearray) -> None:
    """A browser that is sent two sets of charts together shows neither until it has drawn both."""
    until = time.monotonic() + 0.15
    while not stop[0] and time.monotonic() < until:
        time.sleep(0.005)


class Lab(Root):
    """Charts of simulated games that follow `rules`, a trait that can be set and observed.

    By default it shows the usual rules, played out. The same `seed` gives the same games.
    """

    rules = t.Any()

    def __init__(self, rules: Rules | None = None, seed: int | None = None) -> None:
        # Before anything can fail, as a widget is closed when it is collected.
        self._worker = Worker(self._failed)
        rules = runner.simulable(Rules(max_battles=None) if rules is None else rules)
        self._seed = checked_seed(seed)
        self._lock = threading.RLock()
        self._pins: dict[Pen, Rules] = {}
        self._profiles: dict[Rules, Profile] = {}
        self._seconds_a_game: dict[Rules, float] = {}
        super().__init__(children=self._build(rules))
        self.add_class("ww-lab")
        self.rules = rules
        t.link((self, "rules"), (self._panel, "rules"))

    def pin(self) -> None:
        """Keep the present rules on the charts, to compare others with."""
        with self._lock:
            if self.rules not in self._pins.values():
                free = [pen for pen in PIN_PENS if pen not in self._pins]
                if not free:
                    raise ValueError(f"the lab holds {len(PIN_PENS)} pins: unpin one first")
                self._pins[free[0]] = self.rules
        self._refresh()

    def close(self) -> None:
        """Stop simulating, and remove the lab and any table that it opened."""
        self._worker.close()
        super().close()

    def __repr__(self) -> str:
        return f"Lab({self.rules!r})"

    def _picture(self) -> bytes:
        if runner.is_ready():
            self._worker.wait(0.7)
        variants = self._variants()
        caption = "Run this cell to open the lab"
        if variants:
            caption += ". " + "\n".join(f"{v.pen.name}: {text.describe(v.rules)}" for v in variants)
        return picture(all_curves(variants), caption)

    # The controls.

    def _build(self, rules: Rules) -> list[w.Widget]:
        self._panel = RulesPanel(rules, hide=HIDDEN)
        self._pin = button("Pin this variant", self.pin)
        self._unpins = {p: button(f"Unpin {p.name}", partial(self._unpin, p)) for p in PIN_PENS}
        self._status = classed(w.HTML(), "ww-status")
        self._table = Shelf()
        self._put_away = button("Close the table", self._close_table, "ww-hidden")
        self._headline, self._legend = w.HTML(), w.HTML()
        self._endings, self._comparison = (classed(w.HTML(), "ww-card") for _ in range(2))
        self._charts = [Chart(curves) for curves in all_curves([])]
        play = button("Play this variant", self._play, "ww-primary")
        return [
            stylesheet("lab/meter", "lab/lab"),
            classed(self._panel, "ww-drawer-panel"),
            row(play, self._put_away, self._pin, *self._unpins.values(), self._status),
            self._table,
            self._headline,
            self._legend,
            classed(w.Box(self._charts), "ww-charts"),
            self._endings,
            self._comparison,
            classed(Note(FOOTNOTE), "ww-footnote"),
        ]

    @t.validate("rules")
    def _check_rules(self, proposal: Any) -> Rules:
        return runner.simulable(proposal.value)

    def _unpin(self, pen: Pen) -> None:
        with self._lock:
            self._pins.pop(pen, None)
        self._refresh()

    @on_loop
    def _play(self) -> None:
        from warwidget.widgets.table.widget import War

        self._table.hold(War(rules=self.rules))
        set_visible(self._put_away, True)

    @on_loop
    def _close_table(self) -> None:
        self._table.hold(None)
        set_visible(self._put_away, False)

    @t.observe("rules")
    def _refresh(self, change: Any = None) -> None:
        with self._lock:
            wanted = list(dict.fromkeys([self.rules, *self._pins.values()]))
            full = len(self._pins) == len(PIN_PENS)
            self._pin.disabled = full or self.rules in self._pins.values()
            for pen, unpin in self._unpins.items():
                set_visible(unpin, pen in self._pins)
            set_visible(self._comparison, bool(self._pins))
            self._say("Playing…" if runner.is_ready() else COMPILING)
            self._worker.submit(partial(self._sharpen, wanted), interrupt=True)

    def _say(self, words: str) -> None:
        self._status.value = text.status(words)

    def _variants(self) -> list[Variant]:
        with self._lock:
            shown = [(NOW, self.rules), *sorted(self._pins.items())]
            return [Variant(p, r, self._profiles[r]) for p, r in shown if r in self._profiles]

    # On the worker's thread.

    def _sharpen(self, wanted: list[Rules], stop: bytearray) -> None:
        with self._lock:
            for kept in (self._profiles, self._seconds_a_game):
                for rules in set(kept) - set(wanted):
                    del kept[rules]
        runner.play_here(wanted[0], self._seed, 1, stop)  # compiling must not count as playing
        for games in STEPS:
            due = [rules for rules in wanted if self._is_due(rules, games)]
            play = runner.sketch if games == STEPS[0] else runner.play_here
            for rules in due:
                started = time.thread_time()
                profile = Profile.of(play(rules, self._seed, games, stop))
                with self._lock:
                    self._profiles[rules] = profile
                self._seconds_a_game[rules] = (time.thread_time() - started) / games
            if due or games == STEPS[0]:
                self._draw(stop)
                _let_the_page_paint(stop)
        with self._lock:
            if not stop[0]:
                self._say(f"{self._profiles[wanted[0]].games:,} games played.")

    def _is_due(self, rules: Rules, games: int) -> bool:
        if rules not in self._profiles:
            return True
        played = self._profiles[rules].games
        affordable = games * self._seconds_a_game[rules] <= PATIENCE
        return played < games and (affordable or games == STEPS[1])

    def _draw(self, stop: bytearray) -> None:
        with self._lock:
            # Setting `rules` comes just before the stop flag, so they may have no profile yet.
            variants = self._variants()
            if stop[0] or not variants or variants[0].pen is not NOW:
                return
            for chart, curves in zip(self._charts, all_curves(variants), strict=True):
                chart.show(curves)
            self._headline.value = text.headline(variants[0])
            self._endings.value = text.endings(variants[0])
            self._legend.value = text.legend(variants)
            self._comparison.value = text.comparison(variants)
            self._say(f"{variants[0].profile.games:,} games so far…")

    def _failed(self, error: Exception) -> None:
        self._say(f"The simulator failed: {error}")
