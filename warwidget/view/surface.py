"""The one module that touches ipycanvas: it turns shapes into batches of drawing commands."""

import json
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import groupby
from typing import Any

import ipywidgets as w
import traitlets as t
from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS, RadialGradient, _CanvasManager

from warwidget.view import shapes as s
from warwidget.view.art import SUBJECTS, art_of

FONT = 'system-ui,"Segoe UI",sans-serif'
NUMBERS = {subject: number for number, subject in enumerate(SUBJECTS)}


class Gallery(w.Widget):
    """The art of every sprite. A page gets it once, for all its tables: see sprites.js."""

    # As JSON, since ipywidgets would walk through every number of a dict.
    art = t.Unicode().tag(sync=True)


class TableCanvas(Canvas):
    gallery = t.Unicode().tag(sync=True)


class Manager(_CanvasManager):
    """It packs its commands without NumPy, which the site lacks."""

    def _send_custom(self, commands: list[Any], buffers: Sequence[bytes] = ()) -> None:
        packed = _packed(commands)
        self.send({"shape": [len(packed)], "dtype": "uint8"}, buffers=[packed, *buffers])


@cache
def gallery_art() -> str:
    drawings = [art_of(subject) for subject in SUBJECTS]
    paths = list(dict.fromkeys(figure.path for drawing in drawings for figure in drawing))
    figures = [
        [[paths.index(path), colour, *_rounded(*rest, digits=3)] for path, colour, *rest in drawing]
        for drawing in drawings
    ]
    size = [s.ART_WIDTH, s.ART_HEIGHT, s.ART_MARGIN]
    return _packed({"paths": paths, "figures": figures, "size": size}).decode()


@cache
def _gallery() -> Gallery:
    return Gallery(art=gallery_art())


@cache
def _felts() -> list[RadialGradient]:
    return [
        RadialGradient(0.5, 0.55, 0, 0.5, 0.55, 0.75, [(0, centre), (1, edge)])
        for centre, edge in s.FELT_TONES
    ]


class Surface:
    """A canvas. Whatever ipycanvas has no command for travels as a note to frames.js."""

    def __init__(self) -> None:
        # A manager of its own, or this table's pauses would stall every other table.
        self._manager = Manager(caching=True)
        self._felts = _felts()
        self.canvas = TableCanvas(
            width=1,
            height=1,
            gallery=_gallery().model_id,
            _canvas_manager=self._manager,
            _send_client_ready_event=False,
        )
        self._pens: dict[str, object] = {}

    @contextmanager
    def batch(self, size: Sequence[int], density: float, **note: Any) -> Iterator[None]:
        """Send all that is drawn inside as one message, at `density` pixels a unit."""
        # A reloaded page knows no pen.
        self._pens.clear()
        try:
            # The size travels with the drawing, so that the canvas is never seen cleared.
            pixels = [round(side * density) for side in size]
            self.note(pixels=pixels, **note)
            self.canvas.set_transform(pixels[0] / size[0], 0, 0, pixels[1] / size[1], 0, 0)
            yield
        finally:
            self._send()

    def paint(self, shapes: Iterable[s.Shape]) -> None:
        for _, run in groupby(shapes, type):
            alike = list(run)
            if sprites := [_pose(shape) for shape in alike if isinstance(shape, s.Sprite)]:
                self.note(sprites=sprites)
            for shape in alike:
                self._draw(shape)

    def fly(self, tracks: Sequence[Sequence[s.Sprite]], ms: int, *, wait: bool = True) -> None:
        """Move sprites over what has been painted. They leave no trace on it."""
        self.note(tracks=[list(map(_pose, track)) for track in tracks], ms=ms, wait=wait)

    def note(self, **note: Any) -> None:
        self.canvas.sleep(note)

    def close(self) -> None:
        self.canvas.close()
        self._manager.close()

    def _send(self) -> None:
        """One picture is much like the last, so a batch deflates to about a tenth."""
        manager = self._manager
        commands = _packed(manager._commands_cache)
        # A reloaded page does not know which canvas is current.
        manager._commands_cache, manager._current_canvas = [], None
        self.note(deflated=b64encode(zlib.compress(commands)).decode())
        manager.flush()

    def _draw(self, shape: s.Shape) -> None:
        canvas = self.canvas
        match shape:
            case s.Box(rect, colour, radius, line):
                canvas.begin_path()
                # frames.js lets a rectangle take a radius.
                self._manager.send_draw_command(canvas, COMMANDS["rect"], _rounded(*rect, radius))
                self._ink(colour, line)
            case s.Text(text, s.TextSlot(at, size, room, align), colour, bold):
                font = f"{600 if bold else 400} {size:.0f}px {FONT}"
                self._pen(fill_style=colour, font=font, text_align=align, text_baseline="middle")
                canvas.fill_text(text, *_rounded(at.x, at.y + size * 0.05, room))
            case s.Line(points, colour, width):
                self._pen(line_join="round")
                canvas.begin_path()
                for point in points:
                    canvas.line_to(*_rounded(*point))
                self._ink(colour, width)
            case s.Felt(width, height, tone):
                self._pen(fill_style=self._felts[tone])
                canvas.save()
                canvas.scale(width, height)
                canvas.fill_rect(0, 0, 1, 1)
                canvas.restore()

    def _ink(self, colour: str, line: float) -> None:
        if line:
            self._pen(stroke_style=colour, line_width=round(line, 1))
            self.canvas.stroke()
        else:
            self._pen(fill_style=colour)
            self.canvas.fill()

    def _pen(self, **settings: object) -> None:
        """Every setting is a command, so only changes are sent."""
        for name, value in settings.items():
            if self._pens.get(name) != value:
                self._pens[name] = value
                setattr(self.canvas, name, value)


def _packed(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


def _pose(sprite: s.Sprite) -> list[float]:
    turn = _rounded(sprite.angle, sprite.squeeze, digits=2)
    return [NUMBERS[sprite.subject], *_rounded(*sprite.at, sprite.width), *turn]


def _rounded(*values: float, digits: int = 1) -> list[float]:
    """Commands travel as JSON, where every digit counts."""
    return [n if (n := round(value, digits)) % 1 else int(n) for value in values]
