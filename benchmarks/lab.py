"""The lab in real JupyterLab, compiled from cold: `python -m benchmarks.lab`. Needs Chromium."""

import os
import tempfile
import time
from statistics import median

from tests.browser.jupyter import Jupyter, chromium

CHANGES = [
    ("War size", "1 down"),
    ("Players", "4"),
    ("Won cards go", "Under, shuffled"),
    ("War size", "5 down"),
    ("Players", "3"),
    ("Won cards go", "Under, winner's first"),
    # The slowest: now and then a loop is a million battles round.
    ("War size", "1 down"),
    ("War size", "3 down"),
    ("Players", "2"),
    ("Won cards go", "Under, in seat order"),
    ("Won cards go", "On a won pile"),
    ("Cards are worth", "Suits break ties"),
    ("Cards are worth", "Multiply two cards"),
]
# The legend is sent after the charts, so the frame that shows the new one shows them too.
TIME_A_CHANGE = """(menu, choice) => new Promise(resolve => {
    const read = () => document.querySelector('.ww-legend').textContent
    const before = read(), started = performance.now()
    menu.selectedIndex = [...menu.options].findIndex(o => o.text.replace(/\\s/g, ' ') === choice)
    menu.dispatchEvent(new Event('change', {bubbles: true}))
    const look = () => read() === before
        ? requestAnimationFrame(look) : resolve(performance.now() - started)
    look()
})"""
# In an order that changes the legend each time, as these have no names.
FUNCTIONS = [
    'score=lambda card: card.rank + 20 * (card.suit == "H")',
    "wins=lambda a, b: (a - b) % 13 in range(1, 7)",
    "score=lambda a, b: 10 * a.value + b.value",
]
# From the key that runs a cell, or the click that runs them all, to each thing that is awaited.
WATCH = """() => {
    window.times = {}
    const read = selector => document.querySelector(selector)?.textContent
    for (const event of ['keydown', 'pointerup']) addEventListener(event, ({key}) => {
        if (key && key !== 'Enter') return
        const started = performance.now(), before = read('.ww-legend'), times = window.times = {}
        const look = () => {
            if (read('.ww-status')) times.controls ??= performance.now() - started
            if (read('.ww-legend') === before) requestAnimationFrame(look)
            else times.charts = performance.now() - started
        }
        look()
    }, true)
}"""
PEAK_MEGABYTES = "resource.getrusage(0).ru_maxrss / (1e6 if sys.platform == 'darwin' else 1e3)"


def charted(page):
    return page.wait_for_function("times.charts && times", timeout=120_000).json_value()


def main(folder):
    os.environ["NUMBA_CACHE_DIR"] = folder
    with Jupyter(folder) as jupyter, chromium() as browser:
        page = browser.new_page(viewport={"width": 1200, "height": 1400})
        page.add_init_script(f"({WATCH})()")
        notebook = jupyter.run(page, "from warwidget import Lab, Rules\nlab = Lab(seed=1)\nlab", "")
        first, started = charted(page), time.perf_counter()
        print(f"from Run to the controls, cold: {first['controls'] / 1000:.1f} s")
        print(f"from Run to the first charts, cold: {first['charts'] / 1000:.1f} s (target: 3 s)")
        compiling = page.get_by_label("Players").evaluate(TIME_A_CHANGE, "3")
        print(f"a change of rule while the kernel compiles: {compiling:.0f} ms")
        page.get_by_text("games played.").wait_for(timeout=240_000)
        print(f"from the first charts to the last: {time.perf_counter() - started:.0f} s")
        for function in FUNCTIONS:
            notebook.cells.nth(1).locator(".cm-content").fill(f"lab.rules = Rules({function})")
            page.keyboard.press("Control+Enter")
            print(f"{function:<60}{charted(page)['charts']:5.0f} ms (target: 500 ms)")
        notebook.evaluate("lab.rules = Rules(max_battles=None)")
        page.get_by_role("button", name="More rules").click()
        delays = []
        for number, (label, choice) in enumerate(CHANGES):
            page.wait_for_timeout(1000)
            delays.append(page.get_by_label(label).evaluate(TIME_A_CHANGE, choice))
            print(f"{label + ': ' + choice:<40}{delays[-1]:5.0f} ms")
            if number < 4:
                page.get_by_role("button", name="Pin this variant").click()
        print(f"median {median(delays):.0f} ms, worst {max(delays):.0f} ms (target: 250 ms)")
        page.get_by_text("games played.").wait_for(timeout=120_000)
        page.get_by_role("button", name="Play this variant").click()
        page.get_by_role("button", name="Flip").wait_for()
        peak = float(notebook.evaluate(f"import resource, sys; {PEAK_MEGABYTES}"))
        print(f"kernel's peak memory, with four pins and a table: {peak:.0f} MB (target: 450 MB)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
