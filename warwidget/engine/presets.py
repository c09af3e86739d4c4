"""The games that are offered by name, each with its group and a line for its tile."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Preset(NamedTuple):
    """`options` are those that differ from the defaults."""

    group: str
    line: str
    options: Mapping[str, Any]


CLASSICS, TWISTS, MATHS = "Classics", "With a twist", "Maths"
NO_READING = "Who wins?"
_ACE_TO_FIVE = " ".join(rank + suit for rank in "A2345" for suit in "SHDC")
_ONE_DOWN = {"war_size": 1, "short_war": "lose", "pickup": "shuffled", "max_battles": None}


def _maths(words: str, example: str, score: str, **more: int) -> Preset:
    line = f"{words}: " + example.replace(" ", "\N{NO-BREAK SPACE}")
    options = {"deck": 80, "pickup": "keep", "war_size": 0, "score": score, **more}
    return Preset(MATHS, line, options)


PRESET_TABLE = {
    "I de-clare war": Preset(CLASSICS, "The classic, for 100 battles.", {}),
    "One down": Preset(CLASSICS, "Small wars, played to the last card.", _ONE_DOWN),
    "Fifteen minutes": Preset(
        CLASSICS, "One down, against the clock.", _ONE_DOWN | {"minutes": 15}
    ),
    "Speed War": Preset(CLASSICS, "See a tie? Be the first to snap.", {"mode": "speed"}),
    "Once through": Preset(CLASSICS, "A quick game: keep what you win.", {"pickup": "keep"}),
    "Pick your card": Preset(TWISTS, "Choose from a hand of five.", {"hand": 5, "pickup": "keep"}),
    "Peace": Preset(TWISTS, "The lowest card wins.", {"wins": "low", "war_size": 4}),
    "Drunkard": Preset(
        TWISTS,
        "36 cards, and the 6 beats the ace.",
        {"wins": "wrap", "deck": 36, "war_size": 1, "pickup": "shuffled"},
    ),
    "Bataille": Preset(
        TWISTS,
        "French style: 32 cards, none face down.",
        {"deck": 32, "war_size": 0, "short_war": "lose", "pickup": "last-first"},
    ),
    "Long wars": Preset(TWISTS, "Tied 9s? Lay nine cards each.", {"war_size": "rank"}),
    "Free-for-all": Preset(
        TWISTS,
        "Four players, and all join every war.",
        {"players": 4, "war_size": 1, "war_joins": "all"},
    ),
    "Underdog": Preset(TWISTS, "A face-down 6 wins a lost war.", {"underdog": "6"}),
    "Trumps": Preset(TWISTS, "Any heart beats any other suit.", {"score": "trumps"}),
    NO_READING: Preset(
        MATHS,
        "Ace to five: tap the card that is more.",
        {"deck": _ACE_TO_FIVE, "score": "ace-low", "pickup": "keep", "war_size": 0},
    ),
    "Addition": _maths("Add two cards", "7 + 8", "sum"),
    "Subtraction": _maths("Find the difference", "8 − 3", "difference"),
    "Times tables": _maths("Multiply two cards", "7 × 8", "product"),
    "Fractions": _maths("Which is more", "3/4 or 5/8?", "fraction"),
    "Negative numbers": _maths("Red cards are minus", "−7 + 4", "signed-sum"),
    "Place value": _maths("Make the largest number", "621", "three-digits", max_battles=12),
}
