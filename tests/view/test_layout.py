import io
import itertools

import pytest
from PIL import Image

from warwidget import Game, Rules
from warwidget.engine.cards import Card
from warwidget.view.art import FACES, card_art
from warwidget.view.geometry import Room, geometry
from warwidget.view.layout import fan, pile_top
from warwidget.view.motion import motion
from warwidget.view.paths import SUITS
from warwidget.view.shapes import ASPECT, Point
from warwidget.view.sight import SeatSight, Spot, look

ROOMS = [Room(900, 460), Room(894, 300), Room(600, 260), Room(360, 500), Room(270, 250)]


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("cards", [1, 5, 13, 27, 53, 215])
def test_every_staked_card_stays_in_its_lane_and_can_be_counted(cards, players, room):
    for place in geometry(players, room).places:
        lane, lying = (
            place.lane.grown(0.01),
            fan(SeatSight("", 0, laid=(Spot(None),) * cards), place),
        )
        assert len(lying) == cards
        for _, (x, y), width, _ in lying:
            assert lane.x <= x - width / 2 < x + width / 2 <= lane.x + lane.width
            assert lane.y <= y - width * ASPECT / 2 < y + width * ASPECT / 2 <= lane.y + lane.height
        for a, b in itertools.pairwise(lying):
            assert b.at.x - a.at.x > a.width / 5 or b.at.y - a.at.y >= a.width * ASPECT


def test_a_bigger_pile_is_thicker():
    tops = [pile_top(Point(0, 0), 100, cards).y for cards in (1, 10, 26, 52)]
    assert tops == sorted(set(tops), reverse=True)


@pytest.mark.parametrize("rank", range(2, 11))
def test_a_number_card_has_its_pips_and_two_corner_suits(rank):
    assert sum(figure.path == SUITS["C"] for figure in card_art(Card(rank, "C"))) == rank + 2


def test_no_two_cards_look_alike():
    assert len({card_art(card) for card in FACES}) == 54


def flip_tracks(sudden):
    game = Game(piles=["8H 2", "KD 3"])
    before = look(game.position)
    game.step()
    return motion(before, look(game.position), geometry(2), 460, sudden=sudden).tracks


def test_a_card_slides_from_its_stack_and_turns_over():
    mine = flip_tracks(sudden=False)[0]
    assert (mine[0].subject, str(mine[-1].subject)) == (None, "8H")
    assert mine[0].at.x < mine[5].at.x < mine[-1].at.x
    assert min(sprite.squeeze for sprite in mine) < 0.3


def test_in_speed_war_no_face_shows_before_the_cue():
    assert {sprite.subject for track in flip_tracks(sudden=True) for sprite in track} == {None}


def test_the_still_picture_shows_the_position():
    game = Game(Rules(players=3), seed=1)
    dealt = game._repr_png_()[0]
    game.step()
    assert game._repr_png_()[0] != dealt
    red, green, blue = Image.open(io.BytesIO(dealt)).convert("RGB").getpixel((4, 100))
    assert green > max(red, blue) + 20
