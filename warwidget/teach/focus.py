"""What to look at: the cards that matter at a step, and the step that tells the most."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from warwidget.engine import events as ev
from warwidget.engine.cards import Card
from warwidget.play.narration import Voice, chant, flip_call
from warwidget.play.ways import WAYS
from warwidget.teach.citing import idle_ties
from warwidget.teach.replay import Replay, Step
from warwidget.view.sight import Sight, fighting, look, revealed

# How many steps ahead to look for the one that tells the most.
HORIZON = 80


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
    """The most unusual step from `start` on: the one to show where only one can be."""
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
    return [(seat, n) for seat, lane in lanes for n in range(len(before.table[seat]), len(lane))]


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
        case ev.Flipped() if not WAYS[rules.mode].is_race:
            return flip_call(event)
        case ev.Chose() if step.advice:
            return f"Expert: {step.advice.sign}"
        case ev.Staked(_, number, of):
            return chant(number, of)
        case ev.Captured(how="snap") if step.showdown:
            return "Snap!"
        case ev.Burned():
            return "Burn!"
        case ev.TimeCalled():
            return "Time!"
    return ""


def _interest(step: Step) -> int:
    match event := step.moment.event:
        case ev.Stalemate():
            return 9
        case ev.Burned() | ev.TimeCalled() | ev.Captured(how="snap" | "most-cards"):
            return 8
        case ev.Forfeited():
            return 7
        case ev.Ended(result) if result.reason not in ("out-of-cards", "once-through"):
            return 6
        case ev.Staked(number=1) if WAYS[step.position.rules.mode].is_race:
            return 6
        case ev.Flipped(leaders=[_]):
            return 5 if event.war else 2
        case ev.Reshuffled():
            return 3
    return 0
