"""Who wins. Nothing else in the package compares cards."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import product

from warwidget.engine.cards import ALL_CARDS, Card, Pile
from warwidget.engine.checks import listed
from warwidget.engine.functions import FunctionTable, ScoreTable, WinsTable
from warwidget.engine.named_rankings import SCORES, WINS, Score, Scoring
from warwidget.engine.ranks import Upset
from warwidget.engine.rounding import within

SeatScores = tuple[tuple[int, Score], ...]
_TURNED_UP = {
    1: "Each card is scored",
    2: "Two cards are turned up, and scored",
    3: "Three cards are turned up, and scored",
}


def scoring_of(score: str | ScoreTable) -> Scoring:
    if isinstance(score, str):
        return SCORES[score]
    words = f"{_TURNED_UP[score.turned_up]} by {cited(score)}"
    return Scoring(score.title, words, score.worth, score.turned_up, alike=score.group_of)


def cited(table: FunctionTable) -> str:
    """The end of a sentence that names a function, and quotes its docstring."""
    return f"{table.mention}: {quoted(table.doc)}" if table.doc else f"{table.mention}."


def quoted(doc: str) -> str:
    return f"“{doc}”" if doc.endswith((".", "!", "?", "…")) else f"“{doc}”."


def unlike(scoring: Scoring, cards: Iterable[Card]) -> list[Card]:
    """The lowest of each lot of these cards that are worth the same, from the highest down."""
    lowest = {scoring.likeness(card): card for card in sorted(set(cards), reverse=True)}
    return sorted(lowest.values(), reverse=True)


def examples(scoring: Scoring, cards: Iterable[Card]) -> dict[Score, Pile]:
    """Every score that these cards can give, lowest first, with cards that give it."""
    hands = product(unlike(scoring, cards), repeat=scoring.turned_up)
    found = {score: hand for hand in hands if (score := scoring.worth(*hand)) is not None}
    return dict(sorted(found.items()))


class Ranking:
    """What cards are worth and which scores beat which, as `Rules.ranking`.

    `cards` are one seat's face-up cards in the order laid. Where there are too few, the last
    counts again.

    `direction` is 1 if higher scores win, -1 if lower ones do, and 0 if a function decides.
    `plain` is the usual `score` and `wins`, and `arithmetic` a score whose working is a sum, as in
    "7 × 8 = 56".
    """

    def __init__(
        self,
        score: str | ScoreTable,
        wins: str | WinsTable,
        deck: Sequence[Card],
        upsets: frozenset[Upset],
        tie_gap: int,
        war_ranks: frozenset[int],
    ) -> None:
        self._score, self._wins, self._deck = score, wins, deck
        self.upsets, self.tie_gap, self.war_ranks = upsets, tie_gap, war_ranks
        self._scoring = scoring_of(score)
        self.turned_up, self.noun = self._scoring.turned_up, self._scoring.noun
        self.arithmetic = self._scoring.working is not None
        self.plain = score == "rank" and wins == "high"
        self.direction = WINS[wins].direction if isinstance(wins, str) else 0

    @cached_property
    def wrapped(self) -> tuple[Score, Score] | None:
        """If the ranking wraps: the deck's worst score, and its best, which the worst beats."""
        if not isinstance(self._wins, str) or not WINS[self._wins].wraps:
            return None
        scores = self.scores(self._deck)[:: self.direction]
        return (scores[0], scores[-1]) if len(scores) > 1 else None

    def made_up(self, cards: Sequence[Card]) -> Sequence[Card]:
        """As many cards as are turned up, with the last counted again: 4 and 9 are 4, 9, 9."""
        missing = self.turned_up - len(cards)
        return (*cards, *[cards[-1]] * missing) if missing else cards

    def score(self, cards: Sequence[Card]) -> Score:
        return self._scoring.worth(*self.made_up(cards))

    def scored(self, showing: Iterable[tuple[int, Card]]) -> SeatScores:
        """From the (seat, card) pairs that are face up, a (seat, score) pair for each seat."""
        if self.turned_up == 1:
            return tuple([(seat, self._scoring.worth(card)) for seat, card in showing])
        hands: dict[int, list[Card]] = {}
        for seat, card in showing:
            hands.setdefault(seat, []).append(card)
        return tuple([(seat, self.score(hand)) for seat, hand in hands.items()])

    def scores(self, cards: Iterable[Card]) -> list[Score]:
        """Every score that a game with these cards can give, lowest first."""
        return list(examples(self._scoring, cards))

    def beats(self, a: Score, b: Score) -> bool:
        if isinstance(self._wins, WinsTable):
            return self._wins.beats(a, b)
        if self.wrapped and a in self.wrapped and b in self.wrapped:
            return (a, b) == self.wrapped
        return a > b if self.direction > 0 else a < b

    def hand_beats(self, a: Sequence[Card], b: Sequence[Card]) -> bool:
        """Whether one seat's cards beat another's: as an upset says, or else as their scores do."""
        ranks = a[0].rank, b[0].rank
        if ranks in self.upsets or ranks[::-1] in self.upsets:
            return ranks in self.upsets
        return self.beats(self.score(a), self.score(b))

    def near(self, a: Score, b: Score) -> bool:
        """Whether a gap is set, and these scores are within it."""
        return bool(self.tie_gap) and within(a, b, self.tie_gap)

    def leaders(
        self, showing: Sequence[tuple[int, Card]], scores: SeatScores = ()
    ) -> tuple[int, ...]:
        """Who leads, of the (seat, card) pairs that are face up. More than one is a tie.

        `scores` are their `scored`, if that is to hand.
        """
        scores = scores or self.scored(showing)
        if self.war_ranks and any(card.rank in self.war_ranks for _, card in showing):
            return tuple([seat for seat, _ in scores])
        merits = [score for _, score in scores]
        if self.upsets:
            merits = [sum([self.hand_beats([a], [b]) for _, b in showing]) for _, a in showing]
            best = max(merits)
        elif self.wrapped or not self.direction:
            merits = [sum([self.beats(a, b) for b in merits]) for a in merits]
            best = max(merits)
        else:
            best = max(merits) if self.direction > 0 else min(merits)
        if self.tie_gap:
            leading = [scores[n][1] for n, merit in enumerate(merits) if merit == best]
            return tuple([seat for seat, a in scores if any(self.near(a, b) for b in leading)])
        return tuple([scores[n][0] for n, merit in enumerate(merits) if merit == best])

    def check(self, cards: Iterable[Card]) -> None:
        """Refuse cards for which a user's function has no answer."""
        held = set(cards)
        if isinstance(self._score, ScoreTable):
            self._score.check(held)
        if isinstance(self._wins, WinsTable) and self._wins.errors:
            self._wins.check(examples(self._scoring, held))

    # In words.

    @property
    def name(self) -> str:
        """'Highest product wins', or the names of the user's functions."""
        tables = list(dict.fromkeys(table.title for table in self._tables))
        if not isinstance(self._wins, str) or (tables and self._wins == "high"):
            return listed(tables)
        name = f"{self._best.capitalize()} {self.noun} wins"
        if self.wrapped:
            name += f", but {self._wrap_clause()}"
        if self._score != "rank" and self.noun in ("card", "score"):
            name += f" ({self._scoring.name if tables else self._scoring.name.lower()})"
        return name

    @property
    def docs(self) -> list[str]:
        """What the user's functions say of themselves."""
        return [table.doc for table in self._tables if table.doc]

    @property
    def description(self) -> str:
        """What cards are worth, then who wins."""
        return f"{self._scoring.words} {self.who_wins}"

    @property
    def who_wins(self) -> str:
        if isinstance(self._wins, WinsTable):
            return f"Which {self.noun} beats which is decided by {cited(self._wins)}"
        exception = f", except that {self._wrap_clause()}" if self.wrapped else ""
        return f"The {self._best} {self.noun} wins{exception}."

    def why(self, a: Score, b: Score) -> str:
        """A clause on why `a` beats `b`, or "" if it is simply higher, or a function says so."""
        if (a, b) == self.wrapped:
            return f"the very {self._worst} beats the very {self._best}"
        return "" if self.direction >= 0 else f"the lowest {self.noun} wins"

    def working(self, cards: Sequence[Card]) -> str:
        """Cards as they are read out: 'queen', '7 × 8 = 56' or '7♥ (27)'."""
        scoring, score = self._scoring, self.number(self.score(cards))
        if scoring.spoken:
            return scoring.spoken(*self.made_up(cards))
        if scoring.working:
            working = scoring.working(*self.made_up(cards))
            return score if working == score else f"{working} = {score}"
        return f"{' '.join(card.sign for card in cards)} ({score})"

    def tag(self, cards: Sequence[Card]) -> str:
        """The score to show by these cards, or "" if they speak for themselves."""
        return self.number(self.score(cards)) if self._scoring.tagged else ""

    def face_value(self, card: Card) -> str:
        """The number that a card stands for, or "" unless that differs from what it says."""
        number = self.number(counts(card)) if (counts := self._scoring.counts) else ""
        return "" if number == card.symbol else number

    def number(self, score: Score) -> str:
        exact = isinstance(score, int | Fraction) and len(str(score)) <= 12
        text = str(score) if exact else f"{float(score):.{self._digits}g}"
        return text.replace("-", "−")

    @cached_property
    def _digits(self) -> int:
        """Enough that no two scores look the same."""
        scores = {float(score) for score in self.scores(ALL_CARDS)}
        return next(n for n in range(4, 18) if len({f"{s:.{n}g}" for s in scores}) == len(scores))

    @property
    def _tables(self) -> list[FunctionTable]:
        return [part for part in (self._score, self._wins) if isinstance(part, FunctionTable)]

    @property
    def _best(self) -> str:
        return "highest" if self.direction > 0 else "lowest"

    @property
    def _worst(self) -> str:
        return "lowest" if self.direction > 0 else "highest"

    def _wrap_clause(self) -> str:
        hands, spoken = examples(self._scoring, self._deck), self._scoring.spoken
        return " beats ".join(
            f"the {spoken(*hands[score])}" if spoken else self.number(score)
            for score in self.wrapped or ()
        )
