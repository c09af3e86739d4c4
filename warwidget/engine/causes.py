"""Which options changed the outcome of an event, so that a rule is named only when it did."""

from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import assert_never

from warwidget.engine import events as ev
from warwidget.engine.board import Position
from warwidget.engine.ranking import Ranking
from warwidget.engine.rules import DEFAULTS, Rules

WHO_LEADS = ("score", "wins", "upsets", "tie_gap", "war_cards")


def causes(before: Position, event: ev.Event) -> tuple[str, ...]:
    """The house rules, by their options' names, but for which `event` would have gone otherwise."""
    match event:
        case ev.Flipped():
            return deciding(before.rules, event.showing) + ("short_war",) * bool(event.spared)
        case ev.Revealed() | ev.Captured(how="underdog"):
            return ("underdog",)
        case ev.Paid():
            return ("streak",)
        case ev.Discarded() | ev.Returned():
            return ("ties",)
        case (
            ev.Dealt()
            | ev.Drew()
            | ev.Called()
            | ev.Chose()
            | ev.Staked()
            | ev.Reshuffled()
            | ev.Forfeited()
            | ev.Captured()
            | ev.Stalemate()
            | ev.Burned()
            | ev.TimeCalled()
            | ev.RulesChanged()
            | ev.Repeated()
            | ev.Ended()
        ):
            return ()
        case _:
            assert_never(event)


def deciding(rules: Rules, showing: ev.SeatCards) -> tuple[str, ...]:
    """The fewest of the options on who leads that give these cards the leaders that they have.

    A score of several cards, or one under a wins function, is taken as given: it has no usual
    ranking to differ from.
    """
    leaders = rules.ranking.leaders(showing)
    return next(names for names, ranking in _rankings(rules) if ranking.leaders(showing) == leaders)


@lru_cache(maxsize=16)
def _rankings(rules: Rules) -> list[tuple[tuple[str, ...], Ranking]]:
    """The ranking under each choice of the options that are set, the fewest first."""
    unusual = [name for name in WHO_LEADS if getattr(rules, name) != getattr(DEFAULTS, name)]
    if "score" in unusual and (rules.ranking.turned_up > 1 or not rules.ranking.direction):
        unusual.remove("score")
    return [
        (
            kept,
            replace(rules, **{n: getattr(DEFAULTS, n) for n in unusual if n not in kept}).ranking,
        )
        for size in range(len(unusual) + 1)
        for kept in combinations(unusual, size)
    ]
