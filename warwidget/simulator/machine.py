"""What the kernel is built on: its memory, its compiler settings and its small tools."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba.core.unsafe import bytes as raw_bytes
from numba.cpython.unsafe import numbers as raw_numbers

from warwidget.engine.notation import MAX_CARDS
from warwidget.simulator.cache import keep_on_disk
from warwidget.simulator.records import KINDS
from warwidget.simulator.seats import MAX_PLAYERS

# numba passes a NumPy record as one pointer, and knows where each field lies when it compiles.
Record = Any

# A thread plays this many games side by side, one in each lane. Most of the kernel is loops over
# the lanes, which the compiler turns into vector instructions if they are free of branches and
# calls. So conditions are multiplied in, and values are cut back to a `byte`. A loop over seats
# or kinds runs to a constant and skips the rest: the compiler then sees that no rows overlap.
LANES = 128
byte = np.uint8
# Loops that must go one lane at a time skip each group of this many in which no game is left.
GROUP = 16
GROUPS = LANES // GROUP
# A place in a ring is a byte, which wraps by itself.
RING = 256
HANDFUL = 16  # cards that one instruction can copy
STRETCH = 255

_BY_SEAT = (MAX_PLAYERS, LANES)
_DICE = [
    ("random", np.uint32, (4, LANES)),
    ("product", np.uint32, LANES),
    ("choices", byte, LANES),
    ("chosen", byte, LANES),
]
_SHOE = np.dtype(
    [
        *_DICE,
        ("cards", byte, (MAX_CARDS, LANES)),
        ("loose", byte, LANES),  # the card being shuffled in, or the one that it put out
        ("aces", byte, _BY_SEAT),
        ("above", byte, (MAX_PLAYERS, KINDS, LANES)),  # each hand's cards above each kind
    ],
    align=True,
)
GAMES = np.dtype(
    [
        ("number", np.int64, LANES),
        ("battles", np.int64, LANES),
        ("wars", np.int64, LANES),
        ("war_cards", np.int64, LANES),
        ("played", np.int64, LANES),
        # Narrow numbers are quicker, so a game is counted in stretches of at most STRETCH battles.
        ("battles_to_go", byte, LANES),
        ("stretch_wars", np.uint16, LANES),
        ("stretch_war_cards", np.uint16, LANES),
        ("stretch_played", np.uint16, LANES),
        ("busy", np.int64, GROUPS),
        ("in_use", byte, LANES),
        ("scratch", byte, RING),
        ("queue", byte, LANES),
        # The battle.
        ("held", byte, _BY_SEAT),  # cards still to be played
        ("kept", byte, _BY_SEAT),  # cards won, and never played again
        ("owed", byte, _BY_SEAT),  # cards still to lay before the next comparison
        ("laid", byte, _BY_SEAT),
        ("showing", byte, _BY_SEAT),  # the kind of the latest card laid
        ("beside", byte, _BY_SEAT),  # with two up, the kind of the first; a lone card is both
        ("fighters", byte, LANES),  # the seats to be compared
        ("leaders", byte, LANES),
        ("tie", byte, LANES),  # a comparison was tied in this step
        ("called", byte, LANES),  # the seats that it calls to war
        ("full_war", byte, LANES),
        ("fought", byte, LANES),  # a war began in this step
        ("over", byte, LANES),  # the battle ended in this step
        ("taker", byte, LANES),  # the set of the seat that won it, if any did
        ("taken", byte, LANES),
        *_DICE,
        ("shoe", _SHOE),
        # For leaders.py.
        ("score", np.uint16, _BY_SEAT),
        ("duel", byte, LANES),
        ("beaten", byte, _BY_SEAT),  # how many of the fighters
        # For traces.py.
        ("traced", np.int64, _BY_SEAT),
        # For tallies.py.
        ("stack", byte, (MAX_PLAYERS, KINDS, LANES)),
        ("won", byte, (MAX_PLAYERS, KINDS, LANES)),
        ("pot", byte, (KINDS, LANES)),
        ("draws", byte, _BY_SEAT),  # a card is drawn in this step
        ("pairing", byte, _BY_SEAT),  # the next card drawn is the second of two
        ("in_stack", byte, _BY_SEAT),
        ("in_order", byte, _BY_SEAT),  # the stack is still a typed pile
        ("refill", byte, LANES),
        ("drawn", byte, LANES),
        # For rings.py.
        ("top", byte, _BY_SEAT),
        ("face_up", byte, LANES),  # where in its ring a card to be read lies
        ("rank", byte, _BY_SEAT),  # of the card showing
        ("by_rank", byte, 64),  # for sorting, which needs 16; the rest keeps later rows aligned
        ("place", byte, _BY_SEAT),  # of the card showing, among those that are won
        ("winner", byte, LANES),
        ("bottom", byte, LANES),
        ("gathered", byte, LANES),
        ("heaped", byte, LANES),  # the cards won are too many for `packed`, or must wrap round
        ("packed", np.uint32, LANES),  # one card from each seat, a byte each
        ("ring", byte, (*_BY_SEAT, RING + HANDFUL)),  # with room for a write to spill into
        # For kernel.py.
        ("due", byte, LANES),
        ("flip", byte, LANES),
        ("pause_at", np.int64, LANES),
        ("recent", np.int64, LANES),  # the last few flips: a cheap first test for a repeat
        ("mark_recent", np.int64, LANES),
        ("mark_battles", np.int64, LANES),
        ("mark_wars", np.int64, LANES),
        ("mark_war_cards", np.int64, LANES),
        ("mark_held", byte, _BY_SEAT),
        ("mark", byte, (*_BY_SEAT, MAX_CARDS)),
    ],
    align=True,
)

# numba's annotations leave out some options of the first, and miscount the others' arguments.
njit: Any = numba.njit
memcpy_region: Any = raw_bytes.memcpy_region
trailing_zeros: Any = raw_numbers.trailing_zeros
# Nothing is allocated, so reference counting is off.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}
compiled = njit(**_OPTIONS, no_cpython_wrapper=True, no_cfunc_wrapper=True)
inlined = njit(**_OPTIONS, no_cpython_wrapper=True, no_cfunc_wrapper=True, forceinline=True)


def entry_point(function: Callable[..., None]) -> Any:
    """Compile for Python to call, without the GIL, and keep the machine code on disk."""
    entry = njit(function, **_OPTIONS, nogil=True)
    keep_on_disk(entry)
    return entry


@inlined
def either(condition: Any, yes: int, no: int) -> Any:
    """`yes if condition else no`, as arithmetic. Only AVX-512 can vectorise a branch on bytes."""
    return byte(no ^ (yes ^ no) & 255 * (condition != 0))


@inlined
def has(seats: int, seat: int) -> Any:
    return byte(seats) & byte(1 << seat) != 0


@inlined
def several(seats: int) -> Any:
    return byte(seats & seats - 1) != 0


@inlined
def only(seats: int) -> Any:
    """The seat in a set of one: 1, 2, 4 and 8 give 0, 1, 2 and 3."""
    return byte((seats >> 1) - (seats >> 3) & 3)


@inlined
def holding(counts: Any, lane: int, least: int) -> Any:
    """The seats whose count is at least `least`."""
    seats = 0
    for seat in range(MAX_PLAYERS):
        seats |= (counts[seat, lane] >= least) << seat
    return byte(seats)


@inlined
def highest(values: Any, lane: int, among: int) -> Any:
    """The seats, of those `among`, that share the highest value."""
    best = byte(0)
    for seat in range(MAX_PLAYERS):
        best = max(best, byte(values[seat, lane] * has(among, seat)))
    return byte(holding(values, lane, best) & among)


@inlined
def copy_handful(source: Any, start: int, target: Any, place: int) -> None:
    memcpy_region(target.ctypes.data, place, source.ctypes.data, start, HANDFUL, 1)


@inlined
def queue_lanes(games: Record, flags: Any) -> Any:
    """Put the lanes whose flag is 1 in `games.queue`, and return how many there are."""
    queued, eights = byte(0), flags.view(np.uint64)
    for first in range(0, LANES, 64):
        bits = np.uint64(0)
        for eight in range(8):
            # The product has the eight flags side by side in its top byte.
            packed = eights[first // 8 + eight] * np.uint64(0x0102040810204080) >> np.uint64(56)
            bits |= packed << np.uint64(8 * eight)
        while bits:
            games.queue[queued] = first + trailing_zeros(bits)
            queued, bits = byte(queued + 1), bits & bits - np.uint64(1)
    return np.int64(queued)


def new_memory() -> Any:
    """One GAMES, on a cache line's boundary, so that no vector straddles two."""
    room = np.zeros(GAMES.itemsize + 64, byte)
    return room[-room.ctypes.data % 64 :][: GAMES.itemsize].view(GAMES)
