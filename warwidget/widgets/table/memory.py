"""What a table remembers in this browser: the options, the record and the missed facts."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

import ipywidgets as w

from warwidget.engine.rules import OPTIONS, Rules
from warwidget.play.maths.missed import read_missed
from warwidget.play.record import Finished, read_record, write_record
from warwidget.play.saved_options import read_options, write_options
from warwidget.widgets.kit.form import Note
from warwidget.widgets.kit.store import Slot, Store
from warwidget.widgets.table.game_store import GameStore
from warwidget.widgets.table.record_panel import RecordPanel

OPTIONS_KEY, RECORD_KEY, MISSED_KEY = "warwidget.options", "warwidget.record", "warwidget.missed"


class Memory(w.VBox):
    """It shows only when something cannot be saved. `restore` gets the saved options, once."""

    def __init__(self, restore: Callable[[dict[str, Any]], None], games: GameStore) -> None:
        self._restore: Callable[[dict[str, Any]], None] | None = restore
        self._options = Slot(OPTIONS_KEY, self._news)
        self._record = Slot(RECORD_KEY, self._news)
        self.missed = Slot(MISSED_KEY, self._news)
        self.on_news: Callable[[], None] = lambda: None
        self._games = games
        self._warning = Note()
        self._unreadable: list[str] = []
        store = Store(self._options, self._record, self.missed)
        self.download = store.download
        self.panel = RecordPanel(self._record, store.download)
        super().__init__([store, games, self._warning])
        self.add_class("ww-quiet")

    def save_options(self, options: Mapping[str, Any]) -> None:
        self._options.change(lambda text: write_options(read_options(text) | dict(options)))

    def save_rules(self, rules: Rules, names: Collection[str]) -> None:
        """Save the options in `names`, or all of them if those clash with what is stored."""

        def change(text: str | None) -> str:
            stored = read_options(text)
            options = stored | {name: getattr(rules, name) for name in names}
            try:
                Rules(**{name: options[name] for name in OPTIONS if name in options})
            except ValueError:
                options = stored | {name: getattr(rules, name) for name in OPTIONS}
            return write_options(options)

        self._options.change(change)

    def save_game(self, game: Finished) -> None:
        self._record.change(lambda text: write_record(read_record(text).with_game(game)))

    def warn(self) -> None:
        kept = (self._options, self._record, self.missed, self._games)
        problem = next((part.problem for part in kept if part.problem), "")
        storage = [f"Not saving: this browser's storage is {problem}."] if problem else []
        self._warning.say(" ".join([*storage, *self._unreadable]), error=True)

    def _news(self) -> None:
        self._unreadable, options = [], {}
        kept = "What is stored is kept untouched, but"
        try:
            options = read_options(self._options.text)
        except ValueError as error:
            self._unreadable.append(f"Not saving options. {kept} {error}.")
        try:
            read_record(self._record.text)
        except ValueError as error:
            self._unreadable.append(f"Not saving the record. {kept} {error}.")
        try:
            read_missed(self.missed.text)
        except ValueError as error:
            self._unreadable.append(f"Not saving missed facts. {kept} {error}.")
        self.warn()
        self.on_news()
        self.panel.refresh()
        if self._options.loaded and self._restore:
            restore, self._restore = self._restore, None
            restore(options)
