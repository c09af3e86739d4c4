"""Where the cards of a hand lie: in a fan, with those that would win standing proud of it."""

from warwidget.view.geometry import Geometry, Lying
from warwidget.view.shapes import ASPECT, Point, Rect
from warwidget.view.sight import Sight

LARGEST_HELD = 100
# In card widths: how far along the next card lies, for a hand to be read and for one of backs.
READ_STEP, WIDEST_STEP, BACK_STEP = 0.46, 0.92, 0.2
# The turn from one card to the next, in radians, and how far a marked card stands out.
TURN, PROUD = 0.055, 0.16
# In the tray, a hand is held at the table's edge, and only this much of its cards need show.
SHOWING = 0.64


def hand_fan(sight: Sight, seat: int, table: Geometry) -> list[Lying]:
    hand = sight.seats[seat].hand
    if not hand:
        return []
    tray = table.tray if seat == sight.holder else None
    room = tray or table.places[seat].hand
    least = READ_STEP if hand[0].card or tray else BACK_STEP
    width = _card_width(room, 1 + least * (sight.hand_size - 1), SHOWING if tray else 1)
    if not (tray or hand[0].card):
        width = min(width, table.places[seat].card_width * 0.72)
    spare = (room.width / width - 1.2) / max(len(hand) - 1, 1)
    step = width * min(spare, WIDEST_STEP if tray else max(least * 1.5, 0.3))
    level = room.y + width * (PROUD + ASPECT / 2) if tray else room.centre.y + width * PROUD / 4
    cards = []
    for place, spot in enumerate(hand):
        along = place - (len(hand) - 1) / 2
        drop = step * TURN * along**2 / 2 - width * PROUD * (spot.mark in ("wins", "expert"))
        at = Point(room.centre.x + step * along, level + drop)
        cards.append(Lying(spot, at, width, TURN * along))
    return cards


def _card_width(room: Rect, across: float, showing: float) -> float:
    return min(room.width / (across + 0.2), room.height / (ASPECT * showing + PROUD), LARGEST_HELD)
