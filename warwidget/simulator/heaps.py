"""Putting any number of cards under a stack, in one lane, compiled. See rings.py."""

from typing import Any

import numpy as np

from warwidget.engine.cards import JOKER
from warwidget.simulator.dice import shuffle
from warwidget.simulator.lanes import HANDFUL, RING, byte
from warwidget.simulator.machine import Record, copy_handful, inlined, players
from warwidget.simulator.records import HIGH_FIRST, LAST_FIRST, LOSER_FIRST, SHUFFLED, WINNER_FIRST
from warwidget.simulator.rows import either, has, when

_ONES = np.uint64(0x0101010101010101)


@inlined
def pick_up(games: Record, rules: Record, lane: int, winner: int, givers: int) -> None:
    """The cards that `givers` laid go by way of `scratch`, as some may lie where others go."""
    pickup = rules.pickups[winner]
    if pickup == LAST_FIRST:
        cards = _gather_latest_first(games, rules, lane, winner, givers)
    else:
        cards = _gather_seat_by_seat(games, rules, lane, winner, givers)
    if pickup == SHUFFLED:
        shuffle(games, lane, games.scratch, cards)
    ring, bottom = games.ring[winner, lane], games.top[winner, lane] + games.held[winner, lane]
    if pickup == HIGH_FIRST:
        _copy_highest_first(games, rules, ring, bottom, cards)
    else:
        _copy(games.scratch, 0, ring, bottom, cards)


@inlined
def _gather_seat_by_seat(games: Record, rules: Record, lane: int, winner: int, givers: int) -> int:
    pickup, cards = rules.pickups[winner], 0
    winners_turn = np.int64(winner) * (pickup != WINNER_FIRST)
    if pickup == LOSER_FIRST:
        winners_turn = rules.players - 1
    for turn in range(players(rules)):
        seat = _seat_at(turn, winner, winners_turn)
        laid = when(has(givers, seat), games.laid[seat, lane])
        _copy(games.ring[seat, lane], games.top[seat, lane] - laid, games.scratch, cards, laid)
        cards += laid
    return cards


@inlined
def _gather_latest_first(games: Record, rules: Record, lane: int, winner: int, givers: int) -> int:
    most, cards = byte(0), 0
    for seat in range(players(rules)):
        most = max(most, games.laid[seat, lane])
    for back in range(most):
        for turn in range(players(rules)):
            seat = _seat_at(turn, winner, 0)
            place = byte(games.top[seat, lane] - 1 - back)
            games.scratch[byte(cards)] = games.ring[seat, lane, place]
            cards += has(givers, seat) & (back < games.laid[seat, lane])
    return cards


@inlined
def _seat_at(turn: int, winner: int, winners_turn: int) -> Any:
    """The winner has the turn given, and the other seats have the rest, from the lowest."""
    other = turn - (turn > winners_turn)
    return either(turn == winners_turn, winner, other + (other >= winner))


@inlined
def _copy_highest_first(games: Record, rules: Record, ring: Any, place: Any, cards: int) -> None:
    """A counting sort, which keeps equal ranks in order and has no branch to guess."""
    counts, words = games.by_rank, games.by_rank.view(np.uint64)
    words[0] = words[1] = 0
    for card in range(cards):
        counts[_from_the_top(rules, games.scratch[card])] += 1
    # Times a 1 in every byte, each byte becomes the sum so far: where that rank's cards end.
    words[0] *= _ONES
    words[1] = (words[1] + (words[0] >> np.uint64(56))) * _ONES
    for card in range(cards - 1, -1, -1):
        kind = games.scratch[byte(card)]
        depth = counts[_from_the_top(rules, kind)] - 1
        counts[_from_the_top(rules, kind)], ring[byte(place + depth)] = depth, kind


@inlined
def _from_the_top(rules: Record, kind: int) -> Any:
    return byte(JOKER - rules.ranks[kind])


@inlined
def _copy(source: Any, start: Any, target: Any, place: Any, cards: int) -> None:
    """A handful is copied whole, which is quicker than stopping exactly. A ring has the room."""
    start, place = byte(start), byte(place)
    if cards <= HANDFUL and max(start, place) + cards <= RING:
        copy_handful(source, start, target, place)
    else:
        for card in range(cards):
            target[byte(place + card)] = source[byte(start + card)]
