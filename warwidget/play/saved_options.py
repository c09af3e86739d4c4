"""What a new table starts from, and its stored form."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from warwidget.engine.checks import known_options
from warwidget.engine.rules import DEFAULTS, OPTIONS, Rules, preset_name
from warwidget.engine.stored import options_from_data
from warwidget.play.formats import Format, damage_named, holds_exactly, json_object
from warwidget.play.kinds import Kind, name_of
from warwidget.play.maths.class_text import asking_in, with_asking
from warwidget.play.settings import SETTINGS, Settings

OPTIONS_KEY = "options"
FORMAT = Format("options", version=3, most_bytes=2_100_000)


@dataclass(frozen=True)
class Options:
    """`rules` are those that were last played, and `own` those that were last edited."""

    rules: Rules = DEFAULTS
    settings: Settings = field(default_factory=Settings)
    own: Kind | None = None


def write_options(options: Options) -> str:
    usual = vars(Settings())
    data = {name: value for name, value in vars(options.settings).items() if value != usual[name]}
    data["rules"] = options.rules.save()
    if own := options.own:
        # The name is for the site's front page, which has no Python.
        data["own"] = {"name": name_of(own.rules), "text": with_asking(*own)}
    return FORMAT.write(data)


@lru_cache(maxsize=4)
def read_options(text: str | None) -> Options:
    """Raises ValueError, naming the cause, unless all can be read."""
    data = {} if text is None else FORMAT.read(text)
    with damage_named():
        settings = Settings(**{name: data.pop(name) for name in SETTINGS if name in data})
        if "rules" not in data:
            return _from_version_2(data, settings)
        known_options("this version", data, ("rules", "own"))
        own = _read_own(json_object("own", data["own"])) if "own" in data else None
        return Options(Rules.load(data["rules"]), settings, own)


def _read_own(data: dict[str, Any]) -> Kind:
    holds_exactly(data, ("name", "text"))
    return Kind(Rules.load(data["text"]), asking_in(data["text"]))


def _from_version_2(data: dict[str, Any], settings: Settings) -> Options:
    """Versions 1 and 2 have one set of rules, option by option."""
    known_options("this version", data, OPTIONS)
    rules = Rules(**options_from_data(data))
    return Options(rules, settings, None if preset_name(rules) else Kind(rules, settings.ask))
