"""Pictures that teach a sum or a comparison, as data and as SVG. They are drawn on the felt."""

import math
from collections.abc import Iterator
from fractions import Fraction
from html import escape
from typing import NamedTuple, assert_never

from warwidget.view.shapes import GOLD, INK, PAPER, SEAT_COLOURS, SHADE

WIDTH, HEIGHT = 280, 140
SECOND, MINUS, FAINT = SEAT_COLOURS[1], SEAT_COLOURS[2], "#ffffff70"
# Up to this long, a number line has a tick for every whole number.
EVERY_TICK = 28
PLACES = ("hundreds", "tens", "ones")


class Pips(NamedTuple):
    """`size` pips and then those `added`, numbered in tens. Those `taken` are crossed out."""

    size: int
    added: int = 0
    taken: int = 0


class Dots(NamedTuple):
    """Rows with their running totals. Those past the `split` stand apart."""

    rows: int
    each: int
    split: int = 0
    negative: bool = False


class Row(NamedTuple):
    size: int
    label: str
    seat: int
    best: bool


class Rows(NamedTuple):
    """Each seat's pips in line with the others', so that the longest can be seen."""

    rows: tuple[Row, ...]


class Bar(NamedTuple):
    shaded: int
    parts: int
    label: str
    seat: int = 0
    best: bool = False


class Bars(NamedTuple):
    bars: tuple[Bar, ...]


class Mark(NamedTuple):
    at: int | Fraction | float
    label: str
    seat: int | None = None
    best: bool = False


class NumberLine(NamedTuple):
    """With `hops`, it is walked a step at a time from the first mark to the last."""

    marks: tuple[Mark, ...]
    hops: bool = False


class Blocks(NamedTuple):
    """Two or three digits, as squares of a hundred, rods of ten, and ones."""

    digits: tuple[int, ...]


class Columns(NamedTuple):
    """Each seat's number under hundreds, tens and ones. The `deciding` column is ringed."""

    rows: tuple[Row, ...]
    deciding: int | None


Diagram = Pips | Dots | Rows | Bars | NumberLine | Blocks | Columns


def svg(diagram: Diagram) -> str:
    """Words beside it say the same, so it is hidden from screen readers."""
    match diagram:
        case Pips():
            parts = _pips(diagram)
        case Dots():
            parts = _dots(diagram)
        case Rows():
            parts = _rows(diagram)
        case Bars():
            parts = _bars(diagram)
        case NumberLine():
            parts = _number_line(diagram)
        case Blocks():
            parts = _blocks(diagram)
        case Columns():
            parts = _columns(diagram)
        case _:
            assert_never(diagram)
    return f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" aria-hidden="true">{"".join(parts)}</svg>'


def _pips(pips: Pips) -> Iterator[str]:
    counted = pips.size + pips.added
    if not (total := counted + pips.taken):
        yield _text(WIDTH / 2, HEIGHT / 2, "0", 56)
        return
    across, lines = min(total, 10), math.ceil(total / 10)
    # Fives stand apart, as fingers do.
    widths = across + 0.3 * (across > 5)
    pitch = min((WIDTH - 4) / widths, 50)
    for n in range(total):
        line, place = divmod(n, 10)
        x = WIDTH / 2 + pitch * (place + 0.3 * (place > 4) + 0.5 - widths / 2)
        y, r = HEIGHT / 2 + pitch * 1.2 * (line - (lines - 1) / 2), pitch * 0.46
        if n >= counted:
            yield _tag("circle", cx=x, cy=y, r=r - 1, fill="none", stroke=FAINT)
            for lean in (-r * 0.55, r * 0.55):
                yield _line(x - lean, y - r * 0.55, x + lean, y + r * 0.55, MINUS, 2.5)
            continue
        yield _dot(x, y, r, GOLD) if n < pips.size else _square(x, y, r * 0.94, SECOND)
        yield _text(x, y, str(n + 1), pitch * 0.55, INK)


def _dots(dots: Dots) -> Iterator[str]:
    lines = dots.rows + 0.4 * bool(dots.split)
    down = min((HEIGHT - 6) / lines, 28)
    across = min((WIDTH - 96) / dots.each, max(down, 17))
    left = (WIDTH - across * dots.each - 84) / 2
    for row in range(dots.rows):
        later = 0 < dots.split <= row
        y = HEIGHT / 2 + down * (row + 0.4 * later + 0.5 - lines / 2)
        for n in range(dots.each):
            x, r = left + across * (n + 0.5), min(down, across) * 0.4
            yield _square(x, y, r, SECOND) if later else _dot(x, y, r, GOLD)
        total = str((row + 1) * dots.each)
        yield _text(left + across * dots.each + 14, y, total, min(down, 15))
    answer = "−" * dots.negative + str(dots.rows * dots.each)
    yield _text(left + across * dots.each + 62, HEIGHT / 2, answer, 22, GOLD)


def _rows(rows: Rows) -> Iterator[str]:
    longest = max(row.size for row in rows.rows)
    down = min(HEIGHT / len(rows.rows), 48)
    pitch = min((WIDTH - 78) / max(longest + 0.3 * ((longest - 1) // 5), 1), down * 0.8)
    for row, y in zip(rows.rows, _levels(len(rows.rows), down), strict=True):
        yield from _label(y, row.label, row.seat, row.best)
        for n in range(row.size):
            x = 76 + pitch * (n + 0.3 * (n // 5) + 0.5)
            yield _dot(x, y, pitch * 0.42, SEAT_COLOURS[row.seat])


def _bars(bars: Bars) -> Iterator[str]:
    down = min(HEIGHT / len(bars.bars), 48)
    for bar, y in zip(bars.bars, _levels(len(bars.bars), down), strict=True):
        yield from _label(y, bar.label, bar.seat, bar.best)
        width, height = (WIDTH - 80) / bar.parts, down * 0.7
        for n in range(bar.parts):
            fill, edge = (SEAT_COLOURS[bar.seat], INK) if n < bar.shaded else ("none", FAINT)
            box = {"x": 78 + width * n, "y": y - height / 2, "width": width, "height": height}
            yield _tag("rect", **box, fill=fill, stroke=edge)


def _number_line(line: NumberLine) -> Iterator[str]:
    ends = [Fraction(mark.at) for mark in line.marks]
    # Numbers that lie close together, and far from 0, are looked at closely.
    close = 0 < 2 * (max(ends) - min(ends)) < min(map(abs, ends))
    ends += [Fraction(0)] * (not close)
    span, whole = max(ends) - min(ends) or 1, all(end.denominator == 1 for end in ends)
    step = Fraction(1) if whole and span <= EVERY_TICK else _round_step(Fraction(span))
    low, high = math.floor(min(ends) / step) - 1, math.ceil(max(ends) / step) + 1
    level = 92 if len(line.marks) < 3 else 108
    # The labels of five or six seats are smaller, and begin nearer to the line.
    lift, pitch, size = (26, 23, 18) if len(line.marks) < 5 else (17, 16.5, 14)

    def x(number: int | Fraction | float) -> float:
        return float(16 + (WIDTH - 32) * (Fraction(number) / step - low) / (high - low))

    yield _line(6, level, WIDTH - 6, level, PAPER, 2)
    every = 1 if high - low <= 7 else 2 if high - low <= 14 else 5
    for n in range(low, high + 1):
        reach = 9 if n == 0 else 5 if n % every == 0 else 3
        yield _line(x(n * step), level - reach, x(n * step), level + reach, PAPER, 1 + (n == 0))
        if n % every == 0:
            yield _text(x(n * step), level + 20, f"{float(n * step):.8g}".replace("-", "−"), 13)
    if line.hops:
        first, last = sorted(int(line.marks[end].at) for end in (0, -1))
        for n in range(first, last):
            arc = f"M{x(n):.1f} {level - 4}q{(x(1) - x(0)) / 2:.1f} -26 {x(1) - x(0):.1f} 0"
            yield _tag("path", d=arc, fill="none", stroke=SECOND, stroke_width=2)
    # Each label has a height of its own, so that close ones never meet.
    for rung, mark in reversed(list(enumerate(line.marks))):
        colour = SEAT_COLOURS[mark.seat] if mark.seat is not None else GOLD if mark.best else PAPER
        y, label = level - (38 if line.hops else lift) - pitch * rung, "★ " * mark.best + mark.label
        yield _line(x(mark.at), level, x(mark.at), y + 10, colour, 1)
        yield _dot(x(mark.at), level, 5, colour)
        half, tall = 0.305 * size * len(label), size + 2
        middle = min(max(x(mark.at), half), WIDTH - half)
        yield _tag("rect", x=middle - half, y=y - tall / 2, width=2 * half, height=tall, fill=SHADE)
        yield _text(middle, y, label, size, colour)


def _blocks(blocks: Blocks) -> Iterator[str]:
    count = len(blocks.digits)
    unit, widths = (6, (128, 96, 56)) if count == 3 else (8, (170, 110))
    left, level = 0.0, 65
    for place, (digit, width) in enumerate(zip(blocks.digits, widths, strict=True), 3 - count):
        middle = left + width / 2
        yield _text(middle, 9, PLACES[place], 14)
        yield _text(middle, 127, str(digit * 10 ** (2 - place)), 22, SEAT_COLOURS[place])
        if left:
            yield _line(left, 2, left, 110, FAINT, 1)
            yield _text(left, 127, "+", 18)
        for n in range(digit):
            along = n - (digit - 1) / 2
            # Hundreds overlap like a fan of cards, tens stand in a row, and ones go in fives.
            x, y, across, down = (
                (along * 1.1, along * 0.45, 10, 10),
                (along * 1.6, 0, 1, 10),
                ((n // 5 - (digit > 5) / 2) * 2, (2 - n % 5) * 2, 1, 1),
            )[place]
            corner = middle + unit * (x - across / 2), level + unit * (y - down / 2)
            yield from _block(*corner, across, down, unit, SEAT_COLOURS[place])
        left += width


def _block(x: float, y: float, across: int, down: int, unit: int, colour: str) -> Iterator[str]:
    width, height = unit * across, unit * down
    yield _tag("rect", x=x, y=y, width=width, height=height, fill=colour, stroke=INK)
    lines = [f"M{x + unit * n:.1f} {y:.1f}v{height}" for n in range(1, across)]
    lines += [f"M{x:.1f} {y + unit * n:.1f}h{width}" for n in range(1, down)]
    if lines:
        yield _tag("path", d="".join(lines), stroke=INK, stroke_width=0.4)


def _columns(columns: Columns) -> Iterator[str]:
    count, down = len(columns.rows[0].label), min((HEIGHT - 26) / len(columns.rows), 44)
    xs = [WIDTH / 2 + 14 + 80 * (n - (count - 1) / 2) for n in range(count)]
    top = (HEIGHT - 22 - down * len(columns.rows)) / 2
    for x, name in zip(xs, PLACES[-count:], strict=True):
        yield _text(x, top + 12, name, 13)
    if columns.deciding is not None:
        box = {"x": xs[columns.deciding] - 39, "y": top, "width": 78, "height": HEIGHT - 2 * top}
        yield _tag("rect", **box, rx=8, fill="#ffffff18", stroke=PAPER, stroke_width=1.5)
    for row, y in zip(columns.rows, _levels(len(columns.rows), down), strict=True):
        for x, digit in zip(xs, row.label, strict=True):
            yield _text(x, y + 11, digit, min(down * 0.9, 32), SEAT_COLOURS[row.seat])
        if row.best:
            yield _text(xs[0] - 52, y + 11, "★", min(down, 22), GOLD)


def _round_step(span: Fraction) -> Fraction:
    """1, 2 or 5 times a power of ten, of which at most ten cover the span."""
    power = Fraction(10) ** math.floor(math.log10(span.numerator) - math.log10(span.denominator))
    return next(power * n / 10 for n in (1, 2, 5, 10, 20) if power * n >= span)


def _levels(count: int, down: float) -> list[float]:
    return [HEIGHT / 2 + down * (n - (count - 1) / 2) for n in range(count)]


def _label(y: float, label: str, seat: int, best: bool) -> Iterator[str]:
    yield _text(48, y, label, 20 if len(label) < 4 else 16, SEAT_COLOURS[seat])
    if best:
        yield _text(11, y, "★", 22, GOLD)


def _dot(x: float, y: float, r: float, colour: str) -> str:
    return _tag("circle", cx=x, cy=y, r=r, fill=colour)


def _square(x: float, y: float, r: float, colour: str) -> str:
    return _tag("rect", x=x - r, y=y - r, width=2 * r, height=2 * r, rx=r / 3, fill=colour)


def _line(x1: float, y1: float, x2: float, y2: float, colour: str, width: float) -> str:
    return _tag("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=colour, stroke_width=width)


def _text(x: float, y: float, words: str, size: float, colour: str = PAPER) -> str:
    place = {"x": x, "y": y + size * 0.35, "text_anchor": "middle"}
    return _tag("text", escape(words), **place, font_size=size, font_weight=600, fill=colour)


def _tag(name: str, content: str = "", /, **attributes: object) -> str:
    written = (
        f'{key.replace("_", "-")}="{round(value, 1) if isinstance(value, float) else value}"'
        for key, value in attributes.items()
    )
    return f"<{name} {' '.join(written)}>{content}</{name}>"
