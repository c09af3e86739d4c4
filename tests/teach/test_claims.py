"""Under any rules, nothing that the tutor says is untrue."""

import re
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from tests.teach.examples import NAMES, every_rule, rowdy_game, voice
from warwidget import Card, Game, Rules
from warwidget.engine import events as ev
from warwidget.engine.causes import deciding
from warwidget.engine.named_rankings import SCORES, Scoring
from warwidget.teach.explain import explain
from warwidget.teach.focus import sight_of
from warwidget.teach.replay import Replay

CARDS = [Card(rank, suit) for rank in range(2, 15) for suit in "SHDC"]


def winner(rules, one, other):
    """Who leads when these cards meet, from a real game."""
    flip = Game(replace(rules, players=2, head_start=None, hand=0), 0, [[one], [other]]).step()
    return flip.leaders[0] if len(flip.leaders) == 1 else None


def ignores_suits(rules):
    return all(winner(rules, a, b) is None for a, b in combinations(CARDS[20:24], 2))


def is_ladder(rules, direction):
    if not rules.ranking.plain:
        # An unusual order is cited for the flip that it decided, and its exceptions for theirs.
        rules = replace(rules, upsets=None, tie_gap=0, war_cards=None)
    ladder = CARDS[:48:4][::direction]
    ordered = all(winner(rules, a, b) == 1 for a, b in combinations(ladder, 2))
    return ordered and rules.ranking.turned_up == 1 and rules.wins != "wrap"


# What a sentence might claim, and when that is so.
CLAIMS = {
    r"(highest|higher) (card|rank) wins(?!, (but|except))": lambda rules: is_ladder(rules, 1),
    r"lowest card wins": lambda rules: is_ladder(rules, -1),
    r"suits (never|do not) matter|whatever their suits": ignores_suits,
    r"jokers are highest|joker beats an ace": lambda rules: winner(rules, "joker", "A") == 0,
    r"(higher|lower|highest) cards? (match|sits)|lower tie": lambda rules: rules.ranking.plain,
    r"only the tied|each tied player": lambda rules: rules.war_joins == "tied",
    r"everyone joins": lambda rules: rules.war_joins == "all",
    r"turns one up|down, 1 up|the last card face up": lambda rules: rules.ranking.turned_up == 1,
    r"shuffles their won pile|when the stack runs out": lambda rules: rules.pickup != "keep",
    r"last player with cards wins": lambda rules: rules.pickup != "keep",
}


def games_under(rules):
    """A deal, and small piles that are full of ties, jokers and short wars."""
    chance = Random(1)
    yield Game(rules, 1)
    for seed in range(6):
        cards = ["2H", "2S", "3H", "3H", "KD", "AC", "joker"]
        piles = [chance.choices(cards, k=chance.randrange(1, 12)) for _ in range(rules.players)]
        yield Game(rules, seed, piles)


def check(game):
    replay, claimed = Replay(game), set()
    for number in range(len(replay)):
        (_, event, after), speaker = replay[number].moment, voice(game.rules.players)
        what, cited = explain(replay, number, speaker)
        said = " ".join([what, *(f"{name}. {text}" for name, text in cited)])
        assert cited
        assert not re.search(r"None|rank down|[{}]|\.\.|  |\b1 cards", said), said
        claimed |= {(c, after.rules) for c in CLAIMS if re.search(c, said, re.IGNORECASE)}
        assert "rank" not in sight_of(replay, number, speaker).callout
        if isinstance(event, ev.Flipped):
            check_flip(event, after.rules, what, said)
        if isinstance(event, ev.Staked):
            assert f"{event.number} of {event.of}." in what
            assert f"war is {event.of} down, {after.rules.ranking.turned_up} up" in said
    for claim, rules in claimed:
        assert CLAIMS[claim](rules), (claim, rules)


def check_flip(flip, rules, what, said):
    if len(flip.leaders) == 1:
        assert re.search(rf"{NAMES[flip.leaders[0]]}'s [^.]+ (beats|leads)", what), what
    if tied := re.search(r"tie with (\w+)s\b", what):
        assert {card.name for seat in flip.leaders for card in flip.shown(seat)} == {tied[1]}, what
    if rules.ranking.plain:
        return
    if rules.ranking.turned_up == 1 and not {"score", "wins"} & {*deciding(rules, flip.showing)}:
        assert rules.ranking.name not in said
        return
    assert rules.ranking.name in said
    for function in (rules.score, rules.wins):
        if not isinstance(function, str):
            assert function.mention in said
            assert function.doc in said


@pytest.mark.parametrize("rules", every_rule(), ids=repr)
def test_every_option_value_and_preset(rules):
    for game in games_under(rules):
        game.skip(15)
        check(game)


def test_options_mixed_and_changed_in_mid_game():
    for seed in range(200):
        check(rowdy_game(seed))


def test_a_new_named_ranking_needs_no_words_of_the_tutors(monkeypatch):
    odd = Scoring("Odd ones", "An odd card is worth 1.", lambda card: card.value % 2, noun="oddity")
    monkeypatch.setitem(SCORES, "odd", odd)
    game = Game(Rules(score="odd"), 0, ["3", "Q"])
    game.play()
    assert explain(Replay(game), 1, voice()).rules == (("Highest oddity wins", odd.words),)
