"""The picture of a tournament."""

from base64 import b64encode
from collections.abc import Sequence
from io import BytesIO

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from warwidget.tournaments.rank import Rank

BAR, LEADER, INK = "#7fa8c9", "#e3b341", "#22272e"
# With more strategies than this, the grid has no room for numbers.
MOST_NUMBERED = 12


def chart(ranking: Sequence[Rank], grid: Sequence[Sequence[float]], caption: str) -> Figure:
    rows = len(ranking)
    across = min(max(0.55 * rows, 1.6), 6.5)
    figure = Figure(figsize=(5.4 + across, 1.3 + 0.4 * rows), layout="constrained")
    bars, cells = figure.subplots(1, 2, sharey=True, width_ratios=(4, across))
    _ranking(bars, ranking)
    _grid(cells, grid)
    figure.supxlabel(caption, size=9)
    return figure


def as_image(figure: Figure, escaped_words: str) -> str:
    png = BytesIO()
    figure.savefig(png, format="png", dpi=160)
    source = f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
    width = round(figure.get_figwidth() * 96)
    return f'<img src="{source}" alt="{escaped_words}" width="{width}" style="max-width: 100%">'


def _ranking(axes: Axes, ranking: Sequence[Rank]) -> None:
    names, scores, errors = zip(*ranking, strict=True)
    colours = [LEADER if score == scores[0] else BAR for score in scores]
    bars = axes.barh(range(len(names)), scores, 0.66, xerr=errors, color=colours, ecolor=INK)
    axes.bar_label(bars, [rank.words for rank in ranking], padding=5, size=9)
    labels = [f"{n}. {name[:27] + '…' if name[28:] else name}" for n, name in enumerate(names, 1)]
    axes.set_yticks(range(len(names)), labels, parse_math=False)
    axes.set(xlim=(0, 1.3), xticks=(0, 0.25, 0.5, 0.75, 1))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set_title("Games won", loc="left", size=11)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines["bottom"].set_bounds(0, 1)
    axes.tick_params(left=False)


def _grid(axes: Axes, grid: Sequence[Sequence[float]]) -> None:
    rows = len(grid)
    axes.imshow(grid, cmap="RdBu", vmin=-0.15, vmax=1.15, aspect="auto")
    places = range(0, rows, 1 + rows // 25)
    axes.set_xticks(places, [str(place + 1) for place in places])
    axes.set_title("Against each", loc="left", size=11)
    axes.spines[:].set_visible(False)
    axes.tick_params(left=False, bottom=False)
    for row, shares in enumerate(grid if rows <= MOST_NUMBERED else ()):
        for column, share in enumerate(shares):
            ink = "white" if abs(share - 0.5) > 0.38 else INK
            words = "–" if row == column else f"{share:.0%}"
            axes.text(column, row, words, ha="center", va="center", size=9, color=ink)
