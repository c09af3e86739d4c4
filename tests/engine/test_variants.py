"""The rules beyond the usual game, a test for each sentence of docs/rules.md."""

from collections import Counter
from dataclasses import fields, replace
from fractions import Fraction
from random import Random

import pytest

from tests.engine.playing import after_battle, any_rules, every_card, game, hearts_are_trumps, ranks
from warwidget import Card, Game, Rules
from warwidget import events as ev
from warwidget.engine.deal import deck_cards
from warwidget.engine.loops import kinds
from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.pickups import FIXED_PICKUPS
from warwidget.engine.rules import PRESETS


def leaders(*piles, **options):
    return game(*piles, **options).step().leaders


def test_the_table_of_options_has_every_field_with_its_default_and_words():
    assert [(f.name, f.default) for f in fields(Rules)] == [
        (name, option.default) for name, option in OPTION_TABLE.items()
    ]
    for name, option in OPTION_TABLE.items():
        for value in (option.default, *option.choices):
            assert getattr(Rules(**{name: value}), name) == value
            assert all(option.describe(value))


def test_the_presets_differ_and_can_be_played():
    assert len(set(PRESETS.values())) == len(PRESETS)
    assert Rules.preset("times tables") == Rules(
        deck=80, pickup="keep", war_size=0, score="product"
    )
    for rules in PRESETS.values():
        assert Game(rules, 1).play().battles > 1


class TestWhatCardsAreWorth:
    @pytest.mark.parametrize(
        ("score", "cards", "worth", "working"),
        [
            ("rank", "AS", 14, "ace"),
            ("ace-low", "AS", 1, "ace (1)"),
            ("ace-low", "joker", 15, "joker"),
            ("suits", "QH", 50, "queen of hearts"),
            ("suits", "2S", 11, "2 of spades"),
            ("suits", "joker", 60, "joker"),
            ("sum", "AS KH", 14, "1 + 13 = 14"),
            ("product", "7S 8H", 56, "7 × 8 = 56"),
            ("difference", "3S 8H", 5, "8 − 3 = 5"),
            ("fraction", "8S 6H", Fraction(3, 4), "6/8 = 3/4"),
            ("fraction", "3S 4H", Fraction(3, 4), "3/4"),
            ("fraction", "joker 4H", 0, "0/4 = 0"),
            ("fraction", "joker joker", 0, "0"),
            ("signed-sum", "7H 4S", -3, "−7 + 4 = −3"),
            ("signed-product", "7H 4D", 28, "−7 × (−4) = 28"),
            (hearts_are_trumps, "7H", 27, "7♥ (27)"),
            (lambda a, b: 10 * a.value + b.value, "3H 9S", 39, "3♥ 9♠ (39)"),
        ],
    )
    def test_each_score(self, score, cards, worth, working):
        played = game(cards, "2 2", score=score)
        flip = played.step()
        assert flip.scores[0] == (0, worth)
        assert played.rules.ranking.working(flip.shown(0)) == working

    def test_a_lone_card_counts_as_both(self):
        flip = game("7", "6 8", score="product").step()
        assert (flip.scores, len(flip.cards)) == (((0, 49), (1, 48)), 3)

    def test_a_full_war_is_the_face_down_cards_and_two(self):
        played = after_battle("2 6 K 9 9 A", "4 4 K 2 2 A", score="sum", war_size=1)
        assert played.counts == (11, 1)
        played = after_battle("2 6 9 9", "4 4 K 2 2", score="sum", war_size=1, short_war="lose")
        assert played.counts == (0, 9)

    def test_a_short_player_turns_up_their_last_two(self):
        played = game("2 6 K 9 8", "4 4 2 2 2 3 3", score="sum")
        played.step()
        war = played.step()
        assert (war.scores, war.short, war.down) == (((0, 17), (1, 6)), (0,), 3)

    def test_both_last_cards_fight_on(self):
        played = after_battle("2 6", "4 4 3 4 A", score="sum", war_size=0, short_war="last-card")
        assert played.counts == (6, 1)

    def test_the_won_pile_is_shuffled_between_two_face_up_cards(self):
        played = after_battle("K K 9", "2 2 3 3", score="sum", pickup="reshuffle")
        first, second = played.step().shown(0)
        assert first.rank == 9 and second.rank in (2, 13) and played.counts == (3, 0)


class TestWhoLeads:
    def test_low(self):
        assert leaders("2", "K", "A", wins="low") == (0,)

    @pytest.mark.parametrize(
        ("piles", "options", "leading"),
        [
            ("2 A", {}, (0,)),
            ("3 A", {}, (1,)),
            ("2 K A", {}, (0, 1, 2)),
            ("2 A A", {}, (0,)),
            ("6 A", {"deck": 36}, (0,)),
            ("2 A", {"deck": 36}, (1,)),
            ("2 A", {"jokers": True}, (1,)),
            ("2 joker", {"jokers": True}, (0,)),
            ("A K", {"score": "sum"}, (0,)),
            ("3 3", {"deck": "3 3"}, (0, 1)),
        ],
    )
    def test_under_wrap_the_decks_lowest_beats_its_highest(self, piles, options, leading):
        assert leaders(*piles.split(), wins="wrap", **options) == leading

    def test_one_battle_under_wrap(self):
        assert after_battle("2 5", "A 5", wins="wrap").counts == (3, 1)

    def test_if_neither_beats_the_other_they_tie(self):
        assert leaders("7", "8", wins=lambda a, b: a > b + 1) == (0, 1)


class TestWars:
    @pytest.mark.parametrize(
        ("rank", "laid"), [("2", 2), ("7", 7), ("Q", 10), ("A", 11), ("joker", 11)]
    )
    def test_a_war_as_long_as_the_tied_rank(self, rank, laid):
        played = game(f"{rank} " + "3 " * 12, f"{rank} " + "4 " * 12, war_size="rank")
        assert len(played.play_battle().cards) == 2 + 2 * laid
        assert {e.of for e in played.events if isinstance(e, ev.Staked)} == {laid - 1}

    def test_its_length_is_the_leaders_highest_rank_with_both_face_up_cards(self):
        rest = " 3" * 9
        played = game("2 6" + rest, "4 4" + rest, "A A" + rest, score="sum", war_size="rank")
        played.step()
        assert played.step().down == 4

    def test_everyone_joins(self):
        piles = ("9 2 5 3", "9 2 6 3", "4 2 K 3")
        assert after_battle(*piles, war_size=1, war_joins="all").counts == (1, 1, 10)
        assert after_battle(*piles, war_size=1).counts == (1, 8, 3)

    def test_one_who_joins_and_cannot_fight_is_out(self):
        played = after_battle(
            "9 2 5", "9 2 6", "4 K", war_size=1, war_joins="all", short_war="lose"
        )
        assert played.counts == (0, 8, 0)

    def test_for_a_snap_the_tied_are_still_the_leaders(self):
        played = game("9", "9", "4", war_joins="all", mode="speed")
        played.step()
        assert [played.may_snap(seat) for seat in range(3)] == [True, True, False]


class TestWhereWonCardsGo:
    @pytest.mark.parametrize(
        ("pickup", "order"),
        [
            ("loser-first", "9S 2S 5S 4S 9H 3S KS"),
            ("high-first", "KS 9S 9H 5S 4S 3S 2S"),
            ("last-first", "KS 5S 4S 3S 2S 9H 9S"),
        ],
    )
    def test_the_order_under_the_stack(self, pickup, order):
        played = after_battle("9S 2 5", "9H 3 K", "4", war_size=1, pickup=pickup)
        assert str(played.piles[1]) == f"[{order.replace(' ', ', ')}]"

    def test_a_known_loop(self):
        assert game("3", "2 4", pickup="loser-first").play()[:2] == (None, "loop")

    def test_a_loop_is_judged_by_what_the_rules_can_tell_apart(self):
        def count(**options):
            return len(set(kinds(Rules(**options), deck_cards(Rules())).values()))

        assert (count(), count(score="suits"), count(score="signed-sum")) == (13, 52, 26)
        assert count(score=lambda card: card.red) == count(wins=lambda a, b: a % 2 > b % 2) == 2
        assert count(score=lambda card: card.red, pickup="high-first") == 26
        assert count(score=lambda card: card.red, war_size="rank") == 20

    def test_a_game_that_is_called_a_loop_would_never_end(self):
        loops = 0
        for seed in range(500):
            chance = Random(seed)
            rules = any_rules(chance, players=2, pickup=chance.choice(FIXED_PICKUPS), hand=0)
            piles = [chance.choices(("2C", "2H", "2S", "3H", "3S"), k=k) for k in (3, 4)]
            result = Game(replace(rules, max_battles=None), 1, piles).play()
            if result.reason == "loop":
                loops += 1
                longer = Game(replace(rules, max_battles=result.battles + 200), 1, piles)
                assert longer.play().reason == "battle-limit"
        assert loops > 10

    def test_kept_cards_are_never_played_and_the_most_cards_wins(self):
        played = game("A A", "2 2 2 2 2", pickup="keep")
        assert played.play() == (0, "once-through", 2, 0, (4, 3))
        assert game("A", "2 2 2", pickup="keep").play() == (None, "once-through", 1, 0, (2, 2))

    def test_kept_cards_cannot_fight_and_are_not_forfeited(self):
        played = game("A A 5", "2 2 5 9", pickup="keep")
        assert played.play() == (0, "once-through", 3, 0, (4, 3))

    def test_nobody_picks_up_the_last_table(self):
        played = game("5", "5", "2 2", pickup="keep")
        assert played.play() == (2, "once-through", 1, 0, (0, 0, 1))
        assert list(map(len, played.table)) == [1, 1, 1]

    def test_kept_cards_do_not_burn(self):
        played = after_battle("A", "2 3", "2 4", pickup="keep", mode="speed")
        assert played.burn(0) is None and not played.may_snap(0)

    @pytest.mark.parametrize("change", [{"pickup": "keep"}, {"head_start": ["A", ""]}])
    def test_some_changes_need_a_new_deal(self, change):
        for before, after in ((Rules(), Rules(**change)), (Rules(**change), Rules())):
            with pytest.raises(ValueError, match="needs a new deal"):
                Game(before).rules = after

    def test_a_new_ranking_applies_from_the_next_battle(self):
        played = game("A A", "2 2")
        played.step()
        played.rules = replace(played.rules, wins="low")
        assert (played.play_battle().seat, played.play_battle().seat) == (0, 1)


class TestTheDeal:
    @pytest.mark.parametrize(("deck", "copies", "values"), [(40, 1, 10), (80, 2, 10), (104, 2, 13)])
    def test_the_decks(self, deck, copies, values):
        cards = every_card(Game(Rules(deck=deck)))
        assert set(cards.values()) == {copies} and cards.total() == deck
        assert {card.value for card in cards} == set(range(1, values + 1))

    def test_a_typed_deck_is_exactly_those_cards(self):
        played = Game(Rules(deck="AS AS 2H", jokers=True))
        assert every_card(played) == {Card(14, "S"): 2, Card(2, "H"): 1, Card(15): 2}
        assert played.counts == (2, 2)

    def test_a_head_start_is_shuffled_into_an_equal_share(self):
        rules = Rules(players=3, head_start=["A A A", "", "AS"])
        places = set()
        for seed in range(60):
            played = Game(rules, seed)
            assert played.counts == (17, 17, 17)
            assert every_card(played) == Counter(deck_cards(rules))
            assert ranks(played.piles[0]).count("A") == 3
            places.add(played.piles[2].index(Card(14, "S")))
        assert len(places) > 12

    def test_an_empty_head_start_is_none(self):
        assert Rules(head_start=["", []]) == Rules()

    def test_piles_override_the_deck_and_can_be_shuffled(self):
        rules, piles = Rules(deck=32, jokers=True, head_start=["A", ""]), ["2 3 4", "5"]
        assert ranks(Game(rules, piles=piles).piles[0]) == "2 3 4"
        assert len({ranks(Game(rules, n, piles, shuffle=True).piles[0]) for n in range(60)}) == 6

    def test_four_aces_against_the_rest_win_four_games_in_five(self):
        piles, games = ["A A A A", "2 3 4 5 6 7 8 9 10 J Q K " * 4], 400
        rules = Rules.preset("One down")
        wins = sum(Game(rules, n, piles, shuffle=True).play().winner == 0 for n in range(games))
        assert wins / games == pytest.approx(0.807, abs=3 * (0.807 * 0.193 / games) ** 0.5)
