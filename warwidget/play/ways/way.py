"""What a match asks of a way to play."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Protocol

from warwidget.engine.game import Game
from warwidget.engine.strategies import Strategy
from warwidget.play.audience import Audience
from warwidget.play.maths.questions import Exchange
from warwidget.play.progress import Progress
from warwidget.play.scenes import Screen
from warwidget.play.settings import Player, Settings
from warwidget.play.snaps import Window
from warwidget.play.status import State, Status, Turn


class Company(Protocol):
    """Who is playing, and how. All can change during a game."""

    players: Sequence[Player]
    settings: Settings
    strategy: Strategy | None


class Way(ABC):
    """Moves one game on as people press. The match keeps the time, and shows what happened."""

    # In a race, reflexes count: so nothing may give a tie away.
    is_race: ClassVar[bool] = False
    # Whether the computer's skill matters, and so the record is kept by it.
    takes_skill: ClassVar[bool] = False

    def __init__(
        self, game: Game, audience: Audience, progress: Progress, company: Company
    ) -> None:
        self._game, self._audience, self._progress = game, audience, progress
        self._company = company
        # The cue that presses are being timed from, if any.
        self.window: Window | None = None

    @staticmethod
    @abstractmethod
    def commands(status: Status, seats: tuple[int, ...], hosting: bool) -> tuple[str, ...]:
        """This way's own commands for the people in `seats`, the main one first."""

    @staticmethod
    @abstractmethod
    def hint(status: Status, seats: tuple[int, ...], hosting: bool) -> str:
        """How to go on, for the people in `seats`."""

    @abstractmethod
    def flip(self, screen: Screen) -> State | None:
        """Hear Flip. Returns how the game is to run, or None while others have yet to press."""

    @abstractmethod
    def advance(self) -> None:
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

    def skip(self, battles: int) -> None:
        """Play on unseen, for at most this many battles."""
        self._game.skip(battles)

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
    def turn(self) -> Turn | None:
        """Whose choice the game waits for, where cards are chosen."""
        return None

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that others are waiting for."""
        return ()

    @property
    def last_times(self) -> Mapping[int, int | None]:
        """Each seat's reaction to the cue before this one, or None if it came too late."""
        return {}
