"""Kinds of game, the one name that each goes by, and their tiles."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from warwidget.engine.checks import counted
from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.presets import MATHS, NO_READING, PRESET_TABLE
from warwidget.engine.ranking import scoring_of
from warwidget.engine.rules import PRESETS, Rules, differences, preset_name

USUAL = next(iter(PRESET_TABLE))
TITLES = {preset: preset for preset in PRESET_TABLE} | {USUAL: "Classic"}
# The presets that have a tile over the table. The rest are under Options.
FEATURED = (USUAL, "Speed War", "Pick your card", "Times tables")
# The tiles of the rules that were last edited, and of other rules that are on the table.
OWN, CURRENT = "own", "current"
MOST_NAMED = 2


class Kind(NamedTuple):
    """What a tile or a link chooses: the rules, and what the table asks."""

    rules: Rules
    ask: str | None = None

    def switched_to(self, preset: str) -> "Kind":
        """A maths game turns asking on, and leaving one for another kind turns it off."""
        if preset == NO_READING:
            return Kind(PRESETS[preset], "winner")
        ask = None if self.rules == PRESETS[NO_READING] else self.ask
        if PRESET_TABLE[preset].group == MATHS:
            return Kind(PRESETS[preset], ask or "score")
        return Kind(PRESETS[preset], None if scoring_of(self.rules.score).working else ask)


class Tile(NamedTuple):
    name: str
    title: str
    line: str


def phrases_for(rules: Rules, options: Iterable[str]) -> list[str]:
    return [OPTION_TABLE[name].describe(getattr(rules, name)).phrase for name in options]


def name_of(rules: Rules) -> str:
    """The nearest named game, and what differs from it: 'Times tables, 40 cards'."""
    title, *changes = _in_words(rules)
    if len(changes) > MOST_NAMED:
        changes[1:] = [counted(len(changes) - 1, "more rule")]
    return ", ".join([title, *map(_in_a_sentence, changes)])


def spelled_out(rules: Rules) -> str:
    """Every change, if there are too many for the name."""
    _, *changes = _in_words(rules)
    return f"Rules: {' · '.join(changes)}." if len(changes) > MOST_NAMED else ""


@lru_cache(maxsize=8)
def introduced(rules: Rules) -> tuple[str, ...]:
    """For someone who knows only Classic: the game's title, then each way in which it differs."""
    title = TITLES[_nearest_preset(rules)]
    phrases = phrases_for(rules, _besides_players(rules, USUAL))
    return title, *(phrase for phrase in phrases if phrase != title)


def is_maths(rules: Rules) -> bool:
    return PRESET_TABLE[_nearest_preset(rules)].group == MATHS


@lru_cache(maxsize=8)
def _in_words(rules: Rules) -> tuple[str, ...]:
    preset = _nearest_preset(rules)
    return TITLES[preset], *phrases_for(rules, differences(rules, PRESETS[preset]))


@lru_cache(maxsize=8)
def _nearest_preset(rules: Rules) -> str:
    return min(PRESETS, key=lambda preset: len(_besides_players(rules, preset)))


def _besides_players(rules: Rules, preset: str) -> list[str]:
    """More friends at the table do not make it another game."""
    return [name for name in differences(rules, PRESETS[preset]) if name != "players"]


def preset_tile(preset: str) -> Tile:
    return Tile(preset, TITLES[preset], PRESET_TABLE[preset].line)


def tiles_for(rules: Rules, own: Kind | None) -> tuple[tuple[Tile, ...], str]:
    """The tiles over a table with these rules, and the name of the one that they belong to."""
    tiles, chosen = list(map(preset_tile, FEATURED)), preset_name(rules) or CURRENT
    if own:
        tiles.append(Tile(OWN, name_of(own.rules), "Your own rules."))
        chosen = OWN if rules == own.rules else chosen
    if chosen == CURRENT:
        tiles.append(Tile(CURRENT, name_of(rules), "The game on the table."))
    elif chosen not in (*FEATURED, OWN):
        tiles.append(preset_tile(chosen))
    return tuple(tiles), chosen


def _in_a_sentence(phrase: str) -> str:
    """A title, such as "Speed War", keeps its capital."""
    phrase = phrase.removeprefix("A deck of ")
    return phrase if phrase in TITLES else phrase[0].lower() + phrase[1:]
