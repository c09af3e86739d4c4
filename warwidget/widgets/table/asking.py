"""All that a table adds when it asks: the pad, the review, and the drawer of answers."""

from collections.abc import Callable, Sequence

from warwidget.engine.presets import MATHS, PRESET_TABLE
from warwidget.engine.ranking import scoring_of
from warwidget.engine.rules import Rules
from warwidget.play.maths.facts import Fact
from warwidget.play.series import Series
from warwidget.widgets.table.answers_panel import AnswersPanel
from warwidget.widgets.table.memory import Memory
from warwidget.widgets.table.question_pad import QuestionPad, to_show
from warwidget.widgets.table.screen import Table


class Asking:
    def __init__(
        self,
        series: Series,
        table: Table,
        memory: Memory,
        practise: Callable[[Sequence[Fact]], None],
    ) -> None:
        self._match, self._table = series.match, table
        self.pad = QuestionPad(lambda value: self._match.reply(table, value))
        self.panel = AnswersPanel(series, memory.missed, memory.download, practise)
        table.dock(self.pad, self.panel.review)
        table.on_point = self.pad.reply

    def follow(self) -> None:
        shown = to_show(self._match, self._table.seats)
        # First, so that the keys and the cards are ready by the time that the pad changes.
        self._table.make_way(bool(shown), pointing=shown.get("kind") == "winner")
        self.pad.shown = shown
        self.panel.follow()


def ask_with(preset: str, rules: Rules, ask: str | None) -> str | None:
    """What a table with these `rules` asks once a tile is picked.

    A maths game turns asking on, and leaving one for another kind turns it off.
    """
    if PRESET_TABLE[preset].group == MATHS:
        return ask or "score"
    return None if scoring_of(rules.score).working else ask
