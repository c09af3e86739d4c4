import json
import re

import nbformat
import pytest

from warwidget.launch.copies import BUNDLE
from website.notebooks import for_the_site

LACKING = re.compile(r"\b(simulate|Lab|to_frame)\(|\b(pd|np|plt)\.|meter=True")


@pytest.mark.parametrize("path", sorted(BUNDLE.glob("*.ipynb")), ids=lambda path: path.stem)
def test_no_code_that_can_be_run_needs_what_the_site_lacks_and_none_is_lost(path):
    own = json.loads(path.read_bytes())
    shown = nbformat.reads(json.dumps(for_the_site(own)), 4)
    nbformat.validate(shown)
    assert not [c.source for c in shown.cells if c.cell_type == "code" and LACKING.search(c.source)]
    everything = "\n".join(cell.source for cell in shown.cells)
    assert all("".join(cell["source"]) in everything for cell in own["cells"])


def test_code_to_read_keeps_its_pictures_and_what_it_printed():
    shown = for_the_site(json.loads((BUNDLE / "variants.ipynb").read_bytes()))
    (cell,) = (cell for cell in shown["cells"] if "endless.plot" in "".join(cell["source"]))
    assert "(attachment:0.png)" in cell["source"] and "0.png" in cell["attachments"]
    assert any(re.search(r"Usual rules +268", "".join(c["source"])) for c in shown["cells"])
