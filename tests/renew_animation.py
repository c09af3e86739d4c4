"""Record the README's animation from a real table, frame by frame on a stopped clock."""

from io import BytesIO
from tempfile import TemporaryDirectory

from PIL import Image

from tests.browser.jupyter import ROOT, Jupyter, chromium
from tests.browser.player import Player

# A king takes a 2. Then sixes tie, and a queen wins the war.
CELL = "from warwidget import War\nWar(seed=2167)"
FLIPS = 3
FRAME_MS, LONGEST_HOLD_MS, OVER_MS = 48, 1100, 1600
WIDTH = 620


def film(you):
    """Yields each picture that differs from the last, with how long it stayed."""
    page, top = you.page, you.canvas.bounding_box()
    controls = you.root.locator(".ww-controls").first.bounding_box()
    clip = top | {"height": controls["y"] + controls["height"] + 3 - top["y"]}
    clip |= {"x": top["x"] - 3, "y": top["y"] - 3, "width": top["width"] + 6}
    shown, held = page.screenshot(clip=clip), LONGEST_HOLD_MS // 2
    for _ in range(FLIPS):
        page.keyboard.press("Space")
        # The kernel answers in real time.
        page.wait_for_timeout(1000)
        still = 0
        while still < OVER_MS:
            page.clock.run_for(FRAME_MS)
            if (picture := page.screenshot(clip=clip)) != shown:
                yield shown, min(held, LONGEST_HOLD_MS)
                shown, held, still = picture, 0, 0
            held, still = held + FRAME_MS, still + FRAME_MS
    yield shown, LONGEST_HOLD_MS


def shrunk(png):
    picture = Image.open(BytesIO(png)).convert("RGB")
    return picture.resize((WIDTH, picture.height * WIDTH // picture.width), Image.LANCZOS)


if __name__ == "__main__":
    with TemporaryDirectory() as home, Jupyter(home) as jupyter, chromium() as browser:
        page = browser.new_page(viewport={"width": 1086, "height": 650})
        page.clock.install()
        jupyter.run(page, CELL)
        you = Player(page).hears("26 cards each").sees_the_table()
        you.root.locator(".ww-screen").evaluate("screen => screen.scrollIntoView()")
        you.canvas.focus()
        page.wait_for_timeout(3000)
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
        pictures, holds = zip(*film(you), strict=True)
    first, *rest = map(shrunk, pictures)
    file = ROOT / "docs" / "table.webp"
    first.save(file, save_all=True, append_images=rest, duration=holds, quality=70, method=6)
    print(f"{file.name}: {len(holds)} frames, {sum(holds) / 1000} s, {file.stat().st_size:,} bytes")
