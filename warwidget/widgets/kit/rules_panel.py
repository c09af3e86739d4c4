"""Controls for every rule and preset."""

import re
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets as w
import traitlets as t

from warwidget.engine.checks import refusal, whole_number
from warwidget.engine.rules import MAX_WAR_SIZE, OPTIONS, PRESETS, Rules, differences
from warwidget.widgets.kit.form import Drawers, Field, classed, grid

MAX_TYPED_BATTLES = 100_000
HOUSE_RULES = "House rules"

# For each option: its label, then each value's name and a few words on what it does.
MENUS: dict[str, tuple[str, dict[Any, tuple[str, str]]]] = {
    "mode": (
        "Mode",
        {
            "classic": ("Classic", "A tie is fought as a war."),
            "speed": ("Speed War", "A tie goes to the first to snap."),
        },
    ),
    "war_size": (
        "War size",
        {n: (f"{n} down", "Face-down cards each in a war.") for n in range(MAX_WAR_SIZE + 1)},
    ),
    "players": ("Players", {n: (str(n), "Seats at the table.") for n in (2, 3, 4)}),
    "short_war": (
        "Too few cards for a war",
        {
            "stake": ("Stake what is left", "Lay them all, the last face up."),
            "lose": ("Lose", "Without a full war, you are out."),
            "last-card": ("Last card fights on", "Your last card stands through ties."),
        },
    ),
    "pickup": (
        "Won cards go",
        {
            "reshuffle": ("On a won pile", "Shuffled when the stack runs out."),
            "shuffled": ("Under, shuffled", "Under the stack, in random order."),
            "winner-first": ("Under, winner's first", "No shuffling: it can loop for ever."),
            "seat-order": ("Under, in seat order", "No shuffling: it can loop for ever."),
        },
    ),
    "deck": (
        "Deck",
        {
            52: ("52 cards", "2 to ace."),
            36: ("36 cards", "6 to ace."),
            32: ("32 cards", "7 to ace."),
        },
    ),
    "jokers": (
        "Jokers",
        {False: ("No jokers", "Aces are highest."), True: ("Two jokers", "Jokers beat aces.")},
    ),
}
COMMON = ("preset", "mode", "war_size", "players", "max_battles")
RARE = ("short_war", "pickup", "jokers", "deck", "minutes")


def read_battles(text: str) -> int:
    allowed = f"a whole number from 1 to {MAX_TYPED_BATTLES:,}, or tick Play it out"
    typed = unicodedata.normalize("NFKC", text).strip().lower().removesuffix("battles").strip()
    if not re.fullmatch(r"\d{1,9}|\d{1,3}([,.' _]\d{3}){1,2}", typed):
        raise ValueError(refusal("The battle limit", text, allowed))
    number = int(re.sub(r"\D", "", typed))
    return whole_number("The battle limit", number, 1, MAX_TYPED_BATTLES, allowed=allowed)


def read_minutes(text: str) -> float | None:
    typed = unicodedata.normalize("NFKC", text).strip().lower()
    typed = re.sub(r"\s?m(in(ute)?s?)?$", "", typed, count=1).strip() or typed
    if typed in ("", "none", "off"):
        return None
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", typed):
        raise ValueError(f"{typed!r} could be a fraction or thousands: type it as 1.5 or as 1500")
    if clock := re.fullmatch(r"(\d{1,4}):([0-5]\d)", typed):
        return int(clock[1]) + int(clock[2]) / 60
    if not re.fullmatch(r"\d{1,6}|\d{0,6}[.,]\d{1,9}", typed):
        raise ValueError(refusal("The timer", text, "a positive number of minutes, or empty"))
    return float(typed.replace(",", "."))


class RulesPanel(w.VBox):
    """`rules` follows the controls, and they follow it. `hide` leaves options out.

    `on_edit` hears of what a person changed, and not of what code set.
    """

    rules = t.Instance(Rules)

    def __init__(
        self,
        rules: Rules,
        *,
        hide: Collection[str] = (),
        on_edit: Callable[[Collection[str]], None] = lambda options: None,
        extras: Collection[Field] = (),
    ) -> None:
        self._options = [name for name in OPTIONS if name not in hide]
        self._on_edit = on_edit
        self._showing = False
        self._presets = {
            name: preset
            for name, preset in PRESETS.items()
            if set(differences(preset, Rules())).isdisjoint(hide)
        }
        self.play_it_out = w.Checkbox(description="Play it out", indent=False)
        self.fields = self._fields()
        common, rare = ([self.fields[n] for n in part if n not in hide] for part in (COMMON, RARE))
        unused = classed(w.Box([self.fields[name] for name in hide]), "ww-hidden")
        super().__init__([grid(*common, *extras), Drawers({"More rules": grid(*rare)}), unused])
        self.rules = rules
        for name, field in self.fields.items():
            field.control.observe(partial(self._edited, name), "value")
        self.play_it_out.observe(partial(self._edited, "max_battles"), "value")

    def _fields(self) -> dict[str, Field]:
        fields = {
            name: Field(
                w.Dropdown(description=label, options=[(n, v) for v, (n, _) in menu.items()])
            )
            for name, (label, menu) in MENUS.items()
        }
        presets = w.Dropdown(description="Preset", options=[*self._presets, HOUSE_RULES])
        limit = w.Text(
            str(Rules().max_battles), description="Battle limit", continuous_update=False
        )
        timer = w.Text(description="Timer, in minutes", placeholder="none", continuous_update=False)
        return fields | {
            "preset": Field(presets, "Sets every rule at once."),
            "max_battles": Field(limit, "At the limit, most cards wins.", self.play_it_out),
            "minutes": Field(timer, "When it rings, most cards wins."),
        }

    def _edited(self, name: str, change: Any) -> None:
        if self._showing:
            return
        try:
            changes = self._read(name)
            self.rules = replace(self.rules, **changes)
        except (ValueError, TypeError) as error:
            self.fields[name].complain(error)
        else:
            self._show()
            self._on_edit(list(changes))

    def _read(self, name: str) -> dict[str, Any]:
        value = self.fields[name].control.value
        if name == "preset":
            preset = self._presets.get(value, self.rules)
            return {n: getattr(preset, n) for n in self._options}
        if name == "max_battles":
            return {name: None if self.play_it_out.value else read_battles(value)}
        return {name: read_minutes(value) if name == "minutes" else value}

    @t.observe("rules")
    def _show(self, change: Any = None) -> None:
        rules, fields = self.rules, self.fields
        self._showing = True
        for name, (_, menu) in MENUS.items():
            fields[name].control.value = getattr(rules, name)
            fields[name].explain(menu[getattr(rules, name)][1])
        fields["preset"].control.value = next(
            (name for name, preset in self._presets.items() if preset == rules), HOUSE_RULES
        )
        self.play_it_out.value = fields["max_battles"].control.disabled = rules.max_battles is None
        if rules.max_battles is not None:
            fields["max_battles"].control.value = str(rules.max_battles)
        fields["minutes"].control.value = (
            "" if rules.minutes is None else f"{round(rules.minutes, 2):g}"
        )
        fields["minutes"].explain()
        fields["max_battles"].explain()
        self._showing = False
