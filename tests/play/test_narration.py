import re
from random import Random

import pytest

from tests.engine.playing import any_game, game, hearts_are_trumps, odd_beats_even
from warwidget import events as ev
from warwidget.engine.board import Board
from warwidget.play.computer import snap_after
from warwidget.play.narration import Voice, chant, flip_call

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


def told(played, names=NAMES):
    voice = Voice(tuple(names[: played.rules.players]))
    return " ".join(filter(None, map(voice.tell, Board(played.deal).follow(played.events))))


@pytest.mark.parametrize(
    ("piles", "options", "words"),
    [
        ("Q, J", {}, "Ann's queen beats Bo's jack: Ann takes 2 cards."),
        ("7 8, 6 9", {"score": "product"}, "7 × 8 = 56 beats 6 × 9 = 54: Ann takes 4 cards."),
        ("2, 3, K, 4, 5", {}, "Cy's king beats all the rest: Cy takes 5 cards."),
        ("2, K", {"wins": "low"}, "Ann's 2 beats Bo's king, as the lowest card wins:"),
        ("2, A", {"wins": "wrap"}, "2 beats Bo's ace, as the very lowest beats the very highest:"),
        ("2, A", {"score": "ace-low"}, "Ann's 2 beats Bo's ace (1):"),
        ("9S, 9H", {"score": "suits"}, "Ann's 9 of spades beats Bo's 9 of hearts:"),
        ("2H, AS", {"score": hearts_are_trumps}, "Ann's 2♥ (22) beats Bo's A♠ (14):"),
        ("2H, AS", {"score": hearts_are_trumps}, "House rule: “Any heart beats any other suit.”"),
        ("3, 8", {"wins": odd_beats_even}, "Ann's 3 beats Bo's 8, by odd_beats_even:"),
        (
            "4, 8",
            {"wins": odd_beats_even},
            "tie with 4 and 8, as neither beats the other, by odd_beats",
        ),
        ("9, 8, 7", {"wins": lambda a, b: a > b + 1}, "Ann's 9 beats the 7, and nobody else"),
        ("10, 9", {"wins": odd_beats_even}, "Bo's 9 beats Ann's 10, by odd_beats_even:"),
        ("9, 8", {"wins": odd_beats_even}, "Ann's 9 beats Bo's 8: Ann takes"),
        ("9, 10", {"wins": lambda a, b: a < b}, "Ann's 9 beats Bo's 10, by the house rule:"),
        ("2, A", {"upsets": "2 beats A"}, "Ann's 2 beats Bo's ace, as a 2 beats an ace here:"),
        ("2, K", {"upsets": "2 beats A"}, "Bo's king beats Ann's 2: Bo takes"),
        ("9, 8, 7", {"tie_gap": 1}, "Ann and Bo tie with 9 and 8, as cards 1 apart go to war."),
        (
            "2, A, K",
            {"upsets": "2 beats A"},
            "2, ace and king, as each beats as many of the rest, and a 2 beats an ace here. War!",
        ),
        ("9, 9", {"tie_gap": 1, "war_cards": "9"}, "Ann and Bo tie with 9s. War!"),
        ("joker, 4", {"war_cards": "joker"}, "with joker and 4, as a joker always starts a war."),
        ("2H, AS", {"score": "trumps"}, "2 of hearts beats Bo's ace, as hearts are trumps:"),
        ("AH, 2S", {"score": "trumps"}, "Ann's ace of hearts beats Bo's 2: Ann"),
        (
            "9 2, 9 3",
            {"ties": "discard"},
            "9s. By the house rule, the tie's 2 cards are discarded.",
        ),
        ("9 2, 9 3", {"ties": "return"}, "9s. By the house rule, each takes back their own cards."),
        ("8 6 2, 8 3 K", {"underdog": "6", "war_size": 1}, "2, but Ann laid a 6 face down! As the"),
        ("8 2 3 4 5, 8 3 K", {"short_war": "match"}, "Ann lays just as few, to match."),
        (
            "4 9, 2 3 5",
            {"score": "three-sum"},
            "Ann's last card counts twice. 4 + 9 + 9 = 22 beats",
        ),
        ("2, K, A", {"wins": "wrap"}, "tie with 2, king and ace, as each beats as many"),
        ("3 4, 2 6", {"score": "product"}, "Ann and Bo tie with 3 × 4 = 12 and 2 × 6 = 12."),
        ("7, 2 6", {"score": "sum"}, "Ann's last card counts as both."),
        ("4 4 2 3, 2 6 9 9", {"score": "sum"}, "Ann is short, so the last two cards are face up."),
        ("9, 9, 4", {"war_joins": "all"}, "tie with 9s. Everyone joins in. War!"),
        ("A, 2 2, 3 3", {"pickup": "keep"}, "Ann plays no more."),
        ("A, 2", {"pickup": "keep"}, "Ann wins! Once through the cards: the most cards, 2 to 0."),
    ],
)
def test_the_reason_is_given_under_every_rule(piles, options, words):
    played = game(*piles.split(","), **options)
    played.play_battle()
    assert words in told(played)


def test_you_and_me_are_spoken_of_as_such():
    played = game("8 2 5", "3 9 5 4", pickup="keep")
    played.play()
    story = told(played, ["you", "me"])
    assert "Your 8 beats my 3: you take 2 cards. My 9 beats your 2: I take 2 cards." in story
    assert "You and I tie with 5s." in story and story.count("I win!") == 1


def test_any_game_is_told_in_whole_sentences():
    for seed in range(300):
        played = any_game(Random(seed))
        played.play()
        story = told(played, ["ME", "You", *NAMES[2:]])
        wrong = r"(?i)\b(you's|me's|(I|you) (is|has|takes|wins|plays)|(?<!and )I are)\b"
        assert not re.search(wrong, story)
        assert "  " not in story and "None" not in story and story[-1] == "."
        assert "highest" not in story or played.rules.wins == "wrap"


@pytest.mark.parametrize(("rank", "calls"), [("4", "I · de · clare…"), ("9", "8 down")])
def test_the_chant_follows_the_length_of_this_war(rank, calls):
    played = game(f"{rank} " + "2 " * 9, f"{rank} " + "3 " * 9, war_size="rank")
    played.step()
    flip = played.step()
    last = [event for event in played.events if isinstance(event, ev.Staked)][-1]
    assert chant(last.number, last.of) == calls
    assert flip_call(flip, played.rules) == "I · de · clare · war!" * (rank == "4")


def test_the_expert_snaps_at_the_ties_that_the_rules_make_and_no_others():
    ties = 0
    for seed in range(200):
        played = any_game(Random(seed), hand=0)
        flip = played.step()
        snaps = snap_after(flip.showing, played.rules, "expert", Random(seed)) is not None
        assert snaps == (len(flip.leaders) > 1)
        ties += snaps
    assert 20 < ties < 180
