"""The missed facts that a browser kept before it knew pupils. They are read, and never written."""

from functools import lru_cache
from typing import Any

from warwidget.engine.checks import whole_number
from warwidget.engine.rules import Rules
from warwidget.play.formats import Format, damage_named, holds_exactly, json_object
from warwidget.play.maths.facts import Fact, read_fact

MISSED_KEY = "missed"
FORMAT = Format("missed", version=1, most_bytes=1_000_000)


@lru_cache(maxsize=2)
def read_missed(text: str | None) -> dict[Fact, int]:
    """Each fact, oldest first, with the right answers to it since it was missed.

    Raises ValueError, naming the cause, for anything that it cannot read whole.
    """
    if text is None:
        return {}
    data = FORMAT.read(text)
    with damage_named():
        holds_exactly(data, ("rules", "facts", "answers"))
        rules = list(map(Rules.load, data["rules"]))
        return dict(_fact(rules, json_object("a fact", fact)) for fact in data["facts"])


def _fact(all_rules: list[Rules], data: dict[str, Any]) -> tuple[Fact, int]:
    holds_exactly(data, ("rules", "kind", "hands", "rights"))
    rules = all_rules[whole_number("a fact's rules", data["rules"], 0, len(all_rules) - 1)]
    fact = read_fact(rules, data["kind"], data["hands"])
    return fact, whole_number("rights", data["rights"], 0, 1)
