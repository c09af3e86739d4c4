"""What a teacher sets, and the deals that ask it."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from random import Random
from typing import Any, Self, TypeVar

from warwidget.engine import saving
from warwidget.engine.cards import Pile
from warwidget.engine.chance import checked_seed
from warwidget.engine.checks import (
    counted,
    known_options,
    listed,
    one_of,
    refusal,
    true_or_false,
    whole_number,
)
from warwidget.engine.game import Game
from warwidget.engine.named_rankings import Score
from warwidget.engine.rules import Rules
from warwidget.play.maths.facts import Fact
from warwidget.play.maths.mastery import NOT_MET, Mastery
from warwidget.play.maths.sums import OPERATIONS, Pair, card_of, pairs, sum_fact
from warwidget.play.names import clean_name

HIGHEST, LONGEST_TITLE = 12, 60
# Four cards are turned up for each, and a game holds only so many.
MOST_QUESTIONS = 50
# How much likelier a fact is to be dealt than one that is known.
WEIGHTS = {"not met": 12, "right": 3, "known": 1}

T = TypeVar("T")
Masteries = Mapping[Fact, Mastery]


@dataclass(frozen=True, repr=False)
class Homework:
    """A short game in which every pair turned up is a number from `tables` and one up to `up_to`.

    score: "sum", "difference", "product", "fraction", "signed-sum" or "signed-product".
    tables: numbers from 1 to 12.
    up_to: how high the other number goes, to 12.
    questions: how many flips, to 50.
    title: what pupils and the class's marks call it. Without one, it is named for its facts.
    one_deal: every pupil, and every replay, gets the same cards.
    facts: pairs of numbers, such as [(7, 8), (6, 9)], to ask in place of whole tables.
    """

    score: str = "product"
    # Those typed Any take any collection, and give back tuples.
    tables: Any = tuple(range(2, 11))
    up_to: int = 12
    questions: int = 20
    title: str = ""
    one_deal: bool = False
    facts: Any = ()

    def __new__(cls, *values: object, **options: object) -> Self:
        known_options("Homework", options, [field.name for field in fields(cls)])
        return super().__new__(cls)

    def __post_init__(self) -> None:
        score = one_of("score", self.score, list(OPERATIONS))
        facts = _facts(score, self.facts)
        clean = {
            "score": score,
            "tables": _tables([abs(a) for a, _ in facts] or self.tables),
            "up_to": whole_number("up_to", self.up_to, 1, HIGHEST),
            "questions": whole_number("questions", self.questions, 1, MOST_QUESTIONS),
            "title": clean_name(self.title, "a title", LONGEST_TITLE),
            "one_deal": true_or_false("one_deal", self.one_deal),
            "facts": facts,
        }
        if facts:
            clean["up_to"] = max(abs(b) for _, b in facts)
        for name, value in clean.items():
            object.__setattr__(self, name, value)

    @property
    def name(self) -> str:
        return self.title or self._subject

    @property
    def description(self) -> str:
        """'Times tables 6, 7 and 8, up to 12: 20 questions'."""
        reach = f", up to {self.up_to}" * (not self.facts)
        return f"{self._subject}{reach}: {counted(self.questions, 'question')}"

    @property
    def rules(self) -> Rules:
        """Those of the maths games, in which a tie lays nothing face down."""
        return Rules(score=self.score, deck=80, pickup="keep", war_size=0)

    @property
    def pairs(self) -> list[Pair]:
        """One for each fact that can be asked."""
        return list(self.facts) or pairs(self.score, self.tables, self.up_to)

    @property
    def hands(self) -> list[Pile]:
        """Cards for each fact of its tables."""
        every = pairs(self.score, self.tables, self.up_to)
        return [sum_fact(self.score, *pair).hands[0] for pair in every]

    def game(self, seed: int | None = None) -> Game:
        """A game of `questions` flips, as a pupil with no history is dealt it."""
        return dealt(self, [{}, None], seed)

    def save(self) -> str:
        """This homework as one line of text, which is safe in a link, a chat or a file."""
        given = {name: value for name, value in asdict(self).items() if value}
        return saving.write("homework", given)

    @staticmethod
    def load(text: str) -> "Homework":
        """The homework that `save` wrote. Raises ValueError, naming the cause."""
        with saving.reading("homework", text) as data:
            if unknown := data.keys() - {field.name for field in fields(Homework)}:
                raise saving.NewerError(f"the option {min(unknown)[:30]!r}")
            return Homework(**data)

    def __repr__(self) -> str:
        what = f"tables={list(self.tables)}, up_to={self.up_to}"
        parts = [repr(self.score), f"facts={list(self.facts)}" if self.facts else what]
        parts += [f"questions={self.questions}", *[f"title={self.title!r}"] * bool(self.title)]
        return f"Homework({', '.join(parts + ['one_deal=True'] * self.one_deal)})"

    @property
    def _subject(self) -> str:
        kind = OPERATIONS[self.score].name
        if self.facts:
            return f"{kind}, {counted(len(self.facts), 'chosen fact')}"
        first, last = self.tables[0], self.tables[-1]
        run = last - first + 1 == len(self.tables) > 3
        numbers = f"{first} to {last}" if run else listed(self.tables)
        return f"Times tables {numbers}" if self.score == "product" else f"{kind} with {numbers}"


def checked_homework(homework: object) -> Homework:
    if not isinstance(homework, Homework):
        allowed = "a Homework (for a saved text, use Homework.load(text))"
        raise TypeError(refusal("homework", homework, allowed))
    return homework


def dealt(homework: Homework, seats: Sequence[Masteries | None], seed: int | None = None) -> Game:
    """`seats` has how each of the two pupils stands, or None for a computer."""
    seed = checked_seed(seed)
    if homework.one_deal:
        # A saved text may change with the compressor, and the deal must not.
        seed, seats = zlib.crc32(repr(homework).encode()), [{}, {}]
    chance = Random(seed)
    near, far = (_asked(homework, masteries, chance) for masteries in seats)
    _part_the_last_tie(homework, near, far)
    piles = [
        [card_of(n, _suits(homework.score, chance)) for pair in asked for n in pair]
        for asked in (near, far)
    ]
    return Game(homework.rules, seed, piles)


def _asked(homework: Homework, masteries: Masteries | None, chance: Random) -> list[Pair]:
    """Shaky facts are all there, and none comes twice before all that are not known have come."""
    score, pool = homework.score, homework.pairs
    if masteries is None and len({_worth(score, pair) for pair in pool}) < 3:
        pool = pairs(score, homework.tables, homework.up_to)  # Or most flips would be ties.
    mastery = {pair: (masteries or {}).get(sum_fact(score, *pair), NOT_MET) for pair in pool}

    def urgency(pair: Pair) -> float:
        draw, known = chance.random(), mastery[pair]
        return 1 + draw if known.shaky else float(draw ** (1 / WEIGHTS[known.level]))

    chosen = sorted(pool, key=urgency, reverse=True)
    to_learn = [pair for pair in pool if mastery[pair].level != "known"]
    while len(chosen) < homework.questions:
        # Too few would be a drill.
        chosen += sorted(to_learn if len(to_learn) > 3 else pool, key=urgency, reverse=True)
    return _apart(sorted(chosen[: homework.questions], key=lambda _: chance.random()))


def _apart(items: list[T]) -> list[T]:
    """With none straight after its like where that can be helped."""
    spread: list[T] = []
    # One of each goes in first, so that there is something to part the rest.
    for item in [*dict.fromkeys(items), *(x for n, x in enumerate(items) if x in items[:n])]:
        places = range(len(spread), -1, -1)
        free = (n for n in places if item not in spread[max(n - 1, 0) : n + 1])
        spread.insert(next(free, len(spread)), item)
    return spread


def _part_the_last_tie(homework: Homework, near: list[Pair], far: list[Pair]) -> None:
    """No cards would be left to settle it."""
    score = homework.score
    last = _worth(score, near[-1])
    if all(_worth(score, pair) == last for pair in far):
        spare = pairs(score, homework.tables, homework.up_to)
        far[-1] = next((pair for pair in reversed(spare) if _worth(score, pair) != last), far[-1])
    other = next((n for n in reversed(range(len(far))) if _worth(score, far[n]) != last), -1)
    far[other], far[-1] = far[-1], far[other]


def _worth(score: str, pair: Pair) -> Score:
    fact = sum_fact(score, *pair)
    return fact.rules.ranking.score(fact.hands[0])


def _suits(score: str, chance: Random) -> str:
    choices = ("SH", "CD") if OPERATIONS[score].signed else "SHDC"
    return choices[int(chance.random() * len(choices))]


def _tables(tables: object) -> tuple[int, ...]:
    allowed = f"a list of numbers from 1 to {HIGHEST}, such as [6, 7, 8]"
    if isinstance(tables, str | bytes) or not isinstance(tables, Iterable):
        raise TypeError(refusal("tables", tables, allowed))
    if not (numbers := {whole_number("each of tables", n, 1, HIGHEST) for n in tables}):
        raise ValueError(refusal("tables", tables, allowed))
    return tuple(sorted(numbers))


def _facts(score: str, facts: Any) -> tuple[Pair, ...]:
    message = refusal("facts", facts, "a list of pairs of numbers, such as [(7, 8), (6, 9)]")
    try:
        given = [(a, b) for a, b in facts]
    except (TypeError, ValueError):
        raise TypeError(message) from None
    lowest, each = -HIGHEST if OPERATIONS[score].signed else 1, {}
    for pair in given:
        a, b = (whole_number("a fact's number", n, lowest, HIGHEST) for n in pair)
        if not a * b:
            raise ValueError(refusal("a fact's number", 0, "a card's, which is never 0"))
        each[frozenset((a, b))] = a, b
    return tuple(sorted(each.values()))
