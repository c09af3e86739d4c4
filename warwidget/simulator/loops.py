"""The watch for a game that repeats, compiled.

It is Brent's method: remember one position, and move the mark ever less often. The hands are
compared only when the last eight flips match the remembered ones.
"""

from warwidget.simulator.lanes import LANES, byte
from warwidget.simulator.machine import Record, compiled, inlined, players
from warwidget.simulator.rows import EACH, least, row

NO_MARK = -1
FIRST_MARK = 128


@inlined
def note_flips(games: Record, rules: Record) -> None:
    """A lane is `due` if its last eight steps showed what they did at the mark."""
    shown = row(0)
    for seat in range(players(rules) - 1, -1, -1):
        shown += shown + games.showing[seat, EACH]
    games.spare[EACH] = least(shown, 254)  # so `recent` is never NO_MARK
    for lane in range(LANES):
        games.recent[lane] = games.recent[lane] << 8 | games.spare[lane]
        games.due[lane] |= games.recent[lane] == games.mark_recent[lane]


@compiled
def mark(games: Record, rules: Record, lane: int) -> None:
    for seat in range(players(rules)):
        games.mark_held[seat, lane] = games.held[seat, lane]
        for depth in range(games.held[seat, lane]):
            card = games.ring[seat, lane, byte(games.top[seat, lane] + depth)]
            games.mark[seat, lane, depth] = card
    games.mark_recent[lane] = games.recent[lane]
    games.mark_streaker[lane], games.mark_run[lane] = games.streaker[lane], games.run[lane]
    games.mark_battles[lane], games.mark_wars[lane] = games.battles[lane], games.wars[lane]
    games.mark_war_lengths[lane] = games.war_lengths[lane]


@compiled
def repeats(games: Record, rules: Record, lane: int) -> bool:
    """Cards stay on the table only when players go out, so it needs no comparing."""
    if games.run[lane] != games.mark_run[lane] or games.streaker[lane] != games.mark_streaker[lane]:
        return False
    for seat in range(players(rules)):
        if games.held[seat, lane] != games.mark_held[seat, lane]:
            return False
        for depth in range(games.held[seat, lane]):
            card = games.ring[seat, lane, byte(games.top[seat, lane] + depth)]
            if card != games.mark[seat, lane, depth]:
                return False
    return True


@inlined
def skip_laps(games: Record, lane: int, limit: int) -> None:
    """Count, without playing them, the whole laps of a loop that fit before the limit."""
    lap = games.battles[lane] - games.mark_battles[lane]
    laps = (limit - games.battles[lane]) // lap
    games.battles[lane] += laps * lap
    games.wars[lane] += laps * (games.wars[lane] - games.mark_wars[lane])
    games.war_lengths[lane] += laps * (games.war_lengths[lane] - games.mark_war_lengths[lane])
    games.mark_recent[lane], games.pause_at[lane] = NO_MARK, limit
