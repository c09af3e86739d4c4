"""Every value of every option, from the engine's own table, for the tests and the benchmark."""

from functools import cache

from warwidget import Rules
from warwidget.engine.cards import SUITS
from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.pickups import FIXED_PICKUPS

UNDER = ["shuffled", *FIXED_PICKUPS]
NEED_PEOPLE = ("mode", "minutes", "hand")


def hearts_are_trumps(card):
    return card.rank + 20 * (card.suit == "H")


def colour(card):
    return int(card.red)


def two_digits(tens, units):
    return 10 * tens.value + units.value


def every_pair_differs(first, second):
    places = [4 * card.rank + SUITS.find(card.suit) for card in (first, second)]
    return 100 * places[0] + places[1]


def tenths(first, second, third):
    """The order matters, and the scores are not whole."""
    return (3 * first.value + 2 * second.value - third.value) / 10


def odd_gaps_upset(a, b):
    """Full of cycles, and of ties between scores that differ."""
    gap = round(a - b)
    return gap % 2 == 0 if gap > 0 else gap % 4 == 1


# Values that have no name, and so are not in the table.
UNNAMED = {
    "score": [hearts_are_trumps, colour, two_digits, every_pair_differs, tenths],
    "wins": [odd_gaps_upset],
    "deck": ["AS AS 2H 2H 2D 7C 7H KD KS QH 10C joker 3S"],
    "head_start": [None, ["A A", ""], ["7H", "A 7 KS"]],
    "max_battles": [None, 1, 7, 100],
    "pickup": [["winner-first", "shuffled"], ["high-first", "loser-first"]],
    "upsets": ["2 3 beats A K; 4 beats 5; 7 beats 3 joker"],
    "tie_gap": [4],
    "war_cards": ["7 K joker"],
    "underdog": ["2 3 4 5 J Q"],
    "streak": [2, 10],
}
VALUES = {
    name: [*option.choices, *UNNAMED.get(name, [])]
    for name, option in OPTION_TABLE.items()
    if name not in NEED_PEOPLE
}
CHANGES = [
    (name, value)
    for name, values in VALUES.items()
    for value in values
    if value != OPTION_TABLE[name].default
]


@cache
def table_of(score):
    """A function of three cards takes seconds to ask about every hand."""
    return Rules(score=score).score


def random_rules(random, **fixed):
    """About 2 in 5 of the other options are changed. Rules that the engine refuses are redrawn."""
    for _ in range(200):
        drawn = {name: random.choice(v) for name, v in VALUES.items() if random.random() < 0.4}
        options = drawn | fixed
        if callable(options.get("score")):
            options["score"] = table_of(options["score"])
        players = options.get("players", 2)
        if options.get("head_start"):
            options["head_start"] = [*options["head_start"], *[""] * players][:players]
        if isinstance(pickups := options.get("pickup"), list):
            options["pickup"] = [*pickups, *random.choices(UNDER, k=players - 2)]
        try:
            return Rules(**options)
        except ValueError as error:
            refused = error
    raise refused


def label(value):
    return getattr(value, "__name__", None) or str(value)[:20]
