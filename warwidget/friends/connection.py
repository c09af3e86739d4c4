"""A seat's connection to the table server. To the screen it is the dealer."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from tornado.websocket import WebSocketClientConnection, websocket_connect

from warwidget.friends import messages as m
from warwidget.friends.writing import write_if_open
from warwidget.play.scenes import Screen
from warwidget.play.status import Absence
from warwidget.widgets.kit.loop import kernel_loop


class TableConnection:
    """`hear` gets each piece of news, and then None when the line has closed."""

    def __init__(self, url: str, hear: Callable[[m.News | None], None]) -> None:
        self._url, self._hear = url, hear
        self._socket: WebSocketClientConnection | None = None
        self._task: asyncio.Task[None] | None = None

    def open(self, enter: m.Enter) -> None:
        self._task = self._task or kernel_loop().create_task(self._listen(enter))

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        if self._socket:
            self._socket.close()

    def send(self, request: m.Request) -> None:
        if self._socket:
            write_if_open(self._socket.write_message, request.model_dump_json())

    async def _listen(self, enter: m.Enter) -> None:
        with suppress(OSError):
            self._socket = await websocket_connect(self._url)
            self.send(enter)
            while text := await self._socket.read_message():
                self._hear(m.NEWS.validate_json(text))
        self._hear(None)

    def arrive(self, screen: Screen) -> None:
        self.send(m.Here(type="arrive"))

    def away(self, screen: Screen, why: Absence) -> None:
        self.send(m.Away(why=why))

    def alive(self, screen: Screen) -> None:
        self.send(m.Here(type="alive"))

    def done(self, screen: Screen, scene: int) -> None:
        self.send(m.Done(scene=scene))

    def snap(self, screen: Screen, seat: int, cue: int, ms: float) -> None:
        self.send(m.Snap(seat=seat, cue=cue, ms=ms))

    def reply(self, screen: Screen, value: object) -> None:
        self.send(m.Reply(value=str(value)))

    def give(self, command: str) -> None:
        self.send(m.Give(command=command))
