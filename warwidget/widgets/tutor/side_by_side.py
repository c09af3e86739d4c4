"""One position under two or three sets of rules."""

from collections.abc import Sequence

from warwidget.engine.notation import TypedPile
from warwidget.engine.rules import Rules
from warwidget.teach.parting import checked_rule_sets
from warwidget.teach.scenario import Original
from warwidget.widgets.tutor.stepper import Stepper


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
        original = Original.afresh(checked_rule_sets(rules), seed, piles)
        super().__init__(original, names, title, start, xray)

    def __repr__(self) -> str:
        return f"<SideBySide: {', '.join(repr(pane.replay.deal.rules) for pane in self._panes)}>"
