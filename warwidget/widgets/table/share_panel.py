"""Share: this game, or its rules, as text. On the site, that is a link with its QR code."""

import ipywidgets as w

from warwidget.engine.game import Game
from warwidget.play.kinds import Kind
from warwidget.play.maths.class_text import with_asking
from warwidget.widgets.kit.form import Note, classed
from warwidget.widgets.kit.handout import Handout

AS_TEXT = "Whoever gets the text pastes it under Open."
AS_LINK = "Whoever opens a link, or scans its code, plays at once, with nothing to install."
ABOUT = (
    "It has the same cards for all, and does not count in their record. "
    "The rules give everyone a deal of their own."
)
ASKING = " Both ask as this table does, and hold none of your answers."


class SharePanel(w.VBox):
    def __init__(self) -> None:
        self._game = Handout("This game", of="the game")
        self._rules = Handout("These rules", of="the rules")
        self.game, self.rules, self._note = self._game.box, self._rules.box, Note()
        super().__init__([classed(w.Box([self._game, self._rules]), "ww-pair"), self._note])

    def show(self, game: Game, how_it_stands: str, kind: Kind) -> None:
        ask = kind.ask
        self._rules.show(with_asking(*kind))
        try:
            self._game.show(with_asking(game, ask))
        except ValueError as error:
            self._game.show("")
            self._note.say(str(error), error=True)
        else:
            how = AS_LINK if self._game.site else AS_TEXT
            self._note.say(f"{how} {how_it_stands} {ABOUT}{ASKING * bool(ask)}")
