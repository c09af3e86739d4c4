"""A table whose players are the people who have sat down at it, each with a screen of their own."""

import secrets
import time
from dataclasses import replace

from warwidget.engine import saving
from warwidget.engine.game import Game
from warwidget.engine.options import MAX_PLAYERS
from warwidget.engine.rules import Rules, seated
from warwidget.friends.hosted_game import hosted_sitting
from warwidget.friends.seating import Person, Seating
from warwidget.play.changes import with_players
from warwidget.play.clock import Clock
from warwidget.play.settings import SETTINGS, Player, Settings
from warwidget.play.sitting import Sitting
from warwidget.play.status import HOST, Pause
from warwidget.play.store import Store
from warwidget.play.table import Place, Table


class HostedTable(Table):
    """`line_up` is who is in this game. It follows the `seating` until the game ends."""

    def __init__(self, rules: Rules, settings: Settings, clock: Clock, store: Store) -> None:
        self.seating = Seating(settings.people[HOST])
        self.line_up: dict[int, Person] = {}
        place = Place(given=("rules", *SETTINGS))
        super().__init__(self._shuffled(rules), settings, place, store, clock, time.time)

    def open(self, text: str) -> None:
        if saving.kind_of(text) == "game":
            self.choose(hosted_sitting(text))
        else:
            self.choose(self._shuffled(Rules.load(text)))

    def reseat(self) -> None:
        """Someone has sat down, stood up or changed their name."""
        with self._changing():
            before = self._playing
            self._seat()
            self._change_rules(self.rules)
            self.match.change_players(newcomer=bool(self._playing - before))

    def vacate(self, seat: int) -> None:
        """A seat that the next deal had only for a latecomer goes with them."""
        with self._changing():
            dealt = self.match.game.rules.players
            for_latecomers = dealt < self.rules.players == self.seating.size
            self.seating.vacate(seat)
            if for_latecomers:
                self._change_rules(seated(self.rules, dealt))
            self.reseat()

    @property
    def _cost_of_skipping(self) -> Pause:
        return "friends" if len(self._playing) > 1 else ""

    @property
    def _playing(self) -> set[Person]:
        return {person for person in self.line_up.values() if person.state != "left"}

    def _load(self, sitting: Sitting, deal: bool = True, show: bool = True) -> None:
        seating, game, names = self.seating, sitting.game, sitting.seating.get("people", ())
        seating.game, self.line_up = sitting.id * bool(game.rules.hand), {}
        if any(names) and (game.moves or sitting.id != self._sitting.id):
            seating.restore(names)
        else:
            seating.release()
            for person in seating.people.values():
                person.hands.pop(sitting.id, None)
        super()._load(sitting, deal, show)
        self.rules = self._fitted(self.rules)

    def _seat(self) -> None:
        match, seating = self.match, self.seating
        seats = match.game.rules.players
        if match.game.result:
            seating.game = ""
        if not match.game.result or not self.line_up:
            self.line_up = {seat: p for seat, p in seating.people.items() if seat < seats}
            people = [self.line_up.get(seat) for seat in range(MAX_PLAYERS)]
            playing = [p.name if p and p.state != "left" else None for p in people]
            players = Settings(people=tuple(playing)).players(seats)
            match.players = [Player(player.name, player.computer) for player in players]
            # Those who have left are saved with the game too, so that their hands stay theirs.
            names = tuple(person.name if person else None for person in people)
            match.settings = replace(match.settings, people=names)
        # Asking is for one screen.
        match.settings = replace(match.settings, ask=None)
        for seat, person in seating.people.items():
            dealt_in = self.line_up.get(seat) is person and person.state == "seated"
            if dealt_in and seating.game:
                dealt_in = person.hands.setdefault(seating.game, seat) == seat
            if person.visitor:
                person.visitor.seats = (seat,) * dealt_in

    def _fitted(self, rules: Rules) -> Rules:
        return with_players(rules, self.seating.size)

    def _shuffled(self, rules: Rules) -> Sitting:
        # Far too many seeds to try them all against the cards that have shown.
        return Sitting(Game(self._fitted(rules), secrets.randbits(96)))

    def _restarted(self, rules: Rules) -> Game | None:
        """Never from the same seed, of which the hands already seen would tell."""
        return super()._restarted(rules) if self.match.game.typed else self._shuffled(rules).game
