"""The keys stay with a game through a start, a reload and a restart, and need no extension."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.jupyter import wait_until
from tests.browser.notebook import PATIENCE, Notebook
from tests.browser.player import Player

# The first snap key, which inserts a cell. Then Markdown, cut, delete and a heading.
STRAY = ["a", "m", "x", "d", "d", "1"]


def stray_keys_do_nothing(notebook, code_cells):
    for key in STRAY:
        notebook.page.keyboard.press(key)
    expect(notebook.panel.locator(".jp-CodeCell")).to_have_count(code_cells)


def has_the_keys(you):
    expect(you.canvas).to_be_focused(timeout=PATIENCE)
    for part in (you.canvas, you.narration, you.button("Flip")):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_reload_after_an_autosave_returns_to_the_live_game(jupyter, new_page):
    settings = jupyter.home / ".jupyter/lab/user-settings/@jupyterlab/docmanager-extension"
    settings.mkdir(parents=True)
    # The user's own choice, in place of two minutes.
    (settings / "plugin.jupyterlab-settings").write_text(json.dumps({"autosaveInterval": 3}))
    page = new_page(1366, 650)
    notebook = jupyter.visit(page)
    notebook.start()
    you = Player(page).hears("26 cards each")
    wait_until(lambda: "model_id" in (jupyter.folder / "play.ipynb").read_text())
    notebook.reload()
    stray_keys_do_nothing(notebook, 1)
    has_the_keys(you)
    expect(notebook.start_buttons).to_have_count(0)
    # The snap key has flipped once already, if the table was back in time for it.
    page.keyboard.press("Space")
    you.keeps_score(re.compile("Battle [12] of"))
    page.keyboard.press("Space")
    you.keeps_score(re.compile("Battle [23] of"))
    has_the_keys(Player(notebook.close_and_come_back().page))


def test_keys_wait_with_their_cell_through_a_reload_a_restart_and_a_start(jupyter, new_page):
    page = new_page(1200, 650)
    slow = "import time\nfrom warwidget import War\ntime.sleep(2)"
    novel = "from warwidget.widgets.kit.root import Root\nclass Novel(Root): pass\nNovel()"
    as_in_first_release = "display({'text/plain': 'Lab(Rules())'}, raw=True)"
    notebook = jupyter.run(page, slow, novel, "War(seed=1)", as_in_first_release)
    you = Player(page, 1)
    you.canvas.scroll_into_view_if_needed()
    you.sees_the_table().narration.click()
    expect(you.canvas).to_be_focused()
    notebook.save().reload()
    has_the_keys(you)

    notebook.restart_kernel()
    stray_keys_do_nothing(notebook, 4)
    # A kind of widget that the extension has never heard of has one, as has an unmarked output.
    expect(notebook.start_buttons).to_have_count(3)
    expect(notebook.start_buttons.nth(1)).to_be_focused()
    expect(notebook.start_buttons.nth(1)).to_be_in_viewport(ratio=1)
    page.keyboard.press("Space")
    expect(page.locator(".ww-starting")).to_be_visible()
    stray_keys_do_nothing(notebook, 4)
    has_the_keys(you)

    you.button("Pick your card").press("Enter")
    you.reads("Tap a card")
    you.root.locator(".ww-games button").first.press("Enter")
    expect(you.button("Flip")).to_be_enabled()
    page.keyboard.press("Space")
    you.keeps_score("Battle 1 of")

    notebook.restart_kernel()
    page.keyboard.press("Escape")
    page.keyboard.press("b")
    expect(notebook.cells).to_have_count(5)


@pytest.fixture
def no_extension(jupyter):
    config = jupyter.home / ".jupyter/labconfig/page_config.json"
    config.parent.mkdir(parents=True, exist_ok=True)
    config.write_text(json.dumps({"disabledExtensions": {"warwidget": True}}))
    yield
    config.unlink()


def test_with_no_extension_a_cell_that_is_run_plays_and_keeps_its_keys(jupyter, no_extension, page):
    page.goto(jupyter.address())
    notebook = Notebook(page)
    expect(page.locator("#jp-main-statusbar")).to_contain_text("| Idle", timeout=PATIENCE)
    expect(notebook.panel.locator(".jp-OutputArea img")).to_be_visible()
    expect(notebook.start_buttons).to_have_count(0)
    notebook.run_all()
    you = Player(page).hears("26 cards each")
    you.sees_the_table().narration.click()
    page.keyboard.press("Space")
    you.keeps_score("Battle 1 of")
    stray_keys_do_nothing(notebook, 1)

    notebook.menu("Kernel", "Restart Kernel and Run All Cells…")
    page.locator(".jp-Dialog .jp-mod-accept").click()
    you.press("Continue", "Skip to end", "Open in the tutor")
    expect(Player(page, 1).sees_the_table().canvas).to_be_in_viewport(ratio=0.99)
