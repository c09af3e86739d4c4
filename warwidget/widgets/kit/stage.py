"""The canvas and its narration: it plays shots, and passes on what the browser reports."""

from collections.abc import Callable, Sequence
from typing import Any

import anywidget
import ipywidgets as w
import traitlets as t

from warwidget.play.narration import labelled
from warwidget.play.scenes import Shot
from warwidget.view.geometry import Geometry, geometry
from warwidget.view.layout import picture
from warwidget.view.motion import motion
from warwidget.view.sight import Sight
from warwidget.view.still import png, render
from warwidget.view.surface import FACES, Surface
from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.form import set_class
from warwidget.widgets.kit.loop import on_loop

FRAMES_PER_SECOND = 30
SCRIPTS = ("frames", "sound", "input", "fit", "reload", "bridge")


class Bridge(anywidget.AnyWidget):
    _esm = script(*(f"kit/js/{name}" for name in SCRIPTS))
    canvas = t.Unicode().tag(sync=True)
    controls = t.Dict().tag(sync=True)


class Stage(w.VBox):
    """`listen` is given each message from the browser. After a "hello" it must play a shot.

    `faces` is how many different cards to keep art for, at first.
    """

    def __init__(self, listen: Callable[[dict[str, Any]], None], faces: int = len(FACES)) -> None:
        self._listen = listen
        self._surface = Surface(faces)
        self._bridge = Bridge(canvas=self._surface.canvas.model_id)
        self._bridge.on_msg(lambda _, message, buffers: self._receive(message))
        self.sight: Sight | None = None
        self._connected = self._narrow = self._calm = False
        self._table: Geometry | None = None
        self._painted: Sight | None = None
        self._batch = 0
        self._playing: int | None = None
        super().__init__([self._surface.canvas, self._bridge])
        self.add_class("ww-stage")

    def set_controls(self, **controls: Any) -> None:
        """What keys and taps do, and the timer. The names are read in the js folder."""
        self._bridge.controls = self._bridge.controls | controls

    @property
    def table(self) -> Geometry:
        assert self.sight
        return geometry(len(self.sight.seats), self._narrow, self.sight.near)

    def play(self, shots: Sequence[Shot], scene: int = 0) -> None:
        """Send the shots as one batch, in place of any that is still playing."""
        before, self.sight = self.sight, shots[-1].sight if shots else self.sight
        if not self.sight:
            return
        self._fit()
        if not self._connected:
            return
        if self._playing is not None:
            self._bridge.send({"drop": self._batch})
        self._batch += 1
        self._playing = scene
        sights = [sight for sight in (before, *(shot.sight for shot in shots)) if sight]
        with self._surface.batch(set().union(*(sight.faces for sight in sights))):
            self._surface.show({"batch": self._batch})
            for shot in shots:
                self._draw(before, shot, scene)
                before = shot.sight
            self._surface.show({"done": scene})

    def cut(self, cue: int, after: int) -> None:
        self._bridge.send({"cut": {"cue": cue, "after": after}})

    def repaint_art(self) -> None:
        """For when a batch may have been lost on the way."""
        self._painted = None
        self._surface.forget()

    def still(self) -> bytes:
        assert self.sight
        return png(render(self.sight))

    def close(self) -> None:
        if self.comm:
            self._connected = False
            self._surface.close()
        super().close()

    def _fit(self) -> None:
        if self.table != self._table:
            self._table, self._painted = self.table, None
            self._surface.fit(self.table)
            zones, height = (place.zone for place in self.table.places), self.table.height
            self.set_controls(zones=[(z.y / height, (z.y + z.height) / height) for z in zones])
            set_class(self, "ww-narrow", self._narrow)

    def _draw(self, before: Sight | None, shot: Shot, scene: int) -> None:
        surface, table = self._surface, self.table
        frames = round(shot.move * FRAMES_PER_SECOND / 1000)
        if frames > 1 and before and len(before.seats) == len(shot.sight.seats) and not self._calm:
            moving = motion(before, shot.sight, table, frames, sudden=shot.cue)
            surface.paint_backdrop(moving.backdrop)
            for frame in moving.frames:
                surface.paint_frame(frame)
                surface.show(round(shot.move / frames, 1))
            self._painted = None
        elif shot.move:
            surface.show(shot.move)
        if shot.sight != self._painted:
            surface.paint(picture(shot.sight, table))
            self._painted = shot.sight
        counts = (labelled(seat.name, seat.count) for seat in shot.sight.seats)
        words = {"score": f"{shot.sight.heading}. Cards: {', '.join(counts)}."}
        if shot.text:
            words["text"] = shot.text
        if shot.times or shot.sight.deck:
            words["times"] = shot.times and f"Last snap: {shot.times}"
        surface.show(
            {"ms": shot.hold, "words": words, "sound": shot.sound, "cue": scene * shot.cue}
        )

    @on_loop
    def _receive(self, message: object) -> None:
        if not isinstance(message, dict) or not self.comm:
            return
        match message:
            case {"type": "hello", "narrow": bool(narrow), "calm": bool(calm)}:
                self._connected, self._narrow, self._calm = True, narrow, calm
                self.repaint_art()
            case {"type": "resize", "narrow": bool(narrow)}:
                self._narrow = narrow
            case {"type": "done", "scene": scene} if scene == self._playing:
                self._playing = None
        self._listen(message)
        # A change of width waits until the cards have stopped moving.
        if self.sight and self._playing is None and self.table != self._table:
            self.play([Shot(self.sight)])
