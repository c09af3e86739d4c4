"""The people at a hosted table: who sits where, and who may do what."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from warwidget.engine.game import Game
from warwidget.engine.rules import MAX_PLAYERS, Rules
from warwidget.friends import messages as m
from warwidget.play.changes import change_rules, waiting_note
from warwidget.play.clock import Clock
from warwidget.play.commands import carry_out
from warwidget.play.match import Match
from warwidget.play.scenes import Scene
from warwidget.play.settings import Player, Settings, clean_name
from warwidget.play.status import Status

HOST = 0
UNNAMED_HOST = "Host"


class Visitor:
    """One open page. It is a Screen, which is sent its own seat's view and nothing more."""

    def __init__(self, send: Callable[[m.News], None]) -> None:
        self.send = send
        self.seat: int | None = None
        self.seats: tuple[int, ...] = ()

    def show(self, scene: Scene) -> None:
        self.send(m.Show(scene=scene))

    def cut(self, cue: int, after: int) -> None:
        self.send(m.Cut(cue=cue, after=after))

    def update(self, status: Status) -> None:
        self.send(m.Update(status=status))


@dataclass
class Person:
    name: str
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    visitor: Visitor | None = None


class Party:
    def __init__(self, rules: Rules, settings: Settings, clock: Clock, link: str) -> None:
        self.host = Person(settings.people[HOST] or UNNAMED_HOST)
        self._people: dict[int, Person] = {HOST: self.host}
        self._rules, self._settings, self._link = rules, settings, link
        self._visitors: list[Visitor] = []
        self._told: dict[Visitor, m.Lobby] = {}
        self._begun = False
        self.match = Match(self._new_game(), (), settings, clock, self._tell_lobby)
        self._deal(self.match.game)

    def hear(self, visitor: Visitor, request: m.Request) -> None:
        if visitor not in self._visitors:
            if isinstance(request, m.Enter):
                self._enter(visitor, request)
        elif isinstance(request, m.Sit):
            self._sit(visitor, request.name)
        elif not self._as_player(visitor, request) and visitor.seat == HOST:
            self._as_host(request)
        self._tell_lobby()

    def leave(self, visitor: Visitor) -> None:
        if visitor not in self._visitors:
            return
        self._visitors.remove(visitor)
        self._told.pop(visitor, None)
        self.match.audience.leave(visitor)
        if visitor.seat is not None:
            self._people[visitor.seat].visitor = None
        if visitor.seats:
            self.match.away(visitor)
        self._tell_lobby()

    def close(self) -> None:
        self.match.close()
        visitors, self._visitors = self._visitors, []
        for visitor in visitors:
            visitor.send(m.CLOSED)

    def deal_again(self) -> None:
        self._deal(self._new_game())

    def skip(self) -> None:
        self.match.skip()

    def _as_player(self, visitor: Visitor, request: m.Request) -> bool:
        """Returns whether the request was one that any player may make."""
        match, playing = self.match, bool(visitor.seats)
        match request:
            case m.Here(type="arrive"):
                (match.arrive if playing else match.glimpse)(visitor)
            case m.Away(why=why) if playing:
                match.away(visitor, why)
            case m.Here(type="alive") if playing:
                match.alive(visitor)
            case m.Give(command=command):
                hosting = visitor.seat == HOST
                self._begun |= hosting and command in ("flip", "auto-play")
                if hosting or self._begun:
                    carry_out(command, self, visitor, hosting)
            case m.Done(scene=scene) if playing:
                match.done(visitor, scene)
            case m.Snap(seat=seat, cue=cue, ms=ms):
                match.snap(visitor, seat, cue, ms)
            case _:
                return False
        return True

    def _as_host(self, request: m.Request) -> None:
        match request:
            case m.Choose(rules=rules, settings=settings):
                self._rules = rules
                self._settings = self.match.settings = settings
                self._follow_rules()
            case m.HandOver(seat=seat) if seat != HOST and seat in self._people:
                visitor = self._people[seat].visitor
                if not self.match.audience.is_present(visitor):
                    del self._people[seat]
                    if visitor:
                        visitor.seat, visitor.seats = None, ()
                    self._reseat()

    # Seats.

    def _enter(self, visitor: Visitor, request: m.Enter) -> None:
        seat = self._claimed(request.token)
        spare = self._claimed(request.spare)
        if seat is None and spare is not None and not self._people[spare].visitor:
            seat = spare
        if seat is None and len(self._people) == MAX_PLAYERS:
            visitor.send(m.FULL)
            return
        if seat is not None and (earlier := self._people[seat].visitor):
            self.leave(earlier)
            earlier.send(m.MOVED)
        self._visitors.append(visitor)
        self.match.audience.join(visitor)
        if seat is not None:
            self._people[seat].visitor, visitor.seat = visitor, seat
            self._assign_seats()

    def _claimed(self, token: str) -> int | None:
        for seat, person in self._people.items():
            if secrets.compare_digest(person.token.encode(), token.encode(errors="replace")):
                return seat
        return None

    def _sit(self, visitor: Visitor, typed: str) -> None:
        try:
            name = self._free_name(typed, visitor.seat)
        except ValueError as error:
            visitor.send(m.Refusal(text=str(error)))
            return
        if visitor.seat is not None:
            self._people[visitor.seat].name = name
        elif free := [seat for seat in range(MAX_PLAYERS) if seat not in self._people]:
            visitor.seat = free[0]
            self._people[visitor.seat] = Person(name, visitor=visitor)
        else:
            self.leave(visitor)
            visitor.send(m.FULL)
            return
        self._reseat()
        if visitor.seats and not self.match.audience.is_present(visitor):
            self.match.arrive(visitor)

    def _free_name(self, typed: str, own_seat: int | None) -> str:
        name = clean_name(typed)
        taken = [person.name for seat, person in self._people.items() if seat != own_seat]
        if not name:
            raise ValueError("Type a name, so that the others know who you are.")
        if name.casefold().rstrip(" 1234") in ("you", "computer") or name.casefold() in map(
            str.casefold, taken
        ):
            raise ValueError(f"The name {name} is taken: choose another.")
        return name

    def _reseat(self) -> None:
        self._follow_rules()
        self._assign_seats()
        self.match.redraw()

    def _assign_seats(self) -> None:
        seats = self.match.game.rules.players
        people = [self._people[s].name if s in self._people else None for s in range(seats)]
        self.match.players = [
            Player(p.name, p.computer) for p in Settings(people=tuple(people)).players(seats)
        ]
        for visitor in self._visitors:
            in_game = visitor.seat is not None and visitor.seat < seats
            visitor.seats = (visitor.seat,) if in_game and visitor.seat is not None else ()

    # Games.

    @property
    def _wanted(self) -> Rules:
        """The host's rules, with a seat for everyone."""
        return replace(self._rules, players=max(self._rules.players, max(self._people) + 1))

    def _new_game(self) -> Game:
        # Far too many seeds to try them all against the cards that have shown.
        return Game(self._wanted, secrets.randbits(96))

    def _follow_rules(self) -> None:
        if fresh := change_rules(self.match, self._wanted):
            self._deal(fresh)

    def _deal(self, game: Game) -> None:
        self._begun = False
        self.match.load(game)
        watching = [visitor for visitor in self._visitors if not visitor.seats]
        self._assign_seats()
        for visitor in watching:
            if visitor.seats:
                self.match.audience.mark_present(visitor)
        self.match.redraw(deal=True)

    def _tell_lobby(self) -> None:
        chairs = tuple(
            map(self._chair, range(max(self.match.game.rules.players, max(self._people) + 1)))
        )
        for visitor in self._visitors:
            lobby = m.Lobby(
                chairs=chairs,
                seat=visitor.seat,
                token="" if visitor.seat is None else self._people[visitor.seat].token,
                rules=self._wanted,
                settings=self._settings,
                note=self._note(visitor),
                link=self._link,
            )
            if self._told.get(visitor) != lobby:
                self._told[visitor] = lobby
                visitor.send(lobby)

    def _chair(self, seat: int) -> m.Chair:
        person = self._people.get(seat)
        if person is None:
            players = self.match.players
            return m.Chair(
                name=players[seat].name if seat < len(players) else "Computer", state="computer"
            )
        if person.visitor and not person.visitor.seats:
            return m.Chair(name=person.name, state="next game")
        here = self.match.audience.is_present(person.visitor)
        return m.Chair(name=person.name, state="here" if here else "away")

    def _note(self, visitor: Visitor) -> str:
        if visitor.seat == HOST:
            return waiting_note(self.match.game, self._wanted)
        if not self.host.visitor:
            return "The host is not at the table. The game is kept until they come."
        if visitor.seat is not None and not visitor.seats:
            return "You will be dealt in for the next game."
        return "" if self._begun or self.match.game.result else "Waiting for the host to start."
