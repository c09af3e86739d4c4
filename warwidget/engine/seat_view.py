"""What one seat may know when it is to choose."""

from collections.abc import Iterable
from functools import cached_property
from hashlib import blake2b
from operator import itemgetter
from random import Random

from warwidget.engine.board import Board, Laid
from warwidget.engine.cards import Card
from warwidget.engine.checks import counted

_CARD = itemgetter(1)


class View:
    """What a strategy is given.

    hand: your cards, longest held first.
    seat: your seat, from 0.
    showing: the cards already up in this comparison, in the order played.
    counts: per seat, how many cards are held, won ones included.
    at_stake: how many cards are on the table.
    war: 0, and then 1 in a war, 2 in a double war, and so on.
    seen: every card shown so far. Face-down cards are shown when they are won.
    rules: the rules in force.
    random: a seeded `random.Random` that is not the game's.
    """

    def __init__(self, board: Board, seen: list[Card], secret: bytes, moves: int) -> None:
        """`seen` may grow afterwards. `secret` and `moves` seed the generator."""
        call, chosen = board.call, board.chosen
        assert call
        self.seat = seat = call.seats[len(chosen)]
        self.hand = board.hands[seat].copy()
        self.showing = list(map(_CARD, call.standing + chosen))
        self.counts = board.counts()
        self.at_stake = board.at_stake
        self.war = call.war
        self.rules = board.rules
        self._later = seen, len(seen), secret, moves

    # These two cost more than the rest together, so they are made only if they are used.

    @cached_property
    def seen(self) -> list[Card]:
        return self._later[0][: self._later[1]]

    @cached_property
    def random(self) -> Random:
        # Each move has its own, so that a game goes on alike after it is saved or copied.
        return Random(int.from_bytes(self._later[2]) + self._later[3])

    def latest(self, cards: int) -> list[Card]:
        """The end of `seen`, at no cost for the rest, however long the game."""
        seen, so_far, _, _ = self._later
        return seen[max(so_far - cards, 0) : so_far]

    def __repr__(self) -> str:
        names = ("hand", "showing", "seat", "counts", "at_stake", "war")
        shown = ", ".join(f"{name}={getattr(self, name)}" for name in names)
        return f"View({shown}, seen=<{counted(len(self.seen))}>, rules={self.rules})"


def secret_of(seed: int) -> bytes:
    """Stands for a game's seed, which would tell a strategy the whole deal."""
    return blake2b(f"{seed:x}".encode(), digest_size=8).digest()


def face_down_cards(table: Iterable[Iterable[Laid]]) -> list[Card]:
    return [card for lane in table for card, face_up in lane if not face_up]
