"""What a table offers and says, worked out afresh from its state. All of it is plain data."""

from itertools import pairwise
from typing import Literal, NamedTuple, assert_never

from warwidget.engine.game import Game
from warwidget.play.changes import restarted, waiting_note
from warwidget.play.computer import SKILLS
from warwidget.play.record import finished, why_not_recorded
from warwidget.play.sitting import LINK, Sitting
from warwidget.play.table import Table

Offered = Literal["undo", "continue", "harder", "whole-deck"]
# Small as they are, these make sums harder.
HARD_DECKS = {
    size: f"The {size} cards are aces and {lowest} to 13. For easier sums, choose 40: ace to 10."
    for size, lowest in ((32, 7), (36, 6))
}


class Offer(NamedTuple):
    """A button under the others, with a line about it. A `main` one is the next step."""

    name: Offered
    label: str
    text: str
    main: bool = False


class Listed(NamedTuple):
    """A saved game, under Open."""

    key: str
    words: str
    readable: bool = True


def offers(table: Table) -> tuple[Offer, ...]:
    match, found = table.match, []
    if left := table.left:
        found.append(Offer("undo", "Undo", _what_was_left(table, left)))
    if key := table.lost_game:
        linked = table.sitting.origin.startswith(LINK)
        words = table.keeper.library.games[key].describe(table.keeper.now())
        text = "You have gone further with this link. " * linked + words
        found.append(Offer("continue", "Continue", text, main=not (match.started or linked)))
    if harder := _next_skill(table):
        text = f"You beat {table.settings.skill.title()}. Ready for a harder game?"
        found.append(Offer("harder", f"Play {harder.title()}", text))
    if not found and table.has_typed_piles and (match.over or not match.started):
        text = f"{'Play again' if match.over else 'New game'} lays these piles out again."
        found.append(Offer("whole-deck", "Deal a whole deck", text))
    return tuple(found)


def accept(table: Table, name: Offered) -> None:
    """An offer that no longer stands does nothing."""
    if name not in (offer.name for offer in offers(table)):
        return
    match name:
        case "undo":
            table.undo()
        case "continue":
            table.resume(table.lost_game or "")
        case "harder":
            table.deal_again(skill=_next_skill(table))
        case "whole-deck":
            table.deal_deck()
        case _:
            assert_never(name)


def saved_games(table: Table) -> tuple[Listed, ...]:
    """All but the one on the table."""
    library, now, strategy = table.keeper.library, table.keeper.now(), table.match.strategy
    lacking = " This table lacks that strategy, so the computer would play on in its place."
    games = (
        Listed(key, game.describe(now) + lacking * bool(game.strategy and not strategy))
        for key, game in library.games.items()
        if key != table.sitting.key and table.is_theirs(game)
    )
    damaged = (
        Listed(key, f"A game that cannot be opened: {why}.", readable=False)
        for key, why in library.unreadable.items()
    )
    return (*games, *damaged)


def rules_note(table: Table) -> str:
    """Which of the options is not in force, and why."""
    match, ask = table.match, table.settings.ask
    if match.progress.practice:
        return ""
    if note := waiting_note(match.game, table.rules):
        return note
    if ask and table.rules.mode == "speed":
        return "Speed War asks no questions: they are for Classic."
    if ask and table.rules.hand:
        return "A game with hands asks no questions."
    if table.rules.ranking.arithmetic and table.rules.deck in HARD_DECKS:
        return HARD_DECKS[table.rules.deck]
    if match.strategy and not table.rules.hand:
        return "The computer's strategy is used only in games with a hand."
    return ""


def to_share(table: Table) -> tuple[Game, str]:
    """The game that Share gives, and a sentence on it. One that asks is for a class to begin."""
    game = table.match.game
    if table.settings.ask and (start := restarted(game, table.rules)):
        return start, "The game starts at its beginning, under the options as they are now."
    if game.result:
        return game, "The game is over, so it opens on its ending."
    where = f"goes on from battle {game.battles + 1:,}" if game.moves else "starts at its beginning"
    old = ", under the rules from before your change" * bool(table.sitting.waiting)
    return game, f"The game {where}{old}."


def record_note(table: Table) -> str:
    """For a game that is over."""
    standing = table.sitting.standing
    if standing == "counted":
        return "It counts in your record."
    why = why_not_recorded(table.match) or "it did not end as one person's, against the computer"
    why = "its cards were chosen, shared or replayed" if standing == "chosen" else why
    return f"It does not count in your record, as {why}."


def _what_was_left(table: Table, left: Sitting) -> str:
    if left.has_typed_piles and not table.match.game.typed:
        return "Your typed piles are put away."
    if left.key in table.keeper.library.games and not table.store.problem:
        return "Your last game is kept."
    if left.game.result or not left.game.moves:
        return "Your last rules are put away."
    return "Undo brings your last game back, until you leave this page."


def _next_skill(table: Table) -> str | None:
    """The skill above the one that has just been beaten at picking cards."""
    match = table.match
    game = finished(match, "") if match.over and match.game.rules.hand else None
    harder = dict(pairwise(SKILLS)).get(match.settings.skill)
    return harder if game and game.outcome == "wins" else None
