"""What a table remembers in this browser: the options, and the record."""

from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets as w

from warwidget.play.saved import Finished, read_options, read_record, write_options, write_record
from warwidget.widgets.kit.form import Note
from warwidget.widgets.kit.store import Slot, Store
from warwidget.widgets.table.record_panel import RecordPanel

OPTIONS_KEY, RECORD_KEY = "warwidget.options", "warwidget.record"


class Memory(w.VBox):
    """It shows only when something cannot be saved. `restore` gets the saved options, once."""

    def __init__(self, restore: Callable[[dict[str, Any]], None]) -> None:
        self._restore: Callable[[dict[str, Any]], None] | None = restore
        self._options = Slot(OPTIONS_KEY, self._news)
        self._record = Slot(RECORD_KEY, self._news)
        self._warning = Note()
        store = Store(self._options, self._record)
        self.panel = RecordPanel(self._record, store.download)
        super().__init__([store, self._warning])
        self.add_class("ww-quiet")

    def save_options(self, options: Mapping[str, Any]) -> None:
        self._options.change(lambda text: write_options(read_options(text) | dict(options)))

    def save_game(self, game: Finished) -> None:
        self._record.change(lambda text: write_record(read_record(text).with_game(game)))

    def _news(self) -> None:
        warnings = []
        if problem := self._options.problem or self._record.problem:
            warnings.append(f"Not saving: this browser's storage is {problem}.")
        options = {}
        try:
            options = read_options(self._options.text)
        except ValueError as error:
            warnings.append(f"Not saving options. What is stored is kept untouched, but {error}.")
        try:
            read_record(self._record.text)
        except ValueError as error:
            warnings.append(
                f"Not saving the record. What is stored is kept untouched, but {error}."
            )
        self._warning.say(" ".join(warnings), error=True)
        self.panel.refresh()
        if self._options.loaded and self._restore:
            restore, self._restore = self._restore, None
            restore(options)
