"""What `check` found."""

import ast
import linecache
import sys
from collections.abc import Sequence
from contextlib import suppress
from types import FrameType
from typing import TYPE_CHECKING

from warwidget.checker.findings import Finding
from warwidget.checker.page import Block, Page
from warwidget.checker.referee import as_piles
from warwidget.engine.rules import Rules

if TYPE_CHECKING:
    from warwidget.widgets.tutor.widget import Tutor


class Report:
    """True if the function was right on every deal. It prints as plain text.

    piles: if it was not, a smallest deal that shows it, as two lists of ranks from 2 to 14.
    case: the name of that edge case.
    plays: other Rules under which the function is right, or None.
    rules: those that it was checked under.
    """

    def __init__(
        self, rules: Rules, blocks: Sequence[Block], finding: Finding | None, plays: Rules | None
    ) -> None:
        self.rules, self.plays = rules, plays
        self.piles = as_piles(rules, finding.deal) if finding else None
        self.case = finding.case if finding else None
        self._page, self._finding = Page(blocks), finding

    def tutor(self) -> "Tutor":
        """The right play of `piles`, open at the step that went wrong."""
        from warwidget.widgets.tutor.widget import Tutor

        if not self._finding:
            raise ValueError("the function was right, so there is no deal to show")
        tutor = Tutor(self._finding.game, title="The right play, a step at a time", xray=True)
        tutor.step = self._finding.step
        return tutor

    def __bool__(self) -> bool:
        __tracebackhide__ = True
        # Outside pytest, `assert check(battle)` would fail without a word of why.
        if self._finding and _is_bare_assert(sys._getframe(1)):
            raise AssertionError(str(self))
        return not self._finding

    def __repr__(self) -> str:
        return self._page.text()

    def _repr_html_(self) -> str:
        return self._page.html()

    def _ipython_display_(self) -> None:
        from IPython.display import display

        display({"text/plain": repr(self), "text/html": self._repr_html_()}, raw=True)
        if self._finding:
            display(self.tutor())


def _is_bare_assert(frame: FrameType) -> bool:
    """Whether its line is just `assert check(...)` or `assert report`, which is about to fail."""
    line = linecache.getline(frame.f_code.co_filename, frame.f_lineno).strip()
    with suppress(SyntaxError):
        match ast.parse(line).body:
            case [ast.Assert(ast.Call(ast.Name("check") | ast.Attribute(attr="check")), None)]:
                return True
            case [ast.Assert(ast.Name(), None)]:
                return True
    return False
