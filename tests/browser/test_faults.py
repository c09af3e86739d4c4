"""The checks behind every other browser test can themselves fail."""

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from tests.browser import faults
from tests.browser.jupyter import wait_until
from tests.browser.notebook import PATIENCE, Notebook
from tests.browser.static import tile

FAULTY = """import asyncio, anywidget, ipywidgets
class Faulty(anywidget.AnyWidget):
    _esm = "export default {render() { setTimeout(() => inThePage) }}"
def fail(_, loop=asyncio.get_event_loop()):
    loop.call_soon_threadsafe(lambda: in_a_timer)
    in_a_callback
button = ipywidgets.Button(description="Fail")
button.on_click(fail)
ipywidgets.VBox([button, Faulty()])"""
NAMES = ("inThePage", "in_a_timer", "in_a_callback")


def all_are_noticed(page):
    page.get_by_role("button", name="Fail").click(timeout=PATIENCE)
    found = []

    def noticed():
        page.wait_for_timeout(100)
        found.extend(faults.take())
        return all(any(name in text and "not defined" in text for text in found) for name in NAMES)

    wait_until(noticed)


def test_faults_that_no_cell_shows_are_noticed_in_jupyterlab(jupyter, page):
    jupyter.run(page, FAULTY)
    all_are_noticed(page)


def test_faults_that_no_cell_shows_are_noticed_on_the_site(site, page):
    page.goto(site.address)
    tile(page, "Tutorial").click()
    notebook = Notebook(page).ready()
    notebook.cells.filter(has_text="import").locator(".cm-content:visible").first.fill(FAULTY)
    page.keyboard.press("Control+Enter")
    all_are_noticed(page)


def test_what_is_hidden_cannot_be_read(page):
    page.set_content("<main>Shown <p hidden>Hidden <input value='code'></p></main>")
    expect(page.locator("main")).to_contain_text("Shown")
    with pytest.raises(AssertionError):
        expect(page.locator("main")).to_contain_text("Hidden", timeout=50)
    with pytest.raises(AssertionError):
        expect(page.locator("input")).to_have_value("code", timeout=50)
    with pytest.raises(PlaywrightTimeout):
        page.locator("input").input_value(timeout=50)
