import io
import itertools

import pytest
from PIL import Image

from warwidget import Game, Rules
from warwidget.engine.cards import Card
from warwidget.view.art import FACES, card_art
from warwidget.view.geometry import Room, geometry, table_for
from warwidget.view.layout import fan, picture, pile_top
from warwidget.view.motion import motion
from warwidget.view.paths import SUITS
from warwidget.view.shapes import ASPECT, Point, Sprite, Text
from warwidget.view.sight import SeatSight, Sight, Spot, look
from warwidget.view.writing import fits

ROOMS = [Room(900, 460), Room(894, 300), Room(600, 260), Room(360, 500), Room(270, 250)]


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("players", range(2, 7))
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


@pytest.mark.parametrize("room", [Room(894, 460), Room(344, 480), Room(274, 400), Room(724, 240)])
@pytest.mark.parametrize("players", [5, 6])
def test_five_and_six_seats_lie_apart_with_cards_and_names_that_can_be_read(players, room):
    places = geometry(players, room).places
    for a, b in itertools.combinations((place.zone for place in places), 2):
        apart = abs(a.centre.x - b.centre.x) - a.width, abs(a.centre.y - b.centre.y) - a.height
        assert max(apart) > 0
    assert places[0].zone.y == max(place.zone.y for place in places)
    for place in places:
        assert place.card_width >= 40 and fits("Computer 5", place.name)


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("before", [0, 1, 6])
def test_three_fighting_cards_stay_on_one_line_with_their_digits_in_sight(before, players, room):
    laid = (Spot(None),) * before + (Spot(Card(10, "S"), True, fighting=True, value="0"),) * 3
    sight = Sight((SeatSight("", 0, laid=laid),) * players, turned_up=3)
    for place in table_for(sight, room).places:
        lying = fan(sight.seats[0], place)
        for a, b in itertools.pairwise(lying[-3:]):
            assert a.at.y == b.at.y and b.at.x - a.at.x > a.width * 0.79
        assert b.at.x + b.width / 2 <= place.lane.x + place.lane.width + 0.01


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("players", [2, 4])
def test_numbers_and_scores_cover_no_corner_of_a_card(players, room):
    game = Game(Rules(players=players, score="signed-sum"), piles=["QH 10D"] * players)
    game.step()
    sight = look(game.position)
    shapes = picture(sight, table_for(sight, room))
    cards = [shape for shape in shapes if isinstance(shape, Sprite) and shape.subject]
    numbers = [shape.slot for shape in shapes if isinstance(shape, Text) and "−" in shape.text]
    assert len(numbers) == 3 * players
    for (_, at, width, *_), number, side in itertools.product(cards, numbers, (-1, 1)):
        # A corner's index lies within the outer quarter of the width, and of the height.
        corner = Point(at.x + side * width * 0.375, at.y + side * width * ASPECT * 0.36)
        beside = abs(corner.x - number.at.x) - number.room / 2 - width * 0.125
        above = abs(corner.y - number.at.y) - number.size * 0.725 - width * ASPECT * 0.11
        assert max(beside, above) > 0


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
