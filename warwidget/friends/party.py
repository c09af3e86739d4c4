"""A hosted table: it hears each visitor, and lets them do what their seat allows."""

import secrets
from dataclasses import replace

from warwidget.engine.game import Game
from warwidget.engine.options import MAX_PLAYERS
from warwidget.engine.rules import Rules
from warwidget.friends import messages as m
from warwidget.friends.hosted_game import GameFolder, HostedGame
from warwidget.friends.keeper import Keeper
from warwidget.friends.seating import Person, Seating, Visitor
from warwidget.play.changes import change_rules, waiting_note, with_players
from warwidget.play.clock import Clock
from warwidget.play.commands import carry_out
from warwidget.play.match import Match
from warwidget.play.progress import Progress
from warwidget.play.settings import Player, Settings
from warwidget.play.status import HOST


class Party:
    """The seating says who has each seat, and the match's audience whether their page is here."""

    def __init__(
        self, rules: Rules, settings: Settings, clock: Clock, link: str, folder: GameFolder
    ) -> None:
        self.seating = Seating(settings.people[HOST])
        self._rules, self._link, self._keeper = rules, link, Keeper(folder)
        # Who is in this game. It follows the seating until the game ends, and then stands.
        self._line_up: dict[int, Person] = {}
        self._told: dict[Visitor, m.Lobby | None] = {}
        # The host's page, while it has asked for the saved text.
        self._saving: Visitor | None = None
        # Asking is for one screen.
        self.match = Match(
            self._new_game(), (), replace(settings, ask=None), clock, self._tell_lobby
        )
        self._deal(self.match.game)

    def hear(self, visitor: Visitor, request: m.Request) -> None:
        if visitor in self._told:
            self._act_on(visitor, request)
        elif isinstance(request, m.Enter):
            self._enter(visitor, request)
        self._tell_lobby()

    def leave(self, visitor: Visitor) -> None:
        """The page has gone. Its seat is kept."""
        if visitor not in self._told:
            return
        del self._told[visitor]
        self.match.audience.leave(visitor)
        if (seat := self.seating.seat_of(visitor)) is not None:
            self.seating.people[seat].visitor = None
        self.match.away(visitor, "closed")
        self._tell_lobby()

    def close(self) -> None:
        self.match.close()
        visitors, self._told = list(self._told), {}
        for visitor in visitors:
            visitor.send(m.CLOSED)

    def deal_again(self) -> None:
        self._keeper.put_aside(self.match)
        self._deal(self._new_game())

    def skip(self) -> None:
        self.match.skip()

    def _act_on(self, visitor: Visitor, request: m.Request) -> None:
        match, seat = self.match, self.seating.seat_of(visitor)
        match request:
            case m.Here(type="arrive"):
                match.arrive(visitor)
            case m.Here(type="alive"):
                match.alive(visitor)
            case m.Away(why=why):
                match.away(visitor, why)
            case m.Done(scene=scene):
                match.done(visitor, scene)
            case m.Snap():
                match.snap(visitor, request.seat, request.cue, request.ms)
            case m.Reply(value=value):
                match.reply(visitor, value)
            case m.Give(command=command):
                carry_out(command, self, visitor, hosting=seat == HOST)
            case m.Sit(name=name):
                self._sit(visitor, name)
            case m.Stand() if seat is not None:
                self._vacate(seat)
            case _ if seat == HOST:
                self._as_host(visitor, request)

    def _as_host(self, host: Visitor, request: m.Request) -> None:
        match request:
            case m.Choose(rules=rules, settings=settings):
                self._rules, self.match.settings = rules, replace(settings, ask=None)
                self._follow_rules()
                # Even if nothing came of it, so that the menus go back to what is so.
                self._told[host] = None
            case m.Saving(wanted=wanted):
                self._saving = host if wanted else None
            case m.HandOver(seat=seat) if seat in self.seating.people:
                if not self.match.audience.is_present(self.seating.people[seat].visitor):
                    self._vacate(seat)
            case m.Open(text=text):
                try:
                    self._take_up(HostedGame.load(text))
                except ValueError as error:
                    host.send(m.Refusal(about="text", text=str(error)))
            case m.GoBack() if other := self._keeper.take_back():
                self._take_up(other[1])
                self._keeper.forget(other[0])

    # Seats.

    def _enter(self, visitor: Visitor, request: m.Enter) -> None:
        person = self.seating.owner_of(request.token) or self.seating.owner_of(request.spare)
        if not person and not self.seating.has_room:
            visitor.send(m.FULL)
            return
        if person and (earlier := person.visitor):
            self.leave(earlier)
            earlier.send(m.MOVED)
        self._told[visitor] = None
        self.match.audience.join(visitor)
        if person:
            person.visitor = visitor
            self._assign_seats()

    def _sit(self, visitor: Visitor, name: str) -> None:
        try:
            self.seating.sit(visitor, name)
        except ValueError as error:
            visitor.send(m.Refusal(about="name", text=str(error)))
        else:
            self._reseat()

    def _vacate(self, seat: int) -> None:
        self.seating.vacate(seat)
        self._reseat()

    def _reseat(self) -> None:
        before = dict(self._line_up)
        self._assign_seats()
        self._follow_rules()
        self.match.change_players(newcomer=bool(self._line_up.items() - before.items()))

    def _assign_seats(self) -> None:
        game, people = self.match.game, self.seating.people
        if not game.result or not self._line_up:
            self._line_up = {s: person for s, person in people.items() if s < game.rules.players}
            names = [
                self._line_up[s].name if s in self._line_up else None for s in range(MAX_PLAYERS)
            ]
            players = Settings(people=tuple(names)).players(game.rules.players)
            self.match.players = [Player(player.name, player.computer) for player in players]
        playing = {p.visitor: (s,) for s, p in self._line_up.items() if people.get(s) is p}
        for visitor in self._told:
            visitor.seats = playing.get(visitor, ())

    # Games.

    @property
    def _wanted(self) -> Rules:
        return with_players(self._rules, self.seating.size)

    def _new_game(self) -> Game:
        # Far too many seeds to try them all against the cards that have shown.
        return Game(self._wanted, secrets.randbits(96))

    def _follow_rules(self) -> None:
        if fresh := change_rules(self.match, self._wanted):
            self._deal(fresh)

    def _take_up(self, saved: HostedGame) -> None:
        self._keeper.put_aside(self.match, saved.game.battles)
        if any(saved.people):
            self.seating.restore(saved.people)
        self._rules = saved.game.next_rules
        self._deal(saved.game, saved.progress)

    def _deal(self, game: Game, progress: Progress | None = None) -> None:
        self.match.load(game, progress)
        self._line_up = {}
        self._assign_seats()
        self.match.redraw(deal=not self.match.started)

    # What each page is told.

    def _tell_lobby(self) -> None:
        match, keeper, rules = self.match, self._keeper, self._wanted
        keeper.follow(match, self._line_up)
        chairs = tuple(map(self._chair, range(max(match.game.rules.players, self.seating.size))))
        hosts = m.HostsPart(
            rules=rules,
            settings=match.settings,
            link=self._link,
            note=keeper.problem or waiting_note(match.game, rules),
            offer=keeper.offer,
        )
        for visitor, told in list(self._told.items()):
            seat = self.seating.seat_of(visitor)
            lobby = m.Lobby(
                chairs=chairs,
                seat=seat,
                playing=bool(visitor.seats),
                token="" if seat is None else self.seating.people[seat].token,
                game_text=keeper.text if self._may_have_text(visitor) else "",
                hosts=hosts if seat == HOST else None,
            )
            if told != lobby:
                self._told[visitor] = lobby
                visitor.send(lobby)

    def _may_have_text(self, visitor: Visitor) -> bool:
        """It tells the hidden cards. With hands that would help, so even the host has to ask."""
        hosting = self.seating.seat_of(visitor) == HOST
        asked = visitor is self._saving or not self.match.game.rules.hand
        return self.match.over or (hosting and asked)

    def _chair(self, seat: int) -> m.Chair:
        person, players = self.seating.people.get(seat), self.match.players
        if person is None:
            computer = seat < len(players) and players[seat].computer
            return m.Chair(name=players[seat].name if computer else "Computer", state="computer")
        if person.expected:
            return m.Chair(name=person.name, state="expected")
        if not self.match.audience.is_present(person.visitor):
            return m.Chair(name=person.name, state="away")
        in_game = self._line_up.get(seat) is person
        return m.Chair(name=person.name, state="here" if in_game else "next game")
