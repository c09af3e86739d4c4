"""Controls for every rule and preset, made from the table of options."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets as w
import traitlets as t

from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.presets import PRESET_TABLE
from warwidget.engine.rules import DEFAULTS, PRESETS, Rules, differences
from warwidget.play.changes import with_players
from warwidget.widgets.kit.drawers import Drawer, Drawers
from warwidget.widgets.kit.form import Field, Note, grid
from warwidget.widgets.kit.rule_fields import field_for
from warwidget.widgets.kit.tiles import Tiles

COMMON = ("mode", "war_size", "players", "max_battles")
# These open the drawer, and every other option follows in the table's order.
FIRST_OF_THE_REST = ("hand", "score", "wins", "war_joins", "short_war", "pickup", "deck")


class RulesPanel(w.VBox):
    """`rules` follows the controls, and they follow it. Setting it clears any error.

    `hide` leaves options out, with the presets that need them. `on_edit` hears which options a
    person changed, and not of what code set. `compact` puts the presets in a drawer, and
    with `pick` the owner acts on their tiles.
    `least_players` is the seats that people already have, which no choice can take away.
    """

    rules = t.Instance(Rules)
    least_players = 2

    def __init__(
        self,
        rules: Rules,
        *,
        hide: Collection[str] = (),
        on_edit: Callable[[Collection[str]], None] = lambda options: None,
        extras: Collection[Field] = (),
        compact: bool = False,
        pick: Callable[[str], None] | None = None,
    ) -> None:
        self._on_edit = on_edit
        self._showing = False
        self.fields = {
            name: field_for(option, partial(self._edited, name))
            for name, option in OPTION_TABLE.items()
            if name not in hide
        }
        groups: dict[str, dict[str, str]] = {}
        for name, preset in PRESET_TABLE.items():
            if preset.options.keys().isdisjoint(hide):
                groups.setdefault(preset.group, {})[name] = preset.line
        self.tiles = Tiles("Named games", groups, pick or self._picked)
        self.summary = Note()

        common = [self.fields[name] for name in COMMON if name in self.fields]
        rest = dict.fromkeys((*FIRST_OF_THE_REST, *self.fields))
        rare = grid(*(self.fields[n] for n in rest if n in self.fields and n not in COMMON))
        named = {"named": Drawer("Named games", w.VBox([self.tiles]))} if compact else {}
        drawers = Drawers(named | {"more": Drawer("More rules", rare)})
        above = [] if compact else [self.tiles]
        super().__init__([*above, self.summary, grid(*common, *extras), drawers])
        self.rules = rules

    def _picked(self, preset: str) -> None:
        changes = {name: getattr(self._preset(preset), name) for name in self.fields}
        if changes.get("hand"):
            changes["mode"] = "classic"  # Even where it is hidden, Speed War would rule a hand out.
        try:
            rules = replace(self.rules, **changes)
        except ValueError as error:
            self.summary.say(_sentence(error), error=True)
        else:
            self.rules = rules
            self._on_edit(list(changes))

    def _edited(self, name: str) -> None:
        if self._showing:
            return
        field = self.fields[name]
        try:
            changes = field.read(self.rules)
            rules = replace(self.rules, **changes)
            if rules.players < self.least_players:
                raise ValueError(f"the people here need {self.least_players} seats")
        except ValueError as error:
            with self._unheard():
                field.refuse(self.rules, _sentence(error))
        else:
            self.rules = rules
            self._on_edit(list(changes))

    # An observer would not hear of rules that equal the last, which must clear errors too.
    @t.validate("rules")
    def _show(self, proposal: Any) -> Rules:
        rules: Rules = proposal.value
        with self._unheard():
            for field in self.fields.values():
                field.show(rules)
        apart = {name: self._apart(rules, self._preset(name)) for name in self.tiles.names}
        self.tiles.chosen = next((name for name in apart if not apart[name]), "")
        unusual = (
            OPTION_TABLE[name].describe(getattr(rules, name)).phrase
            for name in self._apart(rules, DEFAULTS)
        )
        if not self.tiles.chosen:
            self.summary.say(f"House rules: {' · '.join(unusual)}")
        else:
            line = f"{self.tiles.chosen}. {PRESET_TABLE[self.tiles.chosen].line}"
            self.summary.say("" if self.tiles in self.children else line)
        return rules

    def _preset(self, name: str) -> Rules:
        return with_players(PRESETS[name], self.least_players)

    def _apart(self, rules: Rules, other: Rules) -> list[str]:
        return [name for name in differences(rules, other) if name in self.fields]

    @contextmanager
    def _unheard(self) -> Iterator[None]:
        self._showing = True
        try:
            yield
        finally:
            self._showing = False


def _sentence(error: Exception) -> str:
    text = str(error).removesuffix(".")
    return f"{text[:1].upper()}{text[1:]}."
