"""What a match asks of a way to play."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Protocol

from warwidget.engine.game import Game
from warwidget.engine.strategies import Strategy
from warwidget.play.audience import Audience
from warwidget.play.director import Director, News
from warwidget.play.progress import Progress
from warwidget.play.scenes import Scene, Screen
from warwidget.play.settings import Player, Settings
from warwidget.play.status import State, Status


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

    def count_down(self) -> bool:
        """The cards are about to run by themselves. Returns whether a countdown comes first."""
        return False

    def snap(self, screen: Screen, seat: int, cue: int, ms: float, now: float) -> bool:
        """Hear a timed press. Returns whether there is news for the match."""
        return False

    def reply(self, screen: Screen, value: object, now: float) -> bool:
        """Hear this way's own input, and act on it. Returns whether there is news to show."""
        return False

    def skip(self, battles: int) -> bool:
        """Play on unseen, for at most this many battles. Returns False if play is stuck."""
        self._game.skip(battles)
        return True

    def director(self, seats: tuple[int, ...]) -> Director:
        """Who turns the game into shots for the people in `seats`."""
        return Director(self._company.players, seats, self._company.settings)

    def news(self, news: News) -> News:
        """What the log has to tell, with what only this way knows."""
        return news

    def status(self, status: Status) -> Status:
        """How the match stands, with what only this way knows."""
        return status

    def sent(self, scene: Scene, now: float) -> None:
        """A scene is on its way to the screens."""
        return

    def settle(self, now: float) -> None:
        """No scene is playing."""
        return

    @property
    def live(self) -> bool:
        """Whether presses are being timed. Then nothing may be redrawn without a pause."""
        return False

    @property
    def goes_on(self) -> bool:
        """Whether to advance with no press, once the scene has played."""
        return False
