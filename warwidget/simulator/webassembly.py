"""The kernel in a browser, where the site has put its WebAssembly beside this file."""

from pathlib import Path
from typing import Any

import numpy as np
from pyodide.code import run_js
from pyodide.ffi import to_js

_HERE = Path(__file__).parent
_load = run_js((_HERE / "kernel.js").read_text("utf-8"))
_play_games = _load(to_js((_HERE / "kernel.wasm").read_bytes()))
_lent = run_js("(array) => array.getBuffer()")
_describe = run_js("(buffer, itemsize, ...shape) => ({ bytes: buffer.data, itemsize, shape })")


def play_games(*arguments: Any) -> None:
    """As in kernel.py."""
    *arrays, first, steps = arguments
    # These lend the arrays' own memory.
    buffers = [_lent(array.reshape(-1).view(np.uint8)) for array in arrays]
    try:
        described = [
            _describe(buffer, array.itemsize, *array.shape)
            for buffer, array in zip(buffers, arrays, strict=True)
        ]
        _play_games(to_js(described), first, steps)
    finally:
        for buffer in buffers:
            buffer.release()
