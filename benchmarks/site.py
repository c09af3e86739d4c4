"""What the static site costs a visitor: the bytes, and the wait for the first table."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.browser.jupyter import chromium
from tests.browser.notebook import Notebook
from tests.browser.player import Player
from tests.browser.static import StaticHost, at_the_table, build_site

ROUNDS = 5


def front_page(page, address: str) -> None:
    page.goto(address)


def table(page, address: str) -> None:
    page.goto(f"{address}#classic")
    at_the_table(page)


def notebook(page, address: str) -> None:
    page.goto(f"{address}notebooks/lab/index.html?path=play.ipynb")
    Notebook(page).ready().start()
    Player(page).sees_the_table()


def visit(context, site: StaticHost, go) -> tuple[float, float]:
    with context.new_page() as page:
        sent, start = site.sent, time.perf_counter()
        go(page, site.address)
        return time.perf_counter() - start, (site.sent - sent) / 1e6


def measure(browser, site: StaticHost, go) -> None:
    rounds = []
    for _ in range(ROUNDS + 1):
        with browser.new_context() as context:
            rounds.append([visit(context, site, go), visit(context, site, go)])
    # In the first round, the host is still compressing its files.
    for name, visits in zip(("cold", "on a return"), zip(*rounds[1:], strict=True), strict=True):
        waits, sizes = zip(*visits, strict=True)
        spread = f"{min(waits):.1f} to {max(waits):.1f}"
        print(f"{go.__name__}, {name}: {median(waits):.1f} s ({spread}), {max(sizes):.2f} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        build_site(folder)
        with StaticHost(Path(folder)) as site, chromium() as browser:
            for go in (front_page, table, notebook):
                measure(browser, site, go)
