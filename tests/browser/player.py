"""Someone at a table in a page, who sees only what the page shows."""

import re
import time

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from warwidget.view.geometry import Room, geometry

expect.set_options(timeout=20_000)

SHARES = """canvas => {
    const {data} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const seen = {felt: 0, paper: 0, back: 0, red: 0};
    for (let i = 0; i < data.length; i += 52) {
        const [r, g, b] = data.subarray(i, i + 3);
        const green = g > r + 25 && g > b + 15;
        // In a war the felt darkens through brown to red, and any shuffle can open with one.
        const warlike = r < 100 && b < 60 && Math.max(r, g) > b + 15;
        if (green || warlike) seen.felt++;
        else if (r > 245 && b > 235) seen.paper++;
        else if (b > r + 60 && b < 190) seen.back++;
        else if (r > 170 && g < 70) seen.red++;
    }
    for (const name in seen) seen[name] /= data.length / 52;
    return seen;
}"""
# Notes when the browser has painted the near card's face. A 2 is blank across its middle.
WATCH = """(canvas, [x, y]) => {
    const probe = new OffscreenCanvas(40, 1).getContext('2d', {willReadFrequently: true});
    const afterFrame = new MessageChannel();
    window.shown = [];
    window.pressed = [];
    let [showing, last] = [false, -Infinity];
    afterFrame.port1.onmessage = () => {
        const painted = performance.now();
        probe.drawImage(canvas, x * canvas.width - 20, y * canvas.height, 40, 1, 0, 0, 40, 1);
        const face = probe.getImageData(0, 0, 40, 1).data.every(value => value > 240);
        // As a card is swept away, its pip crosses the probe for a moment.
        if (face && !showing && painted - last > 300) shown.push(painted);
        if (face) last = painted;
        showing = face;
    };
    const frame = () => { afterFrame.port2.postMessage(0); requestAnimationFrame(frame); };
    requestAnimationFrame(frame);
    for (const type of ['keydown', 'pointerdown'])
        window.addEventListener(type, event => pressed.push(event.timeStamp), true);
}"""


class Player:
    def __init__(self, page, index=0):
        self.page = page
        self.root = page.locator(".warwidget").nth(index)
        self.canvas = self.root.locator("canvas").first
        self.narration = self.root.locator("[role=status]").first
        self.score = self.root.locator(".ww-score").first
        self._ties = 0

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True).first

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def hears(self, words):
        self._notices(self.narration, words)
        return self

    def keeps_score(self, words):
        self._notices(self.score, words)

    def _notices(self, line, words):
        """Looks more often than `expect`, which can miss words that show for half a second."""
        pattern = words if isinstance(words, re.Pattern) else re.escape(words)
        deadline = time.monotonic() + 20
        while not re.search(pattern, text := line.text_content()):
            assert time.monotonic() < deadline, f"{words!r} never showed; the last was {text!r}"
            self.page.wait_for_timeout(30)

    def reads(self, words):
        expect(self.root.get_by_text(words).filter(visible=True).first).to_be_visible()

    def colours(self):
        """The share of the canvas that is felt, card paper, card back and red ink."""
        return self.canvas.evaluate(SHARES)

    def sees_the_table(self):
        self.page.wait_for_function(
            f"canvas => {{ const s = ({SHARES})(canvas); return s.felt > 0.4 && s.back > 0.005 }}",
            arg=self.canvas.element_handle(),
            polling=100,
        )
        return self

    def watch_for_twos(self):
        box = self.canvas.bounding_box()
        table = geometry(2, Room(round(box["width"]), round(box["height"])))
        place = table.places[0]
        middle = [place.middle / table.width, (place.lane.y + place.lane.height / 2) / table.height]
        self.canvas.evaluate(WATCH, middle)
        self.canvas.focus()

    def wait_after_next_two(self, ms):
        """Returns when `ms` have passed since the next 2 showed, with that moment's time."""
        self._ties += 1
        return self.page.evaluate(
            """async ([count, ms]) => {
                const deadline = performance.now() + 20000;
                while (shown.length < count || performance.now() < shown[count - 1] + ms) {
                    if (performance.now() > deadline) throw Error('no 2 showed');
                    await new Promise(resolve => setTimeout(resolve, 1));
                }
                return shown[count - 1] + ms;
            }""",
            [self._ties, ms],
        )

    def press_space_at(self, page_time):
        """A real key event with an exact timestamp, however busy this machine is."""
        stamp = (self.page.evaluate("Date.now() - performance.now()") + page_time) / 1000
        keyboard = self.page.context.new_cdp_session(self.page)
        for kind in ("keyDown", "keyUp"):
            key = {"type": kind, "key": " ", "code": "Space", "timestamp": stamp}
            keyboard.send("Input.dispatchKeyEvent", key)


def accessibility_faults(page, within=".warwidget"):
    results = Axe().run(page, context=within).response
    return [
        (fault["id"], node["html"]) for fault in results["violations"] for node in fault["nodes"]
    ]
