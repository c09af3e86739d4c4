"""A stand-in for the browser: its storage, and a person who reads and presses."""

import ipywidgets as w

from warwidget import War
from warwidget.play.record import read_record


def shown(widget):
    if "ww-hidden" not in widget._dom_classes:
        yield widget
        for child in getattr(widget, "children", ()):
            yield from shown(child)


class Page:
    """One table in a page. `storage` is shared by the pages of one browser."""

    def __init__(self, storage, *arguments, now=1000, **options):
        self.storage, self._inbox = storage, []
        self.table = table = War(*arguments, **options)
        self._games, self._stage = table._autosave.store, table._table.stage
        table._autosave.now = lambda: now
        self._games.send = self._store_games
        play = self._stage.play
        self._stage.play = lambda *scene, keep=None: (self._keep(keep), play(*scene))
        for slot in (table._memory._options, table._memory._record, table._memory.missed):
            slot.send = lambda message, slot=slot: self._store(slot, message["text"])
            slot.hear(storage.get(slot.key), "")
        self._store_games({"list": True})
        self.say("hello", calm=True)
        self.settle()

    @property
    def game(self):
        return self.table.game

    @property
    def saved(self):
        return self.storage.setdefault("games", {})

    @property
    def record(self):
        return read_record(self.storage.get("warwidget.record"))

    @property
    def buttons(self):
        pressable = (p for p in shown(self.table) if isinstance(p, w.Button | w.ToggleButton))
        return {part.description: part for part in reversed(list(pressable)) if not part.disabled}

    @property
    def main(self):
        return [label for label, b in self.buttons.items() if "ww-primary" in b._dom_classes]

    @property
    def words(self):
        return " ".join(part.value for part in shown(self.table) if isinstance(part, w.HTML))

    def say(self, kind, **fields):
        self._stage._receive({"type": kind, **fields})

    def settle(self):
        """Deliver what the storage has to say, and play the scene out."""
        while self._inbox:
            self._inbox.pop(0)()
        self.say("done", scene=self.table._match.audience.scene)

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
        return self.table._asking.pad.shown

    def reply(self, *values):
        """Answer on the pad, and watch what follows."""
        for value in values:
            self.table._asking.pad.reply(value)
            self.settle()
            self.settle()
        return self

    def pick(self, preset):
        self.table._tiles.pick(preset)
        self.settle()

    def paste(self, text):
        self.buttons["Open"].value = True
        self.table._open.pasted.control.value = text
        self.press("Open it")

    def _store(self, slot, text):
        self.storage[slot.key] = text
        self._inbox.append(lambda: slot.hear(text, ""))

    def _store_games(self, message):
        self._keep(message.get("keep"))
        for game in message.get("remove", ()):
            self._remove(game)
        if message.get("list"):
            listing = {"games": dict(self.saved), "this_tab": []}
            self._inbox.append(lambda: self._games._receive(listing))

    def _keep(self, parcel):
        if parcel and parcel["text"] is None:
            del self.saved[parcel["key"]]
        elif parcel:
            self.saved[parcel["key"]] = parcel["text"]
            if parcel["replaces"]:
                self._remove(parcel["replaces"])

    def _remove(self, game):
        if self.saved.get(game["key"]) == game["text"]:
            del self.saved[game["key"]]
