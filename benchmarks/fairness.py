"""How far a reported reaction is from the truth, through a slow link.

The truth comes from outside the widget: when the card's pixels have been painted, and the
timestamp of a real key press or click.
"""

import re
import tempfile

from tests.browser.jupyter import Jupyter, chromium
from tests.browser.network import SlowLink
from tests.browser.player import Player

TIES = """from warwidget import Rules, War
War(Rules(mode='speed'), piles=['2 ' * 60] * 2, skill='expert')"""
AIMS = (150, 180, 210, 240, 270, 300, 330, 360) * 2


def measure(jupyter: Jupyter, page, round_trip: int) -> None:
    with SlowLink(jupyter.port) as link:
        jupyter.run(page, TIES, port=link.port)
        link.round_trip_ms = round_trip
        you = Player(page).hears("60 cards each")
        you.watch_for_twos()
        you.press("Flip")
        targets = [you.button("Snap").bounding_box(), you.canvas.bounding_box(), None]
        errors, right = [], 0
        for number, aim in enumerate(AIMS):
            you.wait_after_next_two(aim)
            if box := targets[number % 3]:
                page.mouse.click(box["x"] + 60, box["y"] + box["height"] * 0.8)
            else:
                page.keyboard.press("Space")
            said = you.hears("Snap!").narration.inner_text()
            truth = page.evaluate("n => pressed.at(-1) - shown[n]", number)
            yours, theirs = (
                int(re.search(rf"{who} (\d+) ms", said)[1]) for who in ("You", "Computer")
            )
            errors.append(yours - truth)
            right += ("You take" in said) == (truth < theirs)
        print(
            f"{round_trip:3} ms round trip: error {min(errors):+.1f} to {max(errors):+.1f} ms; "
            f"the faster won {right} of {len(AIMS)}"
        )
    jupyter.stop_kernels()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Jupyter(folder) as server, chromium() as browser:
        for delay in (0, 150, 400):
            with browser.new_context(viewport={"width": 1200, "height": 900}) as context:
                measure(server, context.new_page(), delay)
