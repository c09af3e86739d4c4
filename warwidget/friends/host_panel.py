"""What only the host has: the link, the options, and the seats of those who are away."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any

import ipywidgets as w
import segno

from warwidget.engine.rules import MAX_PLAYERS
from warwidget.friends import messages as m
from warwidget.widgets.kit.form import Drawers, button, classed, row, set_visible
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.kit.rules_panel import RulesPanel
from warwidget.widgets.table.settings_panel import SettingsControls


def link_card(link: str) -> w.HTML:
    code = segno.make(link).png_data_uri(scale=4, border=3)
    card = (
        f'<figure><img src="{code}" alt="QR code of the link"><figcaption>'
        f"Send your friends this link, or let them scan it."
        f"<code>{escape(link)}</code></figcaption></figure>"
    )
    return classed(w.HTML(card), "ww-link")


class HostPanel(w.VBox):
    def __init__(
        self, lobby: m.Lobby, send: Callable[[m.Request], None], *extras: w.Widget
    ) -> None:
        self._lobby, self._send = lobby, on_loop(send)
        self.controls = controls = SettingsControls(self._edit)
        self._rules = RulesPanel(
            lobby.rules, on_edit=self._edit_rules, extras=(controls.skill, controls.countdown)
        )
        self._hand_over = {
            seat: button(
                f"Give seat {seat + 1} to a computer", partial(self._send, m.HandOver(seat=seat))
            )
            for seat in range(1, MAX_PLAYERS)
        }
        drawers = Drawers(
            {"Invitation": w.VBox([link_card(lobby.link), *extras]), "Options": self._rules}
        )
        drawers.toggles["Invitation"].value = True
        super().__init__([row(*self._hand_over.values()), drawers])

    def show(self, lobby: m.Lobby) -> None:
        self._lobby, self._rules.rules = lobby, lobby.rules
        self.controls.show(lobby.settings, lobby.rules)
        away = [seat for seat, chair in enumerate(lobby.chairs) if chair.state == "away"]
        for seat, control in self._hand_over.items():
            set_visible(control, seat in away)

    def _edit(self, name: str, value: Any) -> None:
        self._send(
            m.Choose(
                rules=self._rules.rules, settings=replace(self._lobby.settings, **{name: value})
            )
        )

    def _edit_rules(self, options: Collection[str]) -> None:
        self._send(m.Choose(rules=self._rules.rules, settings=self._lobby.settings))
