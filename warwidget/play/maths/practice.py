"""The short game in which each person meets again the facts that they missed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from warwidget.engine.cards import Pile, new_deck
from warwidget.engine.game import Game
from warwidget.engine.notation import MAX_CARDS
from warwidget.engine.rules import Rules
from warwidget.play.maths.facts import Fact
from warwidget.play.maths.questions import both

# A few facts come round twice, which is enough to learn them. A long list is cut short.
FEW, MOST_FACTS = 6, 20


def practice_game(
    missed: Mapping[int, Sequence[Fact]], players: int, seed: int, spare: Sequence[Pile] = ()
) -> Game:
    """`missed` has every person's seat. The facts that share the last one's rules are dealt.

    Other hands come from `spare`, or else are made up to be no harder.
    """
    every = [fact for facts in missed.values() for fact in facts]
    rules, chance = every[-1].rules, Random(seed)
    every = [fact for fact in every if fact.rules == rules]
    players = max(players, *(len(fact.hands) for fact in every))
    hands = [hand for hand in spare or _no_harder(every, chance) if not _is_among(hand, every)]
    queues = {seat: _queue(facts, rules, chance) for seat, facts in missed.items()}
    battles: list[list[Pile]] = []
    people, most = sorted(missed), MAX_CARDS // (players * rules.ranking.turned_up)
    while any(queues.values()) and len(battles) < most:
        # People take turns to name the winner.
        if winner := _next("winner", queues[people[len(battles) % len(people)]]):
            battles.append(_compared(winner, players, chance))
            continue
        due = [_next("score", queues.get(seat, [])) for seat in range(players)]
        scores = {rules.ranking.score(fact.hands[0]) for fact in due if fact}
        others = [hand for hand in hands if rules.ranking.score(hand) not in scores] or hands
        others = others or [every[0].hands[0]]
        battles.append([both(rules, f.hands[0] if f else chance.choice(others)) for f in due])
    piles = [[card for hands in battles for card in hands[seat]] for seat in range(players)]
    # If only the tied went to war, the others would fall a battle behind.
    return Game(replace(rules, players=players, war_joins="all"), seed, piles)


def _queue(facts: Sequence[Fact], rules: Rules, chance: Random) -> list[Fact]:
    chosen = [fact for fact in facts if fact.rules == rules][-MOST_FACTS:]
    laps = 2 if len(chosen) <= FEW else 1
    return [fact for _ in range(laps) for fact in chance.sample(chosen, len(chosen))]


def _next(kind: str, queue: list[Fact]) -> Fact | None:
    if fact := next((fact for fact in queue if fact.kind == kind), None):
        queue.remove(fact)
    return fact


def _compared(fact: Fact, players: int, chance: Random) -> list[Pile]:
    hands = [both(fact.rules, hand) for hand in fact.hands]
    beaten = [both(fact.rules, hand) for hand in fact.hands if hand not in fact.leading]
    hands += (beaten or hands)[:1] * (players - len(hands))
    return chance.sample(hands, players)


def _no_harder(facts: Sequence[Fact], chance: Random) -> list[Pile]:
    rules = facts[0].rules
    deck = new_deck(rules.deck, rules.jokers)
    highest = max(5, *(card.value for fact in facts for hand in fact.hands for card in hand))
    easy = [card for card in deck if card.value <= highest] or deck
    return [tuple(chance.choices(easy, k=rules.ranking.turned_up)) for _ in range(60)]


def _is_among(hand: Pile, facts: Sequence[Fact]) -> bool:
    return Fact(facts[0].rules, "score", (hand,)) in facts
