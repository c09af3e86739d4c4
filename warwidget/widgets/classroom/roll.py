"""The class's names: to correct, to merge or to remove, with a way back."""

from collections.abc import Callable

import ipywidgets as w

from warwidget.play.school.class_book import ClassBook
from warwidget.play.school.codes import LONGEST_NAME
from warwidget.widgets.kit.entry import Entry
from warwidget.widgets.kit.form import Field, Note, button, classed, offer, row, set_visible
from warwidget.widgets.kit.loop import on_loop


class RollPanel(w.VBox):
    def __init__(self, book: ClassBook) -> None:
        self._book = book
        self._pupil = w.Dropdown(description="Pupil")
        self._other = w.Dropdown(description="Is the same child as")
        correct = Entry("Should be called", "Rename", LONGEST_NAME, self._rename)
        merge = button("Merge", on_loop(self._merge))
        self._merging = classed(row(Field(self._other), merge), "ww-ends")
        remove = button("Remove this pupil", on_loop(self._remove))
        heading = classed(w.HTML("<h2>Names</h2>"), "ww-title")
        self._editing = w.VBox(
            [
                heading,
                classed(row(Field(self._pupil), remove), "ww-ends"),
                correct,
                self._merging,
                row(button("Clear the whole class", on_loop(self._clear))),
            ]
        )
        self._note, self._undo = Note(), button("Undo", on_loop(self._take_back))
        super().__init__([classed(self._editing, "ww-section"), row(self._note, self._undo)])
        self._pupil.observe(on_loop(lambda _: self.refresh()), "value")

    def refresh(self) -> None:
        pupils = self._book.pupils
        # A name that has gone leaves its menu blank, so that a second press harms nobody else.
        offer(self._pupil, ["", *pupils])
        offer(self._other, ["", *(name for name in pupils if name != self._pupil.value)])
        set_visible(self._editing, bool(pupils))
        set_visible(self._merging, len(pupils) > 1)
        set_visible(self._undo, self._book.can_undo)
        if not self._book.can_undo:
            self._note.say("")

    def _merge(self) -> None:
        if self._other.value:
            self._rename(self._other.value)
        else:
            self._note.say("Choose the two names first.", error=True)

    def _rename(self, typed: str) -> None:
        def rename() -> str:
            old, before = self._chosen(), self._book.pupils
            name = self._book.rename(old, typed)
            self.refresh()
            self._pupil.value = name
            merged = len(self._book.pupils) < len(before)
            return f"{old} and {name} are now one pupil." if merged else f"{old} is now {name}."

        self._do(rename)

    def _remove(self) -> None:
        def remove() -> str:
            self._book.remove(pupil := self._chosen())
            return f"{pupil} is removed, with their work."

        self._do(remove)

    def _clear(self) -> None:
        def clear() -> str:
            self._book.remove(None)
            return "The class is cleared."

        self._do(clear)

    def _take_back(self) -> None:
        self._book.undo()
        self.refresh()
        self._note.say("That is undone.", news=True)

    def _chosen(self) -> str:
        if not self._pupil.value:
            raise ValueError("Choose a pupil first.")
        return str(self._pupil.value)

    def _do(self, step: Callable[[], str]) -> None:
        try:
            done = step()
        except ValueError as error:
            self._note.say(str(error), error=True)
        else:
            self.refresh()
            self._note.say(done, news=True)
