"""Controls for the options that are not rules."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as w

from warwidget.engine.options import MAX_PLAYERS
from warwidget.engine.rules import Rules
from warwidget.in_browser import IN_BROWSER
from warwidget.play.computer import HABITS, SKILLS
from warwidget.play.settings import SPEEDS, Settings
from warwidget.play.ways import WAYS
from warwidget.widgets.kit.form import Field, Note, classed, grid, set_visible

# Each value of `ask`, with its name in the menu and a line about it.
ASKING = {
    None: ("Nothing", "The table says who wins."),
    "winner": ("Who wins", "The player taps who won, or War."),
    "score": ("My score, then who wins", "The player types what their cards are worth."),
}


class SettingsControls:
    """The controls, for their owner to place. `edit` may raise, to refuse what was typed."""

    def __init__(self, edit: Callable[[str, Any], None]) -> None:
        self._edit = edit
        self._showing = False
        self.speed = w.ToggleButtons(options=[(name.title(), name) for name in SPEEDS])
        skills = [(name.title(), name) for name in SKILLS]
        self.skill = Field(w.Dropdown(description="Computer skill", options=skills))
        self.countdown = Field(_switch("Countdown"), "3, 2, 1 before each reveal in Classic.")
        self.meter = Field(_switch("Chance to win"), "A live meter, for Classic.")
        set_visible(self.meter, not IN_BROWSER)
        questions = [(name, ask or "") for ask, (name, _) in ASKING.items()]
        self.ask = Field(w.Dropdown(description="Ask the player", options=questions))
        self.ask.control.observe(self._ask_edited, "value")
        self.sound = _switch("Sound")
        self._simple = {
            "speed": self.speed,
            "skill": self.skill.control,
            "countdown": self.countdown.control,
            "meter": self.meter.control,
            "sound": self.sound,
        }
        for name, control in self._simple.items():
            control.observe(partial(self._simple_edited, name), "value")
        self._seats = [_Seat(seat) for seat in range(MAX_PLAYERS)]
        for seat in self._seats:
            for field in (seat.kind, seat.name, seat.key):
                field.control.observe(partial(self._seat_edited, seat, field), "value")
        about = Note(
            "A game counts in the record only if it ends as one person's, against computers."
        )
        self.seats = w.VBox([*(seat.box for seat in self._seats), about])

    def show(self, settings: Settings, rules: Rules) -> None:
        self._showing, self._settings, self._rules = True, settings, rules
        for name, control in self._simple.items():
            control.value = getattr(settings, name)
        self.ask.control.value = settings.ask or ""
        self.ask.explain(ASKING[settings.ask][1])
        reflexes = SKILLS[settings.skill]
        snaps = f"Snaps in {reflexes.fastest_ms} to {reflexes.slowest_ms} ms."
        snaps = HABITS[settings.skill] if rules.hand else snaps
        self.skill.control.disabled = pure_luck = not (WAYS[rules.mode].is_race or rules.hand)
        self.skill.explain("War is pure luck" if pure_luck else snaps)
        for seat in self._seats:
            seat.show(settings.people[seat.number], settings.snap_keys[seat.number])
            set_visible(seat.box, seat.number < rules.players)
        self._showing = False

    def _simple_edited(self, name: str, change: Any) -> None:
        if not self._showing:
            self._edit(name, change.new)

    def _ask_edited(self, change: Any) -> None:
        if not self._showing:
            self._edit("ask", change.new or None)

    def _seat_edited(self, seat: "_Seat", field: Field, change: Any) -> None:
        if self._showing:
            return
        settings = self._settings
        try:
            if field is seat.key:
                self._edit(
                    "snap_keys", settings.keys_with(seat.number, change.new, self._rules.players)
                )
            else:
                person, people = seat.kind.control.value == "Person", list(settings.people)
                people[seat.number] = seat.name.control.value if person else None
                self._edit("people", people)
        except (ValueError, TypeError) as error:
            field.complain(error)
        else:
            field.explain()


class _Seat:
    def __init__(self, number: int) -> None:
        self.number = number
        seat = f"Seat {number + 1}"
        self.kind = Field(w.Dropdown(description=seat, options=["Person", "Computer"]))
        self.name = Field(w.Text(description=f"{seat} name", continuous_update=False))
        key = w.Text(description=f"{seat} snap key", continuous_update=False)
        self.key = Field(key, "When people share a keyboard.")
        self.box = classed(grid(self.kind, self.name, self.key), "ww-seat")

    def show(self, name: str | None, key: str) -> None:
        self.kind.control.value = "Computer" if name is None else "Person"
        if name is not None:
            self.name.control.value = name
        self.key.control.value = key.upper()
        for field in (self.name, self.key):
            field.explain()
            set_visible(field, name is not None)


def _switch(label: str) -> w.Checkbox:
    return w.Checkbox(description=label, indent=False)
