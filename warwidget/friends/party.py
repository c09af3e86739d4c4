"""The pages at a hosted table: it hears each, lets it do what its seat allows, and tells it."""

from contextlib import suppress

from warwidget.friends import messages as m
from warwidget.friends.hosted_game import hosted_text
from warwidget.friends.hosted_table import HostedTable
from warwidget.friends.seating import Visitor
from warwidget.play import prompts
from warwidget.play.kinds import introduced, is_maths, tiles_for
from warwidget.play.status import HOST

NO_QUESTIONS = "With friends, the table asks no questions: it shows each answer."


class Party:
    """The seating says who has each seat, and the match's audience whether their page is here."""

    def __init__(self, table: HostedTable, link: str) -> None:
        self.table, self.match, self.seating, self._link = table, table.match, table.seating, link
        self._told: dict[Visitor, m.Lobby | None] = {}
        table.watch(self._tell_lobby)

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
        if person := self.seating.person_at(visitor):
            person.visitor = None
        self.match.away(visitor, "closed")

    def close(self, farewell: m.Farewell = m.CLOSED) -> None:
        self.table.close()
        visitors, self._told = list(self._told), {}
        for visitor in visitors:
            visitor.send(farewell)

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
                # With no card, the page is only shown its hand again.
                match.reply(visitor, None if seat != HOST and HOST in match.status.away else value)
            case m.Give(command=command):
                self.table.give(command, visitor, hosting=seat == HOST)
            case m.Sit(name=name):
                self._sit(visitor, name)
            case m.Stand() if seat is not None:
                self._vacate(seat)
            case _ if seat == HOST:
                self._as_host(visitor, request)

    def _as_host(self, host: Visitor, request: m.Request) -> None:
        table = self.table
        match request:
            case m.Edit():
                table.edit(**request.changes)
                # Even if nothing came of it, so that the menus go back to what is so.
                self._told[host] = None
            case m.HandOver(seat=seat) if seat in self.seating.people:
                if not self.match.audience.is_present(self.seating.people[seat].visitor):
                    self._vacate(seat)
            case m.Accept(offer=offer):
                prompts.accept(table, offer)
            case m.Choose(type=how, what=what):
                try:
                    getattr(table, how)(what)
                except ValueError as error:
                    host.send(m.Refusal(about="text", text=str(error)))

    # Seats.

    def _enter(self, visitor: Visitor, request: m.Enter) -> None:
        person = self.seating.owner_of(request.token) or self.seating.owner_of(request.spare)
        if person:
            self._move_out(person.visitor)
            person.visitor = visitor
        self._told[visitor] = None
        self.match.audience.join(visitor)
        self.table.set()

    def _sit(self, visitor: Visitor, name: str) -> None:
        people, audience = self.seating.people.values(), self.match.audience
        present = [p for p in people if p.state == "seated" and audience.is_present(p.visitor)]
        try:
            self._move_out(self.seating.sit(visitor, name, present))
        except ValueError as error:
            visitor.send(m.Refusal(about="name", text=str(error)))
        else:
            self.table.reseat()

    def _move_out(self, visitor: Visitor | None) -> None:
        if visitor:
            self.leave(visitor)
            visitor.send(m.MOVED)

    def _vacate(self, seat: int) -> None:
        if seat != HOST and (visitor := self.seating.people[seat].visitor):
            visitor.seats = ()
        self.table.vacate(seat)

    # What each page is told.

    def _tell_lobby(self) -> None:
        match, seating = self.match, self.seating
        chairs = tuple(map(self._chair, range(max(match.game.rules.players, seating.size))))
        for visitor, told in list(self._told.items()):
            seat = seating.seat_of(visitor)
            lobby = m.Lobby(
                game=introduced(match.game.next_rules),
                chairs=chairs,
                seat=seat,
                playing=bool(visitor.seats),
                token="" if seat is None else seating.people[seat].token,
                game_text=self._text_for(seat),
                hosts=self._hosts_part if seat == HOST else None,
            )
            if told != lobby:
                self._told[visitor] = lobby
                visitor.send(lobby)

    @property
    def _hosts_part(self) -> m.HostsPart:
        table = self.table
        tiles, chosen = tiles_for(table.rules, table.keeper.options.own)
        return m.HostsPart(
            rules=table.rules,
            settings=table.settings,
            link=self._link,
            note=table.trouble or prompts.rules_note(table) or NO_QUESTIONS * is_maths(table.rules),
            tiles=tiles,
            chosen=chosen,
            offers=prompts.offers(table),
            games=prompts.saved_games(table),
        )

    def _text_for(self, seat: int | None) -> str:
        """It tells the hidden cards, so with hands not even the host has it before the end."""
        match = self.match
        harmless = seat == HOST and not match.game.rules.hand and match.status.state != "skipping"
        with suppress(ValueError):
            return hosted_text(self.table.sitting) if match.over or harmless else ""
        return ""

    def _chair(self, seat: int) -> m.Chair:
        person, players = self.seating.people.get(seat), self.match.players
        if person is None or person.state == "left":
            computer = seat < len(players) and players[seat].computer
            return m.Chair(name=players[seat].name if computer else "Computer", state="computer")
        if person.state == "expected":
            return m.Chair(name=person.name, state="expected")
        if not self.match.audience.is_present(person.visitor):
            return m.Chair(name=person.name, state="away")
        in_game = self.table.line_up.get(seat) is person
        return m.Chair(name=person.name, state="here" if in_game else "next game")
