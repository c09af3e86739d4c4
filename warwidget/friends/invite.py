"""Hosting from a notebook: the table server as a child process, and the host's seat at it."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

import ipywidgets as w
from pydantic import ValidationError

from warwidget.engine.rules import Rules
from warwidget.friends import messages as m
from warwidget.friends.address import Opened, Plan, local_addresses, public_url
from warwidget.friends.roll_call import RollCall
from warwidget.friends.seat import Seat
from warwidget.play.settings import Settings
from warwidget.widgets.kit.form import Field, Note, Shelf, button, grid, row, set_visible
from warwidget.widgets.kit.loop import kernel_loop, on_loop
from warwidget.widgets.table.settings_panel import ONE_SCREEN


class Invitation(w.VBox):
    def __init__(self, rules: Rules, settings: Settings, on_stop: Callable[[], None]) -> None:
        self._plan = Plan(rules=rules, settings=settings)
        self._server: subprocess.Popen[str] | None = None
        self._seat, self._note = Shelf(), Note()
        roll_call = RollCall(kernel_loop(), self._mark_away, on_stop)
        self._network = Field(
            w.Checkbox(description="Open to the local network", indent=False),
            "For phones on your Wi-Fi. Tick it, then make a new link.",
        )
        self._network.control.observe(on_loop(lambda _: self._offer_addresses()), "value")
        self._address = Field(
            w.Dropdown(description="This computer's address"),
            "If friends cannot open the link, try another.",
        )
        set_visible(self._address, False)
        self._url = Field(
            w.Text(description="Public address", placeholder="none"),
            "Of your tunnel or proxy, if any.",
        )
        warning = Note("It replaces this one. A game under way is saved for you to continue.")
        move = row(button("Make a new link", on_loop(self._move)), warning)
        unasked = Note(ONE_SCREEN if settings.ask else "")
        reach = grid(self._network, self._address, self._url)
        super().__init__([self._note, reach, move, unasked, self._seat, roll_call])
        self._start()

    def close(self) -> None:
        self._stop()
        super().close()

    def _offer_addresses(self) -> bool:
        """Lists them afresh, as the computer may have changed networks. False if there is none."""
        menu, found = self._address.control, {}
        self._network.explain()
        try:
            found = local_addresses() if self._network.control.value else {}
        except ValueError as error:
            self._network.complain(error)
        chosen = menu.value
        menu.options = [(f"{address} ({name})", address) for address, name in found.items()]
        menu.value = chosen if chosen in found else next(iter(found), None)
        set_visible(self._address, bool(found))
        return bool(found) or not self._network.control.value

    def _move(self) -> None:
        if not self._offer_addresses():
            return
        network, field = self._address.control.value or "", self._url
        try:
            url = public_url(field.control.value) if field.control.value.strip() else ""
            field.explain()
        except ValueError as error:
            field.complain(error)
            return
        self._plan = self._plan.model_copy(update={"network": network, "url": url})
        self._start()

    def _start(self) -> None:
        earlier = self._server
        self._stop(last_words="relink")
        self._note.say("Setting the table…")
        command = [sys.executable, "-P", "-m", "warwidget.friends.server"]
        # In a session or, on Windows, a group of its own, so that an interrupt does not reach it.
        self._server = server = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

        def attend(plan: Plan) -> None:
            assert server.stdin and server.stdout
            if earlier:
                earlier.wait()
            with suppress(OSError, ValueError):
                print(plan.model_dump_json(), file=server.stdin, flush=True)
            with server.stdout:
                self._opened(server, server.stdout.readline())
            server.wait()

        threading.Thread(target=attend, args=(self._plan,), daemon=True).start()

    def _stop(self, last_words: str = "") -> None:
        """Any last words tell the server that it is making way for a new link."""
        server, self._server = self._server, None
        if server and server.stdin:
            with suppress(OSError), server.stdin:
                server.stdin.write(last_words)
        self._seat.hold(None)

    @on_loop
    def _opened(self, server: "subprocess.Popen[str]", line: str) -> None:
        if server is not self._server:
            return
        try:
            opened = Opened.model_validate_json(line)
        except ValidationError:
            cause = line.strip() or "see the Jupyter server's log"
            self._note.say(f"The table could not be opened: {cause}.", error=True)
            return
        # The same port next time, because a tunnel may be pointing at it.
        self._plan.port = urlsplit(opened.table).port or 0
        self._note.say(opened.reach)
        self._seat.hold(Seat(opened.table, self._follow))
        self._seat.held.connection.open(m.Enter(token=opened.host_key))

    def _follow(self, news: m.Lobby | m.Farewell) -> None:
        if isinstance(news, m.Farewell):
            self._seat.hold(None)
            self._note.say("The table has closed. Make a new link to open another.", error=True)
        elif news.hosts:
            self._plan.rules, self._plan.settings = news.hosts.rules, news.hosts.settings

    def _mark_away(self, away: bool) -> None:
        if seat := self._seat.held:
            seat.connection.send(m.Away() if away else m.Here(type="alive"))
