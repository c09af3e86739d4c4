"""The options that are not rules: pace, skill, who sits where, and what is shown."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import NamedTuple

from warwidget.engine.checks import one_of, refusal, true_or_false
from warwidget.engine.options import MAX_PLAYERS
from warwidget.play.computer import SKILLS
from warwidget.play.maths.answers import KINDS
from warwidget.play.names import clean_name, told_apart

# How long everything takes, as a multiple of Normal.
SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.5}


class Player(NamedTuple):
    name: str
    computer: bool = False
    key: str = ""


def people_seats(players: Sequence[Player]) -> list[int]:
    return [seat for seat, player in enumerate(players) if not player.computer]


@dataclass(frozen=True)
class Settings:
    """`people` has a name for each person's seat ("" for no name) and None for a computer's."""

    skill: str = "standard"
    speed: str = "normal"
    countdown: bool = False
    sound: bool = True
    meter: bool = False
    people: tuple[str | None, ...] = ("", *[None] * (MAX_PLAYERS - 1))
    snap_keys: tuple[str, ...] = ("a", "l", "c", "m", "q", "o")
    ask: str | None = None

    def __post_init__(self) -> None:
        clean = {
            "skill": one_of("skill", self.skill, list(SKILLS)),
            "speed": one_of("speed", self.speed, list(SPEEDS)),
            "countdown": true_or_false("countdown", self.countdown),
            "sound": true_or_false("sound", self.sound),
            "meter": true_or_false("meter", self.meter),
            "people": _people(self.people),
            "snap_keys": _keys(self.snap_keys),
            "ask": _ask(self.ask),
        }
        for name, value in clean.items():
            object.__setattr__(self, name, value)

    def players(self, seats: int, computer: str = "Computer") -> tuple[Player, ...]:
        people = self.people[:seats]
        alone = sum(name is not None for name in people) == 1
        computers = [seat for seat, name in enumerate(people) if name is None]
        players = [
            Player(computer_name(seat, computers, computer), computer=True)
            if name is None
            else Player(name or "You")
            if alone
            else Player(name or f"Player {seat + 1}", key=self.snap_keys[seat].upper())
            for seat, name in enumerate(people)
        ]
        names = told_apart(player.name for player in players)
        return tuple(p._replace(name=name) for p, name in zip(players, names, strict=True))

    def keys_with(self, seat: int, key: str, seats: int) -> list[str]:
        """The snap keys with this seat's changed. A seat with no person at it gives its key up."""
        in_use = [n < seats and name is not None for n, name in enumerate(self.people)]
        keys = [
            self.snap_keys[seat] if not used and old == key.strip().lower() else old
            for old, used in zip(self.snap_keys, in_use, strict=True)
        ]
        keys[seat] = key
        return keys


SETTINGS = tuple(field.name for field in fields(Settings))


def computer_name(seat: int, computers: Sequence[int], name: str) -> str:
    return name if len(computers) == 1 else f"{name} {computers.index(seat) + 1}"


def _ask(ask: object) -> str | None:
    return None if ask is None else one_of("ask", ask, KINDS, allowed="'winner', 'score' or None")


def _per_seat(option: str, values: object, each: str) -> list[object]:
    message = refusal(option, values, f"a list with {each} for each of up to {MAX_PLAYERS} seats")
    if not isinstance(values, list | tuple):
        raise TypeError(message)
    if len(values) > MAX_PLAYERS:
        raise ValueError(message)
    return list(values)


def _people(people: object) -> tuple[str | None, ...]:
    given = _per_seat("people", people, "a name, or None for a computer,")
    names = [None if name is None else clean_name(name) for name in given]
    return (*names, *[None] * (MAX_PLAYERS - len(names)))


def _keys(keys: object) -> tuple[str, ...]:
    chosen: list[str] = []
    for key in _per_seat("snap_keys", keys, "a key"):
        message = refusal("a snap key", key, "one letter, digit or sign")
        if not isinstance(key, str):
            raise TypeError(message)
        clean = key.strip().lower()
        if len(clean) != 1 or not clean.isprintable():
            raise ValueError(message)
        if clean in chosen:
            raise ValueError(f"two seats have the snap key {clean.upper()!r}: each needs its own")
        chosen.append(clean)
    return (*chosen, *(key for key in Settings.snap_keys if key not in chosen))[:MAX_PLAYERS]
