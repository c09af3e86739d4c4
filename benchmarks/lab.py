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
PEAK_MEGABYTES = "resource.getrusage(0).ru_maxrss / (1e6 if sys.platform == 'darwin' else 1e3)"


def main(folder):
    os.environ["NUMBA_CACHE_DIR"] = folder
    with Jupyter(folder) as jupyter, chromium() as browser:
        page = browser.new_page(viewport={"width": 1200, "height": 1400})
        notebook = jupyter.run(page, "import resource, sys; from warwidget import Lab; Lab(seed=1)")
        started = time.perf_counter()
        page.locator(".ww-legend").wait_for(timeout=120_000)
        print(f"from the controls to the first charts, cold: {time.perf_counter() - started:.1f} s")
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
        peak = notebook.python(value=PEAK_MEGABYTES)
        print(f"kernel's peak memory, with four pins and a table: {peak:.0f} MB (target: 450 MB)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
