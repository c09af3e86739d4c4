import pytest

from tests.widgets.lessons import control
from warwidget import Quiz, Rules
from warwidget.teach.drawn import Drawn


def deals(*arguments):
    return [question.replay.deal.stacks for question in Drawn(*arguments)]


def test_a_seed_gives_the_same_questions_however_many_are_drawn():
    rules = Rules.preset("Times tables")
    assert deals(rules, 30, 1)[:5] == deals(rules, 5, 1) != deals(rules, 5, 2)
    assert len(set(deals(rules, 30, 1))) == 30
    for question in Drawn(rules, 60, 1):
        ours, theirs = ([a.value * b.value] for *_, a, b in question.replay.deal.stacks)
        assert question.answer == (ours < theirs)


@pytest.mark.parametrize("short_war", ["lose", "last-card"])
def test_a_tiny_deck_gives_questions_too(short_war):
    drawn = Drawn(Rules(deck="2 2 2 2 3 3", players=3, short_war=short_war), 40, 1)
    assert {question.answer for question in drawn} >= {0, 1, 2}


def test_a_quiz_of_drawn_questions_is_marked_and_may_be_of_any_length():
    quiz = Quiz(rules=Rules(wins="low"), count=1_000_000, seed=3)
    control(quiz, f"Player {Drawn(Rules(wins='low'), 1, 3)[0].answer + 1}").click()
    assert (quiz.score, repr(quiz)) == ((1, 1), "<Quiz: 1,000,000 questions>")
    assert "takes it" not in quiz._repr_mimebundle_()[0]["text/plain"]
    with pytest.raises(ValueError, match="count must be a whole number from 1"):
        Quiz(count=0)
    with pytest.raises(TypeError, match="not both"):
        Quiz(["9", "7"], count=3)
