"""A stand-in for a page with a table in it, and for a person who reads and presses."""

import ipywidgets as w

from tests.play.browsers import Browser
from warwidget import War
from warwidget.play.library import GAMES
from warwidget.play.record import RECORD_KEY, read_record
from warwidget.play.saved_options import OPTIONS_KEY, read_options
from warwidget.widgets.kit.drawers import Drawers
from warwidget.widgets.kit.entry import Entry
from warwidget.widgets.kit.stage import Bridge
from warwidget.widgets.kit.storage import BrowserStorage
from warwidget.widgets.kit.tiles import Tiles
from warwidget.widgets.table.question_pad import QuestionPad


def classes(widget):
    return widget.get_state("_dom_classes")["_dom_classes"]


def shown(widget):
    if "ww-hidden" not in classes(widget):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from shown(child)


def parts(widget, kind):
    """Hidden ones too."""
    if isinstance(widget, kind):
        yield widget
    for child in getattr(widget, "children", ()):
        yield from parts(child, kind)


def tell(widget, content):
    """Send a widget a message, as its view in a page does."""
    data = {"method": "custom", "content": content}
    widget.comm.handle_msg({"content": {"data": data}, "buffers": []})


class Page:
    """One table, in a new tab of a `browser`. `files` are the texts that it has downloaded."""

    def __init__(self, browser, *arguments, now=1000, make=War, **options):
        self.browser, self.files = browser or Browser(), []
        self.table = make(*arguments, **options)
        self.state, self.stage = self.table.table, self.table.screen.stage
        self.state.keeper.now = lambda: now
        tab, storage = self.browser.tab(), self.part(BrowserStorage)

        def hear(message):
            if "download" in message:
                self.files.append(message["text"])
            elif "key" in message:
                write = storage.store, message["key"], message["old"], message["text"]
                self.browser.post.append(lambda: tab.write(*write))

        storage.send = hear
        tab.join(storage.store)
        self.browser.deliver()
        self.say("hello", calm=True)
        self.settle()

    @property
    def game(self):
        return self.table.game

    @property
    def saved(self):
        return {key: text for key, text in self.browser.texts.items() if key.startswith(GAMES)}

    @property
    def record(self):
        return read_record(self.browser.texts.get(RECORD_KEY))

    @property
    def options(self):
        return read_options(self.browser.texts.get(OPTIONS_KEY))

    @property
    def buttons(self):
        pressable = (p for p in shown(self.table) if isinstance(p, w.Button | w.ToggleButton))
        return {part.description: part for part in reversed(list(pressable)) if not part.disabled}

    @property
    def main(self):
        return [label for label, button in self.buttons.items() if "ww-primary" in classes(button)]

    @property
    def words(self):
        return " ".join(part.value for part in shown(self.table) if isinstance(part, w.HTML))

    def part(self, kind):
        return next(parts(self.table, kind))

    def drawer(self, name):
        """Open it, and give its panel."""
        drawers = self.part(Drawers)
        drawers.opened = name
        return drawers.panels[name]

    def control(self, label):
        return next(p for p in shown(self.table) if getattr(p, "description", "") == label)

    def choose(self, label, value):
        self.control(label).value = value
        self.settle()
        return self

    def say(self, kind, **fields):
        tell(self.part(Bridge), {"type": kind, **fields})

    def settle(self):
        """Play the scene out, and deliver what the storage has to say."""
        self.say("done", scene=self.state.match.audience.scene)
        self.browser.deliver()

    def press(self, *labels):
        for label in labels:
            control = self.buttons[label]
            if isinstance(control, w.Button):
                control.click()
            else:
                control.value = not control.value
            self.settle()
        return self

    def play(self, battles):
        end = self.game.battles + battles
        while self.game.battles < end:
            self.press("Flip")
        return self

    @property
    def pad(self):
        return self.part(QuestionPad).shown

    def reply(self, *values):
        """Answer on the pad, and watch what follows."""
        for value in values:
            self.part(QuestionPad).reply(value)
            self.settle()
            self.settle()
        return self

    def pick(self, tile):
        """A tile over the table or, if it is not there, under Options."""
        tiles = self.part(Tiles)
        tell(tiles if tile in tiles.names else self.drawer("options").rules_panel.tiles, tile)
        self.settle()
        return self

    def paste(self, text):
        tell(next(parts(self.drawer("open"), Entry)), text)
        self.settle()
        return self
