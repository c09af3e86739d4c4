"""The tutorial's form. nbval checks what its cells say."""

from itertools import pairwise
from pathlib import Path

import nbformat

from warwidget import Rules
from warwidget.teach.replay import Replay, played

PATH = Path(__file__).parents[2] / "notebooks" / "tutorial.ipynb"
NOTEBOOK = nbformat.read(PATH, as_version=4)


def test_each_short_cell_follows_a_question_in_prose():
    for prose, cell in pairwise(NOTEBOOK.cells[2:]):
        if cell.cell_type == "code":
            assert prose.cell_type == "markdown"
            assert "?" in prose.source
            assert len(cell.source.splitlines()) < 10


def test_it_reads_without_a_kernel():
    outputs = [output for cell in NOTEBOOK.cells for output in cell.get("outputs", [])]
    tables = [output.data for output in outputs if "data" in output]
    assert len(tables) > 20
    assert all(set(data) == {"image/png", "text/plain"} for data in tables)
    assert "widgets" not in NOTEBOOK.metadata
    assert PATH.stat().st_size < 1_500_000


def test_it_links_to_the_other_notebooks():
    assert "(play.ipynb)" in NOTEBOOK.cells[0].source
    assert "(lab.ipynb)" in NOTEBOOK.cells[0].source


def test_the_circle_closes_at_the_step_that_the_prose_names():
    [(prose, cell)] = [pair for pair in pairwise(NOTEBOOK.cells) if "circle = " in pair[1].source]
    names = {
        "Rules": Rules,
        "Tutor": lambda piles, rules, xray: Replay(played(rules, 0, piles)),
    }
    *setup, last_line = cell.source.splitlines()
    exec("\n".join(setup), names)
    replay = eval(last_line, names)
    assert "after four battles (step 8)" in prose.source
    assert (replay[8].position.battles, replay[8].position.stacks) == (4, replay.deal.stacks)
