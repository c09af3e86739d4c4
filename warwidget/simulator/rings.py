"""The cards under every pickup but "reshuffle", compiled.

A hand is a ring of kinds. The cards that a seat has on the table are still in its ring, just
above `top`, so laying cards only moves `top`.
"""

from math import factorial

import numpy as np

from warwidget.simulator.dice import choose
from warwidget.simulator.heaps import pick_up
from warwidget.simulator.lanes import GROUP, GROUPS, HANDFUL, LANES, RING, byte
from warwidget.simulator.machine import EVERYONE, Record, compiled, inlined, players, queue_lanes
from warwidget.simulator.records import (
    HIGH_FIRST,
    LAST_FIRST,
    LOSER_FIRST,
    RETURN,
    SHUFFLED,
    WINNER_FIRST,
)
from warwidget.simulator.rows import EACH, Row, either, has, least, row, when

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
        cards, games.owed[seat, EACH] = games.owed[seat, EACH], 0
        games.held[seat, EACH] -= cards
        games.laid[seat, EACH] += cards
        games.top[seat, EACH] += cards
        games.face_up[EACH] = games.top[seat, EACH] - 1
        for group in range(GROUPS):
            if games.busy[group]:
                for lane in range(GROUP * group, GROUP * (group + 1)):
                    games.showing[seat, lane] = games.ring[seat, lane, games.face_up[lane]]


@inlined
def _watch_for_underdogs(games: Record, rules: Record, seat: int) -> None:
    staking = games.spare
    staking[EACH] = games.owed[seat, EACH] > rules.turned_up
    for turn in range(queue_lanes(games, staking)):
        lane = games.queue[turn]
        for depth in range(games.owed[seat, lane] - rules.turned_up):
            kind = games.ring[seat, lane, byte(games.top[seat, lane] + depth)]
            games.underdogs[lane] |= when(rules.underdogs[kind], 1 << seat)


@inlined
def _turn_up(games: Record, rules: Record, seat: int, place: int) -> None:
    """The face-up card in this place, or the last if there are too few."""
    owed = games.owed[seat, EACH]
    depth = least(owed - least(owed, rules.turned_up) + place, owed - 1)
    games.face_up[EACH] = games.top[seat, EACH] + depth
    for lane in range(LANES):
        if games.owed[seat, lane]:
            games.beside[place, seat, lane] = games.ring[seat, lane, games.face_up[lane]]


@compiled
def take(games: Record, rules: Record) -> None:
    """Each battle's winner puts the table under their stack, or each seat its own cards."""
    taker, winner, bottom, most = games.taker[EACH], row(0), row(0), row(0)
    for seat in range(players(rules)):
        wins = has(taker | (taker == 0), seat)
        winner |= when(wins, seat)
        bottom |= when(wins, games.top[seat, EACH] + games.held[seat, EACH])
        most |= games.laid[seat, EACH]
    awkward = (most > 1) | (bottom > RING - _TOGETHER)
    games.heaped[EACH] = when(taker, awkward) | games.tie[EACH] & (rules.ties == RETURN)
    games.winner[EACH], games.bottom[EACH] = winner, bottom
    _take_one_from_each(games, rules)
    for turn in range(queue_lanes(games, games.heaped)):
        lane = games.queue[turn]
        if games.taker[lane]:
            pick_up(games, rules, lane, games.winner[lane], EVERYONE)
        else:
            for seat in range(players(rules)):
                pick_up(games, rules, lane, byte(seat), byte(1 << seat))


@inlined
def _take_one_from_each(games: Record, rules: Record) -> None:
    """The usual capture, in every lane at once.

    Where there is none, and for seats that laid no card, this writes just below a hand, where
    nothing is kept.
    """
    own_first = rules.pickers[WINNER_FIRST] | rules.pickers[LAST_FIRST]
    if rules.pickers[SHUFFLED]:
        games.choices[EACH] = ORDERS
        choose(games)
    taker, gathered = games.taker[EACH], row(0)
    for seat in range(players(rules)):
        # Slip this seat's card in among those of the seats before it.
        laid = games.laid[seat, EACH] != 0
        after_winner = taker & rules.pickers[LOSER_FIRST] & (1 << seat) - 1
        place = either(has(taker & own_first, seat), 0, gathered - when(after_winner, laid))
        gathered += laid
        if rules.pickers[HIGH_FIRST]:
            place -= when(taker & rules.pickers[HIGH_FIRST], _lower_cards(games, rules, seat))
        if rules.pickers[SHUFFLED] and seat:
            games.choices[EACH] = either(laid, gathered, 1)
            place -= when(taker & rules.pickers[SHUFFLED], _by_chance(games, seat))
        games.place[seat, EACH] = place
        for before in range(seat):
            games.place[before, EACH] += games.place[before, EACH] >= place
    _put_under(games, rules)


@inlined
def _by_chance(games: Record, seat: int) -> Row:
    """One of `games.choices`."""
    if seat >= _TOGETHER:
        choose(games)
        return games.chosen[EACH]
    # The next digit of the chosen order. The numbers of places multiply to a factor of ORDERS, so
    # every way of filling them is as likely.
    order = games.chosen[EACH] * games.choices[EACH]
    games.chosen[EACH] = order % ORDERS
    return order // ORDERS


@inlined
def _lower_cards(games: Record, rules: Record, seat: int) -> Row:
    """How many of the earlier seats laid a lower card than this one did."""
    # A copy is done in every lane at once, and a look-up lane by lane.
    games.rank[seat, EACH] = games.showing[seat, EACH]
    for group in range(GROUPS):
        if games.busy[group] and not rules.kinds_are_ranks:
            for lane in range(GROUP * group, GROUP * (group + 1)):
                games.rank[seat, lane] = rules.ranks[games.showing[seat, lane]]
    lower = row(0)
    for before in range(seat):
        lower += when(games.laid[before, EACH], games.rank[before, EACH] < games.rank[seat, EACH])
    return when(games.laid[seat, EACH], lower)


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
