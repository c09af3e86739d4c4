"""What only the host has: the link, the options, saving, and the seats of those who are away."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal
from urllib.parse import urlsplit

import ipywidgets as w

from warwidget.engine.options import MAX_PLAYERS
from warwidget.friends import limits
from warwidget.friends import messages as m
from warwidget.friends.address import LOOPBACK
from warwidget.widgets.kit.copy_box import CopyBox
from warwidget.widgets.kit.drawers import Drawer, Drawers
from warwidget.widgets.kit.form import Note, button, classed, row, set_visible
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.kit.qr_code import QrCode
from warwidget.widgets.kit.tiles import Tiles
from warwidget.widgets.table.open_panel import OpenPanel
from warwidget.widgets.table.settings_panel import OptionsPanel, SettingControls, speed_buttons

SAVING = "This computer saves the game as it goes. Continue it under Open, whenever you host."
TELLING = "The text tells the hidden cards, so keep it to yourself until the end."
HIDDEN = "Its text would tell the others' hands, so you can copy that only at the end."


def link_card(link: str) -> w.Box:
    """A link that no other device can open gets no code to scan."""
    box = CopyBox(label="Send your friends this link", action="Copy the link", text=link)
    if urlsplit(link).hostname == LOOPBACK:
        box.label, parts = "For now, this link works only on this computer", [box]
    else:
        parts = [QrCode(link), box]
    card: w.Box = classed(row(*parts), "ww-link")
    return card


class HostPanel(w.VBox):
    """`tiles` and `speed` are for the seat to place."""

    def __init__(self, send: Callable[[m.Request], None]) -> None:
        self._send = on_loop(send)
        self.tiles = classed(Tiles("Games", {}, partial(self._choose, "pick")), "ww-games")
        self.speed = SettingControls(self._edit, speed=speed_buttons())
        self._hand_over = {
            seat: button("", partial(self._send, m.HandOver(seat=seat)))
            for seat in range(1, MAX_PLAYERS)
        }
        self._note, self._saving = Note(), Note()
        self._copy = CopyBox(label="This game", action="Copy the game")
        self._copy_box = w.VBox([self._copy])
        keyed = partial(self._choose, "resume"), partial(self._choose, "delete")
        panels = {
            "options": Drawer("Options", partial(OptionsPanel, self._edit, self.tiles.pick, True)),
            "save": Drawer("Save", w.VBox([self._copy_box, self._saving])),
            "open": Drawer(
                "Open", partial(OpenPanel, self._open, *keyed, limits.PASTED_CHARACTERS)
            ),
        }
        self._drawers = Drawers(panels)
        self._drawers.observe(lambda _: self._show_drawer(), "opened")
        super().__init__([row(*self._hand_over.values()), self._note, self._drawers])

    def show(self, lobby: m.Lobby, hosts: m.HostsPart) -> None:
        self._lobby, self._hosts = lobby, hosts
        self.tiles.offer({"": hosts.tiles})
        self.tiles.chosen = hosts.chosen
        self.speed.show(hosts.settings)
        self._note.say(hosts.note, news=True)
        chairs = dict(enumerate(lobby.chairs))
        for seat, control in self._hand_over.items():
            absent = seat in chairs and chairs[seat].state in ("away", "expected")
            control.description = f"Give {chairs[seat].name}'s seat to a computer" if absent else ""
            set_visible(control, absent)
        self._show_drawer()

    def refuse_text(self, why: str) -> None:
        self._drawers.panels["open"].pasted.complain(why)

    def _show_drawer(self) -> None:
        lobby, hosts, panels = self._lobby, self._hosts, self._drawers.panels
        match self._drawers.opened:
            case "options":
                people = (s for s, chair in enumerate(lobby.chairs) if chair.state != "computer")
                seats = min(max(1, *people) + 1, hosts.rules.players)
                panels["options"].rules_panel.least_players = seats
                panels["options"].show(hosts.rules, hosts.settings)
            case "save":
                self._copy.text = lobby.game_text
                set_visible(self._copy_box, bool(lobby.game_text))
                self._saving.say(f"{SAVING} {TELLING if lobby.game_text else HIDDEN}")
            case "open":
                panels["open"].show(hosts.games)

    def _open(self, text: str) -> None:
        if len(text) > limits.PASTED_CHARACTERS:
            limit = f"{limits.PASTED_CHARACTERS:,} characters"
            raise ValueError(f"This text is too long to open here: the limit is {limit}.")
        self._choose("open", text)

    def _choose(self, how: Literal["pick", "open", "resume", "delete"], what: str) -> None:
        self._send(m.Choose(type=how, what=what))

    def _edit(self, **changes: Any) -> None:
        self._send(m.Edit(**changes))
