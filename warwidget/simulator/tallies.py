"""The cards under the "reshuffle" pickup, compiled.

Nobody knows the order of a shuffled stack, so it is kept as a tally, in which entry k counts the
cards above kind k, and it is shuffled by choosing each card as it is drawn.

Most of the time goes on writing tallies. So a won pile that was turned over, and a pot that was
taken, are emptied only when they are next written to.
"""

from warwidget.simulator.dice import choose
from warwidget.simulator.lanes import LANES
from warwidget.simulator.machine import Record, compiled, inlined, kinds, players
from warwidget.simulator.records import MOST_UP, RETURN
from warwidget.simulator.rows import EACH, Row, either, has, row, unless, when


@compiled
def deal(games: Record, rules: Record, lane: int, slot: int) -> None:
    """Take each hand's tally from the shoe, and tally the cards left on the table."""
    games.cleared[lane] = 0
    for kind in range(kinds(rules)):
        games.pot[kind, lane] = 0
    for seat in range(players(rules)):
        for kind in range(kinds(rules)):
            games.stack[seat, kind, lane] = games.shoe.above[seat, kind, slot]
            games.won[seat, kind, lane] = 0
        if rules.ties == RETURN:
            for kind in range(kinds(rules)):
                games.own[seat, kind, lane] = 0
        for place in range(rules.laid[seat]):
            for kind in range(games.ring[seat, lane, place]):
                games.pot[kind, lane] += 1
                games.own[seat, kind, lane] += 1
        games.in_stack[seat, lane], games.in_order[seat, lane] = rules.held[seat], rules.in_order


@compiled
def lay(games: Record, rules: Record) -> None:
    """Each player who owes cards lays one."""
    for seat in range(players(rules)):
        draws = games.draws[seat, EACH] = games.owed[seat, EACH] != 0
        refill = games.refill[seat, EACH] = unless(games.in_stack[seat, EACH], draws)
        in_stack = games.in_stack[seat, EACH] + when(refill, games.held[seat, EACH])
        games.choices[EACH], games.in_stack[seat, EACH] = in_stack, in_stack - draws
        games.held[seat, EACH] -= draws
        games.laid[seat, EACH] += draws
        choose(games)
        if rules.in_order:
            _follow_typed_order(games, seat)
        drawn = _draw(games, rules, seat)
        games.showing[seat, EACH] = either(
            games.draws[seat, EACH], drawn, games.showing[seat, EACH]
        )
        if rules.turned_up > 1:
            _turn_up(games, rules, seat, drawn)
        if rules.has_underdogs:
            _watch_for_underdogs(games, rules, seat, drawn)
        if rules.ties == RETURN:
            for kind in range(kinds(rules) - 1):
                games.own[seat, kind, EACH] += drawn > kind
        games.owed[seat, EACH] -= games.draws[seat, EACH]


@inlined
def _draw(games: Record, rules: Record, seat: int) -> Row:
    """Turn the won pile over if need be, move a card to the pot, and return its kind.

    It is the one at the `chosen` depth from the highest. Its kind is how many entries it reaches.
    """
    depth = either(games.draws[seat, EACH], games.chosen[EACH], 255)  # or deeper than any card
    drawn, refill, cleared = row(0), games.refill[seat, EACH], games.cleared[EACH]
    for kind in range(kinds(rules) - 1):
        stack = either(refill, games.won[seat, kind, EACH], games.stack[seat, kind, EACH])
        reached = stack > depth
        games.stack[seat, kind, EACH] = stack - reached
        games.pot[kind, EACH] = unless(cleared, games.pot[kind, EACH]) + reached
        drawn += reached
    games.cleared[EACH] = 0
    return drawn


@inlined
def _turn_up(games: Record, rules: Record, seat: int, drawn: Row) -> None:
    """A face-up card takes its own place and the later ones, in case it is the last."""
    owed, turned = games.owed[seat, EACH], games.turned[seat, EACH]
    face_up = (owed != 0) & (owed <= rules.turned_up)
    for place in range(MOST_UP - 1):
        card = games.beside[place, seat, EACH]
        games.beside[place, seat, EACH] = either(face_up & (turned <= place), drawn, card)
    games.turned[seat, EACH] = when(owed > 1, turned + face_up)


@inlined
def _watch_for_underdogs(games: Record, rules: Record, seat: int, drawn: Row) -> None:
    staking = when(games.owed[seat, EACH] > rules.turned_up, 1 << seat)
    for kind in range(kinds(rules)):
        if rules.underdogs[kind]:
            games.underdogs[EACH] |= when(drawn == kind, staking)


@compiled
def _follow_typed_order(games: Record, seat: int) -> None:
    """Until its first reshuffle, a typed pile is drawn as it lies in the ring."""
    for lane in range(LANES):
        games.in_order[seat, lane] &= not games.refill[seat, lane]
        if games.in_order[seat, lane] and games.draws[seat, lane]:
            kind = games.ring[seat, lane, games.top[seat, lane]]
            games.chosen[lane] = games.stack[seat, kind, lane]
            games.top[seat, lane] += 1


@compiled
def take(games: Record, rules: Record) -> None:
    """Each battle's winner puts the table on their won pile, or each seat its own cards."""
    for seat in range(players(rules)):
        refill, takes = games.refill[seat, EACH], has(games.taker[EACH], seat)
        for kind in range(kinds(rules) - 1):
            won = unless(refill, games.won[seat, kind, EACH])
            games.won[seat, kind, EACH] = won + when(takes, games.pot[kind, EACH])
        if rules.ties == RETURN:
            tie, cleared = games.tie[EACH], games.cleared[EACH]
            for kind in range(kinds(rules) - 1):
                own = games.own[seat, kind, EACH]
                games.won[seat, kind, EACH] += when(tie, own)
                games.own[seat, kind, EACH] = unless(cleared, own)
