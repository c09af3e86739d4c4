import doctest
import re
import sys
import time
from dataclasses import replace
from itertools import product

import pytest

from tests.checker import solutions
from tests.checker.solutions import WRONG_BATTLES, WRONG_GAMES, with_slices, written
from warwidget import Game, Rules, check

USUAL = Rules(pickup="winner-first", max_battles=None)


def words(report):
    return " ".join(str(report).split())


def wrong(name):
    return written(*WRONG_BATTLES[name][0])


def ranks(piles):
    return [[card.rank for card in pile] for pile in piles]


def goes_wrong(battle, piles):
    game = Game(USUAL, piles=piles)
    game.play_battle()
    right = ranks(game.piles)
    own = list(battle(*map(list, piles)))
    return own != right if all(right) else list(map(bool, own)) != list(map(bool, right))


@pytest.mark.parametrize("battle", solutions.RIGHT_BATTLES)
def test_a_right_battle_passes_in_any_style(battle, capsys):
    report = check(battle)
    assert (bool(report), report.piles, report.plays) == (True, None, None)
    assert capsys.readouterr() == ("", "")
    assert time.sleep.__module__ == "time"


@pytest.mark.parametrize("play", solutions.RIGHT_GAMES)
def test_a_right_game_passes_whenever_it_notices_a_loop(play):
    assert check(game=play)


@pytest.mark.parametrize("name", WRONG_BATTLES)
def test_a_wrong_battle_is_caught_on_a_smallest_deal_and_its_rules_are_named(name):
    _, fewest, options = WRONG_BATTLES[name]
    report = check(wrong(name))
    assert not report
    assert sum(map(len, report.piles)) == fewest
    assert report.plays == (options and replace(USUAL, **options))
    assert report.case in words(report)
    if options:
        assert goes_wrong(wrong(name), report.piles)


@pytest.mark.parametrize(
    "name", ["one down", "a short player loses", "the whole pots are compared"]
)
def test_no_smaller_deal_shows_it(name):
    battle = wrong(name)
    for total in range(2, sum(map(len, check(battle).piles))):
        for cards, cut in product(product((2, 3, 4), repeat=total), range(1, total)):
            assert not goes_wrong(battle, [cards[:cut], cards[cut:]])


@pytest.mark.parametrize("name", WRONG_GAMES)
def test_a_wrong_game_is_caught(name):
    report = check(game=written(*WRONG_GAMES[name], name="play"))
    assert (bool(report), report.plays) == (False, None)
    assert sum(map(len, report.piles)) < 7 or report.case == "A long game"


@pytest.mark.parametrize("name", ["one down", "always the first pile first", "the stakes are lost"])
def test_a_wrong_battle_is_caught_through_its_game(name):
    slips, _, options = WRONG_BATTLES[name]
    report = check(game=written(*slips, name="play"))
    assert (bool(report), report.plays) == (False, options and replace(USUAL, **options))


@pytest.mark.parametrize("limit", [99, 100, 101])
def test_a_battle_limit_is_judged_to_the_battle(limit):
    play = written(
        (solutions.NOTICE, f"        if battles == {limit}:\n"
        "            return None if len(a) == len(b) else int(len(b) > len(a))\n"), name="play"
    )  # fmt: skip
    report = check(game=play, rules=Rules(pickup="winner-first"))
    assert bool(report) == (limit == 100)
    assert report or report.case.startswith("The battle limit")


def test_the_report_names_the_case_shows_both_answers_and_cites_the_rule():
    report = check(wrong("one down"))
    assert "This is War with one card down, not three." in str(report)
    assert "A short war: 1 card left against 3." in words(report)
    assert "You gave [] [7, 8, 14, 13, 8, 9] It should be [8, 9, 8, 14, 13, 7] []" in words(report)
    assert "Wars are 3 down." in words(report)
    plainer = "also fails a plainer case: a war that Player 1 wins"
    assert plainer in words(check(wrong("the stakes are lost")))


@pytest.mark.parametrize(
    ("name", "hint", "step"),
    [
        ("won cards go on top", "not in the right order", "Player 1 picks up 2 cards"),
        ("the stakes are lost", "5 cards too few", "Player 1 takes 7 cards"),
        ("the pot is appended", "use extend or +, not append", "picks up 2 cards"),
        ("the last card fights on", "Player 1 should be out of cards", "no card left for the war"),
        ("the pot outlives the call", "keep something from one call", "picks up 2 cards"),
        ("only one pile is returned", "It should return both piles", "9 beats"),
    ],
)
def test_a_hint_fits_the_mistake_and_the_tutor_opens_at_its_step(name, hint, step):
    report = check(wrong(name))
    assert hint in words(report)
    tutor = report.tutor()
    text = tutor._repr_mimebundle_()[0]["text/plain"]
    assert step in re.search(rf"^  {tutor.step}\. .*", text, re.MULTILINE)[0]


def test_an_exception_is_shown_with_the_students_own_line():
    said = str(check(wrong("an empty pile is drawn from")))
    assert (
        "line 11 in battle: IndexError: pop from empty list\n\n    theirs.append(b.pop(0))" in said
    )
    assert "SystemExit" in str(check(lambda a, b: sys.exit()))
    assert "takes 1 positional argument" in words(check(lambda a: a))
    assert "RecursionError" in str(check(endless_recursion))


def endless_recursion(a, b):
    return endless_recursion(a, b)


def swallows_everything(a, b):
    while True:
        try:
            while True:
                print("<b>still here</b>" * 1000)
        except:  # noqa: E722
            continue


def doubles(a, b):
    while a:
        a += a


def gives_in(a, b):
    try:
        while a:
            pass
    except BaseException:
        return with_slices(a, b)


def spins(a, b):
    while True: pass  # fmt: skip  # noqa: E701


@pytest.mark.parametrize("battle", [swallows_everything, doubles, gives_in, spins])
def test_an_endless_loop_is_stopped_at_its_while_and_the_page_is_not_flooded(battle, capsys):
    before = sys.gettrace()
    report = check(battle)
    assert re.search(r"An endless loop\? .* stopped, at line \d+ in \w+\. while", words(report))
    assert len(str(report)) < 2000
    assert "<b>still" not in report._repr_html_()
    assert (capsys.readouterr().out, sys.gettrace()) == ("", before)


def searches_in_vain(a, b):
    seen = []
    while a and b:
        if (a, b) in seen:
            return None
        seen.append([a.copy(), b.copy()])
        a, b = map(list, with_slices(a, b))
    return 0 if a else 1 if b else None


def test_a_loop_that_searches_an_ever_longer_list_is_stopped():
    assert "An endless loop?" in words(check(game=searches_in_vain))


def test_a_name_that_was_never_made_is_not_blamed_on_the_cards():
    said = words(check(game=lambda a, b: battle_of_an_earlier_cell(a, b)))  # noqa: F821
    assert "run the cell that makes it" in said and "cards=0" not in said


def test_an_interrupt_gets_through():
    def interrupted(a, b):
        raise KeyboardInterrupt

    before = sys.stdout, sys.gettrace(), input
    with pytest.raises(KeyboardInterrupt):
        check(interrupted)
    assert (sys.stdout, sys.gettrace(), input) == before


def test_under_shuffled_won_cards_may_come_in_any_order_but_only_under_the_rest():
    shuffled = replace(USUAL, pickup="shuffled")
    assert check(solutions.shuffling, shuffled)
    assert check(with_slices, shuffled)
    assert not check(wrong("won cards go on top"), shuffled)
    assert check(solutions.shuffling).plays == shuffled
    one_seat = replace(USUAL, pickup=["seat-order", "shuffled"])
    assert check(wrong("always the first pile first"), one_seat)
    assert not check(solutions.shuffling, one_seat)


@pytest.mark.parametrize(
    ("cards", "labels"),
    [
        (0, range(13)),
        (1, range(1, 14)),
        (" Text", ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]),
        ("23456789TJQKA", "23456789TJQKA"),
        ([*range(2, 14), 1], [*range(2, 14), 1]),
    ],
)
def test_cards_come_as_the_function_wants_them(cards, labels):
    def battle(a, b):
        piles = with_slices(*([labels.index(card) for card in pile] for pile in (a, b)))
        return [[labels[place] for place in pile] for pile in piles]

    assert check(battle, cards=cards)
    assert check(battle, replace(USUAL, wins="low"), cards=cards).piles == [[7], [9]]


def test_numbers_from_one_start_at_the_ace_where_it_is_low():
    assert check(with_slices, replace(USUAL, score="ace-low"), cards=1)
    assert check(with_slices, replace(USUAL, score="ace-low")).plays == USUAL


@pytest.mark.parametrize(
    "options",
    [
        {"upsets": "2 beats A"},
        {"tie_gap": 1},
        {"war_cards": "joker", "jokers": True},
        {"underdog": "6"},
        {"ties": "return"},
        {"ties": "discard"},
        {"short_war": "match"},
        {"war_size": "rank"},
        {"wins": "wrap", "deck": 36},
        {"score": "three-digits"},
        {"score": "trumps"},
    ],
    ids=str,
)
def test_a_house_rule_is_judged_and_its_absence_is_caught(options):
    rules = replace(USUAL, **options)
    cards = "suited" if rules.score == "trumps" else 2

    def by_the_engine(rules):
        def battle(a, b):
            game = Game(rules, 0, [a, b])
            game.play_battle()
            return ranks(game.piles) if cards == 2 else [map(repr, pile) for pile in game.piles]

        return battle

    assert check(by_the_engine(rules), rules, cards=cards)
    without = replace(USUAL, deck=rules.deck, jokers=rules.jokers)
    report = check(by_the_engine(without) if cards != 2 else with_slices, rules, cards=cards)
    assert (bool(report), report.plays) == (False, without)
    report.tutor().close()


@pytest.mark.parametrize(
    "options", [{"streak": 3}, {"pickup": "keep"}, {"max_battles": 20}], ids=str
)
def test_what_only_a_whole_game_can_show_is_judged(options):
    rules = replace(USUAL, **options)
    assert check(game=lambda a, b: Game(rules, 0, [a, b]).play().winner, rules=rules)
    assert check(game=written(name="play"), rules=rules).plays == USUAL


def test_a_comparison_is_checked_by_itself():
    assert check(compare=lambda x, y: None if x == y else int(y > x))
    assert check(compare=lambda x, y: int(y > x)).case == "A tie"
    assert check(compare=lambda x, y: None if x == y else int(y < x)).plays.wins == "low"
    assert "It returned True. It should return 0 if" in words(check(compare=lambda x, y: x > y))


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("battle", {}),
        ("battle", {"pickup": "keep", "hand": 5}),
        ("battle", {"players": 3, "pickup": ["shuffled", "seat-order", "seat-order"]}),
        ("battle", {"mode": "speed", "streak": 2}),
        ("game", {"pickup": "shuffled", "minutes": 5}),
        ("game", {"pickup": "seat-order", "max_battles": 10**9}),
        ("compare", {"score": "sum"}),
    ],
)
def test_rules_that_cannot_be_judged_are_refused_with_some_that_can(kind, options):
    with pytest.raises(ValueError, match="cannot judge") as refusal:
        check(**{kind: print}, rules=Rules(**options))
    offered = eval(str(refusal.value).partition("It can judge ")[2])
    assert check(**{kind: print}, rules=offered).rules == offered


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({}, TypeError, "needs one function"),
        ({"battle": print, "game": print}, TypeError, "needs one function"),
        ({"battle": ([2], [3])}, TypeError, "with no brackets"),
        ({"battle": print, "rules": "One down"}, TypeError, "a Rules object"),
        ({"battle": print, "cards": 3}, ValueError, "2, 1 or 0"),
        ({"battle": print, "cards": "words"}, ValueError, "13 different"),
        ({"battle": print, "cards": True}, TypeError, "2, 1 or 0"),
        ({"battle": print, "rules": replace(USUAL, score="suits")}, ValueError, "cards='suited'"),
    ],
)
def test_bad_arguments_are_named(arguments, error, message):
    with pytest.raises(error, match=message):
        check(**arguments)


def test_a_bare_assert_gives_the_report_wherever_it_is_run():
    names = {"check": check, "battle": wrong("one down")}
    script = ">>> report = check(battle)\n>>> assert not report\n>>> assert report or 1\n"
    script += ">>> assert check(battle)\n"
    said = []
    test = doctest.DocTestParser().get_doctest(script, names, "hidden", None, 0)
    assert doctest.DocTestRunner(verbose=False).run(test, out=said.append).failed == 1
    assert "AssertionError: battle is not right yet." in said[0]
    assert "This is War with one card down, not three." in said[0]


def test_a_right_report_has_no_tutor():
    report = check(with_slices)
    assert str(report).startswith("with_slices is right.")
    with pytest.raises(ValueError, match="no deal to show"):
        report.tutor()
