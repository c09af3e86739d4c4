"""The kernel's own event loop, on which every table does all its work."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps

from IPython.core.getipython import get_ipython

from warwidget.in_browser import IN_BROWSER


@cache
def kernel_loop() -> asyncio.AbstractEventLoop:
    """Outside a kernel this loop never runs: a table is then a still object."""
    if IN_BROWSER:
        return asyncio.get_event_loop()
    kernel = getattr(get_ipython(), "kernel", None)
    loop: asyncio.AbstractEventLoop = (
        kernel.io_loop.asyncio_loop if kernel else asyncio.new_event_loop()
    )
    return loop


def on_loop(action: Callable[..., object]) -> Callable[..., None]:
    """Widget callbacks can arrive on a subshell's thread, so they are passed to the one loop."""

    @wraps(action)
    def entered(*arguments: object) -> None:
        loop, here = kernel_loop(), None
        with suppress(RuntimeError):
            here = asyncio.get_running_loop()
        if here is loop or not loop.is_running():
            action(*arguments)
        else:
            loop.call_soon_threadsafe(action, *arguments)

    return entered
