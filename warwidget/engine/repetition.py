"""Exactly where a game first repeats. `LoopWatch` notices it later, but remembers far less."""

from collections.abc import Iterable
from typing import NamedTuple

from warwidget.engine import events as ev
from warwidget.engine.board import Board
from warwidget.engine.loops import kinds, likeness


class Loop(NamedTuple):
    """The position after battle `start`, where 0 is the deal, returns `length` battles later."""

    start: int
    length: int


def first_loop(deal: ev.Dealt, events: Iterable[ev.Event]) -> Loop | None:
    """Since the last snap, burn, real choice or change of rules: each could have broken a loop."""
    board, cards = Board(deal), {card for stack in deal.stacks for card in stack}
    kind, seen, found = kinds(deal.rules, cards), dict[tuple[bytes, ...], int](), None
    for event in events:
        if _interferes(event, board):
            seen, found = {}, None
        board.apply(event)
        if isinstance(event, ev.RulesChanged):
            kind = kinds(event.rules, cards)
        # With hands, a position is whole once they have been filled, and the next is called.
        settled = not board.in_battle and (board.call or not board.rules.hand)
        if settled and board.rules.fixed_pickup and not found and not board.result:
            start = seen.setdefault(tuple(likeness(board, kind)), board.battles)
            found = Loop(start, board.battles - start) if start < board.battles else None
    return found


def _interferes(event: ev.Event, board: Board) -> bool:
    if isinstance(event, ev.Chose):
        return event.card != board.hands[event.seat][0]
    snap = isinstance(event, ev.Captured) and event.how == "snap"
    return snap or isinstance(event, ev.Burned | ev.RulesChanged)
