"""The writing on the table: the header with its lead bar, and callouts."""

from warwidget.view.closing import closing_card
from warwidget.view.geometry import Geometry
from warwidget.view.shapes import (
    EMBER,
    GOLD,
    INK,
    PAPER,
    SEAT_COLOURS,
    SHADE,
    Box,
    Rect,
    Shape,
    TextSlot,
)
from warwidget.view.sight import Sight
from warwidget.view.writing import pill, write


def header(sight: Sight, table: Geometry) -> list[Shape]:
    return [_heading(sight, table.heading), *_lead_bar(sight, table.bar)]


def notices(sight: Sight, table: Geometry) -> list[Shape]:
    if sight.ending:
        return closing_card(sight.ending, sight, table)
    if not sight.callout:
        return []
    fill, ink = (EMBER, PAPER) if sight.war else (SHADE, GOLD)
    if table.callout:
        return pill(table.callout, sight.callout, fill=fill, ink=ink)
    slot = TextSlot(table.bar.centre, 15, table.bar.width)
    return [Box(table.bar.grown(2), fill, 6), write(slot, sight.callout, colour=ink)]


def _heading(sight: Sight, slot: TextSlot) -> Shape:
    if sight.war:
        stakes = f"{sum(len(seat.laid) for seat in sight.seats)} cards at stake"
        return write(slot, f"{sight.heading} · {stakes}", stakes, colour=GOLD)
    aside = f" · {sight.aside} set aside" if sight.aside else ""
    gone = f" · {sight.discarded} discarded" if sight.discarded else ""
    return write(slot, sight.heading + aside + gone, sight.heading + gone, sight.heading)


def _lead_bar(sight: Sight, bar: Rect) -> list[Shape]:
    shapes: list[Shape] = [Box(bar, "#00000038", 4)]
    # Cards on the table still count for the seat that laid them, so the bar moves once a battle.
    shares = [seat.count + len(seat.laid) for seat in sight.seats]
    x = bar.x
    for seat, share, colour in zip(sight.seats, shares, SEAT_COLOURS, strict=False):
        if not share:
            continue
        width = bar.width * share / sum(shares)
        part = Rect(x + 0.5, bar.y, max(width - 1, 0.5), bar.height)
        shapes.append(Box(part, colour, min(4, width / 3)))
        slot, star = TextSlot(part.centre, 12, width - 8), "★ " * (sorted(shares)[-2] < share)
        if slot.room >= 30 + 14 * bool(star):
            shapes.append(write(slot, star + seat.name, colour=INK))
        x += width
    return shapes
