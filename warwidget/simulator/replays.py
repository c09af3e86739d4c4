"""The cards of games that were simulated. None are kept: the kernel plays those games again."""

from collections import deque
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from warwidget.engine.cards import ALL_CARDS, Card, Pile
from warwidget.engine.game import Game, played_with
from warwidget.engine.notation import MAX_CARDS
from warwidget.engine.rules import Rules
from warwidget.simulator.batches import play_batch
from warwidget.simulator.recipes import Recipe
from warwidget.simulator.records import NO_CARD, RESHUFFLE

Bytes = NDArray[np.uint8]
_BLOCK = 2**13


def ranks_dealt(recipe: Recipe, games: int) -> NDArray[np.int8]:
    """By game, seat and depth; 0 below a pile that is shorter than the others."""
    ranks = np.zeros(NO_CARD + 1, np.int8)
    ranks[: len(ALL_CARDS)] = [card.rank for card in ALL_CARDS]
    dealt = np.empty((games, recipe.players, max(recipe.shares)), np.int8)
    for first in range(0, games, _BLOCK):
        dealt[first : first + _BLOCK] = ranks[_deals(recipe, first, min(_BLOCK, games - first))]
    return dealt


def replayed(rules: Rules, recipe: Recipe, number: int) -> Game:
    """The engine plays the game, and shuffles as the kernel did."""
    [deal] = _deals(recipe, number, 1)
    stacks = tuple(tuple(ALL_CARDS[card] for card in pile[pile != NO_CARD]) for pile in deal)
    aside = list(recipe.deck)
    for card in (card for stack in stacks for card in stack):
        aside.remove(card)
    # No stack sees more cards than it was dealt, and all those that were taken.
    room = MAX_CARDS + int(play_batch(recipe, number, 1)["played"][0])
    [trace] = _traced(recipe, number, 1, room).tolist()
    coming = [deque(kinds[len(stack) :]) for kinds, stack in zip(trace, stacks, strict=True)]

    def shuffle(why: str, seat: int, cards: Sequence[Card]) -> Pile:
        """A stack is a queue, so its next cards to come are these. Some may never be played."""
        left, order = list(cards), []
        while left and coming[seat] and (kind := coming[seat].popleft()) != NO_CARD:
            order.append(left.pop([recipe.kinds.of[card] for card in left].index(kind)))
        return (*order, *left)

    return played_with(rules, stacks, tuple(aside), shuffle)


def _deals(recipe: Recipe, first: int, games: int) -> Bytes:
    """As places in ALL_CARDS."""
    # The same shuffles, with every card a kind of its own, and no battle to follow.
    named = [2 * ALL_CARDS.index(card) for card in recipe.deck]
    room = max(recipe.shares)
    in_rings = [0] * (RESHUFFLE + 1)
    dealt = recipe.changed(deck=named, pickers=in_rings, max_battles=0)
    cards = _traced(dealt, first, games, room)
    if not recipe.reshuffles or recipe.in_order:
        return cards
    drawn = _traced(recipe.changed(max_battles=room), first, games, room)
    return _as_drawn(recipe, first, cards, drawn)


def _as_drawn(recipe: Recipe, first: int, cards: Bytes, drawn: Bytes) -> Bytes:
    """A tally has no order until its cards are drawn. Any that never are lie below, shuffled."""
    kind_of = np.full(NO_CARD + 1, NO_CARD, np.uint8)
    kind_of[: len(ALL_CARDS)] = [recipe.kinds.of.get(card, NO_CARD) for card in ALL_CARDS]
    kinds, room = kind_of[cards], cards.shape[2]
    dice = np.random.PCG64(recipe.record["key"]).advance(first * cards[0].size)
    depths = room + np.random.Generator(dice).random(cards.shape) + (cards == NO_CARD)
    for depth in range(room):
        wanted = drawn[:, :, depth]
        # Past the end of a short pile come cards that were won, of which none is left to find.
        matches = (kinds == wanted[:, :, None]) & (kinds != NO_CARD)
        games, seats = np.nonzero(matches.any(axis=2))
        found = games, seats, matches.argmax(axis=2)[games, seats]
        depths[found], kinds[found] = depth, NO_CARD
    return np.take_along_axis(cards, depths.argsort(axis=2), axis=2)


def _traced(recipe: Recipe, first: int, games: int, room: int) -> Bytes:
    trace = np.full((games, recipe.players, room), NO_CARD, np.uint8)
    play_batch(recipe, first, games, trace)
    return trace
