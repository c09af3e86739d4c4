"""A PNG of the table, for places with no kernel or no widget."""

import io
import math
import re
from functools import lru_cache

from PIL import Image, ImageDraw

from warwidget.engine.board import Position
from warwidget.view import shapes as s
from warwidget.view.art import art_of
from warwidget.view.geometry import NARROW, WIDE, Geometry, table_for
from warwidget.view.layout import picture
from warwidget.view.lettering import lettering
from warwidget.view.sight import Sight, look

# Pillow does not smooth edges, so the picture is drawn large and then reduced.
ZOOM = 2
ART_ZOOM = 3
CURVE_STEPS = 10


def game_picture(position: Position) -> tuple[bytes, dict[str, int]]:
    image = render(look(position))
    return png(image), {"width": image.width * 3 // 4}


def notice(title: str, line: str) -> bytes:
    """For a widget that is all form, and has no table to draw."""
    image = Image.new("RGB", (640, 220), s.FELT)
    for words, size, top in ((title, 30, 24), (line, 18, 68)):
        writing = lettering(words, size, s.CHALK)
        image.paste(writing, ((image.width - writing.width) // 2, top), writing)
    return png(image)


def png(image: Image.Image) -> bytes:
    data = io.BytesIO()
    image.quantize(128, Image.Quantize.MAXCOVERAGE).save(data, "PNG")
    return data.getvalue()


def render(sight: Sight, narrow: bool = False) -> Image.Image:
    return draw(sight, table_for(sight, NARROW if narrow else WIDE))


def draw(sight: Sight, table: Geometry) -> Image.Image:
    image = Image.new("RGB", (table.width * ZOOM, table.height * ZOOM), s.FELT)
    pen = ImageDraw.Draw(image, "RGBA")
    for shape in picture(sight, table):
        match shape:
            case s.Box(rect, colour, radius, line):
                x, y, width, height = (ZOOM * value for value in rect.grown(line / 2))
                fill, outline = (None, colour) if line else (colour, None)
                corners = (x, y, x + max(width - 1, 0), y + max(height - 1, 0))
                pen.rounded_rectangle(corners, radius * ZOOM, fill, outline, round(line * ZOOM))
            case s.Line(points, colour, width):
                pen.line([(x * ZOOM, y * ZOOM) for x, y in points], colour, round(width * ZOOM))
            case s.Text():
                _write(image, shape)
            case s.Sprite(subject, at, width, angle):
                sprite = _sprite(subject, round(width * ZOOM)).rotate(-math.degrees(angle))
                left, top = at.x * ZOOM - sprite.width / 2, at.y * ZOOM - sprite.height / 2
                image.paste(sprite, (round(left), round(top)), sprite)
    return image.reduce(ZOOM)


def _write(image: Image.Image, text: s.Text) -> None:
    at, size, room, align = text.slot
    line = lettering(text.text, round(size * ZOOM), text.colour, text.bold)
    line = line.resize((min(line.width, math.ceil(room * ZOOM)), line.height))
    left = at.x * ZOOM - line.width * {"left": 0, "center": 0.5, "right": 1}[align]
    image.paste(line, (round(left), round(at.y * ZOOM - line.height / 2)), line)


@lru_cache(maxsize=16)
def _sprite(subject: s.Subject, card_width: int) -> Image.Image:
    width, height = (ART_ZOOM * (side + 2 * s.ART_MARGIN) for side in (s.ART_WIDTH, s.ART_HEIGHT))
    image = Image.new("RGBA", (width, height))
    pen = ImageDraw.Draw(image)
    for figure in art_of(subject):
        zoom = figure.scale * ART_ZOOM
        left, top = width / 2 + figure.x * ART_ZOOM, height / 2 + figure.y * ART_ZOOM
        for outline in _outlines(figure.path):
            points = [(left + point.real * zoom, top + point.imag * zoom) for point in outline]
            if figure.line:
                thickness = figure.line * abs(zoom)
                pen.line(points, figure.colour, round(thickness))
                for point in points:
                    pen.circle(point, thickness / 2 - 0.5, figure.colour)
            else:
                pen.polygon(points, figure.colour)
    shrink = card_width / s.ART_WIDTH / ART_ZOOM
    return image.resize((round(width * shrink), round(height * shrink)), Image.Resampling.LANCZOS)


def _outlines(path: str) -> list[list[complex]]:
    outlines: list[list[complex]] = []
    for command, text in re.findall(r"([MLCZ])([^MLCZ]*)", path):
        numbers = list(map(float, text.split()))
        points = list(map(complex, numbers[::2], numbers[1::2]))
        if command == "M":
            outlines.append([])
        elif command == "Z":
            points = outlines[-1][:1]
        elif command == "C":
            a, b, c, d = outlines[-1][-1], *points
            points = [
                a * (1 - t) ** 3 + 3 * b * t * (1 - t) ** 2 + 3 * c * t**2 * (1 - t) + d * t**3
                for t in (step / CURVE_STEPS for step in range(1, CURVE_STEPS + 1))
            ]
        outlines[-1] += points
    return outlines
