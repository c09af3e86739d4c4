"""The house rules, a sentence at a time."""

from dataclasses import replace

import pytest

from tests.engine.playing import after_battle, game, odd_beats_even, ranks
from warwidget import Game, Rules, events
from warwidget.engine.board import Board
from warwidget.engine.causes import causes
from warwidget.engine.notation import read_pile
from warwidget.engine.rules import seated, without_new_deal


def leaders(*piles, **options):
    return game(*piles, **options).step().leaders


def piles(played):
    return list(map(ranks, played.piles))


def of_kind(played, kind):
    return [event for event in played.events if isinstance(event, kind)]


def named(played):
    moments = Board(played.deal).follow(played.events)
    return {name for before, event, _ in moments for name in causes(before, event)}


def battles(played, count):
    for _ in range(count):
        played.play_battle()
    return played


class TestWhatCardsAreWorth:
    @pytest.mark.parametrize(
        ("score", "cards", "worth"),
        [
            ("trumps", "AS", 14),
            ("trumps", "2H", 22),
            ("trumps", "joker", 55),
            ("two-digits", "3S 8S", 83),
            ("two-digits", "KS AS", 10),
            ("three-digits", "AS 2S 6S", 621),
            ("three-digits", "10S QS joker", 0),
            ("three-digits", "4S 9S", 994),
            ("three-digits", "9S 4S", 944),
            ("three-sum", "AS KS 7S", 21),
            ("three-sum", "5S", 15),
        ],
    )
    def test_each_score(self, score, cards, worth):
        assert Rules(score=score).ranking.score(read_pile(cards)) == worth

    def test_a_function_of_three_gets_them_in_the_order_laid(self):
        played = game("2 3 4", "4 9", score=lambda a, b, c: 100 * a.rank + 10 * b.rank + c.rank)
        assert played.step().scores == ((0, 234), (1, 499))

    def test_a_full_war_is_the_face_down_cards_plus_three(self):
        played = after_battle("2 3 4 K 9 9 9 5", "4 3 2 K 2 2 2 5", score="three-sum", war_size=1)
        assert played.counts == (15, 1)

    def test_a_war_of_twos_as_long_as_the_rank_is_two_cards_both_face_up(self):
        played = game("2 2 2 4 9 K", "2 2 2 9 4 K", score="three-sum", war_size="rank")
        played.step()
        war = played.step()
        assert (war.scores, war.short, played.counts) == (((0, 22), (1, 17)), (), (1, 1))
        assert not of_kind(played, events.Staked)

    def test_under_wrap_a_card_may_count_three_times(self):
        assert Rules(score="three-sum", wins="wrap").ranking.wrapped == (3, 39)


class TestWhoLeads:
    def test_an_upset_beats_the_ranks_that_it_names_and_no_other(self):
        rules = {"upsets": "2 beats A; 3 beats J Q K"}
        pairs = ("2 A", "A 2", "3 Q", "2 K", "3 A")
        assert [leaders(*p.split(), **rules) for p in pairs] == [(0,), (1,), (0,), (1,), (1,)]

    def test_an_upset_holds_whatever_the_score_and_who_wins(self):
        assert leaders("2S", "AH", upsets="2 beats A", score="trumps") == (0,)
        assert leaders("K", "2", upsets="K beats 2", wins="low") == (0,)
        assert leaders("2", "A", upsets="A beats 2", wins="wrap") == (1,)

    def test_the_leaders_beat_the_most_of_the_others(self):
        assert leaders("2", "K", "A", upsets="2 beats A") == (0, 1, 2)
        assert leaders("2", "A", "A", upsets="2 beats A") == (0,)

    def test_whoever_is_within_the_gap_of_a_leader_leads_too(self):
        assert leaders("9", "8", "7", tie_gap=1) == (0, 1)
        assert leaders("9", "8", "7", tie_gap=1, wins="low") == (1, 2)
        assert leaders("2", "A", "A", "3", tie_gap=1, upsets="2 3 beats A") == (0, 3)

    def test_the_gap_never_wraps(self):
        assert leaders("2", "A", tie_gap=1, wins="wrap") == (0,)

    def test_rounding_does_not_widen_a_gap(self):
        for low in range(2, 5):
            assert leaders([low], [low + 10], tie_gap=1, score=lambda c: c.rank / 10) == (0, 1)
        assert leaders("2", "K", tie_gap=1, score=lambda card: card.rank / 10) == (1,)

    def test_a_war_card_makes_everyone_lead(self):
        assert leaders("joker", "3", "9", war_cards="7 joker") == (0, 1, 2)
        assert leaders("9 7", "2 2", war_cards="7", score="sum") == (0, 1)
        assert leaders("8", "3", war_cards="7") == (0,)

    def test_it_does_so_in_a_war_and_as_a_last_card_that_stands(self):
        assert after_battle("5 7 K", "5 3 2", war_cards="7", war_size=0).wars == 2
        played = after_battle("7", "A K Q", war_cards="7", war_size=0, short_war="last-card")
        assert (played.wars, played.result.winner) == (2, None)

    def test_these_leaders_set_the_size_of_a_war_and_can_be_snapped(self):
        played = after_battle("3 2 2 2 K", "4 2 2 2 5", tie_gap=1, war_size="rank")
        assert played.counts == (10, 0)
        played = game("9 2", "8 2", tie_gap=1, mode="speed")
        played.step()
        assert played.snap(1).how == "snap"

    def test_six_can_play(self):
        played = Game(Rules(players=6), 1)
        assert (played.counts, len(played.aside)) == ((8,) * 6, 4)
        assert leaders("2", "3", "4", "5", "A", "A") == (4, 5)


class TestTies:
    def test_a_discarded_tie_counts_as_a_battle_and_not_as_a_war(self):
        played = after_battle("8 2", "8 3", "4 5", ties="discard")
        assert (piles(played), ranks(played.aside)) == (["2", "3", "5"], "8 8 4")
        assert (played.battles, played.wars) == (1, 0)

    def test_the_codewars_game_is_a_draw_with_eight_cards_each(self):
        hands = "A K 2 3 A 8 5 5 7 10", "K A 5 9 A 3 2 6 3 10"
        result = game(*hands, pickup="keep", ties="discard").play()
        assert (result.winner, result.counts) == (None, (8, 8))

    def test_a_returned_tie_is_picked_up_as_if_each_had_won_their_own(self):
        options = {"ties": "return", "score": "sum", "pickup": ["last-first", "seat-order"]}
        assert piles(after_battle("3 5 K", "2 6 Q", **options)) == ["K 5 3", "Q 2 6"]
        kept = after_battle("8 2", "8 3", ties="return", pickup="keep").position
        assert (kept.counts, kept.to_play, kept.battles, kept.wars) == ((2, 2), (1, 1), 1, 0)

    @pytest.mark.parametrize(
        ("ties", "left"), [("discard", ["2", "3"]), ("return", ["2 K 8", "3 8"])]
    )
    def test_a_burnt_card_goes_with_the_rest(self, ties, left):
        played = game("K 8 2", "8 3", ties=ties, mode="speed")
        played.burn(0)
        played.play_battle()
        assert piles(played) == left

    def test_carried_over_cards_are_returned_even_to_a_seat_that_was_out(self):
        played = after_battle("A", "A", "2 5 3", "3 5 4")
        played.rules = replace(played.rules, ties="return")
        assert piles(battles(played, 1)) == ["A", "A", "3 2 5", "4 3 5"]

    @pytest.mark.parametrize("ties", ["discard", "return"])
    def test_the_opener_stays_and_hands_are_filled(self, ties):
        played = battles(game("2 8 4 5 6", "9 8 4", ties=ties, hand=2, max_battles=9), 2)
        assert (played.turn, list(map(len, played.hands))) == (1, [2, 2])

    def test_a_returned_card_is_drawn_into_an_empty_hand(self):
        assert after_battle("8", "8", ties="return", hand=2, max_battles=9).view.hand


class TestMatchingAShortWar:
    def test_against_two_cards_both_lay_one_down_and_one_up(self):
        played = after_battle("8 2 K", "8 3 4 A A A", short_war="match")
        assert piles(played) == ["8 2 K 8 3 4", "A A A"]

    def test_against_one_card_both_turn_up_one_even_where_two_are_scored(self):
        played = after_battle("2 6 5", "4 4 3 K K K", short_war="match", score="sum")
        assert played.counts == (6, 3)

    def test_those_who_cannot_fight_do_not_count(self):
        played = after_battle("8", "8 2 2 2 K 5", "8 2 2 2 Q 5", short_war="match")
        assert played.counts == (0, 12, 1)

    def test_a_hand_counts(self):
        played = after_battle("8 2 K", "8 3 4 5 6 7", short_war="match", hand=3, max_battles=9)
        assert played.counts == (6, 3)

    def test_a_first_flip_is_never_shortened(self):
        assert len(game("5", "2 3 4", short_war="match", score="sum").step().cards) == 3


class TestTheUnderdog:
    def test_a_face_down_six_is_shown_and_wins_a_lost_war(self):
        played = Game(Rules.preset("Underdog"), piles=["8 2 6 3 4", "8 2 2 2 K"])
        assert played.play_battle().how == "underdog" and played.counts == (10, 0)
        shown = next(m for m in Board(played.deal).follow(played.events) if causes(*m[:2]))
        assert shown.after.table[0][2] == (shown.event.card, True)

    def test_it_wins_whatever_the_leader_laid(self):
        assert after_battle("8 6 4", "8 6 K", underdog="6", war_size=1).counts == (6, 0)

    def test_it_counts_from_any_war_of_the_battle_but_not_of_the_last_one(self):
        assert after_battle("8 6 5 2 4", "8 2 5 2 K", underdog="6", war_size=1).counts == (10, 0)
        played = battles(game("8 6 K 9 2 3", "8 2 4 9 2 K", underdog="6", war_size=1), 2)
        assert played.counts == (6, 6)

    def test_two_underdogs_cancel_but_one_with_two_cards_does_not(self):
        assert after_battle("8 6 4", "8 6 3", "8 2 K", underdog="6", war_size=1).counts[2] == 9
        assert after_battle("8 6 7 4", "8 2 2 K", underdog="6 7", war_size=2).counts == (8, 0)

    def test_only_those_in_the_last_comparison_count(self):
        played = after_battle("8 6 2", "8 2 9 2 3", "8 2 9 2 K", underdog="6", war_size=1)
        assert played.counts == (0, 0, 13)

    def test_a_face_up_or_burnt_card_does_not_count(self):
        assert after_battle("8 2 6", "8 2 K", underdog="6", war_size=1).counts == (0, 6)
        played = game("6 8 2 3", "8 2 K", underdog="6", war_size=1, mode="speed")
        played.burn(0)
        assert played.play_battle().seat == 1

    def test_nor_does_a_battle_that_ends_by_a_snap_or_for_lack_of_cards(self):
        assert after_battle("8 6 5", "8 2 5 2", underdog="6", war_size=1).result.winner == 1
        played = game("8 6 5 2", "8 2 5 2", underdog="6", war_size=1, mode="speed")
        played.step(), played.step()
        assert played.snap(1).seat == 1

    def test_a_strategy_sees_the_card_once(self):
        played = game("8 4 3 6 5 5", "8 K 3 7 5 5", underdog="6", war_size=1, hand=2, max_battles=9)
        assert played.play_battle().how == "underdog"
        assert sorted(ranks(played.view.seen).split()) == list("46788K")


class TestAStreak:
    def test_the_last_win_takes_a_card_from_each_other_player_and_the_count_starts_again(self):
        played = game("A A A A A", "2 3 4 5 6 7", "2 3", streak=2)
        assert battles(played, 1).position.streak == (0, 1)
        assert (battles(played, 1).counts, played.position.streak) == ((10, 3, 0), None)
        assert piles(played)[0].endswith("A 3 4 3")
        assert battles(played, 1).counts == (11, 2, 0)

    def test_the_card_may_be_their_last(self):
        assert battles(game("A A", "2 3 4", streak=2), 2).result.winner == 0

    def test_another_winner_or_none_breaks_it(self):
        assert battles(game("A 2 A", "2 K 3 4", streak=3), 2).position.streak == (1, 1)
        for ties in ("discard", "return"):
            assert not battles(game("A 5 A", "2 5 3", streak=3, ties=ties), 2).position.streak
        assert not battles(game("A 2 2", "2 A", "2 A", "2 2 2", streak=3), 2).position.streak

    def test_a_change_of_the_option_breaks_it_and_of_another_does_not(self):
        played = after_battle("A A A", "2 3 4", streak=3)
        played.rules = replace(played.rules, war_size=1)
        assert played.position.streak == (0, 1)
        played.rules = replace(played.rules, streak=2)
        assert played.position.streak is None

    def test_a_snap_counts(self):
        played = after_battle("A 5 2", "2 5 3 4", streak=2, mode="speed")
        played.step()
        assert len(played.snap(0).cards) == 3

    def test_with_a_hand_the_card_comes_from_the_stack_or_else_is_the_longest_held(self):
        for pile, paid in (("2 3 4 5 6", "6"), ("2 3 4 5", "4")):
            played = battles(game("A A A", pile, streak=2, hand=2, pickup="keep"), 2)
            assert [event.cards[0][1].symbol for event in of_kind(played, events.Paid)] == [paid]

    def test_a_position_that_returns_with_another_streak_is_no_loop(self):
        rules = Rules(pickup="loser-first", streak=3, max_battles=10**6)
        for seed in range(40):
            cards = Game(replace(rules, deck="2 3 4 5 6 7 8"), seed).piles
            unlimited = Game(replace(rules, max_battles=None), piles=cards).play()
            limited = Game(replace(rules, max_battles=500), piles=cards).play()
            assert (unlimited.reason == "loop") == (limited.reason == "battle-limit")


class TestAPickupForEachSeat:
    def test_each_seat_puts_cards_under_in_its_own_way(self):
        played = battles(game("K 2 5", "3 Q 6", pickup=["winner-first", "loser-first"]), 2)
        assert piles(played) == ["5 K 3", "6 2 Q"]

    def test_one_value_repeated_is_that_value(self):
        assert Rules(pickup=["shuffled", "Shuffled "]) == Rules(pickup="shuffled")

    def test_it_can_loop_if_every_seats_is_fixed(self):
        assert (
            game("3", "2 4", pickup=["loser-first", "seat-order"]).play().reason != "battle-limit"
        )
        ways = ["loser-first", "loser-first", "seat-order"]
        assert game("3", "2 4", "", pickup=ways).play().reason == "loop"

    def test_the_list_follows_the_number_of_players(self):
        rules = Rules(pickup=["shuffled", "seat-order"])
        assert seated(rules, 3).pickup == ("shuffled", "seat-order", "seat-order")
        assert without_new_deal(seated(rules, 3), Rules()) == Rules()


@pytest.mark.parametrize(
    ("cards", "options", "names"),
    [
        ("2, A", {"upsets": "2 beats A", "tie_gap": 1}, {"upsets"}),
        ("A, 2", {"upsets": "A beats 2"}, set()),
        ("2, A", {"upsets": "2 beats A", "war_cards": "2"}, {"war_cards"}),
        ("2, 3", {"upsets": "2 beats 3", "tie_gap": 1}, {"tie_gap"}),
        ("9, 8", {"tie_gap": 1}, {"tie_gap"}),
        ("9, 9", {"tie_gap": 1, "war_cards": "9"}, set()),
        ("10, 9", {"wins": lambda a, b: a > b + 5}, {"wins"}),
        ("9, 8", {"wins": odd_beats_even}, set()),
        ("2H, KS", {"score": "trumps"}, {"score"}),
        ("AH, KS", {"score": "trumps"}, set()),
        ("8 6 2, 8 3 K", {"underdog": "6", "war_size": 1}, {"underdog"}),
        ("8 6 K, 8 3 2", {"underdog": "6", "war_size": 1}, set()),
        ("A A, 2 3 4", {"streak": 2}, {"streak"}),
        ("A A, 2 3", {"streak": 2}, set()),
        ("8 2, 8 3", {"ties": "discard"}, {"ties"}),
        ("8 2, 8 3 4", {"short_war": "match"}, {"short_war"}),
        ("8 2, 8 3", {"short_war": "match"}, set()),
    ],
)
def test_a_rule_is_named_when_it_changed_the_outcome_and_only_then(cards, options, names):
    played = game(*cards.split(","), **options)
    played.play()
    assert named(played) == names


@pytest.mark.parametrize(
    ("option", "typed", "clean"),
    [
        ("upsets", " two BEATS ace ;\n3 beats K, Q and J; ", "2 beats A; 3 beats J Q K"),
        ("upsets", "2 beats A\r\n3 beat A; 2 beats A", "2 3 beats A"),
        ("upsets", " ", None),
        ("war_cards", "Joker, 7 7", "7 joker"),
        ("war_cards", {14, 2}, "2 A"),
        ("underdog", 6, "6"),
        ("underdog", ["k", 4], "4 K"),
        ("underdog", "", None),
        ("pickup", ("Winner first", "shuffled"), ("winner-first", "shuffled")),
    ],
)
def test_a_house_rule_has_one_spelling_and_travels(option, typed, clean):
    rules = Rules(**{option: typed})
    assert getattr(rules, option) == clean
    assert eval(repr(rules)) == Rules.load(rules.save()) == replace(rules) == rules


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"upsets": "2 beats 2"}, "a 2 cannot beat itself"),
        ({"upsets": "8 beats A; A beats 8"}, "an 8 and an ace cannot beat each other"),
        ({"upsets": "2H beats A"}, "no suit: write 2, not 2H"),
        ({"upsets": "2 over A"}, "unknown card 'over' in upsets"),
        ({"upsets": "2 beats"}, "such as '2 beats A"),
        ({"upsets": "2 beats A, 3 beats K"}, "';' between rules"),
        ({"upsets": "2 beats a king"}, "could be an ace: write 'king' alone"),
        ({"upsets": "2 beats A", "score": "sum"}, "a score of one card"),
        ({"upsets": "2 beats A", "score": lambda card: card.rank}, "a score that is a function"),
        ({"war_cards": "7♥"}, "war_cards takes ranks with no suit"),
        ({"underdog": "1"}, "in underdog could be an ace"),
        ({"tie_gap": 101}, "from 0 to 100, not 101"),
        ({"streak": 1}, "from 2 to 10, not 1"),
        ({"ties": "draw"}, "'war', 'discard' or 'return'"),
        ({"ties": "return", "max_battles": None}, "need a battle limit"),
        ({"score": "three-sum", "hand": 3}, "a score of one card"),
        ({"score": "three-sum", "players": 5}, "at most 4 players, not 5"),
        ({"pickup": ["keep", "keep"]}, "'keep' cannot be in a list"),
        ({"pickup": ["shuffled"] * 3}, "each of the 2 players, not 3"),
        ({"pickup": []}, "each of the 2 players, not 0"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(options, words):
    with pytest.raises(ValueError, match=words):
        Rules(**options)


def test_a_house_rule_that_is_set_in_a_battle_waits_for_the_next():
    played = game("8 6 2 9 4", "8 3 K 9 5", war_size=1)
    played.step()
    played.rules = replace(played.rules, underdog="6", ties="discard")
    assert played.play_battle().seat == 1
    assert isinstance(played.play_battle(), events.Discarded)
