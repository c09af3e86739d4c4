"""The front page's tiles, from the package's own presets and card art."""

from collections.abc import Iterable
from html import escape

from warwidget.engine.notation import read_pile
from warwidget.engine.presets import MATHS, PRESET_TABLE
from warwidget.view.art import card_art
from warwidget.view.shapes import ART_HEIGHT, ART_MARGIN, ART_WIDTH, Figure
from warwidget.webpage.names import LEARN, NAMES, PRESETS

BACK = "back"
# The cards on a tile, with any sign between them. The first four are the page's main tiles.
PICTURES = {
    "classic": "KH 9S",
    "speed-war": "8D 8C",
    "pick-your-card": "3C 7D 10S QH AS",
    LEARN: f"{BACK} AH",
    "addition": "7H + 8S",
    "subtraction": "8D − 3C",
    "times-tables": "7C × 8H",
    "fractions": "3H / 4S",
    "negative-numbers": "7D + 4S",
}
WORDS = {
    **{NAMES[name]: (name, preset.line) for name, preset in PRESET_TABLE.items()},
    "classic": ("Classic", "The higher card wins. A tie means war."),
    LEARN: ("Learn the rules", "Watch a game, with each step explained."),
}


def front_page() -> dict[str, str]:
    """What index.html leaves open, by name."""
    main = list(PICTURES)[:4]
    maths = [name for name in NAMES.values() if PRESET_TABLE[PRESETS[name]].group == MATHS]
    cards = {part for picture in PICTURES.values() for part in picture.split() if part.isalnum()}
    return {
        "cards": "".join(map(_symbol, sorted(cards))),
        "main": _tiles(main),
        "maths": _tiles(maths),
        "more": _tiles(name for name in NAMES.values() if name not in main + maths),
    }


def _tiles(names: Iterable[str]) -> str:
    return "".join(f"<li>{_tile(name)}</li>" for name in names)


def _tile(name: str) -> str:
    title, line = map(escape, WORDS[name])
    parts = PICTURES.get(name, "").split()
    shown = "".join(
        f'<svg style="--place: {n - (len(parts) - 1) / 2}"><use href="#card-{part}"/></svg>'
        if part.isalnum()
        else f"<i>{part}</i>"
        for n, part in enumerate(parts)
    )
    picture = f'<span class="felt" aria-hidden="true">{shown}</span>' if parts else ""
    return f'<a class="tile" href="#{name}">{picture}<b>{title}</b> <span>{line}</span></a>'


def _symbol(name: str) -> str:
    width, height = ART_WIDTH + 2 * ART_MARGIN, ART_HEIGHT + 2 * ART_MARGIN
    figures = "".join(map(_path, card_art(None if name == BACK else read_pile(name)[0])))
    box = f"{-width / 2} {-height / 2} {width} {height}"
    return f'<symbol id="card-{name}" viewBox="{box}">{figures}</symbol>'


def _path(figure: Figure) -> str:
    path, colour, line, x, y, scale = figure
    ink = f'fill="none" stroke="{colour}" stroke-width="{line}"' if line else f'fill="{colour}"'
    return f'<path d="{path}" {ink} transform="translate({x} {y}) scale({scale})"/>'
