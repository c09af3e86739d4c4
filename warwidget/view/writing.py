"""Fits words to the room that they have.

The fonts are the browser's, so widths here are estimates. Whatever is still too wide is squeezed
as it is drawn, and so nothing ever overruns.
"""

import unicodedata

from warwidget.view.shapes import CHALK, Box, Point, Shape, Text, TextSlot, around

# Letters may be squeezed to this share of their width before any is left out.
SQUEEZE = 0.78
BROAD, THIN = set("MWmw@%…★ЖШЩЮМФЫжшщюы"), set(" iljtfrI.,:;!'·/")


def width_of(text: str, size: float) -> float:
    return size * sum(map(_letter_width, text))


def fits(text: str, slot: TextSlot) -> bool:
    return width_of(text, slot.size) * SQUEEZE <= slot.room


def write(slot: TextSlot, *wordings: str, colour: str = CHALK, bold: bool = True) -> Text:
    """The first wording that fits, or else the last, cut short."""
    text = next((text for text in wordings if fits(text, slot)), None)
    return Text(shortened(wordings[-1], slot) if text is None else text, slot, colour, bold)


def shortened(text: str, slot: TextSlot) -> str:
    """A number at the end is kept, since it is what tells Computer 2 from Computer 3."""
    if fits(text, slot):
        return text
    head = text.rstrip("0123456789")
    number = text[len(head) :]
    if not head or len(number) > 3:
        head, number = text, ""
    while head and not fits(f"{head}…{number}", slot):
        head = head[:-1].rstrip()
    return f"{head}…{number}"


def wrapped(text: str, slot: TextSlot) -> list[str]:
    """One line, or two of about the same length."""
    spaces = [n for n, letter in enumerate(text) if letter == " "]
    if width_of(text, slot.size) * 0.9 <= slot.room or not spaces:
        return [text]
    cut = min(spaces, key=lambda n: abs(n - len(text) / 2))
    return [text[:cut], text[cut + 1 :]]


def pill(slot: TextSlot, *wordings: str, fill: str, ink: str) -> list[Shape]:
    padding, height = slot.size * 0.9, slot.size * 1.45
    text = write(slot._replace(room=slot.room - padding), *wordings, colour=ink)
    width = min(width_of(text.text, slot.size), text.slot.room)
    return [
        Box(around(slot.at, max(width + padding, height), height), fill, height / 2),
        text._replace(slot=slot._replace(room=width + padding / 3)),
    ]


def lower(slot: TextSlot, by: float) -> TextSlot:
    return slot._replace(at=Point(slot.at.x, slot.at.y + by))


def _letter_width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if letter in BROAD or unicodedata.east_asian_width(letter) in "WF":
        return 1.05
    return 0.38 if letter in THIN else 0.76 if letter.isupper() else 0.66
