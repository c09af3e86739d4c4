"""The lab: change a rule, and see what it does to many games."""

import threading
from functools import partial
from typing import Any

import ipywidgets as w
import traitlets as t

from warwidget.engine.chance import checked_seed
from warwidget.engine.rules import Rules
from warwidget.simulator import batches
from warwidget.simulator.playable import simulable
from warwidget.simulator.runs import BATTLE_SECONDS, WAR_CARD_SECONDS
from warwidget.widgets.kit.annex import Annex
from warwidget.widgets.kit.assets import stylesheet
from warwidget.widgets.kit.form import Note, button, classed, row, set_visible
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.kit.root import Root
from warwidget.widgets.kit.rules_panel import RulesPanel
from warwidget.widgets.lab import text
from warwidget.widgets.lab.charts import Chart
from warwidget.widgets.lab.curves import PENS, Pen, Variant, all_curves
from warwidget.widgets.lab.examples import Examples
from warwidget.widgets.lab.pictures import picture, placeholder
from warwidget.widgets.lab.study import Study

HIDDEN = ("mode", "minutes", "hand")
NOW, *PIN_PENS = PENS
FOOTNOTE = (
    f"± is one standard error. Minutes allow {BATTLE_SECONDS:g} s a battle, and "
    f"{WAR_CARD_SECONDS:g} s for each card that a player adds in a war. Means leave out "
    "endless and unfinished games, and charts the longest 1% of the rest."
)


class Lab(Root):
    """Charts of simulated games that follow `rules`, a trait that can be set and observed.

    By default it shows the usual rules, played out. The same `seed` gives the same games.
    """

    rules = t.Any()

    def __init__(self, rules: Rules | None = None, seed: int | None = None) -> None:
        rules = simulable(Rules(max_battles=None) if rules is None else rules)
        seed = checked_seed(seed)
        self._study = Study(seed, self._draw, self._say)
        self._lock = threading.RLock()
        self._pins: dict[Pen, Rules] = {}
        super().__init__(children=self._build(rules, seed))
        classed(self, "ww-lab", "ww-ready")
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
        """Stop simulating, and remove the lab and any table or tutor that it opened."""
        if hasattr(self, "_study"):  # a lab that was refused is still closed, when it is collected
            self._study.close()
        super().close()

    def __repr__(self) -> str:
        return f"Lab({self.rules!r})"

    def _picture(self) -> bytes:
        caption = "Run this cell to open the lab"
        if batches.is_ready():
            self._study.wait(0.7)
            if variants := self._variants():
                names = (f"{v.pen.name}: {text.describe(v.rules)}" for v in variants)
                return picture(all_curves(variants), f"{caption}. " + "\n".join(names))
        return placeholder(caption)

    # The controls.

    def _build(self, rules: Rules, seed: int) -> list[w.Widget]:
        self._panel = RulesPanel(rules, hide=HIDDEN, compact=True)
        self._pin = button("Pin this variant", self.pin)
        self._unpins = {p: button(f"Unpin {p.name}", partial(self._unpin, p)) for p in PIN_PENS}
        self._status = classed(w.HTML(), "ww-status")
        self._table, self._examples = Annex("Close the table"), Examples(seed)
        self._headline, self._legend = w.HTML(), w.HTML()
        self._endings, self._seats, self._comparison = (
            classed(w.HTML(), "ww-card") for _ in range(3)
        )
        self._charts = [Chart(curves) for curves in all_curves([])]
        play = button("Play this variant", self._play, "ww-primary")
        return [
            stylesheet("lab/meter", "lab/lab"),
            classed(self._panel, "ww-drawer-panel"),
            row(play, self._pin, *self._unpins.values(), self._status),
            self._table,
            self._headline,
            self._legend,
            classed(w.Box([*self._charts, self._endings, self._seats]), "ww-charts"),
            self._examples,
            self._comparison,
            classed(Note(FOOTNOTE), "ww-footnote"),
        ]

    @t.validate("rules")
    def _check_rules(self, proposal: Any) -> Rules:
        return simulable(proposal.value)

    def _unpin(self, pen: Pen) -> None:
        with self._lock:
            self._pins.pop(pen, None)
        self._refresh()

    @on_loop
    def _play(self) -> None:
        from warwidget.widgets.table.war import War

        table = self._table.held
        if table is None:
            table = War(rules=self.rules)
        else:
            table.new_game(rules=self.rules)  # which the table offers to undo
        self._table.show("At the table", table)

    @t.observe("rules")
    def _refresh(self, change: Any = None) -> None:
        with self._lock:
            wanted = list(dict.fromkeys([self.rules, *self._pins.values()]))
            full = len(self._pins) == len(PIN_PENS)
            self._pin.disabled = full or self.rules in self._pins.values()
            for pen, unpin in self._unpins.items():
                set_visible(unpin, pen in self._pins)
            set_visible(self._comparison, bool(self._pins))
            self._study.want(wanted)

    def _say(self, words: str) -> None:
        self._status.value = text.status(words)

    def _variants(self) -> list[Variant]:
        with self._lock:
            shown = [(NOW, self.rules), *sorted(self._pins.items())]
        profiles = self._study.profiles.copy()
        return [Variant(pen, rules, profiles[rules]) for pen, rules in shown if rules in profiles]

    def _draw(self) -> None:
        """On the study's thread."""
        with self._lock:
            # Setting `rules` comes just before the study hears of it, so they may have no profile.
            variants = self._variants()
            if not variants or variants[0].pen is not NOW:
                return
            for chart, curves in zip(self._charts, all_curves(variants), strict=True):
                chart.show(curves)
            self._headline.value = text.headline(variants[0])
            self._endings.value = text.endings(variants[0])
            self._seats.value = text.seats(variants[0])
            self._examples.offer(variants[0])
            self._legend.value = text.legend(variants)
            self._comparison.value = text.comparison(variants)
