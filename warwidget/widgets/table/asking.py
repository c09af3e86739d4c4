"""All that a table shows because it asks: the pad, its pupils, the review and their drawers."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import ipywidgets as w

from warwidget.play import review
from warwidget.play.asking_table import AskingTable
from warwidget.play.maths.facts import Fact
from warwidget.widgets.kit.drawers import Drawer
from warwidget.widgets.kit.form import Note, Shelf, set_visible
from warwidget.widgets.kit.storage import BrowserStorage
from warwidget.widgets.table.answers_panel import AnswersPanel, ReviewPanel
from warwidget.widgets.table.hand_in_panel import HandInPanel
from warwidget.widgets.table.who_panel import PupilBar, WhoPanel


class Asking:
    """`summon` brings the table into view, `open_drawer` opens one by name, and `on_change` is told
    when `who` comes or goes. `wanted` has the names of the drawers that have something in them.
    """

    def __init__(
        self,
        table: AskingTable,
        storage: BrowserStorage,
        summon: Callable[[], None],
        open_drawer: Callable[[str], None],
        on_change: Callable[[], None],
    ) -> None:
        self._table, self._storage, self._summon, self._on_change = (
            table,
            storage,
            summon,
            on_change,
        )
        self._changing_pupil = False
        self._looked_at: object = None
        self._work = review.WorkSoFar()
        self.who, self.bar, self._reminder = Shelf(), PupilBar(self._change_pupil), Note()
        download = storage.download
        self.review = ReviewPanel(table, download, self._practise, partial(open_drawer, "hand-in"))
        self.below = w.VBox([self._reminder, self.review.grids])
        answers = partial(AnswersPanel, table, download, self._practise, self._change_pupil)
        self.drawers = {
            "answers": Drawer("Answers", answers),
            "hand-in": Drawer("Hand in", partial(HandInPanel, table, download)),
        }

    @property
    def wanted(self) -> dict[str, bool]:
        asking = bool(self._table.settings.ask)
        return {"answers": asking or self._work.to_practise, "hand-in": self._work.homework}

    def show(self) -> None:
        table, match = self._table, self._table.match
        if (wanted := table.wants_pupil or self._changing_pupil) and not self.who.held:
            self.who.hold(WhoPanel(table, self._pupil_chosen))
        set_visible(self.who, wanted)
        if wanted:
            self.who.held.show()
        self.bar.show(table)
        # A pupil's whole history is read for this, so not at every answer.
        answered, at_rest = bool(match.progress.answers), match.over or not match.started
        cards = at_rest and review.cards_of(table)
        if self._looked_at != (
            now := (match.game, table.settings.people, answered, match.over, cards)
        ):
            self._looked_at, self._work = now, review.work_of(table)
        if self._work.homework:
            self._storage.ask_to_keep()
        self._reminder.say(self._work.reminder * at_rest)
        set_visible(
            self.below, bool(self._reminder.text or (match.over and table.sitting.homework))
        )
        self.review.show(owing=bool(self._work.reminder))

    @property
    def in_place_of_table(self) -> bool:
        return self._table.wants_pupil or self._changing_pupil

    def _change_pupil(self) -> None:
        self._changing_pupil = True
        self._on_change()

    def _pupil_chosen(self) -> None:
        self._changing_pupil = False
        self._on_change()
        self._summon()

    def _practise(self, missed: Mapping[int, Sequence[Fact]]) -> None:
        if any(missed.values()):
            self._table.practise(missed)
            self._summon()
