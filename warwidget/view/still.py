"""A PNG of the table, for places with no kernel or no widget."""

import io
import re
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont

from warwidget.engine.board import Position
from warwidget.view import shapes as s
from warwidget.view.art import art_of
from warwidget.view.geometry import NARROW, WIDE, geometry
from warwidget.view.layout import picture
from warwidget.view.sight import Sight, look

# Pillow does not smooth edges, so the picture is drawn large and then reduced.
ZOOM = 2
ART_ZOOM = 3
CURVE_STEPS = 10


def game_picture(position: Position) -> tuple[bytes, dict[str, int]]:
    image = render(look(position))
    return png(image), {"width": image.width * 3 // 4}


def png(image: Image.Image) -> bytes:
    data = io.BytesIO()
    image.quantize(128, Image.Quantize.MAXCOVERAGE).save(data, "PNG")
    return data.getvalue()


def render(sight: Sight, narrow: bool = False) -> Image.Image:
    table = geometry(len(sight.seats), NARROW if narrow else WIDE, sight.near)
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
                _write(pen, shape)
            case s.Sprite(subject, at, width):
                sprite = _sprite(subject, round(width * ZOOM))
                left, top = at.x * ZOOM - sprite.width / 2, at.y * ZOOM - sprite.height / 2
                image.paste(sprite, (round(left), round(top)), sprite)
    return image.reduce(ZOOM)


def _write(pen: ImageDraw.ImageDraw, text: s.Text) -> None:
    # Pillow's own font has no star.
    words = text.text.removeprefix("★ ")
    size = text.slot.size * ZOOM
    size *= min(1, text.slot.room * ZOOM / max(_font(round(size)).getlength(words), 1))
    pen.text(
        (text.slot.at.x * ZOOM, text.slot.at.y * ZOOM),
        words,
        text.colour,
        _font(max(round(size), 1)),
        anchor={"left": "lm", "center": "mm", "right": "rm"}[text.slot.align],
        stroke_width=0.6 * text.bold,
    )


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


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
