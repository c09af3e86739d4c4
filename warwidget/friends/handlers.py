"""Everything that the server answers, besides voila's scripts and styles."""

import asyncio
import json
import re
import time
from contextlib import suppress
from html import escape
from importlib.resources import files

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from pydantic import ValidationError
from tornado.web import HTTPError, RequestHandler
from tornado.websocket import WebSocketHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from warwidget.engine.saving import MAX_CHARACTERS
from warwidget.friends import limits
from warwidget.friends import messages as m
from warwidget.friends.kernels import Kernels
from warwidget.friends.party import Party
from warwidget.friends.seating import Visitor
from warwidget.friends.writing import write_if_open

# The page may load nothing from anywhere else, and so tells nobody else its secret address.
PRIVATE = {
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; "
    "connect-src 'self' ws: wss:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
PAGE_STYLE = f"<style>{(files('warwidget.friends') / 'page.css').read_text('utf-8')}</style>"
PAGE_SCRIPT = "".join(
    f"<script>{(files('warwidget') / path).read_text('utf-8')}</script>"
    for path in ("launch/labextensions/warwidget/static/browsers.js", "friends/page.js")
)
# voila's template asks a CDN for icons that the table does not use.
OUTSIDE_STYLES = re.compile(r'<link rel="stylesheet" href="https://[^>]*>')
TOO_FAST = f"more than {limits.MESSAGES_PER_SECOND} messages a second"
POLICY_VIOLATION = 1008


class BareErrors(RequestHandler):
    """In place of Jupyter's error pages, which need parts of Jupyter that are not served."""

    def write_error(self, status_code: int, **details: object) -> None:
        self.finish()


class Handler(RequestHandler):
    def initialize(self, kernels: Kernels) -> None:
        self.kernels = kernels

    def set_default_headers(self) -> None:
        for name, value in PRIVATE.items():
            self.set_header(name, value)

    def notice(self, status: int, title: str, text: str) -> None:
        self.set_status(status)
        self.finish(
            '<!doctype html><html lang="en"><meta charset="utf-8">'
            f'<meta name="viewport" content="width=device-width"><title>War</title>{PAGE_STYLE}'
            f'<main class="ww-farewell"><h1>{escape(title)}</h1><p>{escape(text)}</p></main>'
        )


class WrongLink(Handler):
    def prepare(self) -> None:
        self.notice(
            404,
            "This link leads to no table",
            "It may be cut short, or from a game that is over. Ask the host to send it again.",
        )


class SeatPage(Handler):
    async def get(self) -> None:
        if page := await self.kernels.page():
            page = OUTSIDE_STYLES.sub("", page).replace("</head>", f"{PAGE_STYLE}</head>", 1)
            self.finish(f"{PAGE_SCRIPT}</body>".join(page.rsplit("</body>", 1)))
        else:
            self.set_header("Retry-After", "60")
            self.notice(
                503,
                "This table is full",
                f"It serves {limits.OPEN_PAGES} pages at once, and {limits.PAGES_PER_MINUTE} "
                "new ones a minute. Close any spare tabs, and try again shortly.",
            )


class KernelModel(Handler):
    """The page asks this as it starts, and then to learn whether it is still connected."""

    async def get(self, kernel_id: str) -> None:
        if not await self.kernels.is_alive(kernel_id):
            raise HTTPError(410)
        model = {"id": kernel_id, "name": "python3", "execution_state": "idle", "connections": 0}
        self.finish(model | {"last_activity": ""})


class Probe(WebSocketHandler):
    """Opens and closes, so that a page can tell whether WebSockets get through."""

    def check_origin(self, origin: str) -> bool:
        return True

    def open(self, *arguments: str, **named: str) -> None:
        self.close()


class KernelSocket(BareErrors, VoilaKernelWebsocketHandler):
    """A page's line to its own kernel. Only the messages that widgets need get through."""

    def initialize(self, kernels: Kernels) -> None:
        self._kernels = kernels
        self._rate = limits.Rate(limits.MESSAGES_PER_SECOND, 1, time.monotonic)

    def check_origin(self, origin: str | None = None) -> bool:
        # The secret in the address is the proof, and a proxy may have changed the host's name.
        return True

    async def get(self, kernel_id: str) -> None:
        if not self._kernels.connect(kernel_id):
            raise HTTPError(410)
        try:
            # This returns only when the line has closed.
            await VoilaKernelWebsocketHandler.get(self, kernel_id)
        finally:
            self._kernels.end(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        if not self._rate.allows():
            self.close(POLICY_VIOLATION, TOO_FAST)
        elif self.selected_subprotocol and isinstance(message, bytes) and _is_for_widgets(message):
            super().on_message(message)

    def write_message(self, message: object, binary: bool = False) -> None:
        write_if_open(super().write_message, message, binary)


def _is_for_widgets(message: bytes) -> bool:
    # It opens with a count of offsets, which Jupyter trusts. Six is a message with no buffers.
    if int.from_bytes(message[:8], "little") != 6:
        return False
    with suppress(ValueError, RecursionError):
        channel, (header, _, _, content) = deserialize_msg_from_ws_v1(message)
        match channel, json.loads(header), json.loads(content):
            case "shell", {"msg_type": "comm_open"}, {"target_name": "jupyter.widget.control"}:
                return True
            case "shell", {"msg_type": kind}, dict():
                return kind in (
                    "comm_msg",
                    "comm_close",
                    "comm_info_request",
                    "kernel_info_request",
                )
    return False


class TableSocket(WebSocketHandler):
    """A seat's line to the table. Its address is known to kernels, and to no browser."""

    # The host's rules can hold a function's whole table.
    max_message_size = MAX_CHARACTERS + limits.MESSAGE_BYTES

    def initialize(self, party: Party, kernels: Kernels) -> None:
        self._party, self._kernels = party, kernels
        self._rate = limits.Rate(limits.MESSAGES_PER_SECOND, 1, time.monotonic)
        self._visitor = Visitor(self._send)

    def open(self, *arguments: str, **named: str) -> None:
        self._idle = asyncio.get_running_loop().call_later(limits.TO_SIT, self._dismiss_onlooker)

    def on_message(self, message: str | bytes) -> None:
        if not self._rate.allows():
            self.close(POLICY_VIOLATION, TOO_FAST)
            return
        try:
            request = m.REQUEST.validate_json(message)
        except ValidationError:
            return
        self._party.hear(self._visitor, request)

    def on_close(self) -> None:
        self._idle.cancel()
        self._party.leave(self._visitor)
        # A moment's grace, for a farewell to reach the page.
        kernel = self.get_query_argument("kernel", "")
        asyncio.get_running_loop().call_later(3, self._kernels.end, kernel)

    def _dismiss_onlooker(self) -> None:
        if self._party.seating.seat_of(self._visitor) is None:
            self._send(m.IDLE)

    def _send(self, news: m.News) -> None:
        write_if_open(self.write_message, news.model_dump_json())
        if isinstance(news, m.Farewell):
            self.close()
