"""A game as a table with a row for each battle."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from warwidget.engine import events as ev
from warwidget.engine.board import Board
from warwidget.engine.cards import written

if TYPE_CHECKING:
    import pandas as pd


def battle_frame(deal: ev.Dealt, events: Iterable[ev.Event]) -> "pd.DataFrame":
    import pandas as pd

    seats = range(len(deal.stacks))
    types = {"battle": "int64", "winner": "Int64", "wars": "int64", "taken": "int64"}
    types |= {f"shown_{seat}": "string" for seat in seats}
    types |= {f"count_{seat}": "int64" for seat in seats}
    return pd.DataFrame(_rows(deal, events), columns=list(types)).astype(types)


def _rows(deal: ev.Dealt, events: Iterable[ev.Event]) -> list[tuple[Any, ...]]:
    board, rows = Board(deal), []
    flips: list[ev.Flipped] = []
    for event in events:
        board.apply(event)
        if isinstance(event, ev.Flipped):
            flips.append(event)
        elif flips and board.flip is None:
            won = (event.seat, len(event.cards)) if isinstance(event, ev.Captured) else (None, 0)
            shown = (
                written(card for flip in flips for owner, card in flip.cards if owner == seat)
                for seat in range(len(deal.stacks))
            )
            rows.append((board.battles, won[0], flips[-1].war, won[1], *shown, *board.counts()))
            flips = []
    return rows
