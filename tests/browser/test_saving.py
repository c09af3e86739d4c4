import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.games import played, stored
from tests.browser.jupyter import wait_until
from tests.browser.player import Player

IMPORT = "from warwidget import Rules, War\n"
RECORD = Path(__file__).parents[1] / "play" / "stored" / "record-1.json"


def finish(player):
    player.sees_the_table().press("Skip to end")
    player.reads("To replay it")


def test_options_come_back_and_arguments_win_without_overwriting(jupyter, page):
    jupyter.run(page, IMPORT + "War()")
    you = Player(page).sees_the_table()
    you.press("Fast", "Options")
    page.get_by_role("combobox", name="Players").select_option("3")
    you.hears("17 cards each")
    saved = wait_until(lambda: "players" in (text := stored(page, "options")) and text)
    notebook = jupyter.run(
        page, IMPORT + "plain = War(); plain", "told = War(Rules(), speed='slow'); told"
    )
    Player(page).hears("17 cards each")
    Player(page, 1).hears("26 cards each")
    assert notebook.evaluate("print(plain.speed, told.speed)") == "fast slow"
    assert stored(page, "options") == saved


def test_a_game_counts_once_across_tables_views_tabs_and_reloads(jupyter, new_page):
    page = new_page(height=3200)
    notebook = jupyter.run(page, IMPORT + "table = War(); table", "table", "War()", "War(seed=1)")
    tab = page.context.new_page()
    jupyter.run(tab, IMPORT + "War()")
    for player in (Player(page, 3), Player(page, 0), Player(tab), Player(page, 2)):
        finish(player)
    wait_until(lambda: played(page) == 3)
    notebook.save().reload()
    # Until the tables are drawn, their buttons are still moving.
    for index in range(4):
        expect(Player(page, index).narration).not_to_be_empty()
    you = Player(page)
    you.press("Replay this deal")
    you.hears("26 cards each")
    finish(you)
    you.press("Play again")
    you.hears("26 cards each")
    finish(you)
    wait_until(lambda: played(page) > 3)
    assert played(page) == 4


def test_import_export_and_a_reset_that_asks_first(jupyter, page):
    jupyter.run(page, IMPORT + "War()")
    you = Player(page).sees_the_table()
    you.press("Record")

    def upload(content):
        with page.expect_file_chooser() as chooser:
            you.root.get_by_role("button", name="Import", exact=True).click()
        chooser.value.set_files(
            {"name": "r.json", "mimeType": "application/json", "buffer": content}
        )

    upload(b"nonsense")
    you.reads("not imported")
    upload(RECORD.read_bytes())
    you.press("Replace it")
    you.reads("231 ms")
    you.press("Reset", "Keep my record")
    with page.expect_download() as download:
        you.press("Export")
    exported = json.loads(download.value.path().read_text())
    assert exported == json.loads(RECORD.read_text()) | {"version": 2}
    you.press("Reset", "Erase it")
    wait_until(lambda: played(page) == 0)


def test_damaged_or_newer_data_is_kept_untouched(jupyter, page):
    before = {"record": '{"version": 99}', "options": "{oops"}
    jupyter.open(page, "play.ipynb")
    for name, text in before.items():
        page.evaluate(
            "([name, text]) => localStorage.setItem('warwidget.' + name, text)", [name, text]
        )
    jupyter.run(page, IMPORT + "War()")
    you = Player(page).sees_the_table()
    you.press("Fast")
    finish(you)
    you.reads("from a newer warwidget")
    you.reads("it is damaged")
    assert {name: stored(page, name) for name in before} == before


@pytest.mark.parametrize(
    ("method", "error", "words"),
    [("getItem", "SecurityError", "blocked"), ("setItem", "QuotaExceededError", "full")],
)
def test_without_storage_the_game_plays_and_says_so(jupyter, page, method, error, words):
    page.add_init_script(
        f"""const real = Storage.prototype.{method};
        Storage.prototype.{method} = function (key, ...rest) {{
            if (key.startsWith('warwidget')) throw new DOMException('no', '{error}');
            return real.call(this, key, ...rest);
        }}"""
    )
    jupyter.run(page, IMPORT + "War()")
    you = Player(page)
    finish(you)
    expect(you.root.get_by_role("alert")).to_have_text(
        f"Not saving: this browser's storage is {words}."
    )
