"""Python for a notebook on the site, as website/page/notebook.js starts it for JupyterLite."""

import asyncio
import re
import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from typing import Any

from warwidget.in_browser import (
    SIMULATING,
    LackingLibraries,
    forget_stand_ins,
    lacks_simulator,
    try_for_simulator,
)

# An endless loop that prints would leave the page too busy to hear Stop, and too large to save.
MOST_WRITES, MOST_LETTERS = 10_000, 1_000_000
CUT = "\n[This cell has printed a great deal, so the rest is not shown.]\n"
_SIMULATES = re.compile(rf"\b({'|'.join(SIMULATING)})\b|warwidget\s+import\s*\*")


def prepare() -> None:
    """Later visits start from the memory that this leaves: see `kernel.prepare`."""
    for name in ("IPython", "IPython.core.completer", "IPython.core.shellapp", "unittest.mock"):
        import_module(name)


def start() -> None:
    import pyodide_kernel as lite
    from pyodide.ffi import jsnull
    from pyodide_kernel.comm import Comm

    sys.meta_path.append(LackingLibraries())
    shell = lite.ipython_shell
    # Jedi would be a third of the download. IPython completes what has been run without it.
    shell.Completer.use_jedi = False
    shell.events.register("pre_execute", forget_stand_ins)
    for stream in (lite.stdout_stream, lite.stderr_stream):
        stream.write = capped = Capped(stream.write)
        shell.events.register("pre_execute", capped.reset)
    lite.kernel_instance.lite_transform_manager.line_transforms.append(_fetch_simulator)
    manager = lite.kernel_instance.comm_manager
    deliver, publish = manager.comm_msg, Comm.publish_msg

    # Widgets expect JSON's null and None, where this kernel gives `undefined` and `jsnull`.
    def publish_msg(comm: object, kind: str, data: object = None, **more: object) -> None:
        publish(comm, kind, _swapped(data or {}, None, jsnull), **more)

    def comm_msg(*arguments: object) -> None:
        earlier = getattr(sys, "last_value", None)
        deliver(*_swapped(arguments, jsnull, None))
        # IPython notes what a widget's callback raises, and this kernel would show it nowhere.
        if (error := getattr(sys, "last_value", None)) is not earlier:
            _log(error)

    def on_timer_error(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        _log(context.get("exception"))
        loop.default_exception_handler(context)

    manager.comm_msg, Comm.publish_msg = comm_msg, publish_msg
    asyncio.get_event_loop().set_exception_handler(on_timer_error)


def _log(error: BaseException | None) -> None:
    """To JupyterLab's log console, and the browser's."""
    if error:
        traceback.print_exception(error, file=sys.__stderr__)


async def _fetch_simulator(lines: list[str]) -> list[str]:
    """Before a cell that names it, as an import cannot wait. If it is lost, a stand-in says so."""
    if _SIMULATES.search("".join(lines)) and lacks_simulator():
        await try_for_simulator()
    return lines


class Capped:
    def __init__(self, write: Callable[[str], object]) -> None:
        self._write = write
        self.reset()

    def reset(self) -> None:
        self._writes, self._letters, self._cut = 0, 0, False

    def __call__(self, text: str) -> None:
        if self._cut:
            return
        room = MOST_LETTERS - self._letters
        self._writes, self._letters = self._writes + 1, self._letters + len(text)
        self._cut = self._writes >= MOST_WRITES or len(text) > room
        self._write(text[:room] + CUT * self._cut)


def _swapped(value: Any, old: object, new: object) -> Any:
    if isinstance(value, dict):
        return {name: _swapped(part, old, new) for name, part in value.items()}
    if isinstance(value, list | tuple):
        return [_swapped(part, old, new) for part in value]
    return new if value is old else value
