"""The kernel's random numbers. Each game has its own stream, wherever it is played.

A choice is made by Lemire's method, which is exactly even: multiply random bits by the number of
choices, keep the top of the product, and draw again in the rare case that its bottom is too small.
"""

from typing import Any

import numpy as np

from warwidget.lab.machine import LANES, Record, byte, inlined

_BITS = 24  # times a byte, they fit a 32-bit lane
_BOTTOM = 2**_BITS - 1
_U32, _U64 = np.uint32, np.uint64


@inlined
def seed_lane(games: Record, lane: int, key: Any, number: int) -> None:
    """By SplitMix64."""
    for half in range(2):
        bits = key + _U64(2 * number + half) * _U64(0x9E3779B97F4A7C15)
        bits = (bits ^ bits >> _U64(30)) * _U64(0xBF58476D1CE4E5B9)
        bits = (bits ^ bits >> _U64(27)) * _U64(0x94D049BB133111EB)
        bits ^= bits >> _U64(31)
        games.random[2 * half, lane], games.random[2 * half + 1, lane] = bits, bits >> _U64(32)


@inlined
def below(games: Record, lane: int, choices: int) -> Any:
    """A number below `choices`."""
    return _even(games, lane, choices, _product(games, lane, choices))


@inlined
def choose(games: Record) -> None:
    """`below` in every lane at once, from `games.choices` to `games.chosen`."""
    doubts = _U32(0)
    for lane in range(LANES):
        product = games.product[lane] = _product(games, lane, games.choices[lane])
        doubts = _U32(doubts + (product & _BOTTOM < games.choices[lane]))
    for lane in range(LANES):
        games.chosen[lane] = games.product[lane] >> _BITS
    if doubts:
        for lane in range(LANES):
            games.chosen[lane] = _even(games, lane, games.choices[lane], games.product[lane])


@inlined
def _even(games: Record, lane: int, choices: int, product: Any) -> Any:
    while product & _BOTTOM < choices and product & _BOTTOM < 2**_BITS % choices:
        product = _product(games, lane, choices)
    return byte(product >> _BITS)


@inlined
def _product(games: Record, lane: int, choices: int) -> Any:
    """The bits come from SFC32."""
    state = games.random
    a, b, c, counter = state[0, lane], state[1, lane], state[2, lane], state[3, lane]
    bits = _U32(a + b + counter)
    state[0, lane], state[1, lane] = b ^ b >> 9, c + (c << 3)
    state[2, lane], state[3, lane] = _U32(c << 21 | c >> 11) + bits, counter + 1
    return _U32(_U32(bits >> 32 - _BITS) * _U32(choices))
