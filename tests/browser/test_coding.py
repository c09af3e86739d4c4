"""The coding notebook on the site, whose Python has no threads and is not the tests' own."""

from playwright.sync_api import expect

from tests.browser.notebook import PATIENCE, Notebook
from tests.browser.static import tile, watch

STUBBORN = """def stubborn(a, b):
    while True:
        try: print(input('Flip?'), a.pop())
        except: pass
print(check(stubborn))"""


def test_a_beginner_is_shown_a_mistake_mends_it_and_cannot_hang_the_page(site, page):
    faults = watch(page, site)
    page.goto(site.address)
    tile(page, "Write your own War").click()
    notebook = Notebook(page).ready().run_all()
    step = notebook.cells.filter(has_text="what if y is higher")
    step.scroll_into_view_if_needed()
    expect(step).to_contain_text("Player 2 should still have cards.")
    step.get_by_role("button", name="End", exact=True).click(timeout=PATIENCE)
    expect(step.get_by_role("status")).to_contain_text("Player 2 wins!")

    page.set_viewport_size({"width": 1366, "height": 768})
    step.locator(".cm-line", has_text="Your turn").click()
    page.keyboard.press("Shift+Enter")
    notebook.has_run()
    expect(step.get_by_role("button", name="End", exact=True)).to_be_visible()
    expect(step.get_by_text("battle is not right yet.")).to_be_in_viewport()

    step.locator(".cm-line", has_text="Your turn").click()
    page.keyboard.press("End")
    page.keyboard.insert_text("\n    if y > x: b += [y, x]")
    page.keyboard.press("Control+Enter")
    expect(step).to_contain_text("battle is right.", timeout=PATIENCE)
    expect(step.locator(".warwidget")).to_have_count(0)

    said = " ".join(notebook.evaluate(STUBBORN).split())
    assert "stopped, at line 2 in stubborn. while True:" in said
    assert faults == []
