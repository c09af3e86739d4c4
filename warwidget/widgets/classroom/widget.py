"""The teacher's classroom: homework goes out as a link, and comes back as codes."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from warwidget.engine.checks import refusal
from warwidget.play.school.class_book import CLASS_KEYS, ClassBook, Receipt
from warwidget.play.school.homework import Homework
from warwidget.play.school.inbox import MOST_BYTES
from warwidget.play.school.sheets import Response
from warwidget.widgets.classroom.marking import MarkingPanel
from warwidget.widgets.classroom.setting import SettingPanel
from warwidget.widgets.kit.annex import Annex
from warwidget.widgets.kit.assets import stylesheet
from warwidget.widgets.kit.drawers import Drawer, Drawers
from warwidget.widgets.kit.form import Note, classed
from warwidget.widgets.kit.root import Root
from warwidget.widgets.kit.storage import BrowserStorage

if TYPE_CHECKING:
    import pandas as pd

# What the form last showed, as its saved text.
SET_KEY = "set"
COLUMNS = ("pupil", "homework", "practice", "game", "kind", *Response._fields)


class Classroom(Root):
    """Sets homework, and shows what came back. The class is kept in the browser that shows it."""

    def __init__(self) -> None:
        super().__init__()
        self._storage = BrowserStorage(CLASS_KEYS, SET_KEY)
        self._store = self._storage.store
        self._book = ClassBook(self._store, self._follow)
        self._setting = SettingPanel(self._keep_form, self._try)
        self._marking = MarkingPanel(self._book, self._storage.download, self._set)
        drawers = {
            "set": Drawer("Set homework", self._setting),
            "class": Drawer("The class", self._marking),
        }
        self._drawers, self._trouble = Drawers(drawers), Note()
        self._drawers.opened, self._trial = "set", Annex("Stop trying it")
        self._once_loaded: list[Callable[[], object]] = [self._restore_form]
        styles = stylesheet("kit/css/school", "classroom/classroom")
        self.children = (styles, self._storage, self._trouble, self._drawers, self._trial)
        classed(self, "ww-classroom", "ww-ready")

    @property
    def homework(self) -> Homework:
        """What the form shows."""
        return self._setting.homework

    def add(self, work: str | os.PathLike[str]) -> Receipt:
        """Take in a text with hand-in codes anywhere in it, or the Path of a file or a folder.

        What cannot be read is named in the result, and the rest is taken. If nothing can be, it
        raises ValueError.
        """
        if not isinstance(work, str | os.PathLike):
            raise TypeError(refusal("work", work, "a text with hand-in codes, or a file's Path"))
        if isinstance(work, str) and os.path.isfile(work):
            raise ValueError(f"{work!r} is text that names a file. Give Path({work!r}) to read it.")
        receipt = self._marking.take([("", work)] if isinstance(work, str) else _files(Path(work)))
        self._drawers.opened = "class"
        if receipt.troubles and not receipt.summary:
            raise ValueError(repr(receipt))
        return receipt

    def to_frame(self) -> "pd.DataFrame":
        """A row for each answer: pupil, homework, practice, game, kind, day, battle, question,
        answer, right, seconds, second_answer, second_right and expected."""
        import pandas as pd

        rows = [
            (sheet.pupil, sheet.homework, sheet.practice, sheet.id, line.kind, *line)
            for sheet in self._book.sheets
            for line in sheet.lines
        ]
        return pd.DataFrame(rows, columns=COLUMNS)

    def when_loaded(self, action: Callable[[], object]) -> None:
        """Call it once the browser has said what it keeps."""
        self._once_loaded.append(action)

    def __repr__(self) -> str:
        return "Classroom()"

    def _picture(self) -> bytes:
        from warwidget.view.still import notice

        return notice("For teachers", "Set homework, and see what comes back.")

    def _follow(self) -> None:
        store = self._store
        while store.loaded and self._once_loaded:
            self._once_loaded.pop(0)()
        problem = store.problem and f"Not saving: {store.problem}. Save the class to keep it."
        self._trouble.say(f"{problem} {self._book.trouble}".strip(), error=True)
        self._marking.refresh()
        if self._book.sheets:
            self._storage.ask_to_keep()

    def _restore_form(self) -> None:
        with suppress(ValueError):
            self._setting.fill(Homework.load(self._store.get(SET_KEY) or ""))

    def _keep_form(self, homework: Homework) -> None:
        self._store.put(SET_KEY, homework.save())
        self._trial.empty()

    def _set(self, homework: Homework) -> None:
        self._setting.fill(homework)
        self._keep_form(homework)
        self._drawers.opened = "set"

    def _try(self, homework: Homework) -> None:
        from warwidget.widgets.table.war import War

        self._trial.show("As a pupil sees it", War(homework=homework))


def _files(path: Path) -> Sequence[tuple[str, bytes]]:
    if not path.exists():
        raise ValueError(refusal("work", str(path), "the Path of a file or a folder that exists"))
    paths = sorted(p for p in path.glob("[!.]*") if p.is_file()) if path.is_dir() else [path]
    files = []
    for each in paths:
        with each.open("rb") as file:
            files.append((each.name, file.read(MOST_BYTES + 1)))
    return files
