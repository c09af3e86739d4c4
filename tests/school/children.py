"""Pupils who answer with no table, and the stores that they and their teacher use."""

from datetime import datetime
from uuid import uuid4

from warwidget.engine import events as ev
from warwidget.play.maths.answers import Answer
from warwidget.play.maths.facts import Fact, practice_rules
from warwidget.play.school.codes import write_code
from warwidget.play.school.journal import KeptAnswer, Occasion
from warwidget.play.school.pupils import Pupil
from warwidget.play.store import Store

MONDAY = int(datetime(2026, 10, 5, 12).timestamp())
DAY = 86_400


def store():
    return Store(lambda *write: None)


def flips_of(game):
    game.play()
    return [event for event in game.events if isinstance(event, ev.Flipped)]


def pairs_in(game, seat):
    return [tuple(card.value for card in flip.shown(seat)) for flip in flips_of(game)]


def do(pupil, homework, seed=1, wrong=(), day=0, practice=False, flips=None, game=None):
    """Answer a deal, missing the pairs of numbers in `wrong`. Returns the pupil."""
    occasion = Occasion(game or uuid4().hex, homework, practice, homework.questions)
    rules, battle, at = practice_rules(homework.rules), 0, MONDAY + int(day * DAY)
    for n, flip in enumerate(flips_of(homework.game(seed))[:flips]):
        battle += not flip.war
        own = Fact(rules, "score", (flip.shown(0),))
        both = Fact(rules, "winner", (flip.shown(0), flip.shown(1)))
        winner = "War" if flip.leaders[1:] else [pupil.name, "Computer"][flip.leaders[0]]
        for fact, right_answer in ((own, own.score), (both, winner)):
            missed = fact is own and tuple(card.value for card in own.hands[0]) in wrong
            asked = pupil.name, 0, battle, flip.war, fact.kind, fact.question
            seconds = (seed * 31 + n * 17 + len(fact.question)) % 90 / 10 + 1
            given = ("999", False) if missed else (right_answer, True)
            second = (right_answer, True) if missed else ("", False)
            answer = Answer(*asked, *given, round(seconds, 1), *second, right_answer)
            pupil.note(KeptAnswer(at + n, occasion, fact, answer))
    return pupil


def code_of(name, homework, **how):
    return write_code(do(Pupil(store(), name), homework, **how).sheets(homework))
