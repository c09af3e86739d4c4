"""Cards and decks."""

from typing import NamedTuple

JACK, QUEEN, KING, ACE, JOKER = 11, 12, 13, 14, 15
SUITS = "SHDC"
RANK_NAMES = {JACK: "jack", QUEEN: "queen", KING: "king", ACE: "ace", JOKER: "joker"}


class Card(NamedTuple):
    """A rank from 2 to 15, and a letter from SUITS. A joker has no suit."""

    rank: int
    suit: str = ""

    @property
    def name(self) -> str:
        """The rank as it is spoken: '10', 'queen'."""
        return RANK_NAMES.get(self.rank, str(self.rank))

    @property
    def symbol(self) -> str:
        """The rank as it is printed: '10', 'Q'."""
        return self.name[0].upper() if JACK <= self.rank <= ACE else self.name.upper()

    def __repr__(self) -> str:
        return self.symbol + self.suit


Pile = tuple[Card, ...]


def new_deck(size: int, jokers: bool) -> list[Card]:
    """An unshuffled deck. Its order is part of what a seed means, so it must never change."""
    ranks = range(ACE + 1 - size // len(SUITS), ACE + 1)
    return [Card(rank, suit) for rank in ranks for suit in SUITS] + [Card(JOKER)] * 2 * jokers
