"""The house rules in force, a sentence each, and a button that adds another."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

import anywidget
import traitlets as t

from warwidget.engine.cards import JOKER, Card
from warwidget.engine.checks import listed
from warwidget.engine.rules import Rules
from warwidget.widgets.kit.assets import script, styles
from warwidget.widgets.kit.form import as_sentence
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.kit.sentences import SENTENCES, Blank, Filling, deck_ranks


class RuleLine(NamedTuple):
    option: str
    filling: Filling


class HouseRules(anywidget.AnyWidget):
    """One widget however many rules there are: all that it shows is `sheet`.

    A press is passed to `change`, as the options to change. That raises ValueError, in a player's
    words, or else has the new rules shown here.
    """

    _esm = script("kit/js/house_rules")
    _css = styles("kit/css/house_rules")
    sheet = t.Dict().tag(sync=True)

    def __init__(
        self, rules: Rules, change: Callable[[dict[str, Any]], None], hide: Collection[str] = ()
    ) -> None:
        self._change = change
        self._sentences = {name: kind for name, kind in SENTENCES.items() if name not in hide}
        # A line keeps its number, and its place, for as long as it is true.
        self._lines: dict[int, RuleLine] = {}
        self._numbers = count(1)
        super().__init__(sheet=self._sheet_for(rules))
        self.press = on_loop(self._press)
        self.on_msg(lambda _, message, buffers: self.press(message))

    @property
    def options(self) -> set[str]:
        """Those that have a sentence on show."""
        return {line.option for line in self._lines.values()}

    def show(self, rules: Rules) -> None:
        self.sheet = self._sheet_for(rules)

    def _press(self, message: object) -> None:
        before = dict(self._lines)
        try:
            if changes := self._edit(message):
                self._change(changes)
        except ValueError as error:
            self._lines = before
            # The number makes a refusal that is repeated news, so that the blank goes back again.
            refusal = {"number": next(self._numbers), "why": as_sentence(error)}
            self.sheet = self._sheet_for(self._rules) | {"refusal": refusal}

    def _edit(self, message: object) -> dict[str, Any]:
        """A press on a line that has gone, or on a rule no longer offered, changes nothing."""
        match message:
            case {"add": str(option)} if filling := self._offers().get(option):
                self._lines[next(self._numbers)] = RuleLine(option, filling)
            case {"remove": int(number)} if number in self._lines:
                option, filling = self._lines.pop(number)
                if option not in self.options:
                    return {option: SENTENCES[option].without(filling)}
            case {"line": int(n), "blank": int(blank), "choice": str(choice)} if n in self._lines:
                option = self._lines[n].option
                self._lines[n] = RuleLine(option, self._filled(self._lines[n], blank, choice))
            case {"jokers": True}:
                return {"jokers": True}
            case _:
                return {}
        return {option: SENTENCES[option].value(self._fillings(option))}

    def _filled(self, line: RuleLine, place: int, choice: str) -> Filling:
        words, filling = SENTENCES[line.option].words(line.filling, self._rules), list(line.filling)
        for n, blank in enumerate(part for part in words if isinstance(part, Blank)):
            for value in blank.choices:
                if (n, str(value)) == (place, choice):
                    filling[n] = filling[n] ^ {value} if blank.several else value
        return tuple(filling)

    def _fillings(self, option: str) -> list[Filling]:
        return [line.filling for line in self._lines.values() if line.option == option]

    def _offers(self) -> dict[str, Filling]:
        offers = {}
        for option, kind in self._sentences.items():
            there = self._fillings(option)
            if kind.repeats or not there:
                fresh = (f for f in kind.suggestions(self._rules) if f not in there)
                offers[option] = next(fresh, ())
        return {option: filling for option, filling in offers.items() if filling}

    def _sheet_for(self, rules: Rules) -> dict[str, Any]:
        self._rules = rules
        for option, kind in self._sentences.items():
            if not self._holds(option):
                self._lines = {n: line for n, line in self._lines.items() if line.option != option}
                self._lines |= {
                    next(self._numbers): RuleLine(option, f) for f in kind.fillings(rules)
                }
        return {
            "lines": [{"number": n, **_shown(line, rules)} for n, line in self._lines.items()],
            "offers": [[option, SENTENCES[option].example] for option in self._offers()],
        }

    def _holds(self, option: str) -> bool:
        """Whether this option has lines, and they say what the rules do."""
        if not (fillings := self._fillings(option)):
            return False
        try:
            said = replace(self._rules, **{option: SENTENCES[option].value(fillings)})
        except ValueError:
            return False
        return said == self._rules


def _shown(line: RuleLine, rules: Rules) -> Mapping[str, Any]:
    kind, values = SENTENCES[line.option], iter(line.filling)
    words = [
        _blank(part, next(values)) if isinstance(part, Blank) else part
        for part in kind.words(line.filling, rules)
    ]
    absent = sorted(set(kind.ranks(line.filling)) - set(deck_ranks(rules)))
    names = (f"{Card(rank).name}s" for rank in absent)
    idle = f"The deck has no {listed(names, 'or')}." if absent else kind.idle(rules)
    return {"words": words, "idle": idle, "needs_jokers": JOKER in absent}


def _blank(blank: Blank, value: Any) -> dict[str, Any]:
    return {
        "label": blank.label,
        "several": blank.several,
        "choices": [[str(choice), name] for choice, name in blank.choices.items()],
        "chosen": sorted(map(str, value if blank.several else [value])),
    }
