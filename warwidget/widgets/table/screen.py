"""One screen of a match: the stage, and the buttons that play on it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from typing import Any, Protocol

import ipywidgets as w

from warwidget.play.commands import COMMANDS, offered
from warwidget.play.notices import OWN_PAUSES, hint, hold_up
from warwidget.play.prompts import Offer, Offered
from warwidget.play.scenes import Scene, Screen
from warwidget.play.status import Absence, State, Status
from warwidget.play.ways import WAYS
from warwidget.widgets.kit.form import Note, button, classed, row, set_class, set_visible
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.kit.stage import Stage

MOST_OFFERS = 2


class Dealer(Protocol):
    """Whatever hears from the screen: a Match in this kernel, or one at a friend's table."""

    def arrive(self, screen: Screen) -> None: ...
    def away(self, screen: Screen, why: Absence) -> None: ...
    def alive(self, screen: Screen) -> None: ...
    def done(self, screen: Screen, scene: int) -> None: ...
    def snap(self, screen: Screen, seat: int, cue: int, ms: float) -> None: ...
    def reply(self, screen: Screen, value: object) -> None: ...


class ScreenWidget(w.VBox):
    """`seats` gives those of the people here. `give` is told of each command, and `accept` of each
    offer, by name. A guest's screen is not `hosting`.

    `above` goes over the stage, and is kept in view with it.
    """

    def __init__(
        self,
        dealer: Dealer,
        seats: Callable[[], tuple[int, ...]],
        give: Callable[[str], None],
        accept: Callable[[Offered], None],
        *above: w.Widget,
    ) -> None:
        self._dealer, self._seats, self._give, self._accept = dealer, seats, give, accept
        self.hosting = True
        # Also said, to someone who is new to these rules, or not in this game.
        self.aside = ""
        # Called when the last view of the table leaves the page, as when its cell is run again.
        self.on_removed: Callable[[], None] = lambda: None
        # Called with what a docked panel takes from the cards themselves: a seat that was tapped.
        self.on_point: Callable[[int], None] = lambda seat: None
        self._making_way = False
        self.status = Status()
        self.stage = Stage(self._hear)
        self._offers: Sequence[Offer] = ()
        self._summons = 0
        self._in_slot: dict[str, str] = {}
        slots = dict.fromkeys(command.slot for command in COMMANDS.values())
        self._buttons = {s: button("", partial(self._press, s), f"ww-{s}") for s in slots}
        self._offered = [button("", partial(self._take, place)) for place in range(MOST_OFFERS)]
        self._notice = Note()
        full_screen = button("Full screen", lambda: None, "ww-fullscreen")
        full_screen.tooltip = full_screen.description
        controls = classed(row(*self._buttons.values(), full_screen), "ww-controls")
        prompt = classed(w.Box([*self._offered, self._notice]), "ww-prompt")
        self._own = (controls, prompt)
        self._desk = classed(w.VBox(self._own), "ww-desk")
        self._board = classed(w.VBox([self.stage, self._desk]), "ww-board")
        super().__init__([*above, self._board])
        self.add_class("ww-screen")
        self.update(self.status)

    @property
    def seats(self) -> tuple[int, ...]:
        return self._seats()

    def prompt(
        self, offers: Sequence[Offer], making_way: bool = False, pointing: bool = False
    ) -> None:
        """The buttons make way while a panel has the floor. It may ask for a seat to be tapped."""
        self._offers, self._making_way = offers[:MOST_OFFERS], making_way
        for part in self._own:
            set_visible(part, not making_way)
        self._show_prompts(pointing=pointing)

    def dock(self, *panels: w.Widget) -> None:
        """Put a way of play's panels between the cards and the buttons, in view with both."""
        self._desk.children = (*panels, *self._desk.children)

    def summon(self) -> None:
        """Scroll the table into view and give it the keys, in the page that is using it."""
        self._summons += 1
        self.stage.set_controls(summons=self._summons)

    def show(self, scene: Scene) -> None:
        self.stage.play(scene.shots, scene.number)

    def cut(self, cue: int, after: int) -> None:
        self.stage.cut(cue, after)

    def update(self, status: Status) -> None:
        self.status = status
        self._show_prompts(
            seconds_left=status.seconds_left,
            ticking=status.running and status.seconds_left is not None,
        )

    def _show_prompts(self, **controls: Any) -> None:
        status, offers, who = self.status, self._offers, (self.seats, self.hosting)
        names = offered(status, *who)
        # While someone is to choose a card, no button is the next step.
        choosing = status.turn and not status.turn.computer and status.state != "skipping"
        main = names[0] if names and not (self._making_way or choosing) else ""
        # A way of play with nothing to press must not leave Space to give the game up.
        main = "" if main in ("skip", "new-game") else main
        set_class(self._board, "ww-picking", status.way == "pick")
        set_class(self._board, "ww-asking", status.way == "answer")
        offer_first = any(offer.main for offer in offers)
        self._show_buttons(names, "" if offer_first else main)
        for control, offer in zip_longest(self._offered, offers):
            control.description = offer.label if offer else ""
            set_visible(control, offer is not None)
            set_class(control, "ww-primary", bool(offer and offer.main))
        # Flip explains itself, but a game of skill needs its hint beside any offer.
        needed = not offers or (WAYS[status.way].takes_skill and not offer_first)
        prompt = " ".join([*(offer.text for offer in offers), hint(status, *who) * needed]).strip()
        held_up = hold_up(status, *who)
        # A pause for being out of sight must not pull the table back.
        news = bool(held_up or offers) and status.pause not in OWN_PAUSES
        self._notice.say(" ".join(filter(None, (held_up or prompt, self.aside))), news=news)
        self.stage.set_controls(
            # With computers in every seat, Space still flips.
            seats=self.seats or (0,),
            main=main,
            snapping=main == "snap",
            racing=WAYS[status.way].is_race and status.state == "auto",
            commands={COMMANDS[name].key: name for name in names if COMMANDS[name].key},
            label="War table."
            + (f" Press Space to {COMMANDS[main].label.lower()}." if main else "")
            + " The arrow keys go to your hand." * bool(choosing and self.seats),
            **controls,
        )

    def _show_buttons(self, names: list[str], main: str) -> None:
        """Those that come and go as the game runs are dimmed, so that none moves."""
        status, who = self.status, (self.seats, self.hosting)
        states: tuple[State, ...] = (
            () if status.state in ("skipping", "over") else ("auto", "stopped")
        )
        dimmed = (name for state in states for name in offered(Status(status.way, state), *who))
        self._in_slot = {COMMANDS[name].slot: name for name in (*dimmed, *names)}
        for slot, control in self._buttons.items():
            name = self._in_slot.get(slot)
            set_visible(control, name is not None)
            if name:
                control.description, control.disabled = COMMANDS[name].label, name not in names
                set_class(control, "ww-primary", name == main)

    @on_loop
    def _press(self, slot: str) -> None:
        if name := self._in_slot.get(slot):
            self._command(name)

    @on_loop
    def _take(self, place: int) -> None:
        if place < len(self._offers):
            self._accept(self._offers[place].name)
            self.summon()

    def _command(self, name: str) -> None:
        if self.status.state == "stopped":
            self.stage.repaint_art()
        self._give(name)

    def _hear(self, message: dict[str, Any]) -> None:
        dealer = self._dealer
        match message:
            case {"type": "hello"}:
                dealer.arrive(self)
            case {"type": "away"}:
                dealer.away(self, "keys" if message.get("why") == "keys" else "hidden")
            case {"type": "removed"}:
                self.on_removed()
            case {"type": "alive"}:
                dealer.alive(self)
            case {"type": "done", "scene": int(scene)}:
                dealer.done(self, scene)
            case {"type": "snap", "seat": seat, "cue": cue, "ms": ms} if _is_press(seat, cue, ms):
                dealer.snap(self, seat, cue, ms)
            case {"type": "reply", "value": str(value)} if len(value) < 20:
                dealer.reply(self, value)
            case {"type": "point", "seat": int(seat)}:
                self.on_point(seat)
            case {"type": str(name)} if name in COMMANDS:
                self._command(name)


def _is_press(seat: Any, cue: Any, ms: Any) -> bool:
    # Exact types, because True is an int.
    return type(seat) is type(cue) is int and type(ms) in (int, float) and 0 <= ms < 1e9
