"""Controls for the options and the players. Each tells `edit` what a person has changed."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as w

from warwidget.engine.options import MAX_PLAYERS
from warwidget.engine.rules import DEFAULTS, Rules
from warwidget.play.computer import HABITS, SKILLS
from warwidget.play.settings import SPEEDS, Settings
from warwidget.widgets.kit.form import Field, Note, classed, grid, set_visible
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.kit.rules_panel import RulesPanel

# Given `rules`, or settings, by name. It may raise ValueError, to refuse what was typed.
Edit = Callable[..., None]
ONE_SCREEN = "Asking is for one screen, so a hosted table asks no questions."
# Each value of `ask`, with its name in the menu and a line about it.
ASKING = {
    None: ("Nothing", "The table says who wins."),
    "winner": ("Who wins", "The player taps who won, or War."),
    "score": ("My score, then who wins", "The player types what their cards are worth."),
}


class SettingControls:
    """A control for each of some settings, by name, for their owner to place."""

    def __init__(self, edit: Edit, **controls: w.Widget) -> None:
        self.controls, self._edit, self._shown = controls, edit, Settings()
        self.show(self._shown)
        for name, control in controls.items():
            control.observe(on_loop(partial(self._changed, name)), "value")

    def show(self, settings: Settings) -> None:
        self._shown = settings
        for name, control in self.controls.items():
            value = getattr(settings, name)
            control.value = "" if value is None else value

    def _changed(self, name: str, change: Any) -> None:
        if (value := None if change.new == "" else change.new) != getattr(self._shown, name):
            self._edit(**{name: value})


def speed_buttons() -> w.ToggleButtons:
    return w.ToggleButtons(options=[(name.title(), name) for name in SPEEDS])


def switch(label: str) -> w.Checkbox:
    return w.Checkbox(description=label, indent=False)


class OptionsPanel(w.VBox):
    """`pick` is told of a named game's tile. A `hosted` table asks nothing, and has no meter."""

    def __init__(self, edit: Edit, pick: Callable[[str], None], hosted: bool = False) -> None:
        questions = [(name, ask or "") for ask, (name, _) in ASKING.items()]
        skills = [(name.title(), name) for name in SKILLS]
        self._fields = fields = {
            "ask": Field(w.Dropdown(description="Ask the player", options=questions)),
            "skill": Field(w.Dropdown(description="Computer skill", options=skills)),
            "countdown": Field(switch("Countdown"), "3, 2, 1 before each reveal in Classic."),
            "meter": Field(switch("Chance to win"), "A live meter, for Classic."),
        }
        fields["ask"].control.disabled = self._hosted = hosted
        set_visible(fields["meter"], not hosted)
        self._settings = SettingControls(edit, **{n: field.control for n, field in fields.items()})
        edited = on_loop(lambda rules: edit(rules=rules))
        self.rules_panel: RulesPanel = RulesPanel(
            DEFAULTS,
            on_edit=lambda _: edited(self.rules_panel.rules),
            pick=pick,
            extras=list(fields.values()),
        )
        super().__init__([self.rules_panel])

    def show(self, rules: Rules, settings: Settings) -> None:
        if self.rules_panel.rules != rules:
            self.rules_panel.rules = rules
        self._settings.show(settings)
        ask, skill = self._fields["ask"], self._fields["skill"]
        ask.explain(ONE_SCREEN if self._hosted else ASKING[settings.ask][1])
        reflexes = SKILLS[settings.skill]
        snaps = f"Snaps in {reflexes.fastest_ms} to {reflexes.slowest_ms} ms."
        habit = HABITS[settings.skill] if rules.hand else snaps
        skill.control.disabled = pure_luck = not (rules.mode == "speed" or rules.hand)
        skill.explain("War is pure luck" if pure_luck else habit)


class PlayersPanel(w.VBox):
    def __init__(self, edit: Edit) -> None:
        self._edit, self._shown, self._showing = edit, (0, Settings()), False
        self._seats = [_SeatFields(seat) for seat in range(MAX_PLAYERS)]
        for seat in self._seats:
            for field in (seat.kind, seat.name, seat.key):
                field.control.observe(on_loop(partial(self._edited, seat, field)), "value")
        about = "A game counts in the record only if it ends as one person's, against computers."
        super().__init__([*(seat.box for seat in self._seats), Note(about)])

    def show(self, rules: Rules, settings: Settings) -> None:
        if (rules.players, settings) == self._shown:
            return
        self._shown, self._showing = (rules.players, settings), True
        for seat in self._seats:
            seat.show(settings.people[seat.number], settings.snap_keys[seat.number])
            set_visible(seat.box, seat.number < rules.players)
        self._showing = False

    def _edited(self, seat: "_SeatFields", field: Field, change: Any) -> None:
        if self._showing:
            return
        seats, settings = self._shown
        try:
            if field is seat.key:
                self._edit(snap_keys=settings.keys_with(seat.number, change.new, seats))
            else:
                person, people = seat.kind.control.value, list(settings.people)
                people[seat.number] = seat.name.control.value if person else None
                self._edit(people=people)
        except (ValueError, TypeError) as error:
            field.complain(error)
        else:
            field.explain()


class _SeatFields:
    def __init__(self, number: int) -> None:
        self.number = number
        seat, kinds = f"Seat {number + 1}", [("Person", True), ("Computer", False)]
        self.kind = Field(w.Dropdown(description=seat, options=kinds))
        self.name = Field(w.Text(description=f"{seat} name", continuous_update=False))
        key = w.Text(description=f"{seat} snap key", continuous_update=False)
        self.key = Field(key, "When people share a keyboard.")
        self.box = classed(grid(self.kind, self.name, self.key), "ww-seat")

    def show(self, name: str | None, key: str) -> None:
        self.kind.control.value = name is not None
        self.name.control.value, self.key.control.value = name or "", key.upper()
        for field in (self.name, self.key):
            field.explain()
            set_visible(field, name is not None)
