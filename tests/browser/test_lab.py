import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

SLOWLY = {"timeout": 180_000}  # the kernel may have to compile
SOON = {"timeout": 40_000}
# The status of the second drawing, of a later one, or of the last.
SHARP = re.compile(r"\d0,000 games|000,000 games")


def press(page, name):
    page.get_by_role("button", name=name).click()


def drawn_lines(page):
    lines = page.locator(".ww-plot polyline")
    return lines.evaluate_all("lines => lines.map(line => line.getAttribute('points'))")


@pytest.mark.floors
def test_change_a_rule_pin_it_watch_a_game_and_play_it(jupyter, page):
    jupyter.open(page, "lab.ipynb").start()
    expect(page.locator(".ww-status")).to_contain_text(SHARP, **SLOWLY)
    assert len(drawn_lines(page)) == 4
    press(page, "Pin this variant")
    page.get_by_label("War size").select_option(index=1)
    expect(page.locator(".ww-legend")).to_contain_text("Now: Wars are 1 down", **SLOWLY)
    assert len(set(drawn_lines(page))) == 8

    press(page, "Shortest game")
    title = page.locator(".ww-annex-bar").get_by_text(re.compile(r"Shortest game: \d+ battles"))
    expect(title).to_be_in_viewport(**SOON)
    expect(page.locator(".ww-examples canvas").first).to_be_in_viewport(**SOON)
    press(page, "Close the tutor")
    expect(page.locator(".ww-examples canvas")).to_have_count(0)

    press(page, "Play this variant")
    flip, told = page.get_by_role("button", name="Flip"), page.locator(".ww-annex [role=status]")
    expect(flip).to_be_in_viewport(**SOON)
    flip.click()
    expect(told.first).to_contain_text(re.compile("beats|[Ww]ar"), **SOON)
    page.get_by_label("War size").first.select_option(index=2)
    press(page, "Play this variant")
    press(page, "Undo")
    expect(page.get_by_role("button", name="Undo")).to_have_count(0, **SOON)
    press(page, "Options")
    expect(page.get_by_label("War size").last).to_have_value(re.compile(r"1\sdown"))
    press(page, "Close the table")
    expect(flip).to_have_count(0)


FIVE_VARIANTS = """
from warwidget import Lab, Rules
lab = Lab(Rules(war_size=0, pickup="seat-order", max_battles=None), seed=1)
for rules in [Rules(deck=104, max_battles=None), Rules.preset("Fractions"), Rules(), lab.rules]:
    lab.rules = rules
    lab.pin()
lab.rules = Rules(pickup="seat-order", war_size=1, head_start=["A A", ""], max_battles=None)
lab
"""
# The least gap between two figures in a row of the table, and how far any sticks out of it.
CROWDING = """table => {
    const edges = cell => {
        const range = document.createRange()
        range.selectNodeContents(cell)
        return range.getBoundingClientRect()
    }
    const rows = [...table.rows].map(row => [...row.cells].slice(1).map(edges))
    const gaps = rows.flatMap(row => row.slice(1).map((box, n) => box.left - row[n].right))
    return [Math.min(...gaps), table.scrollWidth - table.parentElement.clientWidth]
}"""


@pytest.mark.parametrize(("width", "theme"), [(1200, "light"), (360, "dark")])
def test_it_fits_survives_a_reload_and_is_accessible(jupyter, new_page, width, theme):
    page = new_page(width, color_scheme=theme)
    notebook = jupyter.run(page, FIVE_VARIANTS)
    expect(page.locator(".ww-status")).to_contain_text(SHARP, **SLOWLY)
    press(page, "More rules")
    assert page.locator(".ww-lab").evaluate("lab => lab.scrollWidth <= lab.clientWidth")
    gap, overflow = page.locator(".ww-lab table").evaluate(CROWDING)
    assert gap >= 6
    assert overflow <= 0
    results = Axe().run(page, context=".warwidget")
    assert results.violations_count == 0, results.generate_report()
    notebook.save().reload()
    expect(page.locator(".ww-plot polyline")).to_have_count(20, **SLOWLY)


def test_the_meter_shows_names_as_typed_when_turned_on_during_a_war(jupyter, page):
    jupyter.run(
        page,
        "from warwidget import War\n"
        "War(piles=['5 A A A A', '5 2 2 2 2'], people=['$x^2$', '<i>y</i>'])",
    )
    press(page, "Flip")
    expect(page.locator(".warwidget [role=status]").first).to_contain_text("War!")
    press(page, "Options")
    page.get_by_label("Chance to win").check()
    expect(page.locator(".ww-bars")).to_have_text("$x^2$100%<i>y</i>0%A draw0%", **SLOWLY)
    expect(page.locator(".ww-meter")).to_contain_text("From 10,000 games")
    page.wait_for_timeout(1000)  # time for MathJax to do any harm
    expect(page.locator(".ww-bars mjx-container")).to_have_count(0)
