"""The chance-to-win meter, following a match."""

from warwidget.play.match import Match
from warwidget.play.ways.answer import exchange_in
from warwidget.widgets.kit.form import Shelf
from warwidget.widgets.lab.meter import Meter


class LiveMeter(Shelf):
    """It shows when the settings ask for it, unless the game is a race."""

    _shown: object = None

    def follow(self, match: Match) -> None:
        if not match.settings.meter or match.way.is_race:
            self.hold(None)
            self._shown = None
            return
        # The meter must not give a battle away while its cards are still moving, or asked about.
        position = match.cursor.earlier if match.audience.watching else match.cursor.position
        if exchange_in(match.way):
            return
        shown = (position, tuple(player.name for player in match.players))
        if not self.held or (not position.in_battle and shown != self._shown):
            self._shown = shown
            self.hold(self.held or Meter())
            self.held.follow(*shown)
