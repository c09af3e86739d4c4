"""The lab as a still picture, for where there is no kernel, as on GitHub."""

from collections.abc import Sequence
from io import BytesIO
from textwrap import fill

from PIL import Image

from warwidget.view.lettering import lettering
from warwidget.view.shapes import CHALK, FELT
from warwidget.view.still import png
from warwidget.widgets.lab.curves import PENS, Curves


def placeholder(caption: str) -> bytes:
    """For a lab with nothing to show yet. Loading matplotlib would hold it up for seconds."""
    image, line = Image.new("RGB", (640, 200), FELT), lettering(caption, 22, CHALK)
    image.paste(line, ((image.width - line.width) // 2, 36), line)
    return png(image)


def picture(charts: Sequence[Curves], caption: str) -> bytes:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 4.6), dpi=80, layout="constrained", facecolor="white")
    wrapped = "\n".join(fill(line, 90) for line in caption.splitlines())
    figure.suptitle(wrapped, fontsize=11, parse_math=False)
    for axes, curves in zip(figure.subplots(2, 2).flat, charts, strict=True):
        for pen, (x, y) in curves.lines.items():
            axes.plot(
                x,
                y,
                marker="o" if curves.dotted else None,
                color=pen.colour,
                linestyle=(0, [dash / 2 for dash in pen.dashes] or None),
                linewidth=0.7 * pen.width,
                label=pen.name,
            )
            if curves.filled and pen is PENS[0]:
                axes.fill(x, y, color=pen.colour, alpha=0.22)
        axes.set(xlabel=curves.across, ylim=(0, curves.top))
        axes.set_title(curves.title, loc="left", fontsize=10, fontweight="bold")
        axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
        axes.spines[["top", "right"]].set_visible(False)
        if curves.dotted:
            axes.xaxis.get_major_locator().set_params(integer=True)
            if len(curves.lines) > 1:
                axes.legend(frameon=False, ncols=2)
    data = BytesIO()
    figure.savefig(data, format="png")
    return data.getvalue()
