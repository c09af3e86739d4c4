"""What a deal is a case of, read from what happens when it is played."""

from warwidget.checker.referee import Deal, played
from warwidget.engine import events as ev
from warwidget.engine.board import Board, Moment
from warwidget.engine.causes import deciding
from warwidget.engine.checks import counted
from warwidget.engine.game import Game
from warwidget.engine.rules import Rules
from warwidget.engine.transcript import player
from warwidget.engine.wars import full_war

_WARS = {1: "A war", 2: "A double war", 3: "A triple war"}
_ODD_TIES = {"war_cards": "A war card", "tie_gap": "A near tie"}


def battle_name(rules: Rules, deal: Deal) -> str:
    """By the most unusual thing in its first battle."""
    events = list(played(rules, deal, 1).log)
    moments = list(Board(ev.Dealt(rules, deal, ())).follow(events))
    flips = [event for event in events if isinstance(event, ev.Flipped)]
    ties = [m for m in moments if isinstance(m.event, ev.Flipped) and m.event.tied]
    taker = next((player(e.seat) for e in events if isinstance(e, ev.Captured)), "nobody")
    war = _WARS.get(len(ties), f"A run of {len(ties)} wars")
    if any(isinstance(event, ev.Revealed) for event in events):
        return f"{war} that {taker} wins with an underdog"
    if odd := _upset(rules, flips[-1]) or _odd_tie(rules, flips[0]):
        return odd
    if not ties:
        few = len(flips[0].showing) < 2 * rules.ranking.turned_up
        short = f"Too few cards to turn up: {_left(moments[0], '')}"
        return short if few else f"A battle that {taker} wins"
    if rules.ties != "war":
        last = "" if all(ties[0].after.to_play) else " on the last card"
        return f"A tie{last}: {_left(ties[0])}"
    for number, (tie, flip) in enumerate(zip(ties, flips, strict=False)):
        spare = min(tie.after.to_play) - full_war(rules, flip)
        if spare < 0 or (spare == 0 and tie is ties[-1]):
            again = ", and another tie" * (tie is not ties[-1])
            return f"{_shortage(number, min(tie.after.to_play), spare)}{again}: {_left(tie)}"
    over = f" of {flips[0].showing[0][1].name}s" * (rules.war_size == "rank")
    return f"{war}{over} that {taker} wins"


def game_name(game: Game) -> str | None:
    """For a game that is over, if its ending or a streak is what marks it out."""
    winner, reason = game.result[:2] if game.result else (None, None)
    if reason == "loop":
        return "A loop that begins later" if game.loop and game.loop[0] else "A loop"
    if reason == "battle-limit":
        standing = "the players level" if winner is None else f"{player(winner)} ahead"
        return f"The battle limit, with {standing}"
    return next((f"A streak by {player(e.seat)}" for e in game.events if type(e) is ev.Paid), None)


def _shortage(earlier_ties: int, left: int, spare: int) -> str:
    war = {0: "war", 1: "second war", 2: "third war"}.get(earlier_ties, "later war")
    if not left:
        return "A tie on the last card" + " of a war" * bool(earlier_ties)
    return f"A short {war}" if spare else f"Just enough for a {war}"


def _left(moment: Moment, left: str = " left") -> str:
    first, second = moment.after.to_play
    return f"{counted(first) if first else 'none'}{left} against {second or 'none'}"


def _upset(rules: Rules, flip: ev.Flipped) -> str:
    if flip.tied:
        return ""
    (seat,), scores, read = flip.leaders, dict(flip.scores), rules.ranking.working
    wraps = (scores[seat], scores[1 - seat]) == rules.ranking.wrapped
    if not wraps and "upsets" not in deciding(rules, flip.showing):
        return ""
    where, own, other = " in a war" * bool(flip.war), flip.shown(seat), flip.shown(1 - seat)
    return f"An upset{where}: {player(seat)}'s {read(own)} beats the {read(other)}"


def _odd_tie(rules: Rules, flip: ev.Flipped) -> str:
    options = deciding(rules, flip.showing)
    cards = " against ".join(rules.ranking.working(flip.shown(seat)) for seat in flip.seats)
    return next((f"{name}: {cards}" for option, name in _ODD_TIES.items() if option in options), "")
