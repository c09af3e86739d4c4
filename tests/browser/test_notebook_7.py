"""Jupyter Notebook 7, which `make test-floors` installs, as a user's own Jupyter."""

import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.games import flip, is_at
from tests.browser.jupyter import Jupyter
from tests.browser.notebook import COMMAND_KEYS, PATIENCE, Notebook
from tests.browser.player import Player
from warwidget.launch.copies import copy_notebooks

NOTEBOOK_7 = Path(sys.executable).with_name("jupyter-notebook")


@pytest.mark.notebook_7
@pytest.mark.skipif(not NOTEBOOK_7.exists(), reason="Notebook is not installed")
def test_a_game_is_played_across_a_reload_and_no_key_edits_the_notebook(tmp_path, page):
    copy_notebooks(tmp_path)
    with Jupyter(tmp_path, "--allow-root", command=NOTEBOOK_7) as jupyter:
        page.goto(jupyter.address("notebooks/play.ipynb"))
        notebook = Notebook(page)
        expect(notebook.start_buttons).to_be_visible(timeout=PATIENCE)
        notebook.start()
        you = Player(page).hears("26 cards each").sees_the_table()
        cells = notebook.cells.count()
        for spot in (you.narration, you.button("Options"), you.button("Options")):
            spot.click()
            for key in COMMAND_KEYS:
                page.keyboard.press(key)
            expect(you.root.and_(page.locator(":focus-within"))).to_have_count(1)
            assert notebook.cells.count() == cells

        # At the table, "a" is the first seat's key.
        you.keeps_score("Battle 1 of")
        game = flip(you)
        page.reload()
        expect(notebook.start_buttons).to_be_visible(timeout=PATIENCE)
        notebook.start()
        you.press("Continue")
        is_at(you, game)
        you.press("Skip to end")
        expect(you.button("Play again")).to_be_visible()
        you.narration.click()
        page.keyboard.press("Escape")
        page.keyboard.press("b")
        expect(notebook.cells).to_have_count(cells + 1)
