"""A whole game, from the wheel, as a new user meets it."""

import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.games import flip, is_at, played
from tests.browser.jupyter import ROOT, Jupyter, wait_until
from tests.browser.player import Player
from warwidget import Game


def test_a_whole_game_across_an_unsaved_reload_and_a_kernel_restart(
    tmp_path, new_page, monkeypatch
):
    site = tmp_path / "site"
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site]
    subprocess.run([*install, *tmp_path.glob("*.whl")], check=True)
    monkeypatch.setenv("PYTHONPATH", str(site))

    page = new_page(1280, 720)
    with Jupyter(tmp_path / "home", command=site / "bin" / "warwidget") as jupyter:
        notebook = jupyter.visit(page).start()
        you = Player(page).hears("26 cards each")
        you.press("Options", "Once through")
        expect(you.button("Once through")).to_have_attribute("aria-pressed", "true")
        you.press("Options")
        for interrupt in (notebook.reload, notebook.restart_kernel):
            game = flip(you)
            interrupt().start()
            you.press("Continue")
            is_at(you, game)

        def is_over():
            you.canvas.press("Space")
            page.wait_for_timeout(200)
            return you.button("Play again").is_visible()

        wait_until(is_over, 180)
        result = Game.load(game).play()
        you.keeps_score("You {}, Computer {}".format(*result.counts))
        wait_until(lambda: played(page) == 1)
        assert str(site) in notebook.evaluate("import warwidget; print(warwidget.__file__)")
        notebook.reload().start()
        you.hears("26 cards each")
        expect(you.button("Continue")).to_have_count(0)
