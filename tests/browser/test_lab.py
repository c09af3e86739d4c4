import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

OPEN = """
from warwidget import Lab, Rules
from warwidget.widgets.lab import widget as module
module.STEPS = (1000, 5000)
lab = Lab(seed=1)
lab
"""


def open_lab(jupyter, page):
    notebook = jupyter.run(page, OPEN)
    expect(page.get_by_text("5,000 games played.")).to_be_visible(timeout=120_000)
    return notebook


def drawn_lines(page):
    paths = page.locator(".ww-lab .bqplot path.line").evaluate_all(
        "paths => paths.map(path => path.getAttribute('d'))"
    )
    return [path for path in paths if path]


def test_change_a_rule_pin_it_reload_and_play_it(jupyter, page):
    errors = []
    page.on("pageerror", errors.append)
    notebook = open_lab(jupyter, page)
    before = drawn_lines(page)
    assert len(before) == 4
    page.get_by_role("button", name="Pin this variant").click()
    page.get_by_label("War size").select_option(index=1)
    expect(page.locator(".ww-legend")).to_contain_text("Now 1 down")
    expect(page.locator(".ww-lab table")).to_contain_text("5,0005,000")
    assert len(set(drawn_lines(page))) == 8
    assert errors == []

    notebook.reload()
    expect(page.locator(".ww-lab .bqplot path.line[d^=M]")).to_have_count(8, timeout=30_000)
    page.get_by_role("button", name="Play this variant").click()
    expect(page.get_by_role("button", name="Flip")).to_be_visible(timeout=30_000)
    assert notebook.python(value="lab._table.held.rules.war_size") == 1
    page.get_by_role("button", name="Close the table").click()
    expect(page.get_by_role("button", name="Flip")).to_have_count(0)


@pytest.mark.parametrize(("width", "theme"), [(1200, "light"), (360, "dark")])
def test_it_fits_and_is_accessible(jupyter, new_page, width, theme):
    page = new_page(width, color_scheme=theme)
    open_lab(jupyter, page)
    page.get_by_role("button", name="Pin this variant").click()
    page.get_by_role("button", name="More rules").click()
    expect(page.locator(".ww-lab table")).to_be_visible()
    assert page.locator(".ww-lab").evaluate("lab => lab.scrollWidth <= lab.clientWidth")
    results = Axe().run(page, context=".warwidget")
    assert results.violations_count == 0, results.generate_report()


def test_the_meter_shows_names_as_typed(jupyter, page):
    jupyter.run(
        page,
        "from warwidget import Game\n"
        "from warwidget.widgets.lab.meter import Meter\n"
        "meter = Meter()\n"
        "meter.follow(Game(piles=['A', '2']).position, ('$x^2$', '<i>y</i>'))\n"
        "meter",
    )
    expect(page.locator(".ww-bars")).to_have_text("$x^2$100%<i>y</i>0%A draw0%", timeout=120_000)
    page.wait_for_timeout(1000)  # time for MathJax to do any harm
    expect(page.locator(".ww-bars mjx-container")).to_have_count(0)
