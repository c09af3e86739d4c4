"""A cube of whole numbers as its differences along all three edges.

Sums and products of cards' values become nearly all zeros, which compress to almost nothing.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise


def to_steps(cube: Sequence[int], size: int) -> list[int]:
    steps = list(cube)
    for line in _lines(size):
        steps[line] = [after - before for before, after in pairwise([0, *steps[line]])]
    return steps


def from_steps(steps: Sequence[int], size: int) -> list[int]:
    cube = list(steps)
    for line in _lines(size):
        cube[line] = accumulate(cube[line])
    return cube


def _lines(size: int) -> Iterator[slice]:
    """Every row of the cube, then every column, then every pillar."""
    for stride in (1, size, size**2):
        for block in range(0, size**3, stride * size):
            for start in range(block, block + stride):
                yield slice(start, block + stride * size, stride)
