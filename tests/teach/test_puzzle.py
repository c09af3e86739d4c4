import pytest

from tests.teach.examples import hearts_are_trumps
from warwidget import Game, Rules
from warwidget.teach.puzzle import Puzzle


@pytest.mark.parametrize(
    ("piles", "options", "answer", "last_reason"),
    [
        (["9H 2", "7S A"], {}, 0, "Player 1's 9 beats Player 2's 7."),
        (["7 A A K 4", "7 2 3 2 5"], {}, 1, "Player 2 takes 10 cards."),
        (["9 2 3 4 10", "9 5 Q"], {}, 1, "Player 2 takes 8 cards."),
        (["9 2 3 4 10", "9 5 Q"], {"short_war": "lose"}, 0, "Player 1 takes 4 cards."),
        (["4", "4"], {}, None, "the 2 cards stay on the table."),
        (["K", "K", "2 3"], {}, 2, "As the last player in, Player 3 takes 3 cards."),
        (["K", "K", "2 3", "4 5"], {}, None, "the 4 cards stay on the table."),
    ],
)
def test_the_answer_and_its_reason(piles, options, answer, last_reason):
    question = Puzzle(piles, Rules(players=len(piles), **options))
    assert question.answer == answer
    assert question.reasons[-1].what.endswith(last_reason)


def test_a_game_brings_its_own_rules_and_is_not_played():
    game = Game(Rules(war_size=1), piles=["8 2 Q 2 2", "8 5 J 3 A"])
    assert Puzzle(game, Rules(war_size=3)).answer == 0
    assert (game.battles, game.table) == (0, [[], []])


def test_what_cannot_be_asked_is_refused():
    begun = Game(seed=1)
    begun.step()
    with pytest.raises(ValueError, match="has not been played"):
        Puzzle(begun)
    with pytest.raises(ValueError, match="no battle to ask about"):
        Puzzle(["9", ""])
    with pytest.raises(TypeError, match="a list of piles, or a Game, not '9H'"):
        Puzzle("9H")


def test_a_question_gives_the_rule_in_force_and_leaves_the_working_to_the_reader():
    sums = Puzzle(["7H 8S", "6C 9D"], Rules.preset("Times tables"))
    assert sums.showing.startswith("Player 1 shows the 7 of hearts and 8 of spades")
    assert sums.house_rules.startswith("Highest product wins. Turn up two cards and multiply")
    assert "56" not in sums.showing + sums.house_rules
    assert "7 × 8 = 56" in sums.reasons[0].what
    trumps = Puzzle(["AS", "2H"], Rules(score=hearts_are_trumps))
    assert trumps.answer == 1
    assert hearts_are_trumps.__doc__ in trumps.house_rules
