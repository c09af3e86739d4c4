"""What the kernel is built on: its compiler settings and its small tools.

Most of the kernel is loops over the lanes, which the compiler turns into vector instructions if
they are free of branches and calls. So conditions are masked in, by `when` and `either`, and values
are cut back to a `byte`. Loops over seats and kinds go outside, so an empty seat costs nothing.
"""

from collections.abc import Callable
from typing import Any

import numba
import numba.extending
import numpy as np
from numba.core.unsafe import bytes as raw_bytes
from numba.cpython.unsafe import numbers as raw_numbers

from warwidget.engine.options import MAX_PLAYERS
from warwidget.simulator.cache import keep_on_disk
from warwidget.simulator.lanes import HANDFUL, LANES, byte
from warwidget.simulator.records import KINDS

# numba passes a NumPy record as one pointer, and knows where each field lies when it compiles.
Record = Any
EVERYONE = byte(2**MAX_PLAYERS - 1)
# The set of each seat. The compiler would widen `1 << seat`, and all that it meets, to 64 bits.
ALONE = np.array([1 << seat for seat in range(MAX_PLAYERS)], byte)

# numba's annotations leave out some options of the first, and miscount the others' arguments.
njit: Any = numba.njit
intrinsic: Callable[[Callable[..., Any]], Any] = numba.extending.intrinsic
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
def players(rules: Record) -> Any:
    """With a bound that the compiler can see, so that it knows that no rows overlap."""
    return np.int64(min(byte(rules.players), byte(MAX_PLAYERS)))


@inlined
def kinds(rules: Record) -> Any:
    return np.int64(min(byte(rules.kinds), byte(KINDS)))


def _select(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    wanted = numba.boolean, numba.uint8, numba.uint8
    casts = zip(values, signature.args, wanted, strict=False)
    parts = [context.cast(builder, *cast) for cast in casts]
    return builder.select(*[*parts, context.get_constant(numba.uint8, 0)][:3])


# These two are single instructions. As functions, each mix of types would be compiled apart.
@intrinsic
def either(context: Any, condition: Any, yes: Any, no: Any) -> Any:
    """`byte(yes if condition else no)`, with no branch, which only AVX-512 could vectorise."""
    return numba.uint8(condition, yes, no), _select


@intrinsic
def when(context: Any, condition: Any, value: Any) -> Any:
    """`either(condition, value, 0)`"""
    return numba.uint8(condition, value), _select


@inlined
def least(a: int, b: int) -> Any:
    """`min` has a branch, into which the compiler may move a load. So has a returned bool."""
    return either(a < b, a, b)


@inlined
def has(seats: int, alone: int) -> Any:
    """Whether a set holds the one seat of another. Read ALONE before a loop over lanes."""
    return byte(seats) & byte(alone) != 0


@inlined
def several(seats: int) -> Any:
    return byte(seats & seats - 1) != 0


@inlined
def highest(games: Record, rules: Record, values: Any, among: Any, seats: Any) -> None:
    """In each lane, put in `seats` those `among` that share the highest value."""
    for lane in range(LANES):
        games.best[lane] = seats[lane] = 0
    for seat in range(players(rules)):
        alone = ALONE[seat]
        for lane in range(LANES):
            value = when(among[lane] & alone, values[seat, lane])
            games.best[lane] = either(value > games.best[lane], value, games.best[lane])
    for seat in range(players(rules)):
        alone = ALONE[seat]
        for lane in range(LANES):
            seats[lane] |= when(values[seat, lane] == games.best[lane], among[lane] & alone)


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
