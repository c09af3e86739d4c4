"""The form of the teaching notebooks, and their prose. nbval checks what their cells say."""

import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import nbformat
import numpy as np
import pytest

from warwidget import Game, Rules
from warwidget.teach.replay import Replay, played

FOLDER = Path(__file__).parents[2] / "notebooks"
NOTEBOOKS = {name: nbformat.read(FOLDER / f"{name}.ipynb", 4) for name in ("tutorial", "variants")}


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_each_short_cell_follows_a_question_in_prose(name):
    for cell in NOTEBOOKS[name].cells:
        if cell.cell_type == "markdown":
            prose = cell.source
        else:
            assert "?" in prose or cell.source.startswith("from ")
            assert len(cell.source.splitlines()) < 10


@pytest.mark.parametrize(("name", "pictures"), [("tutorial", 21), ("variants", 11)])
def test_it_reads_without_a_kernel(name, pictures):
    outputs = [output for cell in NOTEBOOKS[name].cells for output in cell.get("outputs", [])]
    shown = [output.data for output in outputs if "data" in output]
    assert len(shown) >= pictures
    assert all(set(data) == {"image/png", "text/plain"} for data in shown)
    assert "widgets" not in NOTEBOOKS[name].metadata
    assert (FOLDER / f"{name}.ipynb").stat().st_size < 1_500_000


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_it_links_to_the_other_notebooks(name):
    for other in {"play", "lab", *NOTEBOOKS} - {name}:
        assert f"({other}.ipynb)" in NOTEBOOKS[name].cells[0].source


def test_each_figure_in_bold_is_in_the_output_above_it():
    checked = 0
    for cell, prose in pairwise(NOTEBOOKS["variants"].cells):
        printed = "".join(output.get("text", "") for output in cell.get("outputs", []))
        for figure in re.findall(r"\*\*(\d+%?)\*\*", prose.source):
            assert figure in re.findall(r"\d+%?", printed)
            checked += 1
    assert checked > 15


def test_the_rules_to_try_reach_the_tutor_the_simulator_and_the_lab():
    cells = NOTEBOOKS["variants"].cells
    ideas = re.findall(r"\| `(Rules\(.*\))` \|", cells[-1].source)
    begins, ends = (
        next(n for n, cell in enumerate(cells) if words in cell.source)
        for words in ("mine = ", "## 3.")
    )
    code = "\n".join(cell.source for cell in cells[begins + 1 : ends] if cell.cell_type == "code")
    code = code.replace("from warwidget import Lab, simulate", "")
    assert len(ideas) == 3
    for mine in map(eval, ideas):
        assert Game(mine, 1).play().battles
        names = {name: MagicMock() for name in ("Lab", "SideBySide", "Tutor", "simulate")}
        names["simulate"].return_value = SimpleNamespace(battles=np.ones(1), wars=np.ones(1))
        exec(code, names | {"mine": mine, "Rules": Rules, "replace": replace})
        played_out = replace(mine, max_battles=None)
        assert names["Tutor"].call_args.kwargs["rules"] == mine
        assert names["simulate"].call_args.args[0] == names["Lab"].return_value.rules == played_out


def test_the_circle_closes_at_the_step_that_the_prose_names():
    [(prose, cell)] = [
        pair for pair in pairwise(NOTEBOOKS["tutorial"].cells) if "circle = " in pair[1].source
    ]
    names = {
        "Rules": Rules,
        "Tutor": lambda piles, rules, xray: Replay(played(rules, 0, piles)),
    }
    *setup, last_line = cell.source.splitlines()
    exec("\n".join(setup), names)
    replay = eval(last_line, names)
    assert "after four battles (step 8)" in prose.source
    assert (replay[8].position.battles, replay[8].position.stacks) == (4, replay.deal.stacks)
