"""`tournament`: check the request, and play every pair on the same deals."""

import warnings
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random

from tqdm.auto import tqdm

from warwidget.engine.chance import checked_seed
from warwidget.engine.checks import refusal, true_or_false, whole_number
from warwidget.engine.endless import EndlessError
from warwidget.engine.game import Game
from warwidget.engine.rules import Rules, checked_rules
from warwidget.engine.strategies import Chooser, Strategy, StrategyError, checked_strategy
from warwidget.tournaments.standings import Standings

MAX_GAMES = 10_000_000
MAX_STRATEGIES = 100
SECONDS_BEFORE_PROGRESS = 1.0


class ProgressBar(tqdm):
    # It needs no thread to watch it, and in the browser could have none.
    monitor_interval = 0


def tournament(
    strategies: Sequence[Chooser | str] | Mapping[str, Chooser | str],
    rules: Rules | None = None,
    games: int = 1_000,
    seed: int | None = None,
    *,
    progress: bool = True,
) -> Standings:
    """Have every pair of strategies play `games` games, by default of "Pick your card".

    A strategy is a function of a view, or "random", "easy", "standard" or "expert". Give a dict to
    name them yourself. Every pair gets the same deals, and plays each from both seats, so an odd
    number of games is rounded up. The same seed gives the same results. If it is interrupted, it
    warns, and returns the deals that were finished.
    """
    entrants = _entrants(strategies)
    rules = Rules.preset("Pick your card") if rules is None else _playable(rules)
    deals = (whole_number("games", games, 1, MAX_GAMES) + 1) // 2
    seed = checked_seed(seed)
    pairs = list(combinations(entrants, 2))
    standings = Standings([entrant.name for entrant in entrants], rules, seed)
    seeds = Random(f"deals {seed:x}")
    bar = ProgressBar(
        desc="Playing",
        total=2 * deals * len(pairs),
        unit=" games",
        leave=False,
        delay=SECONDS_BEFORE_PROGRESS,
        disable=not true_or_false("progress", progress),
    )
    try:
        for _ in range(deals):
            deal, points = int(seeds.random() * 2**53), []
            for one, other in pairs:
                points.append(
                    _points(rules, deal, one, other) + 2 - _points(rules, deal, other, one)
                )
                bar.update(2)
            standings._add_deal(bytes(points))
    except KeyboardInterrupt:
        if not standings.games:
            raise
        done = f"{standings.games:,} of {2 * deals:,} games a pair"
        warnings.warn(f"The tournament was interrupted after {done}.", stacklevel=2)
    finally:
        bar.close()
    return standings


def _points(rules: Rules, seed: int, first: Strategy, second: Strategy) -> int:
    """For the first seat: 2 for a win and 1 for a draw."""
    try:
        winner = Game(rules, seed).play([first, second]).winner
    except (StrategyError, EndlessError) as error:
        error.add_note(f"This was {first.name} against {second.name} in Game({rules}, {seed}).")
        raise
    return 1 if winner is None else 2 * (winner == 0)


def _entrants(given: object) -> list[Strategy]:
    allowed = f"a list of 2 to {MAX_STRATEGIES} strategies, such as [my_strategy, 'standard']"
    if not isinstance(given, Sequence | Mapping) or isinstance(given, str):
        raise TypeError(refusal("strategies", given, allowed))
    if not 2 <= len(given) <= MAX_STRATEGIES:
        raise ValueError(refusal("strategies", given, allowed))
    if isinstance(given, Mapping):
        entrants = [checked_strategy(given[name])._replace(name=str(name)) for name in given]
    else:
        entrants = list(map(checked_strategy, given))
    # A class's functions may well share a name.
    named: dict[str, Strategy] = {}
    uses: Counter[str] = Counter()
    for entrant in entrants:
        name = entrant.name
        while name in named:
            uses[entrant.name] += 1
            name = f"{entrant.name} {uses[entrant.name] + 1}"
        named[name] = entrant._replace(name=name)
    return list(named.values())


def _playable(given: object) -> Rules:
    rules = checked_rules(given)
    if not rules.hand:
        raise ValueError(
            "without a hand, strategies have nothing to choose: "
            "give rules such as Rules(hand=5), or use simulate"
        )
    if rules.players != 2:
        raise ValueError(
            f"a tournament is played in pairs, not by {rules.players} players: "
            "use players=2, or Game(rules).play(strategies) for one game of more"
        )
    if rules.minutes is not None:
        raise ValueError("a tournament has no clock: use minutes=None, with max_battles")
    return rules
