"""Real JupyterLab in real Chromium, for the browser tests and the benchmarks."""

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
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
KERNEL = "jupyterapp.shell.currentWidget?.sessionContext?.session?.kernel"
SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false"},
    "@jupyterlab/apputils-extension/themes": {"adaptive-theme": True},
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
}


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
    """A JupyterLab server on loopback, serving a scratch folder with the bundled notebooks."""

    def __init__(self, folder):
        self.folder = Path(folder) / "notebooks"
        self.port = free_port()
        self.token = secrets.token_hex(16)
        self._names = itertools.count()
        shutil.copytree(ROOT / "notebooks", self.folder)
        settings = Path(folder) / "settings"
        for plugin, values in SETTINGS.items():
            path = settings / f"{plugin}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values))
        self._log = open(Path(folder) / "jupyter.log", "w")  # noqa: SIM115
        self._process = subprocess.Popen(
            [
                *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
                *("--ip=127.0.0.1", f"--port={self.port}", "--port-retries=0"),
                f"--IdentityProvider.token={self.token}",
                f"--ServerApp.root_dir={self.folder}",
                "--LabApp.expose_app_in_browser=True",
                "--LabApp.extension_manager=readonly",
                "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
                f"--LabApp.user_settings_dir={settings}",
                f"--LabApp.workspaces_dir={Path(folder) / 'workspaces'}",
            ],
            env=os.environ | {"IPYTHONDIR": str(Path(folder) / "ipython")},
            stdout=self._log,
            stderr=subprocess.STDOUT,
        )

    def __enter__(self):
        wait_until(self._answers, 60)
        return self

    def __exit__(self, *error):
        self._process.terminate()
        self._process.wait(30)
        self._log.close()

    def _answers(self):
        try:
            return self._api("status")
        except OSError:
            return None

    def _api(self, path, method="GET"):
        url = f"http://127.0.0.1:{self.port}/api/{path}?token={self.token}"
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(urllib.request.Request(url, method=method)) as response:
            return json.loads(response.read() or "null")

    def stop_kernels(self):
        for session in self._api("sessions"):
            self._api(f"sessions/{session['id']}", "DELETE")

    def run(self, page, *cells, port=None):
        """Open a new notebook made of these cells, and run it."""
        name = f"scratch{next(self._names)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / name)
        return self.open(page, name, port=port).run_all()

    def open(self, page, name, port=None):
        workspace = f"lab/workspaces/w{next(self._names)}"
        page.goto(
            f"http://127.0.0.1:{port or self.port}/{workspace}/tree/{name}?token={self.token}"
        )
        return Notebook(page).ready()


class Notebook:
    def __init__(self, page):
        self.page = page

    def ready(self):
        self.page.wait_for_function(
            f"window.jupyterapp && {KERNEL}?.status === 'idle'", timeout=60_000
        )
        self.page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.collapseLeft())")
        return self

    def command(self, name):
        self.page.evaluate("async name => { await jupyterapp.commands.execute(name) }", name)

    def run_all(self):
        self.command("notebook:run-all-cells")
        errors = self.page.locator("[data-mime-type='application/vnd.jupyter.stderr']")
        assert not errors.count(), errors.all_inner_texts()
        return self

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        return self.ready()

    def python(self, code="", value="None"):
        """Run `code` in the kernel, and return `value`, an expression that JSON can hold."""
        reply = self.page.evaluate(
            f"""async ([code, value]) => (await {KERNEL}.requestExecute(
                {{code, silent: true, user_expressions: {{value}}}}).done).content""",
            [code, f"__import__('IPython').display.Pretty(__import__('json').dumps({value}))"],
        )
        assert reply["status"] == "ok", reply
        answer = reply["user_expressions"]["value"]
        assert answer["status"] == "ok", answer
        return json.loads(answer["data"]["text/plain"])
