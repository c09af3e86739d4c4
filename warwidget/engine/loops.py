"""Noticing a game that repeats, in constant memory."""

from warwidget.engine.board import Board


class LoopWatch:
    """Brent's method: remember one position, and move the mark after 1, 2, 4, ... battles."""

    def __init__(self) -> None:
        self._mark: list[bytes] | None = None
        self._patience = 1
        self._left = 1

    def repeats(self, board: Board) -> bool:
        table = ([laid.card for laid in cards] for cards in board.table)
        ranks = [bytes(card.rank for card in pile) for pile in (*board.stacks, *board.won, *table)]
        if ranks == self._mark:
            return True
        self._left -= 1
        if not self._left:
            self._mark, self._left = ranks, self._patience
            self._patience *= 2
        return False
