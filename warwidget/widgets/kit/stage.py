"""The canvas and its narration: it plays shots, and passes on what the browser reports."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any

import anywidget
import ipywidgets as w
import traitlets as t

from warwidget.play.narration import labelled
from warwidget.play.scenes import Shot
from warwidget.view.closing import CONFETTI_MS, confetti
from warwidget.view.geometry import LARGEST, SMALLEST, WIDE, Geometry, Room, table_for
from warwidget.view.layout import picture
from warwidget.view.motion import motion
from warwidget.view.shapes import Rect
from warwidget.view.sight import Sight
from warwidget.view.still import png, render
from warwidget.view.surface import Surface
from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.hand_buttons import HandButtons
from warwidget.widgets.kit.loop import on_loop

MOST_DENSITY = 12
SCRIPTS = ("sprites", "frames", "sound", "input", "fullscreen", "fit", "bridge")


class Bridge(anywidget.AnyWidget):
    _esm = script(*(f"kit/js/{name}" for name in SCRIPTS))
    canvas = t.Unicode().tag(sync=True)
    controls = t.Dict().tag(sync=True)


class Stage(w.VBox):
    """`listen` is given each message from the browser. After a "hello" it must play a shot."""

    def __init__(self, listen: Callable[[dict[str, Any]], None]) -> None:
        self._listen = listen
        self._surface = Surface()
        self._bridge = Bridge(canvas=self._surface.canvas.model_id)
        self._bridge.on_msg(lambda _, message, buffers: self._receive(message))
        self.sight: Sight | None = None
        self._connected = self._calm = False
        self._room, self._density = WIDE, 1.0
        self._fitted: tuple[Geometry, float] | None = None
        self._painted: Sight | None = None
        self._batch = 0
        self._playing: int | None = None
        self._at_rest = True
        self.hand: HandButtons | None = None
        super().__init__([self._surface.canvas, self._bridge])
        self.add_class("ww-stage")

    def set_controls(self, **controls: Any) -> None:
        """What keys and taps do, and the timer. The names are read in the js folder."""
        self._bridge.controls = self._bridge.controls | controls

    @property
    def table(self) -> Geometry:
        assert self.sight
        return table_for(self.sight, self._room)

    def play(self, shots: Sequence[Shot], scene: int = 0) -> None:
        """Send the shots as one batch, in place of any that is still playing."""
        before, self.sight = self.sight, shots[-1].sight if shots else self.sight
        if self.hand and self.sight:
            self.hand.rest(self.sight)
        self._perform(before, shots, scene)

    def _perform(self, before: Sight | None, shots: Sequence[Shot], scene: int) -> None:
        if not self.sight:
            return
        self._fit()
        if not self._connected:
            return
        if self._playing is not None:
            self._bridge.send({"drop": self._batch})
        self._batch += 1
        self._playing, self._at_rest = scene, False
        surface, ending = self._surface, self.sight.ending
        just_won = ending and ending.festive and not (before and before.ending)
        with surface.batch(self._room, self._density, batch=self._batch):
            for shot, following in zip_longest(shots, shots[1:]):
                self._move(before, shot)
                # A picture that the next motion would cover at once is not sent.
                if shot.hold or not (following and self._moves(shot.sight, following)):
                    self._paint(shot.sight)
                surface.note(
                    ms=shot.hold, words=_words(shot), sound=shot.sound, cue=scene * shot.cue
                )
                before = shot.sight
            surface.note(done=scene)
            if just_won and not self._calm:
                surface.fly(confetti(self.table), CONFETTI_MS, wait=False)

    def cut(self, cue: int, after: int) -> None:
        self._bridge.send({"cut": {"cue": cue, "after": after}})

    def repaint_art(self) -> None:
        """For when a batch may have been lost on the way."""
        self._painted = None

    def still(self) -> bytes:
        assert self.sight
        return png(render(self.sight))

    def close(self) -> None:
        if self.comm:
            self._connected = False
            self._surface.close()
        super().close()

    def _fit(self) -> None:
        table = self.table
        if (table, self._density) != self._fitted:
            self._fitted, self._painted = (table, self._density), None
            self.set_controls(zones=[_edges(place.zone, table) for place in table.places])

    def _moves(self, before: Sight, shot: Shot) -> bool:
        return bool(shot.move) and len(before.seats) == len(shot.sight.seats) and not self._calm

    def _move(self, before: Sight | None, shot: Shot) -> None:
        if before and self._moves(before, shot):
            moving = motion(before, shot.sight, self.table, shot.move, sudden=shot.cue)
            self._surface.paint(moving.backdrop)
            self._surface.fly(moving.tracks, shot.move)
            self._painted = None
        elif shot.move:
            self._surface.note(ms=shot.move)

    def _paint(self, sight: Sight) -> None:
        if sight != self._painted:
            self._surface.paint(picture(sight, self.table))
            self._painted = sight

    @on_loop
    def _receive(self, message: object) -> None:
        if not isinstance(message, dict) or not self.comm:
            return
        match message:
            case {"type": "hello"}:
                # Nothing on a canvas survives a reload, so all of it is painted again.
                self._connected, self._painted = True, None
                self._measure(message)
            case {"type": "resize"}:
                self._measure(message)
            case {"type": "done", "scene": scene} if scene == self._playing:
                self._playing, self._at_rest = None, True
            case {"type": "alive"}:
                # A page that was away never said that it was done.
                self._at_rest = True
        self._listen(message)
        # A change of size waits until the cards have stopped moving.
        if self.sight and self._at_rest and (self.table, self._density) != self._fitted:
            self._perform(self.sight, [Shot(self.sight)], 0)
        elif self.sight and self._at_rest:
            self._offer_hand(self.sight)

    def _offer_hand(self, sight: Sight) -> None:
        if sight.played_from and not self.hand:
            self.hand = HandButtons(self._receive)
            self.children = (self._surface.canvas, self.hand, self._bridge)
        if self.hand:
            self.hand.show(sight, self.table)

    def _measure(self, report: dict[str, Any]) -> None:
        self._calm = report.get("calm") is True
        match report:
            case {
                "width": int(width),
                "height": int(height),
                "density": int() | float() as density,
            }:
                self._room = Room(
                    min(max(width, SMALLEST.width), LARGEST.width),
                    min(max(height, SMALLEST.height), LARGEST.height),
                )
                self._density = density if 0 < density <= MOST_DENSITY else 1


def _words(shot: Shot) -> dict[str, str]:
    """The lines under the canvas that this shot changes."""
    counts = (labelled(seat.name, seat.count) for seat in shot.sight.seats)
    words = {"score": f"{shot.sight.heading}. Cards: {', '.join(counts)}."}
    if shot.text:
        words["text"] = shot.text
    if shot.times or shot.sight.deck:
        words["times"] = shot.times and f"Last snap: {shot.times}"
    return words


def _edges(zone: Rect, table: Geometry) -> list[float]:
    """Top, bottom, left and right, as shares of the canvas."""
    down = [y / table.height for y in (zone.y, zone.y + zone.height)]
    return down + [x / table.width for x in (zone.x, zone.x + zone.width)]
