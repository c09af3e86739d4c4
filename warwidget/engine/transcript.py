"""A game as plain text: each battle, and every pile after it."""

from collections.abc import Iterable, Iterator

from warwidget.engine import events as ev
from warwidget.engine.board import Board, Laid
from warwidget.engine.cards import written
from warwidget.engine.checks import counted, listed
from warwidget.engine.repetition import Loop

_ENDINGS: dict[ev.Reason, str] = {
    "out-of-cards": "fewer than two players have cards",
    "once-through": "the cards have been played through once",
    "battle-limit": "the battle limit is reached",
    "time-limit": "time is up",
    "loop": "the game would never end",
}


def transcript(deal: ev.Dealt, events: Iterable[ev.Event], loop: Loop | None) -> str:
    return "\n".join(_lines(deal, events, loop))


def _lines(deal: ev.Dealt, events: Iterable[ev.Event], loop: Loop | None) -> Iterator[str]:
    board, wars = Board(deal), 0
    yield f"{deal.rules!r}. Piles are top card first, and cards in brackets were face down."
    yield from ("", "The deal", *_piles(board))
    for event in events:
        battles, table = board.battles, list(map(list, board.table))
        board.apply(event)
        if news := _news(event, board):
            yield from ("", news)
            yield from _piles(board) if isinstance(event, ev.Repeated | ev.Captured) else ()
        elif board.battles > battles:
            fought = f", after {counted(board.wars - wars, 'war')}" * (board.wars > wars)
            yield from ("", f"Battle {board.battles:,}: {_taking(event)}{fought}")
            yield from (*_table(table), *_piles(board))
            if loop and board.battles == sum(loop):
                then = f"after battle {loop.start:,}" if loop.start else "at the deal"
                yield f"  The piles stand as they did {then}, so the game repeats from here."
        wars = wars if board.in_battle else board.wars
    if board.in_battle and not board.result:
        yield from ("", f"Battle {board.battles + 1:,} is under way")
        yield from (*_table(board.table), *_piles(board))


def _news(event: ev.Event, board: Board) -> str:
    """What the cards of a battle, and the piles after it, would not show."""
    match event:
        case ev.Reshuffled(seat, stack):
            return f"{player(seat)} shuffles the won pile: {written(stack)}"
        case ev.Burned(seat, card):
            return f"{player(seat)} snaps at nothing, and burns {card!r}"
        case ev.TimeCalled():
            return "Time is called"
        case ev.RulesChanged(rules):
            return f"The rules change to {rules!r}"
        case ev.Repeated(battles):
            return f"The loop goes round for {battles:,} more battles, to battle {board.battles:,}"
        case ev.Captured(seat, cards, "last-player"):
            return f"{player(seat)} picks up the {counted(len(cards))} left on the table"
        case ev.Ended(result):
            verdict = "A draw" if result.winner is None else f"{player(result.winner)} wins"
            length = f"{counted(result.battles, 'battle')} and {counted(result.wars, 'war')}"
            held = listed(result.counts)
            return f"{verdict} after {length}: {_ENDINGS[result.reason]}. Cards held: {held}."
    return ""


def _taking(event: ev.Event) -> str:
    if isinstance(event, ev.Captured):
        how = {"snap": " by a snap", "underdog": " with an underdog"}.get(event.how, "")
        return f"{player(event.seat)} takes {counted(len(event.cards))}{how}"
    if isinstance(event, ev.Discarded):
        return "a tie, and its cards are set aside"
    if isinstance(event, ev.Returned):
        return "a tie, and each takes their own cards back"
    return "nobody can fight on, and the cards stay on the table"


def _table(table: list[list[Laid]]) -> Iterator[str]:
    for seat, lane in enumerate(table):
        if lane:
            cards = " ".join(repr(card) if up else f"({card!r})" for card, up in lane)
            yield f"  {player(seat)} lays  {cards.replace(') (', ' ')}"


def _piles(board: Board) -> Iterator[str]:
    for seat, (hand, stack, won) in enumerate(
        zip(board.hands, board.stacks, board.won, strict=True)
    ):
        parts = [written(stack) or ("no stack" if hand or won else "nothing")]
        parts += [
            f"{name}: {written(pile)}" for name, pile in (("hand", hand), ("won", won)) if pile
        ]
        yield f"  {player(seat)} holds {'; '.join(parts)}"


def player(seat: int) -> str:
    return f"Player {seat + 1}"
