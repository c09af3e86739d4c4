"""One screen of a match: the stage, and the buttons that play on it."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

import ipywidgets as w

from warwidget.play.scenes import Scene, Screen, Status
from warwidget.widgets.kit.form import Note, button, classed, row, set_class, set_visible
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.kit.stage import Stage


class Dealer(Protocol):
    """Whatever runs the game: a Match in this kernel, or one at a friend's table."""

    def arrive(self, screen: Screen) -> None: ...
    def away(self, screen: Screen) -> None: ...
    def alive(self, screen: Screen) -> None: ...
    def done(self, screen: Screen, scene: int) -> None: ...
    def flip(self, screen: Screen) -> None: ...
    def snap(self, screen: Screen, seat: int, cue: int, ms: float) -> None: ...
    def play(self) -> None: ...
    def pause(self) -> None: ...
    def skip(self) -> None: ...


class Table(w.VBox):
    """A guest's table, which is not `hosting`, can only flip and snap."""

    def __init__(self, dealer: Dealer, new_game: Callable[[], None], *extras: w.Widget) -> None:
        self._dealer = dealer
        self.hosting = True
        # Called when the last view of the table leaves the page, as when its cell is run again.
        self.on_removed: Callable[[], None] = lambda: None
        self.seats: tuple[int, ...] = ()
        self.status = Status()
        self.stage = Stage(self._hear)
        # A button of the class ww-refocus hands the focus to the table, even for keyboard users.
        # The browser times presses of Snap, so it has no handler here.
        self._snap = classed(w.Button(description="Snap"), "ww-primary", "ww-snap")
        self._flip = button("Flip", self._press_flip, "ww-primary", "ww-refocus")
        self._auto = button("Auto-play", self._press_auto, "ww-auto")
        self._skip = button("Skip to end", on_loop(dealer.skip), "ww-refocus")
        self._notice = Note()
        self._hosts = [
            self._auto,
            self._skip,
            button("New game", on_loop(new_game), "ww-refocus"),
            *extras,
        ]
        controls = classed(row(self._snap, self._flip, *self._hosts), "ww-controls")
        super().__init__([self.stage, controls, self._notice])
        self.update(self.status)

    def sit(self, seats: tuple[int, ...], keys: Mapping[str, int]) -> None:
        self.seats = seats
        # With computers in every seat, Space still flips.
        self.stage.set_controls(seats=seats or (0,), keys=dict(keys))

    def show(self, scene: Scene) -> None:
        self.stage.play(scene.shots, scene.number)

    def cut(self, cue: int, after: int) -> None:
        self.stage.cut(cue, after)

    def update(self, status: Status) -> None:
        self.status = status
        speed, beating = status.mode == "speed", status.state == "auto"
        for control in self._hosts:
            set_visible(control, self.hosting)
        playing = self.hosting or bool(self.seats)
        set_visible(self._snap, playing and speed)
        set_visible(self._flip, self.hosting or (playing and not speed))
        set_class(self._flip, "ww-primary", not speed)
        set_class(self._auto, "ww-refocus", speed)
        self._snap.disabled = self._skip.disabled = status.over
        self._flip.disabled = status.over or (speed and beating)
        timing = status.state != "stopped" and status.seconds_left is not None
        self._pauses = speed or beating
        self._auto.description = "Pause" if self._pauses else "Auto-play"
        self._auto.disabled = status.over or (speed and not beating)
        self._notice.say(status.notice or self._hint(status))
        self.stage.set_controls(
            snapping=speed and beating,
            seconds_left=status.seconds_left,
            ticking=timing,
            label=f"War table. Press Space to {'snap' if speed else 'flip'}.",
        )

    def _hint(self, status: Status) -> str:
        if status.over or not (self.hosting or self.seats):
            return ""
        if status.mode == "classic":
            return "Flip with the button, Space or a tap on your pile."
        if status.state == "auto":
            key = "your key" if len(self.seats) > 1 else "Space"
            return f"When the highest cards match, snap: the button, {key} or a tap on your pile."
        starts = "Flip or Space starts the cards." if self.hosting else "The host starts the cards."
        return f"{starts} Snap when the highest match; a wrong snap burns a card."

    @on_loop
    def _press_flip(self) -> None:
        self._mend_after_pause()
        self._dealer.flip(self)

    @on_loop
    def _press_auto(self) -> None:
        self._mend_after_pause()
        (self._dealer.pause if self._pauses else self._dealer.play)()

    def _mend_after_pause(self) -> None:
        if self.status.state == "stopped":
            self.stage.repaint_art()

    def _hear(self, message: dict[str, Any]) -> None:
        dealer = self._dealer
        match message:
            case {"type": "hello"}:
                dealer.arrive(self)
            case {"type": "away"}:
                dealer.away(self)
            case {"type": "removed"}:
                self.on_removed()
            case {"type": "alive"}:
                dealer.alive(self)
            case {"type": "flip"}:
                self._press_flip()
            case {"type": "done", "scene": int(scene)}:
                dealer.done(self, scene)
            case {"type": "snap", "seat": seat, "cue": cue, "ms": ms} if _is_press(seat, cue, ms):
                dealer.snap(self, seat, cue, ms)


def _is_press(seat: Any, cue: Any, ms: Any) -> bool:
    # Exact types, because True is an int.
    return type(seat) is type(cue) is int and type(ms) in (int, float) and 0 <= ms < 1e9
