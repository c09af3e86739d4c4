"""Checks on what people type. Each returns the clean value, or says what is allowed."""

import re
import reprlib
from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches
from numbers import Integral, Number


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to write out a number of thousands of digits.
        return super().repr_int(x, level) if x.bit_length() < 128 else "a number that large"


brief = _Brief().repr


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join as in prose: 'a, b and c'."""
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(number: int, noun: str = "card") -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def refusal(name: str, value: object, allowed: str) -> str:
    return f"{name} must be {allowed}, not {brief(value)}"


def one_of(name: str, value: object, choices: Sequence[str], *, allowed: str = "") -> str:
    """The choice that `value` spells, whatever its case, spaces or hyphens."""
    if type(value) is str and value in choices:
        return value
    message = refusal(name, value, allowed or listed(map(repr, choices), "or"))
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
        kind = f" (a {type(value).__name__}, not an int)" if isinstance(value, Number) else ""
        raise TypeError(refusal(name, value, allowed) + kind)
    if int(value) < low or (high is not None and int(value) > high):
        raise ValueError(refusal(name, value, allowed))
    return int(value)


def true_or_false(name: str, value: object) -> bool:
    if not is_truth_value(value):
        raise TypeError(refusal(name, value, "True or False"))
    return bool(value)


def is_truth_value(value: object) -> bool:
    """Whether this is Python's bool or NumPy's, which is no subclass of it."""
    return type(value).__name__ in ("bool", "bool_")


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
