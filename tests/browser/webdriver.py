"""Debian's Firefox and WebKit, which Playwright cannot drive, by the WebDriver commands.

Debian has no geckodriver, so Firefox gets them by Marionette, its own form of the protocol.
"""

import json
import os
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection

import psutil

from tests.browser.jupyter import CACHE, free_port, wait_until

PATIENCE = 120
# Marionette's name for each command that is used.
COMMANDS = {
    "url": "Navigate",
    "refresh": "Refresh",
    "execute/sync": "ExecuteScript",
    "actions": "PerformActions",
    "window/rect": "SetWindowRect",
}


class DriverError(Exception):
    pass


@contextmanager
def running(*command, home, pass_fds=(), **variables):
    with open(home / "browser.log", "a") as log:
        process = psutil.Popen(
            command,
            env=os.environ | {"HOME": str(home), "XDG_CACHE_HOME": CACHE} | variables,
            stdout=log,
            stderr=subprocess.STDOUT,
            pass_fds=pass_fds,
        )
    try:
        yield
    finally:
        for started in [*process.children(recursive=True), process]:
            with suppress(psutil.NoSuchProcess):
                started.terminate()
        process.wait(PATIENCE)


def connect(port):
    def attempt():
        with suppress(ConnectionError):
            return socket.create_connection(("127.0.0.1", port), PATIENCE)

    return wait_until(attempt, PATIENCE)


@contextmanager
def firefox(home):
    """Yields a function that sends a command. To this browser, every name means loopback."""
    port = free_port()
    preferences = {
        "marionette.port": port,
        "network.dns.native-is-localhost": True,
        "network.trr.mode": 5,
        "network.proxy.type": 0,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
    }
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items())
    (home / "user.js").write_text("\n".join(lines))
    with (
        running("firefox-esr", "--headless", "--marionette", "--profile", str(home), home=home),
        connect(port) as line,
        line.makefile("rb") as incoming,
    ):

        def receive():
            length = b"".join(iter(lambda: incoming.read(1) or b":", b":"))
            return json.loads(incoming.read(int(length)))

        def send(command, **arguments):
            text = json.dumps([0, 0, f"WebDriver:{COMMANDS.get(command, command)}", arguments])
            line.sendall(f"{len(text)}:{text}".encode())
            _, _, error, result = receive()
            if error:
                raise DriverError(error["message"])
            return (result or {}).get("value")

        receive()
        send("NewSession", unhandledPromptBehavior="accept")
        yield send


@contextmanager
def webkit(home):
    """Yields a function that sends a command. WebKitGTK has no headless mode, so it gets Xvfb."""
    port = free_port()

    def post(path, **arguments):
        driver = HTTPConnection("127.0.0.1", port, PATIENCE)
        driver.request("POST", path, json.dumps(arguments))
        with driver.getresponse() as response:
            value = json.load(response)["value"]
        driver.close()
        if response.status != 200:
            raise DriverError(value["message"] or value["error"])
        return value

    with ExitStack() as stack:
        heard, told = os.pipe()
        screen = ("Xvfb", "-displayfd", str(told), "-screen", "0", "1400x1200x24")
        stack.enter_context(running(*screen, home=home, pass_fds=[told]))
        os.close(told)
        with open(heard) as number:
            display = f":{number.readline().strip()}"
        # With no graphics card, compositing takes most of a core.
        variables = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        stack.enter_context(running("WebKitWebDriver", f"--port={port}", home=home, **variables))
        connect(port).close()
        session = post("/session", capabilities={"alwaysMatch": {}})["sessionId"]
        yield lambda command, **arguments: post(f"/session/{session}/{command}", **arguments)


class Window:
    """A browser's one window, worked by real clicks and keys. `send` is from the above."""

    def __init__(self, send):
        self.send = send
        send("window/rect", width=1200, height=1100)

    def run(self, function, *arguments):
        return self.send(
            "execute/sync", script=f"return ({function})(...arguments)", args=arguments
        )

    def until(self, function, *arguments):
        def holds():
            # A page that is loading answers with an error.
            with suppress(DriverError):
                return self.run(function, *arguments)

        try:
            return wait_until(holds, PATIENCE)
        except AssertionError:
            page = self.run("() => document.body.innerText")
            raise AssertionError(f"never so: {arguments or function}\n{page}") from None

    def shows(self, selector, pattern=""):
        """The text of the first such element that is visible and matches, once there is one."""
        return self.until(
            f"(...what) => {{ const e = ({FIND})(...what); return e && [e.textContent] }}",
            selector,
            pattern,
        )[0]

    def click(self, selector, pattern=""):
        """Aims again if the page shifts first, as it does when a text cell is drawn late."""

        def lands():
            x, y = self.until(STEADY_MIDDLE, selector, pattern)
            self.run(NOTE_A_MISS, selector, pattern)
            move = {"type": "pointerMove", "x": x, "y": y}
            presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            self.send(
                "actions", actions=[{"type": "pointer", "id": "mouse", "actions": [move, *presses]}]
            )
            return self.until("() => [!window.missed]")[0]

        wait_until(lands, PATIENCE)

    def press(self, name):
        self.click("button", f"^{name}$")

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.send("actions", actions=[{"type": "key", "id": "keyboard", "actions": keys}])


FIND = """(selector, pattern) => [...document.querySelectorAll(selector)].find((element) =>
    element.getClientRects().length && getComputedStyle(element).visibility === 'visible'
    && !element.disabled && new RegExp(pattern).test(element.textContent.trim()))"""
# Where to click, once the element is uncovered and has stopped moving.
STEADY_MIDDLE = f"""(...what) => {{
    const element = ({FIND})(...what);
    if (!element) return null;
    const box = element.getBoundingClientRect();
    const middle = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    if (!element.contains(document.elementFromPoint(...middle))) {{
        return element.scrollIntoView({{block: 'center'}});
    }}
    const [place, since] = (element.dataset.seen ?? '').split(' ');
    if (place !== middle.join()) element.dataset.seen = middle + ' ' + performance.now();
    else if (performance.now() - since > 300) return middle;
}}"""
NOTE_A_MISS = """(selector, pattern) => addEventListener('click', ({target}) => {
    const hit = target.closest(selector);
    window.missed = !(hit && new RegExp(pattern).test(hit.textContent.trim()));
}, {capture: true, once: true})"""
