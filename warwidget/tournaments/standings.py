"""A tournament's results: who beat whom, and how sure that is."""

from collections.abc import Sequence
from html import escape
from itertools import combinations
from math import nan, sqrt
from operator import attrgetter
from statistics import fmean, stdev
from typing import TYPE_CHECKING

from warwidget.engine.checks import counted
from warwidget.engine.rules import Rules, preset_name
from warwidget.in_browser import IN_BROWSER
from warwidget.tournaments.grid import as_table
from warwidget.tournaments.rank import Rank

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

# A deal is played from both seats, and a game is worth two points.
POINTS = 4


class Standings:
    """What `tournament` returns. In a notebook it draws itself."""

    def __init__(self, names: Sequence[str], rules: Rules, seed: int) -> None:
        self.names, self.rules, self.seed = tuple(names), rules, seed
        self._pairs = {pair: n for n, pair in enumerate(combinations(names, 2))}
        # Deal after deal, the points that the first of each pair took.
        self._points = bytearray()

    @property
    def games(self) -> int:
        """How many each pair played."""
        return 2 * len(self._points) // len(self._pairs)

    @property
    def ranking(self) -> list[Rank]:
        """Each strategy against all the others, the best first."""
        ranks = (self._rank(name, set(self.names) - {name}) for name in self.names)
        return sorted(ranks, key=lambda rank: -rank.score)

    def to_frame(self, errors: bool = False) -> "pd.DataFrame":
        """Row against column, the best first: the share of games won, with a draw as half.

        With `errors`, the standard errors of those shares.
        """
        import pandas as pd

        names = [rank.name for rank in self.ranking]
        return pd.DataFrame(self._grid(errors), index=names, columns=names)

    def plot(self) -> "Figure":
        """The ranking with its errors, beside who beat whom, as a matplotlib figure."""
        from warwidget.tournaments.chart import chart

        return chart(self.ranking, self._grid(), self._footnote)

    def __repr__(self) -> str:
        width = max(map(len, self.names))
        lines = (
            f"{place:>2}. {name:<{width}}  {score:6.1%}" + f" ± {100 * error:.1f}" * (error >= 0)
            for place, (name, score, error) in enumerate(self.ranking, 1)
        )
        return "\n".join([self._caption, *lines])

    def _repr_html_(self) -> str:
        if IN_BROWSER:
            return as_table(self.ranking, self._grid(), self._footnote)
        from warwidget.tournaments.chart import as_image

        return as_image(self.plot(), escape(repr(self)))

    @property
    def _caption(self) -> str:
        rules = preset_name(self.rules) or "House rules"
        return f"{rules}: {counted(self.games, 'game')} a pair, seed {self.seed}"

    @property
    def _footnote(self) -> str:
        return f"{self._caption}. A draw is half a win. ± is one standard error."

    def _grid(self, errors: bool = False) -> list[list[float]]:
        names = [rank.name for rank in self.ranking]
        figure = attrgetter("error" if errors else "score")
        return [[nan if a == b else figure(self._rank(a, {b})) for b in names] for a in names]

    def _add_deal(self, points: bytes) -> None:
        self._points += points

    def _rank(self, name: str, rivals: set[str]) -> Rank:
        """The games of one deal share its luck, so the error is taken over deals."""
        by_rival = [self._taken(name, rival) for rival in rivals]
        shares = [sum(deal) / (POINTS * len(rivals)) for deal in zip(*by_rival, strict=True)]
        return Rank(name, fmean(shares), stdev(shares) / sqrt(len(shares)) if shares[1:] else nan)

    def _taken(self, name: str, rival: str) -> Sequence[int]:
        if (name, rival) in self._pairs:
            return self._points[self._pairs[name, rival] :: len(self._pairs)]
        return [POINTS - points for points in self._taken(rival, name)]
