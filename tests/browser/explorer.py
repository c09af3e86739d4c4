"""Someone who presses whatever a widget offers, and looks at what comes of it."""

import time
from collections import Counter

from playwright.sync_api import Error as PlaywrightError

# The widget's own buttons that can be pressed, each with a name that outlasts a deal or a count.
BUTTONS = """root => [...root.querySelectorAll('button')]
    .filter(button => button.checkVisibility({visibilityProperty: true}) && !button.disabled
        && button.ariaDisabled !== 'true' && button.closest('.warwidget') === root)
    .map(button => [
        button.closest('.ww-hand') ? 'A card'
            : (button.ariaLabel || button.innerText).trim().replace(/[:,].*|\\d\\d+/gs, '…'),
        button,
    ])"""
NAMES = f"root => ({BUTTONS})(root).map(([name]) => name)"
NAMED = f"(root, wanted) => ({BUTTONS})(root).find(([name]) => name === wanted)?.[1]"
# All that can be seen of the widget: words, fields, choices, cards and size.
LOOK = """root => {
    const shown = selector => [...root.querySelectorAll(selector)].filter(e => e.checkVisibility());
    const probe = new OffscreenCanvas(90, 46).getContext('2d', {willReadFrequently: true});
    const picture = canvas => {
        probe.drawImage(canvas, 0, 0, 90, 46);
        return probe.getImageData(0, 0, 90, 46).data.reduce((sum, v) => (sum * 31 + v) | 0);
    };
    return JSON.stringify([
        root.innerText,
        root.offsetHeight,
        window.printed,
        shown('input, select, textarea').map(field => field.value),
        shown('button').map(b => [b.ariaPressed, b.disabled, b.matches('.mod-active')]),
        shown('canvas').filter(canvas => canvas.width && canvas.height).map(picture),
    ]);
}"""
# A toggle changes its own look, whether or not its panel comes.
PANEL_SHOWS = """toggle => [...toggle.parentElement.parentElement.children].some(panel =>
    panel.matches('.ww-drawer-panel') && panel.checkVisibility() && panel.innerText.trim())"""
# Seconds to wait for a press to show: if one has before, if it is the first, and if it is the last.
GLANCE, WAIT, PATIENCE = 0.5, 5, 90


class Explorer:
    """`pressed` counts each button's presses. `answered` has those that showed something.

    `typing` has, for a button, the label of a field to fill in before it is pressed, and the text,
    or None for a menu's first choice.
    """

    def __init__(self, player, typing):
        self.page, self.root, self._typing = player.page, player.root, typing
        self.page.evaluate("addEventListener('beforeprint', () => window.printed = Date.now())")
        self.pressed, self.answered = Counter(), set()
        # Each button that has been seen, with the one whose press first brought it.
        self.openers = {}
        # The buttons now on offer, and those whose press has brought back the very first.
        self._offered, self._ways_back = [], set()
        self._files = 0
        for event in ("download", "filechooser"):
            self.page.on(event, self._count_file)

    def _count_file(self, _):
        self._files += 1

    def press_everything_twice(self):
        self._round(1)
        self._round(2)
        # The order of the second round can put a button out of reach, as Start does Back.
        self._round(2)

    def _round(self, times):
        """What a press brings is pressed next, before it can go away again."""
        self._note_buttons(None)
        waiting = self._brought_by(None)
        while waiting:
            name = waiting.pop()
            if self.pressed[name] < times and self._reach(name):
                self._press(name)
            waiting += self._brought_by(name)

    def _note_buttons(self, opener):
        earlier, self._offered = self._offered, self.root.evaluate(NAMES)
        for name in self._offered:
            self.openers.setdefault(name, opener)
        if self._first in set(self._offered) - set(earlier):
            self._ways_back.add(opener)

    @property
    def _first(self):
        return next(iter(self.openers))

    def _brought_by(self, name):
        return [each for each, opener in reversed(self.openers.items()) if opener == name]

    def _reach(self, name):
        """Bring a button back the way it first came, or by starting over."""
        offered = self.root.evaluate(NAMES)
        if name in offered:
            return True
        if name == self._first:
            return any(self._press(way) for way in offered if way in self._ways_back)
        opener = self.openers[name] or self._first
        return self._reach(opener) and (name in self.root.evaluate(NAMES) or self._press(opener))

    def _press(self, name):
        button = self.root.evaluate_handle(NAMED, name).as_element()
        if not button:
            return False
        drawer = button.evaluate("button => button.matches('.ww-drawer')")
        if drawer and button.evaluate("button => button.matches('.mod-active')"):
            button.click()
            assert self._comes(lambda: not button.evaluate(PANEL_SHOWS)), f"{name} did not close"
        if name in self._typing:
            label, text = self._typing[name]
            if text is None:
                self.root.get_by_label(label, exact=True).select_option(index=1)
                self._settle()
            else:
                self.root.get_by_label(label).fill(text)
        before = self._look()
        try:
            button.click(timeout=3000)
        except PlaywrightError:
            # It has gone since it was seen, as Stop does, or the page is slow.
            if not (button := self.root.evaluate_handle(NAMED, name).as_element()):
                return False
            button.click()
        self.pressed[name] += 1
        if drawer:
            assert self._comes(lambda: button.evaluate(PANEL_SHOWS)), f"{name} opened nothing"
        # Once, a press may rightly do nothing, as Undo does before any change.
        wait = GLANCE if name in self.answered else WAIT if self.pressed[name] == 1 else PATIENCE
        chosen = button.get_attribute("aria-pressed") == "true"
        if chosen or self._comes(lambda: self._look() != before, wait):
            self.answered.add(name)
        self._settle()
        if (full := self.root.locator(".ww-full")).count():
            self._comes(lambda: self.page.evaluate("Boolean(document.fullscreenElement)"), WAIT)
            self.page.keyboard.press("Escape")
            assert self._comes(lambda: not full.count()), "Escape did not leave full screen"
            self._settle()
        self._note_buttons(name)
        assert self._comes(lambda: self.root.evaluate(NAMES)), f"{name} left nothing to press"
        return True

    def _look(self):
        return self.root.evaluate(LOOK), self._files

    def _settle(self):
        looks = [None]
        self._comes(lambda: looks.append(self._look()) or looks[-3:] == looks[-1:] * 3, 3)

    def _comes(self, condition, seconds=PATIENCE):
        deadline = time.monotonic() + seconds
        while not (so := condition()) and time.monotonic() < deadline:
            self.page.wait_for_timeout(60)
        return so
