"""What only the host has: the link, the options, saving, and the seats of those who are away."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import ipywidgets as w

from warwidget.engine.options import MAX_PLAYERS
from warwidget.friends import limits
from warwidget.friends import messages as m
from warwidget.friends.address import LOOPBACK
from warwidget.widgets.kit.copy_box import CopyBox
from warwidget.widgets.kit.drawers import Drawer, Drawers
from warwidget.widgets.kit.entry import Entry
from warwidget.widgets.kit.form import Field, Note, button, classed, row, set_visible
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.kit.qr_code import QrCode
from warwidget.widgets.kit.rules_panel import RulesPanel
from warwidget.widgets.table.settings_panel import SettingsControls

ONE_SCREEN = "Asking is for one screen, so a hosted table asks no questions."
SAVING = (
    "This computer saves the game as it goes, and offers it when you next host. "
    "The text tells the hidden cards, so keep it to yourself until the end."
)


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
    def __init__(self, hosts: m.HostsPart, send: Callable[[m.Request], None]) -> None:
        self._hosts, self._send = hosts, on_loop(send)
        self.controls = controls = SettingsControls(self._edit)
        self._rules = RulesPanel(
            hosts.rules,
            on_edit=self._edit_rules,
            extras=(controls.ask, controls.skill, controls.countdown),
        )
        controls.ask.control.disabled = True
        self._hand_over = {
            seat: button("", partial(self._send, m.HandOver(seat=seat)))
            for seat in range(1, MAX_PLAYERS)
        }
        self._note, self._game_text = Note(), ""
        self._copy = CopyBox(label="This game", action="Copy the game")
        self.pasted = Field(
            Entry("Saved text", "Open it", limits.PASTED_CHARACTERS, self._open),
            "Its people get their seats back by giving their names.",
        )
        panels = {
            "options": Drawer("Options", self._rules),
            "save": Drawer("Save", w.VBox([self._copy, Note(SAVING)])),
            "open": Drawer("Open", self.pasted),
        }
        self._drawers = Drawers(panels)
        self._drawers.toggles["save"].observe(on_loop(self._ask_for_text), "value")
        super().__init__([row(*self._hand_over.values()), self._note, self._drawers])

    def show(self, lobby: m.Lobby, hosts: m.HostsPart) -> None:
        self._hosts, self._game_text = hosts, lobby.game_text
        self._show_text()
        self._note.say(hosts.note)
        chairs = dict(enumerate(lobby.chairs))
        seated = max(seat for seat, chair in chairs.items() if chair.state != "computer") + 1
        self._rules.least_players = min(max(seated, 2), hosts.rules.players)
        if self._rules.rules != hosts.rules:
            self._rules.rules = hosts.rules
        self.controls.show(hosts.settings, hosts.rules)
        self.controls.ask.explain(ONE_SCREEN)
        for seat, control in self._hand_over.items():
            absent = seat in chairs and chairs[seat].state in ("away", "expected")
            control.description = f"Give {chairs[seat].name}'s seat to a computer" if absent else ""
            set_visible(control, absent)

    def _ask_for_text(self, change: Any) -> None:
        self._send(m.Saving(wanted=change.new))
        self._show_text()

    def _show_text(self) -> None:
        if self._drawers.toggles["save"].value:
            self._copy.text = self._game_text

    def _open(self, text: str) -> None:
        if len(text) > limits.PASTED_CHARACTERS:
            limit = f"{limits.PASTED_CHARACTERS:,} characters"
            self.pasted.complain(f"This text is too long to open here: the limit is {limit}.")
        else:
            self.pasted.explain()
            self._send(m.Open(text=text))

    def _edit(self, name: str, value: Any) -> None:
        settings = replace(self._hosts.settings, **{name: value})
        self._send(m.Choose(rules=self._rules.rules, settings=settings))

    def _edit_rules(self, options: Collection[str]) -> None:
        self._send(m.Choose(rules=self._rules.rules, settings=self._hosts.settings))
