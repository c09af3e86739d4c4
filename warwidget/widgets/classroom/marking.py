"""The class: where work comes in, and what it comes to."""

from collections.abc import Callable, Sequence
from datetime import date
from html import escape

import ipywidgets as w

from warwidget.engine.checks import counted
from warwidget.play.maths.sums import OPERATIONS
from warwidget.play.school.class_book import ClassBook, Receipt
from warwidget.play.school.homework import Homework
from warwidget.play.school.inbox import MOST_BYTES
from warwidget.play.school.marks import Marks
from warwidget.play.school.sheets import Sheet
from warwidget.play.school.spreadsheet import as_csv, file_name
from warwidget.widgets.classroom.report import ClassReport, weakest
from warwidget.widgets.classroom.roll import RollPanel
from warwidget.widgets.kit.file_button import FileButton
from warwidget.widgets.kit.form import (
    Field,
    Note,
    button,
    classed,
    offer,
    row,
    set_class,
    set_visible,
)
from warwidget.widgets.kit.loop import on_loop

HOW = "Paste anything that holds codes, such as messages or a form's export, or drop files here."
ONLY_HERE = (
    "This class has work that is kept only in this browser, which can forget it: Safari does "
    "after seven days away. Save the class to keep a copy, or to add it on another device."
)
# A menu's value for every homework, and the mark on each title's, which can be any text.
EVERY, ONE = "every", "title "
MOST_TROUBLES = 20


class MarkingPanel(w.VBox):
    def __init__(
        self,
        book: ClassBook,
        download: Callable[[str, str], None],
        set_homework: Callable[[Homework], None],
    ) -> None:
        self._book, self._download = book, download
        self._shown: object = None
        self._next: Homework | None = None
        self._pasted = w.Textarea(description="Handed-in codes", rows=2)
        self._add = button("Add", on_loop(self._add_pasted))
        files = FileButton("Add files", "", MOST_BYTES, self.take, many=True)
        self._receipt, self._warning = classed(w.HTML(), "ww-receipt", "ww-quiet"), Note()
        self._homework = w.Dropdown(description="Homework")
        self._score = Field(w.Dropdown(description="Facts"))
        self._weakest, self._report = classed(w.HTML(), "ww-title"), ClassReport()
        self._set = button(
            "Set homework on these",
            on_loop(lambda: set_homework(self._next) if self._next else None),
            "ww-primary",
        )
        outlets = row(
            button("Print", lambda: None, "ww-print"),
            button("Download answers", on_loop(self._download_answers)),
            button("Save the class", on_loop(self._save)),
        )
        filters = classed(row(Field(self._homework), self._score), "ww-ends")
        parts = [filters, self._weakest, row(self._set), self._report, outlets, self._warning]
        self._marks, self._roll = classed(w.VBox(parts), "ww-section"), RollPanel(book)
        inbox = (Field(self._pasted, HOW), row(self._add, files), self._receipt)
        super().__init__([*inbox, self._marks, self._roll])
        for menu in (self._homework, self._score.control):
            menu.observe(on_loop(lambda _: self.refresh()), "value")
        self.refresh()

    def take(self, deliveries: Sequence[tuple[str, str | bytes]]) -> Receipt:
        receipt = self._book.add(*deliveries)
        troubles = receipt.troubles[:MOST_TROUBLES]
        if more := len(receipt.troubles) - len(troubles):
            troubles.append(f"And {counted(more, 'other')}.")
        items = "".join(f"<li>{escape(trouble)}</li>" for trouble in troubles)
        self._receipt.value = (
            f"<div class='ww-news' role='status'><p>{escape(receipt.summary)}</p>"
            f"{items and f'<ul>{items}</ul>'}</div>"
        )
        if receipt.new:
            self._homework.value = EVERY if self._homework.options else None
        self.refresh()
        return receipt

    def refresh(self) -> None:
        book, sheets = self._book, self._book.sheets
        self._roll.refresh()
        self._warning.say(ONLY_HERE * book.only_here)
        set_visible(self._marks, bool(sheets))
        set_class(self._add, "ww-primary", not sheets)
        titles = dict.fromkeys(sheet.homework for sheet in reversed(sheets))
        named = [(title or "Other games", ONE + title) for title in titles]
        offer(self._homework, [("All", EVERY), *named])
        if self._shown != (sheets, self._homework.value, self._score.control.value):
            self._show(Marks(self._chosen))
            self._shown = sheets, self._homework.value, self._score.control.value

    @property
    def _chosen(self) -> list[Sheet]:
        chosen = self._homework.value
        return [each for each in self._book.sheets if chosen in (EVERY, ONE + each.homework)]

    @property
    def _title(self) -> str:
        return "All homework" if self._homework.value == EVERY else str(self._homework.label)

    def _show(self, marks: Marks) -> None:
        scores = marks.scores
        offer(self._score.control, [(OPERATIONS[score].name, score) for score in scores])
        set_visible(self._score, len(scores) > 1)
        score = self._score.control.value or ""
        today = date.today()
        self._next = marks.homework(score, f"Tricky facts, {today.day} {today:%B}")
        set_visible(self._set, self._next is not None)
        self._weakest.value = weakest(marks.weakest(score))
        self._report.show(self._title, marks, score)

    def _add_pasted(self) -> None:
        """What could not be read stays, to be mended."""
        if not self.take([("", self._pasted.value)]).troubles:
            self._pasted.value = ""

    def _download_answers(self) -> None:
        self._download(file_name("Class", self._title, date.today()), as_csv(self._chosen))

    def _save(self) -> None:
        self._download(file_name("War class", date.today(), extension="json"), self._book.save())
