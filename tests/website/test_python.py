"""The parts of the site's Python that need no browser."""

import subprocess
import sys

from warwidget.webpage.notebook import CUT, MOST_LETTERS, MOST_WRITES, Capped
from website.files import ROOT, read, under, zipped

IMPORT_THE_WIDGETS = """
import importlib, pkgutil, warwidget.widgets
assert ".zip" in warwidget.__file__
for module in pkgutil.walk_packages(warwidget.widgets.__path__, "warwidget.widgets."):
    if ".lab" not in module.name:
        importlib.import_module(module.name)
"""


def test_the_widgets_find_their_scripts_and_styles_inside_an_archive(tmp_path):
    archive = tmp_path / "warwidget.zip"
    archive.write_bytes(zipped(under("warwidget", read(ROOT / "warwidget"))))
    code = f"import sys; sys.path.insert(0, {str(archive)!r})\n{IMPORT_THE_WIDGETS}"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_cell_that_prints_without_end_is_cut_short_and_the_next_is_not():
    shown = []
    write = Capped(shown.append)
    for _ in range(2 * MOST_WRITES):
        write("7")
    assert "".join(shown) == "7" * MOST_WRITES + CUT
    shown.clear()
    write.reset()
    write("8" * (MOST_LETTERS + 1))
    write("9")
    assert "".join(shown) == "8" * MOST_LETTERS + CUT
