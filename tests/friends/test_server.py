"""The real server, on loopback, met as a browser meets it."""

import http.client
import json
import re
import socket
import subprocess
import sys
import uuid
from contextlib import ExitStack
from urllib.parse import urlsplit

import psutil
import pytest
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.browser.hosting import Host
from tests.browser.jupyter import wait_until
from warwidget.cli import main
from warwidget.friends import limits, obstacle
from warwidget.friends.address import Plan


@pytest.fixture(scope="module")
def host():
    with Host() as running:
        yield running


def get(host, path, method="GET"):
    connection = http.client.HTTPConnection("127.0.0.1", host.port, timeout=60)
    connection.request(method, path if path.startswith("/") else urlsplit(host.link).path + path)
    response = connection.getresponse()
    answer = response.status, response.read().decode(errors="replace")
    connection.close()
    return answer


def new_kernel(host):
    return re.search(r'"kernelId": "([\w-]+)"', get(host, "")[1])[1]


def line_to(host, kernel):
    url = f"ws://127.0.0.1:{host.port}{urlsplit(host.link).path}api/kernels/{kernel}/channels"
    return connect(
        f"{url}?session_id=s",
        subprotocols=["v1.kernel.websocket.jupyter.org"],
        proxy=None,
        max_size=None,
    )


def send(line, kind, content, channel="shell"):
    header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "s", "version": "5.3"}
    line.send(
        serialize_msg_to_ws_v1(
            [json.dumps(part).encode() for part in (header, {}, {}, content)], channel
        )
    )


def answered_until(line, reply):
    """The kinds of request that the kernel took up, until it sent this reply."""
    asked = set()
    while True:
        _, (header, parent, *_) = deserialize_msg_from_ws_v1(line.recv(30))
        asked.add(json.loads(parent).get("msg_type"))
        if json.loads(header)["msg_type"] == reply:
            return asked


def listening(host):
    sockets = psutil.Process(host.process.pid).net_connections()
    return {socket.laddr.ip for socket in sockets if socket.status == psutil.CONN_LISTEN}


def test_it_listens_on_loopback_and_says_so(host):
    assert listening(host) == {"127.0.0.1"}
    assert "loopback only" in host.printed
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{22}/", host.link)


def test_without_the_secret_there_is_no_page_and_no_kernel(host):
    kernels = {kernel.pid for kernel in host.kernels}
    for path in (
        "/",
        "/wrong/",
        urlsplit(host.link).path[:-3],
        "/api/kernels",
        "/voila/static/voila.js",
        "/table",
    ):
        status, page = get(host, path)
        assert (status, "This link leads to no table" in page) == (404, True)
    assert {kernel.pid for kernel in host.kernels} == kernels


def test_a_guest_can_read_no_files(host):
    assert get(host, "voila/static/voila.js")[0] == 200
    climb = "../" * 12 + "etc/passwd"
    folders = ("static", "labextensions", "templates/lab/static", "api/themes", "files")
    paths = [
        f"voila/{folder}/{way}"
        for folder in folders
        for way in (climb, climb.replace("/", "%2F"), "/etc/passwd")
    ]
    for path in [
        *paths,
        "seat.ipynb",
        "voila/files/seat.ipynb",
        "api/contents",
        "voila/tree",
        "api/kernels",
    ]:
        assert get(host, path)[0] in (403, 404), path
    assert get(host, "api/kernels", "POST")[0] == 404


def test_a_guest_can_run_no_code(host, tmp_path):
    code = {"code": f"open({str(tmp_path / 'ran')!r}, 'w')", "silent": False}
    with line_to(host, new_kernel(host)) as line:
        for channel in ("shell", "control"):
            for kind in ("execute_request", "inspect_request", "debug_request", "shutdown_request"):
                send(line, kind, code, channel)
        send(line, "comm_open", {"comm_id": "c", "target_name": "jupyter.widget", "data": {}})
        line.send(b"\xff" * 16)
        line.send(json.dumps({"header": {"msg_type": "execute_request"}, "content": code}))
        send(line, "comm_info_request", {})
        assert answered_until(line, "comm_info_reply") <= {
            "comm_info_request",
            "kernel_info_request",
            None,
        }
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("count", "size", "code"),
    [(1, limits.MESSAGE_BYTES + 1, 1009), (5 * limits.MESSAGES_PER_SECOND, 1, 1008)],
)
def test_too_large_or_too_many_messages_close_the_line_and_its_kernel(host, count, size, code):
    kernel = new_kernel(host)
    with line_to(host, kernel) as line, pytest.raises(ConnectionClosed) as closed:
        for _ in range(count):
            line.send(b"x" * size)
        while True:
            line.recv(30)
    assert closed.value.rcvd.code == code
    wait_until(lambda: get(host, f"api/kernels/{kernel}")[0] == 410)


def test_a_page_asks_no_other_site_and_is_never_given_a_kernel_that_was_killed():
    with Host() as host:
        killed = host.kernels
        for kernel in killed:
            kernel.kill()
        wait_until(lambda: all(kernel.status() == psutil.STATUS_ZOMBIE for kernel in killed))
        # Linux says so as soon as the first thread is gone, but tells the parent after the last.
        wait_until(lambda: all(kernel.num_threads() == 1 for kernel in killed))
        status, page = get(host, "")
        assert (status, re.findall(r'(?:href|src)="https?:[^"]*', page)) == (200, [])
        kernel = re.search(r'"kernelId": "([\w-]+)"', page)[1]
        assert "application/vnd.jupyter.widget-view" in page
        with line_to(host, kernel) as line:
            send(line, "comm_info_request", {})
            assert "comm_info_request" in answered_until(line, "comm_info_reply")


def test_a_kernel_takes_one_line_and_kernels_are_capped_but_previews_make_way(host):
    previews = [new_kernel(host) for _ in range(2)]
    with ExitStack() as lines:
        for _ in range(limits.OPEN_PAGES):
            lines.enter_context(line_to(host, kernel := new_kernel(host)))
        for taken in (kernel, *previews):
            with pytest.raises(InvalidStatus):
                line_to(host, taken)
        status, page = get(host, "")
        assert (status, "This table is full" in page) == (503, True)
        assert len(host.kernels) <= limits.OPEN_PAGES + limits.WARM_KERNELS
    wait_until(lambda: get(host, "")[0] == 200)


def test_another_address_is_used_only_when_asked_and_stopping_leaves_no_process(monkeypatch):
    # As a pipe has on Windows.
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    with Host("--lan", "127.0.0.2") as host:
        assert "█" in host.printed
        assert listening(host) == {"127.0.0.1", "127.0.0.2"}
        assert "local network (127.0.0.2" in host.printed
        new_kernel(host)
        kernels = host.kernels
    assert kernels
    assert psutil.wait_procs(kernels, 5)[1] == []
    assert host.process.returncode == 0


def test_a_notebooks_server_stops_when_the_notebook_is_gone():
    command = [sys.executable, "-m", "warwidget.friends.server"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as server:
        print(Plan().model_dump_json(), file=server.stdin, flush=True)
        assert "host_key" in server.stdout.readline()
        kernels = psutil.Process(server.pid).children()
        server.stdin.close()
        assert server.wait(30) == 0
    assert psutil.wait_procs(kernels, 5)[1] == []


def test_a_busy_port_or_a_bad_address_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        for options, words in [
            (["--port", port], "in use"),
            (["--url", "a b"], "not 'a b'"),
            (["--lan", "wifi"], "'wifi'"),
        ]:
            with pytest.raises(SystemExit):
                main(["host", *options])
            assert words in capsys.readouterr().err


def test_on_binder_the_button_says_why_it_cannot_invite(monkeypatch):
    assert obstacle() == ""
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "x")
    assert "Binder" in obstacle()
