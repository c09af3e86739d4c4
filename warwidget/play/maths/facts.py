"""The facts that were missed, and the short game that practises them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random

from warwidget.engine.board import Board
from warwidget.engine.cards import ALL_CARDS, Pile, new_deck
from warwidget.engine.causes import WHO_LEADS
from warwidget.engine.checks import listed, one_of, refusal
from warwidget.engine.game import Game
from warwidget.engine.notation import read_pile
from warwidget.engine.options import MAX_PLAYERS
from warwidget.engine.ranking import scoring_of
from warwidget.engine.rules import Rules
from warwidget.play.maths.answers import KINDS, Answer
from warwidget.play.maths.questions import Question, both, score_question, to_work_out, unworked
from warwidget.play.maths.working import worked, written_score

# A few facts come round twice, which is enough to learn them. A long list is cut short.
FEW, MOST_BATTLES = 6, 20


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
            return to_work_out(self.rules, self.hands[0])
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


def missed_in(game: Game, answers: Sequence[Answer]) -> list[Fact]:
    """Each fact that was not right first time, once, in the order met."""
    wrong = [answer for answer in answers if not answer.right]
    board, facts = Board(game.deal), []
    for event in game.events:
        if not wrong:
            break
        board.apply(event)
        if (flip := board.flip) is event and flip:
            while wrong and (wrong[0].battle, wrong[0].war) == (board.battles + 1, flip.war):
                a = wrong.pop(0)
                facts.append(Fact.of(Question(a.kind, a.seat, a.battle, flip, board.rules)))
    return list(dict.fromkeys(facts))


def practice_game(facts: Sequence[Fact], players: int, people: Sequence[int], seed: int) -> Game:
    """A battle for each fact that shares the last one's rules. People take turns at the scores."""
    rules, chance = facts[-1].rules, Random(seed)
    chosen = [fact for fact in facts if fact.rules == rules][-MOST_BATTLES:]
    players = max(players, *(len(fact.hands) for fact in chosen))
    battles = []
    for lap in range(2 if len(chosen) <= FEW else 1):
        turns = [(fact, people[(n + lap) % len(people)]) for n, fact in enumerate(chosen)]
        chance.shuffle(turns)
        battles += [_battle(fact, seat, players, chance) for fact, seat in turns]
    # With more than two, a tie would put those who are left out of it a battle behind.
    if players > 2:
        battles.sort(key=lambda hands: len(Fact(rules, "winner", tuple(hands)).leading) > 1)
    piles = [[card for hands in battles for card in hands[seat]] for seat in range(players)]
    return Game(replace(rules, players=players), seed, piles)


def _battle(fact: Fact, seat: int, players: int, chance: Random) -> list[Pile]:
    hands = [both(fact.rules, hand) for hand in fact.hands]
    if fact.kind == "score":
        others = [_another(fact.rules, hands[0], chance) for _ in range(players - 1)]
        return [*others[:seat], hands[0], *others[seat:]]
    beaten = [both(fact.rules, hand) for hand in fact.hands if hand not in fact.leading]
    hands += (beaten or hands)[:1] * (players - len(hands))
    return chance.sample(hands, players)


def _another(rules: Rules, hand: Pile, chance: Random) -> Pile:
    """Cards like the fact's own, worth something else if any are."""
    ranking, deck = rules.ranking, new_deck(rules.deck, rules.jokers)
    highest = max(*(card.value for card in hand), 5)
    easy = [card for card in deck if card.value <= highest] or deck
    drawn = [tuple(chance.choices(easy, k=ranking.turned_up)) for _ in range(20)]
    return next((h for h in drawn if ranking.score(h) != ranking.score(hand)), drawn[0])
