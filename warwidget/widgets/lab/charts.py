"""The lab's live charts."""

import bqplot as bq
import ipywidgets as w
import numpy as np

from warwidget.widgets.kit.form import classed
from warwidget.widgets.lab.curves import PENS, Curves


class Chart(w.VBox):
    """Has a line for every pen from the start, so that an update sends only numbers."""

    def __init__(self, curves: Curves) -> None:
        self._x, self._y = bq.LinearScale(min=0, max=4), bq.LinearScale(min=0, max=1)
        self._across = bq.Axis(scale=self._x, grid_lines="none", label_offset="36px")
        self._up = bq.Axis(scale=self._y, side="left", tick_format="~%")
        self.lines = {
            pen: bq.Lines(
                scales={"x": self._x, "y": self._y},
                colors=[pen.colour],
                line_style=pen.style,
                stroke_width=pen.width,
                marker="circle" if curves.dotted else None,
                marker_size=24,
                fill="inside" if curves.filled and pen is PENS[0] else "none",
                fill_colors=[pen.colour],
                fill_opacities=[0.22],
                apply_clip=False,
            )
            for pen in PENS
        }
        figure = bq.Figure(
            marks=list(self.lines.values()),
            axes=[self._across, self._up],
            fig_margin={"top": 10, "bottom": 44, "left": 46, "right": 18},
            padding_y=0,
            min_aspect_ratio=0.01,
            max_aspect_ratio=100,
            display_toolbar=False,
            layout=w.Layout(width="100%", height="210px"),
        )
        self._parts = [
            *figure.marks,
            *figure.axes,
            self._x,
            self._y,
            figure.scale_x,
            figure.scale_y,
        ]
        super().__init__([w.HTML(f"<strong>{curves.title}</strong>"), figure])
        classed(self, "ww-card")
        self.show(curves)

    def show(self, curves: Curves) -> None:
        right = max((float(x.max()) for x, _ in curves.lines.values()), default=4)
        left = min((float(x.min()) for x, _ in curves.lines.values()), default=0)
        right = max(right, 1)  # a deck with no aces gives a single point, at 0
        with self._x.hold_sync(), self._across.hold_sync():
            self._x.min, self._x.max = min(0, left), right
            self._across.label = curves.across
            self._across.tick_values = _ticks(right, whole=curves.filled or curves.dotted)
            self._across.tick_format = "~s" if right >= 10_000 else ",~f"
        self._y.max, self._up.tick_values = curves.top, _ticks(curves.top, whole=False)
        for pen, line in self.lines.items():
            with line.hold_sync():
                line.x, line.y = curves.lines.get(pen, (np.empty(0), np.empty(0)))

    def close(self) -> None:
        super().close()
        for part in self._parts:
            part.close()


def _ticks(end: float, whole: bool) -> list[float]:
    """At most six round values from 0, which is as many as a phone has room for."""
    power = 10.0 ** np.floor(np.log10(end / 5))
    step = next(n * power for n in (1, 2, 2.5, 5, 10) if end < 6 * n * power)
    step = max(1, round(step + 0.01)) if whole and step < 10 else step
    return [float(step * n) for n in range(int(end / step + 1e-9) + 1)]
