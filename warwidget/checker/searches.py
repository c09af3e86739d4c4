"""Seeded deals: at random, and those found by playing whole games."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice

from warwidget.checker.referee import LONGEST_GAME, SEATS, Deal, deck_of, played
from warwidget.checker.shapes import Shapes
from warwidget.engine import events as ev
from warwidget.engine.chance import Chance
from warwidget.engine.notation import MAX_CARDS
from warwidget.engine.pickups import FIXED_PICKUPS
from warwidget.engine.rules import Rules

# A small deal that is not over by then is going round in circles.
SMALL_GAME = 150


def random_deals(rules: Rules) -> Iterator[Deal]:
    """Without end, and by turns: a few cards, a few ranks, piles much alike, and many cards."""
    chance, deck = Chance(1), deck_of(rules)

    def up_to(most: int) -> int:
        return 1 + chance.draw_lots(range(most))

    while True:
        cards = chance.shuffled(deck)
        yield cards[: up_to(5)], cards[-up_to(5) :]
        few = chance.shuffled(cards[:3] * 12)
        yield few[: up_to(14)], few[-up_to(14) :]
        alike = tuple(card if up_to(4) > 1 else cards[-up_to(len(cards))] for card in cards[:26])
        yield cards[: up_to(26)], alike[: up_to(26)]
        cut = up_to(len(cards) - 1)
        yield cards[:cut], cards[cut:]


def full_deals(rules: Rules) -> Iterator[Deal]:
    # Under the usual rules this seed's first deal is one of the few that pass 1,000 battles.
    chance, deck = Chance(2889), deck_of(rules)
    while True:
        cards = chance.shuffled(deck)
        yield cards[0:-1:2], cards[1::2]


def small_deals(rules: Rules) -> Iterator[Deal]:
    """From three cards to twelve, with no two of a kind where the deck allows."""
    chance, cards = Chance(3), list(dict.fromkeys(deck_of(rules)))
    for total in range(3, 13):
        for attempt in range(24):
            drawn = chance.shuffled(cards * -(-total // len(cards)))[:total]
            cut = 1 + attempt % (total - 1)
            yield drawn[:cut], drawn[cut:]


def endings(rules: Rules) -> Iterator[Deal]:
    """Deals that may go round for ever, or last to the battle limit."""
    limit = rules.max_battles
    # A distant limit takes long to reach.
    yield from islice(_loops(rules), 12 if (limit or 0) <= LONGEST_GAME // 10 else 1)
    if limit is None:
        return
    up, cards = rules.ranking.turned_up, Shapes(rules).middling
    length = (limit + 1) * up
    if 2 * length < (len(deck_of(rules)) if rules.pickup == "keep" else MAX_CARDS):
        # They win by turns, and no won card comes round before the limit.
        weak, strong = cards[:1] * up, cards[-1:] * up
        first = tuple(islice(cycle(strong + weak), length))
        second = tuple(islice(cycle(weak + strong), length))
        yield from ((first, second), ((*first, cards[0]), second), (second, (*first, cards[0])))


def _loops(rules: Rules) -> Iterator[Deal]:
    if rules.fixed_pickup and not rules.hand:
        endless = replace(rules, max_battles=None)
        for deal in small_deals(rules):
            result = played(endless, deal, SMALL_GAME).board.result
            if result and result.reason == "loop":
                yield deal


def streaks(rules: Rules) -> Iterator[Deal]:
    if rules.streak:
        cards, length = Shapes(rules).middling, rules.streak * rules.ranking.turned_up + 1
        for seat in SEATS:
            yield tuple((cards[-1] if owner == seat else cards[0],) * length for owner in SEATS)


def by_pickup(rules: Rules) -> Deal | None:
    """A small deal that ends differently under as many of the other pickups as can be."""
    if not rules.fixed_pickup:
        return None
    others = []
    for pickup in FIXED_PICKUPS:
        with suppress(ValueError):
            others.append(replace(rules, pickup=pickup))

    def ending(rules: Rules, deal: Deal) -> ev.Result | None:
        return played(rules, deal, 30).board.result

    best, most = None, 0
    for deal in islice(small_deals(rules), 48, 120):
        if (result := ending(rules, deal)) and result.reason == "out-of-cards":
            differing = sum(ending(other, deal) != result for other in others)
            if differing > most:
                best, most = deal, differing
            if most >= len(others) - 1:
                break
    return best
