"""Where each card lies in a position, and the picture of it."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

from warwidget.engine.cards import Card
from warwidget.view import signs
from warwidget.view.courts import RED
from warwidget.view.geometry import Geometry, Lying, SeatArea
from warwidget.view.hands import hand_fan
from warwidget.view.shapes import (
    ASPECT,
    EMBER,
    FELT,
    FELT_TONES,
    GOLD,
    INK,
    PAPER,
    SEAT_COLOURS,
    SHADE,
    Box,
    Felt,
    Point,
    Rect,
    Shape,
    Sprite,
    TextSlot,
    around,
)
from warwidget.view.sight import SeatSight, Sight, Spot
from warwidget.view.writing import pill, width_of, write

# How far along, in card widths, the next card of a fan lies. The least still shows an index.
LEAST_STEP, WIDEST_STEP = 0.24, 0.6
# The same from one fighting card to its partner, which it lies clear of if it can.
# A card that wears a number must show more of itself.
LEAST_PAIR_STEP, NUMBERED_STEP, WIDEST_PAIR_STEP = 0.5, 0.8, 1.06
MARKS = {
    "wins": (GOLD, "WINS"),
    "ties": ("#ffffff", "TIE"),
    "leads": ("#ffffff", "LEADS"),
    "matters": ("#9fd4f5", ""),
    "underdog": (GOLD, "UNDERDOG"),
}
# Laid over the last battle's cards, so that they are not taken for cards in play.
FADE = FELT + "60"


def picture(sight: Sight, table: Geometry) -> list[Shape]:
    fans = [fan(seat, place) for seat, place in zip(sight.seats, table.places, strict=True)]
    return [
        *felt(sight, table),
        *piles(sight, table),
        *last_battle(sight, table),
        *(held_shape(card) for seat in range(len(fans)) for card in hand_fan(sight, seat, table)),
        *(shape for cards in fans for card in cards for shape in card_shapes(card)),
        *(
            shape
            for seat, cards, place in zip(sight.seats, fans, table.places, strict=True)
            for shape in _tag(seat, cards, place.lane)
        ),
        *signs.notices(sight, table),
    ]


def last_battle(sight: Sight, table: Geometry) -> list[Shape]:
    """Its cards, faded, where they lay, and what became of them."""
    shapes: list[Shape] = []
    for seat, place in zip(sight.last, table.places, strict=False):
        cards = fan(seat, place)
        for card in cards:
            rect = around(card.at, card.width, card.width * ASPECT)
            shapes += [*card_shapes(card), Box(rect, FADE, card.width * 0.07)]
        shapes += _tag(seat, cards, place.lane)
    return shapes


def fan(seat: SeatSight, place: SeatArea) -> list[Lying]:
    """A seat's cards on the table, on as many lines as keeps them largest and each in sight."""
    lane, laid = place.lane, seat.laid
    if not laid:
        return []
    options = (_lines(laid, count) for count in range(1, math.isqrt(len(laid)) + 1))
    lines = max(options, key=lambda lines: _card_width(lines, place))
    width, cards = _card_width(lines, place), []
    pitch = min(lane.height / len(lines), width * ASPECT + 4)
    for row, line in enumerate(lines):
        offsets = [width * step for step in accumulate(_steps(line, lane.width / width), initial=0)]
        span = width + offsets[-1]
        left = min(max(place.middle - span / 2, lane.x), lane.x + lane.width - span) + width / 2
        y = lane.centre.y + pitch * (row - (len(lines) - 1) / 2)
        cards += [
            Lying(spot, Point(left + x, y), width) for spot, x in zip(line, offsets, strict=True)
        ]
    return cards


def pile_top(at: Point, width: float, cards: int) -> Point:
    """A pile rises from the felt with each card, until it holds a whole deck."""
    return Point(at.x, at.y - width * 0.0034 * min(max(cards - 1, 0), 54))


def card_shapes(card: Lying) -> list[Shape]:
    spot, rect = card.spot, around(card.at, card.width, card.width * ASPECT)
    shapes: list[Shape] = [Sprite(spot.card, card.at, card.width)]
    if spot.card and not spot.face_up:
        shapes += [Box(rect, "#22437f48", card.width * 0.07), _xray_rim(rect)]
    if spot.value:
        # In the middle it covers no corner, and is not read on from the rank: 10, 0.
        size = min(max(card.width * 0.3, 12), 28)
        badge = TextSlot(card.at, size, max(card.width * 0.8, 2.4 * size))
        disc, number = pill(badge, spot.value, fill=RED if "−" in spot.value else INK, ink=PAPER)
        # A rim keeps it apart from the pips.
        assert isinstance(disc, Box)
        shapes += [Box(disc.rect.grown(2), PAPER, size), disc, number]
    if spot.mark:
        line = min(max(card.width / 22, 2), 4)
        shapes.append(Box(rect.grown(line / 2), MARKS[spot.mark][0], card.width * 0.09, line))
    return shapes


def held_shape(card: Lying) -> Shape:
    return Sprite(card.spot.card, card.at, card.width, card.angle)


def felt(sight: Sight, table: Geometry) -> list[Shape]:
    """The table with its header and names, and no cards."""
    tone = min(sight.war, len(FELT_TONES) - 1)
    shapes: list[Shape] = [Felt(table.width, table.height, tone), *signs.header(sight, table)]
    if tone:
        rim = Rect(0, 0, table.width, table.height)
        shapes.append(Box(rim.grown(-tone), EMBER, 11, line=2 * tone + 1))
    for seat, place, colour in zip(sight.seats, table.places, SEAT_COLOURS, strict=False):
        if table.bands:
            shapes.append(Box(place.zone, "#00000020", 10))
        if sight.turn is not None and place is table.places[sight.turn]:
            zone = place.zone.grown(0 if table.bands else 2)
            shapes += [Box(zone, "#ffffff14", 10), Box(zone, colour, 10, line=1.5)]
        shapes += _label(seat, place, colour)
    return shapes


def piles(sight: Sight, table: Geometry) -> list[Shape]:
    shapes: list[Shape] = []
    for seat, place in zip(sight.seats, table.places, strict=True):
        shapes += _pile(place.stack, place.pile_width, seat.stack, seat.stack_top, "stack")
        if sight.won_piles:
            shapes += _pile(place.won, place.pile_width, seat.won, None, "won")
        if seat.streak:
            shapes += _streak(seat.streak, place)
    if sight.deck:
        shapes += _pile(table.centre, table.places[0].pile_width, sight.deck, None, "")
    return shapes


def _lines(laid: Sequence[Spot], count: int) -> list[Sequence[Spot]]:
    """The last line is filled first, so that the latest cards stay together."""
    each = max(math.ceil(len(laid) / count), sum(spot.fighting for spot in laid))
    return [laid[max(end - each, 0) : end] for end in reversed(range(len(laid), 0, -each))]


def _pairs(line: Sequence[Spot]) -> list[bool]:
    """For each step along a line, whether it is between two fighting cards, or past an underdog."""
    return [(a.fighting and b.fighting) or a.mark == "underdog" for a, b in pairwise(line)]


def _card_width(lines: Sequence[Sequence[Spot]], place: SeatArea) -> float:
    least = NUMBERED_STEP if any(spot.value for spot in lines[-1][:-1]) else LEAST_PAIR_STEP
    longest = max(1 + sum(least if pair else LEAST_STEP for pair in _pairs(line)) for line in lines)
    tallest = (place.lane.height / len(lines) - 2 * (len(lines) > 1)) / ASPECT
    longest = max(longest, 1 + WIDEST_PAIR_STEP * sum(_pairs(lines[-1])))
    return min(place.card_width, tallest, place.lane.width / longest)


def _steps(line: Sequence[Spot], room: float) -> list[float]:
    """Room to spare goes first to the fighting cards, and then to the rest."""
    pairs = _pairs(line)
    partners, others = sum(pairs), pairs.count(False)
    wide = min(WIDEST_PAIR_STEP, (room - 1 - others * LEAST_STEP) / max(partners, 1))
    step = min(WIDEST_STEP, (room - 1 - wide * partners) / max(others, 1))
    return [wide if pair else step for pair in pairs]


def _xray_rim(rect: Rect) -> Box:
    return Box(rect.grown(-rect.width * 0.015), "#22437f", rect.width * 0.06, rect.width * 0.03)


def _tag(seat: SeatSight, cards: Sequence[Lying], lane: Rect) -> list[Shape]:
    """Under the fighting cards, or an underdog's: what they are worth, and how they fared."""
    underdog = [card for card in cards if card.spot.mark == "underdog"]
    if not (fighting := underdog or [card for card in cards if card.spot.fighting]):
        return []
    last, score = fighting[-1], "" if underdog else seat.score
    colour, word = MARKS.get(last.spot.mark, ("", ""))
    if not (score or word or seat.fate):
        return []
    xs = [card.at.x for card in fighting if card.at.y == last.at.y]
    size = min(max(last.width / 4, 13), 16) if score else 12
    bottom = last.at.y + last.width * ASPECT / 2
    word = seat.fate or word
    room = min(max(xs[-1] - xs[0] + last.width + 16, 56, width_of(word, size) + size), lane.width)
    x = min(max(sum(xs) / len(xs), lane.x + room / 2 - 8), lane.x + lane.width - room / 2 + 8)
    slot = TextSlot(Point(x, bottom + size * 0.65 * bool(score)), size, room)
    fill, ink = (SHADE, GOLD) if seat.fate else (colour, INK) if word else (SHADE, PAPER)
    return pill(slot, " · ".join(filter(None, (score, word))), score or word, fill=fill, ink=ink)


def _streak(wins: int, place: SeatArea) -> list[Shape]:
    """Across the stack, and as far towards the won pile as there is room."""
    stack, width = place.stack, place.pile_width
    beside = abs(place.won.x - stack.x) > 1
    # On the smallest piles it is raised, clear of the count.
    at = Point((stack.x + place.won.x) / 2, stack.y - max(width * 0.25, 25 - width * ASPECT / 2))
    slot = TextSlot(at, 13 if width > 40 else 12, max(width * (2.2 if beside else 1.2), 34))
    return pill(slot, f"{wins} in a row" if wins > 1 else "1 win", f"×{wins}", fill=GOLD, ink=INK)


def _label(seat: SeatSight, place: SeatArea, colour: str) -> list[Shape]:
    count, key = seat.count, seat.key
    cards = f"{count} card{'s' * (count != 1)}"
    wordings = (
        (f"{cards} · key {key}", f"{count} · key {key}", f"{count}·{key}")
        if key
        else (cards, str(count))
    )
    return [write(place.name, seat.name, colour=colour), write(place.count, *wordings, bold=False)]


def _pile(at: Point, width: float, cards: int, top: Card | None, name: str) -> list[Shape]:
    base, radius = around(at, width, width * ASPECT), width * 0.07
    if not cards:
        label = write(TextSlot(at, 12, width - 4), name, "", colour="#ffffffb0", bold=False)
        return [Box(base, "#ffffff38", radius, line=1.5), label]
    crest = pile_top(at, width, cards)
    bottom, rise = base.y + base.height, at.y - crest.y
    edges = [
        Box(Rect(base.x + radius / 2, bottom - up, width - radius, 0.7), "#8f8b7c")
        for up in range(2, round(rise) + 1, 2)
    ]
    # On the smallest piles the count lies within the card, clear of the pile below.
    count = TextSlot(Point(at.x, bottom - 7 * (width < 30)), 12, max(width * 1.1, 34))
    named = f"{cards} won" if name == "won" and width > 50 else str(cards)
    return [
        Box(base._replace(y=base.y + 2).grown(1.5), "#00000038", radius + 1),
        Box(base, "#e9e5d6", radius),
        *edges,
        *card_shapes(Lying(Spot(top), crest, width)),
        *pill(count, named, str(cards), fill=SHADE, ink="#ffffff"),
    ]
