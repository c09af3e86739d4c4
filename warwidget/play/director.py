"""Turns events into shots for one screen: what is seen, for how long, and what is said."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple, assert_never

from warwidget.engine import events as ev
from warwidget.engine.board import Moment, Position
from warwidget.play.narration import CHANT, Voice, chant, flip_call, house_rule_call, war_under_way
from warwidget.play.scenes import Shot, Sound
from warwidget.play.settings import SPEEDS, Player, Settings
from warwidget.play.snaps import Window
from warwidget.play.status import out_of
from warwidget.play.summary import Summary
from warwidget.view.sight import Sight, covered, look, revealed, undealt

# Milliseconds at Normal speed.
DEAL, FLIP, STAKE, TURN, GATHER, SHUFFLE = 900, 460, 260, 300, 400, 600
GLANCE, READ, PONDER = 250, 700, 1500
COUNT, SUSPENSE = 500, 550
# How long cards that do not tie stay up in Speed War.
BEAT = 1000


class News(NamedTuple):
    """What led to `position`. `times` are the reactions to the tie that was last showing."""

    moments: Sequence[Moment]
    position: Position
    summary: Summary | None
    window: Window | None = None
    times: Mapping[int, int | None] = {}

    @property
    def snapped_at(self) -> Position | None:
        """Where a tie was snapped, if one was."""
        snaps = (at for at, e, _ in self.moments if isinstance(e, ev.Captured) and e.how == "snap")
        return next(snaps, None)


@dataclass(frozen=True)
class Director:
    players: Sequence[Player]
    seats: tuple[int, ...]
    settings: Settings

    @property
    def voice(self) -> Voice:
        return Voice.at_screen(tuple(player.name for player in self.players), self.seats)

    def still(self, position: Position, summary: Summary | None) -> Shot:
        """The game as it stands. Speed War's latest flip is face down, so a pause helps nobody."""
        sight = self._sight(position)
        if position.result and summary:
            ending = self.voice.ending(position.result, summary)
            ending = replace(ending, festive=self._outcome(position.result) == "win")
            text = f"{self.voice.verdict(position.result)} {ending.reason}. {ending.biggest_war}."
            return Shot(replace(sight, ending=ending), text=text)
        counts = self.voice.roll_call(enumerate(position.counts))
        sight = covered(sight, position) if _is_race(position) else sight
        war = f"{war_under_way(position)} " if sight.war else ""
        return Shot(sight, text=f"{war}Cards held: {counts}.")

    def countdown(self, position: Position) -> list[Shot]:
        sight = replace(self.still(position, None).sight, last=())
        return [
            Shot(replace(sight, callout="3"), hold=COUNT, text="Get ready…", cue=True),
            *(Shot(replace(sight, callout=count), hold=COUNT) for count in "21"),
        ]

    def scene(self, news: News) -> Iterator[Shot]:
        moments, position, _, window, times = news
        for moment, text in zip(moments, self._story(moments), strict=True):
            for shot in self._shots(moment, text, news):
                sight = covered(shot.sight, position) if window and window.again else shot.sight
                # In a race, a tie that has been taken must not look like one to snap at.
                yield replace(shot, sight=replace(sight, last=()) if window else sight)
        if window and window.flip:
            reactions = self.voice.reactions(times, out_of(at)) if (at := news.snapped_at) else ""
            # Until the cards show, this is the same whether or not they tie.
            hold = window.length if window.tie else self._paced(BEAT)
            text = self.voice.showing(window.flip, position.rules)
            yield Shot(
                self._sight(position), self._paced(FLIP), hold, text, "flip", True, reactions
            )

    def _story(self, moments: Sequence[Moment]) -> Iterator[str]:
        """What is said at each. The last words on a battle stay up, so they tell all of it."""
        lead_up = ""
        burnt: list[int] = []
        for moment, following in zip_longest(moments, moments[1:]):
            text, event = self.voice.tell(moment), moment.event
            # A run of burns is told once, or one eager finger would hold the whole table up.
            burnt = [*burnt, event.seat] if isinstance(event, ev.Burned) else []
            if burnt:
                more = following and isinstance(following.event, ev.Burned)
                text = "" if more else self.voice.burns(burnt, moment.before)
            if isinstance(event, ev.Discarded | ev.Returned) and (tie := moment.before.flip):
                text = f"{self.voice.tie(tie, moment.before.rules)} {text}"
            if isinstance(event, ev.Revealed | ev.Paid):
                text = lead_up = f"{lead_up} {text}".lstrip()
            if isinstance(event, ev.Captured):
                text, lead_up = f"{lead_up} {text}".lstrip(), ""
            yield text

    def _shots(self, moment: Moment, text: str, news: News) -> Iterator[Shot]:
        before, event, after = moment
        sight, paced = self._sight(after), self._paced
        match event:
            case ev.Dealt():
                yield Shot(undealt(sight))
                yield Shot(sight, paced(DEAL), text=text)
            case ev.Flipped():
                yield from () if _is_race(after) else self._flip(event, after, text)
            case ev.Staked():
                yield from self._stake(event, before, after)
            case ev.Revealed():
                # The war looks lost, for a breath.
                yield Shot(self._sight(before, marks=True), hold=paced(SUSPENSE), sound="roll")
                callout = house_rule_call(event, after.rules)
                sight = replace(self._sight(after, marks=True), callout=callout)
                yield Shot(sight, paced(FLIP), paced(PONDER), text, "right")
            case ev.Paid(seat):
                snapped = news.snapped_at is not None
                callout = "Snap! " * snapped + house_rule_call(event, after.rules)
                was, now = (self._won(at, seat, snapped) for at in (before, after))
                yield Shot(replace(was, callout=callout), hold=paced(READ), text=text)
                yield Shot(replace(now, callout=callout), paced(FLIP), paced(GLANCE), sound="drum")
            case ev.Captured():
                yield from self._capture(event, before, text, news.times)
                yield Shot(sight, paced(GATHER))
            case ev.Discarded() | ev.Returned():
                callout = "Discarded" if isinstance(event, ev.Discarded) else "Taken back"
                tie = replace(self._sight(before, marks=True), callout=callout)
                yield Shot(tie, hold=paced(READ), text="Nobody snapped. " * _is_race(before) + text)
                yield Shot(sight, paced(SHUFFLE))
            case ev.Reshuffled():
                yield Shot(self._sight(before), text=text)
                yield Shot(sight, paced(SHUFFLE), paced(GLANCE))
            case ev.Burned():
                burn = Shot(replace(sight, callout="Burn!"), paced(STAKE), PONDER, text, "burn")
                yield from [burn] * bool(text)
            case ev.Ended(result):
                yield replace(self.still(after, news.summary), sound=self._outcome(result))
            case ev.RulesChanged():
                yield Shot(sight)
            case ev.Forfeited() | ev.Stalemate() | ev.TimeCalled():
                yield from [Shot(sight, paced(FLIP), paced(PONDER), text)] * bool(text)
            case ev.Drew() | ev.Called() | ev.Chose() | ev.Repeated():
                pass  # Hands have a director of their own, and a loop's laps are never seen.
            case _:
                assert_never(event)

    def _outcome(self, result: ev.Result) -> Sound:
        """How the game ended for those at this screen. Onlookers cheer for anyone."""
        if result.winner is None:
            return "draw"
        return "win" if result.winner in self.seats or not self.seats else "lose"

    def _paced(self, milliseconds: int) -> int:
        return round(milliseconds * SPEEDS[self.settings.speed])

    def _flip(self, flip: ev.Flipped, position: Position, text: str) -> Iterator[Shot]:
        sight, move = self._sight(position), FLIP
        hidden = covered(self._sight(position, marks=False), position)
        if self.settings.countdown:
            yield Shot(hidden, self._paced(STAKE))
            yield from (Shot(replace(hidden, callout=n), hold=self._paced(COUNT)) for n in "321")
            move = TURN
        elif flip.war:
            # The cards that decide a war wait face down, for a breath.
            whole = flip.down and not flip.spared
            hidden = replace(hidden, callout=chant(flip.down, flip.down) if whole else "")
            yield Shot(hidden, self._paced(STAKE), self._paced(SUSPENSE), sound="roll")
            move = TURN
        sight = replace(sight, callout=flip_call(flip, position.rules))
        hold = PONDER if flip.short else READ if sight.callout else 0
        sound: Sound = "war" if flip.tied and sight.war else "flip"
        yield Shot(sight, self._paced(move), self._paced(hold), text, sound)

    def _stake(self, stake: ev.Staked, before: Position, after: Position) -> Iterator[Shot]:
        if stake.number == 1 and _is_race(after):
            yield Shot(self._sight(before, marks=True), text="Nobody snapped: war!", sound="war")
        sight = replace(self._sight(after, marks=True), callout=chant(stake.number, stake.of))
        # The chant has a beat between its words. A longer war is counted out without one.
        hold = GLANCE if stake.of <= len(CHANT) else 0
        yield Shot(sight, self._paced(STAKE), self._paced(hold), sound="drum")

    def _capture(
        self, capture: ev.Captured, position: Position, text: str, times: Mapping[int, int | None]
    ) -> Iterator[Shot]:
        """The winning card is marked, and any face-down cards are shown, before they are taken."""
        marked = self._won(position, capture.seat, capture.how == "snap")
        sight = revealed(marked, position)
        turn = self._paced(TURN) if sight != marked else 0
        if capture.how == "snap" and times:
            reactions = last = self.voice.reactions(times, out_of(position))
            if list(times.values()).count(times.get(capture.seat, -1)) > 1:
                reactions += ": a dead heat, settled by lot"
            sight = replace(sight, callout="Snap!")
            yield Shot(sight, turn, PONDER, f"{text} {reactions}.", "snap", times=last)
        else:
            quick, slow = (GLANCE, READ) if _is_race(position) else (READ, PONDER)
            scored = any(seat.score for seat in sight.seats)
            hold = PONDER if turn else slow if scored else quick
            yield Shot(sight, turn, self._paced(hold), text)

    def _won(self, position: Position, winner: int, snapped: bool) -> Sight:
        """The table as it is about to be taken, with this win counted towards a streak."""
        sight = self._sight(position, marks=True)
        if position.rules.streak and position.flip:
            seats = (
                replace(seen, streak=(seen.streak + 1) * (seat == winner))
                for seat, seen in enumerate(sight.seats)
            )
            sight = replace(sight, seats=tuple(seats))
        # A tie that is snapped is marked, but is no war.
        return replace(sight, war=self._sight(position).war) if snapped else sight

    def _sight(self, position: Position, marks: bool | None = None) -> Sight:
        # Spotting the tie is the whole of Speed War, so there marks and scores wait for the snap.
        speed = _is_race(position)
        sight = look(position, self.voice.names, marks=not speed if marks is None else marks)
        seats = tuple(
            replace(seat, key=player.key if speed else "")
            for seat, player in zip(sight.seats, self.players, strict=True)
        )
        return replace(sight, seats=seats, near=self.seats[0] if self.seats else 0)


def _is_race(position: Position) -> bool:
    return position.rules.mode == "speed"
