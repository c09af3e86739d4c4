"""Changing the rules of a match without ever throwing a game away, or ending it."""

from warwidget.engine.checks import listed
from warwidget.engine.game import Game
from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.rules import Rules, differences, needs_new_deal, seated, without_new_deal
from warwidget.play.match import Match


def change_rules(match: Match, wanted: Rules) -> None:
    """Apply what can apply from the next battle."""
    game = match.game
    if not game.result and not _objection(game, wanted):
        game.rules = without_new_deal(wanted, game.rules)
    match.proceed()


def waiting_note(game: Game, wanted: Rules) -> str:
    """When the rules that are wanted will apply, if they do not yet."""
    if game.result or not differences(wanted, game.rules):
        return ""
    if objection := _objection(game, wanted):
        return f"The new rules wait for the next game: {objection}."
    if dealt := needs_new_deal(wanted, game.rules):
        changes = listed(f"“{OPTION_TABLE[name].label}”" for name in dealt)
        return f"Changing {changes} needs a new deal. Press New game when you are ready."
    return "The new rules apply from the next battle."


def with_players(rules: Rules, least: int) -> Rules:
    """The rules with at least this many seats, unless the deck is too small to go round."""
    return seated(rules, least) if rules.players < least else rules


def restarted(game: Game, rules: Rules) -> Game | None:
    """The game from its start under other rules, or None if its typed piles do not suit them."""
    try:
        return game.restarted(rules)
    except ValueError:
        return None


def _objection(game: Game, wanted: Rules) -> str:
    """Why none of these rules can be taken up in this game, or "" if some can."""
    limit, begun = wanted.max_battles, game.battles + game.position.in_battle
    if limit is not None and limit != game.rules.max_battles and limit <= begun:
        return f"they stop at battle {limit:,}, which would end this one"
    try:
        cards = [card for stack in game.deal.stacks for card in stack]
        without_new_deal(wanted, game.rules).ranking.check(cards)
    except ValueError as error:
        return f"they do not suit the cards of this one, as {error}"
    return ""
