"""Writing to a WebSocket whose other end may leave at any moment."""

from asyncio import CancelledError, Future
from collections.abc import Callable
from contextlib import suppress

from tornado.websocket import WebSocketClosedError


def write_if_open(write: Callable[..., Future[None] | None], *arguments: object) -> None:
    """A line can close before a write or during it. Its reader hears of that, and so acts on it."""
    with suppress(WebSocketClosedError):
        if writing := write(*arguments):
            writing.add_done_callback(_excuse_closing)


def _excuse_closing(writing: Future[None]) -> None:
    with suppress(WebSocketClosedError, CancelledError):
        writing.result()
