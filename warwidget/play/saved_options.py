"""The stored form of the rules and settings that were ever changed by hand."""

from collections.abc import Mapping
from typing import Any

from warwidget.engine.checks import known_options
from warwidget.engine.rules import OPTIONS, Rules
from warwidget.engine.stored import options_from_data, options_to_data
from warwidget.play.formats import Format, damage_named
from warwidget.play.settings import SETTINGS, Settings

# Version 2 has more options than 1, and reads it as it is.
FORMAT = Format("options", version=2, most_bytes=500_000)


def write_options(options: Mapping[str, Any]) -> str:
    return FORMAT.write(options_to_data(options))


def read_options(text: str | None) -> dict[str, Any]:
    """The options by name. Raises ValueError, naming the cause, unless all can be read."""
    data = {} if text is None else FORMAT.read(text)
    with damage_named():
        known_options("this version", data, OPTIONS + SETTINGS)
        options = dict(options_from_data(data))
        Rules(**{name: options[name] for name in OPTIONS if name in options})
        Settings(**{name: options[name] for name in SETTINGS if name in options})
    return options
