"""Which rules the simulator plays. It refuses all that it does not know, sooner than ignore it."""

from collections.abc import Collection

from warwidget.engine.checks import refusal
from warwidget.engine.option_checks import MAX_WAR_SIZE
from warwidget.engine.rules import OPTIONS, Rules, checked_rules
from warwidget.simulator.records import MAX_LIMIT, MOST_UP, PICKUPS, SHORT_WARS, TIES, WAR_JOINS

# The kernel has code for each of these values.
_NAMED: dict[str, Collection[object]] = {
    "mode": ["classic", "speed"],  # the meter plays Speed War as if nobody snapped
    "hand": [0],
    "war_size": [*range(MAX_WAR_SIZE + 1), "rank"],
    "short_war": SHORT_WARS,
    "pickup": PICKUPS,
    "war_joins": WAR_JOINS,
    "ties": TIES,
}
# These reach it as numbers, as a deck, or in tables that the engine fills in. A timer is
# refused by `simulable`, and the meter says that it ignores one.
_ANY_VALUE = {
    *("players", "max_battles", "minutes", "streak", "jokers", "deck", "head_start"),
    *("score", "wins", "upsets", "tie_gap", "war_cards", "underdog"),
}


def simulable(rules: object) -> Rules:
    """The rules, if a simulation can play them."""
    rules = checked_rules(rules)
    if rules.mode == "speed":
        raise ValueError(
            "mode='speed' cannot be simulated, as it depends on how fast people snap: "
            "use mode='classic', which is Speed War with nobody snapping"
        )
    if rules.hand:
        raise ValueError(
            f"hand={rules.hand} cannot be simulated, as it depends on what people choose: "
            "use tournament([a_strategy, 'expert'], rules), or hand=0"
        )
    if rules.minutes is not None:
        raise ValueError(
            f"minutes={rules.minutes} cannot be simulated, as it depends on how fast people play: "
            "use minutes=None with max_battles (about 15 battles take a minute)"
        )
    if rules.fixed_pickup and (rules.max_battles or 0) > MAX_LIMIT:
        allowed = f"at most {MAX_LIMIT:,} or None, when the pickup can loop"
        raise ValueError(refusal("max_battles", rules.max_battles, allowed))
    check_known(rules)
    return rules


def check_known(rules: Rules) -> None:
    for name in OPTIONS:
        values = rules.pickups if name == "pickup" else [getattr(rules, name)]
        known = name in _ANY_VALUE or all(value in _NAMED.get(name, ()) for value in values)
        if name == "score":
            known = rules.ranking.turned_up <= MOST_UP
        if not known:
            raise ValueError(f"the simulator does not know {name}={getattr(rules, name)!r}")
