"""A game as a chart of the cards that each seat holds."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from warwidget.engine import events as ev
from warwidget.engine.board import Board
from warwidget.engine.checks import refusal
from warwidget.engine.transcript import player

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_DASHES = ("-", "--", ":", "-.", (0, (5, 1, 1, 1, 1, 1)), (0, (8, 3)))


def axes_for(given: object) -> "Axes":
    from matplotlib import pyplot
    from matplotlib.axes import Axes

    if given is None:
        return pyplot.subplots(figsize=(7, 3.2), layout="constrained")[1]
    if not isinstance(given, Axes):
        raise TypeError(refusal("ax", given, "matplotlib axes, or None for new ones"))
    return given


def plot(deal: ev.Dealt, events: Iterable[ev.Event], ax: "Axes | None") -> "Axes":
    ax, board = axes_for(ax), Board(deal)
    held = {0: board.counts()}
    for event in events:
        board.apply(event)
        if not board.in_battle:
            held[board.battles] = board.counts()
    for seat, counts in enumerate(zip(*held.values(), strict=True)):
        ax.plot(list(held), counts, linestyle=_DASHES[seat], linewidth=1.4, label=player(seat))
    ax.set(xlabel="Battles played", ylabel="Cards held")
    ax.set_ylim(0, max(ax.get_ylim()[1], sum(map(len, deal.stacks))))
    ax.locator_params(integer=True)
    ax.spines[["top", "right"]].set_visible(False)
    ax.legend(frameon=False, ncols=3, loc="lower left", bbox_to_anchor=(0, 1))
    return ax
