"""What is asked about a flip, and how an exchange over one question stands."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from warwidget.engine import events as ev
from warwidget.engine.board import Position
from warwidget.engine.cards import Pile
from warwidget.engine.checks import listed
from warwidget.engine.functions import FunctionTable
from warwidget.engine.named_rankings import digit
from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.ranking import cited, scoring_of
from warwidget.engine.rules import Rules
from warwidget.play.maths.numbers import as_typed, readings
from warwidget.play.narration import Voice

# The choice, beside the seats, that says the lead is tied.
WAR = -1
PLACE_VALUE = ("two-digits", "three-digits")
# With more seats, the question would crowd out the table. Each answer's button names its cards.
MOST_READ_OUT = 4


def place_of(position: Position) -> tuple[int, int] | None:
    """Which flip is showing: its battle, counted from 1, and its war."""
    return (position.battles + 1, position.flip.war) if position.flip else None


@dataclass(frozen=True)
class Question:
    """The person in `seat` is asked their own "score", or the "winner"."""

    kind: str
    seat: int
    battle: int
    flip: ev.Flipped
    rules: Rules

    @property
    def place(self) -> tuple[int, int]:
        return self.battle, self.flip.war

    @property
    def hands(self) -> tuple[Pile, ...]:
        """The cards that it is about."""
        return tuple(map(self.flip.shown, [self.seat] if self.kind == "score" else self.flip.seats))

    @property
    def score(self) -> Fraction | None:
        return as_typed(dict(self.flip.scores)[self.seat])

    @property
    def winner(self) -> int:
        return self.flip.leaders[0] if len(self.flip.leaders) == 1 else WAR

    def is_right(self, typed: str) -> bool:
        """Of a score. Raises ValueError, in a child's words, for text that is not a try."""
        numbers = readings(typed)
        added = sum(card.value for card in both(self.rules, self.hands[0]))
        if self.rules.score == "fraction" and numbers == {added} != {self.score}:
            raise ValueError("Make a fraction: one number, then /, then the other.")
        return self.score in numbers

    def words(self, voice: Voice) -> str:
        """It names the cards too, for those who cannot see them."""
        rules, ranking = self.rules, self.rules.ranking
        who = "" if self.seat == voice.you else f"{voice.names[self.seat]}: "
        how = f"Scored by {cited(rules.score)} " if isinstance(rules.score, FunctionTable) else ""
        if self.kind == "score":
            return f"{how}{who}{score_question(rules, self.hands[0])}"
        if isinstance(rules.wins, FunctionTable):
            how += f"Decided by {cited(rules.wins)} "
        elif rules.wins != "high":
            how += f"{ranking.who_wins} "
        for name in ("upsets", "tie_gap", "war_cards"):
            if value := getattr(rules, name):
                how += f"{OPTION_TABLE[name].describe(value).phrase}. "
        if len(self.hands) > MOST_READ_OUT:
            return f"{how}{who}Who wins?"
        showing = ("; " if rules.score in PLACE_VALUE else ", ").join(
            f"{voice.does(seat, 'have', 'has', opening=n == 0)} {unworked(rules, hand)}"
            for n, (seat, hand) in enumerate(zip(self.flip.seats, self.hands, strict=True))
        )
        return f"{showing}. {how}{who}Who wins?"


class Exchange(NamedTuple):
    """`tried` is what was last answered, and `trouble` why the last text was not an answer.

    A question is "coming" while its cards land. It is "asked", and after a wrong answer "again".
    It ends "right", or with the "working". After a tie's last question the "war" is called.
    """

    question: Question
    stage: Literal["coming", "asked", "again", "right", "working", "war"]
    tried: str = ""
    trouble: str = ""


def questions_about(position: Position, ask: str | None, people: Sequence[int]) -> list[Question]:
    """Each person's own score, if it is asked for and can be typed, and then the winner."""
    flip, rules, battle = position.flip, position.rules, position.battles + 1
    if not (flip and ask and people):
        return []
    playing = [seat for seat in people if seat in flip.seats]
    scorers = playing if ask == "score" and scoring_of(rules.score).tagged else []
    scores = (Question("score", seat, battle, flip, rules) for seat in scorers)
    # People at one screen take turns to name the winner.
    judges = playing or people
    judge = judges[(position.battles + position.wars) % len(judges)]
    winner = Question("winner", judge, battle, flip, rules)
    return [*(question for question in scores if question.score is not None), winner]


def choices(question: Question, names: Sequence[str]) -> dict[int, str]:
    """The answers to who wins. A name that could be taken for another says which seat it has."""
    tie = "War" if question.rules.ties == "war" else "Tie"
    said = [*names, tie]
    return {
        seat: names[seat] + f" (seat {seat + 1})" * (said.count(names[seat]) > 1)
        for seat in question.flip.seats
    } | {WAR: tie}


def both(rules: Rules, hand: Pile) -> Pile:
    """Where too few cards are turned up, the last counts again."""
    return tuple(rules.ranking.made_up(hand))


def unworked(rules: Rules, hand: Pile) -> str:
    """Cards as they are read out, without their score: 'queen', '7 × 8' or '7♥ 3♠'."""
    if rules.score in PLACE_VALUE:
        return listed(map(digit, both(rules, hand)))
    scoring = scoring_of(rules.score)
    if read := scoring.spoken or scoring.working:
        return read(*both(rules, hand))
    return " ".join(card.sign for card in hand)


def to_work_out(rules: Rules, hand: Pile) -> str:
    """What stands before the answer: '7 × 8'. A fraction has to be made, so it is '4 and 3'."""
    if rules.score == "fraction":
        return listed(card.value for card in both(rules, hand))
    return unworked(rules, hand) if rules.ranking.arithmetic else " ".join(c.sign for c in hand)


def what_to_give(rules: Rules) -> str:
    """What has to be said beside the cards, where they are not a sum that speaks for itself."""
    if rules.score == "fraction":
        return "as a fraction"
    if rules.score in PLACE_VALUE:
        return "largest number"
    return "" if rules.ranking.arithmetic else "worth"


def score_question(rules: Rules, hand: Pile) -> str:
    cards = to_work_out(rules, hand)
    if rules.score == "fraction":
        return f"What fraction do {cards} make, with the smaller on top?"
    if rules.score in PLACE_VALUE:
        return f"What is the largest number that {cards} make?"
    if rules.ranking.arithmetic:
        return f"What is {cards}?"
    return f"What {'are' if hand[1:] else 'is'} {listed(card.sign for card in hand)} worth?"
