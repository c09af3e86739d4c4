"""The working of every pair of cards under every named score, against sums done here."""

import re
from fractions import Fraction
from itertools import permutations, product
from xml.etree import ElementTree

import pytest

from warwidget import Game, Rules
from warwidget.engine import events as ev
from warwidget.engine.cards import ALL_CARDS, Card
from warwidget.engine.named_rankings import SCORES
from warwidget.play.maths.numbers import readings, sign_keys
from warwidget.play.maths.questions import WAR, Question, score_question
from warwidget.play.maths.working import score_working, working, written_score
from warwidget.play.narration import Voice
from warwidget.view import diagrams
from warwidget.view.sight import look

VOICE = Voice(("You", "Bo"))


def value(card):
    return {14: 1, 15: 0}.get(card.rank, card.rank)


def signed(card):
    return value(card) * (-1 if card.suit in ("H", "D") else 1)


def largest(*cards):
    digits = [str(value(card)) if value(card) < 10 else "0" for card in cards]
    return max(int("".join(order)) for order in permutations(digits))


WORTH = {
    "rank": lambda card: card.rank,
    "ace-low": lambda card: 1 if card.rank == 14 else card.rank,
    "suits": lambda card: (card.rank, "CDHS".find(card.suit)),
    "sum": lambda a, b: value(a) + value(b),
    "difference": lambda a, b: abs(value(a) - value(b)),
    "product": lambda a, b: value(a) * value(b),
    "fraction": lambda a, b: Fraction(min(value(a), value(b)), max(value(a), value(b), 1)),
    "signed-sum": lambda a, b: signed(a) + signed(b),
    "signed-product": lambda a, b: signed(a) * signed(b),
    "trumps": lambda card: (card.rank == 15, card.suit == "H", card.rank),
    "two-digits": largest,
    "three-digits": largest,
    "three-sum": lambda *cards: sum(map(value, cards)),
}
# Each kind of sentence, with what must hold of its numbers and the score.
SENTENCES = {
    r"Start at # and count on #": lambda s, a, b: a + b == s and a >= b > 0,
    r"Adding 0 changes nothing|Any number times 0 is 0|A joker is 0, so no part is shaded": None,
    r"Take # away from #, and # are left": lambda s, b, a, left: a - b == left == s > 1,
    r"Take # away from #, and 1 is left": lambda s, b, a: a - b == s == 1,
    r"Take # away from #, and none is left": lambda s, b, a: a - b == s == 0,
    r"1 row of # makes #": lambda s, each, total: each == total == abs(s),
    r"# rows of # make #": lambda s, rows, each, total: rows > 1 and rows * each == total == abs(s),
    r"# rows of # make #, and # more (?:(?<= 1 more )row adds|(?<! 1 more )rows add) #": (
        lambda s, rows, each, part, more, rest: (
            (rows * each, more * each, part + rest) == (part, rest, abs(s))
        )
    ),
    r"One minus sign makes it negative": lambda s: s < 0,
    r"Two minus signs make it positive": lambda s: s > 0,
    r"The smaller number goes on top: # out of # equal parts": lambda s, a, b: a / b == s < 1,
    r"Equal numbers make one whole": lambda s: s == 1,
    r"Start at # and go # to the left": lambda s, a, b: a - b == s and b > 0,
    r"Start at # and go # to the right": lambda s, a, b: a + b == s and b > 0,
    r"Start at # and stay there": lambda s, a: a == s,
    r"First, # and # make #": lambda s, a, b, both: a + b == both <= s,
    r"The largest digit goes first: # tens? and # ones?": lambda s, t, o: 10 * t + o == s,
    r"The largest digit goes first: # hundreds?, # tens? and # ones?": (
        lambda s, h, t, o: 100 * h + 10 * t + o == s
    ),
    r"So # \+ # \+ # = #": lambda s, a, b, c, d: a + b + c == d == s,
    r"So it is #": lambda s, a: a == s,
    r"So # = #": lambda s, a, b: a == b == s,
    r"So # \+ # = #": lambda s, a, b, c: a + b == c == s,
    r"So # − # = #": lambda s, a, b, c: a - b == c == s,
    r"So # × # = #": lambda s, a, b, c: a * b == c == s,
    r"(?:\w+[♠♥♦♣]|joker) is worth #": lambda s, a: a == s,
}
PATTERNS = {
    re.compile(words.replace("#", r"(−?\d+(?:/\d+)?|\(−\d+\))")): holds
    for words, holds in SENTENCES.items()
}


def read_number(text):
    (number,) = readings(text)
    return number


def is_true(sentence, score):
    return any(
        not holds or holds(score, *map(read_number, found.groups()))
        for pattern, holds in PATTERNS.items()
        if (found := pattern.fullmatch(sentence))
    )


def pictured(picture):
    """The numbers that someone would read from it."""
    match picture:
        case diagrams.Pips(size, added, _):
            return {size + added}
        case diagrams.Dots(rows, each, _, negative):
            return {rows * each * (-1 if negative else 1)}
        case diagrams.Bars(bars):
            return {Fraction(bar.shaded, bar.parts) for bar in bars}
        case diagrams.Blocks(digits):
            return {int("".join(map(str, digits)))}
        case diagrams.NumberLine(marks):
            return {marks[-1].at, read_number(marks[-1].label)}


def fits(picture):
    edges = {"x": diagrams.WIDTH, "y": diagrams.HEIGHT}
    return all(
        0 <= float(at) <= edges[name.strip("c12")]
        for part in ElementTree.fromstring(diagrams.svg(picture))
        for name, at in part.attrib.items()
        if name.strip("c12") in edges
    )


def who_wins(rules, *hands):
    showing = tuple((seat, card) for seat, hand in enumerate(hands) for card in hand)
    scores = rules.ranking.scored(showing)
    flip = ev.Flipped(showing, showing, rules.ranking.leaders(showing), scores=scores)
    return Question("winner", 0, 1, flip, rules)


@pytest.mark.parametrize("name", [name for name in SCORES if SCORES[name].tagged])
def test_every_score_is_worked_out_truly_in_words_and_picture(name):
    rules, pictures = Rules(score=name), set()
    keys = set("0123456789" + sign_keys(rules))
    # No score of three cards looks at their suits.
    cards = ALL_CARDS if rules.ranking.turned_up < 3 else ALL_CARDS[::4]
    for hand in product(cards, repeat=rules.ranking.turned_up):
        score, (words, picture) = WORTH[name](*hand), score_working(rules, hand)
        for sentence in words.removesuffix(".").split(". "):
            assert is_true(sentence, score), (hand, sentence)
        assert pictured(picture) == {score}, hand
        answer = written_score(rules, hand)
        assert read_number(answer) == score and set(answer) <= keys
        assert not set("=/") & set(score_question(rules, hand))
        pictures.add((type(picture), picture))
    assert all(fits(picture) for _, picture in pictures)


@pytest.mark.parametrize("wins", ["high", "low"])
@pytest.mark.parametrize("name", SCORES)
def test_every_pair_is_compared_truly_in_words_and_picture(name, wins):
    rules = Rules(score=name, wins=wins)
    pairs = list(product(ALL_CARDS, repeat=2))
    if rules.ranking.turned_up == 1:
        battles = [((a,), (b,)) for a, b in pairs]
    else:
        if rules.ranking.turned_up == 3:
            pairs = list(product(ALL_CARDS[::4], repeat=3))[::3]
        battles = [(pair, pairs[n * 37 % len(pairs)]) for n, pair in enumerate(pairs)]
    for n, hands in enumerate(battles):
        ours, theirs = (WORTH[name](*hand) for hand in hands)
        winner = WAR if ours == theirs else int((ours < theirs) == (wins == "high"))
        question = who_wins(rules, *hands)
        words, picture = working(question, VOICE)
        assert question.winner == winner
        assert words.endswith({0: "You win.", 1: "Bo wins.", WAR: "That is a war."}[winner])
        assert ("as the lowest" in words) == (wins == "low" and winner != WAR)
        assert [part.best for part in picture[0]] == [winner != 1, winner != 0]
        if like := re.match(r"In equal parts, they are (\d+/(\d+)) and (\d+/\2)\.", words):
            assert (Fraction(like[1]), Fraction(like[3])) == (ours, theirs)
        assert n % 20 or fits(picture), hands


@pytest.mark.parametrize(
    ("theirs", "words", "column"),
    [
        ("5 4 3", "Look first at the hundreds. 600 + 20 + 1 = 621 beats 500 + 40 + 3 = 543.", 0),
        ("6 K 3", "The hundreds do not settle it, so look at the tens. 600 + 30 + 0 = 630", 1),
        ("2 6 10", "The hundreds and tens do not settle it, so look at the ones. 600 + 20 + 1", 2),
        ("6 A 2", "You and Bo tie with", None),
    ],
)
def test_numbers_are_compared_place_by_place(theirs, words, column):
    rules = Rules.preset("Place value")
    question = who_wins(rules, *Game(rules, piles=["A 2 6", theirs]).piles)
    assert score_question(rules, question.hands[0]) == (
        "What is the largest number that 1, 2 and 6 make?"
    )
    assert "621" not in question.words(VOICE) and "600" not in question.words(VOICE)
    said, picture = working(question, VOICE)
    assert said.startswith(words) and picture.deciding == column and fits(picture)


@pytest.mark.parametrize("score", ["rank", "product", "fraction", "two-digits"])
def test_six_seats_fit_in_a_picture(score):
    rules = Rules(players=6, score=score)
    flip = Game(rules, seed=1).step()
    question = who_wins(rules, *map(flip.shown, flip.seats))
    assert fits(working(question, Voice(tuple("ABCDEF"))).picture)


def test_fractions_are_compared_in_equal_parts():
    hands = (Card(2, "S"), Card(3, "S")), (Card(4, "H"), Card(3, "H"))
    assert working(who_wins(Rules(score="fraction"), *hands), VOICE).words == (
        "In equal parts, they are 8/12 and 9/12. 3/4 beats 2/3. Bo wins."
    )


@pytest.mark.parametrize("scale", [1e-200, 0.001, 1 / 3, 10**7, 10**250, 1e290])
def test_a_function_with_any_size_of_score_has_a_picture(scale):
    rules = Rules(score=lambda card: (card.rank - 5) * scale)
    for rank in (2, 5, 13, 14):
        assert fits(working(who_wins(rules, (Card(rank, "S"),), (Card(14, "H"),)), VOICE).picture)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("rank", ["", "", "", ""]),
        ("ace-low", ["1", "12", "", ""]),
        ("product", ["1", "12", "", ""]),
        ("signed-sum", ["1", "−12", "−7", ""]),
        ("three-digits", ["1", "0", "", ""]),
    ],
)
def test_cards_say_what_they_count_where_their_faces_do_not(name, values):
    seen = []
    for card in ("AS", "QH", "7D", "7C"):
        game = Game(Rules(score=name), piles=[card, "2"])
        game.step()
        seen.append(look(game.position, marks=False).seats[0].laid[0].value)
    assert seen == values
