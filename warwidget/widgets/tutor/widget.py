"""The tutor: any game of War, a step at a time, with the rule behind each step."""

from collections.abc import Iterable, Sequence
from typing import Any

import ipywidgets as w

from warwidget.engine.checks import refusal
from warwidget.engine.game import Game
from warwidget.engine.notation import TypedPile
from warwidget.engine.rules import Rules
from warwidget.play.narration import counted
from warwidget.teach.replay import Replay, played
from warwidget.widgets.kit.form import Drawers, classed, set_visible
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.tutor.editor import Editor
from warwidget.widgets.tutor.lesson import checked_names, voice_for
from warwidget.widgets.tutor.picture import captioned, telling_panel
from warwidget.widgets.tutor.stepper import Stepper, opening_step

EDIT = "Change cards or rules"


class Tutor(Stepper):
    """Steps forward and back through a game, saying what happened and which rule decided it.

    game: a Game to go over, as far as it has been played. It is left as it is.
    rules, seed, piles: in place of `game`, a new game as for `Game`, played to its end.
    names: one for each player.
    title: a line of text above the table.
    start: where to open: "deal", "end", or the number of a battle.
    xray: whether face-down cards show.

    `step` (0 is the deal) and `xray` are traits, to set and observe.
    """

    def __init__(
        self,
        game: Game | None = None,
        *,
        rules: Rules | None = None,
        seed: int | None = None,
        piles: Sequence[TypedPile] | None = None,
        names: Sequence[str] | None = None,
        title: str = "",
        start: int | str = "deal",
        xray: bool = False,
    ) -> None:
        if game is None:
            game = played(rules, seed, piles)
        elif not isinstance(game, Game):
            raise TypeError(refusal("game", game, "a Game (give cards as piles=[...])"))
        elif (rules, seed, piles) != (None, None, None):
            raise TypeError("a Game has its own rules, seed and piles: give it, or them, not both")
        replay, players = Replay(game), game.rules.players
        self._names = checked_names(names, players)
        super().__init__(
            [replay],
            voice_for(self._names, players),
            title,
            opening_step(replay, start),
            xray,
        )
        [self._pane] = self._panes
        self._jump = classed(w.Dropdown(description="Jump to"), "ww-jump")
        self._list_landmarks()
        self._jump.observe(on_loop(self._jumped), "value")
        self._editing = w.VBox()
        self._drawers = Drawers({EDIT: self._editing}, self._jump)
        self._drawers.toggles[EDIT].observe(on_loop(self._open_editor), "value")
        pane = self._pane
        self.children = (*self._top, pane.stage, self._controls, pane.notes, self._drawers)
        self._show()

    def __repr__(self) -> str:
        replay = self._pane.replay
        return f"<Tutor: {counted(replay.battles, 'battle')} under {replay.deal.rules!r}>"

    def _transcript(self) -> Iterable[str]:
        return self._told(self._pane)

    def _picture(self) -> bytes:
        return captioned([telling_panel(self._pane, self.step, self.xray)])

    def _show(self) -> None:
        super()._show()
        if self._jump.value != self.step:
            self._jump.index = 0

    def _list_landmarks(self) -> None:
        landmarks = self._pane.replay.landmarks
        self._jump.options = [("a war or a tie…", -1), *map(tuple, landmarks)]
        self._jump.index = 0
        set_visible(self._jump, bool(landmarks) and self._pane.replay.battles > 1)

    def _jumped(self, change: Any) -> None:
        if self._jump.index:
            self._go(self._jump.value)

    def _open_editor(self, change: Any) -> None:
        # Built only when wanted: it has more widgets than all the rest of a tutor.
        if not self._editing.children:
            self._editing.children = [Editor(self._pane.replay, self._names, self._load)]

    def _load(self, replay: Replay) -> None:
        """The place is kept, so that the effect of a change shows where the reader is looking."""
        at_end = 0 < self.step == self._last
        self._pane.replay = replay
        self._pane.voice = voice_for(self._names, replay.deal.rules.players)
        self._go(replay.last if at_end else self.step)
        self._list_landmarks()
        self._show()
