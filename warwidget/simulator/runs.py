"""The results of a simulation, and the estimates drawn from them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from warwidget.engine.chart import axes_for
from warwidget.engine.checks import refusal, whole_number
from warwidget.engine.game import Game
from warwidget.engine.rules import Rules
from warwidget.engine.saving import MAX_BATTLES
from warwidget.simulator import replays
from warwidget.simulator.recipes import Recipe
from warwidget.simulator.records import LOOP, UNFINISHED
from warwidget.simulator.spreads import Spread, histograms

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

# The pace assumed at a real table. The time for a battle covers picking up and shuffling.
BATTLE_SECONDS = 3.5
WAR_CARD_SECONDS = 1.5
_BLOCK = 2**20


def ending_names(rules: Rules) -> tuple[str, ...]:
    """In the order of the kernel's codes."""
    played_out = "once-through" if rules.pickup == "keep" else "out-of-cards"
    return played_out, "battle-limit", "loop", "unfinished"


class Estimate(NamedTuple):
    value: float
    error: float

    def text(self, percent: bool = False) -> str:
        """'267.1 ± 0.3' or '20.6% ± 0.1', with enough decimals to show the error."""
        scale, unit = (100, "%") if percent else (1, "")
        value, error = self.value * scale, self.error * scale
        if math.isnan(value):
            return "none"
        if not error > 0:
            return f"{value:,.1f}{unit}"
        decimals = min(4, max(1, -math.floor(math.log10(error))))
        return f"{value:,.{decimals}f}{unit} ± {error:,.{decimals}f}"


def mean(values: NDArray[Any], where: NDArray[np.bool_]) -> Estimate:
    """In blocks, because 100 million games as floats would take more room than the results."""
    count = int(np.count_nonzero(where))
    if not count:
        return Estimate(math.nan, math.nan)
    blocks = [slice(start, start + _BLOCK) for start in range(0, len(values), _BLOCK)]
    centre = sum(float(values[b][where[b]].sum(dtype=float)) for b in blocks) / count
    squares = sum(float(np.square(values[b][where[b]] - centre).sum()) for b in blocks)
    return Estimate(centre, math.sqrt(squares / (count - 1) / count) if count > 1 else math.nan)


def share(hits: NDArray[np.bool_]) -> Estimate:
    games = len(hits)
    part = int(np.count_nonzero(hits)) / games
    return Estimate(part, math.sqrt(part * (1 - part) / (games - 1)) if games > 1 else math.nan)


@dataclass(frozen=True, eq=False, repr=False)
class Runs:
    """What `simulate` found. Each array has one entry a game.

    battles, wars: for a loop, those played before it was noticed.
    winners: a seat, or -1 for a draw, a loop or an unfinished game.
    aces: the aces dealt, with one column a seat.
    """

    rules: Rules
    seed: int
    battles: NDArray[np.signedinteger[Any]]
    wars: NDArray[np.signedinteger[Any]]
    winners: NDArray[np.int8]
    aces: NDArray[np.signedinteger[Any]]
    _endings: NDArray[np.int8]
    _recipe: Recipe | None = None
    _war_lengths: NDArray[np.signedinteger[Any]] | None = None  # if wars differ in length

    @property
    def endings(self) -> NDArray[np.object_]:
        """For each game "out-of-cards", "once-through", "battle-limit", "loop" or "unfinished"."""
        return np.array(ending_names(self.rules), object)[self._endings]

    def game(self, number: int) -> Game:
        """That very game, played to its end. Games count from 0, or back from -1."""
        number = whole_number("a game's number", number, -len(self), len(self) - 1) % len(self)
        if (battles := self.battles[number]) > MAX_BATTLES:
            unusual = {LOOP: "is found to loop only after", UNFINISHED: "is unfinished after"}
            lasts = unusual.get(self._endings[number], "lasts")
            raise ValueError(
                f"game {number:,} {lasts} {battles:,} battles, and a game to keep may have at most "
                f"{MAX_BATTLES:,}: choose a shorter one, or simulate again with max_battles="
                f"{MAX_BATTLES} and the same seed to see how it begins"
            )
        return replays.replayed(self.rules, self._simulated(), number)

    def deals(self) -> NDArray[np.int8]:
        """The ranks dealt, top card first: games × players × cards. A shorter pile ends in 0s."""
        return replays.ranks_dealt(self._simulated(), len(self))

    def minutes(
        self, battle_seconds: float = BATTLE_SECONDS, war_card_seconds: float = WAR_CARD_SECONDS
    ) -> NDArray[np.float64]:
        """How long each game would take at a real table. `inf` if it did not end."""
        battle = _seconds("battle_seconds", battle_seconds)
        card = _seconds("war_card_seconds", war_card_seconds)
        if self._war_lengths is None:
            wars = self.wars * (card * (int(self.rules.war_size) + self.rules.ranking.turned_up))
        else:
            wars = self._war_lengths * card
        return np.where(self._ended, (self.battles * battle + wars) / 60, np.inf)

    def plot(self, ax: "Axes | None" = None, label: str | None = None) -> "Axes":
        """Chart the lengths of the games, on these axes or on new ones, and return the axes.

        Runs that share axes get a legend, of their rules unless given a `label`.
        """
        from matplotlib.ticker import PercentFormatter

        ax = axes_for(ax)
        lengths = Spread.of(self.battles[self._ended], len(self))
        edges, [shares], width = histograms([lengths], int(self.battles.min() > 0), len(self))
        # By the battle and not by the bar, as runs that share a chart differ in their bars.
        dashes = ("-", "--", ":", "-.")[len(ax.patches) % 4]
        ax.stairs(shares / width, edges, lw=2, ls=dashes, label=label or repr(self.rules))
        ax.set(xlabel="Battles", ylabel="Games of each length")
        ax.yaxis.set_major_formatter(PercentFormatter(1))
        if label or len(ax.get_legend_handles_labels()[0]) > 1:
            for text in ax.legend().get_texts():
                text.set_parse_math(False)
        return ax

    def to_frame(self) -> "pd.DataFrame":
        """One row a game: battles, wars, winner, ending, aces_0, aces_1, ..."""
        import pandas as pd

        return pd.DataFrame(
            {
                "battles": self.battles,
                "wars": self.wars,
                "winner": self.winners,
                "ending": pd.Categorical.from_codes(self._endings, list(self._ending_names())),
                **{f"aces_{seat}": aces for seat, aces in enumerate(self.aces.T)},
            }
        ).rename_axis("game")

    def summary(self) -> "pd.DataFrame":
        """The mean battles and wars of games that end, and the share of each outcome."""
        import pandas as pd

        figures = self._means() | self._shares()
        return pd.DataFrame(figures.values(), list(figures), ["value", "standard error"])

    def __len__(self) -> int:
        return len(self.battles)

    def __repr__(self) -> str:
        rows = {f"mean {name}": figure.text() for name, figure in self._means().items()}
        rows |= {name: part.text(True) for name, part in self._shares().items() if part.value}
        note = "± is one standard error." + " The means leave out loops." * ("loop" in rows)
        if "unfinished" in rows:
            note += (
                f"\nUnfinished games were given up after {self.battles.max():,} battles, and are "
                "not in the means. They may never end: set max_battles to score them."
            )
        games = f"{len(self):,} game{'s' * (len(self) != 1)}"
        return "\n".join(
            [
                f"{games} of {self.rules}, seed {self.seed}",
                *(f"  {name:<14}{text}" for name, text in rows.items()),
                note,
            ]
        )

    # For the rest of the package.

    def _simulated(self) -> Recipe:
        if self._recipe is None:
            raise ValueError("these runs did not come from simulate, so their cards are unknown")
        return self._recipe

    @property
    def _ended(self) -> NDArray[np.bool_]:
        return self._endings < LOOP

    def _ending_names(self) -> tuple[str, ...]:
        """The last is so rare that it is named only where it occurs."""
        return ending_names(self.rules)[: max(LOOP, self._endings.max()) + 1]

    def _means(self) -> dict[str, Estimate]:
        ended = self._ended
        return {"battles": mean(self.battles, ended), "wars": mean(self.wars, ended)}

    def _shares(self) -> dict[str, Estimate]:
        endings = enumerate(self._ending_names())
        return {
            **{ending: share(self._endings == code) for code, ending in endings},
            **{f"seat {s} wins": share(self.winners == s) for s in range(self.rules.players)},
            "draw": share((self.winners == -1) & (self._endings != UNFINISHED)),
        }

    @classmethod
    def _collect(
        cls,
        rules: Rules,
        seed: int,
        recipe: Recipe | None,
        games: int,
        batches: Iterable[NDArray[Any]],
    ) -> Self:
        """Pack the kernel's outcomes small. A column is widened if a value needs it."""
        columns: dict[str, NDArray[Any]] = {
            "battles": np.empty(games, np.int32),
            "wars": np.empty(games, np.int32),
            "winners": np.empty(games, np.int8),
            "aces": np.empty((games, rules.players), np.int8),
            "endings": np.empty(games, np.int8),
        }
        if rules.war_size == "rank":
            columns["war_lengths"] = np.empty(games, np.int32)
        done = 0
        for batch in batches:
            for name, column in columns.items():
                values = batch[name][:, : rules.players] if name == "aces" else batch[name]
                if values.max() > np.iinfo(column.dtype).max:
                    columns[name] = column.astype(np.int64)
                columns[name][done : done + len(batch)] = values
            done += len(batch)
        endings, war_lengths = columns.pop("endings"), columns.pop("war_lengths", None)
        return cls(
            rules, seed, **columns, _endings=endings, _recipe=recipe, _war_lengths=war_lengths
        )


def _seconds(name: str, value: object) -> float:
    message = refusal(name, value, "a number of seconds, 0 or more")
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(message)
    if not 0 <= float(value) < math.inf:
        raise ValueError(message)
    return float(value)
