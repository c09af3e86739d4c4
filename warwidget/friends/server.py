"""The host's one process: standalone voila, cut down to one page, with the table beside it.

Run as a module, it reads a Plan on standard input, prints the Opened, and stops when its input
closes. So a table that a notebook opened cannot outlive that notebook's kernel.

It builds voila's routes itself, to keep the warm kernels and the assets, and to leave out files,
the tree and other kernel messages.
"""

import asyncio
import logging
import mimetypes
import os
import re
import secrets
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import nbformat
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from warwidget.friends import handlers, limits
from warwidget.friends import messages as m
from warwidget.friends.address import LOOPBACK, Opened, Plan
from warwidget.friends.folder import FolderStore
from warwidget.friends.hosted_table import HostedTable
from warwidget.friends.kernels import NOTEBOOK, Kernels
from warwidget.friends.party import Party

SEAT_CELL = "from warwidget.friends.guest_page import guest_page\nguest_page()"
EXTENSIONS = [
    "@voila-dashboards/widgets-manager8",
    "@jupyter-widgets/jupyterlab-manager",
    "anywidget",
    "ipycanvas",
]
# Of voila's own routes only these are kept: none runs code, or serves the host's files.
ASSETS = {
    "/voila/templates/": r"lab/static/\w[\w.-]*",
    "/voila/static/": ".*",
    "/voila/api/themes/": ".*",
    "/voila/labextensions/": ".*",
}


class ThisPython(KernelSpecManager):
    """Guests' kernels run where warwidget is installed, whatever kernels the host has set up."""

    def get_all_specs(self) -> dict[str, Any]:
        return {"python3": {"spec": self.get_kernel_spec("python3").to_dict()}}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        launch = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        return KernelSpec(
            argv=[*launch, "--HistoryManager.enabled=False", "--log-level=ERROR"], language="python"
        )


def run(serving: Coroutine[Any, Any, None]) -> None:
    """As `asyncio.run`, on the loop that ZeroMQ needs, which is not the default on Windows."""
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        loop = runner.get_loop()

        # There, Ctrl+C does not wake this loop.
        def keep_waking() -> None:
            loop.call_later(0.5, keep_waking)

        keep_waking()
        runner.run(serving)


async def serve(
    plan: Plan, on_open: Callable[[Opened], None], stop: asyncio.Queue[m.Farewell]
) -> None:
    """Until `stop` is given what to tell the guests."""
    loop = asyncio.get_running_loop()
    # Their warnings are about what visitors got wrong, which is no business of the host's.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    # The Windows registry may give these other types, which browsers then refuse.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    sockets = _listen(plan)
    port = sockets[0].getsockname()[1]
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if number := getattr(signal, name, None):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.put_nowait, m.CLOSED))
    secret, prefix = secrets.token_urlsafe(16), urlsplit(plan.url).path
    link = f"{plan.url or f'http://{plan.network or LOOPBACK}:{port}'}/{secret}/"
    table_path = f"/{secrets.token_urlsafe(16)}/table"
    table = f"ws://{LOOPBACK}:{port}{table_path}"
    party = Party(HostedTable(plan.rules, plan.settings, loop, FolderStore()), link)

    # Windows will not delete the folder while a dying kernel is still in it.
    with tempfile.TemporaryDirectory(prefix="warwidget-", ignore_cleanup_errors=True) as folder:
        os.environ["WARWIDGET_TABLE"] = table
        voila = _voila(Path(folder), f"{prefix}/{secret}/")
        kernels = Kernels(voila.kernel_manager)
        # A proxy may pass its own part of the path on, or strip it.
        base = f"(?:{re.escape(prefix)})?/{re.escape(secret)}"
        given = {"kernels": kernels}
        routes = [
            (f"{base}/?", handlers.SeatPage, given),
            (rf"{base}/api/kernels/([\w-]+)", handlers.KernelModel, given),
            (rf"{base}/api/kernels/([\w-]+)/channels", handlers.KernelSocket, given),
            (f"{base}/probe", handlers.Probe),
            (table_path, handlers.TableSocket, given | {"party": party}),
            *(
                (
                    f"{base}{asset}({files})",
                    type("Asset", (handlers.BareErrors, handler), {}),
                    *rest,
                )
                for pattern, handler, *rest in voila.init_handlers()
                for asset, files in ASSETS.items()
                if pattern.endswith(f"{asset}(.*)")
            ),
            (".*", handlers.WrongLink, given),
        ]
        voila.app.add_handlers(".*", routes)
        server = HTTPServer(voila.app, max_body_size=limits.MESSAGE_BYTES)
        try:
            await kernels.warm()
            server.add_sockets(sockets)
            on_open(
                Opened(
                    link=link,
                    table=table,
                    host_key=party.seating.host.token,
                    reach=plan.reach(port),
                )
            )
            party.close(await stop.get())
            # Long enough for the farewell to reach the pages.
            await asyncio.sleep(0.7)
        finally:
            server.stop()
            # A kernel that is still warming up is killed too, which voila and asyncio would report.
            logging.disable()
            await kernels.close()


def _listen(plan: Plan) -> list[socket.socket]:
    sockets = bind_sockets(plan.port, LOOPBACK)
    if plan.network not in ("", LOOPBACK):
        sockets += bind_sockets(sockets[0].getsockname()[1], plan.network)
    for listener in sockets:
        # Connections inherit this: a snap must not wait for more bytes to send.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return sockets


def _voila(folder: Path, base_url: str) -> Voila:
    """Voila's settings and warm kernels. The host's own voila configuration is not read."""
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(SEAT_CELL)])
    notebook.metadata = {
        "title": "War",
        "kernelspec": {"name": "python3", "display_name": "War", "language": "python"},
    }
    nbformat.write(notebook, folder / NOTEBOOK)
    config = Config()
    # Starting the next kernel at once would slow down the page that is loading.
    config.VoilaKernelManager.fill_delay = 3
    # A kernel that was started again would be empty, with no seat in it.
    config.KernelManager.autorestart = False
    voila = Voila(config=config, base_url=base_url, root_dir=str(folder), log_level="ERROR")
    voila.notebook_path, voila.connection_dir = str(folder / NOTEBOOK), str(folder)
    voila.voila_configuration = VoilaConfiguration(
        parent=voila,
        preheat_kernel=True,
        default_pool_size=limits.WARM_KERNELS,
        kernel_spec_manager_class=ThisPython,
        extension_allowlist=EXTENSIONS,
    )
    voila.setup_template_dirs()
    voila.app = Application(
        **voila.init_settings(),
        compress_response=True,
        websocket_max_message_size=limits.MESSAGE_BYTES,
        ws_ping_interval=10_000,
        ws_ping_timeout=25_000,
        # Addresses hold the secret, so they are not logged.
        log_function=lambda handler: None,
    )
    return voila


async def _serve_a_notebook(line: bytes) -> None:
    plan, loop = Plan.model_validate_json(line), asyncio.get_running_loop()
    stop: asyncio.Queue[m.Farewell] = asyncio.Queue()
    # On Windows, a read that waits on standard input blocks whatever else looks at it.
    lifeline = os.dup(sys.stdin.fileno())
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())

    def wait_for_the_end_of_input() -> None:
        farewell = m.RELINKED if os.read(lifeline, 1) else m.CLOSED
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(stop.put_nowait, farewell)

    threading.Thread(target=wait_for_the_end_of_input, daemon=True).start()
    try:
        await serve(plan, lambda opened: print(opened.model_dump_json(), flush=True), stop)
    except OSError as error:
        print(error.strerror or error, flush=True)


if __name__ == "__main__":
    if first_line := sys.stdin.buffer.readline():
        run(_serve_a_notebook(first_line))
