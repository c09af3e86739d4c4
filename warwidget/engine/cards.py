"""Cards and decks."""

from collections.abc import Iterable
from typing import NamedTuple

JACK, QUEEN, KING, ACE, JOKER = 11, 12, 13, 14, 15
SUITS = "SHDC"
RANK_NAMES = {JACK: "jack", QUEEN: "queen", KING: "king", ACE: "ace", JOKER: "joker"}
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


class Card(NamedTuple):
    """A rank from 2 to 14 for an ace, and a suit: "S", "H", "D" or "C".

    A joker has the rank 15 and no suit.
    """

    rank: int
    suit: str = ""

    @property
    def value(self) -> int:
        """For arithmetic: 1 for an ace, 11 to 13 for jack to king, and 0 for a joker."""
        return {ACE: 1, JOKER: 0}.get(self.rank, self.rank)

    @property
    def signed_value(self) -> int:
        """The value, made negative if the card is red."""
        return -self.value if self.red else self.value

    @property
    def red(self) -> bool:
        return self.suit in ("H", "D")

    @property
    def name(self) -> str:
        """The rank as it is spoken: '10', 'queen'."""
        return RANK_NAMES.get(self.rank, str(self.rank))

    @property
    def full_name(self) -> str:
        """The card as it is spoken: 'queen of hearts'."""
        return f"{self.name} of {SUIT_NAMES[self.suit]}" if self.suit else self.name

    @property
    def symbol(self) -> str:
        """The rank as it is printed: '10', 'Q'."""
        return self.name[0].upper() if JACK <= self.rank <= ACE else self.name.upper()

    @property
    def sign(self) -> str:
        """The card as it is printed: 'Q♥'."""
        return self.symbol + SUIT_SIGNS[self.suit] if self.suit else self.name

    def __repr__(self) -> str:
        return self.symbol + self.suit


Pile = tuple[Card, ...]

# Orders here are part of what a seed or a saved rule means, so they must never change.
_ACE_TO_TEN = (*range(2, 11), ACE)
_DECK_RANKS = {
    52: range(2, JOKER),
    36: range(6, JOKER),
    32: range(7, JOKER),
    40: _ACE_TO_TEN,
    80: _ACE_TO_TEN * 2,
    104: (*range(2, JOKER),) * 2,
}
DECKS = tuple(_DECK_RANKS)
_DECK_CARDS = {
    size: [Card(rank, suit) for rank in ranks for suit in SUITS]
    for size, ranks in _DECK_RANKS.items()
}


def new_deck(deck: int | Pile, jokers: bool) -> list[Card]:
    """An unshuffled deck, of one of the sizes in DECKS or of the cards given."""
    return [*(_DECK_CARDS[deck] if isinstance(deck, int) else deck), *[Card(JOKER)] * 2 * jokers]


ALL_CARDS = (*new_deck(52, jokers=False), Card(JOKER))


def written(cards: Iterable[Card]) -> str:
    """A pile as it would be typed."""
    return " ".join(map(repr, cards))
