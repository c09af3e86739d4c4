"""Share: this game, or its rules, as text. On the site, that is a link with its QR code."""

import ipywidgets as w

from warwidget.engine.game import Game
from warwidget.in_browser import site_address
from warwidget.play.kinds import Kind
from warwidget.play.maths.class_text import with_asking
from warwidget.widgets.kit.copy_box import CopyBox
from warwidget.widgets.kit.form import Note, classed
from warwidget.widgets.kit.qr_code import QrCode

AS_TEXT = "Whoever gets the text pastes it under Open."
AS_LINK = "Whoever opens a link, or scans its code, plays at once, with nothing to install."
ABOUT = (
    "It has the same cards for all, and does not count in their record. "
    "The rules give everyone a deal of their own."
)
ASKING = " Both ask as this table does, and hold none of your answers."


class SharePanel(w.VBox):
    def __init__(self) -> None:
        self._site = site_address()
        copy = "Copy the link to" if self._site else "Copy"
        self.game = CopyBox(label="This game", action=f"{copy} the game")
        self.rules = CopyBox(label="These rules", action=f"{copy} the rules")
        self._codes = {box: QrCode() for box in (self.game, self.rules)}
        self._note = Note()
        columns = [w.VBox(pair) for pair in self._codes.items()]
        super().__init__([classed(w.Box(columns), "ww-pair"), self._note])

    def show(self, game: Game, how_it_stands: str, kind: Kind) -> None:
        ask = kind.ask
        self._offer(self.rules, with_asking(*kind))
        try:
            self._offer(self.game, with_asking(game, ask))
        except ValueError as error:
            self._offer(self.game, "")
            self._note.say(str(error), error=True)
        else:
            how = AS_LINK if self._site else AS_TEXT
            self._note.say(f"{how} {how_it_stands} {ABOUT}{ASKING * bool(ask)}")

    def _offer(self, box: CopyBox, text: str) -> None:
        link = f"{self._site}#{text}" if self._site and text else ""
        box.text = link or text
        self._codes[box].show(link)
