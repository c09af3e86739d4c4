"""Where the same cards go different ways under different rules."""

from collections.abc import Sequence
from itertools import combinations

from warwidget.engine.checks import refusal
from warwidget.engine.rules import DEAL_OPTIONS, OPTIONS, Rules, checked_rules
from warwidget.teach.replay import MAX_BATTLES, Replay
from warwidget.teach.rulebook import house_rule

LETTERS = "ABC"
TYPED = "Typed cards take the place of the deck and of any head start."


def checked_rule_sets(rule_sets: object) -> list[Rules]:
    message = refusal("rules", rule_sets, "a list of two or three Rules")
    if not isinstance(rule_sets, list | tuple):
        raise TypeError(message)
    if not 2 <= len(rule_sets) <= len(LETTERS):
        raise ValueError(message)
    checked = [checked_rules(rules) for rules in rule_sets]
    if len(set(checked)) < len(checked):
        raise ValueError(refusal("rules", rule_sets, "different from each other"))
    if "players" in _varying(checked):
        raise ValueError("the rules differ in players, so they cannot be played side by side")
    return checked


def labels(rule_sets: Sequence[Rules]) -> list[str]:
    """Each set of rules, with its letter, named by what sets it apart."""
    options = _varying(rule_sets)
    return [
        f"{letter}. {'. '.join(house_rule(name, rules).name for name in options)}"
        for letter, rules in zip(LETTERS, rule_sets, strict=False)
    ]


def parting(one: Replay, other: Replay) -> int | None:
    """The first step at which the cards lie differently, others lead, or only one game is over."""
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
        self._untried = _untried(replays)
        self._cut_short = any(replay.cut_short for replay in replays)

    def at(self, step: int) -> str:
        """How the games stand to each other, and what could set them apart at a real table."""
        return " ".join([self._parted(step) if self.steps else self._alike(), *self._untried])

    def _alike(self) -> str:
        if self._cut_short:
            return f"The same for the {MAX_BATTLES:,} battles that the tutor shows."
        if self._untried:
            return "The cards go the same way here."
        return "These rules make no difference to this game."

    def _parted(self, step: int) -> str:
        first = self.steps[0]
        if step < first:
            return f"The same so far. They part at step {first:,}."
        sentence = "They part here." if step == first else f"They parted at step {first:,}."
        if not first:
            sentence = "These rules deal different cards, so the games differ from the start."
        for pair, parts in self._pairs.items():
            if parts is None:
                sentence += (
                    f" {pair} agree {'as far as is shown' if self._cut_short else 'to the end'}."
                )
            elif parts > first:
                sentence += f" {pair} part {'here' if parts == step else f'at step {parts:,}'}."
        return sentence


def _untried(replays: Sequence[Replay]) -> list[str]:
    """Differences in the rules that these games cannot show."""
    caveats = {
        "minutes": "The tutor has no clock: at a real table, the timer could end a game sooner.",
        "mode": "Nobody snaps in the tutor: at a real table, a snap could change Speed War.",
    }
    if replays[0].typed:
        caveats |= {name: TYPED for name in DEAL_OPTIONS if name != "hand"}
    varying = _varying([replay.deal.rules for replay in replays])
    return list(dict.fromkeys(caveats[name] for name in varying if name in caveats))


def _varying(rule_sets: Sequence[Rules]) -> list[str]:
    return [name for name in OPTIONS if len({getattr(rules, name) for rules in rule_sets}) > 1]


def _lie(replay: Replay, number: int) -> object:
    step = replay[number]
    position = step.position
    leaders = position.flip and position.flip.leaders
    return position.stacks, position.won, position.table, leaders, position.result, step.showdown
