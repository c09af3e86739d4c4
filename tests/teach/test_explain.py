import re
from typing import get_args

import pytest

from tests.teach.examples import rowdy_game, voice
from warwidget import Game, Rules
from warwidget.engine import events as ev
from warwidget.engine.rules import OPTIONS
from warwidget.teach import rulebook as book
from warwidget.teach.explain import explain
from warwidget.teach.focus import sight_of, telling_step, telling_steps
from warwidget.teach.replay import Replay, played

HIGH_CARD = book.ranking(Rules())


def setting(**option):
    return book.house_rule(*option, Rules(**option))


def replay_of(*piles, **options):
    return Replay(played(Rules(players=len(piles), **options), 0, piles))


def told(replay, number):
    what, rules = explain(replay, number, voice(replay.deal.rules.players))
    return what, *rules


def marks(replay, number):
    sight = sight_of(replay, number, voice(replay.deal.rules.players))
    return [[spot.mark for spot in seat.laid] for seat in sight.seats]


@pytest.fixture(scope="module")
def rowdy_steps():
    replays = [Replay(rowdy_game(seed)) for seed in range(300)]
    replays += [
        Replay(Game(Rules(players=3), 1)),
        replay_of("3 5", "4 2", pickup="seat-order", max_battles=None),
        Replay(played(Rules(minutes=5), 0, ["9", "7"]), afresh=True),
        Replay(played(Rules.preset("Pick your card"), 0, None)),
    ]
    return [(replay, number) for replay in replays for number in range(len(replay))]


def test_every_step_of_any_game_has_a_sentence_and_a_rule(rowdy_steps):
    kinds, used = set(), set()
    for replay, number in rowdy_steps:
        what, rules = explain(replay, number, voice(replay.deal.rules.players, you=0))
        assert re.fullmatch(r"[A-Z\d−].*[.!?]", what), what
        assert not re.search(r"You (is|has|lays|picks|keeps)|[Yy]ou's|\b1 cards|[a-z] You", what)
        assert rules
        kinds.add(type(replay[number].moment.event))
        used.update(rules)
    # One comes past the tutor's last battle, and the other moves no card.
    assert kinds == set(get_args(ev.Event)) - {ev.Repeated, ev.Called}
    tables = (book.CAPTURES, book.ENDINGS)
    written = {rule for rule in vars(book).values() if isinstance(rule, book.Rule)}
    assert written.union(*(table.values() for table in tables)) <= used


def test_a_face_down_card_shows_only_under_xray_or_once_won(rowdy_steps):
    for replay, number in rowdy_steps[::5]:
        step, names = replay[number], voice(replay.deal.rules.players)
        plain, xray = (sight_of(replay, number, names, on) for on in (False, True))
        for lane, seen, seen_through in zip(
            step.position.table, plain.seats, xray.seats, strict=True
        ):
            assert [spot.card for spot in seen_through.laid] == [card for card, _ in lane]
            assert [spot.card for spot in seen.laid] == [
                card if up or step.showdown else None for card, up in lane
            ]


def test_a_war_from_deal_to_end():
    replay = replay_of("8 2 Q", "8 5 J", war_size=1)
    assert [told(replay, number) for number in range(len(replay))] == [
        ("3 cards each.", book.DEAL),
        ("Ann and Ben tie with 8s. War!", book.war(Rules(), 1)),
        ("Ann and Ben each lay a card face down: 1 of 1.", book.stake(Rules(), 1)),
        ("Ann's queen beats Ben's jack.", book.LATEST_CARD),
        ("Ann's queen beats Ben's jack: Ann takes 6 cards.", book.TAKES_ALL),
        ("Ann picks up 6 cards, and now holds 6.", setting(pickup="reshuffle")),
        ("Ann wins! Nobody else has a card left.", book.ENDINGS["out-of-cards"]),
    ]
    assert marks(replay, 1) == [["ties"], ["ties"]]
    assert marks(replay, 2) == [["ties", "matters"]] * 2
    assert marks(replay, 3) == [["", "", "wins"], ["", "", "matters"]]


@pytest.mark.parametrize(
    ("piles", "rules"),
    [
        (["9H", "7S"], [HIGH_CARD]),
        (["A", "joker"], [book.JOKERS_WIN]),
        (["joker", "joker"], [book.JOKERS_WIN, book.war(Rules(), 3)]),
        (["6", "Q", "6"], [HIGH_CARD, book.IDLE_TIE]),
        (["6", "6", "6"], [book.war(Rules(), 3)]),
        (["K", "5", "K"], [book.war(Rules(), 3), book.ONLY_THE_TIED]),
        (["K", "5", "K", "5"], [book.war(Rules(), 3), book.ONLY_THE_TIED, book.IDLE_TIE]),
    ],
)
def test_the_rules_that_decide_a_flip(piles, rules):
    assert list(told(replay_of(*piles), 1)[1:]) == rules


def test_a_lower_tie_is_marked_but_not_as_a_war():
    assert marks(replay_of("6", "Q", "6"), 1) == [["matters"], ["wins"], ["matters"]]


def test_a_short_player_is_told_why_they_stop_staking():
    assert told(replay_of("8 2 3 4 7", "8 5 K"), 3) == (
        "Ann lays a card face down: 2 of 3. Ben keeps one last card to turn up.",
        book.stake(Rules(), 3),
        setting(short_war="stake"),
    )


@pytest.mark.parametrize(
    ("piles", "short_war", "rule"),
    [
        (["8 2", "8"], "stake", setting(short_war="stake")),
        (["8 2 3 4 5", "8 K"], "lose", setting(short_war="lose")),
        (["8", "8"], "last-card", book.NOTHING_TO_TURN),
    ],
)
def test_the_rule_that_puts_a_player_out(piles, short_war, rule):
    what, cited = told(replay_of(*piles, short_war=short_war), 2)
    assert what.endswith("and is out.")
    assert cited == rule


@pytest.mark.parametrize("war_size", [0, 1, 3])
def test_an_unsnapped_tie_is_called_a_war_once_and_only_when_fought(war_size):
    replay = replay_of("8 2 3 4 Q", "8 5 6 7 J", mode="speed", war_size=war_size, max_battles=1)
    assert told(replay, 1) == ("Ann and Ben tie with 8s. Who will snap?", book.SNAP)
    assert [n for n in range(len(replay)) if book.NO_SNAP in told(replay, n)] == [2]


def test_the_card_set_aside_is_explained():
    replay = Replay(Game(Rules(players=3), 1))
    assert told(replay, 0) == ("17 cards each, and 1 set aside.", book.ASIDE)


def test_a_battle_is_explained_by_the_rules_that_it_began_with():
    game = Game(Rules(war_size=1), 0, ["8 2 Q 4", "8 5 J 6"])
    game.step()
    game.rules = Rules(war_size=2)
    game.play_battle()
    replay = Replay(game)
    assert told(replay, 2)[1] == book.stake(Rules(), 1)
    assert told(replay, replay.last)[0] == "The rules change. Wars are 2 down."


def test_every_option_has_words():
    assert len({book.house_rule(name, Rules()) for name in OPTIONS}) == len(OPTIONS)


@pytest.mark.parametrize(
    ("piles", "options", "words"),
    [
        (["9", "7"], {}, "Ann's 9 beats Ben's 7."),
        (["8 2 5 3 K", "8 4 5 6 Q"], {"war_size": 1}, "Ann's king beats Ben's queen."),
        (["8 2", "8"], {}, "Ben has no card left for the war, and is out."),
        (["3 5", "4 2"], {"pickup": "seat-order", "max_battles": None}, "A draw. The cards stand"),
    ],
)
def test_the_telling_step(piles, options, words):
    replay = replay_of(*piles, **options)
    assert told(replay, telling_step(replay, 0))[0].startswith(words)


@pytest.mark.parametrize(
    ("piles", "options", "names"),
    [
        (["9", "7"], {"wins": "low"}, ["Lowest card wins"]),
        (["joker", "A"], {"wins": "low"}, ["Lowest card wins", "Where jokers stand"]),
        (["joker 3", "A"], {"score": "sum"}, ["Highest sum wins", "A lone card counts as both"]),
        (
            ["2", "K", "A"],
            {"wins": "wrap"},
            [
                "Highest card wins, but the 2 beats the ace",
                "To lead, beat the most",
                "A tie means war",
            ],
        ),
        (["9", "9", "4"], {"war_joins": "all"}, ["A tie means war", "Everyone joins a war"]),
        (["7", "7"], {"war_size": "rank"}, ["A tie means war", "Wars as long as the tied rank"]),
    ],
)
def test_the_house_rules_that_decide_a_flip(piles, options, names):
    assert [rule.name for rule in told(replay_of(*piles, **options), 1)[1:]] == names


def test_a_flip_that_two_rules_give_to_different_players_is_the_telling_step():
    piles = ["9 8 2 3 4 K", "7 8 5 6 7 Q"]
    high, low = (replay_of(*piles, wins=wins) for wins in ("high", "low"))
    assert telling_step(high, 1) > 1
    assert telling_steps([high, low], 1) == [1, 1]


def test_both_of_two_cards_matter_in_a_war():
    replay = replay_of("2 6 K 9 9", "3 4 Q 2 2", score="product", war_size=1)
    assert marks(replay, 3)[1] == ["", "", "", "matters", "matters"]


@pytest.mark.parametrize(
    ("piles", "score", "words"),
    [
        (["2S 9S", "4S 3H"], "rank", "The cards stand as they did after battle 3"),
        (["4S 6S", "9H 4H"], "rank", "The ranks stand as they did after battle 3"),
        (["9S 3H", "6H 9H"], lambda card: card.value % 4, "As far as these rules can tell"),
    ],
)
def test_a_loop_is_told_by_what_the_rules_can_tell_apart(piles, score, words):
    replay = replay_of(*piles, score=score, war_size=1, pickup="seat-order", max_battles=None)
    assert words in told(replay, replay.last)[0]
