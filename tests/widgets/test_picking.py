import re

import pytest

from tests.play.browsers import Browser
from tests.widgets.background import until_idle
from tests.widgets.lessons import control
from tests.widgets.pages import Page, parts, tell
from warwidget import Game, Rules, Tutor, War
from warwidget.engine.strategies import BUILT_IN
from warwidget.teach.explain import explain
from warwidget.teach.focus import sight_of
from warwidget.view.geometry import Room, table_for
from warwidget.view.hands import hand_fan
from warwidget.view.motion import motion
from warwidget.widgets.kit.stage import Bridge
from warwidget.widgets.tutor.pane import Pane

PICK = Rules.preset("Pick your card")


def held(page):
    return [button["name"] for button in page.stage.hand.buttons]


def tap(page, place):
    hand = page.stage.hand
    assert hand.live
    tell(hand, {"type": "reply", "value": hand.buttons[place]["value"]})
    page.settle()


def play(page, skill="standard", battles=999):
    while not page.state.match.over and page.game.battles < battles:
        if page.stage.hand.live:
            values = [button["value"] for button in page.stage.hand.buttons]
            tap(page, values.index(repr(BUILT_IN[skill](page.game.view))))
        else:
            page.settle()
    return page


def faces(page):
    return [[spot.card for spot in seat.hand if spot.card] for seat in page.stage.sight.seats]


def test_the_tile_deals_a_hand_and_the_game_counts_in_the_record_by_skill():
    page = Page(None, skill="easy")
    page.pick("Pick your card")
    assert faces(page) == [sorted(page.game.hands[0]), []]
    assert page.stage.sight.callout == "Your turn: play first" and not page.main
    assert sum(play(page).record.tally("pick-easy").values()) == page.record.played == 1
    assert page.main == ["Play again"] and not held(page)
    assert re.search(r"Expert agrees with <b>\d+ of your \d+</b>", page.words)


def test_a_hand_stays_live_while_the_table_is_fitted_to_another_size():
    page = Page(None, PICK, seed=1)
    page.say("resize", width=400, height=500, density=1)
    assert page.stage.table.width == 400 and page.stage.hand.live


def test_space_does_nothing_while_the_last_card_is_on_its_way():
    page = Page(None, PICK, piles=["A", "2"])
    page.say("reply", value=page.stage.hand.buttons[0]["value"])
    assert page.game.result and not page.main and not page.part(Bridge).controls["main"]


def test_a_win_offers_the_next_skill():
    page = Page(None, PICK, piles=["A K", "2 3"], skill="standard")
    play(page).press("Play Expert")
    assert (page.table.skill, page.game.battles) == ("expert", 0)
    assert "Play Expert" not in play(page).buttons


def test_it_is_plain_what_there_is_to_beat_and_with_what():
    page = Page(None, Rules(hand=4, wins="low"), piles=["AS 9H 3C KD 2D", "9S 8S 7S 6S 4S"])
    tap(page, 3)
    sight = page.stage.sight
    assert sight.callout == "Your turn: beat the 8" and sight.seats[1].laid[0].mark == "leads"
    assert held(page) == [
        "2 of diamonds, would lead",
        "3 of clubs, would lead",
        "9 of hearts",
        "king of diamonds",
    ]


@pytest.mark.parametrize("value", ["2S", "uncover", "", 3, None, ["AS"]])
def test_what_is_not_a_card_of_yours_changes_nothing(value):
    page = Page(None, PICK, piles=["AS KS", "2S 3S"])
    page.say("reply", value=value)
    assert page.game.moves == 0


def test_a_game_is_continued_in_the_middle_of_a_battle():
    browser = Browser()
    first = play(Page(browser, PICK, skill="expert"), "random", battles=3)
    while not first.game.position.chosen:
        tap(first, 0)
    again = Page(browser, PICK).press("Continue")
    assert held(again) == held(first) and again.table.skill == "expert"
    assert play(again).game.events == play(Page(None, game=first.game, skill="expert")).game.events
    assert again.record.played == 1


def test_people_at_one_screen_see_a_hand_only_when_its_owner_uncovers_it():
    page = Page(None, PICK, seed=1, people=["Ann", "Bo"])
    for _ in range(6):
        seat = page.game.turn
        assert faces(page) == [[], []] and held(page) == [f"{['Ann', 'Bo'][seat]}: show my cards"]
        page.say("reply", value=repr(page.game.hands[seat][0]))
        assert page.game.turn == seat
        tap(page, 0)
        assert faces(page)[seat] == sorted(page.game.hands[seat]) and not faces(page)[1 - seat]
        page.say("reply", value=page.stage.hand.buttons[0]["value"])
        assert not held(page)
        page.say("reply", value="uncover")  # a second tap, while the card is on its way
        page.settle()


@pytest.mark.parametrize(
    "rules",
    [
        Rules(hand=2, players=4, war_joins="all", war_size=1, pickup="keep"),
        Rules(hand=3, players=3, short_war="last-card", deck="2 2 2 3 3 3 4 4 4", max_battles=30),
        Rules(hand=5, score=lambda card: card.value % 3, war_size="rank", max_battles=12),
        Rules(hand=4, wins="wrap", jokers=True, pickup="high-first", max_battles=12),
    ],
)
def test_any_rules_are_played_to_their_end(rules):
    page = play(Page(None, rules, seed=2, people=[None, "Bo"]).press("Go on"))
    assert page.game.result and page.stage.sight.ending


def test_a_failing_strategy_is_named_and_the_game_is_kept():
    def mine(view):
        return view.hand[5]

    page = Page(None, strategy=mine)
    assert page.game.rules == PICK and page.stage.sight.seats[1].name == "mine"
    tap(page, 0)
    assert "mine raised IndexError" in page.words and f"hand={page.game.hands[1]}" in page.words
    page.press("Skip to end", "Go on")
    assert (page.game.turn, page.main) == (1, ["Go on"])
    page.table.strategy = lambda view: max(view.hand)
    play(page.press("Go on"))
    assert page.record.played == 0 and "a strategy of your own" in page.words
    with pytest.raises(TypeError, match="a function of a view"):
        War(strategy=3)


def test_a_skip_is_asked_for_twice_and_leaves_the_record_alone():
    page = Page(None, PICK).press("Skip to end")
    assert not page.game.moves and "out of your record" in page.words
    page.press("Skip to end")
    assert page.game.result and page.record.played == 0


def test_the_meter_says_what_to_use():
    page = Page(None, PICK, meter=True)
    until_idle()
    assert "tournament" in page.words


@pytest.mark.parametrize("room", [Room(344, 260), Room(900, 300), Room(900, 470), Room(600, 400)])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_hand_is_large_enough_to_tap_and_every_hand_is_on_the_table(room, players):
    sight = Page(None, Rules(hand=5, players=players)).stage.sight
    table = table_for(sight, room)
    mine, *others = (hand_fan(sight, seat, table) for seat in range(players))
    assert mine[1].at.x - mine[0].at.x >= 40
    for card in (card for hand in (mine, *others) for card in hand):
        assert card.width / 2 <= card.at.x <= room.width - card.width / 2
        assert card.width > 12 and card.at.y < room.height


def test_a_card_flies_from_its_place_in_the_hand_and_a_drawn_one_from_the_stack():
    page = Page(None, PICK, piles=["2C 9H KS 5D 7C AH", "3S 4S"])
    before, shots = page.stage.sight, []
    page.stage.play = lambda scene, number: shots.extend(scene)
    tap(page, 3)
    table = table_for(before, Room(900, 470))

    def start_of(card, was, now):
        tracks = motion(was, now, table, 400, sudden=False).tracks
        return next(track[0] for track in tracks if repr(track[-1].subject) == card)

    assert start_of("9H", before, shots[0].sight).at == hand_fan(before, 0, table)[3].at
    drawn = next(n for n, shot in enumerate(shots) if len(shot.sight.seats[0].hand) == 5)
    ace = start_of("AH", shots[drawn - 1].sight, shots[drawn].sight)
    assert (ace.subject, ace.at) == (None, table.places[0].stack)


def test_the_tutor_shows_every_hand_and_marks_where_expert_differs():
    game = Game(PICK, 3)
    game.play(["random", "expert"])
    tutor = Tutor(game, names=["Ann", "Bo"])
    (pane,) = parts(tutor, Pane)
    steps = [n for n in range(len(pane.replay)) if pane.replay[n].advice]
    assert tutor.xray and len(steps) > 5
    assert {pane.replay[n].moment.event.seat for n in steps} == {0}
    jumps = control(tutor, "Jump to").options
    assert [step for label, step in jumps if label.startswith("Ann · ")] == steps
    advice, sight = pane.replay[steps[0]].advice, sight_of(pane.replay, steps[0], pane.voice, True)
    assert all(spot.card for seat in sight.seats for spot in seat.hand)
    assert [spot.card for spot in sight.seats[0].hand if spot.mark == "expert"] == [advice]
    what = explain(pane.replay, steps[0], pane.voice).what
    assert what.endswith(f"Expert would have played the {advice.name}.")


def test_a_skip_is_not_passed_off_as_the_players_choices():
    page = Page(None, PICK, 3).press("Skip to end")
    assert page.game.result and "Expert agrees" not in page.words
    tutor = Tutor(Game.load(page.game.save()), names=["Ann", "Bo"])
    text = tutor._repr_mimebundle_()[0]["text/plain"]
    assert "Ann's pick was skipped, and the" in text and "Bo plays the" in text
    assert "Ann plays" not in text
    assert not any(label.startswith("Ann") for label, _ in control(tutor, "Jump to").options)
