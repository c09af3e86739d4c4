"""The record: its figures, with export, import and reset."""

from collections.abc import Callable, Sequence
from functools import partial

import ipywidgets as w

from warwidget.engine.checks import counted
from warwidget.play.record import (
    FORMAT,
    LEAGUES,
    OUTCOMES,
    RECORD_KEY,
    Record,
    read_record,
    replaced,
    write_record,
)
from warwidget.play.store import Store
from warwidget.widgets.kit.file_button import FileButton
from warwidget.widgets.kit.form import Note, button, row, set_visible
from warwidget.widgets.kit.loop import on_loop


class RecordPanel(w.VBox):
    def __init__(self, store: Store, download: Callable[[str, str], None]) -> None:
        self._store, self._download = store, download
        self._figures, self._note = w.HTML(), Note()
        self._replacement = Record()
        upload = FileButton("Import", ".json,application/json", FORMAT.most_bytes, self._import)
        self._yes = button("", on_loop(self._replace))
        self._question = row(self._yes, button("Keep my record", self._dismiss))
        actions = row(
            button("Export", on_loop(self._export)),
            upload,
            button("Reset", on_loop(self._reset)),
        )
        about = Note(
            "Kept in this browser. It counts games of one person against the computer, "
            "but not those with a chosen seed, typed piles or a head start, nor shared ones."
        )
        super().__init__([self._figures, about, actions, self._note, self._question])
        self.add_class("ww-record")
        self._dismiss()

    def show(self) -> None:
        try:
            self._figures.value = _table(read_record(self._store.get(RECORD_KEY)))
        except ValueError:
            self._figures.value = (
                "<p>The saved record cannot be read. Export gives you a copy of it.</p>"
            )

    def _export(self) -> None:
        self._download(
            "warwidget-record.json", self._store.get(RECORD_KEY) or write_record(Record())
        )

    def _import(self, files: Sequence[tuple[str, bytes]]) -> None:
        ((_, content),) = files
        try:
            record = read_record(content)
        except ValueError as error:
            self._dismiss()
            self._note.say(
                f"That file was not imported: {error}. Your record is unchanged.", error=True
            )
        else:
            games = counted(record.played, "game")
            self._ask(
                f"Replace your record with the file's, which has {games}?", "Replace it", record
            )

    def _reset(self) -> None:
        self._ask("Erase your whole record? This cannot be undone.", "Erase it", Record())

    def _ask(self, question: str, yes: str, replacement: Record) -> None:
        self._replacement, self._yes.description = replacement, yes
        self._note.say(question, error=True)
        set_visible(self._question, True)

    def _replace(self) -> None:
        self._dismiss()
        self._store.change(RECORD_KEY, partial(replaced, record=self._replacement))

    def _dismiss(self) -> None:
        self._note.say("")
        set_visible(self._question, False)


def _table(record: Record) -> str:
    heads = "".join(f"<th scope='col'>{outcome.title()}</th>" for outcome in OUTCOMES)
    rows = "".join(
        f"<tr><th scope='row'>{title}</th>"
        + "".join(f"<td>{count:,}</td>" for count in record.tally(league).values())
        + "</tr>"
        for league, title in LEAGUES.items()
    )
    reaction = record.best_reaction_ms
    bests = {
        "Winning streak": record.streak,
        "Best streak": record.best_streak,
        "Biggest war": counted(record.biggest_war) if record.biggest_war else "none yet",
        "Best reaction": "none yet" if reaction is None else f"{reaction} ms",
    }
    tiles = "".join(f"<div><dt>{name}</dt><dd>{value}</dd></div>" for name, value in bests.items())
    head = f"<tr><th scope='col'>Mode</th>{heads}</tr>"
    return f"<table class='ww-figures'>{head}{rows}</table><dl>{tiles}</dl>"
