"""Rules worth comparing with a given set: one change at a time, then the presets."""

from collections.abc import Iterator
from dataclasses import replace

from warwidget.engine.rules import MAX_WAR_SIZE, PICKUPS, PRESETS, SHORT_WARS, Rules, differences
from warwidget.teach.rulebook import house_rule

# The tutor has no clock, and nobody to snap.
UNUSED_OPTIONS = ("mode", "minutes")


def alternatives(rules: Rules) -> dict[str, Rules]:
    offered = dict([*_single_changes(rules), *_presets(rules)])
    return {name: other for name, other in offered.items() if other != rules}


def _single_changes(rules: Rules) -> Iterator[tuple[str, Rules]]:
    choices = {"war_size": range(MAX_WAR_SIZE + 1), "short_war": SHORT_WARS, "pickup": PICKUPS}
    for option, values in choices.items():
        for value in values:
            changed = replace(rules, **{option: value})  # type: ignore[arg-type]
            yield house_rule(option, changed), changed


def _presets(rules: Rules) -> Iterator[tuple[str, Rules]]:
    shared = {name: getattr(rules, name) for name in (*UNUSED_OPTIONS, "players")}
    for name, preset in PRESETS.items():
        if all(
            getattr(preset, n) == shared[n] for n in differences(preset, Rules()) if n in shared
        ):
            yield f"Preset: {name}", replace(preset, **shared)
