"""Where each card lies in a position, and the picture of it."""

import math
from typing import NamedTuple

from warwidget.engine.cards import Card
from warwidget.view import signs
from warwidget.view.geometry import Geometry, Place
from warwidget.view.shapes import (
    ASPECT,
    GOLD,
    SEAT_COLOURS,
    Box,
    Felt,
    Point,
    Rect,
    Shape,
    Sprite,
    Text,
    around,
)
from warwidget.view.sight import SeatSight, Sight, Spot

# How far along, in card widths, the next card of a fan lies. The least still shows an index.
LEAST_STEP, WIDEST_STEP = 0.24, 0.6
MARKS = {"wins": (GOLD, "WINS"), "ties": ("#ffffff", "TIE"), "matters": ("#9fd4f5", "")}


class Lying(NamedTuple):
    spot: Spot
    at: Point
    width: float


def picture(sight: Sight, table: Geometry) -> list[Shape]:
    cards = [
        card
        for seat, place in zip(sight.seats, table.places, strict=True)
        for card in fan(seat, place)
    ]
    return [
        *felt(sight, table),
        *piles(sight, table),
        *(shape for card in cards for shape in card_shapes(card)),
        *(shape for card in cards for shape in _tag(card)),
        *signs.notices(sight, table),
    ]


def fan(seat: SeatSight, place: Place) -> list[Lying]:
    """A seat's cards on the table, on as many lines as it takes for each to be counted."""
    lane, count = place.lane, len(seat.laid)
    if not count:
        return []
    lines = 0
    while True:
        lines += 1
        width = min(place.card_width, (lane.height / lines - 2 * (lines > 1)) / ASPECT)
        per_line = math.ceil(count / lines)
        step = min(WIDEST_STEP * width, (lane.width - width) / max(per_line - 1, 1))
        if step >= LEAST_STEP * width:
            break
    span = width + step * (per_line - 1)
    left = min(max(place.middle - span / 2, lane.x), lane.x + lane.width - span) + width / 2
    return [
        Lying(
            spot,
            Point(
                left + step * (n % per_line), lane.y + lane.height * (n // per_line + 0.5) / lines
            ),
            width,
        )
        for n, spot in enumerate(seat.laid)
    ]


def pile_top(at: Point, width: float, cards: int) -> Point:
    """A pile rises from the felt with each card, until it holds a whole deck."""
    return Point(at.x, at.y - width * 0.0034 * min(max(cards - 1, 0), 54))


def card_shapes(card: Lying) -> list[Shape]:
    spot, rect = card.spot, around(card.at, card.width, card.width * ASPECT)
    shapes: list[Shape] = [Sprite(spot.card, card.at, card.width)]
    if spot.card and not spot.face_up:
        shapes += [Box(rect, "#22437f48", card.width * 0.07), _xray_rim(rect)]
    if spot.mark:
        shapes.append(Box(rect.grown(2), MARKS[spot.mark][0], card.width * 0.09, line=4))
    return shapes


def felt(sight: Sight, table: Geometry) -> list[Shape]:
    """The table with its header and names, and no cards."""
    shapes: list[Shape] = [Felt(table.width, table.height), *signs.header(sight, table)]
    for seat, place, colour in zip(sight.seats, table.places, SEAT_COLOURS, strict=False):
        if table.bands:
            shapes.append(Box(place.zone, "#00000020", 10))
        shapes += _label(seat, place, colour)
    return shapes


def piles(sight: Sight, table: Geometry) -> list[Shape]:
    shapes: list[Shape] = []
    for seat, place in zip(sight.seats, table.places, strict=True):
        shapes += _pile(place.stack, place.pile_width, seat.stack, seat.stack_top, "stack")
        if sight.won_piles:
            shapes += _pile(place.won, place.pile_width, seat.won, None, "won")
    if sight.deck:
        shapes += _pile(table.stage, table.places[0].pile_width, sight.deck, None, "")
    return shapes


def _xray_rim(rect: Rect) -> Box:
    return Box(rect.grown(-rect.width * 0.015), "#22437f", rect.width * 0.06, rect.width * 0.03)


def _tag(card: Lying) -> list[Shape]:
    colour, word = MARKS.get(card.spot.mark, ("", ""))
    if not word or card.width < 40:
        return []
    return signs.pill(word, Point(card.at.x, card.at.y + card.width * ASPECT / 2), 12, colour)


def _label(seat: SeatSight, place: Place, colour: str) -> list[Shape]:
    count = f"{seat.count} card{'s' * (seat.count != 1)}" + (
        f" · key {seat.key}" if seat.key else ""
    )
    return [
        Text(seat.name, place.name, 19, colour, place.align, room=place.name_room),
        Text(count, place.count, 16, align=place.align, bold=False, room=place.name_room),
    ]


def _pile(at: Point, width: float, cards: int, top: Card | None, name: str) -> list[Shape]:
    base, radius = around(at, width, width * ASPECT), width * 0.07
    if not cards:
        outline = Box(base, "#ffffff38", radius, line=1.5)
        return [outline, Text(name, at, 13, "#ffffff90", bold=False)]
    crest = pile_top(at, width, cards)
    bottom, rise = base.y + base.height, at.y - crest.y
    edges = [
        Box(Rect(base.x + radius / 2, bottom - up, width - radius, 0.7), "#8f8b7c")
        for up in range(2, round(rise) + 1, 2)
    ]
    return [
        Box(base._replace(y=base.y + 2).grown(1.5), "#00000038", radius + 1),
        Box(base, "#e9e5d6", radius),
        *edges,
        *card_shapes(Lying(Spot(top), crest, width)),
        *signs.pill(
            f"{cards} won" if name == "won" and width > 50 else str(cards),
            Point(at.x, bottom),
            12,
            "#0b2f1e",
            "#ffffff",
        ),
    ]
