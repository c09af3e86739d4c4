"""Each house rule is seen to happen, is named only when it does, and gives no card away."""

from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from tests.engine.playing import any_game
from tests.play.stagehands import faces, set_table
from tests.teach.examples import rowdy_game, voice
from tests.widgets.pages import Page
from warwidget import Game, Rules
from warwidget.engine import events as ev
from warwidget.engine.board import Board
from warwidget.play.director import Director, News
from warwidget.play.hand_director import HandDirector
from warwidget.play.settings import Settings
from warwidget.play.summary import summarise
from warwidget.teach.explain import explain
from warwidget.teach.focus import INTEREST
from warwidget.teach.replay import Replay
from warwidget.view.geometry import Room, table_for
from warwidget.view.layout import picture
from warwidget.view.motion import motion
from warwidget.view.shapes import Text
from warwidget.view.sight import look

ROOMS = [Room(894, 460), Room(344, 480), Room(274, 400), Room(724, 240)]
UNDERDOG = ["8S 2S 6S 3S 4S 9S", "8H 2H 2D 2C KH 9H"]


def shots(piles, flips=1, **rules):
    match, screen = set_table(piles, **rules)
    for _ in range(flips):
        match.flip(screen)
        screen.finish()
    return screen.scene.shots


def written(sight):
    return [s.text for s in picture(sight, table_for(sight, ROOMS[0])) if isinstance(s, Text)]


def last_cards(sight):
    return [" ".join(repr(spot.card) for spot in seat.laid) for seat in sight.last]


def landings(before, after):
    table = table_for(after.sight, ROOMS[0])
    tracks = motion(before.sight, after.sight, table, after.move, sudden=False).tracks
    return [track[-1].at for track in tracks], table


def test_the_last_battle_stays_on_the_felt_until_the_next_begins():
    game = Game(piles=["KS 5S", "2H 7H"])
    assert not look(game.position).last
    game.play_battle()
    for position in (game.position, Game.load(game.save()).position):
        assert last_cards(look(position)) == ["KS", "2H"]
        assert "took 2" in written(look(position))
    game.step()
    assert not look(game.position).last


def test_the_last_battle_and_a_streak_are_there_again_on_continue():
    first = Page(None, Rules(streak=3), piles=["KS QS 5S", "2H 3H 7H"])
    first.press("Flip", "Flip")
    later = Page(first.browser, Rules(streak=3), piles=["KS QS 5S", "2H 3H 7H"])
    later.press("Continue")
    assert last_cards(later.stage.sight) == ["QS", "3H"]
    assert "2 in a row" in written(later.stage.sight)


def test_the_last_battle_keeps_the_scores_of_its_own_rules():
    game = Game(Rules(score="sum"), piles=["7 8 2 2", "6 5 2 2"])
    game.play_battle()
    game.rules = Rules()
    assert {"15 · took 4", "11"} <= set(written(look(game.position)))


def test_a_snapped_tie_is_not_left_showing_while_the_race_goes_on():
    match, screen = set_table(["2 5 6", "2 7 8"], mode="speed")
    match.play()
    screen.finish()
    screen.snap(150)
    assert match.game.battles == 1 and not any(shot.sight.last for shot in screen.scene.shots)


def test_the_underdogs_card_turns_over_before_any_other():
    scene = shots(UNDERDOG, 2, underdog="6")
    turned = next(shot for shot in scene if shot.sight.callout == "Underdog!")
    assert {repr(card) for card in faces(turned.sight)} == {"None", "8S", "6S", "4S", "8H", "KH"}
    assert "UNDERDOG" in written(turned.sight) and "WINS" not in written(turned.sight)
    assert [shot.text for shot in scene if shot.text][-1] == (
        "Computer's king beats your 4, but you laid a 6 face down! "
        "As the underdog, you take 10 cards."
    )


def test_a_streak_is_counted_and_then_paid():
    piles = ["K K K 2", "3 3 3 4 5"]
    counts = [shots(piles, flips, streak=3)[-1].sight.seats[0].streak for flips in (1, 2, 3)]
    assert counts == [1, 2, 0]
    assert "2 in a row" in written(shots(piles, 2, streak=3)[-1].sight)
    scene = shots(piles, 3, streak=3)
    called = [shot.sight.seats for shot in scene if shot.sight.callout == "3 in a row!"]
    assert [[spot.face_up for spot in seats[1].laid] for seats in called] == [[True], [True, False]]
    assert [shot.text for shot in scene if shot.text][-1].startswith(
        "You win 3 in a row, so Computer adds a card. Your king beats their 3: you take 3 cards."
    )


@pytest.mark.parametrize(
    ("piles", "flips", "rules"),
    [
        (["K 9 2 2 2 A 5", "3 9 2 2 2 4 5 5", "4 2 6"], 3, {"streak": 2}),
        (["9 2 2 2 A 5", "9 2 2 2 4 5", "4"], 2, {}),
    ],
)
def test_whoever_goes_out_while_others_are_at_war_is_named(piles, flips, rules):
    told = [shot.text for shot in shots(piles, flips, **rules) if shot.text]
    assert told[-1].endswith(" is out.")


def test_discarded_cards_leave_the_table_at_one_press_and_with_no_war():
    scene = shots(["9 2", "9 3"], ties="discard")
    spots, _ = landings(*scene[-2:])
    assert len(spots) == 2 and all(at.y < 0 for at in spots)
    assert "Battle 1 of 100 · 2 discarded" in written(scene[-1].sight)
    assert not any(shot.sight.war or "war" in (shot.text + shot.sound).lower() for shot in scene)


def test_returned_cards_go_back_to_their_owners():
    spots, table = landings(*shots(["9 2", "9 3"], ties="return")[-2:])
    assert spots == [place.won for place in table.places]


def test_the_tutor_knows_every_kind_of_event():
    assert INTEREST.keys() == set(get_args(ev.Event))


def house_game(seed):
    if seed % 2:
        return rowdy_game(seed)
    game = any_game(Random(seed), max_battles=8)
    game.play(["standard"] * game.rules.players if game.rules.hand else None)
    return game


def known_to(seat, moment):
    """What is face up, or was shown on being won, and this seat's own hand."""
    won = isinstance(moment.event, ev.Captured)
    known = {None}
    for position in (moment.before, moment.after):
        known |= {card for lane in position.table for card, up in lane if up or won}
        known |= set(position.hands[seat])
        if last := position.last:
            shown = isinstance(last.end, ev.Captured)
            known |= {card for lane in last.table for card, up in lane if up or shown}
    return known


def test_any_game_is_shown_and_drawn_with_no_hidden_card():
    kinds = set()
    for seed in range(80):
        game, room, settings = house_game(seed), ROOMS[seed // 2 % 4], Settings()
        kind = HandDirector if game.rules.hand else Director
        director = kind(settings.players(game.rules.players), (0,), settings)
        summary, sight = summarise(game), None
        for moment in Board(game.deal).follow(game.events):
            kinds.add(type(moment.event))
            for shot in director.scene(News([moment], moment.after, summary)):
                last = {spot.card for seat in shot.sight.last for spot in seat.laid}
                assert faces(shot.sight) | last <= known_to(0, moment), (seed, moment.event)
                if seed % 3 == 0 and moment.before.battles < 3:
                    table = table_for(shot.sight, room)
                    assert picture(shot.sight, table)
                    motion(sight or shot.sight, shot.sight, table, 1, sudden=False)
                sight = shot.sight
    assert kinds == set(get_args(ev.Event)) - {ev.Repeated}


@pytest.mark.parametrize(
    ("option", "value", "narrated", "cited"),
    [
        ("upsets", "2 beats A; 3 beats K", " here", "beats an ace"),
        ("tie_gap", 1, " apart", " apart"),
        ("war_cards", "3", "always starts a war", "always starts a war"),
        ("score", "trumps", "hearts are trumps", "hearts are trumps"),
        ("wins", lambda a, b: a % 5 > b % 5, "house rule", "house rule:"),
    ],
)
def test_a_rule_on_who_leads_is_named_when_it_changed_that_and_only_then(
    option, value, narrated, cited
):
    changed = set()
    for seed in range(150):
        chance = Random(seed)
        plain = Rules(players=chance.choice([2, 2, 3, 6]), max_battles=1)
        cards = ["2H", "2S", "3D", "3C", "9S", "KH", "AS"]
        piles = [[chance.choice(cards)] for _ in range(plain.players)]
        game = Game(replace(plain, **{option: value}), 0, piles)
        differs = game.step().leaders != Game(plain, 0, piles).step().leaders
        what, rules = explain(Replay(game), 1, voice(plain.players))
        assert (narrated in what) == differs, what
        assert any(cited in rule.name.lower() + ":" for rule in rules) == differs, (what, rules)
        assert "unnamed" not in what + str(rules)
        changed.add(differs)
    assert changed == {True, False}
