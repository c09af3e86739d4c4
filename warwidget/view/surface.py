"""The one module that touches ipycanvas: it turns shapes into batches of drawing commands."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from ipycanvas import Canvas, Path2D
from ipycanvas.canvas import RadialGradient, _CanvasManager

from warwidget.engine.cards import JOKER, Card, new_deck
from warwidget.view import shapes as s
from warwidget.view.art import card_art
from warwidget.view.geometry import Geometry

# Device pixels per unit, for HiDPI screens.
DENSITY = 2
FONT = 'system-ui,"Segoe UI",sans-serif'
SLOT_WIDTH, SLOT_HEIGHT = (side + 2 * s.ART_MARGIN for side in (s.ART_WIDTH, s.ART_HEIGHT))
ATLAS_COLUMNS = 9
FACES = (None, *new_deck(52, jokers=False), Card(JOKER))


@cache
def _paths() -> dict[str, Path2D]:
    """Each is a widget, so all are made at once, not in mid-battle, and tables share them."""
    outlines = dict.fromkeys(figure.path for card in FACES for figure in card_art(card))
    return {outline: Path2D(outline) for outline in outlines}


@cache
def _felt() -> RadialGradient:
    return RadialGradient(0.5, 0.55, 0, 0.5, 0.55, 0.75, [(0, s.FELT_CENTRE), (1, s.FELT_EDGE)])


class Surface:
    """A canvas, a backdrop for what stays still during a motion, and an atlas of card art.

    `faces` is how many different cards to make room for; the atlas grows if more turn up.
    """

    def __init__(self, faces: int = len(FACES)) -> None:
        # A manager of its own, or this table's pauses would stall every other table.
        self._manager = _CanvasManager(caching=True)
        self._paths, self._felt = _paths(), _felt()
        self.canvas, self._backdrop, self._atlas = (self._new_canvas() for _ in range(3))
        self._atlas.width = ATLAS_COLUMNS * SLOT_WIDTH * DENSITY
        self._grow_atlas(faces)
        self._pens: dict[tuple[int, str], object] = {}

    def fit(self, table: Geometry) -> None:
        for canvas in (self.canvas, self._backdrop):
            with canvas.hold_sync():
                canvas.width, canvas.height = table.width * DENSITY, table.height * DENSITY

    def forget(self) -> None:
        """The page was reloaded, and has none of the art painted so far."""
        self._slots: dict[Card | None, s.Point] = {}

    @contextmanager
    def batch(self, faces: set[Card | None]) -> Iterator[None]:
        """Send all that is drawn inside as one message. `faces` are the cards that it needs."""
        # A reloaded page knows no current canvas and no pen, so assume neither.
        self._manager._current_canvas = None
        self._pens.clear()
        try:
            if len(faces | self._slots.keys()) > self._capacity:
                self._grow_atlas(len(FACES))
            for card in faces - self._slots.keys():
                self._paint_art(card)
            yield
        finally:
            self._manager.flush()

    def paint(self, shapes: Iterable[s.Shape]) -> None:
        self._draw(self.canvas, shapes)

    def paint_backdrop(self, shapes: Iterable[s.Shape]) -> None:
        self._draw(self._backdrop, shapes)

    def paint_frame(self, shapes: Iterable[s.Shape]) -> None:
        self.canvas.reset_transform()
        self.canvas.draw_image(self._backdrop, 0, 0)
        self._draw(self.canvas, shapes)

    def show(self, wait: float | dict[str, Any]) -> None:
        """Put the canvas on screen, then wait. frames.js reads a dict as a wait with notes."""
        self.canvas.sleep(wait)

    def close(self) -> None:
        for canvas in (self.canvas, self._backdrop, self._atlas):
            canvas.layout.close()
            canvas.close()
        self._manager.close()

    def _new_canvas(self) -> Canvas:
        return Canvas(
            width=1, height=1, _canvas_manager=self._manager, _send_client_ready_event=False
        )

    def _grow_atlas(self, faces: int) -> None:
        rows = math.ceil(min(faces, len(FACES)) / ATLAS_COLUMNS)
        self._capacity = rows * ATLAS_COLUMNS
        self._atlas.height = rows * SLOT_HEIGHT * DENSITY
        self.forget()

    def _paint_art(self, card: Card | None) -> None:
        atlas = self._atlas
        row, column = divmod(len(self._slots), ATLAS_COLUMNS)
        slot = s.Point((column + 0.5) * SLOT_WIDTH, (row + 0.5) * SLOT_HEIGHT)
        self._slots[card] = slot
        self._pen(atlas, line_cap="round", line_join="round")
        atlas.set_transform(DENSITY, 0, 0, DENSITY, 0, 0)
        atlas.clear_rect(*s.around(slot, SLOT_WIDTH, SLOT_HEIGHT))
        for path, colour, line, x, y, scale in card_art(card):
            zoom, left, top = _rounded(
                scale * DENSITY, (slot.x + x) * DENSITY, (slot.y + y) * DENSITY, digits=2
            )
            atlas.set_transform(zoom, 0, 0, zoom, left, top)
            self._ink(atlas, colour, line, self._paths[path])

    def _draw(self, canvas: Canvas, shapes: Iterable[s.Shape]) -> None:
        canvas.set_transform(DENSITY, 0, 0, DENSITY, 0, 0)
        for shape in shapes:
            match shape:
                case s.Sprite():
                    self._sprite(canvas, shape)
                case s.Box():
                    self._box(canvas, shape)
                case s.Text(text, at, size, colour, align, bold, room):
                    font = f"{600 if bold else 400} {size}px {FONT}"
                    self._pen(
                        canvas,
                        fill_style=colour,
                        font=font,
                        text_align=align,
                        text_baseline="middle",
                    )
                    canvas.fill_text(text, *_rounded(at.x, at.y + size * 0.05, room))
                case s.Line(points, colour, width):
                    self._pen(canvas, line_join="round")
                    canvas.begin_path()
                    for point in points:
                        canvas.line_to(*_rounded(*point))
                    self._ink(canvas, colour, width)
                case s.Felt(width, height):
                    self._pen(canvas, fill_style=self._felt)
                    canvas.save()
                    canvas.scale(width, height)
                    canvas.fill_rect(0, 0, 1, 1)
                    canvas.restore()

    def _sprite(self, canvas: Canvas, sprite: s.Sprite) -> None:
        """ipycanvas cannot copy part of an image, so the whole atlas is drawn through a clip."""
        zoom = sprite.width / s.ART_WIDTH / DENSITY
        cos, sin = zoom * math.cos(sprite.angle), zoom * math.sin(sprite.angle)
        turn = _rounded(cos * sprite.squeeze, sin * sprite.squeeze, -sin, cos, digits=3)
        slot = self._slots[sprite.card]
        canvas.save()
        canvas.transform(*turn, *_rounded(*sprite.at))
        canvas.begin_path()
        canvas.rect(
            *_rounded(*s.around(s.Point(0, 0), SLOT_WIDTH * DENSITY, SLOT_HEIGHT * DENSITY))
        )
        canvas.clip()
        canvas.draw_image(self._atlas, *_rounded(-slot.x * DENSITY, -slot.y * DENSITY))
        canvas.restore()

    def _box(self, canvas: Canvas, box: s.Box) -> None:
        x, y, width, height = box.rect
        if not box.radius and not box.line:
            self._pen(canvas, fill_style=box.colour)
            canvas.fill_rect(*_rounded(*box.rect))
            return
        corners = [(x + width, y), (x + width, y + height), (x, y + height), (x, y)]
        canvas.begin_path()
        canvas.move_to(*_rounded(x + width / 2, y))
        for corner, following in zip(corners, corners[1:] + corners[:1], strict=True):
            canvas.arc_to(*_rounded(*corner, *following, box.radius))
        canvas.close_path()
        self._ink(canvas, box.colour, box.line)

    def _ink(self, canvas: Canvas, colour: str, line: float, *path: Path2D) -> None:
        if line:
            self._pen(canvas, stroke_style=colour, line_width=line)
            canvas.stroke(*path)
        else:
            self._pen(canvas, fill_style=colour)
            canvas.fill(*path)

    def _pen(self, canvas: Canvas, **settings: object) -> None:
        """Every setting is a command, so only changes are sent."""
        for name, value in settings.items():
            if self._pens.get((id(canvas), name)) != value:
                self._pens[id(canvas), name] = value
                setattr(canvas, name, value)


def _rounded(*values: float, digits: int = 1) -> list[float]:
    """Commands travel as JSON, where every digit is a byte."""
    return [n if (n := round(value, digits)) % 1 else int(n) for value in values]
