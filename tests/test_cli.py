import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from warwidget.cli import main
from warwidget.launch.copies import NOTEBOOKS

ROOT = Path(__file__).parents[1]


def test_mistakes_are_named(tmp_path, capsys):
    (tmp_path / "file").touch()
    for arguments, words in [
        (["tutor"], "choose play, classroom, coding, lab, strategy, tutorial"),
        (["--dir", str(tmp_path / "file")], "cannot keep"),
    ]:
        with pytest.raises(SystemExit):
            main(arguments)
        assert words in capsys.readouterr().err


def test_it_runs_as_a_module_and_prints_what_a_windows_code_page_lacks(tmp_path):
    folder = tmp_path / "Łucja"
    windows = {"PYTHONIOENCODING": "cp1252", "JUPYTER_DATA_DIR": str(tmp_path)}
    command = [sys.executable, "-m", "warwidget", "--dir", folder, "--version"]
    printed = subprocess.check_output(command, cwd=tmp_path, env=os.environ | windows)
    assert f"Your notebooks are in {folder}" in printed.decode()


def test_the_wheel_carries_the_notebooks_and_the_browser_files(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    names = zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist()
    wanted = [f"notebooks/{name}.ipynb" for name in NOTEBOOKS] + [
        "widgets/kit/js/bridge.js",
        "widgets/kit/css/panel.css",
        "launch/released/play.txt",
        "launch/labconfig/page_config.json",
        "launch/labextensions/warwidget/package.json",
    ]
    assert any(
        name.endswith("share/jupyter/labextensions/warwidget/package.json") for name in names
    )
    assert {f"warwidget/{name}" for name in wanted} <= set(names)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_reads_without_a_kernel_and_links_to_the_others(name):
    text = (ROOT / "notebooks" / f"{name}.ipynb").read_text("utf-8")
    assert "widgets" not in json.loads(text)["metadata"]
    assert "image/png" in text
    assert all(f"]({other}.ipynb" in text for other in NOTEBOOKS if other != name)
