"""A lesson's position as Python to copy, which shows the same games again."""

from collections.abc import Sequence

from warwidget.engine.cards import written
from warwidget.engine.functions import FunctionTable
from warwidget.engine.rules import Rules
from warwidget.teach.scenario import Original, Scenario


def lesson_code(original: Original, scenario: Scenario, names: Sequence[str]) -> str:
    if original.game is None or scenario != original.scenario or original.follows_from_scenario:
        return _scenario_code(scenario, names)
    try:
        return _call("Game, Tutor", "Tutor", [f"Game.load({original.game.save()!r})"], names)
    except ValueError:
        return (
            f"# Too long to save whole, so it is played afresh.\n{_scenario_code(scenario, names)}"
        )


def _scenario_code(scenario: Scenario, names: Sequence[str]) -> str:
    rules = list(map(_rules_code, scenario.rule_sets))
    widget = "Tutor" if len(rules) == 1 else "SideBySide"
    arguments = [f"rules={rules[0] if len(rules) == 1 else _list(rules)}"]
    if scenario.piles is not None:
        arguments.append(f"piles={_list([repr(written(pile)) for pile in scenario.piles])}")
    if scenario.seed or scenario.piles is None:
        arguments.append(f"seed={scenario.seed}")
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
