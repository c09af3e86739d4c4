"""Checks on the options that take more than a name. Each returns the clean value."""

import math
from decimal import Decimal
from numbers import Real
from typing import Any

from warwidget.engine.cards import DECKS, Pile
from warwidget.engine.checks import listed, one_of, refusal, whole_number
from warwidget.engine.functions import ScoreTable, WinsTable
from warwidget.engine.named_rankings import SCORES, WINS
from warwidget.engine.notation import read_per_player, read_pile, with_suits
from warwidget.engine.pickups import PICKUPS, TO_WON_PILE
from warwidget.engine.ranks import ranks_text, read_ranks, read_upsets, upsets_text

MAX_WAR_SIZE = 5
MAX_HAND = 5
MAX_TIE_GAP = 100
MAX_STREAK = 10


def war_size(value: object) -> int | str:
    allowed = f"'rank', or a whole number from 0 to {MAX_WAR_SIZE}"
    if isinstance(value, str) and value.strip().isalpha():
        return one_of("war_size", value, ["rank"], allowed=allowed)
    return whole_number("war_size", value, 0, MAX_WAR_SIZE, allowed=allowed)


def deck(value: Any) -> int | Pile:
    allowed = f"{listed(DECKS, 'or')}, or a pile of cards"
    if isinstance(value, str) and value.strip() in map(str, DECKS):
        raise TypeError(refusal("deck", value, f"{allowed} (a size takes no quotes)"))
    if hasattr(value, "__iter__"):
        return with_suits([read_pile(value, "the deck")])[0]
    size = whole_number("deck", value, 0, allowed=allowed)
    if size not in DECKS:
        raise ValueError(refusal("deck", value, allowed))
    return size


def max_battles(value: object) -> int | None:
    allowed = "a whole number from 1, or None to play it out"
    return None if value is None else whole_number("max_battles", value, 1, allowed=allowed)


def minutes(value: object) -> float | None:
    if value is None:
        return None
    message = refusal("minutes", value, "a positive number up to 1e308, or None for no timer")
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        raise TypeError(message)
    try:
        minutes = float(value)
    except (OverflowError, ValueError):
        raise ValueError(message) from None
    if not 0 < minutes < math.inf:
        raise ValueError(message)
    return int(minutes) if minutes.is_integer() and minutes < 2**53 else minutes


def score(value: Any) -> str | ScoreTable:
    if isinstance(value, ScoreTable):
        return value
    if callable(value):
        return ScoreTable.of(value)
    allowed = f"{', '.join(map(repr, SCORES))}, or a function of one, two or three cards"
    return one_of("score", value, list(SCORES), allowed=allowed)


def wins(value: object) -> object:
    """A function is left for `Rules` to make into a table, as that needs the scores."""
    if isinstance(value, WinsTable) or callable(value):
        return value
    allowed = f"{', '.join(map(repr, WINS))}, or a function of two scores"
    return one_of("wins", value, list(WINS), allowed=allowed)


def hand(value: object) -> int:
    allowed = f"0 for no hand, or a whole number from 2 to {MAX_HAND}"
    if (size := whole_number("hand", value, 0, MAX_HAND, allowed=allowed)) == 1:
        raise ValueError(refusal("hand", value, allowed))
    return size


def pickup(value: object) -> str | tuple[str, ...]:
    """A list is left for `Rules` to hold against the number of players."""
    if not isinstance(value, list | tuple):
        allowed = f"{', '.join(map(repr, PICKUPS))}, or a list with one for each seat"
        return one_of("pickup", value, PICKUPS, allowed=allowed)
    each = tuple(one_of("each seat's pickup", way, PICKUPS) for way in value)
    if whole_table := next((way for way in each if way in TO_WON_PILE), None):
        raise ValueError(
            f"the pickup {whole_table!r} cannot be in a list, as it is for the whole table: "
            "a seat's own pickup puts won cards under its stack"
        )
    return each


def upsets(value: object) -> str | None:
    return None if value is None else upsets_text(read_upsets(value))


def ranks(name: str, value: object) -> str | None:
    return None if value is None else ranks_text(read_ranks(name, value))


def streak(value: object) -> int | None:
    allowed = f"None, or a whole number from 2 to {MAX_STREAK}"
    return None if value is None else whole_number("streak", value, 2, MAX_STREAK, allowed=allowed)


def head_start(value: object) -> tuple[Pile, ...] | None:
    return None if value is None else read_per_player("head_start", value)
