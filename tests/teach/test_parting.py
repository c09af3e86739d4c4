import pytest

from warwidget import Rules
from warwidget.teach.parting import Partings, checked_rule_sets, labels
from warwidget.teach.replay import Replay, played

AGREEMENTS = [Rules(short_war=name) for name in ("stake", "lose", "last-card")]


def partings(piles, rule_sets=AGREEMENTS):
    return Partings([Replay(played(rules, 0, piles)) for rules in rule_sets])


def test_rules_that_never_come_up_make_no_difference():
    assert partings(["9", "7"]).at(0) == "These rules make no difference to this game."


def test_two_games_may_agree_after_the_third_has_parted():
    found = partings(["8 2 3 4 7", "8 K"])
    assert [found.at(step) for step in (1, 2, 3)] == [
        "The same so far. They part at step 2.",
        "They part here. A and C agree to the end.",
        "They parted at step 2. A and C agree to the end.",
    ]


def test_three_games_may_part_in_turn():
    found = partings(["8 2 3 4 K 5 6 9 7", "8 K"])
    assert found.steps == [2, 6]
    assert found.at(2) == "They part here. A and C part at step 6."
    assert found.at(6) == "They parted at step 2. A and C part here."


def test_games_part_when_only_one_is_over():
    assert partings(["9 9", "7 7"], [Rules(max_battles=1), Rules()]).steps == [3]


def test_games_part_as_soon_as_others_lead():
    assert partings(["9", "7"], [Rules(), Rules(wins="low")]).steps == [1]


@pytest.mark.parametrize("other", [Rules(deck=36), Rules(jokers=True), Rules(head_start=["A", ""])])
def test_rules_that_shape_the_deal_get_their_own_deal_unless_piles_are_typed(other):
    dealt, typed = (partings(piles, [Rules(), other]) for piles in (None, ["9", "7"]))
    assert dealt.at(0) == "These rules deal different cards, so the games differ from the start."
    assert typed.at(0).startswith("The cards go the same way here. Typed cards take the place")


def test_keeping_won_cards_shares_the_deal():
    assert partings(None, [Rules(), Rules(pickup="keep")]).steps[0] > 26


def test_games_that_are_cut_short_are_not_said_to_agree_to_the_end():
    endless = [Rules(pickup="seat-order", max_battles=limit) for limit in (20_000, 30_000)]
    found = partings(["3 5", "4 2"], endless)
    assert found.at(0) == "The same for the 10,000 battles that the tutor shows."


def test_labels_name_only_what_differs():
    assert labels([Rules(war_size=1, jokers=True), Rules(max_battles=None, jokers=True)]) == [
        "A. Wars are 1 down. At most 100 battles",
        "B. Wars are 3 down. No battle limit",
    ]


@pytest.mark.parametrize(
    ("rule_sets", "error", "words"),
    [
        (Rules(), TypeError, "a list of two or three Rules"),
        ([Rules()], ValueError, "a list of two or three Rules"),
        ([*AGREEMENTS, Rules(war_size=1)], ValueError, "a list of two or three Rules"),
        ([Rules(), "lose"], TypeError, "not 'lose'"),
        ([Rules(), Rules()], ValueError, "different from each other"),
        ([Rules(), Rules(players=3)], ValueError, "differ in players"),
    ],
)
def test_bad_rule_sets_are_refused(rule_sets, error, words):
    with pytest.raises(error, match=words):
        checked_rule_sets(rule_sets)
