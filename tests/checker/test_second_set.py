"""Solutions that were written with no sight of the checker."""

import pytest

from tests.checker import second_set
from warwidget import check


def named(*starts):
    return [name for name in vars(second_set) if name.startswith(starts)]


def checked(name):
    function = getattr(second_set, name)
    return check(game=function) if "play_" in name else check(function)


# What a report must say, if it is to lead to the mistake.
CLUES = {
    "battle_append_list": "use extend or +, not append",
    "battle_mutable_default": "keep something from one call to the next",
    "battle_never_moves_on": "An endless loop?",
    "battle_two_down": "two cards down, not three",
}


@pytest.mark.parametrize("name", named("battle_", "play_"))
def test_a_wrong_solution_is_caught(name):
    assert not checked(name)


@pytest.mark.parametrize("name", CLUES)
def test_its_report_leads_to_the_mistake(name):
    assert CLUES[name] in " ".join(str(checked(name)).split())


@pytest.mark.parametrize("silent", [[9], [7]])
def test_a_battle_that_only_sometimes_returns_its_piles_is_caught(silent):
    def battle(a, b):
        returns = a != silent
        a[:], b[:] = second_set.right_battle_pops(a, b)
        return (a, b) if returns else None

    report = check(battle)
    assert not report
    assert report.piles[0] == silent
    assert "It returned None. It should return both piles" in str(report)


@pytest.mark.parametrize("name", named("right_"))
def test_a_right_solution_passes(name):
    assert checked(name)
