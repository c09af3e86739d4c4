"""A whole game, from the wheel, as a new user meets it."""

import re
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.games import flip, is_at, played
from tests.browser.hosting import open_seat
from tests.browser.jupyter import ROOT, Jupyter, wait_until
from tests.browser.player import Player
from warwidget import Game


def test_a_whole_game_across_reloads_a_restart_and_a_change_of_rules_and_another_with_a_guest(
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

        # Now with the kernel alive, and a change of rules.
        notebook.save().reload()
        is_at(you, game)
        you.press("Options")
        you.root.get_by_role("combobox", name="War size").select_option(label="1 down")
        expect(you.button("Once through, wars are 1 down")).to_have_attribute(
            "aria-pressed", "true"
        )
        game = flip(you)

        def is_over():
            you.canvas.press("Space")
            page.wait_for_timeout(200)
            return you.button("Play again").is_visible()

        wait_until(is_over, 180)
        result = Game.load(game).play()
        you.keeps_score("You {}, Computer {}".format(*result.counts))
        wait_until(lambda: played(page) == 1)
        assert str(site) in notebook.evaluate("import warwidget; print(warwidget.__file__)")
        notebook.restart_kernel().start()
        you.hears("26 cards each")
        expect(you.button("Continue")).to_have_count(0)

        you.press("Invite friends")
        link = page.get_by_label("this link works only on this computer")
        guest = open_seat(new_page(360, 640), link.input_value(timeout=90_000), "Ann")
        host = Player(page, 1)
        host.reads("Ann")
        host.press("Fast", "Flip")
        guest.press("Flip")
        guest.keeps_score("Battle 1")
        host.press("Skip to end")
        host.reads("ends this game for everyone")
        host.press("Skip to end")
        guest.hears(re.compile("wins?!|A draw"))
        text = guest.root.get_by_label("This game, to open at any table").input_value()
        ended = Game.load(text)
        assert (ended.rules, bool(ended.result)) == (Game.load(game).next_rules, True)
        host.keeps_score("Host {}, Ann {}".format(*ended.counts))
