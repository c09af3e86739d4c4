"""The end of a game: the closing card with its plot, and a winner's confetti."""

import math
from random import Random

from warwidget.view.art import SCRAPS
from warwidget.view.geometry import Geometry
from warwidget.view.shapes import (
    GOLD,
    INK,
    SEAT_COLOURS,
    SHADE,
    Box,
    Line,
    Point,
    Rect,
    Shape,
    Sprite,
    TextSlot,
    around,
)
from warwidget.view.sight import Ending, Sight
from warwidget.view.writing import lower, width_of, wrapped, write

CONFETTI, CONFETTI_STEPS, CONFETTI_MS = 44, 14, 2600


def closing_card(ending: Ending, sight: Sight, table: Geometry) -> list[Shape]:
    whole = Rect(0, 0, table.width, table.height)
    card = around(whole.centre, min(420, table.width - 24), min(310, table.height - 24))
    roomy = card.height >= 280
    banner = card._replace(height=58 if roomy else 42)
    line = TextSlot(
        Point(card.centre.x, banner.y + banner.height + 17), 15 if roomy else 13, card.width - 20
    )
    reason = wrapped(ending.reason, line)
    top = line.at.y + 18 * len(reason) + 4
    bottom = card.y + card.height - (56 if roomy else 28)
    shapes: list[Shape] = [
        Box(whole, "#00000060"),
        *(_strewn(table) if ending.festive else []),
        Box(card, SHADE, 14),
        *_banner(ending, banner),
        Box(card, GOLD if ending.festive else "#ffffff50", 14, line=2),
        *(write(lower(line, 18 * n), words, bold=False) for n, words in enumerate(reason)),
        *_plot(ending, sight, Rect(card.x + 36, top, card.width - 44, bottom - top)),
    ]
    if roomy:
        foot = line._replace(at=Point(line.at.x, bottom + 39), size=14)
        shapes.append(write(foot, ending.biggest_war, bold=False))
    return shapes


def confetti(table: Geometry) -> list[list[Sprite]]:
    """Each scrap's way, thrown up from a bottom corner and fluttering down."""
    chance, tracks = Random(0), []
    for n in range(CONFETTI):
        side, reach, rise = n % 2, chance.uniform(0.1, 0.95), chance.uniform(0.55, 1.05)
        size, spin, late = chance.uniform(14, 28), chance.uniform(-7, 7), chance.uniform(0, 0.2)
        track = []
        for step in range(CONFETTI_STEPS + 1):
            time = min(max(step / CONFETTI_STEPS - late, 0) / 0.8, 1)
            across, up = reach * (1 - (1 - time) ** 2.5), rise * math.sin(math.pi * time**0.6)
            at = Point(table.width * abs(side - across), (table.height + size) * (1 - up) + size)
            flutter = 0.65 + 0.35 * math.cos(spin * time * 3)
            track.append(Sprite(SCRAPS[n % len(SCRAPS)], at, size, spin * time, flutter))
        tracks.append(track)
    return tracks


def _strewn(table: Geometry) -> list[Shape]:
    """Confetti at rest, spread evenly by the golden ratio."""
    count = 36
    return [
        Sprite(
            SCRAPS[n % len(SCRAPS)],
            Point(table.width * (n + 0.5) / count, table.height * (0.04 + n * 0.618 % 1 * 0.92)),
            14 + n * 7 % 12,
            n * 2.4,
        )
        for n in range(count)
    ]


def _banner(ending: Ending, banner: Rect) -> list[Shape]:
    size = banner.height * 0.52
    title = TextSlot(banner.centre, size, banner.width - (3.4 * size if ending.festive else 24))
    # A long name is written smaller before it is cut.
    title = title._replace(size=max(min(size, title.room / width_of(ending.title or " ", 1)), 15))
    if not ending.festive:
        rule = Rect(banner.x + 14, banner.y + banner.height, banner.width - 28, 1)
        return [write(title, ending.title), Box(rule, "#ffffff30")]
    reach = min(width_of(ending.title, title.size), title.room) / 2 + size * 0.8
    return [
        Box(banner, GOLD, 14),
        Box(Rect(banner.x, banner.centre.y, banner.width, banner.height / 2), GOLD),
        write(title, ending.title, colour=INK),
        *(
            write(TextSlot(Point(title.at.x + by, title.at.y), size * 0.8, size), "★", colour=INK)
            for by in (-reach, reach)
        ),
    ]


def _plot(ending: Ending, sight: Sight, area: Rect) -> list[Shape]:
    """Cards held over the game. Each line is named at its end, so colour is not needed."""
    labels = [f"{line[-1]} · {s.name}" for s, line in zip(sight.seats, ending.counts, strict=True)]
    margin = min(max(width_of(label, 12) for label in labels), area.width * 0.42)
    plot = area._replace(width=area.width - margin - 6)
    top = max(1, *map(max, ending.counts))
    right, bottom = plot.x + plot.width, plot.y + plot.height
    shapes: list[Shape] = []
    for cards in {0, top // 2, top}:
        y = bottom - plot.height * cards / top
        shapes.append(Box(Rect(plot.x, y, plot.width, 1), "#ffffff30"))
        shapes.append(
            write(TextSlot(Point(plot.x - 6, y), 12, 26, "right"), str(cards), bold=False)
        )
    axis = f"Cards held over {ending.battles:,} battle{'s' * (ending.battles != 1)}"
    under = TextSlot(Point(plot.x, bottom + 16), 12, area.width, "left")
    shapes.append(write(under, axis, bold=False))
    # From the lowest line up, each label is kept clear of the one below.
    label_y = bottom + 15
    for rung, seat in enumerate(sorted(range(len(labels)), key=lambda s: ending.counts[s][-1])):
        counts, colour = ending.counts[seat], SEAT_COLOURS[seat]
        points = tuple(
            Point(plot.x + plot.width * n / (len(counts) - 1), bottom - plot.height * cards / top)
            for n, cards in enumerate(counts)
        )
        ceiling = plot.y + 15 * (len(labels) - 1 - rung)
        label_y = min(max(points[-1].y, ceiling), label_y - 15)
        slot = TextSlot(Point(right + 6, label_y), 12, margin, "left")
        shapes += [Line(points, colour, 2), write(slot, labels[seat], colour=colour)]
    return shapes
