"""The kernels behind visitors' pages: each lives only as long as its page."""

import asyncio
from typing import Any

from warwidget.friends import limits

NOTEBOOK = "seat.ipynb"


class Kernels:
    def __init__(self, manager: Any) -> None:
        self._manager = manager
        self._loop = asyncio.get_running_loop()
        self._rate = limits.Rate(limits.PAGES_PER_MINUTE, 60, self._loop.time)
        self._opening = 0
        self._waiting: dict[str, asyncio.TimerHandle] = {}
        self._ending: set[asyncio.Task[None]] = set()
        self.open: set[str] = set()

    async def warm(self) -> None:
        """Wait until the next page can be served at once."""
        await (await self._manager._pools[NOTEBOOK][0])["task"]

    async def page(self) -> str | None:
        """A page with a warm kernel behind it, or None past the limits."""
        if not self._rate.allows():
            return None
        # A page that was only fetched, as by a chat's preview, makes way. A slow one tries again.
        if self._is_full and self._waiting:
            self.end(next(iter(self._waiting)))
        if self._is_full:
            return None
        self._opening += 1
        try:
            # A kernel can be killed while it waits, as when memory runs short.
            rendering, kernel = await self._take_warm()
            while not await self.is_alive(kernel):
                rendering.cancel()
                rendering, kernel = await self._take_warm()
        finally:
            self._opening -= 1
        try:
            rendered, rest = await rendering
            return "".join([*rendered, *[html async for html, _ in rest]])
        finally:
            # Only now can it connect, or make way: a kernel must not end under its own page.
            self._waiting[kernel] = self._loop.call_later(limits.TO_CONNECT, self.end, kernel)

    @property
    def _is_full(self) -> bool:
        return len(self.open) + self._opening >= limits.OPEN_PAGES

    async def is_alive(self, kernel: str) -> bool:
        """One that has died is cleared away."""
        if kernel in self.open and not await self._manager.get_kernel(kernel).is_alive():
            self.end(kernel)
        return kernel in self.open

    async def _take_warm(self) -> tuple["asyncio.Task[Any]", str]:
        while not self._manager.get_pool_size(NOTEBOOK):
            await asyncio.sleep(0.05)
        rendering, _, kernel = await self._manager.get_rendered_notebook(NOTEBOOK)
        self.open.add(kernel)
        return rendering, kernel

    def connect(self, kernel: str) -> bool:
        """A kernel takes one connection, once."""
        if alarm := self._waiting.pop(kernel, None):
            alarm.cancel()
        return alarm is not None

    def end(self, kernel: str) -> None:
        if kernel in self.open:
            self.open.remove(kernel)
            self.connect(kernel)
            task = self._loop.create_task(self._manager.shutdown_kernel(kernel, now=True))
            self._ending.add(task)
            task.add_done_callback(self._ending.discard)

    async def close(self) -> None:
        self.open.clear()
        await asyncio.gather(*self._ending, return_exceptions=True)
        await self._manager.shutdown_all(now=True)
