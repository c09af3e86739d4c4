"""Real JupyterLab in real Chromium, as users get it, for the browser tests and the benchmarks."""

import itertools
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import sync_playwright

from tests.browser.faults import WITNESSED
from tests.browser.notebook import Notebook
from warwidget.launch.copies import copy_notebooks

ROOT = Path(__file__).parents[2]
COMMAND = Path(sys.executable).with_name("warwidget")
# The shell is Chromium without its own windows and menus, which cost a fifth of a test's time.
CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
CHROMIUM = next(filter(None, map(shutil.which, CHROMIUMS)), None)
THEME = ".jupyter/lab/user-settings/@jupyterlab/apputils-extension/themes.jupyterlab-settings"

# Shared by every new home, which would otherwise spend seconds on matplotlib's list of fonts.
CACHE = os.environ.get("XDG_CACHE_HOME", str(Path.home() / ".cache"))


def need(*programs):
    for name in programs:
        if not shutil.which(name):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not on the PATH")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(0.05)
    return value


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser
        browser.close()


class Jupyter:
    """The `warwidget` command, run on loopback by a new user whose home is `home`."""

    def __init__(self, home, *arguments, command=COMMAND):
        self.home = Path(home)
        self.folder = self.home / "warwidget-notebooks"
        self.port = free_port()
        self.token = secrets.token_hex(16)
        self._command = command
        self._names = itertools.count()
        self.start(*arguments)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    def start(self, *arguments):
        own = ("JUPYTER", "IPYTHON", "XDG_", "PYTHONDONTWRITEBYTECODE")
        environment = {name: text for name, text in os.environ.items() if not name.startswith(own)}
        self.home.mkdir(exist_ok=True)
        with open(self.home / "jupyter.log", "a") as log:
            self._process = subprocess.Popen(
                [
                    *(self._command, *arguments, "--no-browser"),
                    *("--ip=127.0.0.1", f"--port={self.port}", "--port-retries=0"),
                    f"--IdentityProvider.token={self.token}",
                    # The stock manager asks PyPI about every installed extension.
                    "--LabApp.extension_manager=readonly",
                ],
                cwd=self.home,
                env=environment | WITNESSED | {"HOME": str(self.home), "XDG_CACHE_HOME": CACHE},
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        try:
            wait_until(self._answers, 90)
        except BaseException:
            self.stop()
            raise

    def stop(self):
        self._process.terminate()
        self._process.wait(30)

    def night(self, *arguments):
        """Stop the command and run it again. The address, and so the browser's storage, stays."""
        self.stop()
        self.start(*arguments)

    def _answers(self):
        assert self._process.poll() is None, (self.home / "jupyter.log").read_text()
        try:
            return self._api("status")
        except OSError:
            return None

    def _api(self, path, method="GET"):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        request = urllib.request.Request(self.address(f"api/{path}"), method=method)
        with direct.open(request) as response:
            return json.loads(response.read() or "null")

    def address(self, path="", port=None):
        return f"http://127.0.0.1:{port or self.port}/{path}?token={self.token}"

    def stop_kernels(self):
        for session in self._api("sessions"):
            self._api(f"sessions/{session['id']}", "DELETE")

    def forget(self):
        """Be as on the first day: no edits, no settings and no open tabs."""
        # The folder itself must stay, as the server is working in it.
        for kept in self.folder.iterdir():
            shutil.rmtree(kept) if kept.is_dir() else kept.unlink()
        copy_notebooks(self.folder)
        for kept in (self.home / ".jupyter/lab", *self.home.glob("**/warwidget/workspaces")):
            shutil.rmtree(kept, ignore_errors=True)

    def choose_theme(self, name):
        """As the Settings menu does, for pages that are opened from now on."""
        chosen = self.home / THEME
        chosen.parent.mkdir(parents=True, exist_ok=True)
        chosen.write_text(json.dumps({"theme": f"JupyterLab {name}"}))

    def visit(self, page):
        """Go where the command sends the browser."""
        page.goto(self.address())
        return Notebook(page).ready()

    def open(self, page, name, port=None):
        """Open one notebook by itself. In a page that prefers dark, choose the dark theme."""
        if page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches"):
            self.choose_theme("Dark")
        else:
            (self.home / THEME).unlink(missing_ok=True)
        page.goto(self.address(f"lab/workspaces/w{next(self._names)}/tree/{name}", port))
        return Notebook(page).ready()

    def run(self, page, *cells, port=None):
        """Open a new notebook made of these cells, and run it."""
        name = f"scratch{next(self._names)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / name)
        return self.open(page, name, port=port).run_all()
