"""Controls for every rule and preset, made from the table of options."""

from collections.abc import Callable, Collection, Iterable, Iterator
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
from warwidget.play.kinds import TITLES, phrases_for
from warwidget.widgets.kit.drawers import Drawer, Drawers
from warwidget.widgets.kit.form import Field, Note, as_sentence, grid
from warwidget.widgets.kit.house_rules import HouseRules
from warwidget.widgets.kit.rule_fields import RuleField, field_for
from warwidget.widgets.kit.tiles import Tiles

COMMON = ("mode", "war_size", "players", "max_battles")
# These open the drawer, and every other option follows in the table's order.
FIRST_OF_THE_REST = ("hand", "score", "wins", "war_joins", "short_war", "pickup", "deck")
# These are set as house rules, and have no menu.
ONLY_SENTENCES = ("upsets", "tie_gap", "war_cards", "ties", "underdog", "streak")


class RulesPanel(w.VBox):
    """`rules` follows the controls, and they follow it. Setting it clears any error.

    `hide` leaves options out, with the presets that need them. `on_edit` hears which options a
    person changed, and not of what code set. `compact` puts the presets in a drawer, and
    with `pick` the owner acts on their tiles.
    `least_players` is the seats that people already have, which no choice can take away.
    `fields` are the menus and boxes built so far: those of More rules come when it is opened.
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
        self._options = [name for name in OPTION_TABLE if name not in hide]
        # For each option, the latest rules that gave it a value with no name, such as a function.
        self._unnamed: dict[str, Rules] = {}
        self.fields: dict[str, RuleField] = {}
        self.house_rules = HouseRules(rules, self._change, hide)
        groups: dict[str, dict[str, str]] = {}
        for name, preset in PRESET_TABLE.items():
            if preset.options.keys().isdisjoint(hide):
                groups.setdefault(preset.group, {})[name] = preset.line
        self.tiles = Tiles("Named games", groups, pick or self._picked)
        self.summary = Note()

        named = {"named": Drawer("Named games", w.VBox([self.tiles]))} if compact else {}
        self.drawers = Drawers(named | {"more": Drawer("More rules", self._more)})
        # Under the tiles, the house rules would be two screens down on a phone.
        top = [self.summary, self.house_rules]
        top = top if compact else [self.house_rules, self.tiles, self.summary]
        common = grid(*self._new_fields(COMMON), *extras)
        super().__init__([*top, common, self.drawers])
        self.rules = rules

    def _more(self) -> w.Box:
        rest = dict.fromkeys((*FIRST_OF_THE_REST, *self._options))
        fields = self._new_fields(n for n in rest if n not in (*COMMON, *ONLY_SENTENCES))
        with self._unheard():
            for field in fields:
                field.show(self._unnamed.get(field.option.name, self.rules))
                field.show(self.rules)
        return grid(*fields)

    def _new_fields(self, names: Iterable[str]) -> list[RuleField]:
        made = {
            name: field_for(OPTION_TABLE[name], partial(self._edited, name))
            for name in names
            if name in self._options
        }
        self.fields |= made
        return list(made.values())

    def _picked(self, preset: str) -> None:
        changes = {name: getattr(self._preset(preset), name) for name in self._options}
        if changes.get("hand"):
            changes["mode"] = "classic"  # Even where it is hidden, Speed War would rule a hand out.
        try:
            self._change(changes)
        except ValueError as error:
            self.summary.say(as_sentence(error), error=True)

    def _edited(self, name: str) -> None:
        if self._showing:
            return
        field = self.fields[name]
        try:
            self._change(field.read(self.rules))
        except ValueError as error:
            with self._unheard():
                field.refuse(self.rules, as_sentence(error))

    def _change(self, changes: dict[str, Any]) -> None:
        rules = replace(self.rules, **changes)
        if "players" in changes and rules.players < self.least_players:
            raise ValueError(f"the people here need {self.least_players} seats")
        self.rules = rules
        self._on_edit(list(changes))

    # An observer would not hear of rules that equal the last, which must clear errors too.
    @t.validate("rules")
    def _show(self, proposal: Any) -> Rules:
        rules: Rules = proposal.value
        with self._unheard():
            for field in self.fields.values():
                field.show(rules)
        self.house_rules.show(rules)
        changed = {name: getattr(rules, name) for name in self._apart(rules, DEFAULTS)}
        self._unnamed |= {n: rules for n in changed if changed[n] not in OPTION_TABLE[n].choices}
        apart = {name: self._apart(rules, self._preset(name)) for name in self.tiles.names}
        self.tiles.chosen = next((name for name in apart if not apart[name]), "")
        if self.tiles.chosen:
            line = f"{TITLES[self.tiles.chosen]}. {PRESET_TABLE[self.tiles.chosen].line}"
            self.summary.say("" if self.tiles in self.children else line)
        else:
            unsaid = (name for name in changed if name not in self.house_rules.options)
            unusual = " · ".join(phrases_for(rules, unsaid))
            self.summary.say(unusual and f"House rules: {unusual}")
        return rules

    def _preset(self, name: str) -> Rules:
        return with_players(PRESETS[name], self.least_players)

    def _apart(self, rules: Rules, other: Rules) -> list[str]:
        return [name for name in differences(rules, other) if name in self._options]

    @contextmanager
    def _unheard(self) -> Iterator[None]:
        self._showing = True
        try:
            yield
        finally:
            self._showing = False
