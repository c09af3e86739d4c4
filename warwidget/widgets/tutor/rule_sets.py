"""The editor's rules: one set, or two or three to compare."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import ipywidgets as w

from warwidget.engine.rules import Rules, seated
from warwidget.teach.alternatives import UNUSED_OPTIONS, alternatives
from warwidget.teach.parting import LETTERS
from warwidget.widgets.kit.form import Field, grid, set_visible
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.kit.rules_panel import RulesPanel

NOTHING, CUSTOM = "Nothing", "House rules"


class RuleSetsForm(w.VBox):
    """One panel edits any of `rule_sets`. `on_edit` hears of what a person changed."""

    def __init__(self, rule_sets: Sequence[Rules], on_edit: Callable[[], None]) -> None:
        self._on_edit = on_edit
        self._panel = RulesPanel(
            rule_sets[0], hide=UNUSED_OPTIONS, compact=True, on_edit=on_loop(self._edited)
        )
        self._others = [
            Field(
                w.Dropdown(description="Compare with"),
                "Adds B. Both replay the deal, without snaps or choices.",
            ),
            Field(w.Dropdown(description="And with"), "Adds table C."),
        ]
        self._which = Field(
            w.Dropdown(description="Change the rules of"), "The menus below set its rules."
        )
        super().__init__([grid(*self._others, self._which), self._panel])
        self.show(rule_sets)
        for place, field in enumerate(self._others, 1):
            field.control.observe(partial(self._heard, partial(self._compare, place)), "value")
        self._which.control.observe(partial(self._heard, self._switch), "value")

    def show(self, rule_sets: Sequence[Rules], editing: int = 0) -> None:
        self.rule_sets, self._editing = tuple(rule_sets), editing
        self._panel.rules = self.rule_sets[editing]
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
        self._which.control.options = [(f"Table {letter}", n) for n, letter in enumerate(tables)]
        self._which.control.value = self._editing
        set_visible(self._which, bool(others))
        self._showing = False

    def _heard(self, action: Callable[[Any], None], change: Any) -> None:
        if not self._showing:
            on_loop(action)(change.new)

    def _compare(self, place: int, name: str) -> None:
        if name == CUSTOM:
            return
        rule_sets = list(self.rule_sets)
        other = alternatives(rule_sets[0]).get(name)
        rule_sets[place : place + 1] = [other] if other else []
        self.show(rule_sets, min(place, len(rule_sets) - 1))
        self._on_edit()

    def _switch(self, editing: int) -> None:
        self.show(self.rule_sets, min(editing, len(self.rule_sets) - 1))

    def _edited(self, options: object) -> None:
        edited = self._panel.rules
        self.rule_sets = tuple(
            edited if n == self._editing else seated(rules, edited.players)
            for n, rules in enumerate(self.rule_sets)
        )
        self._show_menus()
        self._on_edit()
