import pytest
from playwright.sync_api import expect

import warwidget
from tests.browser.explorer import Explorer
from tests.browser.jupyter import ROOT
from tests.browser.notebook import PATIENCE
from tests.browser.player import Player
from warwidget.widgets.kit.root import Root

WIDGETS = [
    name
    for name in warwidget.__all__
    if isinstance(kind := getattr(warwidget, name), type) and issubclass(kind, Root)
]
WAR = "['8H 2C 4D 6S QS', '8D 5C AS 3H JH']"
# A widget that is not listed is made with none.
ARGUMENTS = {
    "Lab": "seed=1",
    "Quiz": f"{WAR}, ['9', '7']",
    "SideBySide": f"[Rules(), Rules(war_size=1)], piles={WAR}",
    "Tutor": "seed=7",
    "War": "seed=1",
}
# Most of the classroom shows only once it has a pupil's work.
TYPING = {"Add": ("Handed-in codes", (ROOT / "tests/school/stored/work-1.txt").read_text())}
TYPING |= dict.fromkeys(["Rename", "Remove this pupil"], ("Pupil", None))


@pytest.mark.parametrize("widget", WIDGETS)
def test_every_button_and_drawer_shows_something_and_works_twice(jupyter, new_page, widget):
    page = new_page(height=2400, reduced_motion="reduce")
    jupyter.run(page, f"from warwidget import *\n{widget}({ARGUMENTS.get(widget, '')})")
    you = Player(page)
    expect(you.root.get_by_role("button").first).to_be_visible(timeout=PATIENCE)
    explorer = Explorer(you, TYPING)
    explorer.press_everything_twice()
    twice = {name for name, presses in explorer.pressed.items() if presses > 1}
    assert twice - explorer.answered == set()
    # A few do not come back, such as one that is named after a game.
    missed = explorer.openers.keys() - twice
    assert len(missed) < len(twice) / 4, missed
