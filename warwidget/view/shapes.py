"""The few things that a picture is made of. The canvas and the still picture both draw them."""

from typing import Literal, NamedTuple

from warwidget.engine.cards import Card

# Card art is drawn around the origin, in these units, with a margin for the shadow.
ART_WIDTH, ART_HEIGHT, ART_MARGIN = 100, 140, 6
ASPECT = ART_HEIGHT / ART_WIDTH

FELT, SHADE, EMBER = "#17683f", "#0b2f1e", "#a82a22"
# The felt at its centre and at its edge: in peace, in a war, and in a double war or worse.
FELT_TONES = (("#1f7f4e", "#0f4a2f"), ("#1b6f44", "#33150f"), ("#22512f", "#5a0f0f"))
CHALK, GOLD, INK, PAPER = "#f6f3e7", "#f4c95d", "#1c1e26", "#fdfcf7"
SEAT_COLOURS = ("#f4c95d", "#9fd4f5", "#f7a99b", "#d3bdf7", "#b9e88c", "#e8e4da")


class Point(NamedTuple):
    x: float
    y: float


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return Point(self.x + self.width / 2, self.y + self.height / 2)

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
    tone: int = 0


class Box(NamedTuple):
    """A rounded rectangle, stroked if it has a `line` width and otherwise filled."""

    rect: Rect
    colour: str
    radius: float = 0
    line: float = 0


class TextSlot(NamedTuple):
    """A place for one line of writing, centred on `at.y` and no wider than `room`."""

    at: Point
    size: float
    room: float
    align: Literal["left", "center", "right"] = "center"


class Text(NamedTuple):
    text: str
    slot: TextSlot
    colour: str
    bold: bool


class Line(NamedTuple):
    points: tuple[Point, ...]
    colour: str
    width: float


class Scrap(NamedTuple):
    """A piece of confetti."""

    outline: str
    colour: str


Subject = Card | Scrap | None


class Sprite(NamedTuple):
    """A card, a scrap, or a card back for None. `squeeze` narrows it as it turns over."""

    subject: Subject
    at: Point
    width: float
    angle: float = 0
    squeeze: float = 1


Shape = Felt | Box | Text | Line | Sprite
