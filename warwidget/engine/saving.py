"""The one line of text that a game or its rules travel in. Refusals are worded for players.

The text is `wargame1.BODY.end` or `warrules1.BODY.end`. The 1 is the format's version, and the
body is JSON, compressed by zlib, whose checksum shows damage, in URL-safe base64.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import product
from typing import Any, Literal, cast
from urllib.parse import unquote

from warwidget.engine.checks import listed, refusal

VERSION = 1
MAX_BATTLES = 25_000
# These bound the time and memory of loading. No game that people play comes near them.
MAX_MOVES = 250_000
MAX_RULE_CHANGES = 1_000
MAX_CHARACTERS = 1_000_000
MAX_UNPACKED = 4_000_000

Kind = Literal["game", "rules", "homework", "work"]

_NOUNS = {"game": "game", "rules": "set of rules", "homework": "homework", "work": "hand-in code"}
# What mail and chat programs add when they wrap, pad or quote a line.
_PADDING = re.compile(r"[\s>|=+\\\u00ad\u200b-\u200f\u2060\ufeff]+")
# What word processors make of a hyphen. An en or em dash can also stand for two or three.
_HYPHENS = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2212\ufe63\uff0d", "-"))
_EN, _EM = "\N{EN DASH}", "\N{EM DASH}"
_TEXT = re.compile(
    rf"([Ww]ar(game|rules|homework|work)(\d{{1,6}})\.)([\w{_EN}{_EM}-]*)(\.end)?", re.ASCII
)


class RefusedError(ValueError):
    """Its message is ready for a player."""


class NewerError(ValueError):
    """Intact text holds something that this version does not know, which the message names."""


def write(kind: Kind, data: dict[str, Any]) -> str:
    packed = json.dumps(data, separators=(",", ":")).encode()
    text = f"war{kind}{VERSION}.{_encoded(zlib.compress(packed))}.end"
    if len(packed) > MAX_UNPACKED or len(text) > MAX_CHARACTERS:
        raise RefusedError(f"This {_NOUNS[kind]} is too large to save.")
    return text


def kind_of(text: str) -> Kind:
    """What a text holds. It may yet prove damaged."""
    return cast(Kind, _find(text, "game", "rules")[2])


@contextmanager
def reading(kind: Kind, text: str) -> Iterator[dict[str, Any]]:
    """The data in `text`. Whatever goes wrong in using it becomes a refusal."""
    noun = _NOUNS[kind]
    found = _find(text, kind)
    _, other, version, body, end = found.groups()
    newer = f"This {noun} was saved by a newer warwidget. Update warwidget to open it."
    if other != kind:
        raise RefusedError(f"This text is a saved {_NOUNS[other]}, not a {noun}.")
    if int(version) > VERSION:
        raise RefusedError(newer)
    if not end and ".end" not in found.string[found.end() :]:
        raise RefusedError(
            f"This saved {noun} is cut short. Copy all of it, up to and including “.end”."
        )
    try:
        if not end or int(version) != VERSION:
            raise ValueError("the text is not in this format")
        yield _undashed(body, noun)
    except RefusedError:
        raise
    except NewerError as error:
        raise RefusedError(f"{newer} It uses {error}.") from None
    except (
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        ArithmeticError,
        RecursionError,
        zlib.error,
    ) as error:
        raise RefusedError(
            f"This saved {noun} is damaged: part of it is missing or was changed. Copy it again."
        ) from error


def check_length(battles: int, moves: int, rule_changes: int, verb: str) -> None:
    for count, most, things in (
        (battles, MAX_BATTLES, "battles"),
        (moves, MAX_MOVES, "moves"),
        (rule_changes, MAX_RULE_CHANGES, "changes of rules"),
    ):
        if count > most:
            raise RefusedError(f"This game is too long to {verb}: it has over {most:,} {things}.")


def _find(text: str, *kinds: Kind) -> re.Match[str]:
    noun = listed((_NOUNS[kind] for kind in kinds), "or")
    if not isinstance(text, str):
        raise TypeError(refusal("text", text, "the string that save() gave"))
    # Room is left for the longest text to have been wrapped and quoted.
    if len(text) > 2 * MAX_CHARACTERS:
        raise RefusedError(f"This text is too large to be a saved {noun}.")
    # A link that a mail program wraps in one of its own is escaped twice.
    found = list(_TEXT.finditer(_PADDING.sub("", unquote(unquote(text))).translate(_HYPHENS)))
    if not found:
        raise RefusedError(
            f"There is no saved {noun} in this text, or its start is cut off. "
            f"It should start with {listed((f'“war{kind}”' for kind in kinds), 'or')}, "
            "and end with “.end”."
        )
    if len({match.groups()[1:] for match in found if match[5]}) > 1:
        raise RefusedError(
            "This text holds more than one saved game or set of rules. Give just one."
        )
    return next((match for match in found if match[5]), found[0])


def _encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _undashed(body: str, noun: str) -> dict[str, Any]:
    """The checksum tells how many hyphens the dashes were."""
    hyphens = product(("--", "-"), ("--", "---", "-"))
    *guesses, last = dict.fromkeys(body.replace(_EN, en).replace(_EM, em) for en, em in hyphens)
    for guess in guesses:
        with suppress(ValueError, zlib.error):
            return _unpacked(guess, noun)
    return _unpacked(last, noun)


def _unpacked(body: str, noun: str) -> dict[str, Any]:
    packed, unpacker = base64.urlsafe_b64decode(body + "=="), zlib.decompressobj()
    data = unpacker.decompress(packed, MAX_UNPACKED + 1)
    if len(data) > MAX_UNPACKED:
        raise RefusedError(f"This text is too large to be a saved {noun}.")
    if not unpacker.eof or unpacker.unused_data or _encoded(packed) != body:
        raise ValueError("the compressed data is not whole")
    return {**json.loads(data)}
