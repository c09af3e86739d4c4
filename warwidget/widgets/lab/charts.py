"""The lab's live charts, as SVG, which needs no library in Jupyter or on the site."""

import math
from html import escape

import ipywidgets as w

from warwidget.widgets.kit.form import classed
from warwidget.widgets.lab.curves import PENS, Curves, Pen


class Chart(w.HTML):
    def __init__(self, curves: Curves) -> None:
        super().__init__()
        classed(self, "ww-card")
        self.show(curves)

    def show(self, curves: Curves) -> None:
        self.curves = curves
        self.value = f"<strong>{escape(curves.title)}</strong>{_drawing(curves)}"


def stroke(pen: Pen) -> str:
    dashes = " ".join(map(str, pen.dashes)) or "none"
    return f'stroke="{pen.colour}" stroke-width="{pen.width}" stroke-dasharray="{dashes}"'


def _drawing(curves: Curves) -> str:
    """Places are in percent of the plot, so that it stretches while its text and lines do not."""
    # A deck with no aces gives a single point, at 0.
    right = max([1.0, *(float(x.max()) for x, _ in curves.lines.values())]) if curves.lines else 4
    left = min([0.0, *(float(x.min()) for x, _ in curves.lines.values())])

    def across(x: float) -> str:
        return f"{100 * (x - left) / (right - left):.2f}"

    def down(y: float) -> str:
        return f"{100 * (1 - y / curves.top):.2f}"

    axes = [f'<text x="50%" y="100%" dy="38">{escape(curves.across)}</text>']
    for x in _ticks(right, whole=curves.filled or curves.dotted):
        axes.append(f'<line x1="{across(x)}%" x2="{across(x)}%" y1="100%" y2="103%"/>')
        axes.append(f'<text x="{across(x)}%" y="100%" dy="19">{_short(x, right)}</text>')
    for y in _ticks(curves.top, whole=False):
        axes.append(f'<line x2="100%" y1="{down(y)}%" y2="{down(y)}%"/>')
        axes.append(f'<text class="ww-up" x="-7" y="{down(y)}%" dy="4">{100 * y:g}%</text>')
    lines, dots = [], []
    for pen, (xs, ys) in curves.lines.items():
        points = [(across(x), down(y)) for x, y in zip(xs.tolist(), ys.tolist(), strict=True)]
        fill = pen.colour if curves.filled and pen is PENS[0] else "none"
        through = " ".join(map(",".join, points))
        lines.append(f'<polyline points="{through}" fill="{fill}" {stroke(pen)}/>')
        if curves.dotted:
            dots += [
                f'<circle cx="{x}%" cy="{y}%" r="3.5" fill="{pen.colour}"/>' for x, y in points
            ]
    name = escape(f"A chart of {curves.title.lower()}, by {curves.across.lower()}")
    return (
        f'<div class="ww-plot"><svg role="img" aria-label="{name}">{"".join(axes)}'
        f'<svg viewBox="0 0 100 100" preserveAspectRatio="none">{"".join(lines)}</svg>'
        f"{''.join(dots)}</svg></div>"
    )


def _ticks(end: float, whole: bool) -> list[float]:
    """At most six round values from 0, which is as many as a phone has room for."""
    power = 10.0 ** math.floor(math.log10(end / 5))
    step = next(n * power for n in (1, 2, 2.5, 5, 10) if end < 6 * n * power)
    step = max(1, round(step + 0.01)) if whole and step < 10 else step
    return [float(step * n) for n in range(int(end / step + 1e-9) + 1)]


def _short(tick: float, end: float) -> str:
    """1,500, but 15k and 1.5M."""
    if end < 10_000 or not tick:
        return f"{tick:,g}"
    thousands = min(int(math.log10(tick) / 3 + 1e-9), 5)
    return f"{tick / 1000**thousands:g}{' kMGTP'[thousands].strip()}"
