"""Setting homework: a form, and the link that follows it."""

from collections.abc import Callable
from dataclasses import replace
from html import escape
from typing import Any

import anywidget
import ipywidgets as w
import traitlets as t

from warwidget.play.maths.sums import OPERATIONS, sum_fact
from warwidget.play.school.homework import HIGHEST, LONGEST_TITLE, MOST_QUESTIONS, Homework
from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.fact_grids import chips
from warwidget.widgets.kit.form import Field, Note, button, classed, grid, row, set_visible
from warwidget.widgets.kit.handout import Handout
from warwidget.widgets.kit.loop import on_loop

AS_LINK = "Pupils open the link, or scan the code. They need no account, and nothing to install."
AS_TEXT = (
    "Pupils paste the code under Open at any table, or put it after the # of the site's address."
)
BACK = " Each ends with a code to hand in, which you add under The class."
DEALS = {
    "Each their own": False,
    "One deal for all": True,
}


class Numbers(anywidget.AnyWidget):
    """`value` has the numbers that are ticked, of those from 1 to `highest`."""

    _esm = script("classroom/numbers")
    label = t.Unicode().tag(sync=True)
    highest = t.Int().tag(sync=True)
    value = t.List(t.Int()).tag(sync=True)


class SettingPanel(w.VBox):
    """`homework` is the last that the form gave, and `on_edit` is told of each."""

    def __init__(
        self, on_edit: Callable[[Homework], None], try_out: Callable[[Homework], None]
    ) -> None:
        self.homework, self._on_edit, self._filling = Homework(), on_edit, False
        games = {operation.name: score for score, operation in OPERATIONS.items()}
        self._controls = controls = {
            "score": w.Dropdown(description="Game", options=games),
            "tables": Numbers(label="Tables", highest=HIGHEST),
            "up_to": w.Dropdown(description="Other number up to", options=range(1, HIGHEST + 1)),
            "questions": w.Dropdown(description="Questions", options=range(1, MOST_QUESTIONS + 1)),
            "one_deal": w.Dropdown(description="Cards", options=DEALS),
            "title": w.Text(description="Title"),
        }
        self._reach = Field(controls["up_to"], "Each sum has a table's number, and one of these.")
        self._tables, self._facts, self._trouble = w.VBox([controls["tables"]]), w.HTML(), Note()
        whole = button("Choose whole tables", on_loop(self._choose_tables))
        self._chosen = w.VBox([self._facts, row(whole)])
        self._summary = classed(w.HTML(), "ww-title")
        about, trial = Note(), button("Try it", on_loop(lambda: try_out(self.homework)))
        self._handout = Handout("For your pupils", about, row(trial))
        about.say((AS_LINK if self._handout.site else AS_TEXT) + BACK)
        self._result = classed(w.VBox([self._summary, self._handout]), "ww-section")
        fields = (
            self._reach,
            Field(controls["questions"]),
            Field(controls["one_deal"], "A pupil's own deal leans towards what they have missed."),
        )
        first = grid(Field(controls["score"]), Field(controls["title"]))
        super().__init__(
            [first, self._tables, self._chosen, grid(*fields), self._trouble, self._result]
        )
        self.fill(self.homework)
        for control in controls.values():
            control.observe(self._changed, "value")

    def fill(self, homework: Homework) -> None:
        self._filling = True
        for name, control in self._controls.items():
            control.value = getattr(homework, name)
        self._filling = False
        self._show(homework)

    def _changed(self, change: Any) -> None:
        if not self._filling:
            on_loop(self._read)()

    def _choose_tables(self) -> None:
        self.homework = replace(self.homework, facts=())
        self._read()

    def _read(self) -> None:
        given = {name: control.value for name, control in self._controls.items()}
        facts = self.homework.facts if given["score"] == self.homework.score else ()
        if self.homework.facts and not facts:
            # The title was for facts of another game.
            self.fill(Homework(score=given["score"], questions=given["questions"]))
            self._on_edit(self.homework)
        elif not given["tables"]:
            self._refuse("Tick at least one table.")
        elif len(given["title"].strip()) > LONGEST_TITLE:
            self._refuse(f"A title can have at most {LONGEST_TITLE} letters.")
        else:
            self._show(Homework(**given, facts=facts))
            self._on_edit(self.homework)

    def _refuse(self, why: str) -> None:
        """The link goes, as it is not to what the form shows."""
        self._trouble.say(why, error=True)
        set_visible(self._result, False)

    def _show(self, homework: Homework) -> None:
        self.homework = homework
        self._controls["title"].placeholder = replace(homework, title="").name
        asked = (sum_fact(homework.score, *pair).asked for pair in homework.facts)
        self._facts.value = f"<b>Only these facts</b>{chips(asked, 'Chosen facts')}"
        for part in (self._tables, self._reach):
            set_visible(part, not homework.facts)
        set_visible(self._chosen, bool(homework.facts))
        self._summary.value = f"<h2>{escape(homework.name)}</h2><p>{homework.description}.</p>"
        self._handout.show(homework.save())
        self._trouble.say("")
        set_visible(self._result, True)
