"""What becomes of the answers: the ending's review, and each pupil's facts."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from html import escape

import ipywidgets as w

from warwidget.play import review
from warwidget.play.asking_table import AskingTable
from warwidget.play.maths.answers import tally
from warwidget.play.maths.facts import Fact
from warwidget.play.school.pupils import Pupil
from warwidget.widgets.kit.fact_grids import chips, own_grid
from warwidget.widgets.kit.form import Note, Shelf, button, classed, row, set_class, set_visible
from warwidget.widgets.kit.loop import on_loop

ABOUT = (
    "A fact is known once it has been right first time on two days. A missed one is here to "
    "practise until it has been right first time twice."
)
Practise = Callable[[Mapping[int, Sequence[Fact]]], None]
Download = Callable[[str, str], None]


class ReviewPanel(w.VBox):
    """Beside the ending. `grids` are for under it."""

    def __init__(
        self,
        table: AskingTable,
        download: Download,
        practise: Practise,
        hand_in: Callable[[], None],
    ) -> None:
        self._table = table
        self._missed: dict[int, list[Fact]] = {}
        self._shown: object = None
        self._facts, self.grids = classed(w.HTML(), "ww-quiet"), classed(w.HTML(), "ww-title")
        self._again = button("Practise these", on_loop(lambda: practise(self._missed)))
        self._hand_in = button("Hand in", on_loop(hand_in))
        self._download = button("Download answers", on_loop(partial(_download, table, download)))
        super().__init__([self._facts, row(self._hand_in, self._again, self._download)])
        self.add_class("ww-review")

    def show(self, owing: bool) -> None:
        table, homework = self._table, self._table.sitting.homework
        over = bool(table.match.over and table.match.progress.answers)
        set_visible(self, over)
        set_visible(self.grids, over and bool(homework))
        set_class(self._hand_in, "ww-primary", owing)
        if not over or self._shown == (shown := (table.match.game, table.settings.people)):
            return
        self._shown, self._missed = shown, review.missed_now(table)
        names = table.match.status.names
        self._facts.value = "".join(
            f"<p>{escape(names[seat]) + ': m' if len(self._missed) > 1 else 'M'}eet these again</p>"
            + chips((fact.answered for fact in facts), "Missed facts")
            for seat, facts in self._missed.items()
            if facts
        )
        set_visible(self._again, any(self._missed.values()))
        set_visible(self._hand_in, bool(homework))
        set_visible(self._download, not homework)
        if homework:
            self.grids.value = "".join(_facts_of(table, pupil) for pupil in table.pupils.values())


class AnswersPanel(w.VBox):
    def __init__(
        self, table: AskingTable, download: Download, practise: Practise, change: Callable[[], None]
    ) -> None:
        self._table, self._practise = table, practise
        self._listed: object = None
        self._tally, self._grids, self._facts = Note(), classed(w.HTML(), "ww-title"), Shelf()
        self._download = button("Download answers", on_loop(partial(_download, table, download)))
        actions = row(self._download, button("Who is playing?", on_loop(change)))
        super().__init__([self._tally, self._grids, self._facts, Note(ABOUT), actions])

    def show(self) -> None:
        table, answers = self._table, self._table.match.progress.answers
        words = tally(table.match.game, answers).words if answers else "no answers yet."
        self._tally.say(f"This game: {words}")
        # People with no names have their facts in common.
        pupils = {pupil.name: (seat, pupil) for seat, pupil in reversed(table.pupils.items())}
        seated = sorted(pupils.values(), key=lambda each: each[0])
        self._grids.value = "".join(_facts_of(table, pupil) for _, pupil in seated)
        groups = [(s, p.name, *group) for s, p in seated for group in review.to_practise(table, p)]
        if groups != self._listed:
            self._listed, lines = groups, [self._group(*group) for group in groups]
            self._facts.hold(w.VBox(lines) if lines else None)

    def _group(self, seat: int, name: str, title: str, facts: list[Fact]) -> w.VBox:
        """Without their answers, as one of them may be the question on the table."""
        forget = partial(self._table.keeper.register.pupil(name).forget, facts[0].rules)
        actions = [button("Practise these", on_loop(partial(self._practise, {seat: facts})))]
        if not self._table.sitting.homework:
            actions.append(button("Forget these", on_loop(forget)))
        heading = (
            f"<p><b>{escape(f'For {name} to' if name else 'To')} practise:</b> {escape(title)}</p>"
        )
        listing = w.HTML(heading + chips((fact.asked for fact in facts), "Missed facts"))
        group: w.VBox = classed(w.VBox([listing, row(*actions)]), "ww-saved-game")
        return group


def _facts_of(table: AskingTable, pupil: Pupil) -> str:
    if not (grid := review.grid_for(table, pupil)):
        return ""
    whose = f"{pupil.name}'s" if pupil.name else "Your"
    return f"<h2>{escape(whose)} facts</h2>{own_grid(*grid, pupil.masteries)}"


def _download(table: AskingTable, download: Download) -> None:
    download(*review.answers_file(table))
