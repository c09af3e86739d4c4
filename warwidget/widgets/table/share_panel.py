"""Share: the text of this game, or of its rules."""

import ipywidgets as w

from warwidget.engine.game import Game
from warwidget.play.maths.class_text import with_asking
from warwidget.widgets.kit.copy_box import CopyBox
from warwidget.widgets.kit.form import Note, classed

ABOUT = (
    "Whoever gets the text pastes it under Open. A game goes on from here, with the same cards "
    "to come, and does not count in their record."
)
ASKING = " It asks them the same questions too, and holds none of your answers."


class SharePanel(w.VBox):
    def __init__(self) -> None:
        self.game = CopyBox(label="This game", action="Copy the game")
        self.rules = CopyBox(label="These rules", action="Copy the rules")
        self._note = Note()
        super().__init__([classed(w.Box([self.game, self.rules]), "ww-pair"), self._note])

    def show(self, game: Game, ask: str | None) -> None:
        self.rules.text = game.rules.save()
        try:
            self.game.text = with_asking(game, ask)
        except ValueError as error:
            self.game.text = ""
            self._note.say(str(error), error=True)
        else:
            self._note.say(ABOUT + ASKING * bool(ask))
