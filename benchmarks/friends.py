"""What a guest costs the host: the wait for the table, memory, and growth."""

import time

import psutil

from benchmarks.table import long_game_seed
from tests.browser.hosting import Host, open_game, open_seat
from tests.browser.jupyter import chromium
from tests.browser.player import Player
from warwidget import Game, Rules

PHONE = {"viewport": {"width": 390, "height": 800}}


def megabytes(process: psutil.Process) -> float:
    return process.memory_info().rss / 1e6


def first_sight(browser) -> None:
    waits = []
    with Host() as server:
        for _ in range(5):
            # Friends open the link some seconds apart, each in a browser with nothing cached.
            time.sleep(5)
            with browser.new_context(**PHONE) as context:
                page, start = context.new_page(), time.perf_counter()
                page.goto(server.link, wait_until="commit")
                Player(page).sees_the_table()
                waits.append(time.perf_counter() - start)
    print(
        "From opening the link to seeing the table:",
        ", ".join(f"{wait:.1f}" for wait in waits),
        "s",
    )


def growth(browser) -> None:
    with Host() as server:
        host = open_seat(browser.new_context(**PHONE).new_page(), server.own_link)
        open_game(host, Game(Rules(max_battles=None), long_game_seed(1000)))
        guest = open_seat(browser.new_context(**PHONE).new_page(), server.link, "Guest")
        host.canvas.focus()
        guest.canvas.focus()
        for battles in (100, 1000):
            # Flips that come this fast cut each other short, so look at the game only now and then.
            while int(guest.score.text_content().split()[1].rstrip(".").replace(",", "")) < battles:
                for _ in range(20):
                    host.page.keyboard.press("Space")
                    guest.page.keyboard.press("Space")
                guest.page.wait_for_timeout(700)
            kernel = max(map(megabytes, server.kernels))
            print(
                f"After {battles:,} battles: largest kernel {kernel:.1f} MB, "
                f"server {megabytes(psutil.Process(server.process.pid)):.1f} MB"
            )


if __name__ == "__main__":
    with chromium() as launched:
        first_sight(launched)
        growth(launched)
