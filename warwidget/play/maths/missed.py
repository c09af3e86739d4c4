"""The missed facts that a browser remembers, and their stored form."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from warwidget.engine.cards import written
from warwidget.engine.checks import whole_number
from warwidget.engine.rules import Rules
from warwidget.play.formats import Format, damage_named, holds_exactly, json_object
from warwidget.play.maths.facts import Fact, read_fact

MISSED_KEY = "missed"
FORMAT = Format("missed", version=1, most_bytes=1_000_000)
RIGHTS_NEEDED = 2
# The oldest go first, of facts and of the sets of rules that they were missed under.
MOST_FACTS, MOST_RULES = 200, 12
# Enough to recognise any answer that a table could still be trying to save.
REMEMBERED_ANSWERS = 200

_load_rules = lru_cache(maxsize=2 * MOST_RULES)(Rules.load)


@dataclass(frozen=True)
class Missed:
    """`rights` has each fact, oldest first, with the right answers to it since it was missed."""

    rights: Mapping[Fact, int] = field(default_factory=dict)
    answers: tuple[str, ...] = ()

    @property
    def by_rules(self) -> dict[Rules, list[Fact]]:
        groups: dict[Rules, list[Fact]] = {}
        for fact in self.rights:
            groups.setdefault(fact.rules, []).append(fact)
        return groups

    def with_answer(self, answer_id: str, fact: Fact, right: bool) -> "Missed":
        """Only a first try is given here. One that is already counted changes nothing."""
        if answer_id in self.answers or (right and fact not in self.rights):
            return self
        rights = {other: count for other, count in self.rights.items() if other != fact}
        if (count := self.rights[fact] + 1 if right else 0) < RIGHTS_NEEDED:
            rights[fact] = count
        recent = list(dict.fromkeys(other.rules for other in reversed(rights)))[:MOST_RULES]
        kept = [(other, n) for other, n in rights.items() if other.rules in recent]
        return Missed(dict(kept[-MOST_FACTS:]), (*self.answers, answer_id)[-REMEMBERED_ANSWERS:])

    def without(self, rules: Rules) -> "Missed":
        return Missed({f: n for f, n in self.rights.items() if f.rules != rules}, self.answers)


def write_missed(missed: Missed) -> str:
    rules = list(missed.by_rules)
    facts = [
        {
            "rules": rules.index(fact.rules),
            "kind": fact.kind,
            "hands": list(map(written, fact.hands)),
            "rights": rights,
        }
        for fact, rights in missed.rights.items()
    ]
    texts = [each.save() for each in rules]
    return FORMAT.write({"rules": texts, "facts": facts, "answers": missed.answers})


@lru_cache(maxsize=4)
def read_missed(text: str | None) -> Missed:
    """Raises ValueError, naming the cause, for anything that it cannot read whole."""
    if text is None:
        return Missed()
    data = FORMAT.read(text)
    with damage_named():
        holds_exactly(data, ("rules", "facts", "answers"))
        rules = list(map(_load_rules, data["rules"]))
        rights = dict(_fact(rules, json_object("a fact", fact)) for fact in data["facts"])
        return Missed(rights, tuple(map(str, data["answers"])))


def _fact(all_rules: list[Rules], data: dict[str, Any]) -> tuple[Fact, int]:
    holds_exactly(data, ("rules", "kind", "hands", "rights"))
    rules = all_rules[whole_number("a fact's rules", data["rules"], 0, len(all_rules) - 1)]
    fact = read_fact(rules, data["kind"], data["hands"])
    return fact, whole_number("rights", data["rights"], 0, RIGHTS_NEEDED - 1)
