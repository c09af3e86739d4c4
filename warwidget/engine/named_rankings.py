"""The named values of `score` and `wins`.

A line added to either table is all that a new ranking needs: the engine, the simulator, the
options, the narration and the tutor read it from here.
"""

from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import NamedTuple

from warwidget.engine.cards import ACE, JOKER, SUITS, Card

Score = int | Fraction | float


class Scoring(NamedTuple):
    """What the one, two or three cards that a player turns up are worth.

    `name` is for a menu. `words` say what cards are worth, and not who wins. `noun` fits "the
    highest ... wins". `working` is the left side of "7 × 8 = 56", and `spoken` replaces all of
    that; with neither, cards are read as "7♥ (27)". `tagged` shows the score by the cards.
    `counts` is the number that one card stands for, where cards are numbers. Cards with the same
    `likeness` are worth the same in any company, which spares trying every three of them.
    """

    name: str
    words: str
    worth: Callable[..., Score]
    turned_up: int = 1
    noun: str = "score"
    working: Callable[..., str] | None = None
    spoken: Callable[..., str] | None = None
    tagged: bool = True
    counts: Callable[[Card], int] | None = None
    alike: Callable[[Card], Hashable] | None = None

    def likeness(self, card: Card) -> Hashable:
        mark = self.alike or self.counts
        return mark(card) if mark else card


class Winning(NamedTuple):
    """`direction` is 1 if higher scores win, and -1 if lower ones do.

    With `wraps`, the deck's worst score beats its best all the same.
    """

    name: str
    direction: int
    wraps: bool = False


def _value(card: Card) -> int:
    return card.value


def _signed(card: Card) -> int:
    return card.signed_value


def _ace_low(card: Card) -> int:
    return 1 if card.rank == ACE else card.rank


def _signed_pair(a: Card, sign: str, b: Card) -> str:
    first = f"−{a.value}" if a.red else a.value
    return f"{first} {sign} {f'(−{b.value})' if b.red else b.value}"


def _smaller(a: Card, b: Card) -> int:
    return min(a.value, b.value)


def _larger(a: Card, b: Card) -> int:
    return max(a.value, b.value)


def _with_suit(card: Card) -> int:
    return 4 * card.rank + (0 if card.rank == JOKER else 3 - SUITS.index(card.suit))


def _trumps(card: Card) -> int:
    return card.rank + 20 * (card.suit == "H") + 40 * (card.rank == JOKER)


def digit(card: Card) -> int:
    return card.value if card.value < 10 else 0


def _place_values(*cards: Card) -> list[int]:
    """The parts of the largest number that these cards' digits make: 600, 20 and 1."""
    return [n * 10**place for place, n in enumerate(sorted(map(digit, cards)))][::-1]


def _digits(name: str, how_many: str, turned_up: int) -> Scoring:
    return Scoring(
        name,
        f"Turn up {how_many} cards and make the largest number that you can of their digits. "
        "An ace is 1, and a ten or a court card is 0.",
        lambda *cards: sum(_place_values(*cards)),
        turned_up,
        noun="number",
        working=lambda *cards: " + ".join(map(str, _place_values(*cards))),
        counts=digit,
    )


_VALUES = "An ace is 1, and jack to king are 11 to 13."

SCORES = {
    "rank": Scoring(
        "Plain ranks",
        "Cards rank from 2 up to the ace, and suits do not matter.",
        lambda card: card.rank,
        noun="card",
        spoken=lambda card: card.name,
        tagged=False,
    ),
    "ace-low": Scoring(
        "Aces low",
        "Cards rank from the ace, as 1, up to the king.",
        _ace_low,
        noun="card",
        spoken=lambda card: "ace (1)" if card.rank == ACE else card.name,
        counts=_ace_low,
    ),
    "suits": Scoring(
        "Suits break ties",
        "Cards rank from 2 up to the ace, and equal ranks from ♣ up through ♦ and ♥ to ♠.",
        _with_suit,
        noun="card",
        spoken=lambda card: card.full_name,
        tagged=False,
    ),
    "sum": Scoring(
        "Add two cards",
        f"Turn up two cards and add them. {_VALUES}",
        lambda a, b: a.value + b.value,
        turned_up=2,
        noun="sum",
        working=lambda a, b: f"{a.value} + {b.value}",
        counts=_value,
    ),
    "difference": Scoring(
        "Subtract two cards",
        f"Turn up two cards and take the smaller from the larger. {_VALUES}",
        lambda a, b: abs(a.value - b.value),
        turned_up=2,
        noun="difference",
        working=lambda a, b: f"{_larger(a, b)} − {_smaller(a, b)}",
        counts=_value,
    ),
    "product": Scoring(
        "Multiply two cards",
        f"Turn up two cards and multiply them. {_VALUES}",
        lambda a, b: a.value * b.value,
        turned_up=2,
        noun="product",
        working=lambda a, b: f"{a.value} × {b.value}",
        counts=_value,
    ),
    "fraction": Scoring(
        "Make a fraction",
        f"Turn up two cards and put the smaller over the larger. {_VALUES}",
        lambda a, b: Fraction(_smaller(a, b), _larger(a, b) or 1),
        turned_up=2,
        noun="fraction",
        working=lambda a, b: f"{_smaller(a, b)}/{_larger(a, b)}" if _larger(a, b) else "0",
        counts=_value,
    ),
    "signed-sum": Scoring(
        "Add, red is minus",
        f"Turn up two cards and add them, with red cards negative. {_VALUES}",
        lambda a, b: _signed(a) + _signed(b),
        turned_up=2,
        noun="sum",
        working=lambda a, b: _signed_pair(a, "+", b),
        counts=_signed,
    ),
    "signed-product": Scoring(
        "Multiply, red is minus",
        f"Turn up two cards and multiply them, with red cards negative. {_VALUES}",
        lambda a, b: _signed(a) * _signed(b),
        turned_up=2,
        noun="product",
        working=lambda a, b: _signed_pair(a, "×", b),
        counts=_signed,
    ),
    "trumps": Scoring(
        "Hearts are trumps",
        "Cards rank from 2 up to the ace, and any heart is above any card of another suit.",
        _trumps,
        noun="card",
        spoken=lambda card: card.full_name if card.suit == "H" else card.name,
        tagged=False,
    ),
    "two-digits": _digits("Make a two-digit number", "two", 2),
    "three-digits": _digits("Make a three-digit number", "three", 3),
    "three-sum": Scoring(
        "Add three cards",
        f"Turn up three cards and add them. {_VALUES}",
        lambda a, b, c: a.value + b.value + c.value,
        turned_up=3,
        noun="sum",
        working=lambda a, b, c: f"{a.value} + {b.value} + {c.value}",
        counts=_value,
    ),
}

WINS = {
    "high": Winning("Highest wins", 1),
    "low": Winning("Lowest wins", -1),
    "wrap": Winning("Lowest beats highest", 1, wraps=True),
}
