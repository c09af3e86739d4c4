"""The kernel in a browser, as website/webassembly.py compiled it."""

from pkgutil import get_data
from typing import Any

import numpy as np
from pyodide.code import run_js
from pyodide.ffi import to_js

from warwidget.in_browser import KERNEL_PACKAGE

_load = run_js((get_data("warwidget.simulator", "kernel.js") or b"").decode())
_play_games = _load(to_js(get_data(KERNEL_PACKAGE, "kernel.wasm")))
# Python's memory moves when it grows, so its arrays are borrowed only within one call.
_borrowing = run_js("""(play, layouts, first, steps, ...arrays) => {
  const buffers = arrays.map((array) => array.getBuffer());
  const lent = ([itemsize, ...shape], n) => ({ bytes: buffers[n].data, itemsize, shape });
  try {
    play(layouts.map(lent), first, steps);
  } finally {
    buffers.forEach((buffer) => buffer.release());
  }
}""")


def play_games(*arguments: Any) -> None:
    """As in kernel.py."""
    *arrays, first, steps = arguments
    layouts = to_js([[array.itemsize, *array.shape] for array in arrays])
    _borrowing(_play_games, layouts, first, steps, *(a.reshape(-1).view(np.uint8) for a in arrays))
