"""How well one strategy did."""

from typing import NamedTuple


class Rank(NamedTuple):
    """`score` is the share of games won, with a draw as half. `error` is its standard error."""

    name: str
    score: float
    error: float

    @property
    def words(self) -> str:
        return f"{self.score:.1%}" + f" ± {100 * self.error:.1f}" * (self.error >= 0)
