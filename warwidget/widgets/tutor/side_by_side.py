"""One position under two or three sets of rules."""

from collections.abc import Iterator, Sequence
from html import escape

import ipywidgets as w

from warwidget.engine.notation import TypedPile
from warwidget.engine.rules import Rules
from warwidget.teach.parting import LETTERS, Partings, checked_rule_sets, labels
from warwidget.teach.replay import Replay, played
from warwidget.widgets.kit.form import Note, button, classed, row, set_visible
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.tutor.lesson import checked_names, voice_for
from warwidget.widgets.tutor.picture import captioned, telling_panel
from warwidget.widgets.tutor.stepper import Stepper, opening_step


class SideBySide(Stepper):
    """Plays the same cards under each of two or three `rules`, and shows where they part.

    The other options, and the traits `step` and `xray`, are as for `Tutor`.
    """

    def __init__(
        self,
        rules: Sequence[Rules],
        *,
        seed: int | None = None,
        piles: Sequence[TypedPile] | None = None,
        names: Sequence[str] | None = None,
        title: str = "",
        start: int | str = "deal",
        xray: bool = False,
    ) -> None:
        first, *others = self._rule_sets = checked_rule_sets(rules)
        replays = [Replay(played(first, seed, piles))]
        replays += [Replay(played(other, replays[0].seed, piles)) for other in others]
        super().__init__(
            replays,
            voice_for(checked_names(names, first.players), first.players),
            title,
            opening_step(max(replays, key=len), start),
            xray,
        )
        self._labels = list(map("{}. {}".format, LETTERS, labels(self._rule_sets)))
        self._partings = Partings(replays)
        self._standing = Note()
        seek = button("Where they part", on_loop(self._seek))
        set_visible(seek, bool(self._partings.steps))
        columns = [
            w.VBox([classed(w.HTML(escape(label)), "ww-label"), pane.stage, pane.notes])
            for label, pane in zip(self._labels, self._panes, strict=True)
        ]
        self.children = (
            *self._top,
            self._controls,
            classed(row(seek, self._standing), "ww-standing"),
            classed(w.Box(columns), "ww-columns"),
        )
        self._show()

    def __repr__(self) -> str:
        return f"<SideBySide: {', '.join(map(repr, self._rule_sets))}>"

    def _transcript(self) -> Iterator[str]:
        yield self._partings.at(self._last)
        for label, pane in zip(self._labels, self._panes, strict=True):
            yield label
            yield from self._told(pane)

    def _picture(self) -> bytes:
        start = max([self.step, *self._partings.steps[:1]])
        pairs = zip(self._panes, self._labels, strict=True)
        return captioned([telling_panel(pane, start, self.xray, label) for pane, label in pairs])

    def _show(self) -> None:
        super()._show()
        self._standing.say(self._partings.at(self.step))

    def _seek(self) -> None:
        steps = self._partings.steps
        self._go(next((step for step in steps if step > self.step), steps[0]))
