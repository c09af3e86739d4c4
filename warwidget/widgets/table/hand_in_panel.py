"""Handing in: all of a pupil's work on one homework, as a code and as a file."""

from collections.abc import Callable

import ipywidgets as w

from warwidget.play import review
from warwidget.play.asking_table import AskingTable
from warwidget.play.school.homework import Homework
from warwidget.play.school.pupils import Pupil
from warwidget.widgets.kit.form import Field, Note, button, offer, row, set_visible
from warwidget.widgets.kit.handout import Handout
from warwidget.widgets.kit.loop import on_loop

HOW = (
    "Give your teacher just one of these: the {}, in any form or message; the square, to scan; "
    "or the file. Each has all your games and practice."
)
DONE = "Handed in. If you play more, hand it in again: nothing counts twice."


class HandInPanel(w.VBox):
    def __init__(self, table: AskingTable, download: Callable[[str, str], None]) -> None:
        self._table, self._download = table, download
        self._work: dict[str, tuple[Pupil, Homework, bool]] = {}
        self._game = ""
        self._menu = w.Dropdown(description="Homework")
        self._choice, self._note = Field(self._menu), Note()
        self._given = button("I have handed it in", on_loop(self._mark))
        actions = row(button("Download the file", on_loop(self._download_file)), self._given)
        self._handout = Handout("", actions, self._note)
        how = Note(HOW.format("link" if self._handout.site else "code"))
        super().__init__([how, self._choice, self._handout])
        self.add_class("ww-hand-in")
        self._menu.observe(on_loop(lambda _: self._show_chosen()), "value")

    def show(self) -> None:
        sitting = self._table.sitting
        work = {
            f"{pupil.name} {homework!r}": (pupil, homework, owed)
            for pupil in self._table.pupils.values()
            for homework, owed in pupil.to_hand_in.items()
        }
        self._work = dict(sorted(work.items(), key=lambda item: item[1][1] != sitting.homework))
        labels = {
            key: f"{pupil.name}: {homework.name}" + " (handed in)" * (not owed)
            for key, (pupil, homework, owed) in self._work.items()
        }
        offer(self._menu, [(label, key) for key, label in labels.items()])
        if sitting.id != self._game:
            self._game, self._menu.value = sitting.id, next(iter(labels), None)
        set_visible(self._choice, len(labels) > 1)
        self._show_chosen()

    def _show_chosen(self) -> None:
        set_visible(self._handout, self._menu.value in self._work)
        if chosen := self._work.get(self._menu.value):
            pupil, homework, owed = chosen
            self._handout.box.label = f"{pupil.name}'s work on {homework.name}"
            self._handout.show(review.code_for(pupil, homework))
            self._note.say("" if owed else DONE)
            set_visible(self._given, owed)

    def _download_file(self) -> None:
        pupil, homework, _ = self._work[self._menu.value]
        self._download(*review.file_for(pupil, homework))
        self._mark()

    def _mark(self) -> None:
        pupil, homework, _ = self._work[self._menu.value]
        pupil.hand_in(homework)
