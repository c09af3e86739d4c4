"""A lesson's position as Python to copy, which shows the same games again."""

from collections.abc import Sequence

from warwidget.engine.cards import written
from warwidget.engine.functions import FunctionTable
from warwidget.engine.rules import Rules
from warwidget.teach.setup import Original, Setup


def lesson_code(original: Original, setup: Setup, names: Sequence[str]) -> str:
    if original.game is None or setup != original.setup or original.follows_from_setup:
        return _setup_code(setup, names)
    try:
        return _call("Game, Tutor", "Tutor", [f"Game.load({original.game.save()!r})"], names)
    except ValueError:
        return f"# Too long to save whole, so it is played afresh.\n{_setup_code(setup, names)}"


def _setup_code(setup: Setup, names: Sequence[str]) -> str:
    rules = list(map(_rules_code, setup.rule_sets))
    widget = "Tutor" if len(rules) == 1 else "SideBySide"
    arguments = [f"rules={rules[0] if len(rules) == 1 else _list(rules)}"]
    if setup.piles is not None:
        arguments.append(f"piles={_list([repr(written(pile)) for pile in setup.piles])}")
    if setup.seed or setup.piles is None:
        arguments.append(f"seed={setup.seed}")
    return _call(f"Rules, {widget}", widget, arguments, names)


def _rules_code(rules: Rules) -> str:
    if any(isinstance(value, FunctionTable) for value in (rules.score, rules.wins)):
        return f"Rules.load({rules.save()!r})"
    return repr(rules)


def _list(items: Sequence[str]) -> str:
    return "[\n" + "".join(f"        {item},\n" for item in items) + "    ]"


def _call(imports: str, widget: str, arguments: Sequence[str], names: Sequence[str]) -> str:
    lines = (f"    {line},\n" for line in [*arguments, *[f"names={list(names)!r}"] * any(names)])
    return f"from warwidget import {imports}\n\n{widget}(\n{''.join(lines)})"
