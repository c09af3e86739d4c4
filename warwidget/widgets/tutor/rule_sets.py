"""The editor's rules: one set, or two or three to compare."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets as w

from warwidget.engine.checks import listed
from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.rules import Rules, differences, seated
from warwidget.teach.alternatives import UNUSED_OPTIONS, alternatives
from warwidget.teach.parting import LETTERS
from warwidget.widgets.kit.form import Field, Note, classed, grid, set_visible
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.kit.rules_panel import RulesPanel

NOTHING, CUSTOM = "Nothing", "House rules"
# In place of the number of one table.
EVERY = -1


class RuleSetsForm(w.VBox):
    """One panel edits all of `rule_sets`, or one. `on_edit` hears of what a person changed."""

    def __init__(self, rule_sets: Sequence[Rules], on_edit: Callable[[], None]) -> None:
        self._on_edit = on_edit
        self._panel = RulesPanel(
            rule_sets[0], hide=UNUSED_OPTIONS, compact=True, on_edit=on_loop(self._edited)
        )
        self._others = [
            Field(w.Dropdown(description="Compare with"), "See the same cards under another rule."),
            Field(w.Dropdown(description="And with"), "Adds a third table."),
        ]
        self._which = Field(w.Dropdown(description="Change the rules of"))
        self._reach = classed(Note(), "ww-caution")
        super().__init__([grid(*self._others, self._which), self._reach, self._panel])
        self.show(rule_sets)
        for place, field in enumerate(self._others, 1):
            field.control.observe(partial(self._heard, partial(self._compare, place)), "value")
        self._which.control.observe(partial(self._heard, self._switch), "value")

    def show(self, rule_sets: Sequence[Rules], editing: int = EVERY) -> None:
        self.rule_sets, self._editing = tuple(rule_sets), editing
        self._panel.rules = self.rule_sets[max(editing, 0)]
        self._show_menus()

    def _show_menus(self) -> None:
        self._showing = True
        first, *others = self.rule_sets
        offered = alternatives(first)
        for place, field in enumerate(self._others):
            chosen, rest = others[place : place + 1], others[:place] + others[place + 1 :]
            free = {name: rules for name, rules in offered.items() if rules not in rest}
            # Two names can stand for the same rules: keep the one that was picked.
            names = [field.control.value, *free]
            name = next((n for n in names if free.get(n) in chosen), CUSTOM if chosen else NOTHING)
            field.control.options = [NOTHING, *[CUSTOM] * (name == CUSTOM), *free]
            field.control.value = name
            set_visible(field, place <= len(others))
        tables = LETTERS[: len(self.rule_sets)]
        every = "Both tables" if len(tables) == 2 else "All tables"
        self._which.control.options = [
            (every, EVERY),
            *((f"Table {letter}", n) for n, letter in enumerate(tables)),
        ]
        self._which.control.value = self._editing
        set_visible(self._which, bool(others))
        self._reach.say(self._reach_words(every.lower()) if others else "")
        self._showing = False

    def _reach_words(self, every: str) -> str:
        if self._editing != EVERY:
            return f"A change below goes to table {LETTERS[self._editing]} alone."
        first, *others = self.rule_sets
        kept = (
            f" Table {letter} keeps its own rule for {listed(labels)}."
            for letter, rules in zip(LETTERS[1:], others, strict=False)
            if (labels := [f"“{OPTION_TABLE[name].label}”" for name in differences(first, rules)])
        )
        return f"A change below goes to {every}.{''.join(kept)}"

    def _heard(self, action: Callable[[Any], None], change: Any) -> None:
        if not self._showing:
            on_loop(action)(change.new)

    def _compare(self, place: int, name: str) -> None:
        if name == CUSTOM:
            return
        rule_sets = list(self.rule_sets)
        other = alternatives(rule_sets[0]).get(name)
        rule_sets[place : place + 1] = [other] if other else []
        self.show(rule_sets)
        self._on_edit()

    def _switch(self, editing: int) -> None:
        self.show(self.rule_sets, min(editing, len(self.rule_sets) - 1))

    def _edited(self, options: object) -> None:
        edited, shown = self._panel.rules, max(self._editing, 0)
        before, rule_sets, refusals = self.rule_sets[shown], [], []
        for number, rules in enumerate(self.rule_sets):
            # What sets a table apart stays, or there would soon be nothing to compare.
            own = differences(before, rules)
            shared = set(differences(before, edited)) - {*own, "players"}
            rules = seated(rules, edited.players)
            if self._editing == EVERY and own:
                try:
                    rules = replace(rules, **{name: getattr(edited, name) for name in shared})
                except ValueError as error:
                    refusals.append(f"Table {LETTERS[number]} stays as it was: {error}.")
            rule_sets.append(edited if number == shown else rules)
        self.rule_sets = tuple(rule_sets)
        self._show_menus()
        if refusals:
            self._reach.say(" ".join(refusals), error=True)
        self._on_edit()
