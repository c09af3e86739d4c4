"""Where each seat's piles, name and lane of played cards are, on a wide or a narrow table."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from warwidget.view.shapes import Point, Rect

HEADER = 62


@dataclass(frozen=True)
class Place:
    """One seat's share of the table. Its cards fan out in `lane`, around `middle` if they can."""

    zone: Rect
    stack: Point
    won: Point
    pile_width: float
    name: Point
    count: Point
    align: Literal["left", "right"]
    name_room: float
    lane: Rect
    middle: float
    card_width: float


@dataclass(frozen=True)
class Geometry:
    width: int
    height: int
    places: tuple[Place, ...]
    stage: Point
    callout: Point
    # With more than two seats, a band shows whose lane is whose.
    bands: bool


@cache
def geometry(players: int, narrow: bool, near: int = 0) -> Geometry:
    """Seat `near` is at the bottom, and the others follow upwards."""
    if players == 2:
        width, height, places = _narrow_pair() if narrow else _wide_pair()
        stage = callout = Point(width / 2, (height + HEADER) / 2)
    else:
        width, height, places = _rows(players, narrow)
        stage = Point(width / 2 if narrow else 610, (height + HEADER) / 2)
        callout = Point(width / 2, 19)
    seats = tuple(places[(seat - near) % players] for seat in range(players))
    return Geometry(width, height, seats, stage, callout, bands=players > 2)


def _wide_pair() -> tuple[int, int, list[Place]]:
    near = Place(
        zone=Rect(0, 261, 900, 199),
        stack=Point(80, 370), won=Point(194, 370), pile_width=96,
        name=Point(32, 252), count=Point(32, 274), align="left", name_room=210,
        lane=Rect(268, 286, 612, 152), middle=450, card_width=104,
    )  # fmt: skip
    far = Place(
        zone=Rect(0, HEADER, 900, 199),
        stack=Point(820, 160), won=Point(706, 160), pile_width=96,
        name=Point(868, 250), count=Point(868, 272), align="right", name_room=210,
        lane=Rect(20, 84, 612, 152), middle=450, card_width=104,
    )  # fmt: skip
    return 900, 460, [near, far]


def _narrow_pair() -> tuple[int, int, list[Place]]:
    near = Place(
        zone=Rect(0, 327, 400, 265),
        stack=Point(48, 536), won=Point(122, 536), pile_width=60,
        name=Point(172, 524), count=Point(172, 548), align="left", name_room=210,
        lane=Rect(14, 349, 372, 124), middle=200, card_width=88,
    )  # fmt: skip
    far = Place(
        zone=Rect(0, HEADER, 400, 265),
        stack=Point(352, 122), won=Point(278, 122), pile_width=60,
        name=Point(228, 108), count=Point(228, 132), align="right", name_room=210,
        lane=Rect(14, 179, 372, 124), middle=200, card_width=88,
    )  # fmt: skip
    return 400, 592, [near, far]


def _rows(players: int, narrow: bool) -> tuple[int, int, list[Place]]:
    width, row = (400, 132) if narrow else (900, 150 if players == 3 else 126)
    tops = (HEADER + row * n for n in reversed(range(players)))
    zones = [Rect(8, top, width - 16, row - 6) for top in tops]
    return width, HEADER + row * players + 2, [*map(_narrow_row if narrow else _wide_row, zones)]


def _wide_row(zone: Rect) -> Place:
    y, card = zone.y + zone.height / 2, (zone.height - 20) / 1.4
    return Place(
        zone=zone,
        stack=Point(204, y + 2), won=Point(296, y + 2), pile_width=card - 10,
        name=Point(24, y - 12), count=Point(24, y + 12), align="left", name_room=130,
        lane=Rect(356, zone.y + 8, 524, zone.height - 20), middle=560, card_width=card,
    )  # fmt: skip


def _narrow_row(zone: Rect) -> Place:
    y = zone.y
    return Place(
        zone=zone,
        stack=Point(42, y + 86), won=Point(98, y + 86), pile_width=44,
        name=Point(20, y + 15), count=Point(20, y + 35), align="left", name_room=116,
        lane=Rect(140, y + 8, 244, 106), middle=262, card_width=72,
    )  # fmt: skip
