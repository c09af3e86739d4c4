"""The kernel's memory: the games that one thread plays side by side, one in each lane."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from warwidget.engine.notation import MAX_CARDS
from warwidget.engine.options import MAX_PLAYERS
from warwidget.simulator.records import KINDS, MOST_UP

LANES = 128
byte = np.uint8
# Loops that must go one lane at a time skip each group of this many in which no game is left.
GROUP = 16
GROUPS = LANES // GROUP
# A place in a ring is a byte, which wraps by itself.
RING = 256
HANDFUL = 16  # cards that one instruction can copy
STRETCH = 255
CACHE_LINE = 64

_BY_SEAT = (MAX_PLAYERS, LANES)
_DICE = [
    ("random", np.uint32, (4, LANES)),
    ("product", np.uint32, LANES),
    ("choices", byte, LANES),
    ("chosen", byte, LANES),
]


def _laid_out(fields: list[Any]) -> np.dtype[Any]:
    """Fields of one shape go together, with single numbers last.

    Before a loop, the compiler checks that the span of the rows that it takes by seat is clear of
    the span of those that it takes whole. If not, the loop goes one lane at a time.
    """

    def shape(field: Any) -> tuple[Any, ...]:
        part = np.dtype([field])[0]
        return part.itemsize % CACHE_LINE > 0, part.shape, part.itemsize

    return np.dtype(sorted(fields, key=shape), align=True)


_SHOE = _laid_out(
    [
        *_DICE,
        ("cards", byte, (MAX_CARDS, LANES)),
        ("aces", byte, _BY_SEAT),
        ("above", byte, (MAX_PLAYERS, KINDS, LANES)),  # each hand's cards above each kind
    ]
)
GAMES = _laid_out(
    [
        ("number", np.int64, LANES),
        ("battles", np.int64, LANES),
        ("wars", np.int64, LANES),
        ("war_lengths", np.int64, LANES),
        ("played", np.int64, LANES),
        # Narrow numbers are quicker, so a game is counted in stretches of at most STRETCH battles.
        ("battles_to_go", byte, LANES),
        ("stretch_wars", np.uint16, LANES),
        ("stretch_war_lengths", np.uint16, LANES),
        ("stretch_played", np.uint16, LANES),
        ("busy", np.int64, GROUPS),
        ("in_use", byte, LANES),
        ("scratch", byte, RING),
        ("queue", byte, LANES),
        ("spare", byte, LANES),  # for one function's use
        # The battle.
        ("held", byte, _BY_SEAT),  # cards still to be played
        ("kept", byte, _BY_SEAT),  # cards won, and never played again
        ("owed", byte, _BY_SEAT),  # cards still to lay before the next comparison
        ("laid", byte, _BY_SEAT),
        ("showing", byte, _BY_SEAT),  # the kind of the latest card laid
        ("beside", byte, (MOST_UP - 1, *_BY_SEAT)),  # the face-up ones before it; it may repeat
        ("fighters", byte, LANES),  # the seats to be compared
        ("leaders", byte, LANES),
        ("tie", byte, LANES),  # a comparison was tied in this step
        ("full_war", byte, LANES),
        ("fought", byte, LANES),  # a war began in this step
        ("over", byte, LANES),  # the battle ended in this step
        ("taker", byte, LANES),  # the set of the seat that won it, if any did
        ("cleared", byte, LANES),  # its cards leave the table
        ("taken", byte, LANES),
        ("underdogs", byte, LANES),  # the seats that have staked such a card in this battle
        ("streaker", byte, LANES),  # the set of the seat that took the last `run` battles
        ("run", byte, LANES),
        *_DICE,
        ("shoe", _SHOE),
        # For leaders.py.
        ("flip", np.uint32, _BY_SEAT),
        ("strength", np.int32, _BY_SEAT),
        ("level", np.int32, _BY_SEAT),
        ("lowest_near", np.int32, _BY_SEAT),
        ("starts_war", byte, _BY_SEAT),
        ("duel", byte, LANES),
        ("beaten", byte, _BY_SEAT),  # how many of the fighters
        # For traces.py.
        ("traced", np.int64, _BY_SEAT),
        ("traced_to", byte, _BY_SEAT),
        # For tallies.py.
        ("in_stack", byte, _BY_SEAT),
        ("in_order", byte, _BY_SEAT),  # the stack is still a typed pile
        ("draws", byte, _BY_SEAT),  # a card is drawn in this step
        ("turned", byte, _BY_SEAT),  # how many of its face-up cards a seat has laid
        ("refill", byte, _BY_SEAT),  # the won pile became the stack in this step
        ("pot", byte, (KINDS, LANES)),
        ("stack", byte, (MAX_PLAYERS, KINDS, LANES)),
        ("won", byte, (MAX_PLAYERS, KINDS, LANES)),
        ("own", byte, (MAX_PLAYERS, KINDS, LANES)),  # a seat's part of the pot, if ties return it
        # For rings.py.
        ("top", byte, _BY_SEAT),
        ("face_up", byte, LANES),  # where in its ring a card to be read lies
        ("rank", byte, _BY_SEAT),  # of the card showing
        ("by_rank", byte, 16),  # counts, for sorting
        ("place", byte, _BY_SEAT),  # of the card showing, among those that are won
        ("winner", byte, LANES),
        ("bottom", byte, LANES),
        ("heaped", byte, LANES),  # the cards are picked up one lane at a time
        ("spot", np.uint32, LANES),  # where in `ring`, taken as one row, a card goes
        ("ring", byte, (*_BY_SEAT, RING + HANDFUL)),  # with room for a write to spill into
        # For kernel.py.
        ("due", byte, LANES),
        ("pause_at", np.int64, LANES),
        ("recent", np.int64, LANES),  # the last few flips: a cheap first test for a repeat
        ("mark_recent", np.int64, LANES),
        ("mark_battles", np.int64, LANES),
        ("mark_wars", np.int64, LANES),
        ("mark_war_lengths", np.int64, LANES),
        ("mark_streaker", byte, LANES),
        ("mark_run", byte, LANES),
        ("mark_held", byte, _BY_SEAT),
        ("mark", byte, (*_BY_SEAT, MAX_CARDS)),
        # Counts of games.
        ("dealt", np.int64),
        ("finished", np.int64),
        ("unfinished", np.int64),
    ]
)


def new_memory() -> NDArray[Any]:
    """One GAMES, on a cache line's boundary, so that no vector straddles two."""
    room = np.zeros(GAMES.itemsize + CACHE_LINE, byte)
    return room[-room.ctypes.data % CACHE_LINE :][: GAMES.itemsize].view(GAMES)
