"""One person's place at a hosted table: the same screen, with the server as its dealer."""

from collections.abc import Callable
from html import escape

import ipywidgets as w

from warwidget.engine.checks import listed
from warwidget.friends import messages as m
from warwidget.friends.connection import TableConnection
from warwidget.friends.host_panel import HostPanel, link_card
from warwidget.friends.seating import UNNAMED_HOST
from warwidget.play.names import MAX_NAME
from warwidget.play.status import HOST
from warwidget.view.markup import NO_FORMULAS
from warwidget.widgets.kit.assets import stylesheet
from warwidget.widgets.kit.copy_box import CopyBox
from warwidget.widgets.kit.entry import Entry
from warwidget.widgets.kit.form import (
    Field,
    Note,
    Shelf,
    button,
    classed,
    row,
    set_class,
    set_visible,
)
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.kit.root import Root
from warwidget.widgets.table.screen import ScreenWidget

LONGEST_TYPED = 100


class Seat(Root):
    """`on_news` hears of the lobby and the farewell."""

    def __init__(self, url: str, on_news: Callable[[m.Lobby | m.Farewell], None]) -> None:
        super().__init__()
        self._on_news = on_news
        self.connection = connection = TableConnection(url, self._hear)
        self._lobby: m.Lobby | None = None
        self._ended = False
        self._join = Field(Entry("Your name", "Take a seat", LONGEST_TYPED, self._sit))
        self._join.control.main = True
        self._rename = Field(Entry("Your name", "Rename", LONGEST_TYPED, self._sit))
        self._chairs, self._seed = classed(w.HTML(), "ww-chairs"), Note()
        self._tiles, self._link, self._speed, self._host = Shelf(), Shelf(), Shelf(), Shelf()
        self.screen = ScreenWidget(
            connection,
            self._seats,
            connection.give,
            lambda offer: connection.send(m.Accept(offer=offer)),
            *(self._tiles, self._join, self._chairs),
        )
        self._leave = button("Leave the table", on_loop(lambda: connection.send(m.Stand())))
        self._game_text = CopyBox(label="This game, to open at any table", action="Copy the game")
        sound = w.Checkbox(True, description="Sound", indent=False)
        sound.observe(on_loop(lambda change: self._set_sound(change.new)), "value")
        self._set_sound(True)
        pace = classed(row(self._speed, sound, self._leave), "ww-pace-row")
        # In a box, as an anywidget does not follow a change of its classes.
        self._game_box = w.VBox([self._game_text])
        parts = [
            self._link,
            self.screen,
            self._seed,
            pace,
            self._host,
            self._rename,
            self._game_box,
        ]
        # The table says hello when it is first seen, so it is hidden until the line is open.
        self._room = classed(w.VBox(parts), "ww-hidden")
        styles = stylesheet("kit/css/stage", "table/table", "../friends/friends")
        self.children = [styles, self._room]

    def close(self) -> None:
        self.connection.close()
        super().close()

    def __repr__(self) -> str:
        return "Seat()"

    def _seats(self) -> tuple[int, ...]:
        lobby = self._lobby
        return (lobby.seat,) if lobby and lobby.playing and lobby.seat is not None else ()

    def _set_sound(self, on: bool) -> None:
        self.screen.stage.set_controls(sound=on)

    def _sit(self, name: str) -> None:
        self._name_field.explain()
        self.connection.send(m.Sit(name=name))

    @property
    def _name_field(self) -> Field:
        return self._rename if self._lobby and self._lobby.seat is not None else self._join

    def _hear(self, news: m.News | None) -> None:
        match news:
            case m.Show(scene=scene):
                self.screen.show(scene)
            case m.Cut(cue=cue, after=after):
                self.screen.cut(cue, after)
            case m.Update(status=status):
                self.screen.update(status)
                self._seed.say(f"This game's seed was {status.seed}." if status.over else "")
            case m.Refusal(about="name", text=text):
                self._name_field.complain(text)
            case m.Refusal(text=text):
                self._host.held.refuse_text(text)
            case m.Lobby():
                self._show_lobby(news)
                self._on_news(news)
            case m.Farewell():
                self._ended = True
                self._on_news(news)
            case None if not self._ended:
                self._on_news(m.CLOSED)

    def _show_lobby(self, lobby: m.Lobby) -> None:
        before, self._lobby = self._lobby, lobby
        screen, seat, hosts = self.screen, lobby.seat, lobby.hosts
        screen.hosting, screen.aside = hosts is not None, _aside(lobby)
        screen.prompt(hosts.offers if hosts else ())
        expected = [chair.name for chair in lobby.chairs if chair.state == "expected"]
        hint = (
            f"Seats are kept for {listed(expected)}." if expected else f"Up to {MAX_NAME} letters."
        )
        if not before or before.chairs != lobby.chairs:
            self._join.explain(hint)
        self._rename.control.text = "" if seat is None else lobby.chairs[seat].name
        self._chairs.value = ("" if hosts else _rules(lobby)) + _roll(lobby)
        self._game_text.text = "" if hosts else lobby.game_text
        for part, visible in {
            self._join: seat is None,
            self._rename: seat is not None,
            self._leave: seat is not None and not hosts,
            self._game_box: bool(self._game_text.text),
            self._room: True,
        }.items():
            set_visible(part, visible)
        if hosts:
            self._show_host(lobby, hosts)
        # The host has been looking at the link until the first guest sits down.
        if before and (before.seat != seat or _people(before) == 1 < _people(lobby)):
            screen.summon()

    def _show_host(self, lobby: m.Lobby, hosts: m.HostsPart) -> None:
        if not self._host.held:
            self._link.hold(link_card(hosts.link))
            self._host.hold(panel := HostPanel(self.connection.send))
            self._tiles.hold(panel.tiles)
            self._speed.hold(panel.speed.controls["speed"])
        set_class(self._link, "ww-kept-in-view", _people(lobby) == 1)
        self._host.held.show(lobby, hosts)


def _people(lobby: m.Lobby) -> int:
    return sum(chair.state != "computer" for chair in lobby.chairs)


def _aside(lobby: m.Lobby) -> str:
    if lobby.hosts and _people(lobby) == 1:
        return "Friends who open the link sit down here."
    return "You will be dealt in for the next game." * (
        lobby.seat is not None and not lobby.playing
    )


def _rules(lobby: m.Lobby) -> str:
    """A guest has no tiles or options to read them from."""
    title, *rules = map(escape, lobby.game)
    return f"<p class='{NO_FORMULAS}'><b>{title}</b> <small>{' · '.join(rules)}</small></p>"


def _roll(lobby: m.Lobby) -> str:
    items = []
    for seat, chair in enumerate(lobby.chairs):
        tags = ["you"] * (seat == lobby.seat)
        tags += ["host"] * (seat == HOST and chair.name != UNNAMED_HOST)
        tags += [chair.state] * (chair.state not in ("here", "computer"))
        items.append(f"<li><b>{escape(chair.name)}</b> <small>{', '.join(tags)}</small></li>")
    return f"<ul aria-label='Seats' class='{NO_FORMULAS}'>{''.join(items)}</ul>"
