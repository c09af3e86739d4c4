"""What the engine's tests share."""

from collections import Counter
from itertools import chain

from warwidget import Game, Rules
from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.pickups import TO_WON_PILE
from warwidget.engine.rules import ClashError

MODES, SHORT_WARS, PICKUPS = (
    tuple(OPTION_TABLE[name].choices) for name in ("mode", "short_war", "pickup")
)


def game(*piles, **options):
    options = {"pickup": "seat-order", "max_battles": None} | options
    return Game(Rules(players=len(piles), **options), seed=1, piles=piles)


def after_battle(*piles, **options):
    played = game(*piles, **options)
    played.play_battle()
    return played


def ranks(pile):
    return " ".join(card.symbol for card in pile)


def every_card(played):
    return Counter(chain(*played.piles, *played.table, played.aside))


def hearts_are_trumps(card):
    """Any heart beats any other suit.

    This line is not kept.
    """
    return card.rank + 20 * (card.suit == "H")


def odd_beats_even(a, b):
    return a % 2 > b % 2


def any_rules(chance, **fixed):
    """Drawn from the table of options, so that a new value is covered by itself."""
    options = {
        name: chance.choice(list(option.choices))
        for name, option in OPTION_TABLE.items()
        if option.choices and chance.random() < (0.6 if len(option.choices) > 2 else 0.3)
    }
    if chance.random() < 0.15:
        options["score"] = hearts_are_trumps
    if chance.random() < 0.15:
        options["wins"] = odd_beats_even
    options |= {"max_battles": chance.choice((10, 60))} | fixed
    if chance.random() < 0.15:
        under = [pickup for pickup in PICKUPS if pickup not in TO_WON_PILE]
        options = {"pickup": chance.choices(under, k=options.get("players", 2))} | options
    try:
        return Rules(**options)
    except ClashError:
        return any_rules(chance, **fixed)


def any_game(chance, **fixed):
    """Dealt, or from a few cards that often tie and run short."""
    rules = any_rules(chance, **fixed)
    cards = ("2H", "2S", "3D", "3C", "KH", "AS", "joker")
    piles = [chance.choices(cards, k=chance.randrange(1, 12)) for _ in range(rules.players)]
    typed = chance.random() < 0.6
    return Game(rules, chance.randrange(99), piles if typed else None, chance.random() < 0.3)
