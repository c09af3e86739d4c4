"""The options that a game is played under, and the presets."""

import math
from dataclasses import dataclass, fields
from numbers import Real
from typing import Self

from warwidget.engine.checks import known_options, one_of, refusal, true_or_false, whole_number

MODES = ("classic", "speed")
SHORT_WARS = ("stake", "lose", "last-card")
PICKUPS = ("reshuffle", "shuffled", "winner-first", "seat-order")
FIXED_PICKUPS = ("winner-first", "seat-order")
DECKS = (52, 36, 32)
MAX_PLAYERS = 4
MAX_WAR_SIZE = 5
# The options that shape the deal, and so cannot change during a game.
DEAL_OPTIONS = ("players", "jokers", "deck")


@dataclass(frozen=True, repr=False)
class Rules:
    """House rules for War. Frozen, and checked when made.

    mode: "classic", or "speed", in which a tie goes to the first player to snap.
    players: 2, 3 or 4.
    war_size: face-down cards that each player adds in a war, 0 to 5.
    short_war: with too few cards for a war, "stake" them all, "lose", or keep the "last-card".
    pickup: where won cards go: "reshuffle", "shuffled", "winner-first" or "seat-order".
    jokers: adds two jokers, which beat aces.
    deck: 52, 36 (6 to ace) or 32 (7 to ace).
    max_battles: the game ends after this many battles; None plays it out.
    minutes: the timer, or None.
    """

    mode: str = "classic"
    players: int = 2
    war_size: int = 3
    short_war: str = "stake"
    pickup: str = "reshuffle"
    jokers: bool = False
    deck: int = 52
    max_battles: int | None = 100
    minutes: float | None = None

    def __new__(cls, *values: object, **options: object) -> Self:
        known_options("Rules", options, OPTIONS)
        return super().__new__(cls)

    def __post_init__(self) -> None:
        clean = {
            "mode": one_of("mode", self.mode, MODES),
            "players": whole_number("players", self.players, 2, MAX_PLAYERS, allowed="2, 3 or 4"),
            "war_size": whole_number("war_size", self.war_size, 0, MAX_WAR_SIZE),
            "short_war": one_of("short_war", self.short_war, SHORT_WARS),
            "pickup": one_of("pickup", self.pickup, PICKUPS),
            "jokers": true_or_false("jokers", self.jokers),
            "deck": _deck(self.deck),
            "max_battles": _max_battles(self.max_battles),
            "minutes": _minutes(self.minutes),
        }
        for name, value in clean.items():
            object.__setattr__(self, name, value)

    @staticmethod
    def preset(name: str) -> "Rules":
        """The rules of "I de-clare war", "One down", "Fifteen minutes" or "Speed War"."""
        return PRESETS[one_of("preset", name, list(PRESETS))]

    def __repr__(self) -> str:
        shown = (f"{name}={getattr(self, name)!r}" for name in differences(self, Rules()))
        return f"Rules({', '.join(shown)})"


OPTIONS = tuple(field.name for field in fields(Rules))


def differences(one: Rules, other: Rules) -> list[str]:
    return [name for name in OPTIONS if getattr(one, name) != getattr(other, name)]


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise TypeError(refusal("rules", rules, "a Rules object, such as Rules(war_size=1)"))
    return rules


def _deck(value: object) -> int:
    size = whole_number("deck", value, 0, allowed="52, 36 or 32")
    if size not in DECKS:
        raise ValueError(refusal("deck", value, "52, 36 or 32"))
    return size


def _max_battles(value: object) -> int | None:
    allowed = "a whole number from 1, or None to play it out"
    return None if value is None else whole_number("max_battles", value, 1, allowed=allowed)


def _minutes(value: object) -> float | None:
    if value is None:
        return None
    message = refusal("minutes", value, "a positive number, or None for no timer")
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(message)
    if not 0 < float(value) < math.inf:
        raise ValueError(message)
    return int(float(value)) if float(value).is_integer() else float(value)


PRESETS = {
    "I de-clare war": Rules(),
    "One down": Rules(war_size=1, short_war="lose", pickup="shuffled", max_battles=None),
    "Fifteen minutes": Rules(
        war_size=1, short_war="lose", pickup="shuffled", max_battles=None, minutes=15
    ),
    "Speed War": Rules(mode="speed"),
}
