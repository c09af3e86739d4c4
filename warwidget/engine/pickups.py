"""The order in which a winner puts the table away."""

from collections.abc import Sequence
from itertools import zip_longest

from warwidget.engine.cards import Card, Pile

TO_WON_PILE = ("reshuffle", "keep")
# These leave nothing to chance, so a game can go round for ever.
FIXED_PICKUPS = ("winner-first", "seat-order", "loser-first", "high-first", "last-first")
PICKUPS = ("reshuffle", "shuffled", *FIXED_PICKUPS, "keep")


def gathered(pickup: str, lanes: Sequence[Sequence[Card]], winner: int) -> Pile:
    """`lanes` are each seat's cards in the order laid. Any shuffling comes afterwards."""
    if pickup in ("winner-first", "last-first"):
        lanes = [lanes[winner], *lanes[:winner], *lanes[winner + 1 :]]
    elif pickup == "loser-first":
        lanes = [*lanes[:winner], *lanes[winner + 1 :], lanes[winner]]
    if pickup == "last-first":
        layers = zip_longest(*map(reversed, lanes))
        return tuple([card for layer in layers for card in layer if card])
    cards = [card for lane in lanes for card in lane]
    if pickup == "high-first":
        cards.sort(key=lambda card: -card.rank)
    return tuple(cards)
