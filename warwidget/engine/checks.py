"""Checks on what people type. Each returns the clean value, or says what is allowed."""

import re
import reprlib
from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches
from numbers import Integral


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join as in prose: 'a, b and c'."""
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def refusal(name: str, value: object, allowed: str) -> str:
    return f"{name} must be {allowed}, not {reprlib.repr(value)}"


def one_of(name: str, value: object, choices: Sequence[str]) -> str:
    """The choice that `value` spells, whatever its case, spaces or hyphens."""
    message = refusal(name, value, listed(map(repr, choices), "or"))
    if not isinstance(value, str):
        raise TypeError(message)
    for choice in choices:
        if _letters(choice) == _letters(value):
            return choice
    raise ValueError(message)


def whole_number(
    name: str, value: object, low: int, high: int | None = None, *, allowed: str = ""
) -> int:
    allowed = allowed or f"a whole number from {low}" + ("" if high is None else f" to {high:,}")
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(refusal(name, value, allowed))
    if int(value) < low or (high is not None and int(value) > high):
        raise ValueError(refusal(name, value, allowed))
    return int(value)


def true_or_false(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError(refusal(name, value, "True or False"))
    return value


def known_options(owner: str, given: Iterable[str], options: Collection[str]) -> None:
    for name in given:
        if name not in options:
            guess = "".join(
                f" Did you mean {near!r}?" for near in get_close_matches(name, options, 1)
            )
            raise TypeError(
                f"{owner} has no option {name!r}.{guess} The options are {listed(options)}."
            )


def _letters(text: str) -> str:
    return re.sub(r"[\s_-]", "", text).casefold()
