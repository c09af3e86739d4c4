"""A TCP proxy on loopback that adds delay and jitter, and can hold the line."""

import asyncio
import threading
from contextlib import suppress
from random import Random


class SlowLink:
    """Each way takes half of `round_trip_ms`, give or take a fifth. Order is kept."""

    def __init__(self, target_port, round_trip_ms=0):
        self.round_trip_ms = round_trip_ms
        self.held = False
        self._target_port = target_port
        self._chance = Random(1)
        self._started = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))

    def __enter__(self):
        self._thread.start()
        self._started.wait()
        return self

    def __exit__(self, *error):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    async def _serve(self):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.port = server.sockets[0].getsockname()[1]
        self._started.set()
        await self._stop.wait()
        server.close()

    async def _connect(self, near_reader, near_writer):
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target_port)
            await asyncio.gather(
                self._carry(near_reader, far_writer), self._carry(far_reader, near_writer)
            )
        near_writer.close()

    async def _carry(self, reader, writer):
        on_the_way = asyncio.Queue()

        async def receive():
            with suppress(OSError):
                while data := await reader.read(1 << 18):
                    delay = self.round_trip_ms / 2000 * self._chance.uniform(0.8, 1.2)
                    on_the_way.put_nowait((self._loop.time() + delay, data))
            on_the_way.put_nowait(None)

        receiving = asyncio.create_task(receive())
        try:
            while parcel := await on_the_way.get():
                await asyncio.sleep(parcel[0] - self._loop.time())
                while self.held:
                    await asyncio.sleep(0.02)
                writer.write(parcel[1])
                await writer.drain()
        finally:
            receiving.cancel()
            writer.close()
