"""From the command to a live widget in one click, on a first visit and on every return."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.jupyter import Jupyter, wait_until
from tests.browser.notebook import PATIENCE
from tests.browser.player import Player

# Notes the words even if they show for one frame.
WATCH = """new MutationObserver(changes => {
    if (changes.some(({target}) => target.isConnected && target.matches?.('.jp-OutputArea-output')
        && target.textContent.includes('model not found'))) sessionStorage.lost = 'yes';
}).observe(document, {childList: true, subtree: true})"""


def comes_to_life(notebook):
    """One click gives a table that is wholly in view and has the keys."""
    expect(notebook.start_buttons).to_be_in_viewport(ratio=1)
    expect(notebook.page.locator(".warwidget")).to_have_count(0)
    notebook.start()
    you = Player(notebook.page).sees_the_table()
    expect(you.canvas).to_be_focused()
    for part in (you.canvas, you.narration, you.button("Flip")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert notebook.page.evaluate("sessionStorage.lost") is None
    return you


@pytest.mark.floors
def test_one_click_plays_and_one_click_brings_the_table_back(tmp_path, new_page):
    page = new_page(1366, 650)
    page.context.add_init_script(WATCH)
    hosts = set()
    page.on("request", lambda r: r.url.startswith("http") and hosts.add(r.url.split("/")[2]))
    with Jupyter(tmp_path) as jupyter:
        notebook = jupyter.visit(page)
        expect(notebook.start_buttons).to_be_focused()
        page.keyboard.press("x")
        you = comes_to_life(notebook).hears("26 cards each")
        page.keyboard.press("Space")
        you.keeps_score("Battle 1 of")
        expect(page.locator(".Toastify__toast")).to_have_count(0)

        comes_to_life(notebook.reload())
        comes_to_life(notebook.save().restart_kernel())
        comes_to_life(notebook.save().restart_kernel().reload())

        notebook.save()
        page.goto("about:blank")
        jupyter.night()
        page.set_viewport_size({"width": 360, "height": 640})
        you = comes_to_life(jupyter.visit(page))
        assert you.root.bounding_box()["width"] >= 345
        you.press("Continue")
        you.keeps_score("Battle 1 of")
    assert hosts == {f"127.0.0.1:{jupyter.port}"}


def test_a_table_dies_visibly_in_every_tab_and_starts_again_with_no_kernel(jupyter, page):
    notebook = jupyter.open(page, "play.ipynb").start().save()
    other = notebook.second_tab()
    Player(other.page).sees_the_table()
    expect(other.start_buttons).to_have_count(0)
    other.restart_kernel()
    other.page.close()
    comes_to_life(notebook)
    notebook.menu("Kernel", "Shut Down Kernel")
    comes_to_life(notebook)
    no_server = page.locator(".jp-Dialog", has_text="Server Connection Error")
    page.add_locator_handler(no_server, lambda: no_server.get_by_text("Close", exact=True).click())
    jupyter.night()
    expect(notebook.start_buttons).to_be_visible(timeout=PATIENCE)
    comes_to_life(notebook)


def test_start_can_be_pressed_before_the_kernel_is_there(jupyter, page):
    notebook = jupyter.open(page, "play.ipynb")
    address, held = page.url, []
    page.goto("about:blank")
    jupyter.stop_kernels()
    page.route(
        "**/api/sessions?*",
        lambda route: held.append(route) if route.request.method == "POST" else route.continue_(),
    )
    page.goto(address)
    notebook.start_buttons.click(timeout=PATIENCE)
    wait_until(lambda: page.wait_for_timeout(100) or held)[0].continue_()
    expect(Player(page).sees_the_table().canvas).to_be_focused()


def test_the_tutorial_opens_on_its_title_in_the_users_theme_and_starts_where_clicked(
    tmp_path, new_page
):
    settings = tmp_path / ".jupyter/lab/user-settings/@jupyterlab"
    chosen = settings / "apputils-extension/themes.jupyterlab-settings"
    chosen.parent.mkdir(parents=True)
    chosen.write_text(text := json.dumps({"theme": "JupyterLab Dark"}))
    page = new_page(1280, 720)
    with Jupyter(tmp_path, "tutorial") as jupyter:
        notebook = jupyter.visit(page)
        expect(page.locator("body")).to_have_attribute("data-jp-theme-name", "JupyterLab Dark")
        expect(notebook.start_buttons.first).to_be_attached()
        # Time for a scroll that must not come.
        page.wait_for_timeout(1000)
        expect(notebook.panel.locator("h1")).to_be_in_viewport(ratio=1)
        expect(notebook.start_buttons.first).not_to_be_focused()
        notebook.start(2)
        lesson = Player(page, 2)
        expect(lesson.canvas).to_be_focused()
        expect(lesson.canvas).to_be_in_viewport(ratio=0.99)
    assert chosen.read_text() == text
    assert not (tmp_path / ".jupyter/lab/workspaces").exists()


def test_the_lab_starts_in_one_click_beside_yesterdays_tab(tmp_path, page):
    with Jupyter(tmp_path) as jupyter:
        jupyter.visit(page)
        wait_until(lambda: list(tmp_path.rglob("warwidget/workspaces/*")))
        page.goto("about:blank")
        jupyter.night("lab")
        notebook = jupyter.visit(page)
        expect(notebook.start_buttons.first).to_be_in_viewport(ratio=1)
        notebook.start()
        expect(page.locator(".warwidget:focus-within .ww-plot").first).to_be_in_viewport(
            timeout=PATIENCE
        )


@pytest.mark.provokes("No module named 'nowhere'")
def test_start_leaves_a_typist_alone_and_shows_an_error(jupyter, page):
    cells = ["from warwidget import War", "import time; time.sleep(3)", "War()", "note = 1"]
    notebook = jupyter.run(page, *cells).restart_kernel()
    notebook.start_buttons.click()
    editor = notebook.cells.last.locator(".cm-content")
    editor.click()
    Player(page).sees_the_table()
    page.keyboard.type("23", delay=300)
    expect(editor).to_have_text("note = 123")
    assert notebook.evaluate("'note' in dir()") == "False"

    notebook.cells.first.locator(".cm-content").fill("import nowhere")
    notebook.restart_kernel().start_buttons.click()
    expect(page.get_by_text("No module named").last).to_be_in_viewport()
    expect(page.locator(".ww-starting")).to_have_count(0)
    expect(notebook.start_buttons).to_have_count(1)
