"""Where each seat's piles, name and lane of played cards are, in the room that there is.

Lengths are CSS pixels, so writing keeps its size. Of the ways to seat the players, the one that
gives the largest cards is taken.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from warwidget.view.shapes import ASPECT, Point, Rect, TextSlot, around
from warwidget.view.sight import Sight, Spot

LARGEST_CARD, LARGEST_PILE, SMALLEST_PILE = 112, 84, 25
# A lane is judged by how large a fan this many cards wide can be: a war of five, or a pair.
LANE_CARDS = 2.4
# A pile's height in its own widths, with the rise of a whole deck.
PILE_HEIGHT = ASPECT + 0.18
# A tag hangs this far under a card or a pile. A score needs more, to lie clear of the corners.
TAG, SCORE = 9, 13
# The page writes the timer in the top right corner.
TIMER = 58
NOWHERE = Rect(0, 0, 0, 0)


class Room(NamedTuple):
    width: int
    height: int


WIDE, NARROW = Room(900, 460), Room(400, 560)
SMALLEST, LARGEST = Room(200, 220), Room(2400, 2400)


class Lying(NamedTuple):
    spot: Spot
    at: Point
    width: float
    angle: float = 0


@dataclass(frozen=True)
class SeatArea:
    """One seat's share of the table. Its cards fan out in `lane`, around `middle` if they can.

    Where there are hands, its own is in `hand`, unless the table's tray has it.
    """

    zone: Rect
    stack: Point
    won: Point
    pile_width: float
    name: TextSlot
    count: TextSlot
    lane: Rect
    middle: float
    hand: Rect = NOWHERE

    @property
    def card_width(self) -> float:
        """Of a lone card. More of them may have to be smaller."""
        return min(self.lane.height / ASPECT, self.lane.width / 1.5, LARGEST_CARD)


@dataclass(frozen=True)
class Geometry:
    width: int
    height: int
    heading: TextSlot
    bar: Rect
    places: tuple[SeatArea, ...]
    centre: Point
    callout: TextSlot | None
    # Room along the near edge for the hand that is played from, if a seat's own is too small.
    tray: Rect | None

    @property
    def bands(self) -> bool:
        """With more than two seats, a band shows whose lane is whose."""
        return len(self.places) > 2


def table_for(sight: Sight, room: Room) -> Geometry:
    hands, lane_cards = bool(sight.hand_size), max(LANE_CARDS, sight.turned_up + 0.2)
    players = len(sight.seats)
    return geometry(players, room, sight.near, hands, sight.played_from, lane_cards, sight.scored)


@lru_cache(maxsize=64)
def geometry(
    players: int,
    room: Room = WIDE,
    near: int = 0,
    hands: bool = False,
    played_from: bool = False,
    lane_cards: float = LANE_CARDS,
    scored: bool = False,
) -> Geometry:
    """Seat `near` is at the bottom, and the others follow clockwise, or upwards in rows."""
    width, height = room
    heading, bar = _header(width, height)
    edge, top = bar.x if heading.at.y < bar.y else heading.at.x, bar.y + bar.height + 6
    felt = Rect(edge, top, width - 2 * edge, height - top - edge / 2)
    tray = None
    if played_from and (players > 2 or width < 700):
        depth = _within(height * 0.22, 58, 104)
        tray = Rect(edge, height - depth, width - 2 * edge, depth)
        felt = felt._replace(height=tray.y - top - 2)
    # Callouts have a gap across the middle if it can be spared, and otherwise take the bar's place.
    gap = (
        _within(felt.height * 0.11, 24, 44)
        if players == 2 or (tray.y if tray else height) >= 300
        else 0
    )
    hand = 0 if not hands else 0.28 if tray else 0.44
    seatings = _seatings(players, felt, gap, hand, lane_cards)
    _, places, gap = max(seatings, key=lambda seating: seating[0])
    if scored:
        places = [_over_a_score(place) for place in places]
    if players == 2:
        places = [_centred(place, width) for place in places]
    callout = TextSlot(felt.centre, gap * 0.56, felt.width)
    return Geometry(
        width,
        height,
        heading,
        bar,
        tuple(places[(seat - near) % players] for seat in range(players)),
        felt.centre,
        callout if gap else None,
        tray,
    )


def _header(width: int, height: int) -> tuple[TextSlot, Rect]:
    if width < 560:
        return TextSlot(Point(9, 14), 13, width - TIMER - 9, "left"), Rect(6, 26, width - 12, 16)
    if height < 420:
        heading = TextSlot(Point(12, 18), 15, width * 0.3, "left")
        left = heading.room + 22
        return heading, Rect(left, 9, width - left - TIMER - 12, 18)
    return TextSlot(Point(16, 18), 16, width - TIMER - 28, "left"), Rect(14, 34, width - 28, 18)


def _seatings(
    players: int, felt: Rect, gap: float, hand: float, lane_cards: float
) -> Iterator[tuple[float, list[SeatArea], float]]:
    """Each way to seat the players, with its worth and the gap that it leaves across the middle.

    `hand` is the share of each lane that is given up to a hand.
    """
    grids = [(_facing(players, felt, gap or 4), gap)]
    if players > 2:
        grids.append((_rows(players, felt), 0))
    if players > 4:
        grids.append((_sides(players, felt), 0))
    for zones, across in grids:
        for arrange, worth in ((_beside, 1), (_above, 0.95), (_tight, 0.6)):
            places = [
                _turned(
                    _with_hand(arrange(zone, 6 * (players > 2)), hand),
                    mirrored,
                    far and arrange is _above,
                )
                for zone, mirrored, far in zones
            ]
            first = places[0]
            # With hands, the piles matter less than the cards that are up.
            least = SMALLEST_PILE * (0.6 if hand else 1)
            legible = first.pile_width >= least and first.name.room >= 72
            if legible or arrange is _tight:
                yield min(first.card_width, first.lane.width / lane_cards) * worth, places, across


class Cell(NamedTuple):
    zone: Rect
    mirrored: bool = False
    far: bool = False


def _facing(players: int, felt: Rect, gap: float) -> list[Cell]:
    """Two rows, with each seat's piles to the outside and its cards to the middle."""
    height = (felt.height - gap) / 2
    top, bottom = felt.y, felt.y + height + gap
    if players == 2:
        near = Rect(felt.x, bottom, felt.width, height)
        return [Cell(near), Cell(near._replace(y=top), True, True)]
    nearer, far, between = players // 2, (players + 1) // 2, min(gap, 8)
    pitch = (felt.width + between) / far

    def row(count: int, y: float) -> list[Cell]:
        left = felt.x + pitch * (far - count) / 2
        zones = (Rect(left + pitch * n, y, pitch - between, height) for n in range(count))
        return [Cell(zone, 0 < n == count - 1, y == top) for n, zone in enumerate(zones)]

    # The nearest seat has the middle of its row, or the place to the left of that.
    front, first = row(nearer, bottom), (nearer - 1) // 2
    return [*front[first::-1], *row(far, top), *front[:first:-1]]


def _sides(players: int, felt: Rect) -> list[Cell]:
    """Up the left side and down the right. Of an odd number, the nearest is between the two."""
    width = (felt.width - 4) / 2
    rows = [cell.zone._replace(width=width) for cell in _rows((players + 1) // 2, felt)]
    left = [Cell(zone) for zone in rows]
    if players % 2:
        left[0] = Cell(rows[0]._replace(x=felt.centre.x - width / 2))
    right = [Cell(zone._replace(x=zone.x + width + 4), True) for zone in reversed(rows)]
    return [*left, *right][:players]


def _rows(players: int, felt: Rect) -> list[Cell]:
    pitch = (felt.height + 4) / players
    tops = (felt.y + pitch * row for row in reversed(range(players)))
    return [Cell(Rect(felt.x, top, felt.width, pitch - 4)) for top in tops]


def _beside(zone: Rect, padding: float) -> SeatArea:
    """The name over the two piles, and the lane beside them."""
    x, y, width, height = zone.grown(-padding / 2)
    x, width = x + 4, width - 8
    block = _within(width * 0.3, 84, 2 * LARGEST_PILE + 14)
    size = _within(min(height / 7.5, block / 7.5), 13, 19)
    small = max(size - 3, 12)
    pile = min(block / 2 - 5, (height - size - small - 8 - TAG) / PILE_HEIGHT)
    spare = height - size - small - 8 - TAG - pile * PILE_HEIGHT
    top, level = y + spare / 2, y + height - spare / 2 - TAG - pile * ASPECT / 2
    lane = Rect(x + block + 8, y + 4, width - block - 8, height - 4 - TAG)
    return SeatArea(
        zone,
        Point(x + pile / 2, level),
        Point(x + pile * 1.62, level),
        pile,
        TextSlot(Point(x, top + size / 2 + 1), size, block, "left"),
        TextSlot(Point(x, top + size + small / 2 + 4), small, block, "left"),
        lane,
        lane.centre.x,
    )


def _above(zone: Rect, padding: float) -> SeatArea:
    """The lane across the whole zone, over a strip with the piles and the name."""
    x, y, width, height = zone.grown(-padding / 2)
    x, width = x + 4, width - 8
    strip = _within(height * 0.36, 54, 96)
    pile = min((strip - TAG) / PILE_HEIGHT, width / 5)
    level, left = y + height - strip / 2, x + pile * 2.12 + 10
    size = _within(pile / 2.8, 13, 19)
    return SeatArea(
        zone,
        Point(x + pile / 2, level),
        Point(x + pile * 1.62, level),
        pile,
        TextSlot(Point(left, level - size * 0.6), size, x + width - left, "left"),
        TextSlot(Point(left, level + size * 0.6), max(size - 3, 12), x + width - left, "left"),
        Rect(x, y + TAG, width, height - strip - 2 * TAG),
        zone.centre.x,
    )


def _tight(zone: Rect, padding: float) -> SeatArea:
    """One line for the name and the count, over a column of small piles and the lane."""
    x, y, width, height = zone.x + 5, zone.y + 20, zone.width - 10, zone.height - 20
    pile = min((height / 2 - 2) / PILE_HEIGHT, width / 5)
    lane = Rect(x + pile + 6, y + 2, width - pile - 7, height - 2 - TAG)
    return SeatArea(
        zone,
        Point(x + pile / 2, y + height * 0.25),
        Point(x + pile / 2, y + height * 0.73),
        pile,
        TextSlot(Point(x, y - 10), 12, width - 42, "left"),
        TextSlot(Point(x + width, y - 10), 12, 38, "right"),
        lane,
        lane.centre.x,
    )


def _with_hand(place: SeatArea, share: float) -> SeatArea:
    lane = place.lane
    width = lane.width * share
    rest = lane._replace(width=lane.width - width)
    hand = Rect(rest.x + rest.width, lane.y, width, lane.height)
    return replace(place, lane=rest, hand=hand, middle=rest.centre.x) if share else place


def _over_a_score(place: SeatArea) -> SeatArea:
    lane = place.lane
    return replace(place, lane=lane._replace(height=max(lane.height - SCORE, lane.height * 0.75)))


def _centred(place: SeatArea, width: float) -> SeatArea:
    """Two seats' cards face each other across the middle: all of them, if there is room."""
    lane, middle = place.lane, width / 2
    reach = min(middle - lane.x, lane.x + lane.width - middle)
    if reach > 2 * place.card_width:
        lane = lane._replace(x=middle - reach, width=2 * reach)
    return replace(place, lane=lane, middle=middle)


def _turned(place: SeatArea, mirrored: bool, upended: bool) -> SeatArea:
    """The place reflected in its own zone, from side to side or from top to bottom."""
    middle = place.zone.centre

    def point(at: Point) -> Point:
        return Point(
            2 * middle.x - at.x if mirrored else at.x, 2 * middle.y - at.y if upended else at.y
        )

    def slot(slot: TextSlot, level: TextSlot) -> TextSlot:
        at = point(Point(slot.at.x, level.at.y))
        if not mirrored:
            return slot._replace(at=at)
        return slot._replace(at=at, align="right" if slot.align == "left" else "left")

    def rect(rect: Rect) -> Rect:
        return around(point(rect.centre), rect.width, rect.height)

    name, count, lane = place.name, place.count, point(place.lane.centre)
    return replace(
        place,
        stack=point(place.stack),
        won=point(place.won),
        # The name stays over the count.
        name=slot(name, count if upended else name),
        count=slot(count, name if upended else count),
        lane=rect(place.lane),
        hand=rect(place.hand),
        middle=lane.x,
    )


def _within(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)
