"""What the kernel is built on: its compiler settings and its small tools."""

from collections.abc import Callable
from typing import Any

import numba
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

# numba's annotations leave out some options of the first, and miscount the others' arguments.
njit: Any = numba.njit
memcpy_region: Any = raw_bytes.memcpy_region
trailing_zeros: Any = raw_numbers.trailing_zeros
# Nothing is allocated, so reference counting is off.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}
_INNER = _OPTIONS | {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
INLINED = _INNER | {"forceinline": True}
compiled, inlined = njit(**_INNER), njit(**INLINED)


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
