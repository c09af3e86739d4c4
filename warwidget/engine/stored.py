"""Option values as JSON-able data, and back. A value that JSON can hold is stored as it is."""

import json
import zlib
from collections.abc import Mapping
from fractions import Fraction
from math import lcm
from typing import Any

from warwidget.engine.cards import written
from warwidget.engine.functions import (
    FAILED,
    MAX_SCORES,
    NO,
    YES,
    FunctionTable,
    ScoreTable,
    WinsTable,
    as_score,
)
from warwidget.engine.named_rankings import Score
from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.rounding import simple_fraction
from warwidget.engine.steps import from_steps, to_steps

# Steps are sums of eight numbers, and must stay exact in JavaScript.
MOST_OVER = 2**50


def options_to_data(options: Mapping[str, Any]) -> dict[str, Any]:
    """Clean option values, by name. Names that are no rule pass through."""
    return {name: _to_data(name, value) for name, value in options.items()}


def options_from_data(data: Mapping[str, Any]) -> dict[str, Any]:
    """Each option is checked alone, and raises ValueError or TypeError. No code is run."""
    return {
        name: OPTION_TABLE[name].clean(_from_data(name, value)) if name in OPTION_TABLE else value
        for name, value in data.items()
    }


def whole_to_data(number: int) -> int | str:
    """JavaScript rounds a large number, and Python refuses a huge one in decimal."""
    return number if abs(number) < 2**53 else hex(number)


def whole_from_data(data: Any) -> Any:
    return int(data, 16) if isinstance(data, str) and "0x" in data[:3] else data


def _to_data(name: str, value: Any) -> Any:
    if isinstance(value, FunctionTable):
        return _table_to_data(value)
    if name == "deck" and isinstance(value, tuple):
        return written(value)
    if name == "head_start" and value:
        return [written(pile) for pile in value]
    if name == "pickup" and isinstance(value, tuple):
        return list(value)
    return whole_to_data(value) if name == "max_battles" and value else value


def _from_data(name: str, data: Any) -> Any:
    if name in ("score", "wins") and isinstance(data, dict):
        try:
            return _score_table(data) if name == "score" else _wins_table(data)
        except (LookupError, TypeError, AttributeError, ArithmeticError) as error:
            raise ValueError(f"the table of the {name} function is damaged") from error
    return whole_from_data(data) if name == "max_battles" else data


def _table_to_data(table: FunctionTable) -> dict[str, Any]:
    data: dict[str, Any] = {"name": table.name, "doc": table.doc}
    if isinstance(table, ScoreTable) and table.turned_up == 3:
        data |= {"groups": list(table.groups), **_cube_to_data(table)}
    elif isinstance(table, ScoreTable):
        data["values"] = [None if n is None else _score_to_data(n) for n in table.values]
    if isinstance(table, WinsTable):
        data |= {"scores": list(map(_score_to_data, table.scores)), "rows": list(table.rows)}
    # Each error once, with the places that it stands for.
    errors: dict[str, list[int]] = {}
    for place, error in table.errors.items():
        errors.setdefault(error, []).append(place)
    return data | {"errors": errors} if errors else data


def _score_table(data: dict[str, Any]) -> ScoreTable:
    if "groups" in data:
        return _cube_table(data)
    values = [None if n is None else _score_from_data(n) for n in data["values"]]
    failed = [place for place, value in enumerate(values) if value is None]
    return ScoreTable(data["name"], data["doc"], values, _errors(data, failed))


def _cube_to_data(table: ScoreTable) -> dict[str, Any]:
    """Scores of three cards as whole numbers, in whichever of two ways is the shorter.

    They are numerators `over` one denominator, or else places in a list of `scores`.
    """
    scores = sorted({score for score in table.values if score is not None})
    ways: list[tuple[dict[str, Any], dict[Any, int]]] = [
        ({"scores": list(map(_score_to_data, scores))}, {s: n for n, s in enumerate(scores)})
    ]
    floats = any(isinstance(score, float) for score in scores)
    over = 1
    for score in scores:
        if (over := lcm(over, simple_fraction(score).denominator)) > MOST_OVER:
            break
    else:
        tops = {score: int(simple_fraction(score) * over) for score in scores}
        if all(abs(n) < MOST_OVER and _ratio(n, over, floats) == s for s, n in tops.items()):
            ways.append(({"over": over, "floats": floats}, tops))
    written = (
        data | {"steps": to_steps([whole.get(score, 0) for score in table.values], table.size)}
        for data, whole in ways
    )
    return min(written, key=lambda data: len(zlib.compress(json.dumps(data).encode())))


def _cube_table(data: dict[str, Any]) -> ScoreTable:
    groups, steps = data["groups"], data["steps"]
    size = len(set(groups))
    whole = all(type(n) is int and abs(n) < 2**53 for n in (*groups, *steps))
    if not whole or set(groups) != set(range(size)) or not size or len(steps) != size**3:
        raise ValueError("the table of the score function is damaged")
    numbers = from_steps(steps, size)
    failed = {place for places in data.get("errors", {}).values() for place in places}
    used = {number for place, number in enumerate(numbers) if place not in failed}
    if "over" in data:
        scores = {n: _ratio(n, data["over"], data["floats"]) for n in used}
    else:
        scores = {n: _score_from_data(data["scores"][n]) for n in used}
    values = [None if place in failed else scores[n] for place, n in enumerate(numbers)]
    errors = _errors(data, [place for place, value in enumerate(values) if value is None])
    return ScoreTable(data["name"], data["doc"], values, errors, groups)


def _ratio(top: int, bottom: int, as_float: bool) -> Score:
    return as_score(top / bottom if as_float else Fraction(top, bottom))


def _wins_table(data: dict[str, Any]) -> WinsTable:
    scores, rows = list(map(_score_from_data, data["scores"])), data["rows"]
    size, answers = len(scores), "".join(rows)
    if (
        size > MAX_SCORES
        or list(map(len, rows)) != [size] * size
        or not set(answers) <= {YES, NO, FAILED}
        or not set(answers[:: size + 1]) <= {NO}
    ):
        raise ValueError("the table of the wins function is damaged")
    failed = [place for place, answer in enumerate(answers) if answer == FAILED]
    return WinsTable(data["name"], data["doc"], scores, rows, _errors(data, failed))


def _errors(data: dict[str, Any], failed: list[int]) -> dict[int, str]:
    errors = {place: error for error, places in data.get("errors", {}).items() for place in places}
    return {place: errors[place] for place in failed}


def _score_to_data(score: Score) -> Any:
    if isinstance(score, float):
        return score
    top, bottom = whole_to_data(score.numerator), whole_to_data(score.denominator)
    return top if bottom == 1 else [top, bottom]


def _score_from_data(data: Any) -> Score:
    if isinstance(data, list):
        top, bottom = (int(as_score(whole_from_data(part))) for part in data)
        return as_score(Fraction(top, bottom))
    return as_score(whole_from_data(data))
