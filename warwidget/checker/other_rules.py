"""Finding the rules that a function does play, and saying how they differ."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, islice, product
from typing import Any

from warwidget.checker.examiner import Examiner, Failure
from warwidget.checker.referee import USUAL, size
from warwidget.checker.scope import can_judge
from warwidget.checker.shapes import Shapes
from warwidget.checker.tasks import Unreadable
from warwidget.engine.checks import counted
from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.pickups import FIXED_PICKUPS
from warwidget.engine.rules import DEFAULTS, Rules, differences

# Any of these may differ at once, with at most one other option.
_COMMON = ("war_size", "short_war", "pickup")
_VALUES: dict[str, tuple[Any, ...]] = {
    "pickup": (*FIXED_PICKUPS, "keep"),
    "score": ("rank", "ace-low"),
    "max_battles": (None, 100),
}
# So many sets of rules get a whole examination.
FINALISTS = 4

_NUMBERS = ("no", "one", "two", "three", "four", "five")
# After "War with", and after "not".
_WORDS: dict[str, dict[Any, tuple[str, str]]] = {
    "war_size": {
        **{
            n: (f"{word} card{'s' * (n != 1)} down", word if n else "none")
            for n, word in enumerate(_NUMBERS)
        },
        "rank": ("wars as long as the tied rank", "as many as the tied rank"),
    },
    "short_war": {
        "stake": ("a short player staking what is left", "staking what is left"),
        "lose": ("a short player losing at once", "losing at once"),
        "last-card": ("a short player's last card fighting on", "their last card fighting on"),
        "match": ("both laying what the short player can", "both laying the same"),
    },
    "pickup": {
        "winner-first": ("the winner's cards going under first", "the winner's first"),
        "loser-first": ("the loser's cards going under first", "the loser's first"),
        "seat-order": ("Player 1's cards always going under first", "Player 1's first"),
        "high-first": ("the highest cards going under first", "the highest first"),
        "last-first": ("the last cards laid going under first", "the last laid first"),
        "shuffled": ("won cards going under in any order", "in any order"),
        "keep": ("won cards kept aside", "kept aside"),
    },
    "wins": {
        "high": ("the highest card always winning", "the highest"),
        "low": ("the lowest card winning", "the lowest"),
        "wrap": ("the lowest card beating the highest", "the lowest beating the highest"),
    },
    "score": {"rank": ("the ace high", "high"), "ace-low": ("the ace low", "low")},
    "ties": {
        "war": ("tied cards going to war", "going to war"),
        "discard": ("tied cards thrown away", "thrown away"),
        "return": ("tied cards going back to their owners", "going back to their owners"),
    },
}


def rules_played(examiner: Examiner, rules: Rules, failure: Failure) -> Rules | None:
    """The nearest rules under which the function passes a whole check."""
    if failure.call.error or isinstance(failure.call.value, Unreadable):
        return None
    task = examiner.task
    witnesses = [failure.deal, *sorted(Shapes(rules).deals(), key=size)]
    witnesses = [deal for deal in witnesses if task.keyword != "compare" or size(deal) == 2]

    def fits(other: Rules) -> bool:
        against = next((deal for deal in witnesses if not examiner.passes(other, deal)), None)
        if against:
            # What ruled out these rules is likely to rule out the next.
            witnesses.insert(0, witnesses.pop(witnesses.index(against)))
        return against is None

    others = (other for other in _nearby(rules, task.varies) if can_judge(other, task.obstacles))
    for other in islice(filter(fits, others), FINALISTS):
        if not (objection := examiner.first_failure(other)):
            return other
        if objection.call.error:
            break
        witnesses.insert(0, objection.deal)
    return None


def difference(played: Rules, wanted: Rules) -> str:
    """'This is War with one card down, not three.'"""
    names = differences(played, wanted)
    clauses = [_clause(name, getattr(played, name), getattr(wanted, name)) for name in names]
    return f"This is War with {'; and with '.join(clauses)}."


def _clause(name: str, own: Any, wanted: Any) -> str:
    words, option = _WORDS.get(name, {}), OPTION_TABLE[name]
    if own in words and wanted in words:
        return f"{words[own][0]}, not {words[wanted][1]}"
    if name == "max_battles":
        limits = [counted(limit, "battle") if limit else "none" for limit in (own, wanted)]
        return f"a limit of {limits[0]}, not {limits[1]}" if own else "no battle limit"
    if own == option.default:
        return f"the rule “{option.describe(wanted).phrase}” left out"
    return f"“{option.describe(own).phrase}”, not “{option.describe(wanted).phrase}”"


def _nearby(rules: Rules, names: tuple[str, ...]) -> Iterator[Rules]:
    """Fewest changes first. Any order is right under "shuffled", so that comes last."""
    changes = {name: _other_values(rules, name) for name in names}
    sets = [
        dict(zip(chosen, values, strict=True))
        for count in range(1, 4)
        for chosen in combinations(names, count)
        if len(set(chosen) - set(_COMMON)) <= (1 if count < 3 else 0)
        for values in product(*map(changes.get, chosen))  # type: ignore[arg-type]
    ]
    sets += [{name: getattr(USUAL, name) for name in names if name not in _COMMON}]
    if "pickup" in names:
        sets += [own | {"pickup": "shuffled"} for own in [{}, *sets] if "pickup" not in own]
    for own in sets:
        try:
            other = replace(rules, **own)
        except ValueError:
            continue
        if other != rules:
            yield other


def _other_values(rules: Rules, name: str) -> list[Any]:
    """A house rule can only be left out."""
    named = OPTION_TABLE[name].choices if name in _WORDS else (getattr(DEFAULTS, name),)
    return [value for value in _VALUES.get(name, named) if value != getattr(rules, name)]
