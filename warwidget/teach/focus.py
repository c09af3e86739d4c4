"""What to look at: the cards that matter at a step, and the step that tells the most."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import assert_never

from warwidget.engine import events as ev
from warwidget.engine.cards import Card
from warwidget.engine.causes import causes
from warwidget.play.narration import Voice, chant, flip_call, house_rule_call
from warwidget.play.ways import WAYS
from warwidget.teach.citing import idle_ties
from warwidget.teach.replay import Replay, Step
from warwidget.view.sight import Sight, fighting, look, revealed

# How many steps ahead to look for the one that tells the most.
HORIZON = 80
# How much a step of each kind tells, unless `_interest` finds more in it. A test holds it to Event.
INTEREST: dict[type, int] = {
    ev.Stalemate: 9,
    **dict.fromkeys((ev.Burned, ev.TimeCalled, ev.Revealed, ev.Paid), 8),
    **dict.fromkeys((ev.Forfeited, ev.Discarded, ev.Returned), 7),
    ev.Reshuffled: 3,
    **dict.fromkeys((ev.Dealt, ev.Drew, ev.Called, ev.Chose, ev.Flipped, ev.Staked), 0),
    **dict.fromkeys((ev.Captured, ev.RulesChanged, ev.Repeated, ev.Ended), 0),
}


def sight_of(replay: Replay, number: int, voice: Voice, xray: bool = False) -> Sight:
    step = replay[number]
    position = step.position
    sight = _marked(look(position, voice.names, xray=xray), _matters(step))
    if step.advice and xray and isinstance(chose := step.moment.event, ev.Chose):
        sight = _advised(sight, chose.seat, step.advice)
    if step.showdown:
        sight = revealed(sight, position)
    return replace(
        sight,
        heading=sight.heading if position.battles or position.in_battle else "The start",
        callout=_callout(step),
        near=voice.you or 0,
        ending=position.result and replay.summary and voice.ending(position.result, replay.summary),
    )


def telling_step(replay: Replay, start: int) -> int:
    """The most unusual step from `start` on: a still picture is all that GitHub shows."""
    ahead = range(start, min(start + HORIZON, len(replay)))
    return max(ahead, key=lambda number: _interest(replay[number]))


def telling_steps(replays: Sequence[Replay], start: int) -> list[int]:
    """One step of each game. Where the same cards have different leaders, that tells the most."""
    starts = [min(start, replay.last) for replay in replays]
    flips = [replay[n].position.flip for replay, n in zip(replays, starts, strict=True)]
    if all(flips) and len({flip.leaders for flip in flips if flip}) > 1:
        return starts
    return list(map(telling_step, replays, starts))


def _matters(step: Step) -> Collection[tuple[int, int]]:
    """Cards on the table, each as its seat and its place among that seat's."""
    before, event, after = step.moment
    lanes = list(enumerate(after.table))
    match event:
        case ev.Flipped():
            seats = event.seats if event.war else idle_ties(event)
            return [(seat, n) for seat in seats for n in fighting(after, seat)]
        case ev.Stalemate():
            return [(seat, n) for seat, lane in lanes for n in range(len(lane))]
        case _:
            laid = before.table
            return [(seat, n) for seat, lane in lanes for n in range(len(laid[seat]), len(lane))]


def _marked(sight: Sight, cards: Collection[tuple[int, int]]) -> Sight:
    seats = (
        replace(
            seen,
            laid=tuple(
                replace(spot, mark=spot.mark or "matters") if (seat, n) in cards else spot
                for n, spot in enumerate(seen.laid)
            ),
        )
        for seat, seen in enumerate(sight.seats)
    )
    return replace(sight, seats=tuple(seats))


def _advised(sight: Sight, seat: int, card: Card) -> Sight:
    seats = list(sight.seats)
    hand = list(seats[seat].hand)
    place = [spot.card for spot in hand].index(card)
    hand[place] = replace(hand[place], mark="expert")
    seats[seat] = replace(seats[seat], hand=tuple(hand))
    return replace(sight, seats=tuple(seats))


def _callout(step: Step) -> str:
    rules = step.position.rules
    match event := step.moment.event:
        case ev.Flipped():
            return "" if WAYS[rules.mode].is_race else flip_call(event, rules)
        case ev.Chose():
            return f"Expert: {step.advice.sign}" if step.advice else ""
        case ev.Revealed() | ev.Paid():
            return house_rule_call(event, rules)
        case ev.Staked(_, number, of):
            return chant(number, of)
        case ev.Captured(how=how):
            return "Snap!" if how == "snap" and step.showdown else ""
        case ev.Burned():
            return "Burn!"
        case ev.TimeCalled():
            return "Time!"
        case ev.Dealt() | ev.Drew() | ev.Called() | ev.Reshuffled() | ev.RulesChanged():
            return ""
        case ev.Forfeited() | ev.Stalemate() | ev.Discarded() | ev.Returned():
            return ""
        case ev.Repeated() | ev.Ended():
            return ""
        case _:
            assert_never(event)


def _interest(step: Step) -> int:
    match event := step.moment.event:
        case ev.Captured(how="snap" | "most-cards"):
            return 8
        case ev.Flipped() if set(causes(step.moment.before, event)) - {"score", "wins"}:
            return 7
        case ev.Ended(result) if result.reason not in ("out-of-cards", "once-through"):
            return 6
        case ev.Staked(number=1) if WAYS[step.position.rules.mode].is_race:
            return 6
        case ev.Flipped(leaders=[_]):
            return 5 if event.war else 2
        case _:
            return INTEREST[type(event)]
