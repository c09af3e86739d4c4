"""Saving a hosted game as it goes, and holding another for the host to go back to."""

from collections.abc import Mapping
from uuid import uuid4

from warwidget.engine.checks import counted, listed
from warwidget.friends import messages as m
from warwidget.friends.hosted_game import GameFolder, HostedGame
from warwidget.friends.seating import Person
from warwidget.play.match import Match
from warwidget.play.series import SECOND_THOUGHTS


class Keeper:
    """`text` is the game as last saved, and `problem` why it could not be, if so."""

    def __init__(self, folder: GameFolder) -> None:
        self._folder = folder
        self._name = uuid4().hex
        self._other, self._was_left = folder.latest(), False
        self._current: HostedGame | None = None
        self._state: object = None
        self._battles_at_first = 0
        self.text = self.problem = ""

    @property
    def offer(self) -> m.Offer | None:
        played = self._current.game.battles - self._battles_at_first if self._current else 0
        if not self._other or played >= SECOND_THOUGHTS:
            return None
        if self._was_left:
            return m.Offer(label="Undo", text="Your last game is kept.")
        game, people, _ = self._other[1]
        names = listed(name or "a computer" for name in people)
        return m.Offer(label="Continue", text=f"{names}, after {counted(game.battles, 'battle')}.")

    def follow(self, match: Match, line_up: Mapping[int, Person]) -> None:
        game, seats = match.game, range(match.game.rules.players)
        people = tuple(line_up[seat].name if seat in line_up else None for seat in seats)
        progress = match.progress
        state = game, game.moves, people, progress.seconds_used // 1, match.over
        if state == self._state or match.status.state == "skipping":
            return
        self._state, self._current = state, HostedGame(game, people, progress)
        try:
            self.text = self._current.save()
        except ValueError as error:
            self.text, self.problem = "", str(error)
        else:
            if game.moves and match.started and not match.over:
                self._folder.keep(self._name, self.text)
            self.problem = self._folder.problem
        if match.over:
            self._folder.forget(self._name)

    def put_aside(self, match: Match, next_battles: int = 0) -> None:
        """Another game is coming. The one under way, if any, becomes the one to go back to."""
        if self._current and match.started and not match.over:
            self._other, self._was_left = (self._name, self._current), True
        elif not self.offer:
            self._other = None
        self._name, self._battles_at_first = uuid4().hex, next_battles

    def take_back(self) -> tuple[str, HostedGame] | None:
        """The game on offer, with the name to `forget` once it is saved again."""
        other = self._other if self.offer else None
        self._other = None
        return other

    def forget(self, name: str) -> None:
        if not self.problem:
            self._folder.forget(name)
