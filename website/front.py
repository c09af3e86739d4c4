"""The front page's tiles, from the package's own presets and card art."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from warwidget.engine.notation import read_pile
from warwidget.engine.presets import MATHS, PRESET_TABLE
from warwidget.play.kinds import TITLES
from warwidget.view.art import card_art
from warwidget.view.shapes import ART_HEIGHT, ART_MARGIN, ART_WIDTH, Figure
from warwidget.webpage.names import LAB, LEARN, NAMES, PLAY, PRESETS


class Tile(NamedTuple):
    """`picture` has cards, such as KH or `back`, and any signs between them."""

    address: str
    title: str
    line: str
    picture: str


BACK = "back"
NOTEBOOK = "notebooks/lab/index.html?path="
# Each preset's picture, by its address.
PICTURES = {
    "classic": "KH 9S",
    "one-down": "6S back KD",
    "fifteen-minutes": "QC \N{NO-BREAK SPACE}15:00",
    "speed-war": "8D 8C",
    "once-through": "JS → back",
    "pick-your-card": "3C 7D 10S QH AS",
    "peace": "2H > KS",
    "drunkard": "6D > AC",
    "bataille": "JD QS KH",
    "long-wars": "9H back back back back back 9S",
    "free-for-all": "5S JH 8C KD",
    "underdog": "3C back back back 6H",
    "trumps": "2H > AS",
    "who-wins": "2H ? 5S",
    "addition": "7H + 8S",
    "subtraction": "8D − 3C",
    "times-tables": "7C × 8H",
    "fractions": "3H / 4S",
    "negative-numbers": "7D + 4S",
    "place-value": "6S 2H AC",
}
GAMES = {
    name: Tile(f"#{name}", TITLES[preset], PRESET_TABLE[preset].line, PICTURES.get(name, ""))
    for preset, name in NAMES.items()
}
MAIN = [
    GAMES["classic"]._replace(line="The higher card wins. A tie means war."),
    GAMES["speed-war"],
    GAMES["pick-your-card"],
    Tile(f"#{LEARN}", "Learn the rules", "Watch a game, with each step explained.", "back AH"),
]
# The page names it, and shows it once there are such rules.
OWN = Tile(f"#{PLAY}", "War", "The rules that you last changed.", "back ★ back")
TOOLS = [
    Tile(
        "#classroom", "For teachers", "Set homework by a link, and see who needs help.", "6H × 7S"
    ),
    Tile(f"#{LAB}", "The lab", "Change a rule, and chart thousands of games.", "back × 1,000"),
]
NOTEBOOKS = [
    Tile(
        f"{NOTEBOOK}tutorial.ipynb", "Tutorial", "Every rule, with examples and a quiz.", "QH ? QS"
    ),
    Tile(
        f"{NOTEBOOK}classroom.ipynb",
        "In the classroom",
        "Which game suits which age, and homework in code.",
        "3D + 4C",
    ),
    Tile(
        f"{NOTEBOOK}coding.ipynb",
        "Write your own War",
        "Five short steps in Python, each one checked.",
        "KS > 9D",
    ),
    Tile(
        f"{NOTEBOOK}variants.ipynb#2.-A-rule-of-your-own",
        "Write a rule",
        "Three lines make a new game.",
        "score( 2H )",
    ),
    Tile(
        f"{NOTEBOOK}strategy.ipynb",
        "Write a strategy",
        "Program a player, and hold a tournament.",
        "min( 4C KD )",
    ),
    Tile(f"{NOTEBOOK}lab.ipynb", "Ask the simulator", "How much do aces matter?", "AS AH %"),
]


def front_page() -> dict[str, str]:
    """What index.html leaves open, by name."""
    main = [tile.address for tile in MAIN]
    others = [tile for tile in GAMES.values() if tile.address not in main]
    maths = [tile for tile in others if PRESET_TABLE[PRESETS[tile.address[1:]]].group == MATHS]
    tiles = [*MAIN, *others, OWN, *TOOLS, *NOTEBOOKS]
    cards = {part for tile in tiles for part in tile.picture.split(" ") if _is_card(part)}
    own = f'<li id="own-rules" hidden>{_tile(OWN)}</li>'
    return {
        "cards": "".join(map(_symbol, sorted(cards))),
        "main": _tiles(MAIN),
        "maths": _tiles(maths),
        "more": own + _tiles(tile for tile in others if tile not in maths),
        "tools": _tiles(TOOLS),
        "notebooks": _tiles(NOTEBOOKS),
    }


def _tiles(tiles: Iterable[Tile]) -> str:
    return "".join(f"<li>{_tile(tile)}</li>" for tile in tiles)


def _tile(tile: Tile) -> str:
    parts = tile.picture.split(" ")
    cards = [n for n, part in enumerate(parts) if _is_card(part)]
    shown = "".join(
        f'<svg style="--place: {n - sum(cards) / len(cards):g}"><use href="#card-{part}"/></svg>'
        if n in cards
        else f"<i>{escape(part)}</i>"
        for n, part in enumerate(parts)
    )
    picture = f'<span class="felt" aria-hidden="true">{shown}</span>'
    words = f"<b>{escape(tile.title)}</b> <span>{escape(tile.line)}</span>"
    return f'<a class="tile" href="{tile.address}">{picture}{words}</a>'


def _is_card(part: str) -> bool:
    return part == BACK or part.endswith(tuple("CDHS"))


def _symbol(name: str) -> str:
    width, height = ART_WIDTH + 2 * ART_MARGIN, ART_HEIGHT + 2 * ART_MARGIN
    figures = "".join(map(_path, card_art(None if name == BACK else read_pile(name)[0])))
    box = f"{-width / 2} {-height / 2} {width} {height}"
    return f'<symbol id="card-{name}" viewBox="{box}">{figures}</symbol>'


def _path(figure: Figure) -> str:
    path, colour, line, x, y, scale = figure
    ink = f'fill="none" stroke="{colour}" stroke-width="{line}"' if line else f'fill="{colour}"'
    return f'<path d="{path}" {ink} transform="translate({x} {y}) scale({scale})"/>'
