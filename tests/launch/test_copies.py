import shutil
from pathlib import Path

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from tests.renew_notebooks import list_text
from warwidget.launch import copies
from warwidget.launch.copies import (
    BUNDLE,
    NOTEBOOKS,
    copy_notebooks,
    fingerprint,
    released_list,
    trust_bundle,
)

FIRST_PLAY = Path(__file__).parent / "stored" / "play-0.1.0.json"
FIRST_RELEASE = {
    "play": "5dc2a2e53a7df4a102d48de4e2dee9000cd57d31c30e14b38c0ea19a239ad8b1",
    "tutorial": "a6a6fec2a5facb89cfe7818966bdd1a20ae51b3a61a5df1e9aede6631fadf4bc",
    "lab": "65ee12cba2d2ef52cc38237dc4370626e6efbd7fae1c90d4b73a6b609b0e0098",
}
SCRIPT = new_output("display_data", {"text/html": "<script>alert(1)</script>"})


def altered(source, target, change):
    notebook = nbformat.read(source, as_version=4)
    change(notebook)
    nbformat.write(notebook, target)
    return target


def played(notebook):
    notebook.cells[1].update(outputs=[SCRIPT], execution_count=7)
    notebook.metadata.language_info = {"name": "python"}
    notebook.cells.append(new_code_cell(""))


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_each_notebooks_text_is_listed_for_later_releases_to_renew(name):
    listed = released_list(name).read_text().split()
    assert fingerprint(BUNDLE / f"{name}.ipynb") in listed, "run `make notebooks`"


@pytest.mark.parametrize("name", FIRST_RELEASE)
def test_the_first_release_stays_listed(name):
    assert FIRST_RELEASE[name] in released_list(name).read_text().split()


def test_a_released_text_is_renewed_even_after_it_was_run_and_saved(tmp_path):
    copy = altered(FIRST_PLAY, tmp_path / "play.ipynb", played)
    assert copy_notebooks(tmp_path) == [copy]
    for name in NOTEBOOKS:
        assert (tmp_path / f"{name}.ipynb").read_bytes() == (BUNDLE / f"{name}.ipynb").read_bytes()


@pytest.mark.parametrize(
    "change",
    [
        lambda notebook: notebook.cells[1].update(source="War(seed=1)"),
        lambda notebook: notebook.cells[0].update(cell_type="raw"),
        lambda notebook: notebook.cells.append(new_markdown_cell("Ann won on Monday.")),
        lambda notebook: notebook.cells.reverse(),
        lambda notebook: notebook.cells.pop(),
    ],
)
def test_an_edited_copy_is_never_touched(tmp_path, change):
    copy = altered(FIRST_PLAY, tmp_path / "play.ipynb", change)
    before = copy.read_bytes()
    assert (copy_notebooks(tmp_path), copy.read_bytes()) == ([], before)


@pytest.mark.parametrize("content", [b"", b"mine", b"\xff\xfe\x00", b"[]", b'{"cells": [1]}'])
def test_nor_is_a_file_that_is_no_notebook(tmp_path, content):
    (tmp_path / "play.ipynb").write_bytes(content)
    copy_notebooks(tmp_path)
    assert (tmp_path / "play.ipynb").read_bytes() == content


def test_a_copy_of_todays_text_keeps_its_outputs(tmp_path):
    copy = altered(BUNDLE / "play.ipynb", tmp_path / "play.ipynb", played)
    before = copy.read_bytes()
    assert (copy_notebooks(tmp_path), copy.read_bytes()) == ([], before)


def test_an_older_package_leaves_a_newer_copy_alone(tmp_path, monkeypatch):
    copy_notebooks(tmp_path / "mine")
    (tmp_path / "released").mkdir()
    monkeypatch.setattr(copies, "HERE", tmp_path)
    monkeypatch.setattr(copies, "BUNDLE", tmp_path)
    monkeypatch.setattr(copies, "NOTEBOOKS", ("play",))
    list_text(shutil.copy(FIRST_PLAY, tmp_path / "play.ipynb"))
    assert copy_notebooks(tmp_path / "mine") == []


def test_only_what_was_shipped_is_signed(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    changes = {
        "play": lambda notebook: notebook.cells[1].outputs.append(SCRIPT),
        "tutorial": lambda notebook: notebook.metadata.update(widgets={}),
    }
    for name, change in changes.items():
        altered(BUNDLE / f"{name}.ipynb", tmp_path / f"{name}.ipynb", change)
    copy_notebooks(tmp_path)
    trust_bundle()
    notary = NotebookNotary(data_dir=str(tmp_path / "data"))
    for name in NOTEBOOKS:
        copy = nbformat.read(tmp_path / f"{name}.ipynb", as_version=4)
        assert notary.check_signature(copy) == (name not in changes)
    notary.store.close()
