"""Words on the table, in any room and any script."""

import itertools
from dataclasses import replace
from importlib.util import module_from_spec

import pytest
from PIL import features

from warwidget import Game, Rules
from warwidget.view import lettering as fonts
from warwidget.view.geometry import SMALLEST, Room, geometry, table_for
from warwidget.view.layout import fan, picture
from warwidget.view.lettering import lettering
from warwidget.view.shapes import ASPECT, Point, Rect, Text, TextSlot, around
from warwidget.view.sight import Ending, look
from warwidget.view.signs import header, notices
from warwidget.view.still import render
from warwidget.view.writing import shortened, width_of

WIDE_NAME = "W" * 16
ROOMS = [
    Room(width, height)
    for width in (SMALLEST.width, 238, 274, 344, 559, 560, 894, 1400)
    for height in (240, 299, 300, 380, 470, 720)
]


def at_war(players):
    piles = ["9 " * 40, "9 " * 12, "4 " * 6, "3 " * 3, "5 " * 3, "6 " * 3][:players]
    game = Game(Rules(players=players, score="signed-product"), piles=piles)
    game.step()
    sight = look(game.position, (WIDE_NAME,) * players)
    seats = tuple(replace(seat, key="A") for seat in sight.seats)
    return replace(sight, seats=seats, heading="Battle 10,000 of 25,000")


def extent(text):
    """The most that it can cover, whatever the font: it is squeezed into its room."""
    at, size, room, align = text.slot
    left = at.x - room * {"left": 0, "center": 0.5, "right": 1}[align]
    return Rect(left, at.y - size / 2, room, size)


def inside(a, b):
    b = b.grown(0.01)
    return b.x <= a.x <= a.x + a.width <= b.x + b.width and (
        b.y <= a.y <= a.y + a.height <= b.y + b.height
    )


def overlap(a, b):
    return abs(a.centre.x - b.centre.x) < (a.width + b.width) / 2 and (
        abs(a.centre.y - b.centre.y) < (a.height + b.height) / 2
    )


def texts(shapes):
    return [shape for shape in shapes if isinstance(shape, Text) and shape.text]


@pytest.mark.parametrize("players", range(2, 7))
def test_in_any_room_writing_is_readable_and_clear_of_other_writing(players):
    sight = at_war(players)
    ending = Ending(f"{WIDE_NAME} wins!", "No cards " * 6, "War", 9, ((5, 0),) * players, True)
    for room in ROOMS:
        table = table_for(sight, room)
        playing = texts(picture(sight, table))
        for written in (playing, texts(notices(replace(sight, ending=ending), table))):
            for text in written:
                assert text.slot.size >= 12
                assert inside(extent(text), Rect(0, 0, *room)), (room, text)
                assert text.slot.room > 0.6 * width_of(text.text, text.slot.size), (room, text)
            for a, b in itertools.combinations(written, 2):
                assert not overlap(extent(a), extent(b)), (room, a, b)


@pytest.mark.parametrize("players", range(2, 7))
def test_the_chant_covers_neither_the_heading_nor_a_card(players):
    sight = replace(at_war(players), callout="I · de · clare · war!")
    for room in ROOMS:
        table = table_for(sight, room)
        ground, _ = notices(sight, table)
        assert not overlap(ground.rect, extent(header(sight, table)[0])), room
        for seat, place in zip(sight.seats, table.places, strict=True):
            for _, at, width, *_ in fan(seat, place):
                assert not overlap(ground.rect, around(at, width, width * ASPECT)), room


def test_a_wide_name_stays_in_its_part_of_the_lead_bar():
    shapes = header(at_war(2), geometry(2))
    labels = [(a, b) for a, b in itertools.pairwise(shapes) if isinstance(b, Text)]
    assert [inside(extent(label), part.rect) for part, label in labels] == [True, True]


def test_a_shortened_name_keeps_its_number():
    assert shortened("Computer 2", TextSlot(Point(0, 0), 12, 48)) == "Comp…2"


def pixels(text):
    return lettering(text, 24, "white").tobytes()


@pytest.mark.parametrize(
    "letters", ["ëñßő", "ДЖЯю", "Σφλω", "محدب", "♠♥♦♣", "×−“★", "李小龙민", "🐶🎉🦊"]
)
def test_no_two_letters_are_drawn_as_the_same_box(letters):
    drawn = set(map(pixels, letters))
    assert len(drawn) == len(letters)
    assert all(any(image[3::4]) for image in drawn)


def test_letters_that_cannot_be_drawn_are_spelled_in_latin_ones(monkeypatch):
    # A copy of the module, which has remembered nothing of this computer's fonts.
    bare = module_from_spec(fonts.__spec__)
    fonts.__spec__.loader.exec_module(bare)
    monkeypatch.setattr(bare, "_system_fonts", list)
    monkeypatch.setattr(features, "check", lambda name: False)

    def pixels(text):
        return bare.lettering(text, 24, "white").tobytes()

    assert pixels("李") == pixels("Li")
    assert pixels("محمد") == pixels("mhmd")
    assert pixels("Zoe\u0308") == pixels("Zoë") != pixels("Zoe")


def test_a_sentence_that_starts_with_an_arabic_name_still_reads_from_the_left():
    name, sentence = (lettering(text, 24, "white") for text in ("محمد", "محمد wins"))
    start = (0, 0, name.width - 2, name.height)
    assert name.crop(start).tobytes() == sentence.crop(start).tobytes()


def test_a_still_picture_tells_names_apart():
    position = Game(seed=1).position
    pictures = {render(look(position, (name, "Bo"))).tobytes() for name in ("Zoë", "Zoé", "Zoя")}
    assert len(pictures) == 3
