"""Changing the rules of a match without ever throwing a game away."""

from dataclasses import replace

from warwidget.engine.checks import listed
from warwidget.engine.game import Game
from warwidget.engine.rules import DEAL_OPTIONS, Rules, differences
from warwidget.play.match import Match


def change_rules(match: Match, wanted: Rules, typed: bool = False) -> Game | None:
    """Apply what can apply. If no card has been played, return a game to use in this one's place.

    `typed` says that the game began from typed piles, which are then kept.
    """
    game = match.game
    changes = differences(wanted, game.rules)
    if game.result:
        return None
    if not match.started and not (typed and "players" in changes):
        return Game(wanted, game.seed, game.deal.stacks if typed else None) if changes else None
    game.rules = replace(wanted, **{name: getattr(game.rules, name) for name in DEAL_OPTIONS})
    match.proceed()
    return None


def waiting_note(game: Game, wanted: Rules) -> str:
    waiting = [] if game.result else differences(wanted, game.rules)
    if dealt := [name for name in waiting if name in DEAL_OPTIONS]:
        return f"Changing the {listed(dealt)} needs a new deal. Press New game when you are ready."
    return "The new rules apply from the next battle." if waiting else ""
