"""A table's options as traits: checked when set, and filled in from those that were saved."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import traitlets as t

from warwidget.engine.rules import OPTIONS, Rules, checked_rules
from warwidget.engine.strategies import checked_strategy
from warwidget.play.settings import SETTINGS, Settings
from warwidget.widgets.kit.root import Root


class TableTraits(Root):
    """What is `given`, or set before the saved options arrive, wins over them."""

    rules = t.Any(Rules())
    skill = t.Any(Settings.skill)
    speed = t.Any(Settings.speed)
    countdown = t.Any(Settings.countdown)
    sound = t.Any(Settings.sound)
    meter = t.Any(Settings.meter)
    people = t.Any(Settings.people)
    snap_keys = t.Any(Settings.snap_keys)
    ask = t.Any(Settings.ask)
    strategy = t.Any(None)

    def __init__(self, **given: Any) -> None:
        # Asking that came with a maths tile must not follow into a notebook's other games.
        self._given = {*given, *["ask"] * ("rules" in given)}
        super().__init__(**given)

    @property
    def _settings(self) -> Settings:
        return Settings(**{name: getattr(self, name) for name in SETTINGS})

    @t.validate("rules", *SETTINGS)
    def _check(self, proposal: Any) -> Any:
        name, value = proposal["trait"].name, proposal["value"]
        clean = (
            checked_rules(value) if name == "rules" else getattr(Settings(**{name: value}), name)
        )
        self._given.add(name)
        return clean

    @t.validate("strategy")
    def _check_strategy(self, proposal: Any) -> Any:
        if proposal["value"] is not None:
            checked_strategy(proposal["value"])
        return proposal["value"]

    def _set_traits(self, values: Mapping[str, Any]) -> None:
        with self.hold_trait_notifications():
            for name, value in values.items():
                setattr(self, name, value)

    def _restore(self, saved: dict[str, Any], typed: bool) -> None:
        values = {name: saved[name] for name in SETTINGS if name in saved}
        # Typed piles say for themselves how many are playing.
        dealt = ("players", "head_start") if typed else ()
        names = [name for name in OPTIONS if name in saved and name not in dealt]
        # Saved rules may not suit those piles, which then keep the usual ones.
        with suppress(ValueError):
            values["rules"] = replace(self.rules, **{name: saved[name] for name in names})
        self._set_traits({name: values[name] for name in values.keys() - self._given})
