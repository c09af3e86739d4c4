"""Which cards each seat starts with."""

from collections.abc import Callable, Iterable
from typing import Protocol

from warwidget.engine.cards import Card, Pile, new_deck
from warwidget.engine.checks import counted
from warwidget.engine.notation import MAX_CARDS


class DealOptions(Protocol):
    """The part of `Rules` that a deal needs. They check themselves here, so are not imported."""

    @property
    def players(self) -> int: ...
    @property
    def deck(self) -> int | Pile: ...
    @property
    def jokers(self) -> bool: ...
    @property
    def head_start(self) -> tuple[Pile, ...] | None: ...


def deck_cards(rules: DealOptions) -> list[Card]:
    """The unshuffled deck, with any jokers."""
    return new_deck(rules.deck, rules.jokers)


def head_start_cards(rules: DealOptions) -> tuple[tuple[Pile, ...], list[Card]]:
    """The very cards that each seat is sure of, and the rest of the deck."""
    rest = deck_cards(rules)
    asked = [(seat, card) for seat, pile in enumerate(rules.head_start or ()) for card in pile]
    given: list[list[Card]] = [[] for _ in range(rules.players)]
    # Named suits choose first, so that a rank alone never takes a card that another needs.
    for seat, wanted in sorted(asked, key=lambda ask: not ask[1].suit):
        card = next((c for c in rest if wanted in (c, Card(c.rank))), None)
        if card is None:
            raise ValueError(f"the deck has no {wanted.full_name} left for the head start")
        rest.remove(card)
        given[seat].append(card)
    return tuple(map(tuple, given)), rest


def dealt(
    rules: DealOptions, shuffled: Callable[[Iterable[Card]], Pile]
) -> tuple[tuple[Pile, ...], Pile]:
    """Each seat's stack, and the cards left over."""
    given, rest = head_start_cards(rules)
    deck, seats = shuffled(rest), rules.players
    share = (len(rest) + sum(map(len, given))) // seats
    if not rules.head_start:
        stacks = tuple(deck[seat : share * seats : seats] for seat in range(seats))
        return stacks, deck[share * seats :]
    shares = []
    for pile in given:
        shares.append(shuffled(pile + deck[: share - len(pile)]))
        deck = deck[share - len(pile) :]
    return tuple(shares), deck


def check_deal(rules: DealOptions) -> None:
    if isinstance(rules.deck, int) and rules.head_start is None:
        return
    size, players = len(deck_cards(rules)), rules.players
    if size < players:
        raise ValueError(f"a deck of {counted(size)} is too small for {players} players")
    if size > MAX_CARDS:
        raise ValueError(f"a deck holds at most {MAX_CARDS} cards with its jokers, not {size:,}")
    if rules.head_start is None:
        return
    if len(rules.head_start) != players:
        raise ValueError(
            f"head_start needs one pile for each of the {players} players, "
            f"not {len(rules.head_start)}: give '' for a player with none"
        )
    if (most := max(map(len, rules.head_start))) > size // players:
        raise ValueError(
            f"a head start of {counted(most)} is more than a share, "
            f"which is {counted(size // players)}"
        )
    head_start_cards(rules)
