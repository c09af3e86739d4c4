"""Every value of every option, from the engine's own table, for the tests and the benchmark."""

from warwidget.engine.cards import SUITS
from warwidget.engine.options import OPTION_TABLE

NEED_PEOPLE = ("mode", "minutes", "hand")
NOT_COMPILED = {
    "players": (5, 6),
    "score": ("three-digits", "three-sum"),
    "short_war": ("match",),
    "upsets": ("2 beats A",),
    "tie_gap": (1,),
    "war_cards": ("2",),
    "ties": ("discard", "return"),
    "underdog": ("6",),
    "streak": (3,),
}


def hearts_are_trumps(card):
    return card.rank + 20 * (card.suit == "H")


def colour(card):
    return int(card.red)


def two_digits(tens, units):
    return 10 * tens.value + units.value


def every_pair_differs(first, second):
    places = [4 * card.rank + SUITS.find(card.suit) for card in (first, second)]
    return 100 * places[0] + places[1]


def odd_gaps_upset(a, b):
    """Full of cycles, and of ties between scores that differ."""
    gap = round(a - b)
    return gap % 2 == 0 if gap > 0 else gap % 4 == 1


# Values that have no name, and so are not in the table.
UNNAMED = {
    "score": [hearts_are_trumps, colour, two_digits, every_pair_differs],
    "wins": [odd_gaps_upset],
    "deck": ["AS AS 2H 2H 2D 7C 7H KD KS QH 10C joker 3S"],
    "head_start": [None, ["A A", ""], ["7H", "A 7 KS"]],
    "max_battles": [None, 1, 7, 100],
}
VALUES = {
    name: [
        *(v for v in option.choices if v not in NOT_COMPILED.get(name, ())),
        *UNNAMED.get(name, []),
    ]
    for name, option in OPTION_TABLE.items()
    if name not in NEED_PEOPLE
}
CHANGES = [
    (name, value)
    for name, values in VALUES.items()
    for value in values
    if value != OPTION_TABLE[name].default
]


def label(value):
    return getattr(value, "__name__", None) or str(value)[:20]
