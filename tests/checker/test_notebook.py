"""The coding notebook can be finished. nbval checks what it says as it stands."""

import re

import nbformat

from warwidget.launch.copies import BUNDLE

CELLS = {cell.id: cell for cell in nbformat.read(BUNDLE / "coding.ipynb", 4).cells}


def test_each_step_fails_as_it_stands_and_passes_with_its_answer(capsys):
    names = {}
    exec(CELLS["setup"].source, names)
    for step in ("compare", "battle", "war", "down", "game"):
        starter, _, last_line = CELLS[step].source.rpartition("\n")
        (answer,) = re.findall("```python\n(.*?)```", CELLS[f"{step}-answer"].source, re.DOTALL)
        exec(starter, names)
        report = eval(last_line, names)
        assert not report
        exec(answer, names)
        assert eval(last_line, names)
    assert report.case == "A loop"
    exec(CELLS["deal"].source, names)
    assert capsys.readouterr().out.endswith(" wins.\n")


def test_unedited_it_shows_reports_and_no_traceback():
    outputs = [output for cell in CELLS.values() for output in cell.get("outputs", [])]
    assert "error" not in {output.output_type for output in outputs}
    texts = [output.data["text/plain"] for output in outputs if "data" in output]
    assert sum("is not right yet." in text for text in texts) == 5
    assert any("This is War with no cards down, not three." in text for text in texts)


def test_the_manual_shows_what_its_code_prints(capsys):
    page = (BUNDLE.parent / "docs" / "coding.md").read_text("utf-8")
    code = "\n".join(re.findall("```python\n(.*?)```", page, re.DOTALL))
    exec(code, {})
    (shown,) = re.findall("```text\n(.*?)```", page, re.DOTALL)
    assert capsys.readouterr().out.startswith(shown)
