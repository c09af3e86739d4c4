"""The games of one table, one after another, with a way back to the one that was left."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from operator import add
from typing import Any, NamedTuple
from uuid import uuid4

from warwidget.engine.game import Game
from warwidget.engine.rules import Rules, preset_name
from warwidget.engine.strategies import checked_strategy
from warwidget.play.changes import change_rules, restarted, waiting_note
from warwidget.play.clock import Clock
from warwidget.play.library import Place
from warwidget.play.match import Match
from warwidget.play.names import MAX_NAME
from warwidget.play.progress import Progress
from warwidget.play.record import why_not_recorded
from warwidget.play.saved_game import SEATING, SavedGame
from warwidget.play.settings import Settings

# The way back is offered until this many battles of the next game have been played.
SECOND_THOUGHTS = 5


def _unique() -> str:
    return uuid4().hex


@dataclass(frozen=True)
class Sitting:
    """One game's stay at a table. Its `key` in storage is its own, so no other can spoil it.

    Only a game that is `recorded` can count. One with `own_rules` is not following the options.
    """

    game: Game
    recorded: bool = False
    own_rules: bool = False
    progress: Progress = field(default_factory=Progress)
    id: str = field(default_factory=_unique)
    key: str = field(default_factory=_unique)


class Left(NamedTuple):
    """A game that was put aside, with the `rules` and `seating` that the table had."""

    sitting: Sitting
    rules: Rules
    seating: Mapping[str, Any]


class Series:
    """`rules` are the options: those of the next game, and of this one as far as they can be.

    `on_seating` is called before a new line-up is shown, and `on_leaving` before a game goes.
    """

    def __init__(
        self, first: Sitting, settings: Settings, clock: Clock, on_change: Callable[[], None]
    ) -> None:
        self.sitting, self.rules = first, first.game.rules
        self.on_seating: Callable[[], None] = lambda: None
        self.on_leaving: Callable[[], None] = lambda: None
        self._left: Left | None = None
        self._battles_at_first = first.game.battles
        players = settings.players(self.rules.players)
        self.match = Match(first.game, players, settings, clock, on_change)

    @property
    def is_young(self) -> bool:
        """Whether so little has been played here that another game may still be wanted."""
        return self.match.game.battles - self._battles_at_first < SECOND_THOUGHTS

    @property
    def left(self) -> Left | None:
        """The game that Undo would bring back."""
        return self._left if self.is_young else None

    @property
    def has_typed_piles(self) -> bool:
        """Someone's own, which a new game lays out again."""
        return self.match.game.typed and not self.match.progress.practice

    @property
    def why_not_recorded(self) -> str:
        if not self.sitting.recorded:
            return "its cards were chosen, shared or replayed"
        return why_not_recorded(self.match)

    @property
    def rules_note(self) -> str:
        game = self.match.game
        if self.match.settings.ask and self.match.way.is_race:
            return "Speed War asks no questions: they are for Classic."
        if self.match.settings.ask and game.rules.hand:
            return "A game with hands asks no questions."
        if self.match.strategy and not self.rules.hand:
            return "The computer's strategy is used only in games with a hand."
        if self.sitting.own_rules and game.rules != self.rules and not game.result:
            return "This game keeps its own rules. The options are for the next game."
        return waiting_note(game, self.rules)

    def begin(
        self, sitting: Sitting, rules: Rules | None = None, seating: Mapping[str, Any] | None = None
    ) -> None:
        """Put another game on the table. One under way, or typed piles, can be gone back to."""
        match, left = self.match, self.left
        if (match.started and not match.over) or (self.has_typed_piles and not sitting.game.typed):
            kept = replace(self.sitting, progress=match.progress)
            left = Left(kept, self.rules, self._seating)
        self.on_leaving()
        self._left = None if left and left.sitting.id == sitting.id else left
        self.rules, match.settings = rules or self.rules, replace(match.settings, **seating or {})
        self._load(sitting, deal=True)

    def next_sitting(self, rules: Rules) -> Sitting:
        """A fresh shuffle or, if the piles were typed and still suit, the same piles."""
        game = self.match.game
        if self.has_typed_piles and restarted(game, rules):
            return Sitting(Game(rules, piles=game.deal.stacks))
        return Sitting(Game(rules), recorded=True)

    def deal_again(self) -> None:
        self.begin(self.next_sitting(self.rules))

    def replay(self) -> None:
        progress = Progress(practice=self.match.progress.practice)
        self.begin(Sitting(self.match.game.restarted(), own_rules=True, progress=progress))

    def skip(self) -> None:
        """A skip that would cost the game its place in the record has to be asked for twice."""
        match = self.match
        if match.way.takes_skill and not self.why_not_recorded and match.status.pause != "record":
            match.pause("record")
        else:
            match.skip()

    def choose_rules(self, rules: Rules) -> None:
        if rules == self.rules:
            return
        self.rules, self.sitting = rules, replace(self.sitting, own_rules=False)
        if fresh := change_rules(self.match, rules):
            self._load(replace(self.sitting, game=fresh), fresh.piles != self.match.game.piles)

    def choose_settings(self, settings: Settings) -> None:
        before = self.match.players, self.match.settings.ask
        self.match.settings = settings
        self._seat()
        if (self.match.players, settings.ask) != before:
            self.match.change_players()

    def use_strategy(self, strategy: object) -> None:
        """The computer takes the name of the strategy that it plays."""
        self.match.strategy = None if strategy is None else checked_strategy(strategy)
        self._seat()

    def saved(self, place: Place, now: float, left: bool = False) -> SavedGame:
        """Raises ValueError if the game is too long to save."""
        game, sitting = self.match.game, self.sitting
        title = preset_name(game.rules) or "House rules"
        return SavedGame(
            text=game.save(),
            id=sitting.id,
            recorded=sitting.recorded,
            seating=self._seating,
            progress=self.match.progress,
            title=f"{title} (finished)" if game.result else title,
            battles=game.battles,
            counts=tuple(map(add, game.counts, map(len, game.table))),
            saved_at=round(now, 3),
            left=left,
            setup=place.setup,
            cell=place.cell,
        )

    @property
    def _seating(self) -> dict[str, Any]:
        return {name: getattr(self.match.settings, name) for name in SEATING}

    def _load(self, sitting: Sitting, deal: bool) -> None:
        self.sitting, self._battles_at_first = sitting, sitting.game.battles
        self.match.load(sitting.game, sitting.progress)
        self._seat()
        self.match.redraw(deal and not self.match.started)

    def _seat(self) -> None:
        match, rules = self.match, self.match.game.rules
        named = match.strategy.name[:MAX_NAME] if match.strategy and rules.hand else "Computer"
        match.players = match.settings.players(rules.players, named)
        self.on_seating()
