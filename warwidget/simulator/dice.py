"""The kernel's random numbers. Each game has its own stream, wherever it is played.

A choice is made by Lemire's method, which is exactly even: multiply random bits by the number of
choices, keep the top of the product, and draw again in the rare case that its bottom is too small.
It takes 24 fresh bits, except in shuffling a war's cards, where 56 bits make several choices.
"""

from typing import Any

import numpy as np

from warwidget.simulator.lanes import LANES, byte
from warwidget.simulator.machine import Record, inlined

_BITS = 24  # times a byte, they fit a 32-bit lane
_BOTTOM = 2**_BITS - 1
_LONG_BITS = 56  # times a byte, they fit 64 bits
_ENOUGH_CHOICES = 2**41  # 16 cards take one long draw, and few are made again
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
def choose(games: Record) -> None:
    """In every lane at once, put a number below `games.choices` in `games.chosen`."""
    doubts = _U32(0)
    for lane in range(LANES):
        product = games.product[lane] = _product(games, lane)
        doubts = _U32(doubts + (product & _BOTTOM < games.choices[lane]))
    if doubts:
        for lane in range(LANES):
            while _uneven(games.product[lane] & _BOTTOM, games.choices[lane], _BITS):
                games.product[lane] = _product(games, lane)
    for lane in range(LANES):
        games.chosen[lane] = games.product[lane] >> _BITS


@inlined
def shuffle(games: Record, lane: int, cards: Any, count: int) -> None:
    """Shuffle the first `count` cards, by Fisher and Yates's method.

    One long draw makes many choices, each from the bottom of the product before it.
    """
    last = 1
    while last < count:
        bottom = _U64(_next(games, lane)) << _U64(_LONG_BITS - 32)
        bottom |= _U64(_next(games, lane) >> 64 - _LONG_BITS)
        choices = 1
        while last < count and choices < _ENOUGH_CHOICES:
            product = bottom * _U64(last + 1)
            other, bottom = product >> _U64(_LONG_BITS), product & _U64(2**_LONG_BITS - 1)
            cards[byte(last)], cards[other] = cards[other], cards[byte(last)]
            last += 1
            choices *= last
        if _uneven(np.int64(bottom), choices, _LONG_BITS):
            last = 1  # a fair shuffle of any order is fair, so the swaps need no undoing


@inlined
def _uneven(bottom: int, choices: int, bits: int) -> bool:
    return bottom < choices and bottom < (1 << bits) % choices


@inlined
def _product(games: Record, lane: int) -> Any:
    return _U32(_U32(_next(games, lane) >> 32 - _BITS) * _U32(games.choices[lane]))


@inlined
def _next(games: Record, lane: int) -> Any:
    """32 bits from SFC32."""
    state = games.random
    a, b, c, counter = state[0, lane], state[1, lane], state[2, lane], state[3, lane]
    bits = _U32(a + b + counter)
    state[0, lane], state[1, lane] = b ^ b >> 9, c + (c << 3)
    state[2, lane], state[3, lane] = _U32(c << 21 | c >> 11) + bits, counter + 1
    return bits
