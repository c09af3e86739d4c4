from fractions import Fraction

import pytest

from warwidget import Rules
from warwidget.play.maths.numbers import as_typed, readings, sign_keys

SAME = {
    -3: ["-3", "−3", "–3", " - 3 ", "(−3)", "-3.0", "-6/2", "6/-2", "－３", "\u200e-3", "= -3"],
    Fraction(3, 4): ["3/4", "6/8", "0.75", "0,75", ".75", ",75", "0,750", "3 / 4", "¾", "3⁄4"],
    Fraction(3, 2): ["1 1/2", "1½", "1,5", "+1.50"],
    56: ["56", "056", "56.", "56\r\n", "\u00a056\t", "٥٦", "\ufeff56"],
}


@pytest.mark.parametrize("number", SAME)
def test_every_way_of_writing_a_number_is_the_same_answer(number):
    assert {text: readings(text) for text in SAME[number]} == {t: {number} for t in SAME[number]}


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("41.976", {41976, Fraction("41.976")}),
        ("1,000", {1000, 1}),
        ("−1,250", {-1250, Fraction(-5, 4)}),
        ("41\u202f976", {41976}),
        ("41'976", {41976}),
        ("1.000.000", {1_000_000}),
        ("1,234.5", {Fraction("1234.5")}),
        ("1.234,5", {Fraction("1234.5")}),
    ],
)
def test_a_thousands_mark_gives_a_number_every_reading_that_it_has(text, numbers):
    assert readings(text) == numbers


@pytest.mark.parametrize(
    ("words", "texts"),
    [
        ("not a number", ["", "-", "3/", "five", "7×8", "5 6", "7²", "1e3", "nan", "3-", "1.2.3"]),
        ("not a number", ["1_0", "--3", "1/2/3", "7·8", "1 1/-2"]),
        ("0 at the bottom", ["3/0"]),
        ("not a number", ["1,23,456", "1.234,567.8", "12 34", "0,123,456"]),
        ("too long", ["9" * 5000]),
    ],
)
def test_other_text_is_refused_with_the_cause(words, texts):
    for text in texts:
        with pytest.raises(ValueError, match=words):
            readings(text)


def test_a_float_is_typed_as_the_number_that_it_stands_for_if_there_is_one():
    scores = (0.1 + 0.2, 1 / 3, -2.0, 2**0.5, 1e-7, 10**9, 1e300)
    assert list(map(as_typed, scores)) == [Fraction(3, 10), Fraction(1, 3), -2, *[None] * 4]


def test_the_keypad_has_the_signs_that_the_rules_can_need():
    scores = ("product", "signed-sum", "fraction", lambda a, b: (a.rank - b.rank) / 2)
    assert [sign_keys(Rules(score=score)) for score in scores] == ["", "−", "/.", "−/."]
