"""What the kernel is built on: its memory, its compiler settings and its random numbers."""

from typing import Any

import numpy as np
from numba import njit

from warwidget.engine.notation import MAX_CARDS
from warwidget.engine.rules import MAX_PLAYERS

# numba passes a NumPy record as one pointer, and knows where each field lies when it compiles.
Record = Any

# A thread plays this many games side by side, one in each lane.
LANES = 64
# A hand is a ring of ranks. A place in it is a byte, which wraps by itself.
RING = 256
WRAP = RING - 1

_BY_SEAT = (MAX_PLAYERS, LANES)
GAMES = np.dtype(
    [
        ("random", np.uint64, (2, LANES)),
        ("number", np.int64, LANES),
        ("battles", np.int64, LANES),
        ("wars", np.int64, LANES),
        ("played", np.int64, LANES),
        # Hands.
        ("ring", np.uint8, (*_BY_SEAT, RING)),
        ("top", np.uint8, _BY_SEAT),
        ("held", np.uint8, _BY_SEAT),
        ("in_stack", np.uint8, _BY_SEAT),  # the rest of the hand is the won pile
        ("reshuffled", np.uint8, _BY_SEAT),
        # The table.
        ("showing", np.uint8, _BY_SEAT),  # 0 for a player who is out
        ("table", np.uint8, (*_BY_SEAT, MAX_CARDS)),
        ("laid", np.uint8, _BY_SEAT),
        ("carried", np.uint8, LANES),
        # Handed from one loop over the lanes to the next.
        ("depth", np.uint8, LANES),
        ("leaders", np.uint8, LANES),
        ("plain", np.uint8, LANES),
        ("winner", np.uint8, LANES),
        ("bottom", np.uint8, LANES),
        ("flipped", np.uint8, LANES),
        ("place", np.uint8, _BY_SEAT),
        ("due", np.uint8, LANES),
        ("queue", np.uint8, LANES),
        # The watch for loops.
        ("pause_at", np.int64, LANES),
        ("recent", np.int64, LANES),  # the last few flips: a cheap first test for a repeat
        ("mark_recent", np.int64, LANES),
        ("mark_battles", np.int64, LANES),
        ("mark_wars", np.int64, LANES),
        ("mark_held", np.uint8, _BY_SEAT),
        ("mark", np.uint8, (*_BY_SEAT, MAX_CARDS)),
    ],
    align=True,
)

# Nothing is allocated, so reference counting is off.
OPTIONS = {"_nrt": False, "error_model": "numpy"}
compiled = njit(**OPTIONS, no_cpython_wrapper=True, no_cfunc_wrapper=True)
# For the body of a loop over lanes, which can use vector instructions only if it makes no call.
inlined = njit(**OPTIONS, no_cpython_wrapper=True, no_cfunc_wrapper=True, forceinline=True)

_U = np.uint64


@inlined
def seed_lane(games: Record, lane: int, key: Any, number: int) -> None:
    """Give a game its own stream, by SplitMix64, so that it does not matter where it is played."""
    for half in range(2):
        bits = key + _U(2 * number + half) * _U(0x9E3779B97F4A7C15)
        bits = (bits ^ bits >> _U(30)) * _U(0xBF58476D1CE4E5B9)
        bits = (bits ^ bits >> _U(27)) * _U(0x94D049BB133111EB)
        games.random[half, lane] = bits ^ bits >> _U(31)


@inlined
def below(games: Record, lane: int, choices: int) -> Any:
    """A number below `choices`, from the top 56 bits of xoroshiro128+: even to 1 part in 2**48."""
    first, second = games.random[0, lane], games.random[1, lane]
    mixed = first ^ second
    games.random[0, lane] = (first << _U(24) | first >> _U(40)) ^ mixed ^ mixed << _U(16)
    games.random[1, lane] = mixed << _U(37) | mixed >> _U(27)
    return np.uint8((first + second >> _U(8)) * _U(choices) >> _U(56))
