"""The computer's skills: its reflexes in Speed War, and a line on how it plays a hand."""

from random import Random
from typing import NamedTuple

from warwidget.engine.events import SeatCards
from warwidget.engine.rules import Rules


class Skill(NamedTuple):
    fastest_ms: int
    slowest_ms: int
    misses: float
    snaps_at_nothing: float


SKILLS = {
    "easy": Skill(600, 900, 1 / 5, 1 / 25),
    "standard": Skill(330, 480, 1 / 12, 1 / 50),
    "expert": Skill(240, 320, 0, 0),
}
HABITS = {
    "easy": "Plays almost any card.",
    "standard": "Wins as cheaply as it can.",
    "expert": "Counts the cards, and saves its best.",
}


def snap_after(face_up: SeatCards, rules: Rules, skill: str, chance: Random) -> int | None:
    """How many milliseconds after these cards show the computer snaps, or None if it does not."""
    reflexes, ranking = SKILLS[skill], rules.ranking
    tie = len(ranking.leaders(face_up)) > 1
    if chance.random() >= (1 - reflexes.misses if tie else reflexes.snaps_at_nothing):
        return None
    return round(
        reflexes.fastest_ms + chance.random() * (reflexes.slowest_ms - reflexes.fastest_ms)
    )
