"""The one cell that voila runs for a visitor, before it is known who they are."""

import os

import anywidget

from warwidget.friends import messages as m
from warwidget.friends.seat import Seat
from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.form import classed
from warwidget.widgets.kit.loop import on_loop


class SeatClaim(anywidget.AnyWidget):
    _esm = script("../friends/seat_claim")


def guest_page() -> Seat:
    claim = classed(SeatClaim(), "ww-hidden")
    token: str | None = None

    def tell_the_page(news: m.Lobby | m.Farewell) -> None:
        nonlocal token
        if isinstance(news, m.Farewell):
            claim.send({"title": news.title, "text": news.text, "again": news.again})
        elif news.token != token:
            token = news.token
            claim.send({"token": token})

    @on_loop
    def enter(widget: object, message: object, buffers: object) -> None:
        match message:
            case {"token": str(own), "spare": str(spare)}:
                seat.connection.open(m.Enter(token=own[:100], spare=spare[:100]))

    address = f"{os.environ['WARWIDGET_TABLE']}?kernel={os.environ['VOILA_KERNEL_ID']}"
    seat = Seat(address, tell_the_page)
    seat.children += (claim,)
    claim.on_msg(enter)
    return seat
