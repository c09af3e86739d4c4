"""Whatever a teacher pastes or drops, read as sheets. What cannot be read is named."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from warwidget.play.formats import Format, damage_named, holds_exactly, json_object
from warwidget.play.names import clean_name
from warwidget.play.school.codes import LONGEST_NAME, read_code
from warwidget.play.school.sheets import Sheet
from warwidget.play.school.spreadsheet import read_csv

MOST_BYTES = 30_000_000
CLASS_FILE = Format("class", version=1, most_bytes=MOST_BYTES)
_CLASS = re.compile(r'\{\s*("version"\s*:\s*\d+\s*,\s*)?"class"\s*:')
# Mail may wrap a line anywhere, even in a code's first word.
_START = re.compile(r"[\s>=]{0,9}".join("warwork"), re.IGNORECASE)
_OTHER_START = re.compile(r"war(game|rules|homework)\d", re.IGNORECASE)
_END = re.compile(r"(?<![\w-])[\w-]{20,}+\.end")
NOTHING = (
    "There is no hand-in code here, and no answer. A code starts with “warwork” and ends with "
    "“.end”. A table of answers has the headings Player, Question and Right first time."
)
SETTING = "This is the homework itself. Pupils get their code from Hand in, once they have played."


@dataclass
class Delivery:
    """A batch is what one code or one file held.

    `merges` come with a whole class: the name for each other name, as that reads.
    """

    batches: list[list[Sheet]] = field(default_factory=list)
    troubles: list[str] = field(default_factory=list)
    merges: dict[str, str] = field(default_factory=dict)


def read_delivery(given: str | bytes) -> Delivery:
    try:
        if len(given) > MOST_BYTES:
            raise ValueError(f"This is larger than the limit of {MOST_BYTES // 10**6} MB.")
        text = given if isinstance(given, str) else _decoded(given)
        delivery = Delivery(*read_csv(text), merges=_merges(text))
    except ValueError as error:
        return Delivery(troubles=[str(error)])
    for place, code in _codes(text):
        try:
            delivery.batches.append(read_code(code))
        except ValueError as error:
            delivery.troubles.append(f"{place}: {error}")
    if not (delivery.batches or delivery.troubles):
        delivery.troubles.append(SETTING if "warhomework" in text.lower() else NOTHING)
    return delivery


def read_merges(merges: object) -> dict[str, str]:
    named = json_object("merges", merges).items()
    return {old: clean_name(new, "a name", LONGEST_NAME) for old, new in named}


def _decoded(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ValueError("This is a workbook or a zip file. Save it as CSV, or unzip it, first.")
    from charset_normalizer import from_bytes

    read = from_bytes(data, threshold=1, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    return str(read or "")


def _merges(text: str) -> dict[str, str]:
    if not (start := _CLASS.search(text)):
        return {}
    try:
        data = CLASS_FILE.read(text[start.start() : text.rfind("}") + 1])
        with damage_named():
            holds_exactly(data, ("merges", "codes"))
            return read_merges(data["merges"])
    except ValueError as error:
        raise ValueError(f"This class cannot be opened: {error}.") from None


def _codes(text: str) -> Iterator[tuple[str, str]]:
    """Each thing that starts as a code does, with where it stands: its line, and what is before."""
    starts = sorted([*(found.start() for found in _START.finditer(text)), *_headless(text)])
    line, counted_to = 1, 0
    for start, limit in pairwise((*starts, len(text))):
        line += text.count("\n", counted_to, start)
        before = " ".join(text[max(start - 200, counted_to) : start].rpartition("\n")[2].split())
        before = re.sub(r"https?:\S*$", "", before).strip(" ,;:\"'")[-60:]
        counted_to = start
        code, end, _ = text[start:limit].partition(".end")
        yield f"Line {line:,}" + f", after “{before}”" * bool(before), code + end


def _headless(text: str) -> Iterator[int]:
    """Where something ends as a code does, but has lost its first word."""
    after = 0
    for found in _END.finditer(text):
        since = text[after : found.end()].rsplit(".end", 2)[-2]
        if not (_START.search(since) or _OTHER_START.search(since)):
            yield found.start()
        after = found.end()
