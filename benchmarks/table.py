"""What the table costs: messages, smoothness, growth, import time and memory."""

import asyncio
import compileall
import gc
import itertools
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable

import psutil

from tests.browser.jupyter import ROOT, Jupyter, chromium, wait_until
from tests.browser.network import SlowLink
from tests.browser.player import Player
from warwidget import Game, Rules, War
from warwidget.widgets.kit.loop import kernel_loop

BATTLES = 12
# No ties, and court cards, whose art is the most to send.
COURTS = """from warwidget import War
War(piles=['KS KH KD KC QS QH QD QC JS JH JD JC 2', 'QS JS JH JD KS KH KD KC QH QD QC KS 3'])"""
NOTE_FRAMES = """canvas => {
    window.drawn = [];
    const pen = canvas.getContext('2d'), draw = pen.drawImage.bind(pen);
    pen.drawImage = (...what) => { drawn.push(performance.now()); draw(...what) };
}"""


def long_game_seed(battles: int) -> int:
    rules = Rules(max_battles=None)
    return next(seed for seed in itertools.count() if Game(rules, seed).play().battles > battles)


def in_the_browser() -> None:
    with tempfile.TemporaryDirectory() as folder, Jupyter(folder) as jupyter, chromium() as browser:
        page = browser.new_context(viewport={"width": 1200, "height": 900}).new_page()
        down: list[bytes] = []
        up: list[bytes] = []
        page.on(
            "websocket",
            lambda line: (
                line.on("framereceived", lambda f: down.append(f)),
                line.on("framesent", lambda f: up.append(f)),
            ),
        )
        with SlowLink(jupyter.port) as link:
            notebook = jupyter.run(page, COURTS, port=link.port)
            you = Player(page).hears("13 cards each")
            link.round_trip_ms = 150
            you.canvas.evaluate(NOTE_FRAMES)
            costs = []
            for _ in range(BATTLES):
                down.clear(), up.clear()
                you.canvas.press("Space")
                wait_until(lambda: page.wait_for_timeout(100) or any(b'"done"' in f for f in up))
                page.wait_for_timeout(300)
                sent, answered = widget_messages(down), widget_messages(up)
                costs.append((len(sent), len(answered), sum(map(len, sent + answered))))
            # The first press also starts the game, which changes the controls.
            sent, answered, size = (max(column) for column in zip(*costs[1:], strict=True))
            print(
                f"An ordinary battle, at worst: {sent} message to the browser, "
                f"{answered} from it, {size / 1000:.1f} kB"
            )
            gaps = [b - a for a, b in itertools.pairwise(page.evaluate("drawn"))]
            # Longer gaps are the pauses for reading; shorter ones fall within one screen frame.
            moving = sorted(gap for gap in gaps if 8 < gap < 300)
            print(
                f"With a 150 ms round trip: {1000 / statistics.mean(moving):.1f} frames a second, "
                f"99% of gaps under {moving[len(moving) * 99 // 100]:.0f} ms, "
                f"longest {moving[-1]:.0f} ms"
            )
            kernel = psutil.Process(notebook.python("import os", "os.getpid()"))
            print(f"Kernel: {kernel.memory_info().rss / 1e6:.0f} MB")


def widget_messages(frames: list[bytes]) -> list[bytes]:
    # A message's own type comes first; a later one is that of the request that it answers.
    kinds = ((f, f.split(b'"msg_type"')[1][:12]) for f in frames if isinstance(f, bytes))
    return [frame for frame, kind in kinds if b"comm_" in kind]


def play_to(table: War, battles: int) -> None:
    """Stands in for the browser, so that only the kernel's work is measured."""
    while table.game.battles < battles:
        table._table.stage._receive({"type": "flip"})
        table._table.stage._receive({"type": "done", "scene": table._match.audience.scene})
        # As in a kernel, the loop gets a turn, in which it drops cancelled alarms.
        kernel_loop().run_until_complete(asyncio.sleep(0))


def added_by(work: Callable[[], object]) -> int:
    gc.collect()
    before = tracemalloc.get_traced_memory()[0]
    work()
    gc.collect()
    return tracemalloc.get_traced_memory()[0] - before


def growth() -> None:
    rules, seed = Rules(max_battles=None), long_game_seed(1100)

    def table_at(battles: int) -> War:
        table = War(rules, seed)
        table._table.stage._receive({"type": "hello", "narrow": False, "calm": False})
        play_to(table, battles)
        return table

    tables, times = [table_at(100), table_at(1000)], [[], []]
    for _ in range(100):
        for table, taken in zip(tables, times, strict=True):
            start = time.process_time()
            play_to(table, table.game.battles + 1)
            taken.append(time.process_time() - start)
    early, late = (statistics.median(taken) * 1000 for taken in times)
    print(
        f"Kernel time a battle: {early:.1f} ms from battle 100, "
        f"{late:.1f} ms from 1,000 ({late / early:.2f} times)"
    )

    tracemalloc.start()
    table, game = table_at(100), Game(rules, seed)
    for _ in range(100):
        game.play_battle()
    whole = added_by(lambda: play_to(table, 1000))
    log = added_by(lambda: [game.play_battle() for _ in range(900)])
    tracemalloc.stop()
    print(
        f"Memory from battle 100 to 1,000: {whole / 1000:.0f} kB, "
        f"of which the log is {log / 1000:.0f} kB"
    )


def importing() -> None:
    # As pip does when it installs a wheel.
    compileall.compile_dir(ROOT / "warwidget", quiet=1)

    def seconds(statement: str) -> float:
        code = f"from time import time; start = time(); {statement}; print(time() - start)"
        return float(subprocess.check_output([sys.executable, "-c", code]))

    statements = ["import ipywidgets, ipycanvas", "import warwidget", "from warwidget import War"]
    rounds = [[seconds(statement) for statement in statements] for _ in range(7)]
    base, *ours = (statistics.median(column) for column in zip(*rounds, strict=True))
    for statement, taken in zip(statements[1:], ours, strict=True):
        print(f"{statement}: {taken / base:.2f} times ipywidgets and ipycanvas ({base:.2f} s)")


if __name__ == "__main__":
    in_the_browser()
    growth()
    importing()
