"""The few things that a picture is made of. The canvas and the still picture both draw them."""

from typing import Literal, NamedTuple

from warwidget.engine.cards import Card

# Card art is drawn around the origin, in these units, with a margin for the shadow.
ART_WIDTH, ART_HEIGHT, ART_MARGIN = 100, 140, 6
ASPECT = ART_HEIGHT / ART_WIDTH

FELT, FELT_CENTRE, FELT_EDGE = "#17683f", "#1f7f4e", "#0f4a2f"
CHALK, GOLD, INK, PAPER = "#f6f3e7", "#f4c95d", "#1c1e26", "#fdfcf7"
SEAT_COLOURS = ("#f4c95d", "#9fd4f5", "#f7a99b", "#d3bdf7")


class Point(NamedTuple):
    x: float
    y: float


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


def around(centre: Point, width: float, height: float) -> Rect:
    return Rect(centre.x - width / 2, centre.y - height / 2, width, height)


class Figure(NamedTuple):
    """Part of a card's art: an SVG path of absolute M, L, C and Z commands.

    With `line` it is stroked at that width, otherwise filled. A negative `scale` turns it over.
    """

    path: str
    colour: str
    line: float = 0
    x: float = 0
    y: float = 0
    scale: float = 1

    def turned(self) -> "Figure":
        return self._replace(x=-self.x, y=-self.y, scale=-self.scale)


class Felt(NamedTuple):
    width: float
    height: float


class Box(NamedTuple):
    """A rounded rectangle, stroked if it has a `line` width and otherwise filled."""

    rect: Rect
    colour: str
    radius: float = 0
    line: float = 0


class Text(NamedTuple):
    """One line, centred on `at.y`, squeezed if it is wider than `room`."""

    text: str
    at: Point
    size: float
    colour: str = CHALK
    align: Literal["left", "center", "right"] = "center"
    bold: bool = True
    room: float = 1000


class Line(NamedTuple):
    points: tuple[Point, ...]
    colour: str
    width: float


class Sprite(NamedTuple):
    """A card, or a card back for None. `squeeze` narrows it as it turns over."""

    card: Card | None
    at: Point
    width: float
    angle: float = 0
    squeeze: float = 1


Shape = Felt | Box | Text | Line | Sprite
