"""The control for one rule. An option with named values is a menu, with no code of its own."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

import ipywidgets as w

from warwidget.engine.cards import ACE, Card
from warwidget.engine.checks import counted
from warwidget.engine.options import Option
from warwidget.engine.rules import Rules, for_players, pile_per_seat
from warwidget.play.prompts import HARD_DECKS
from warwidget.widgets.kit.form import Field, set_visible

MAX_TYPED_BATTLES = 100_000
MAX_ACES = 4


def read_battles(text: str) -> int:
    typed = unicodedata.normalize("NFKC", text).strip().lower().removesuffix("battles").strip()
    if re.fullmatch(r"\d{1,9}|\d{1,3}([,.' _]\d{3}){1,2}", typed):
        number = int(re.sub(r"\D", "", typed))
        if 1 <= number <= MAX_TYPED_BATTLES:
            return number
    raise ValueError(
        f"The battle limit must be a whole number from 1 to {MAX_TYPED_BATTLES:,}. "
        "For no limit, tick Play it out."
    )


def read_minutes(text: str) -> float | None:
    typed = unicodedata.normalize("NFKC", text).strip().lower()
    typed = re.sub(r"\s?m(in(ute)?s?)?$", "", typed, count=1).strip() or typed
    if typed in ("", "none", "off"):
        return None
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", typed):
        raise ValueError(f"“{typed}” could be a fraction or thousands: type it as 1.5 or as 1500.")
    minutes = 0.0
    if clock := re.fullmatch(r"(\d{1,4}):([0-5]\d)", typed):
        minutes = int(clock[1]) + int(clock[2]) / 60
    elif re.fullmatch(r"\d{1,6}|\d{0,6}[.,]\d{1,9}", typed):
        minutes = float(typed.replace(",", "."))
    if not minutes:
        raise ValueError(
            "The timer must be a number of minutes above 0, such as 15 or 2:30. "
            "For no timer, leave it empty."
        )
    return minutes


class RuleField(Field):
    """`edited` is called when any of its controls changes."""

    def __init__(self, option: Option, edited: Callable[[], None], *controls: w.Widget) -> None:
        self.option = option
        super().__init__(controls[0], "", *controls[1:])
        for control in controls:
            control.observe(lambda change: edited(), "value")

    def show(self, rules: Rules) -> None:
        raise NotImplementedError

    def read(self, rules: Rules) -> dict[str, Any]:
        """The options to change in `rules`. Raises ValueError, in a player's words."""
        raise NotImplementedError

    def refuse(self, rules: Rules, why: str) -> None:
        """Typed text stays, to be mended."""
        self.complain(why)


class Menu(RuleField):
    """A value from code, such as a function or a typed deck, joins the menu and stays in it."""

    def __init__(self, option: Option, edited: Callable[[], None], *extras: w.Widget) -> None:
        self._named = self._named_values(option)
        menu = w.Dropdown(description=option.label, options=self._named)
        super().__init__(option, edited, menu, *extras)

    def show(self, rules: Rules) -> None:
        value = getattr(rules, self.option.name)
        choice, key = self.option.describe(value), self._key(value)
        own = (choice.name, key)
        if all(key != named for _, named in self._named) and own not in self.control.options:
            self.control.options = [*self._named, own]
        self.control.value = key
        self.explain(choice.words)

    def read(self, rules: Rules) -> dict[str, Any]:
        return {self.option.name: self.control.value}

    def refuse(self, rules: Rules, why: str) -> None:
        self.show(rules)
        self.complain(why)

    def _named_values(self, option: Option) -> list[tuple[str, Any]]:
        return [(choice.name, value) for value, choice in option.choices.items()]

    def _key(self, value: Any) -> Any:
        """What stands for a value in the menu."""
        return value


class Deck(Menu):
    """A small deck lacks its low cards, which makes sums harder, so it is not offered for them."""

    def show(self, rules: Rules) -> None:
        hard = HARD_DECKS if rules.ranking.arithmetic else {}
        named = [each for each in self._named_values(self.option) if each[1] not in hard]
        if named != self._named:
            self.control.options = self._named = named
        super().show(rules)


class Players(Menu):
    def read(self, rules: Rules) -> dict[str, Any]:
        players = self.control.value
        if rules.head_start and any(rules.head_start[players:]):
            raise ValueError("A seat that would go has the head start. Move or remove that first.")
        return for_players(rules, players)


class HeadStart(Menu):
    """A number of aces, and the seat that gets them."""

    def __init__(self, option: Option, edited: Callable[[], None]) -> None:
        self.seat = w.Dropdown(description="Head start for")
        super().__init__(option, edited, self.seat)

    def show(self, rules: Rules) -> None:
        super().show(rules)
        seats = tuple((f"Seat {seat + 1}", seat) for seat in range(rules.players))
        if tuple(self.seat.options) != seats:
            self.seat.options = seats
        self.seat.value = next((n for n, pile in enumerate(rules.head_start or ()) if pile), 0)
        set_visible(self.seat, self.control.value in range(1, MAX_ACES + 1))

    def read(self, rules: Rules) -> dict[str, Any]:
        piles = self.control.value
        if isinstance(piles, int):
            piles = ((),) * self.seat.value + ((Card(ACE),) * piles,)
        if any(piles[rules.players :]):
            raise ValueError("That head start is for a game with more players.")
        return {"head_start": pile_per_seat(piles, rules.players)}

    def _named_values(self, option: Option) -> list[tuple[str, Any]]:
        return [(counted(aces, "ace") if aces else "None", aces) for aces in range(MAX_ACES + 1)]

    def _key(self, value: Any) -> Any:
        piles = [pile for pile in value or () if pile]
        if len(piles) == 1 and set(piles[0]) == {Card(ACE)} and len(piles[0]) <= MAX_ACES:
            return len(piles[0])
        return value or 0


class BattleLimit(RuleField):
    def __init__(self, option: Option, edited: Callable[[], None]) -> None:
        self._last = option.default
        self.play_it_out = w.Checkbox(description="Play it out", indent=False)
        text = w.Text(description=option.label, continuous_update=False)
        super().__init__(option, edited, text, self.play_it_out)

    def show(self, rules: Rules) -> None:
        self._last = rules.max_battles or self._last
        self.play_it_out.value = self.control.disabled = rules.max_battles is None
        self.control.value = self._text()
        self.explain(self.option.describe(rules.max_battles).words)

    def read(self, rules: Rules) -> dict[str, Any]:
        if self.play_it_out.value:
            return {"max_battles": None}
        # A limit from code can be beyond what may be typed.
        typed = self.control.value
        return {"max_battles": self._last if typed == self._text() else read_battles(typed)}

    def _text(self) -> str:
        return str(self._last) if self._last < 10**15 else self.option.describe(self._last).name


class TimerField(RuleField):
    def __init__(self, option: Option, edited: Callable[[], None]) -> None:
        label = f"{option.label}, in minutes"
        text = w.Text(description=label, placeholder="none", continuous_update=False)
        super().__init__(option, edited, text)

    def show(self, rules: Rules) -> None:
        self.control.value = "" if rules.minutes is None else f"{rules.minutes:.6g}"
        self.explain(self.option.describe(rules.minutes).words)

    def read(self, rules: Rules) -> dict[str, Any]:
        return {"minutes": read_minutes(self.control.value)}


_SPECIAL: dict[str, Callable[[Option, Callable[[], None]], RuleField]] = {
    "players": Players,
    "deck": Deck,
    "max_battles": BattleLimit,
    "minutes": TimerField,
    "head_start": HeadStart,
}


def field_for(option: Option, edited: Callable[[], None]) -> RuleField:
    return _SPECIAL.get(option.name, Menu)(option, edited)
