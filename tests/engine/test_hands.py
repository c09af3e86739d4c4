import copy
import pickle
from collections import Counter
from random import Random

import pytest

from tests.engine.playing import any_game, every_card, game, ranks
from warwidget import Game, Rules, events
from warwidget.engine import saving
from warwidget.engine.board import Board

PICK = Rules.preset("Pick your card")


def holding(*piles, **options):
    return game(*piles, **{"hand": 2, "pickup": "keep", "max_battles": 100} | options)


def choose(played, cards):
    return [played.choose(card) for card in cards.split()][-1]


def hands(played):
    return list(map(ranks, played.hands))


def test_the_preset_deals_five_each_from_the_top_of_the_usual_deal():
    dealt, plain = Game(PICK, seed=7), Game(seed=7)
    assert Rules(hand=5, pickup="keep") == PICK
    assert dealt.piles == plain.piles and dealt.counts == (26, 26)
    assert dealt.hands == [pile[:5] for pile in plain.piles]
    assert (dealt.turn, plain.turn, plain.hands) == (0, None, [[], []])


def test_cards_are_played_in_turn_and_hands_are_filled_once_all_are_up():
    played = holding("2 K 5", "9 3 7")
    assert played.choose("K") == events.Chose(0, played.table[0][0])
    assert (played.turn, hands(played)) == (1, ["2", "9 3"])
    assert played.choose("3").leaders == (0,)
    assert (played.turn, hands(played), played.battles) == (None, ["2 5", "9 7"], 0)
    assert played.step().seat == 0
    assert (played.turn, ranks(played.piles[0])) == (0, "2 5 K 3")


def test_the_last_winner_opens_and_seats_out_of_a_war_are_passed_over():
    played, turns = holding("2 9 4 4", "3 5 4 4", "K 9 6 6", war_size=0), []
    for _ in range(11):
        turns.append(played.turn)
        played.step()
    assert turns == [0, 1, 2, None, 2, 0, 1, None, 2, 0, None]


def test_a_war_stakes_from_the_stack_before_anyone_chooses():
    played = holding("8 A 2 3 4 5 6", "8 K 7 9 10 J Q")
    choose(played, "8 8")
    played.step()
    assert list(map(ranks, played.table)) == ["8 3 4 5", "8 9 10 J"]
    assert (played.turn, hands(played), played.wars) == (0, ["A 2", "K 7"], 0)
    choose(played, "A 7")
    assert (len(played.step().cards), played.wars) == (10, 1)


def test_with_nothing_to_draw_a_war_stakes_the_longest_held_and_spares_one():
    played = holding("8 A 2 3", "8 K 7 9 10 J Q 4", hand=3)
    choose(played, "8 8")
    played.step()
    assert (ranks(played.table[0]), hands(played)) == ("8 A 2", ["3", "K 7 9"])
    assert choose(played, "3 K").short == (0,)


def test_whoever_cannot_fight_lays_their_hand_first():
    played = holding("8 A 2 3", "8 K 7 9 10 J Q", short_war="lose")
    played.play_battle()
    (forfeit,) = (event for event in played.events if isinstance(event, events.Forfeited))
    assert ranks(forfeit.cards) == "A 2 3" and played.result.counts == (0, 11)


def test_a_last_card_that_fights_on_is_showing_to_the_other():
    played = holding("8", "8 2 9", short_war="last-card", war_size=0)
    choose(played, "8 8")
    played.step()
    assert (played.turn, ranks(played.view.showing)) == (1, "8")
    assert played.choose("9").leaders == (1,)


@pytest.mark.parametrize("pickup", ["reshuffle", "shuffled", "seat-order"])
def test_won_cards_fill_a_short_hand_after_the_capture(pickup):
    played = holding("K", "2 3 4", pickup=pickup)
    choose(played, "K 2")
    assert played.hands[0] == []
    played.step()
    assert sorted(hands(played)[0].split()) == ["2", "K"]


def test_time_and_new_rules_wait_for_a_battle_once_its_first_card_is_up():
    played = holding("2 3 4", "5 6 7")
    played.choose("2")
    played.rules = Rules(hand=2, pickup="keep", wins="low")
    played.call_time()
    assert played.result is None and played.choose("5").leaders == (1,)
    played.step()
    assert (played.result.reason, played.turn) == ("time-limit", None)
    with pytest.raises(ValueError, match="changing hand needs a new deal"):
        Game(PICK).rules = Rules(hand=4, pickup="keep")


def test_the_view_has_what_a_seat_may_know_and_does_not_change_afterwards():
    played = holding("8 A 2 3 4 5 6", "8 K 7 9 10 J Q")
    choose(played, "8 8")
    played.step()
    played.choose("A")
    view = played.view
    played.play_battle()
    assert (view.seat, view.counts, view.at_stake, view.war) == (1, (2, 3), 9, 1)
    assert list(map(ranks, (view.hand, view.showing, view.seen))) == ["K 7", "A", "8 8 A"]
    assert ranks(played.view.seen) == "8 8 A K 3 4 5 9 10 J"
    assert view.rules == played.rules and isinstance(view.random, Random)


def test_the_view_is_the_same_whatever_the_hidden_cards_are():
    def known(played):
        return pickle.dumps(vars(played.view))

    assert known(holding("2 3 4 5", "6 7 8")) == known(holding("2 3 A K", "Q J 9"))


def test_a_strategy_cannot_change_the_game_through_its_view():
    def meddles(view):
        card = view.hand[0]
        view.random.shuffle(view.hand)
        for cards in (view.hand, view.seen, view.showing):
            cards.clear()
        return card

    rules = Rules(hand=3)
    meddled, plain = Game(rules, 5), Game(rules, 5)
    assert meddled.play([meddles, meddles]) == plain.play()
    assert meddled.events == plain.events


@pytest.mark.parametrize("typed", ["KH", " kh ", "K♥", "king of hearts", "K", 13])
def test_a_choice_is_typed_like_any_card(typed):
    played = holding("2S KH", "3 4")
    assert repr(played.choose(typed).card) == "KH"


def test_a_bad_choice_says_why_and_changes_nothing():
    played = holding("2S KH", "3 4")
    for card, why in [
        ("KS", "no king of spades in the hand, which is 2S and KH"),
        ("", "one card"),
    ]:
        with pytest.raises(ValueError, match=why):
            played.choose(card)
    assert played.moves == 0
    choose(played, "K 3")
    with pytest.raises(ValueError, match=r"nobody's turn.*step\(\)"):
        played.choose("2")
    for needs_a_hand in (lambda: Game().choose("2"), lambda: Game().play(["easy", "easy"])):
        with pytest.raises(ValueError, match=r"use Rules\(hand=5\)"):
            needs_a_hand()


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"mode": "speed"}, "Speed War"),
        ({"score": "sum"}, "a score of one card"),
        ({"score": lambda a, b: 1}, "a score of one card"),
        ({"pickup": "high-first", "max_battles": None}, "need a battle limit"),
        ({"hand": 1}, "from 2 to 5, not 1"),
        ({"hand": 6}, "from 2 to 5, not 6"),
    ],
)
def test_what_does_not_go_with_a_hand_is_refused(options, why):
    with pytest.raises(ValueError, match=why):
        Rules(**{"hand": 5} | options)


def test_any_game_with_hands_keeps_its_cards_and_goes_on_alike_when_saved_or_copied():
    for seed in range(150):
        chance = Random(seed)
        played = any_game(chance, hand=chance.randint(2, 5))
        cards, twins, rules = every_card(played), [], played.rules
        strategies = chance.choices(["random", "easy", "standard", "expert"], k=rules.players)
        for _ in range(chance.randrange(40)):
            if played.result:
                break
            if played.turn is None:
                played.step()
            else:
                assert not Counter(played.view.hand) - Counter(played.piles[played.turn])
                played.choose(chance.choice(played.view.hand))
            assert every_card(played) == cards
            assert played.counts == tuple(map(len, played.piles))
            if not played.position.call:
                full = [min(rules.hand, left) for left in played.position.to_play]
                assert list(map(len, played.hands)) == full
        twins = [Game.load(played.save()), copy.copy(played), pickle.loads(pickle.dumps(played))]
        played.play(strategies)
        for twin in twins:
            twin.play(strategies)
            assert twin.events == played.events
        assert Game.load(played.save()).events == played.events
        assert list(Board(played.deal).follow(played.events))[-1].after == played.position


def test_a_loop_with_hands_leaps_to_where_playing_it_would_lead(monkeypatch):
    monkeypatch.setattr(saving, "MAX_BATTLES", 10)
    leaps = 0
    for seed in range(30):
        rules = Rules(hand=2, pickup="seat-order", deck="2 3 4 5 6 7 8 9 J Q K A", max_battles=999)
        leapt, slow = Game(rules, seed), Game(rules, seed)
        slow.skip(999)
        assert leapt.play() == slow.result and leapt.position == slow.position
        leaps += any(isinstance(event, events.Repeated) for event in leapt.events)
    assert leaps
