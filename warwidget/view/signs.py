"""The writing on the table: the header with its lead bar, callouts and the closing card."""

from warwidget.view.geometry import Geometry
from warwidget.view.shapes import (
    CHALK,
    GOLD,
    INK,
    SEAT_COLOURS,
    Box,
    Line,
    Point,
    Rect,
    Shape,
    Text,
    around,
)
from warwidget.view.sight import Ending, Sight

# A generous guess at a letter's width, as a share of its size: the fonts are the browser's.
LETTER = 0.62


def pill(text: str, at: Point, size: float, fill: str, ink: str = INK) -> list[Shape]:
    height = size * 1.5
    rect = around(at, size * (LETTER * len(text) + 1.3), height)
    return [Box(rect, fill, height / 2), Text(text, at, size, ink, room=rect.width - size / 2)]


def header(sight: Sight, table: Geometry) -> list[Shape]:
    heading = sight.heading + (f" · {sight.aside} set aside" if sight.aside else "")
    bar = Rect(14, 36, table.width - 28, 18)
    shapes: list[Shape] = [
        Text(heading, Point(16, 19), 16, align="left", room=table.width - 100),
        Box(bar, "#00000038", 4),
    ]
    # Cards on the table still count for the seat that laid them, so the bar moves once a battle.
    shares = [seat.count + len(seat.laid) for seat in sight.seats]
    x = bar.x
    for seat, share, colour in zip(sight.seats, shares, SEAT_COLOURS, strict=False):
        if share:
            width = bar.width * share / sum(shares)
            shapes.append(Box(Rect(x + 1, bar.y, width - 2, bar.height), colour, min(4, width / 3)))
            leads = sorted(shares)[-2] < share
            label = "★ " * leads + seat.name
            if width > 12 * LETTER * len(label) + 6:
                shapes.append(Text(label, Point(x + width / 2, bar.y + bar.height / 2), 12, INK))
            x += width
    return shapes


def notices(sight: Sight, table: Geometry) -> list[Shape]:
    if sight.ending:
        shade = Box(Rect(0, 0, table.width, table.height), "#00000050")
        return [shade, *_closing_card(sight.ending, sight, around(table.stage, 372, 296))]
    return pill(sight.callout, table.callout, 21, "#0b2f1e", GOLD) if sight.callout else []


def _closing_card(ending: Ending, sight: Sight, card: Rect) -> list[Shape]:
    middle, room = card.x + card.width / 2, card.width - 28
    plot = Rect(card.x + 38, card.y + 98, card.width - 140, 136)
    return [
        Box(card, "#0b2f1e", 14),
        Box(card, GOLD, 14, line=2),
        Text(ending.title, Point(middle, card.y + 34), 30, GOLD, room=room),
        Text(ending.reason, Point(middle, card.y + 68), 15, bold=False, room=room),
        *_plot(ending, sight, plot),
        Text(ending.biggest_war, Point(middle, card.y + 275), 14, bold=False, room=room),
    ]


def _plot(ending: Ending, sight: Sight, plot: Rect) -> list[Shape]:
    """Cards held over the game. Each line is named at its end, so colour is not needed."""
    top = max(1, *map(max, ending.counts))
    right, bottom = plot.x + plot.width, plot.y + plot.height
    shapes: list[Shape] = []
    for cards in {0, top // 2, top}:
        y = bottom - plot.height * cards / top
        shapes.append(Box(Rect(plot.x, y, plot.width, 1), "#ffffff30"))
        shapes.append(Text(str(cards), Point(plot.x - 6, y), 12, CHALK, "right", bold=False))
    axis = f"Cards held over {ending.battles:,} battle{'s' * (ending.battles != 1)}"
    shapes.append(Text(axis, Point(plot.x + plot.width / 2, bottom + 15), 12, bold=False))
    # From the lowest line up, each label is kept clear of the one below.
    label_y = bottom + 15
    for rung, seat in enumerate(
        sorted(range(len(sight.seats)), key=lambda s: ending.counts[s][-1])
    ):
        counts, colour = ending.counts[seat], SEAT_COLOURS[seat]
        points = tuple(
            Point(plot.x + plot.width * n / (len(counts) - 1), bottom - plot.height * cards / top)
            for n, cards in enumerate(counts)
        )
        ceiling = plot.y + 15 * (len(sight.seats) - 1 - rung)
        label_y = min(max(points[-1].y, ceiling), label_y - 15)
        label = f"{sight.seats[seat].name}: {counts[-1]}"
        shapes.append(Line(points, colour, 2))
        shapes.append(Text(label, Point(right + 6, label_y), 12, colour, "left", room=88))
    return shapes
