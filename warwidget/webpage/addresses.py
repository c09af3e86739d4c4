"""What an address on the site opens: a game by name, or a shared text. Both are only data."""

from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from warwidget.engine.game import Game
from warwidget.engine.rules import Rules, preset_name
from warwidget.play.maths.class_text import read_shared, with_asking
from warwidget.webpage.names import LEARN, NAMES, PLAY, PRESETS, slug
from warwidget.widgets.kit.root import Root
from warwidget.widgets.table.asking import ask_with
from warwidget.widgets.table.place import place_of
from warwidget.widgets.table.widget import War

LONGEST_NAME = 40
# Each player wins a battle, and the third is a war.
LESSON_SEED = 232


class LinkedTable(War):
    """`moved` is told each new address of its rules, so that a reload comes back to them."""

    def __init__(self, moved: Callable[[str], None], **given: Any) -> None:
        super().__init__(**given)
        self._moved = moved
        self.observe(self._follow_address, ["rules", "ask"])
        self._switch.carry_on(from_any_tab=False)

    def _follow_address(self, change: Any) -> None:
        self._autosave.move_to(place_of(Game(self.rules), rules_given=True, seed_given=False))
        self._moved(address_of(self.rules, self.ask))


class LastTable(War):
    def __init__(self) -> None:
        super().__init__()
        self._switch.carry_on(from_any_tab=True)


def widget_at(address: str, moved: Callable[[str], None]) -> Root:
    """Raises ValueError, in a player's words."""
    text = unquote(address)
    name = slug(text)
    if name == PLAY:
        return LastTable()
    if name == LEARN:
        from warwidget.widgets.tutor.widget import Tutor

        return Tutor(seed=LESSON_SEED)
    if preset := PRESETS.get(name):
        moved(NAMES[preset])
        return LinkedTable(moved, rules=Rules.preset(preset), ask=_usual_ask(preset))
    if len(text) <= LONGEST_NAME and "." not in text:
        raise ValueError(f"There is no game called “{text}” here.")
    shared, ask = read_shared(text)
    if isinstance(shared, Game):
        return LinkedTable(moved, game=shared, ask=ask)
    return LinkedTable(moved, rules=shared, ask=ask)


def address_of(rules: Rules, ask: str | None) -> str:
    preset = preset_name(rules)
    return NAMES[preset] if preset and ask == _usual_ask(preset) else with_asking(rules, ask)


def _usual_ask(preset: str) -> str | None:
    return ask_with(preset, Rules(), None)
