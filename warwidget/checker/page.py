"""What the checker has to say, as blocks that can be read as plain text or as HTML."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files
from textwrap import fill, indent
from typing import NamedTuple

from warwidget.view.markup import NO_FORMULAS

WIDTH = 88


class Heading(NamedTuple):
    words: str
    passed: bool

    def text(self) -> str:
        return self.words

    def html(self) -> str:
        kind, sign = ("right", "✓") if self.passed else ("wrong", "✗")
        mark = f'<span aria-hidden="true">{sign}</span>'
        return f'<p class="ww-verdict ww-{kind}">{mark} <b>{escape(self.words)}</b></p>'


class Paragraph(NamedTuple):
    """`lead` opens it, in bold. `kind` is "", "lead", "rule" or "quiet"."""

    words: str
    lead: str = ""
    kind: str = ""

    def text(self) -> str:
        return fill(f"{self.lead} {self.words}".strip(), WIDTH, break_on_hyphens=False)

    def html(self) -> str:
        lead = f"<b>{escape(self.lead)}</b> " if self.lead else ""
        return f'<p class="ww-{self.kind or "plain"}">{lead}{escape(self.words)}</p>'


class Code(NamedTuple):
    lines: str

    def text(self) -> str:
        return indent(self.lines, "    ")

    def html(self) -> str:
        return f"<pre>{escape(self.lines)}</pre>"


class Listing(NamedTuple):
    """A Python list, with those of its `items` that are in `marked` picked out."""

    items: Sequence[str]
    marked: Sequence[int]

    def text(self) -> str:
        return f"[{', '.join(self.items)}]"

    def html(self) -> str:
        items = (
            f"<mark>{escape(item)}</mark>" if place in self.marked else escape(item)
            for place, item in enumerate(self.items)
        )
        return f"<samp>[{', '.join(items)}]</samp>"


class Grid(NamedTuple):
    """A table whose first column names its rows."""

    heads: Sequence[str]
    rows: Sequence[Sequence[str | Listing]]

    def text(self) -> str:
        rows = [
            [cell if isinstance(cell, str) else cell.text() for cell in row]
            for row in (self.heads, *self.rows)
        ]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join(f"    {'  '.join(map(str.ljust, row, widths))}".rstrip() for row in rows)

    def html(self) -> str:
        def inside(cell: str | Listing) -> str:
            return escape(cell) if isinstance(cell, str) else cell.html()

        heads = "".join(f"<th>{escape(head)}</th>" if head else "<td></td>" for head in self.heads)
        rows = "".join(
            f'<tr><th scope="row">{inside(first)}</th>'
            + "".join(f"<td>{inside(cell)}</td>" for cell in rest)
            + "</tr>"
            for first, *rest in self.rows
        )
        table = f"<table><thead><tr>{heads}</tr></thead><tbody>{rows}</tbody></table>"
        return f'<div class="ww-grid-{len(self.heads)}">{table}</div>'


Block = Heading | Paragraph | Code | Grid


class Page(NamedTuple):
    blocks: Sequence[Block]

    def text(self) -> str:
        return "\n\n".join(block.text() for block in self.blocks)

    def html(self) -> str:
        css = (files("warwidget.checker") / "page.css").read_text("utf-8")
        blocks = "".join(block.html() for block in self.blocks)
        return f'<style>{css}</style><div class="ww-page {NO_FORMULAS}">{blocks}</div>'
