import json
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path

import pytest

from tests.browser.jupyter import free_port, wait_until
from warwidget.cli import NOTEBOOKS, copy_notebooks, main

ROOT = Path(__file__).parents[1]


def test_the_users_edits_are_never_overwritten(tmp_path):
    (tmp_path / "play.ipynb").write_text("mine")
    copy_notebooks(tmp_path)
    assert (tmp_path / "play.ipynb").read_text() == "mine"
    assert (tmp_path / "lab.ipynb").read_bytes() == (ROOT / "notebooks/lab.ipynb").read_bytes()


def test_mistakes_are_named(tmp_path, capsys):
    (tmp_path / "file").touch()
    for arguments, words in [
        (["tutor"], "choose play, tutorial"),
        (["--dir", str(tmp_path / "file")], "cannot keep"),
    ]:
        with pytest.raises(SystemExit):
            main(arguments)
        assert words in capsys.readouterr().err


def test_the_command_opens_the_chosen_notebook_in_jupyterlab(tmp_path):
    port = free_port()
    options = ["--no-browser", "--ip=127.0.0.1", f"--port={port}", "--IdentityProvider.token=t"]
    command = [Path(sys.executable).with_name("warwidget"), "tutorial", "--dir", tmp_path, *options]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def landing():
        try:
            return direct.open(f"http://127.0.0.1:{port}/?token=t").url
        except OSError:
            return None

    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            assert "/lab/tree/tutorial.ipynb" in wait_until(landing, 60)
        finally:
            server.terminate()
    assert sorted(path.stem for path in tmp_path.glob("*.ipynb")) == sorted(NOTEBOOKS)


def test_the_wheel_carries_the_notebooks_and_the_browser_files(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    names = zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist()
    wanted = [f"notebooks/{name}.ipynb" for name in NOTEBOOKS] + [
        "widgets/kit/js/bridge.js",
        "widgets/kit/css/panel.css",
    ]
    assert {f"warwidget/{name}" for name in wanted} <= set(names)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_reads_without_a_kernel_and_links_to_the_others(name):
    text = (ROOT / "notebooks" / f"{name}.ipynb").read_text("utf-8")
    assert "widgets" not in json.loads(text)["metadata"]
    assert "image/png" in text
    assert all(f"]({other}.ipynb" in text for other in NOTEBOOKS if other != name)
