"""A clock and a screen that tests work by hand."""

from dataclasses import dataclass
from typing import Any

from warwidget import Game, Rules
from warwidget.play.match import Match
from warwidget.play.notices import hold_up
from warwidget.play.settings import Settings


@dataclass
class Alarm:
    at: float
    ring: Any

    def cancel(self):
        self.ring = None


class Clock:
    def __init__(self):
        self.now = 0.0
        self._alarms = []

    @property
    def alarms(self):
        self._alarms = [alarm for alarm in self._alarms if alarm.ring]
        return self._alarms

    def time(self):
        return self.now

    def call_later(self, delay, callback):
        self.alarms.append(Alarm(self.now + delay, callback))
        return self._alarms[-1]

    def advance(self, seconds):
        end = self.now + seconds
        while due := [alarm for alarm in self.alarms if alarm.at <= end]:
            alarm = min(due, key=lambda alarm: alarm.at)
            ring, alarm.ring, self.now = alarm.ring, None, alarm.at
            ring()
        self.now = end


class Screen:
    def __init__(self, match, clock, seats):
        self.match, self.clock, self.seats = match, clock, seats
        self.scenes, self.cuts = [], []

    def show(self, scene):
        self.scenes.append(scene)
        self.shown_at = self.clock.now

    def cut(self, cue, after):
        self.cuts.append((cue, after))

    def update(self, status):
        self.status = status

    @property
    def notice(self):
        return hold_up(self.status, self.seats, hosting=True)

    @property
    def scene(self):
        return self.scenes[-1]

    @property
    def said(self):
        return [shot.text for shot in self.scene.shots if shot.text]

    def reach(self, ms):
        self.clock.advance(max(self.shown_at + ms / 1000 - self.clock.now, 0))

    def finish(self):
        number = self.scene.number
        self.reach(self.scene.length)
        self.match.done(self, number)

    def snap(self, ms, seat=None, lag=0):
        """Press `ms` after the cue; the press arrives `lag` ms later."""
        number = self.scene.number
        self.reach(self.scene.lead + ms + lag)
        self.match.snap(self, self.seats[0] if seat is None else seat, number, ms)


def set_table(piles, screens=((0,),), seed=1, settings=None, **rules):
    """A match with its deal shown. Seats that are on no screen are computers."""
    game = Game(Rules(players=len(piles) if piles else 2, **rules), seed, piles)
    people = ["" if any(seat in seats for seats in screens) else None for seat in range(4)]
    chosen, clock = Settings(people=people, **(settings or {})), Clock()
    match = Match(game, chosen.players(game.rules.players), chosen, clock)
    made = [Screen(match, clock, seats) for seats in screens]
    for screen in made:
        match.audience.join(screen)
        match.arrive(screen)
    for screen in made:
        screen.finish()
    return match, *made


def faces(sight):
    """The cards that show, and None for the back."""
    laid = {spot.card for seat in sight.seats for spot in seat.laid + seat.hand}
    return {None, *laid, *(seat.stack_top for seat in sight.seats)}
