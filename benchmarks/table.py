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
IMPORT = "from warwidget import Rules, War\n"
# Each is (what is measured, the table, presses to warm up, presses measured).
SCENES = [
    ("An ordinary battle", "War(piles=['KS QH ' * 13, 'JD KC 2H 3S ' * 6])", 1, BATTLES),
    (
        "A battle of four, two cards each",
        "War(Rules(players=4, score='sum'), piles=['K ' * 20, *['2 5 ' * 10] * 3])",
        1,
        3,
    ),
    ("A war", "War(piles=['K 9 2 3 4 Q ' * 4, '2 9 5 6 7 J ' * 4])", 2, 1),
    (
        "An 11-card war",
        "War(Rules(war_size='rank'), piles=['K A ' + 'Q ' * 24, '2 A ' + '3 ' * 24])",
        2,
        1,
    ),
    ("The last battle, with confetti", "War(piles=['K K', '2 2'])", 1, 1),
]
# A frame begins by copying the whole table to the canvas in the page.
NOTE_FRAMES = """canvas => {
    window.drawn = [];
    const pen = canvas.getContext('2d'), draw = pen.drawImage.bind(pen);
    pen.drawImage = (image, ...where) => {
        if (image.width === canvas.width) drawn.push(performance.now());
        draw(image, ...where);
    };
}"""
NOTE_CANVASES = """
    const made = [], create = document.createElement.bind(document);
    document.createElement = (...what) => {
        const element = create(...what);
        if (element instanceof HTMLCanvasElement) made.push(element);
        return element;
    };
    window.mostCanvasBytes = 0;
    setInterval(() => {
        const bytes = made.reduce((sum, canvas) => sum + canvas.width * canvas.height * 4, 0);
        mostCanvasBytes = Math.max(mostCanvasBytes, bytes);
    }, 20);
"""


def long_game_seed(battles: int) -> int:
    rules = Rules(max_battles=None)
    return next(seed for seed in itertools.count() if Game(rules, seed).play().battles > battles)


def battles(jupyter: Jupyter, page) -> None:
    down: list[bytes] = []
    up: list[bytes] = []
    page.on(
        "websocket",
        lambda line: (
            line.on("framereceived", lambda f: down.append(f)),
            line.on("framesent", lambda f: up.append(f)),
        ),
    )

    def cost_of_a_press() -> tuple[int, int]:
        down.clear(), up.clear()
        page.keyboard.press("Space")
        wait_until(lambda: page.wait_for_timeout(100) or any(b'"done"' in f for f in up))
        page.wait_for_timeout(400)
        messages = widget_messages(down + up)
        return len(messages), sum(map(len, messages))

    with SlowLink(jupyter.port) as link:
        notebook = jupyter.run(page, *(IMPORT + code for _, code, _, _ in SCENES), port=link.port)
        link.round_trip_ms = 150
        for index, (name, _, warming, presses) in enumerate(SCENES):
            you = Player(page, index)
            you.root.locator(".ww-screen").scroll_into_view_if_needed()
            you.sees_the_table().canvas.focus()
            page.wait_for_timeout(2000)
            # The first press also starts the game, which changes the controls.
            for _ in range(warming):
                cost_of_a_press()
            you.canvas.evaluate(NOTE_FRAMES)
            costs = [cost_of_a_press() for _ in range(presses)]
            messages, size = map(max, zip(*costs, strict=True))
            gaps = [b - a for a, b in itertools.pairwise(page.evaluate("drawn"))]
            # Longer gaps are the pauses for reading; shorter ones fall within one screen frame.
            moving = sorted(gap for gap in gaps if 8 < gap < 200)
            print(
                f"{name}: at most {messages} messages and {size / 1000:.1f} kB; "
                f"{1000 / statistics.mean(moving):.1f} frames a second, "
                f"99% of gaps under {moving[len(moving) * 99 // 100]:.0f} ms"
            )
        kernel = psutil.Process(int(notebook.evaluate("import os; os.getpid()")))
        print(f"Kernel with {len(SCENES)} tables: {kernel.memory_info().rss / 1e6:.0f} MB")
    jupyter.stop_kernels()


def tutorial_canvases(jupyter: Jupyter, page) -> None:
    """Every canvas that the page ever makes counts, at four bytes a pixel."""
    page.add_init_script(NOTE_CANVASES)
    jupyter.open(page, "tutorial.ipynb").run_all()
    panel = page.locator(".jp-WindowedPanel-outer")
    panel.evaluate("panel => panel.scrollTo(0, 0)")
    while panel.evaluate(
        "p => { const top = p.scrollTop; p.scrollBy(0, 600); return p.scrollTop > top }"
    ):
        page.wait_for_timeout(600)
    painted = page.evaluate(
        "[...document.querySelectorAll('.ww-stage canvas')].map(c => c.width > 1)"
    )
    print(
        f"The tutorial, scrolled through with {sum(painted)} of {len(painted)} tables painted: "
        f"at most {page.evaluate('mostCanvasBytes') / 1e6:.0f} MB of canvas"
    )
    jupyter.stop_kernels()


def in_the_browser() -> None:
    with tempfile.TemporaryDirectory() as folder, Jupyter(folder) as jupyter, chromium() as browser:
        print("With a 150 ms round trip")
        with browser.new_context(viewport={"width": 1200, "height": 900}) as laptop:
            battles(jupyter, laptop.new_page())
        print("On a tablet's screen, 1366×1024 at twice the density")
        size = {"width": 1366, "height": 1024}
        with browser.new_context(viewport=size, device_scale_factor=2) as tablet:
            tutorial_canvases(jupyter, tablet.new_page())


def widget_messages(frames: list[bytes]) -> list[bytes]:
    # A message's own type comes first; a later one is that of the request that it answers.
    kinds = ((f, f.split(b'"msg_type"')[1][:12]) for f in frames if isinstance(f, bytes))
    return [frame for frame, kind in kinds if b"comm_" in kind]


def play_to(table: War, battles: int) -> None:
    """Stands in for the browser, so that only the kernel's work is measured."""
    while table.game.battles < battles:
        table.screen.stage._receive({"type": "flip"})
        table.screen.stage._receive({"type": "done", "scene": table.table.match.audience.scene})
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
        table.screen.stage._receive({"type": "hello", "calm": False})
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
