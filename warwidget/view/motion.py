"""The cards' ways between two positions, worked out from their difference."""

import math
from dataclasses import replace
from typing import NamedTuple

from warwidget.engine.cards import Card
from warwidget.view import signs
from warwidget.view.geometry import Geometry, Lying, SeatArea
from warwidget.view.hands import hand_fan
from warwidget.view.layout import card_shapes, fan, felt, held_shape, last_battle, pile_top, piles
from warwidget.view.shapes import Point, Shape, Sprite
from warwidget.view.sight import SeatSight, Sight, Spot

BACK = Spot(None)
# A deal or a reshuffle flies this many cards a seat, however many really move.
FLIGHT = 7
# A way is given as this many poses a second, or fewer when a crowd of cards would pass the budget.
# The browser fills in between poses, at whatever rate its screen has. So messages stay small,
# and a slow device skips frames without slowing the game.
POSES_PER_SECOND, POSE_BUDGET, FEWEST_STEPS = 60, 250, 6


class Move(NamedTuple):
    """One card's trip, during the part of the motion from `begins` to `ends`."""

    start: Lying
    end: Lying
    begins: float = 0
    ends: float = 1
    sway: float = 0


class Motion(NamedTuple):
    """A track is one card's poses, evenly spaced from the first moment to the last."""

    backdrop: list[Shape]
    tracks: list[list[Sprite]]


def motion(before: Sight, after: Sight, table: Geometry, ms: int, *, sudden: bool) -> Motion:
    """With `sudden`, no pose shows a new face: all of it appears with the picture of `after`."""
    moves: list[Move] = []
    seats, resting = [], []
    for seat, (was, now) in enumerate(zip(before.seats, after.seats, strict=True)):
        place, held = table.places[seat], hand_fan(before, seat, table)
        lane = _lane_moves(was, now, place, _goal(before, after, seat, table), held)
        hand = _hand_moves(held, hand_fan(after, seat, table), _stack_top(was, place))
        # Cards that lie under every moving card can be painted once.
        while hand and _at_rest(hand[0]):
            resting.append(held_shape(hand.pop(0).start))
        while lane and _at_rest(lane[0]):
            resting += card_shapes(lane.pop(0).start)
        moves += hand + lane + _pile_moves(was, now, place, table.centre if before.deck else None)
        stack, won = min(was.stack, now.stack), min(was.won, now.won)
        seats.append(replace(was, stack=stack, won=won))
    during = replace(after, seats=tuple(seats), deck=before.deck)
    steps = min(round(ms * POSES_PER_SECOND / 1000), POSE_BUDGET // max(len(moves), 1))
    steps = max(steps, FEWEST_STEPS)
    # Cards that leave the table lift off their own faded picture.
    backdrop = [*felt(before, table), *piles(during, table), *last_battle(after, table)]
    return Motion(
        [*backdrop, *resting, *signs.notices(before, table)],
        [[_in_flight(move, n / steps, sudden) for n in range(steps + 1)] for move in moves],
    )


def _at_rest(move: Move) -> bool:
    start, end = move.start, move.end
    return (start.spot.card, start.at, start.width) == (end.spot.card, end.at, end.width)


def _goal(before: Sight, after: Sight, seat: int, table: Geometry) -> Lying | None:
    """Where a seat's cards go from the table: to a pile that grew, its own first, or away."""
    if after.discarded > before.discarded:
        width = table.places[seat].pile_width
        return Lying(BACK, Point(table.heading.at.x + width, -width), width, angle=-0.6)
    seats = list(zip(before.seats, after.seats, table.places, strict=True))
    for was, now, place in (seats[seat], *seats):
        if now.count > was.count:
            pile, cards = (place.won, now.won) if now.won > was.won else (place.stack, now.stack)
            return Lying(BACK, pile_top(pile, place.pile_width, cards), place.pile_width)
    return None


def _stack_top(seat: SeatSight, place: SeatArea) -> Lying:
    return Lying(BACK, pile_top(place.stack, place.pile_width, seat.stack), place.pile_width)


def _lane_moves(
    was: SeatSight, now: SeatSight, place: SeatArea, goal: Lying | None, held: list[Lying]
) -> list[Move]:
    """Cards that are played from the hand are taken out of `held`."""
    old, new = fan(was, place), fan(now, place)
    if len(new) < len(old) and goal:
        return [Move(card, goal, *_turn(n, len(old), 0.25), 0.12) for n, card in enumerate(old)]
    moves, fresh = [Move(a, b) for a, b in zip(old, new, strict=False)], new[len(old) :]
    for n, card in enumerate(fresh):
        from_hand = held and (card.spot.face_up or not was.stack)
        source = _given_up(held, card.spot.card) if from_hand else _stack_top(was, place)
        moves.append(Move(source, card, *_turn(n, len(fresh), 0.5), 0.06))
    return moves


def _given_up(held: list[Lying], card: Card | None) -> Lying:
    """Take this card out of `held` or, if it does not show there, the last."""
    return held.pop(next((n for n, was in enumerate(held) if card and was.spot.card == card), -1))


def _hand_moves(old: list[Lying], new: list[Lying], top: Lying) -> list[Move]:
    """Each card comes from where it was or, if the hand is being turned over, from its place."""
    if any(card.spot.card for card in old) != any(card.spot.card for card in new):
        return [Move(old[n] if old[n:] else top, card) for n, card in enumerate(new)]
    moves = []
    for card in new:
        same = next((n for n, was in enumerate(old) if was.spot.card == card.spot.card), None)
        moves.append(Move(top if same is None else old.pop(same), card))
    return moves


def _pile_moves(was: SeatSight, now: SeatSight, place: SeatArea, deck: Point | None) -> list[Move]:
    source = deck or (place.won if was.won and not now.won and now.stack > was.stack else None)
    if source is None:
        return []
    cards, width = min(FLIGHT, now.stack), place.pile_width
    return [
        Move(
            Lying(BACK, source, width),
            Lying(BACK, pile_top(place.stack, width, now.stack * (n + 1) // cards), width),
            *_turn(n, cards, 0.6),
            sway=0.3 if n % 2 else -0.3,
        )
        for n in range(cards)
    ]


def _turn(index: int, count: int, spread: float) -> tuple[float, float]:
    """When one of several cards that follow each other sets off, and when it lands."""
    if count == 1:
        return 0, 1
    begins = spread * index / (count - 1)
    return begins, begins + 1 - spread


def _in_flight(move: Move, time: float, sudden: bool) -> Sprite:
    start, end = move.start, move.end
    done = min(max((time - move.begins) / (move.ends - move.begins), 0), 1)
    card, squeeze, travelled = start.spot.card, 1.0, done
    if end.spot.card != card:
        # The card is nearly home before it turns over.
        travelled = min(done / 0.7, 1)
        turned = max(done - 0.7, 0) / 0.6 if sudden else max(done - 0.45, 0) / 0.55
        squeeze = max(abs(math.cos(turned * math.pi)), 0.04)
        card = end.spot.card if turned > 0.5 and not sudden else card
    eased = travelled * travelled * (3 - 2 * travelled)
    x, y, width, angle = (
        a + (b - a) * eased
        for a, b in zip((*start.at, *start[2:]), (*end.at, *end[2:]), strict=True)
    )
    return Sprite(card, Point(x, y), width, angle + move.sway * math.sin(eased * math.pi), squeeze)
