"""Still pictures of a lesson: tables with their words, for readers who have no kernel."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from warwidget.teach.explain import explain
from warwidget.teach.focus import sight_of, telling_steps
from warwidget.view.lettering import length, lettering
from warwidget.view.shapes import CHALK, GOLD
from warwidget.view.sight import Sight
from warwidget.view.still import png, render
from warwidget.widgets.tutor.pane import Pane

BAND = "#0b2f1e"
MARGIN, GUTTER, LINE, TEXT = 14, 8, 25, 17


class Panel(NamedTuple):
    sight: Sight
    what: str
    why: Sequence[str]
    label: str = ""


def telling_panels(panes: Sequence[Pane], start: int, xray: bool) -> list[Panel]:
    numbers = telling_steps([pane.replay for pane in panes], start)
    return [_panel(pane, number, xray) for pane, number in zip(panes, numbers, strict=True)]


def _panel(pane: Pane, number: int, xray: bool) -> Panel:
    replay = pane.replay
    what, rules = explain(replay, number, pane.voice)
    why = [f"{rule.name}. {rule.text}" for rule in rules]
    return Panel(sight_of(replay, number, pane.voice, xray), what, why, pane.label.text)


def captioned(panels: Sequence[Panel]) -> bytes:
    """The panels side by side, each with its label above and its words below."""
    tables = [render(panel.sight, narrow=len(panels) > 1) for panel in panels]
    width, height = tables[0].size
    above = [list(_lines(panel.label, GOLD, width)) for panel in panels]
    below = [
        [*_lines(what, GOLD, width), *(line for text in why for line in _lines(text, CHALK, width))]
        for _, what, why, _ in panels
    ]
    top, bottom = _room(above), _room(below)
    size = len(panels) * (width + GUTTER) - GUTTER, top + height + bottom
    image = Image.new("RGB", size, BAND)
    for column, table in enumerate(tables):
        left = column * (width + GUTTER)
        image.paste(table, (left, top))
        for y, lines in ((0, above[column]), (top + height, below[column])):
            for n, (text, colour) in enumerate(lines):
                line = lettering(text, TEXT, colour)
                image.paste(line, (left + (width - line.width) // 2, y + MARGIN + LINE * n), line)
    return png(image)


def _room(columns: Sequence[Sequence[object]]) -> int:
    lines = max(map(len, columns))
    return lines and lines * LINE + 2 * MARGIN


def _lines(text: str, colour: str, width: int) -> Iterator[tuple[str, str]]:
    line = ""
    for word in text.split():
        if line and length(f"{line} {word}", TEXT) > width - 2 * MARGIN:
            yield line, colour
            line = ""
        line = f"{line} {word}".lstrip()
    if line:
        yield line, colour
