"""What a question is about, whatever its suits, its order and its game."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from warwidget.engine import events as ev
from warwidget.engine.board import Board
from warwidget.engine.cards import ALL_CARDS, Pile
from warwidget.engine.causes import WHO_LEADS
from warwidget.engine.checks import listed, one_of, refusal
from warwidget.engine.game import Game
from warwidget.engine.notation import read_pile
from warwidget.engine.options import MAX_PLAYERS
from warwidget.engine.ranking import scoring_of
from warwidget.engine.rules import Rules
from warwidget.play.maths.answers import KINDS, Answer
from warwidget.play.maths.questions import (
    Question,
    both,
    place_of,
    score_question,
    to_work_out,
    unworked,
)
from warwidget.play.maths.working import worked, written_score


@dataclass(frozen=True)
class Fact:
    """What one hand is worth, or which of several wins. 7♥ × 8♠ and 8♦ × 7♣ are one fact."""

    rules: Rules
    kind: str
    hands: tuple[Pile, ...] = field(compare=False)
    _numbers: frozenset[object] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_numbers", frozenset(map(self._what_counts, self.hands)))

    @staticmethod
    def of(question: Question) -> "Fact":
        return Fact(practice_rules(question.rules), question.kind, question.hands)

    @property
    def asked(self) -> str:
        """'7 × 8', or '3/4 or 5/8'."""
        if self.kind == "score":
            made = " as a fraction" if self.rules.score == "fraction" else ""
            return to_work_out(self.rules, self.hands[0]) + made
        return listed((unworked(self.rules, hand) for hand in self.hands), "or")

    @property
    def question(self) -> str:
        """As it is written down with its answer."""
        if self.kind == "score":
            return score_question(self.rules, self.hands[0])
        return f"Who wins: {self.asked}?"

    @property
    def score(self) -> str:
        """What its first hand is worth, as written."""
        return written_score(self.rules, self.hands[0])

    @property
    def answered(self) -> str:
        """'7 × 8 = 56', or '3/4 beats 5/8'."""
        if self.kind == "score":
            return worked(self.rules, self.hands[0])
        best, *level = (unworked(self.rules, hand) for hand in self.leading)
        rest = (unworked(self.rules, hand) for hand in self.hands if hand not in self.leading)
        return f"{best} ties with {listed(level)}" if level else f"{best} beats {listed(rest)}"

    @property
    def leading(self) -> list[Pile]:
        showing = [(seat, card) for seat, hand in enumerate(self.hands) for card in hand]
        return [self.hands[seat] for seat in self.rules.ranking.leaders(showing)]

    def _what_counts(self, hand: Pile) -> object:
        scoring, cards = scoring_of(self.rules.score), both(self.rules, hand)
        score = self.rules.ranking.score(hand)
        if scoring.counts:
            return score, tuple(sorted(map(scoring.counts, cards)))
        return score, tuple(sorted(card.rank for card in cards))


def read_fact(rules: Rules, kind: object, typed: Sequence[str]) -> Fact:
    """From what was stored. Raises ValueError or TypeError, naming the cause."""
    kind, hands = one_of("kind", kind, KINDS), tuple(map(read_pile, typed))
    allowed = (1,) if kind == "score" else range(2, MAX_PLAYERS + 1)
    whole = all(0 < len(hand) <= rules.ranking.turned_up for hand in hands)
    cards = [card for hand in hands for card in hand]
    if len(hands) not in allowed or not whole or not set(cards) <= set(ALL_CARDS):
        raise ValueError(refusal("a fact's hands", typed, "the cards of one flip"))
    rules.ranking.check(cards)
    return Fact(rules, kind, hands)


@lru_cache(maxsize=16)
def practice_rules(rules: Rules) -> Rules:
    """Once through, with all that decides a battle and nothing else."""
    any_deck = isinstance(rules.score, str) and rules.wins in ("high", "low")
    deck = {} if any_deck else {"deck": rules.deck, "jokers": rules.jokers}
    who_leads = {name: getattr(rules, name) for name in WHO_LEADS}
    return Rules(pickup="keep", war_size=0, **who_leads, **deck)


def facts_of(game: Game, answers: Sequence[Answer]) -> Iterator[tuple[Answer, Fact]]:
    """Each answer, with the fact that it was about. They are in the order given."""
    left = deque(answers)
    for battle, flip, rules in _flips_from(game, left[0]) if left else ():
        while left and (left[0].battle, left[0].war) == (battle, flip.war):
            a = left.popleft()
            yield a, Fact.of(Question(a.kind, a.seat, battle, flip, rules))
        if not left:
            return


def _flips_from(game: Game, first: Answer) -> Iterator[tuple[int, ev.Flipped, Rules]]:
    """The game is gone through again only if that answer is not to the flip that is showing."""
    now = game.position
    if now.flip and place_of(now) == (first.battle, first.war):
        yield first.battle, now.flip, now.rules
        return
    board = Board(game.deal)
    for event in game.events:
        board.apply(event)
        if (flip := board.flip) is event and flip:
            yield board.battles + 1, flip, board.rules
