"""The cards under every pickup but "reshuffle", compiled.

A hand is a ring of kinds. The cards that a seat has on the table are still in its ring, just
above `top`, so laying cards only moves `top`.
"""

from math import factorial
from typing import Any

import numpy as np

from warwidget.engine.cards import JOKER
from warwidget.simulator.dice import choose, shuffle
from warwidget.simulator.machine import (
    GROUP,
    GROUPS,
    HANDFUL,
    LANES,
    RING,
    Record,
    byte,
    compiled,
    copy_handful,
    either,
    has,
    inlined,
    only,
    queue_lanes,
)
from warwidget.simulator.records import HIGH_FIRST, LAST_FIRST, LOSER_FIRST, SHUFFLED, WINNER_FIRST
from warwidget.simulator.seats import MAX_PLAYERS

ORDERS = factorial(MAX_PLAYERS)  # of one card from each seat
_ONES = np.uint64(0x0101010101010101)


@compiled
def lay(games: Record, rules: Record) -> None:
    """Each player lays all the cards that they owe, the last one or two face up."""
    for seat in range(MAX_PLAYERS):
        if seat == rules.players:
            break
        if rules.turned_up == 2:
            _turn_up_the_first(games, seat)
        for lane in range(LANES):
            cards, games.owed[seat, lane] = games.owed[seat, lane], 0
            games.held[seat, lane] -= cards
            games.laid[seat, lane] += cards
            games.top[seat, lane] += cards
            games.face_up[lane] = games.top[seat, lane] - 1
        for group in range(GROUPS):
            if games.busy[group]:
                for lane in range(GROUP * group, GROUP * (group + 1)):
                    games.showing[seat, lane] = games.ring[seat, lane, games.face_up[lane]]


@inlined
def _turn_up_the_first(games: Record, seat: int) -> None:
    for lane in range(LANES):
        owed = games.owed[seat, lane]
        games.face_up[lane] = games.top[seat, lane] + owed - min(owed, byte(2))
    for lane in range(LANES):
        if games.owed[seat, lane]:
            games.beside[seat, lane] = games.ring[seat, lane, games.face_up[lane]]


@compiled
def take(games: Record, rules: Record) -> None:
    """Each battle's winner puts the table under their stack."""
    for lane in range(LANES):
        taker, bottom, most = games.taker[lane], byte(0), byte(0)
        for seat in range(MAX_PLAYERS):
            end = games.top[seat, lane] + games.held[seat, lane]
            bottom = byte(bottom + end * (only(taker) == byte(seat)))
            most |= games.laid[seat, lane]
        games.winner[lane], games.bottom[lane], games.gathered[lane] = only(taker), bottom, 0
        games.heaped[lane] = (taker != 0) & ((most > 1) | (bottom > RING - MAX_PLAYERS))
    _take_one_from_each(games, rules)
    for turn in range(queue_lanes(games, games.heaped)):
        _take_heap(games, rules, games.queue[turn])


@inlined
def _take_one_from_each(games: Record, rules: Record) -> None:
    """The usual capture, in every lane at once.

    Where there is none, and for seats that laid no card, this writes just below a hand, where
    nothing is kept.
    """
    if rules.pickup == SHUFFLED:
        for lane in range(LANES):
            games.choices[lane] = ORDERS
        choose(games)
    for seat in range(MAX_PLAYERS):
        if seat == rules.players:
            break
        # Slip this seat's card in among those of the seats before it.
        for lane in range(LANES):
            games.place[seat, lane] = games.gathered[lane]
        if rules.pickup in (WINNER_FIRST, LAST_FIRST):
            for lane in range(LANES):
                wins = has(games.taker[lane], seat)
                games.place[seat, lane] = either(wins, 0, games.place[seat, lane])
        elif rules.pickup == LOSER_FIRST:
            for lane in range(LANES):
                after_winner = byte(games.taker[lane] & (1 << seat) - 1) != 0
                games.place[seat, lane] -= after_winner & (games.laid[seat, lane] > 0)
        elif rules.pickup == HIGH_FIRST:
            _place_by_rank(games, rules, seat)
        elif rules.pickup == SHUFFLED and seat:
            for lane in range(LANES):
                # The next digit of the chosen order. The numbers of places multiply to a
                # factor of ORDERS, so every way of filling them is as likely.
                places = either(games.laid[seat, lane], games.gathered[lane] + 1, 1)
                order = byte(games.chosen[lane] * places)
                games.place[seat, lane] -= order // byte(ORDERS)
                games.chosen[lane] = order % byte(ORDERS)
        for before in range(seat):
            for lane in range(LANES):
                games.place[before, lane] += games.place[before, lane] >= games.place[seat, lane]
        for lane in range(LANES):
            games.gathered[lane] += games.laid[seat, lane] > 0
    _put_under(games, rules)


@inlined
def _place_by_rank(games: Record, rules: Record, seat: int) -> None:
    # A copy is done in every lane at once, and a look-up lane by lane.
    for lane in range(LANES):
        games.rank[seat, lane] = games.showing[seat, lane]
    for group in range(GROUPS):
        if games.busy[group] and not rules.kinds_are_ranks:
            for lane in range(GROUP * group, GROUP * (group + 1)):
                games.rank[seat, lane] = rules.ranks[games.showing[seat, lane]]
    for before in range(MAX_PLAYERS):
        if before == seat:
            break
        for lane in range(LANES):
            lower = games.rank[before, lane] < games.rank[seat, lane]
            both_laid = min(games.laid[before, lane], games.laid[seat, lane]) > 0
            games.place[seat, lane] -= lower & both_laid


@inlined
def _put_under(games: Record, rules: Record) -> None:
    """Each seat's card goes in its `place` under the winner's stack, all in one write."""
    for lane in range(LANES):
        games.packed[lane] = 0
    for seat in range(MAX_PLAYERS):
        if seat == rules.players:
            break
        for lane in range(LANES):
            shift = np.uint32(8 * (games.place[seat, lane] & 3))
            games.packed[lane] |= np.uint32(games.showing[seat, lane]) << shift
    for group in range(GROUPS):
        if games.busy[group]:
            for lane in range(GROUP * group, GROUP * (group + 1)):
                winner, bottom, packed = games.winner[lane], games.bottom[lane], games.packed[lane]
                for place in range(MAX_PLAYERS):
                    games.ring[winner, lane, bottom + place] = packed >> 8 * place


@inlined
def _take_heap(games: Record, rules: Record, lane: int) -> None:
    """By way of `scratch`, as the winner's own cards may lie where the others are going."""
    if rules.pickup == LAST_FIRST:
        cards = _gather_latest_first(games, rules, lane)
    else:
        cards = _gather_seat_by_seat(games, rules, lane)
    if rules.pickup == SHUFFLED:
        shuffle(games, lane, games.scratch, cards)
    ring = games.ring[games.winner[lane], lane]
    if rules.pickup == HIGH_FIRST:
        _copy_highest_first(games, rules, ring, games.bottom[lane], cards)
    else:
        _copy(games.scratch, 0, ring, games.bottom[lane], cards)


@inlined
def _gather_seat_by_seat(games: Record, rules: Record, lane: int) -> int:
    winner, cards = games.winner[lane], 0
    winners_turn = np.int64(winner) * (rules.pickup != WINNER_FIRST)
    if rules.pickup == LOSER_FIRST:
        winners_turn = rules.players - 1
    for turn in range(rules.players):
        seat = _seat_at(turn, winner, winners_turn)
        laid = games.laid[seat, lane]
        _copy(games.ring[seat, lane], games.top[seat, lane] - laid, games.scratch, cards, laid)
        cards += laid
    return cards


@inlined
def _gather_latest_first(games: Record, rules: Record, lane: int) -> int:
    most, cards = byte(0), 0
    for seat in range(rules.players):
        most = max(most, games.laid[seat, lane])
    for back in range(most):
        for turn in range(rules.players):
            seat = _seat_at(turn, games.winner[lane], 0)
            place = byte(games.top[seat, lane] - 1 - back)
            games.scratch[byte(cards)] = games.ring[seat, lane, place]
            cards += back < games.laid[seat, lane]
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
