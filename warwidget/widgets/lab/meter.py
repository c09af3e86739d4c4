"""Each player's live chance to win a Classic game."""

import asyncio
from html import escape

import ipywidgets as w

from warwidget.engine.board import Position
from warwidget.in_browser import lacks_simulator, try_for_simulator
from warwidget.widgets.kit.assets import stylesheet
from warwidget.widgets.kit.form import close_tree
from warwidget.widgets.lab.bars import bars
from warwidget.widgets.lab.worker import COMPILING, Job, new_worker

GAMES = 10_000
NO_HANDS = (
    "With a hand, that depends on what you choose. Afterwards, the tutor shows where Expert would "
    "have played otherwise. To compare ways of playing, use tournament()."
)


class Meter(w.VBox):
    """Shows who is likely to win from the position it was last told to `follow`."""

    def __init__(self) -> None:
        self._worker = new_worker(lambda error: self._show("", f"No estimate: {error}"))
        self._reading = w.HTML()
        self._show("", "Working it out…")
        super().__init__([stylesheet("lab/meter"), self._reading])
        self.add_class("ww-meter")

    def follow(self, position: Position, names: tuple[str, ...]) -> None:
        """Take any position, in the middle of a war too. Returns at once."""
        # An estimate under way is finished, or a fast game would never see one.
        over = position.result is not None
        self._worker.submit(self._estimate(position, names), interrupt=over)

    def close(self) -> None:
        self._worker.close()
        if self.comm is not None:
            close_tree(self)
        super().close()

    def __repr__(self) -> str:
        return "Meter()"

    def _estimate(self, position: Position, names: tuple[str, ...]) -> Job:
        if position.rules.hand and not position.result:
            self._show("", NO_HANDS)
            return
        if position.result is not None:
            winner = position.result.winner
            chances = [float(winner == seat) for seat in (*range(len(names)), None)]
            self._show(bars(zip((*names, "A draw"), chances, strict=True)), "The game is over.")
            return
        if lacks_simulator():
            yield from self._fetch()
        from warwidget.simulator import batches, sketches

        if not batches.is_ready():
            self._show("", COMPILING)
        (*chances, unfinished), games = yield from sketches.chances(position, GAMES)
        rows = list(zip((*names, "A draw"), chances, strict=True))
        rows += [("Unfinished", unfinished)] * bool(unfinished)
        note = f"From {games:,} games with these hands, each in unknown order."
        self._show(bars(rows), note + " The timer is ignored." * bool(position.rules.minutes))

    def _fetch(self) -> Job:
        self._show("", "Fetching the simulator…")
        fetching = asyncio.ensure_future(try_for_simulator())
        while not fetching.done():
            yield 0.05
        if lacks_simulator():
            raise ConnectionError("the simulator did not arrive. Check your connection.")

    def _show(self, figure: str, note: str) -> None:
        self._reading.value = f"<strong>Chance to win</strong>{figure}<p>{escape(note)}</p>"
