"""What the site costs a visitor, beside the last release: the bytes, and the wait for a table."""

import argparse
import subprocess
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.jupyter import CHROMIUM, ROOT
from tests.browser.notebook import PATIENCE
from tests.browser.static import StaticHost, current_site

RELEASE = "9452925"
DRAWN = "document.querySelector('.warwidget canvas')?.width > 1"
FIRST_CHART = """async () => {
    const when = async (comes) => {
        while (!comes()) await new Promise((wake) => setTimeout(wake, 20));
        return performance.now();
    };
    const ready = await when(() => document.querySelector('.warwidget'));
    return [ready, await when(() => document.querySelector('.ww-plot polyline')) - ready];
}"""
# After the wait, the site may go on fetching for offline use. Those bytes count too.
LINGER_MS = 3000


def table(page, address: str) -> None:
    page.goto(f"{address}#classic", wait_until="commit")
    page.wait_for_function("document.getElementById('waiting')?.hidden", polling=20)


def notebook(page, address: str) -> None:
    page.goto(f"{address}notebooks/lab/index.html?path=play.ipynb", wait_until="commit")
    page.locator(".ww-start").first.click()
    page.wait_for_function(DRAWN, polling=20)


def cpu_seconds() -> dict[int, float]:
    used = {}
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            used[process.pid] = sum(process.cpu_times()[:2])
    return used


def visit(context, site: StaticHost, go) -> tuple[float, float, float]:
    with context.new_page() as page:
        page.set_default_timeout(PATIENCE)
        sent, before, start = site.sent, cpu_seconds(), time.perf_counter()
        go(page, site.address)
        wait = time.perf_counter() - start
        cpu = sum(used - before.get(pid, 0) for pid, used in cpu_seconds().items())
        page.wait_for_timeout(LINGER_MS)
        return wait, cpu, (site.sent - sent) / 1e6


def compare(browser_type, sites: dict[str, StaticHost], go, rounds: int) -> None:
    found = defaultdict(lambda: defaultdict(list))
    for _ in range(rounds):
        for name, site in sites.items():
            # With a profile on disk, as people have, which also keeps compiled scripts.
            with (
                TemporaryDirectory() as profile,
                browser_type.launch_persistent_context(profile, executable_path=CHROMIUM) as tabs,
            ):
                for kind in ("first visit", "return"):
                    found[kind][name].append(visit(tabs, site, go))
    for kind, by_site in found.items():
        medians = [list(map(median, zip(*visits, strict=True))) for visits in by_site.values()]
        for unit, was, now in zip(("s", "CPU s", "MB"), *medians, strict=True):
            ratio = f", {now / was:.2f} of it" if was > 0.1 else ""
            print(f"{go.__name__}, {kind}: {now:.2f} {unit}; the release {was:.2f}{ratio}")


def first_chart(browser_type, site: StaticHost, rounds: int) -> None:
    """The release has no lab to compare."""
    waits = []
    with browser_type.launch(executable_path=CHROMIUM) as browser:
        for _ in range(rounds):
            with browser.new_page() as page:
                page.goto(f"{site.address}#lab", wait_until="commit")
                waits.append(page.evaluate(FIRST_CHART))
    ready, chart = map(median, zip(*waits, strict=True))
    print(
        f"lab, first visit: ready in {ready / 1000:.2f} s, and a chart {chart / 1000:.2f} s later"
    )


def build_release(folder: Path) -> Path:
    source = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=source, cwd=folder, check=True)
    subprocess.run(["make", "site"], cwd=folder, check=True)
    return folder / "dist/site"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", type=Path, help="its site, if that is built already")
    parser.add_argument("--rounds", type=int, default=5)
    given = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        StaticHost(given.release or build_release(Path(folder))) as release,
        StaticHost(current_site()) as now,
        sync_playwright() as playwright,
    ):
        for site in (release, now):
            site.compress()
        for go in (table, notebook):
            compare(playwright.chromium, {"release": release, "now": now}, go, given.rounds)
        first_chart(playwright.chromium, now, given.rounds)
