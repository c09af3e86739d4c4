"""What a match sends to a screen. It holds nothing that is face down."""

from dataclasses import dataclass
from typing import Literal, Protocol

from warwidget.play.status import Status
from warwidget.view.sight import Sight

Sound = Literal[
    "", "flip", "war", "drum", "roll", "snap", "burn", "right", "again", "win", "lose", "draw"
]


@dataclass(frozen=True)
class Shot:
    """The cards move for `move` ms to reach `sight`. Then `text` is said, and they `hold`.

    A `cue` shot is one that reactions are timed from. `times` sum up the latest snap.
    """

    sight: Sight
    move: int = 0
    hold: int = 0
    text: str = ""
    sound: Sound = ""
    cue: bool = False
    times: str = ""


@dataclass(frozen=True)
class Scene:
    """Shots that a screen plays without asking again. It reports `number` when it has."""

    number: int
    shots: tuple[Shot, ...]

    @property
    def length(self) -> int:
        return sum(shot.move + shot.hold for shot in self.shots)

    @property
    def lead(self) -> int:
        """Milliseconds until the cue shows."""
        lead = 0
        for shot in self.shots:
            if shot.cue:
                return lead + shot.move
            lead += shot.move + shot.hold
        return lead


class Screen(Protocol):
    """One place where the game is watched, by the people in `seats`."""

    @property
    def seats(self) -> tuple[int, ...]: ...

    def show(self, scene: Scene) -> None:
        """Play this scene, in place of any that is still playing."""

    def cut(self, cue: int, after: int) -> None:
        """End the scene `after` ms from when its cue showed."""

    def update(self, status: Status) -> None: ...
