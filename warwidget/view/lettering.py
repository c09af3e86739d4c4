"""Lines of writing in any script, for still pictures.

A letter comes from DejaVu Sans, which matplotlib brings, or else from the first of the system's
fonts that has it. One that no font has is spelled in Latin letters.
"""

import math
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, features

# A line's height and its baseline, in shares of the size.
HEIGHT, BASELINE = 1.5, 1.1
# Colour emoji fonts hold pictures of a few sizes only: Noto's, then Apple's.
PICTURE_SIZES = (109, 96)


def lettering(text: str, size: float, colour: str, bold: bool = False) -> Image.Image:
    """One line on a clear ground, with its capitals midway between top and bottom."""
    line = Image.new("RGBA", (math.ceil(length(text, size, bold)) + 1, math.ceil(size * HEIGHT)))
    x = 0.0
    for run, font in _runs(text, size, bold):
        width, zoom = font.getlength(run), size / font.size
        part = Image.new("RGBA", (math.ceil(width) + 1, math.ceil(font.size * HEIGHT)), colour)
        part.putalpha(0)
        # The sentence is English, even if it starts with a name that reads from the right.
        direction = "ltr" if features.check("raqm") else None
        start = (0, font.size * BASELINE)
        pen = ImageDraw.Draw(part)
        pen.text(start, run, colour, font, "ls", direction=direction, embedded_color=True)
        part = part.resize((math.ceil(part.width * zoom), line.height), Image.Resampling.LANCZOS)
        line.alpha_composite(part, (round(x), 0))
        x += width * zoom
    return line


def length(text: str, size: float, bold: bool = False) -> float:
    return sum(font.getlength(run) * size / font.size for run, font in _runs(text, size, bold))


def _runs(text: str, size: float, bold: bool) -> Iterator[tuple[str, ImageFont.FreeTypeFont]]:
    letters = (_source(letter, bold) for letter in unicodedata.normalize("NFC", text))
    for path, run in groupby((pair for pair in letters if pair[0]), key=lambda pair: pair[1]):
        yield "".join(letter for letter, _ in run), _font(path, size)


@cache
def _source(letter: str, bold: bool) -> tuple[str, str]:
    """What to write for a letter, and the font to write it in."""
    usual = _dejavu(bold)
    if letter.isspace():
        return " ", usual
    if unicodedata.category(letter) in ("Cc", "Cf", "Cs") or "\ufe00" <= letter <= "\ufe0f":
        return "", usual
    if letter.isascii():
        return letter, usual
    # Without Raqm, Pillow would write Arabic and Hebrew backwards.
    if unicodedata.bidirectional(letter) not in ("R", "AL") or features.check("raqm"):
        for path in _fonts(bold):
            if ord(letter) in _letters(path):
                return letter, path
    from anyascii import anyascii

    return anyascii(letter), usual


def _dejavu(bold: bool) -> str:
    # Importing matplotlib would take longer than the picture.
    matplotlib = find_spec("matplotlib")
    assert matplotlib and matplotlib.origin
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    return str(Path(matplotlib.origin).parent / "mpl-data/fonts/ttf" / name)


def _fonts(bold: bool) -> Iterator[str]:
    yield _dejavu(bold)
    yield _dejavu(False)
    yield from _system_fonts()


@cache
def _system_fonts() -> list[str]:
    """Plain faces first. A last-resort font claims every letter, and draws each as a box."""
    from matplotlib.font_manager import findSystemFonts

    paths = (path for path in findSystemFonts() if "lastresort" not in path.lower())
    return sorted(paths, key=lambda path: ("sans" not in path.lower(), len(path), path))


@cache
def _letters(path: str) -> frozenset[int]:
    from fontTools.ttLib import TTFont, TTLibError

    with suppress(OSError, TTLibError), TTFont(path, fontNumber=0, lazy=True) as font:
        _font(path, 12)
        return frozenset(font.getBestCmap() or ())
    return frozenset()


@lru_cache(maxsize=64)
def _font(path: str, size: float) -> ImageFont.FreeTypeFont:
    for tried in (size, *PICTURE_SIZES[:-1]):
        with suppress(OSError):
            return ImageFont.truetype(path, tried)
    return ImageFont.truetype(path, PICTURE_SIZES[-1])
