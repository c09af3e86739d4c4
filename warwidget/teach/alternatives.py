"""Rules worth comparing with a given set: one change at a time, then the presets."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.presets import PRESET_TABLE
from warwidget.engine.rules import DEFAULTS, OPTIONS, Rules

# The tutor has no clock, and nobody to snap.
UNUSED_OPTIONS = ("mode", "minutes")
_SHARED = (*UNUSED_OPTIONS, "players")


def alternatives(rules: Rules) -> dict[str, Rules]:
    offered = {}
    for name, changes in (*_single_changes(), *_presets(rules)):
        # Some changes do not go with a user's function or head start.
        with suppress(ValueError):
            offered[name] = replace(rules, **changes)
    return {name: other for name, other in offered.items() if other != rules}


def _single_changes() -> Iterator[tuple[str, dict[str, Any]]]:
    for name, option in OPTION_TABLE.items():
        if name not in _SHARED:
            for value in option.choices or (option.default, None):
                yield option.describe(value).phrase, {name: value}


def _presets(rules: Rules) -> Iterator[tuple[str, dict[str, Any]]]:
    usual = {name: getattr(DEFAULTS, name) for name in OPTIONS if name not in _SHARED}
    for name, preset in PRESET_TABLE.items():
        if all(getattr(rules, n) == value for n, value in preset.options.items() if n in _SHARED):
            yield f"Preset: {name}", usual | dict(preset.options)
