"""One person's place at a hosted table: the same Table, with the server as its dealer."""

import os
from collections.abc import Callable
from html import escape
from importlib.resources import files

import anywidget
import ipywidgets as w

from warwidget.friends import messages as m
from warwidget.friends.connection import TableConnection
from warwidget.friends.party import HOST, UNNAMED_HOST
from warwidget.play.settings import MAX_NAME
from warwidget.widgets.kit.assets import stylesheet
from warwidget.widgets.kit.form import Field, Note, Shelf, button, classed, grid, row, set_visible
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.kit.root import Root
from warwidget.widgets.table.screen import Table


class Seat(Root):
    """`on_news` hears of the lobby and the farewell."""

    def __init__(self, url: str, on_news: Callable[[m.Lobby | m.Farewell], None]) -> None:
        super().__init__()
        self._on_news = on_news
        self.connection = TableConnection(url, self._hear)
        self._speed, self._host, self._note = Shelf(), Shelf(), Note()
        self._table = Table(self.connection, self.connection.give)
        self._name = Field(
            w.Text(description="Your name", continuous_update=False), f"Up to {MAX_NAME} letters."
        )
        self._name.control.observe(lambda change: self._sit(), "value")
        self._join = classed(
            row(self._name, button("Take a seat", self._sit, "ww-primary")), "ww-join"
        )
        self._chairs, self._seed = classed(w.HTML(), "ww-chairs"), Note()
        sound = w.Checkbox(True, description="Sound", indent=False)
        sound.observe(
            on_loop(lambda change: self._table.stage.set_controls(sound=change.new)), "value"
        )
        self._table.stage.set_controls(sound=True)
        self._ended = False
        parts = [
            self._join,
            self._table,
            self._seed,
            self._note,
            self._chairs,
            classed(row(self._speed, sound), "ww-pace-row"),
            self._host,
        ]
        # The table says hello when it is first seen, so it is hidden until the line is open.
        self._room = classed(w.VBox(parts), "ww-hidden")
        self.children = [
            stylesheet("kit/css/stage", "table/table", "../friends/friends"),
            self._room,
        ]

    def close(self) -> None:
        self.connection.close()
        super().close()

    def __repr__(self) -> str:
        return "Seat()"

    @on_loop
    def _sit(self) -> None:
        self._name.explain()
        self.connection.send(m.Sit(name=self._name.control.value[:100]))

    def _hear(self, news: m.News | None) -> None:
        match news:
            case m.Show(scene=scene):
                self._table.show(scene)
            case m.Cut(cue=cue, after=after):
                self._table.cut(cue, after)
            case m.Update(status=status):
                self._table.update(status)
                self._seed.say(f"This game's seed was {status.seed}." if status.over else "")
            case m.Refusal(text=text):
                self._name.complain(text)
            case m.Lobby():
                self._show_lobby(news)
                self._on_news(news)
            case m.Farewell():
                self._ended = True
                self._on_news(news)
            case None if not self._ended:
                self._on_news(m.CLOSED)

    def _show_lobby(self, lobby: m.Lobby) -> None:
        table, hosting = self._table, lobby.seat == HOST
        table.hosting = hosting
        playing = lobby.seat is not None and lobby.chairs[lobby.seat].state != "next game"
        table.sit((lobby.seat,) if playing and lobby.seat is not None else (), {})
        set_visible(self._join, lobby.seat is None)
        self._note.say(lobby.note)
        self._chairs.value = _roll(lobby)
        if hosting:
            self._show_host(lobby)
        set_visible(self._room, True)

    def _show_host(self, lobby: m.Lobby) -> None:
        from warwidget.friends.host_panel import HostPanel

        if not self._host.held:
            name = Field(
                w.Text(lobby.chairs[HOST].name, description="Your name", continuous_update=False)
            )
            self._name = name
            name.control.observe(lambda change: self._sit(), "value")
            self._host.hold(HostPanel(lobby, self.connection.send, grid(name)))
            self._speed.hold(self._host.held.controls.speed)
        self._host.held.show(lobby)


def _roll(lobby: m.Lobby) -> str:
    items = []
    for seat, chair in enumerate(lobby.chairs):
        tags = ["you"] * (seat == lobby.seat)
        tags += ["host"] * (seat == HOST and chair.name != UNNAMED_HOST)
        tags += [chair.state] * (chair.state in ("away", "next game"))
        items.append(
            f"<li>{seat + 1}. <b>{escape(chair.name)}</b> <small>{', '.join(tags)}</small></li>"
        )
    return f"<ul aria-label='Seats'>{''.join(items)}</ul>"


class SeatClaim(anywidget.AnyWidget):
    _esm = (files("warwidget.friends") / "seat_claim.js").read_text("utf-8")


def guest_page() -> Seat:
    """The one cell that voila runs, before it is known who will open the page."""
    claim = classed(SeatClaim(), "ww-hidden")

    def tell_the_page(news: m.Lobby | m.Farewell) -> None:
        if isinstance(news, m.Farewell):
            claim.send({"title": news.title, "text": news.text})
        elif news.token:
            claim.send({"token": news.token})

    @on_loop
    def enter(widget: object, message: object, buffers: object) -> None:
        match message:
            case {"token": str(token), "spare": str(spare)}:
                seat.connection.open(m.Enter(token=token[:100], spare=spare[:100]))

    seat = Seat(
        f"{os.environ['WARWIDGET_TABLE']}?kernel={os.environ['VOILA_KERNEL_ID']}", tell_the_page
    )
    seat.children += (claim,)
    claim.on_msg(enter)
    return seat
