"""Which rules can be judged, and the nearest that can when they cannot."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from warwidget.checker.referee import USUAL
from warwidget.engine.checks import listed
from warwidget.engine.rules import Rules, for_players

FURTHEST_LIMIT = 100_000


class Obstacle(NamedTuple):
    """Rules for which `applies` holds cannot be judged, because `why`, but can after `changes`."""

    applies: Callable[[Rules], object]
    why: str
    changes: dict[str, Any]


WHO_PLAYS = (
    Obstacle(lambda r: r.players != 2, "there are more than two piles", {"players": 2}),
    Obstacle(lambda r: r.mode != "classic", "a snap is not in the cards", {"mode": "classic"}),
)
_ANY_FUNCTION = (*WHO_PLAYS, Obstacle(lambda r: r.hand, "players choose their cards", {"hand": 0}))
ONE_COMPARISON = (
    *WHO_PLAYS,
    Obstacle(lambda r: r.ranking.turned_up > 1, "each turns up several cards", {"score": "rank"}),
)
ONE_BATTLE = (
    *_ANY_FUNCTION,
    Obstacle(
        lambda r: r.pickup == "reshuffle",
        "two lists have no room for the won piles",
        {"pickup": "shuffled"},
    ),
    Obstacle(
        lambda r: r.pickup == "keep",
        "two lists have no room for the won piles",
        {"pickup": "winner-first"},
    ),
    Obstacle(lambda r: r.streak, "one battle cannot know of a streak", {"streak": None}),
)
WHOLE_GAME = (
    *_ANY_FUNCTION,
    Obstacle(
        lambda r: not r.fixed_pickup and r.pickup != "keep",
        "a game with shuffles has no one right result",
        {"pickup": "winner-first"},
    ),
    Obstacle(lambda r: r.minutes, "there is no clock", {"minutes": None}),
    Obstacle(
        lambda r: (r.max_battles or 0) > FURTHEST_LIMIT,
        f"a limit past {FURTHEST_LIMIT:,} battles takes too long to reach",
        {"max_battles": None},
    ),
)


def can_judge(rules: Rules, obstacles: Iterable[Obstacle]) -> bool:
    return not any(obstacle.applies(rules) for obstacle in obstacles)


def require(caller: str, rules: Rules, obstacles: Iterable[Obstacle]) -> None:
    if not (met := [obstacle for obstacle in obstacles if obstacle.applies(rules)]):
        return
    changes = {name: value for obstacle in met for name, value in obstacle.changes.items()}
    if "players" in changes:
        changes = for_players(rules, 2) | changes
    try:
        nearest = replace(rules, **changes)
    except ValueError:
        nearest = USUAL
    nearest = nearest if can_judge(nearest, obstacles) else USUAL
    why = listed(obstacle.why for obstacle in met)
    raise ValueError(f"{caller} cannot judge {rules!r}, as {why}. It can judge {nearest!r}")
