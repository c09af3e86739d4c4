import json
import re
from itertools import product
from pathlib import Path

import pytest

from tests.teach.examples import clearly_more, hearts_are_trumps
from warwidget import Game, Rules, edge_cases
from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.rules import PRESETS

FIXED = {"pickup": "winner-first", "max_battles": None}
HOUSE_RULES = [
    {"upsets": "2 beats A; 3 beats J Q K"},
    {"tie_gap": 1},
    {"tie_gap": 100},
    {"war_cards": "7 joker", "jokers": True},
    {"underdog": "6"},
    {"streak": 3},
    {"score": hearts_are_trumps},
    {"wins": clearly_more},
    {"deck": "7H 7S"},
    {"max_battles": 1},
    {"war_size": "rank", "score": "three-sum", "short_war": "match"},
    {"pickup": ["winner-first", "shuffled"]},
]
NAMED = [
    {name: value}
    for name in ("war_size", "short_war", "pickup", "score", "wins", "ties", "hand")
    for value in OPTION_TABLE[name].choices
]
EVERY = dict.fromkeys(
    [
        *(Rules(**options) for options in (*NAMED, *HOUSE_RULES)),
        *(Rules(**FIXED | options) for options in HOUSE_RULES),
        *(rules for rules in PRESETS.values() if (rules.players, rules.mode) == (2, "classic")),
    ]
)


def names(**options):
    return [case.name for case in edge_cases(Rules(**FIXED | options))]


@pytest.mark.parametrize("rules", EVERY, ids=repr)
def test_each_case_has_its_own_name_and_its_result_whatever_is_shuffled(rules):
    cases = edge_cases(rules)
    assert len(cases) == len({case.name for case in cases}) > 3
    for seed, case in enumerate(cases):
        assert Game(rules, seed, case.piles).play() == case.result, case.name


@pytest.mark.parametrize("short_war", OPTION_TABLE["short_war"].choices)
@pytest.mark.parametrize(("down", "pickup"), [(0, "keep"), (1, "reshuffle"), (3, "seat-order")])
def test_every_count_around_a_short_war_is_there_with_wars_up_to_a_triple(down, pickup, short_war):
    cases = edge_cases(Rules(war_size=down, short_war=short_war, pickup=pickup))
    tied = [case for case in cases if case.piles[0][0] == case.piles[1][0]]
    left = {(len(a) - 1, len(b) - 1) for a, b in (case.piles for case in tied)}
    assert left >= set(product(range(down + 3), repeat=2))
    assert {(case.result.wars, case.result.winner) for case in tied} >= {
        *product((1, 2, 3), (0, 1))
    }


def test_a_name_says_what_happens():
    for case in edge_cases():
        game = Game(case.rules, piles=case.piles)
        last = game.play_battle()
        if won := re.fullmatch(r"A (battle|(double |triple )?war) that Player (.) wins", case.name):
            wars = ["battle", "war", "double war", "triple war"].index(won[1])
            assert (game.wars, last.seat) == (wars, int(won[3]) - 1)
        assert ("loop" in case.name) == (case.result.reason == "loop")
        assert max(map(len, case.piles)) < 15


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({}, "A loop that begins later"),
        ({}, "A tie on the last card: none left against 4"),
        ({}, "A short second war: 4 cards left against 1"),
        ({"max_battles": 30}, "The battle limit, with Player 2 ahead"),
        ({"max_battles": 100, "pickup": "reshuffle"}, "The battle limit, with the players level"),
        ({"wins": "wrap", "deck": 36}, "An upset: Player 2's 6 beats the ace"),
        ({"upsets": "3 beats Q K"}, "An upset in a war: Player 1's 3 beats the king"),
        ({"tie_gap": 1}, "A near tie: 2 against 3"),
        ({"war_cards": "2"}, "A war card: 3 against 2"),
        ({"underdog": "6"}, "A double war that Player 2 wins with an underdog"),
        ({"streak": 2}, "A streak by Player 2"),
        ({"ties": "discard"}, "A tie: 2 cards left against 1"),
        ({"war_size": "rank"}, "A war of queens that Player 1 wins"),
        ({"score": "sum"}, "Too few cards to turn up: 1 card against 2"),
    ],
)
def test_the_cases_follow_from_the_rules(options, name):
    assert name in names(**options)
    assert not options or name not in names()


def test_a_distant_limit_is_reached_by_a_small_deal():
    (case,) = (
        c for c in edge_cases(Rules(pickup="seat-order", max_battles=10**9)) if "limit" in c.name
    )
    assert case.result.battles == 10**9
    assert sum(map(len, case.piles)) < 10


def test_the_exports_hold_every_case_in_the_numbering_asked_for():
    cases = edge_cases()
    data = json.loads(cases.to_json(cards=0))
    assert Rules(**data["rules"]) == cases.rules
    lines = [line.split(" | ") for line in cases.to_text("text").splitlines() if line[0] != "#"]
    for case, row, (name, a, b, winner, reason, battles, _) in zip(
        cases, data["cases"], lines, strict=True
    ):
        assert [[rank + 2 for rank in pile] for pile in row["piles"]] == case.piles
        assert (row["name"], row["winner"]) == (name, case.result.winner)
        assert Game(cases.rules, piles=[a, b]).play() == case.result
        assert winner == str(case.result.winner).replace("None", "draw")
        assert battles == ("-" if reason == "loop" else str(row["battles"]))


@pytest.mark.parametrize("kind", ["json", "text"])
def test_the_exports_keep_the_form_that_graders_read(kind):
    stored = (Path(__file__).parent / "stored" / f"cases-1.{kind}").read_text()
    made = getattr(edge_cases(Rules(war_size=0, pickup="keep")), f"to_{kind}")()
    if kind == "json":
        stored, made = json.loads(stored), json.loads(made)
        assert stored["rules"].items() <= made["rules"].items()
        assert (made["version"], made["cases"][0]) == (1, stored["cases"][0])
    else:
        assert made.splitlines()[:3] == stored.splitlines()[:3]


def test_they_show_as_a_table_and_open_in_the_tutor():
    cases = edge_cases(Rules(score=hearts_are_trumps))
    assert cases._repr_html_().count("<tr>") == len(cases) + 1
    assert all(case.name in repr(cases) for case in cases)
    assert "AH" in cases.to_text()
    assert repr(cases[2].tutor()).startswith("<Tutor: 2 battles")


def test_other_tables_are_refused_with_rules_that_will_do():
    with pytest.raises(ValueError, match=r"more than two piles.* can judge Rules\(war_size=1\)"):
        edge_cases(Rules(players=3, mode="speed", war_size=1))
    with pytest.raises(TypeError, match="must be a Rules object"):
        edge_cases("One down")
