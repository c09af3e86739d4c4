"""The cards under every pickup but "reshuffle", compiled.

A hand is a ring of kinds. The cards that a seat has on the table are still in its ring, just
above `top`, so laying cards only moves `top`.
"""

from math import factorial

import numpy as np

from warwidget.simulator.dice import choose
from warwidget.simulator.heaps import pick_up
from warwidget.simulator.lanes import GROUP, GROUPS, HANDFUL, LANES, RING, byte
from warwidget.simulator.machine import (
    ALONE,
    EVERYONE,
    Record,
    compiled,
    either,
    inlined,
    least,
    players,
    queue_lanes,
    when,
)
from warwidget.simulator.records import (
    HIGH_FIRST,
    LAST_FIRST,
    LOSER_FIRST,
    RETURN,
    SHUFFLED,
    WINNER_FIRST,
)

# One random number orders a card from each of this many seats, unless they would go in as near
# as this to the ring's end. Both are part of what a seed means.
_TOGETHER = 4
ORDERS = factorial(_TOGETHER)


@compiled
def lay(games: Record, rules: Record) -> None:
    """Each player lays all the cards that they owe, the last of them face up."""
    for seat in range(players(rules)):
        if rules.has_underdogs:
            _watch_for_underdogs(games, rules, seat)
        for place in range(rules.turned_up - 1):
            _turn_up(games, rules, seat, place)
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
def _watch_for_underdogs(games: Record, rules: Record, seat: int) -> None:
    alone = ALONE[seat]
    turned_up, staking = byte(rules.turned_up), games.spare
    for lane in range(LANES):
        staking[lane] = games.owed[seat, lane] > turned_up
    for turn in range(queue_lanes(games, staking)):
        lane = games.queue[turn]
        for depth in range(games.owed[seat, lane] - rules.turned_up):
            kind = games.ring[seat, lane, byte(games.top[seat, lane] + depth)]
            games.underdogs[lane] |= when(rules.underdogs[kind], alone)


@inlined
def _turn_up(games: Record, rules: Record, seat: int, place: int) -> None:
    """The face-up card in this place, or the last if there are too few."""
    turned_up = byte(rules.turned_up)
    for lane in range(LANES):
        owed = games.owed[seat, lane]
        depth = least(byte(owed - least(owed, turned_up) + place), byte(owed - 1))
        games.face_up[lane] = games.top[seat, lane] + depth
    for lane in range(LANES):
        if games.owed[seat, lane]:
            games.beside[place, seat, lane] = games.ring[seat, lane, games.face_up[lane]]


@compiled
def take(games: Record, rules: Record) -> None:
    """Each battle's winner puts the table under their stack, or each seat its own cards."""
    most, returns = games.spare, rules.ties == RETURN
    for lane in range(LANES):
        games.winner[lane] = games.bottom[lane] = games.gathered[lane] = most[lane] = 0
    for seat in range(players(rules)):
        alone = ALONE[seat]
        for lane in range(LANES):
            wins = byte(games.taker[lane] | (games.taker[lane] == 0)) & alone
            games.winner[lane] |= when(wins, seat)
            games.bottom[lane] |= when(wins, games.top[seat, lane] + games.held[seat, lane])
            most[lane] |= games.laid[seat, lane]
    for lane in range(LANES):
        awkward = (most[lane] > 1) | (games.bottom[lane] > RING - _TOGETHER)
        games.heaped[lane] = (games.taker[lane] != 0) & awkward | games.tie[lane] & returns
    _take_one_from_each(games, rules)
    for turn in range(queue_lanes(games, games.heaped)):
        lane = games.queue[turn]
        if games.taker[lane]:
            pick_up(games, rules, lane, games.winner[lane], EVERYONE)
        else:
            for seat in range(players(rules)):
                pick_up(games, rules, lane, byte(seat), ALONE[seat])


@inlined
def _take_one_from_each(games: Record, rules: Record) -> None:
    """The usual capture, in every lane at once.

    Where there is none, and for seats that laid no card, this writes just below a hand, where
    nothing is kept.
    """
    own_first = byte(rules.pickers[WINNER_FIRST] | rules.pickers[LAST_FIRST])
    own_last = rules.pickers[LOSER_FIRST]
    if rules.pickers[SHUFFLED]:
        for lane in range(LANES):
            games.choices[lane] = ORDERS
        choose(games)
    for seat in range(players(rules)):
        alone = ALONE[seat]
        earlier = byte(own_last & alone - 1)
        # Slip this seat's card in among those of the seats before it.
        for lane in range(LANES):
            taker = games.taker[lane]
            after_winner = byte(taker & earlier) != 0
            place = games.gathered[lane] - (after_winner & (games.laid[seat, lane] > 0))
            games.place[seat, lane] = either(taker & own_first & alone, 0, place)
        if rules.pickers[HIGH_FIRST]:
            _place_by_rank(games, rules, seat)
        if rules.pickers[SHUFFLED] and seat:
            _place_by_chance(games, rules, seat)
        for lane in range(LANES):
            games.spare[lane] = games.place[seat, lane]
            games.gathered[lane] += games.laid[seat, lane] > 0
        for before in range(seat):
            for lane in range(LANES):
                games.place[before, lane] += games.place[before, lane] >= games.spare[lane]
    _put_under(games, rules)


@inlined
def _place_by_chance(games: Record, rules: Record, seat: int) -> None:
    back, pickers = games.spare, rules.pickers[SHUFFLED]
    for lane in range(LANES):
        games.choices[lane] = either(games.laid[seat, lane], games.gathered[lane] + 1, 1)
    if seat < _TOGETHER:
        for lane in range(LANES):
            # The next digit of the chosen order. The numbers of places multiply to a factor of
            # ORDERS, so every way of filling them is as likely.
            order = byte(games.chosen[lane] * games.choices[lane])
            back[lane], games.chosen[lane] = order // byte(ORDERS), order % byte(ORDERS)
    else:
        choose(games)
        for lane in range(LANES):
            back[lane] = games.chosen[lane]
    for lane in range(LANES):
        games.place[seat, lane] -= when(games.taker[lane] & pickers, back[lane])


@inlined
def _place_by_rank(games: Record, rules: Record, seat: int) -> None:
    # A copy is done in every lane at once, and a look-up lane by lane.
    for lane in range(LANES):
        games.rank[seat, lane] = games.showing[seat, lane]
    for group in range(GROUPS):
        if games.busy[group] and not rules.kinds_are_ranks:
            for lane in range(GROUP * group, GROUP * (group + 1)):
                games.rank[seat, lane] = rules.ranks[games.showing[seat, lane]]
    lower, pickers = games.spare, rules.pickers[HIGH_FIRST]
    for lane in range(LANES):
        lower[lane] = 0
    for before in range(seat):
        for lane in range(LANES):
            is_lower = games.rank[before, lane] < games.rank[seat, lane]
            lower[lane] += is_lower & (games.laid[before, lane] > 0)
    for lane in range(LANES):
        sorts = (games.taker[lane] & pickers != 0) & (games.laid[seat, lane] > 0)
        games.place[seat, lane] -= when(sorts, lower[lane])


@inlined
def _put_under(games: Record, rules: Record) -> None:
    """Each seat's card goes in its `place` under the winner's stack."""
    rings = games.ring[0, 0]  # and on past its end
    for seat in range(players(rules)):
        for lane in range(LANES):
            ring = np.uint16(games.winner[lane] * LANES + lane)
            place = byte(games.bottom[lane] + games.place[seat, lane])
            games.spot[lane] = np.uint32(ring) * np.uint32(RING + HANDFUL) + place
        for group in range(GROUPS):
            if games.busy[group]:
                for lane in range(GROUP * group, GROUP * (group + 1)):
                    rings[games.spot[lane]] = games.showing[seat, lane]
