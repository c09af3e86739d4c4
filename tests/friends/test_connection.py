"""A line that breaks while something is being written to it."""

import asyncio
import gc

from tornado.httpserver import HTTPServer
from tornado.testing import bind_unused_port
from tornado.web import Application
from tornado.websocket import WebSocketHandler

from warwidget.friends import connection
from warwidget.friends import messages as m

MORE_THAN_A_SOCKET_HOLDS = "x" * 2**24


def test_a_line_that_breaks_in_mid_write_is_heard_to_close_and_logs_no_error(monkeypatch, caplog):
    monkeypatch.setattr(connection, "kernel_loop", asyncio.get_running_loop)

    async def break_the_line():
        heard = asyncio.Queue()
        listener, port = bind_unused_port()
        line = connection.TableConnection(f"ws://127.0.0.1:{port}/", heard.put_nowait)

        class HangsUp(WebSocketHandler):
            def on_message(self, message):
                line.send(m.Reply.model_construct(value=MORE_THAN_A_SOCKET_HOLDS))
                self.ws_connection.stream.close()

        server = HTTPServer(Application([("/", HangsUp)]))
        server.add_socket(listener)
        line.open(m.Here(type="alive"))
        news = await asyncio.wait_for(heard.get(), 60)
        line.alive(None)
        server.stop()
        return news

    assert asyncio.run(break_the_line()) is None
    # A task's failure is logged as the task is freed.
    gc.collect()
    assert "WebSocketClosedError" not in caplog.text
