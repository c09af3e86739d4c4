"""Where Expert would have played another card, knowing only what the player knew."""

from collections.abc import Collection, Iterable, Iterator

from warwidget.engine import events as ev
from warwidget.engine.board import Board
from warwidget.engine.cards import Card
from warwidget.engine.expert import expert
from warwidget.engine.seat_view import View, face_down_cards


def second_opinions(
    deal: ev.Dealt, events: Iterable[ev.Event]
) -> Iterator[tuple[int, ev.Chose, Card | None]]:
    """Each real choice, with its place in the log, and Expert's card if its score differs."""
    board = Board(deal)
    seen: list[Card] = []
    for place, event in enumerate(events):
        if isinstance(event, ev.Chose):
            score = board.rules.ranking.score
            if len({score([card]) for card in board.hands[event.seat]}) > 1:
                card = expert(View(board, seen, b"", 0))
                yield place, event, card if score([card]) != score([event.card]) else None
            seen.append(event.card)
        elif isinstance(event, ev.Revealed):
            seen.append(event.card)
        elif isinstance(event, ev.Captured | ev.Returned):
            seen += face_down_cards(board.table)
        board.apply(event)


def agreement(
    deal: ev.Dealt, events: Iterable[ev.Event], seats: Collection[int]
) -> tuple[int, int]:
    """How many of these seats' choices were Expert's too, and how many they made."""
    others = [card for _, chose, card in second_opinions(deal, events) if chose.seat in seats]
    return others.count(None), len(others)
