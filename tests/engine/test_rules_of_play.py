"""One test for each sentence of docs/rules.md."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from tests.engine.playing import after_battle, game, ranks
from warwidget import Game, Result, Rules
from warwidget.engine import events as ev


def counts(played):
    return [len(pile) for pile in played.piles]


class TestCardsAndTheDeal:
    def test_ranks_run_from_two_to_ace_to_joker(self):
        order = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "joker"]
        for low, high in pairwise(order):
            assert game(low, high).play().winner == 1

    def test_jokers_tie_each_other(self):
        assert game("joker 2", "joker 3").step().leaders == (0, 1)

    def test_suits_never_matter(self):
        assert game("9H", "7S").play().winner == 0
        assert game("9H", "9C").step().leaders == (0, 1)

    @pytest.mark.parametrize(("deck", "lowest"), [(52, 2), (36, 6), (32, 7)])
    def test_a_short_deck_drops_the_lowest_ranks(self, deck, lowest):
        cards = [card for pile in Game(Rules(deck=deck)).piles for card in pile]
        assert len(set(cards)) == deck
        assert Counter(card.rank for card in cards) == dict.fromkeys(range(lowest, 15), 4)

    @pytest.mark.parametrize(
        ("players", "jokers", "each", "aside"),
        [(2, False, 26, 0), (3, False, 17, 1), (3, True, 18, 0), (4, True, 13, 2)],
    )
    def test_the_deal_is_even_and_the_rest_is_set_aside(self, players, jokers, each, aside):
        dealt = Game(Rules(players=players, jokers=jokers))
        assert (counts(dealt), len(dealt.aside)) == ([each] * players, aside)


class TestABattle:
    def test_the_highest_card_takes_the_table(self):
        assert counts(after_battle("K 2", "10 2", "5 2")) == [4, 1, 1]

    def test_only_those_tied_for_highest_go_to_war(self):
        assert counts(after_battle("9 2 5 2", "9 2 4 2", "3 A A A", war_size=1)) == [8, 1, 3]

    def test_a_tie_below_the_highest_means_nothing(self):
        played = after_battle("5 2", "5 2", "K 2")
        assert (counts(played), played.wars) == ([1, 1, 4], 0)

    def test_one_down_takes_six_cards_and_three_down_ten(self):
        assert game("8 2 Q", "8 5 J", war_size=1).play().counts == (6, 0)
        assert game("8 2 2 2 Q", "8 A A A J").play().counts == (10, 0)

    def test_a_double_war_is_one_battle_and_two_wars(self):
        result = game("8 2 9 2 3", "8 2 9 2 4", war_size=1).play()
        assert result == Result(1, "out-of-cards", battles=1, wars=2, counts=(0, 10))

    def test_a_step_is_a_flip_a_round_of_war_or_the_taking_of_the_table(self):
        played = game("8 2 Q 2", "8 5 J 2", war_size=1)
        steps = [(type(played.step()), counts(played)) for _ in range(3)]
        assert steps == [(ev.Flipped, [3, 3]), (ev.Flipped, [1, 1]), (ev.Captured, [7, 1])]


class TestTooFewCards:
    @pytest.mark.parametrize("rest", ["A", "2 A", "2 2 A"])
    def test_stake_lays_them_all_with_the_last_face_up_against_a_full_war(self, rest):
        played = after_battle(f"8 {rest}", "8 2 2 2 K 5")
        assert counts(played) == [len(rest.split()) + 6, 1]

    def test_stake_is_out_if_the_tying_card_was_the_last(self):
        assert game("8", "8 2").play() == Result(1, "out-of-cards", 1, 0, (0, 3))

    def test_lose_is_out_without_a_full_war(self):
        assert game("8 A A A", "8 2 2 2 2", short_war="lose").play()[:4] == (
            1,
            "out-of-cards",
            1,
            0,
        )

    def test_the_won_pile_counts_towards_a_war(self):
        played = game("A 8", "2 8 3 3 3", war_size=1, short_war="lose", pickup="reshuffle")
        played.play_battle()
        played.play_battle()
        assert played.wars == 1

    def test_last_card_keeps_fighting_through_further_ties(self):
        played = after_battle("8", "8 2 8 2 7 5", war_size=1, short_war="last-card")
        assert (counts(played), played.wars) == ([6, 1], 2)

    def test_one_who_cannot_fight_lays_their_cards_and_the_other_lays_no_more(self):
        played = after_battle("8 3 4", "8 5 6 7 9", "2 2", short_war="lose")
        assert ranks(played.piles[1]) == "5 6 7 9 8 3 4 8 2"

    def test_if_none_can_fight_the_most_cards_takes_the_table(self):
        played = game("8 2 3", "8 A", short_war="lose")
        assert played.play() == Result(0, "out-of-cards", 1, 0, (5, 0))
        assert ranks(played.piles[0]) == "2 3 8 8 A"

    @pytest.mark.parametrize("short_war", ["stake", "lose", "last-card"])
    def test_if_none_can_fight_and_none_has_most_all_are_out(self, short_war):
        result = game("8", "8", short_war=short_war).play()
        assert result == Result(None, "out-of-cards", 1, 0, (0, 0))

    def test_cards_of_a_dead_war_go_to_the_next_winner(self):
        played = after_battle("A", "A", "2 9 2", "3 4 2")
        assert (played.battles, counts(played)) == (1, [0, 0, 2, 2])
        played.play_battle()
        assert ranks(played.piles[2]) == "2 A A 2 9 3 4"


class TestWhereWonCardsGo:
    PILES = ("8 2 J 6", "8 5 Q 7")

    def test_seat_order(self):
        assert ranks(after_battle(*self.PILES, war_size=1).piles[1]) == "7 8 2 J 8 5 Q"

    def test_winner_first(self):
        played = after_battle(*self.PILES, war_size=1, pickup="winner-first")
        assert ranks(played.piles[1]) == "7 8 5 Q 8 2 J"

    def test_shuffled_goes_under_the_stack_in_any_order(self):
        orders = set()
        for seed in range(20):
            played = Game(Rules(pickup="shuffled"), seed, ["K 5", "2 6"])
            played.play_battle()
            orders.add(ranks(played.piles[0]))
        assert orders == {"5 K 2", "5 2 K"}

    def test_a_won_pile_is_shuffled_only_when_a_card_is_needed_even_in_mid_war(self):
        played = after_battle("K 8 3", "2 8 4 4 4", war_size=2, pickup="reshuffle")
        assert ranks(played.piles[0]) == "8 3 K 2"
        told = len(played.events)
        played.step()
        played.step()
        kinds = [type(event) for event in played.events[told:]]
        assert kinds == [ev.Flipped, ev.Staked, ev.Reshuffled, ev.Staked, ev.Flipped]


class TestTheEnd:
    def test_an_empty_pile_ends_it_before_the_first_battle(self):
        assert game("", "2").result == Result(1, "out-of-cards", 0, 0, (0, 1))
        assert game("", "").result.winner is None

    def test_the_last_player_picks_up_the_table(self):
        assert game("A", "A", "2 3").play() == Result(2, "out-of-cards", 1, 0, (0, 0, 4))

    def test_the_battle_limit_goes_to_the_most_cards_or_is_a_draw(self):
        assert game("K 2", "3 4", max_battles=1).play()[:3] == (0, "battle-limit", 1)
        assert game("K 2", "3 4", max_battles=2).play()[:3] == (None, "battle-limit", 2)

    def test_out_of_cards_comes_before_the_limit_and_the_limit_before_time(self):
        for piles, reason in [(("K", "3"), "out-of-cards"), (("K 2", "3 4"), "battle-limit")]:
            played = game(*piles, max_battles=1)
            played.step()
            played.call_time()
            assert played.play().reason == reason

    def test_time_between_battles_ends_it_at_once(self):
        played = after_battle("K 2", "3 4")
        played.call_time()
        assert played.result[:3] == (0, "time-limit", 1)

    def test_time_in_mid_war_lets_the_battle_finish(self):
        played = game("8 2 J 6", "8 5 Q 7", war_size=1)
        played.step()
        played.call_time()
        assert played.result is None
        assert played.play() == Result(1, "time-limit", 1, 1, (1, 7))

    def test_a_repeating_game_is_a_draw_unless_there_is_a_limit(self):
        assert game("2 5", "4 3").play()[:2] == (None, "loop")
        assert game("2 5", "4 3", max_battles=50).play().reason == "battle-limit"

    def test_in_speed_war_only_play_calls_a_loop(self):
        played = game("2 5", "4 3", mode="speed")
        for _ in range(100):
            played.play_battle()
        assert played.result is None
        assert played.play().reason == "loop"

    def test_a_step_after_the_end_is_refused(self):
        played = after_battle("K", "2")
        with pytest.raises(ValueError, match="game is over"):
            played.step()
        assert played.play().winner == 0


class TestSpeedWar:
    def tied(self, *piles):
        played = game(*piles, mode="speed", war_size=1)
        played.step()
        return played

    def test_the_first_snap_takes_a_tie_with_no_war(self):
        played = self.tied("8 2", "8 A")
        played.snap(0)
        assert (counts(played), played.battles, played.wars) == ([3, 1], 1, 0)

    def test_anyone_who_holds_a_card_or_is_tied_may_snap(self):
        for seat, taken in [(0, [4, 1, 1, 0]), (2, [0, 1, 5, 0]), (3, [0, 1, 1, 0])]:
            played = self.tied("8", "8 2", "3 2", "4")
            played.snap(seat)
            assert counts(played) == taken

    def test_a_tie_within_a_war_can_be_snapped(self):
        played = self.tied("8 2 9 2", "8 2 9 2")
        played.step()
        played.snap(1)
        assert (counts(played), played.wars) == ([1, 7], 1)

    def test_a_snap_at_nothing_burns_a_card_for_the_next_winner(self):
        played = self.tied("5 A 2", "5 2", "K 2")
        played.snap(0)
        played.step()
        assert ranks(played.piles[2]) == "2 5 A 5 K"

    def test_a_player_with_no_card_burns_nothing(self):
        played = self.tied("5", "K 2")
        assert played.snap(0) is None

    def test_a_burn_between_battles_can_end_the_game(self):
        played = game("A", "2", mode="speed")
        played.snap(0)
        assert played.result == Result(1, "out-of-cards", 0, 0, (0, 2))

    def test_a_second_snap_is_free_until_the_next_flip(self):
        played = self.tied("8 2 3 3", "8 A 3 3")
        played.snap(0)
        assert played.snap(1) is None
        played.step()
        assert isinstance(played.snap(1), ev.Burned)

    def test_a_snap_in_classic_or_from_no_seat_is_refused(self):
        with pytest.raises(ValueError, match="Classic"):
            game("8", "8").snap(0)
        with pytest.raises(ValueError, match="from 0 to 1, not 2"):
            self.tied("8", "8").snap(2)


class TestChangingTheRules:
    def test_a_change_in_mid_battle_applies_from_the_next(self):
        played = game("8 2 Q 9 2 2 2 A", "8 5 J 9 3 3 3 K 4", war_size=1)
        played.step()
        played.rules = replace(played.rules, war_size=3)
        assert [len(played.play_battle().cards) for _ in range(2)] == [6, 10]

    def test_lifting_the_limit_during_the_last_battle_plays_on(self):
        played = game("K 2", "3 4", max_battles=1)
        played.step()
        played.rules = replace(played.rules, max_battles=None)
        played.step()
        assert played.result is None

    def test_a_change_that_needs_a_deal_is_refused(self):
        played = game("K 2", "3 4")
        with pytest.raises(ValueError, match="jokers needs a new deal"):
            played.rules = replace(played.rules, jokers=True)
