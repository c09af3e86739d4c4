"""The tutorial's memory and responsiveness, and the cost of a step late in a long game."""

import tempfile
import time
from statistics import median

import psutil
from playwright.sync_api import expect

from tests.browser.jupyter import Jupyter, chromium
from tests.browser.player import Player
from warwidget import Rules, Tutor

# A seed whose game lasts over 1,000 battles.
LONG_GAME = 105
ROUNDS = 200
CLICKS, PAGE_ROUNDS = 4, 5
# A step back is not animated, and its words change only once its cards have been painted.
STEP_BACK = """async (root, clicks) => {
    const status = root.querySelector('[role=status]');
    const press = async name => {
        await new Promise(resolve => setTimeout(resolve, 100));
        const start = performance.now();
        await new Promise(resolve => {
            const watch = new MutationObserver(() => resolve(watch.disconnect()));
            watch.observe(status, {childList: true});
            [...root.querySelectorAll('button')].find(b => b.textContent === name).click();
        });
        return performance.now() - start;
    };
    const times = [];
    while (times.length < clicks) {
        await press('Forward');
        times.push(await press('Back'));
    }
    return times;
}"""


def step_back_in_the_kernel():
    """Median microseconds at each battle. Each goes back over a different step each round."""
    rules = Rules(max_battles=None)
    tutors = {battle: Tutor(rules=rules, seed=LONG_GAME, start=battle) for battle in (10, 1000)}
    starts = {battle: tutor.step for battle, tutor in tutors.items()}
    times = {battle: [] for battle in tutors}
    for tutor in tutors.values():
        tutor._panes[0].stage._receive({"type": "hello", "calm": True})
    for round_ in range(ROUNDS):
        for battle, tutor in tutors.items():
            tutor.step = starts[battle] + round_ % 16
            start = time.perf_counter()
            tutor.step -= 1
            times[battle].append((time.perf_counter() - start) * 1e6)
    return [median(each) for each in times.values()]


def step_back_on_the_page(page, tutors):
    """Median milliseconds for each of the first tutors, taken in turn after a round to warm up."""
    times = [[] for _ in range(tutors)]
    for _ in range(1 + PAGE_ROUNDS):
        for index, each in enumerate(times):
            root = page.locator(".warwidget").nth(index)
            root.scroll_into_view_if_needed()
            expect(root.get_by_role("status")).not_to_be_empty()
            each += root.evaluate(STEP_BACK, CLICKS)
    return [median(each[CLICKS:]) for each in times]


def compare(what, unit, early, late):
    print(f"{what}: {early:.0f} {unit} against {late:.0f} {unit}, ratio {late / early:.2f}")


def main():
    compare("A step back in the kernel, battle 10 against 1,000", "µs", *step_back_in_the_kernel())
    with tempfile.TemporaryDirectory() as folder, chromium() as browser, Jupyter(folder) as jupyter:
        page = browser.new_page(viewport={"width": 1200, "height": 1000})
        long_game = f"Tutor(rules=Rules(max_battles=None), seed={LONG_GAME}, start={{}})"
        jupyter.run(
            page,
            "from warwidget import Rules, Tutor\nTutor(piles=['9♥', '7♠'])",
            *map(long_game.format, (10, 1000)),
        )
        few, early, late = step_back_on_the_page(page, 3)
        compare("From a click on Back to its picture, battle 10 against 1,000", "ms", early, late)
        jupyter.stop_kernels()

        notebook = jupyter.open(page, "tutorial.ipynb")
        [kernel] = psutil.Process(jupyter._process.pid).children()
        empty, start = kernel.memory_info().rss / 1e6, time.perf_counter()
        notebook.start().ready()
        Player(page).hears("1 card each")
        seconds, tables = time.perf_counter() - start, page.locator(".ww-stage").count()
        print(f"From Start until the tutorial's {tables} tables are live: {seconds:.1f} s")
        [many] = step_back_on_the_page(page, 1)
        compare(f"From a click on Back to its picture, 3 tables against {tables}", "ms", few, many)
        full = kernel.memory_info().rss / 1e6
        print(f"Kernel memory: {empty:.0f} MB when empty, {full:.0f} MB with the tutorial open")


if __name__ == "__main__":
    main()
