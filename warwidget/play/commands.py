"""What people can ask of a table: the one list for its buttons, its keys and its guests."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from warwidget.play.match import Match
from warwidget.play.scenes import Screen
from warwidget.play.status import HOST, Status
from warwidget.play.ways import WAYS


class Owner(Protocol):
    """Whoever deals a match its games."""

    match: Match

    def deal_again(self) -> None: ...

    def skip(self) -> None: ...


class Command(NamedTuple):
    """Commands with one `slot` take turns on one button. Guests may give only those `for_all`."""

    label: str
    slot: str
    act: Callable[[Owner, Screen], None] | None
    key: str = ""
    for_all: bool = False


# In the order of their buttons. Space gives whichever is the main command.
COMMANDS = {
    "flip": Command("Flip", "flip", lambda owner, by: owner.match.flip(by), for_all=True),
    "go-on": Command("Go on", "flip", lambda owner, by: owner.match.flip(by), for_all=True),
    "play-again": Command("Play again", "again", lambda owner, _: owner.deal_again()),
    "stop": Command("Stop", "stop", lambda owner, _: owner.match.pause()),
    # The browser times a snap, and reports it by itself.
    "snap": Command("Snap", "snap", None, for_all=True),
    "auto-play": Command("Auto-play", "pace", lambda owner, _: owner.match.play(), key="p"),
    "pause": Command("Pause", "pace", lambda owner, _: owner.match.pause(), key="p"),
    "skip": Command("Skip to end", "skip", lambda owner, _: owner.skip()),
    "new-game": Command("New game", "new", lambda owner, _: owner.deal_again()),
}


def offered(status: Status, seats: tuple[int, ...], hosting: bool) -> list[str]:
    """The commands that the people in `seats` can give now. The first is the main one."""
    if status.over:
        names = ["play-again"]
    elif status.state == "skipping":
        names = ["stop", "new-game"]
    else:
        names = [*WAYS[status.way].commands(status, seats, hosting), "skip", "new-game"]
    if not seats or (HOST in status.away and not hosting):
        return [name for name in names if hosting and name != "snap"]
    return [name for name in names if hosting or COMMANDS[name].for_all]


def carry_out(name: str, owner: Owner, screen: Screen, hosting: bool) -> None:
    """A command that is no longer on offer, or never was to this screen, does nothing."""
    if name in offered(owner.match.status, screen.seats, hosting) and (act := COMMANDS[name].act):
        act(owner, screen)
