"""Where the same cards go different ways under different rules."""

from collections.abc import Sequence
from itertools import combinations

from warwidget.engine.checks import listed, refusal
from warwidget.engine.rules import DEAL_OPTIONS, OPTIONS, Rules, checked_rules
from warwidget.teach.replay import Replay
from warwidget.teach.rulebook import house_rule

LETTERS = "ABC"


def checked_rule_sets(rule_sets: object) -> list[Rules]:
    message = refusal("rules", rule_sets, "a list of two or three Rules")
    if not isinstance(rule_sets, list | tuple):
        raise TypeError(message)
    if not 2 <= len(rule_sets) <= len(LETTERS):
        raise ValueError(message)
    checked = [checked_rules(rules) for rules in rule_sets]
    if len(set(checked)) < len(checked):
        raise ValueError(refusal("rules", rule_sets, "different from each other"))
    if dealt := [name for name in _varying(checked) if name in DEAL_OPTIONS]:
        raise ValueError(f"the rules differ in {listed(dealt)}, so they cannot share one deal")
    return checked


def labels(rule_sets: Sequence[Rules]) -> list[str]:
    """Each set of rules, named by what sets it apart."""
    options = _varying(rule_sets)
    return [". ".join(house_rule(name, rules) for name in options) for rules in rule_sets]


def parting(one: Replay, other: Replay) -> int | None:
    """The first step at which the cards lie differently, or only one game is over."""
    shared = min(len(one), len(other))
    for number in range(shared):
        if _lie(one, number) != _lie(other, number):
            return number
    return None if len(one) == len(other) else shared


class Partings:
    """`steps` are those at which some two of the games part."""

    def __init__(self, replays: Sequence[Replay]) -> None:
        self._pairs = {
            f"{a} and {b}": parting(one, other)
            for (a, one), (b, other) in combinations(zip(LETTERS, replays, strict=False), 2)
        }
        self.steps = sorted({step for step in self._pairs.values() if step is not None})

    def at(self, step: int) -> str:
        """How the games stand to each other."""
        if not self.steps:
            return "These rules make no difference to this game."
        first = self.steps[0]
        if step < first:
            return f"The same so far. They part at step {first:,}."
        sentence = "They part here." if step == first else f"They parted at step {first:,}."
        for pair, parts in self._pairs.items():
            if parts is None:
                sentence += f" {pair} agree to the end."
            elif parts > first:
                sentence += f" {pair} part {'here' if parts == step else f'at step {parts:,}'}."
        return sentence


def _varying(rule_sets: Sequence[Rules]) -> list[str]:
    return [name for name in OPTIONS if len({getattr(rules, name) for rules in rule_sets}) > 1]


def _lie(replay: Replay, number: int) -> object:
    step = replay[number]
    position = step.position
    return position.stacks, position.won, position.table, position.result, step.showdown
