"""What the lab's charts show, apart from how they are drawn."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from warwidget.engine.rules import Rules
from warwidget.simulator.profile import Profile
from warwidget.simulator.spreads import Floats, Spread, cumulative, histograms


class Pen(NamedTuple):
    """A variant's name and line. The colours keep a contrast of 3 on light and on dark."""

    name: str
    colour: str
    dashes: tuple[int, ...]
    width: float


PENS = (
    Pen("Now", "#2c9463", (), 3),
    Pen("A", "#cf6f14", (8, 4), 2),
    Pen("B", "#3f86e0", (2, 3), 2.5),
    Pen("C", "#c257b5", (10, 3, 2, 3), 2),
    Pen("D", "#858585", (), 1.25),
)


class Variant(NamedTuple):
    pen: Pen
    rules: Rules
    profile: Profile


class Curves(NamedTuple):
    """One chart. Every y is a share of games."""

    title: str
    across: str
    lines: dict[Pen, tuple[Floats, Floats]]
    filled: bool = False
    dotted: bool = False

    @property
    def top(self) -> float:
        highest = max((y.max(initial=0) for _, y in self.lines.values()), default=0)
        return min(1.0, 1.1 * float(highest)) if self.filled and highest else 1.0


def all_curves(variants: Sequence[Variant]) -> list[Curves]:
    pens, profiles = [v.pen for v in variants], [v.profile for v in variants]
    fewest = min((profile.games for profile in profiles), default=1)

    def counted(title: str, unit: str, spreads: list[Spread], first: int) -> Curves:
        edges, shares, width = histograms(spreads, first, fewest)
        steps = [(edges.repeat(2), np.pad(part.repeat(2), 1)) for part in shares]
        across = unit + f", in steps of {width:,}" * (width > 1)
        return Curves(title, across, dict(zip(pens, steps, strict=True)), filled=True)

    minutes, over = cumulative([profile.minutes for profile in profiles])
    aces = [np.array(list(profile.wins_by_aces.items())).T for profile in profiles]
    return [
        counted("Game length", "Battles", [profile.battles for profile in profiles], 1),
        Curves(
            "Games over within",
            "Minutes at a real table",
            {pen: (minutes, part) for pen, part in zip(pens, over, strict=True)},
        ),
        counted("Wars per game", "Wars", [profile.wars for profile in profiles], 0),
        Curves(
            "Chance to win",
            "Aces dealt",
            {pen: (x, y) for pen, (x, y) in zip(pens, aces, strict=True)},
            dotted=True,
        ),
    ]
