"""What a match asks of a way to play."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Protocol

from warwidget.engine.game import Game
from warwidget.play.audience import Audience
from warwidget.play.maths.questions import Exchange
from warwidget.play.progress import Progress
from warwidget.play.scenes import Screen
from warwidget.play.settings import Player, Settings
from warwidget.play.snaps import Window
from warwidget.play.status import State


class Company(Protocol):
    """Who is playing, and how. Both can change during a game."""

    players: Sequence[Player]
    settings: Settings


class Way(ABC):
    """Moves one game on as people press. The match keeps the time, and shows what happened."""

    # In a race, reflexes count: so skill matters, and nothing may give a tie away.
    is_race: ClassVar[bool] = False

    def __init__(
        self, game: Game, audience: Audience, progress: Progress, company: Company
    ) -> None:
        self._game, self._audience, self._progress = game, audience, progress
        self._company = company
        # The cue that presses are being timed from, if any.
        self.window: Window | None = None

    @staticmethod
    @abstractmethod
    def commands(state: State, hosting: bool) -> tuple[str, ...]:
        """This way's own commands in this state, the main one first."""

    @staticmethod
    @abstractmethod
    def hint(state: State, people: int, hosting: bool) -> str:
        """How to go on, for a screen with this many people at it."""

    @abstractmethod
    def flip(self, screen: Screen) -> State | None:
        """Hear Flip. Returns how the game is to run, or None while others have yet to press."""

    @abstractmethod
    def advance(self, computers: Sequence[int], skill: str) -> None:
        """Play on as far as the next scene shows."""

    @abstractmethod
    def stop(self) -> None:
        """Forget the presses so far."""

    def count_down(self) -> Window | None:
        """The cue that comes before the cards run by themselves, if there is one."""
        return None

    def snap(self, screen: Screen, seat: int, cue: int, ms: float, now: float) -> bool:
        """Hear a timed press. Returns whether there is news for the match."""
        return False

    def reply(self, screen: Screen, value: object, now: float) -> bool:
        """Hear this way's own input, and act on it. Returns whether there is news to show."""
        return False

    def settle(self, now: float) -> None:
        """No scene is playing."""
        return

    @property
    def goes_on(self) -> bool:
        """Whether to advance with no press, once the scene has played."""
        return False

    @property
    def exchange(self) -> Exchange | None:
        """The question that holds the game up, if any."""
        return None

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that others are waiting for."""
        return ()

    @property
    def last_times(self) -> Mapping[int, int | None]:
        """Each seat's reaction to the cue before this one, or None if it came too late."""
        return {}
