"""`warwidget host`, run as a user runs it, on loopback."""

import os
import re
import subprocess
import sys
import tempfile
from urllib.parse import urlsplit

import psutil

from tests.browser.faults import WITNESS, WITNESSED
from tests.browser.player import Player
from warwidget import Game, Rules

ALL_TIES = Game(Rules(mode="speed"), piles=["2 " * 20] * 2)


class Host:
    """`prelude` is Python that runs first in the server's process, to change a limit.

    `data` is the folder in which it saves games: by default, a new one.
    """

    def __init__(self, *options, prelude="", data=None):
        code = f"{WITNESS.read_text()}\n{prelude}\nfrom warwidget.cli import main; main()"
        command = [sys.executable, "-c", code, "host", "--no-browser", *options]
        self._data = None if data else tempfile.TemporaryDirectory()
        environment = os.environ | WITNESSED | {"JUPYTER_DATA_DIR": str(data or self._data.name)}
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, encoding="utf-8", env=environment
        )
        self.printed = ""
        while "Ctrl+C" not in self.printed:
            line = self.process.stdout.readline()
            assert line, f"the host stopped, having printed: {self.printed}"
            self.printed += line
        self.link, self.own_link = re.findall(r"http\S+", self.printed)
        self.port = int(re.search(r":(\d+)\)", self.printed)[1])

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    def stop(self):
        self.process.terminate()
        self.process.wait(30)
        self.process.stdout.close()
        if self._data:
            self._data.cleanup()

    @property
    def kernels(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def link_through(self, port):
        return f"http://127.0.0.1:{port}{urlsplit(self.link).path}"


def open_seat(page, link, name=None):
    page.goto(link)
    player = Player(page).sees_the_table()
    if name:
        page.get_by_role("textbox", name="Your name").fill(name)
        player.press("Take a seat")
    player.reads(re.compile(r"^you"))
    return player


def open_game(host, game):
    host.press("Open")
    host.root.get_by_label("Shared text").fill(game.save())
    host.press("Open it")
    host.hears(f"{game.counts[0]} cards each")
