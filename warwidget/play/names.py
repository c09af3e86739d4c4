"""Players' names, as they are typed and as they read."""

import re
import unicodedata
from collections.abc import Iterable

from warwidget.engine.checks import refusal

MAX_NAME = 16
# The two joiners are part of spelling in some scripts, and of many emoji.
_JOINERS = "\u200c\u200d"
# Letters and marks that draw nothing: joiners, fillers, variation selectors and blank Braille.
_UNSEEN = re.compile(
    f"[\\s{_JOINERS}\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)


def clean_name(name: object, what: str = "a name", longest: int = MAX_NAME) -> str:
    """A name on one line, with nothing in it that could hide or reorder the text around it.

    One that cannot be seen is no name.
    """
    message = refusal(what, name, f"text of at most {longest} characters")
    if not isinstance(name, str):
        raise TypeError(message)
    if len(name) > 1000:
        raise ValueError(message)
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    kept = (c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs") or c in _JOINERS)
    if len(clean := "".join(kept).strip()) > longest:
        raise ValueError(message)
    return clean if how_it_reads(clean) else ""


def how_it_reads(name: str) -> str:
    """What is left of a name without its case, its spaces and whatever cannot be seen."""
    return _UNSEEN.sub("", unicodedata.normalize("NFKC", name)).casefold()


def told_apart(names: Iterable[str]) -> list[str]:
    """The second of two that read alike gets a number."""
    names = list(names)
    found: list[str] = []
    for name in names:
        taken = set(map(how_it_reads, found))
        if how_it_reads(name) in taken:
            taken |= set(map(how_it_reads, names))
            numbered = (f"{name[: MAX_NAME - 2]} {n}" for n in range(2, len(taken) + 3))
            name = next(each for each in numbered if how_it_reads(each) not in taken)
        found.append(name)
    return found


def check_distinct(people: Iterable[str | None]) -> None:
    """Raises ValueError, in a player's words."""
    named = [name for name in people if name]
    for name, apart in zip(named, told_apart(named), strict=True):
        if name != apart:
            raise ValueError(f"The name {name} is taken: choose another.")


def renamed(people: Iterable[str | None], old: str, new: str) -> tuple[str | None, ...]:
    return tuple(
        new if name and how_it_reads(name) == how_it_reads(old) else name for name in people
    )
