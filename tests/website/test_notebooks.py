import json
import re

import nbformat
import pytest

from warwidget.launch.copies import BUNDLE
from website.notebooks import for_the_site

LACKING = re.compile(r"\b(to_frame|summary|plot)\(|\b(pd|plt)\.|import (pandas|matplotlib)")


@pytest.mark.parametrize("path", sorted(BUNDLE.glob("*.ipynb")), ids=lambda path: path.stem)
def test_no_code_that_can_be_run_needs_what_the_site_lacks_and_none_is_lost(path):
    own = json.loads(path.read_bytes())
    shown = nbformat.reads(json.dumps(for_the_site(own)), 4)
    nbformat.validate(shown)
    assert not [c.source for c in shown.cells if c.cell_type == "code" and LACKING.search(c.source)]
    everything = "\n".join(cell.source for cell in shown.cells)
    assert all("".join(cell["source"]) in everything for cell in own["cells"])


def test_code_to_read_keeps_its_pictures_and_says_why_it_does_not_run():
    shown = for_the_site(json.loads((BUNDLE / "variants.ipynb").read_bytes()))
    (cell,) = (cell for cell in shown["cells"] if "endless.plot" in "".join(cell["source"]))
    assert "(attachment:0.png)" in cell["source"] and "0.png" in cell["attachments"]
    assert cell["cell_type"] == "markdown" and "does not run here" in cell["source"]
    assert any("Lab(" in "".join(c["source"]) for c in shown["cells"] if c["cell_type"] == "code")
