"""The notebooks on the static site, in JupyterLite."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games import is_at, shared
from tests.browser.notebook import PATIENCE, Notebook
from tests.browser.player import Player
from tests.browser.static import tile, watch

DRAW = "import random; random.random()"
STUBBORN = """print('round', 'and round')
while True:
    try: sum(n for n in iter(int, 1))
    except BaseException: pass"""


def opened(page, site, name):
    page.goto(site.address)
    tile(page, name).click()
    return Notebook(page).ready()


@pytest.mark.provokes("To get it, see")
def test_a_student_plays_writes_a_rule_and_is_told_what_needs_installing(site, page):
    faults = watch(page, site)
    notebook = opened(page, site, "Write a rule")
    expect(page.get_by_role("heading", name="A rule of your own")).to_be_in_viewport()
    notebook.cells.filter(has_text="def hearts_are_trumps").locator(".cm-content").click()
    page.keyboard.press("Control+Enter")
    notebook.has_run()
    page.mouse.move(600, 400)
    page.mouse.wheel(0, -2000)
    notebook.start()
    you = Player(page).sees_the_table()
    you.press("Flip")
    you.keeps_score("Battle 1")
    link = shared(you, "This game")
    assert link.startswith(f"{site.address}#wargame")
    notebook.reload().cells.filter(has_text="seed=65").locator(".cm-content").click()
    page.keyboard.press("Control+Enter")
    you.sees_the_table().press("Continue")
    is_at(you, link)

    rule = "Rules(score=lambda card: -card.rank)"
    code = f"from warwidget import Game; Game({rule}, piles=['2', 'K']).play().winner"
    assert notebook.evaluate(code) == "0"
    for code in ("Game().to_frame()", "Game().plot()"):
        said = notebook.evaluate(code, refused=True)
        assert re.fullmatch(f"[^\n]+ To get it, see {site.address}#install", said)
    notebook.cells.filter(has_text="def hearts_are_trumps").locator(".cm-content").click()
    page.keyboard.press("Control+End")
    page.keyboard.type("  # All my own work")
    expect(page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)
    page.get_by_role("link", name="All games").click()
    tile(page, "Write a rule").click()
    expect(notebook.ready().cells.filter(has_text="All my own work")).to_have_count(1)
    assert faults == []


def test_start_outlasts_a_reload_in_mid_run_and_a_tournaments_result_is_a_table(site, page):
    notebook = opened(page, site, "Write a strategy")
    # Too impatient to wait for the first run.
    notebook.start_buttons.first.click()
    page.wait_for_timeout(4000)
    notebook.reload().start()
    expect(notebook.panel.get_by_role("row", name="win_cheaply").first).to_contain_text("% ±")
    Player(page).sees_the_table().hears("Your turn")


@pytest.mark.parametrize("name", ["Tutorial", "In the classroom", "Ask the simulator"])
def test_a_notebook_runs_to_its_end(site, page, name):
    faults = watch(page, site)
    opened(page, site, name).run_all()
    expect(page.locator(".warwidget").first).to_be_attached()
    assert faults == []


def test_saving_by_hand_while_typing_meets_no_conflict_with_the_sites_own_saving(site, page):
    cell = opened(page, site, "Write a strategy").new_cell()
    words = "# " + "war, " * 30 + "peace"
    for letter in words:
        page.keyboard.type(letter)
        page.keyboard.press("Control+s")
        expect(page.get_by_text("has changed on disk")).to_have_count(0)
    expect(cell).to_contain_text(words)


@pytest.mark.provokes("KeyboardInterrupt")
def test_an_endless_loop_costs_a_student_nothing(site, new_page):
    page = new_page(360, 640)
    notebook = opened(page, site, "Write a strategy")
    home = page.get_by_role("link", name="All games")
    expect(home).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 1200, "height": 1000})
    stop = page.get_by_role("button", name="Interrupt the kernel")

    def type_last(code, *keys):
        cell = notebook.new_cell()
        page.keyboard.insert_text(code)
        for key in keys:
            page.keyboard.press(key)
        return cell

    def run(code, shows):
        cell = type_last(code, "Control+Enter")
        expect(cell.locator(".jp-OutputArea")).to_contain_text(shows, timeout=PATIENCE)
        return cell

    cell = run("n = 7\nwhile True: print(n)", "the rest is not shown")
    stop.click()
    expect(cell).to_contain_text("KeyboardInterrupt", timeout=PATIENCE)
    run("open('own.txt', 'w').write('x' * n) * 6", "42")
    expect(page.get_by_text("will not stop")).to_be_hidden()

    run(STUBBORN, "round and round")
    stop.click()
    page.get_by_role("button", name="Restart Python").click(timeout=PATIENCE)
    notebook.ready()
    drawn = notebook.evaluate(DRAW)

    run("print('once', 'more')\nwhile True: pass", "once more")
    type_last("# All my own work")
    expect(page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0, timeout=PATIENCE)
    expect(notebook.reload().cells.filter(has_text="All my own work")).to_have_count(1)
    assert notebook.evaluate(DRAW) != drawn

    page.go_back()
    tile(page, "Tutorial").click()
    Notebook(page).ready()
    expect(page.locator(".jp-NotebookPanel")).to_have_count(1)


@pytest.mark.provokes(r"Failed to fetch|notebook\.js")
def test_a_notebook_that_cannot_load_says_so(site, new_page):
    for file in ("config-utils.js", "bundle.js", "runtime.js"):
        page, site.dropped = new_page(), [file]
        page.goto(f"{site.address}notebooks/lab/index.html?path=play.ipynb")
        expect(page.get_by_text("did not arrive")).to_be_visible(timeout=PATIENCE)
