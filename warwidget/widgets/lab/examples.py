"""Buttons that open the longest, the shortest or a looping game in the tutor."""

from functools import partial

import ipywidgets as w

from warwidget.engine.checks import counted
from warwidget.simulator import recipes, replays
from warwidget.widgets.kit.annex import Annex
from warwidget.widgets.kit.form import button, classed, row, set_visible
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.lab import text
from warwidget.widgets.lab.curves import Variant

NAMES = {"longest": "Longest game", "shortest": "Shortest game", "looping": "A game that loops"}


class Examples(w.VBox):
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._variant: Variant | None = None
        self.buttons = {
            key: button(name, partial(self._open, key), "ww-hidden") for key, name in NAMES.items()
        }
        self.annex = Annex("Close the tutor")
        heading = w.HTML("<strong>Watch in the tutor</strong>")
        super().__init__([row(heading, *self.buttons.values()), self.annex])
        classed(self, "ww-examples", "ww-hidden")

    def offer(self, variant: Variant) -> None:
        self._variant = variant
        for key, offered in self.buttons.items():
            set_visible(offered, key in variant.profile.examples)
            if key in variant.profile.examples:
                offered.description = _label(variant, key)
        set_visible(self, bool(variant.profile.examples) or self.annex.held is not None)

    @on_loop
    def _open(self, key: str) -> None:
        from warwidget.widgets.tutor.widget import Tutor

        variant = self._variant
        if variant and key in variant.profile.examples:
            rules, number = variant.rules, variant.profile.examples[key].number
            game = replays.replayed(rules, recipes.from_deal(rules, self._seed), number)
            self.annex.show(_label(variant, key), Tutor(game, title=text.describe(rules)))


def _label(variant: Variant, key: str) -> str:
    if key == "looping":
        return NAMES[key]
    battles = variant.profile.examples[key].battles
    # The very longest may be too long to go over.
    outdone = key == "longest" and battles < variant.profile.battles.values[-1]
    return f"{'A long game' if outdone else NAMES[key]}: {counted(battles, 'battle')}"
