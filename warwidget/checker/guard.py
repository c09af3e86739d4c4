"""Calling a student's function, so that it cannot hang, wait, leave or flood the page.

Lines are counted with `sys.settrace`. That needs no thread or signal, which a browser's Python
lacks, and gives the same verdict on a slow machine as on a fast one.
"""

import builtins
import dis
import io
import linecache
import os
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from functools import lru_cache
from inspect import getattr_static
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple

PRINTED_LINES, PRINTED_WIDTH = 6, 100
# A list that goes on growing past this, in a call's first lines, would soon fill the memory.
HUGE, WATCHED_LINES = 20_000, 50_000
# For a function that gives up on a loop after so many battles.
MOST_BATTLES, LINES_A_BATTLE, MOST_LINES = 1_000_000, 200, 40_000_000
# On a loop, code that searches an ever longer list is stopped once it is this many times slower
# than it began, and has had this many seconds. Its pace is taken over so many lines.
SLOWDOWN, SLOW_SECONDS, PACED_LINES = 10, 1, 10_000
# Room for a game that calls itself once a battle.
DEEPEST = 3_000

_LIBRARIES = (os.path.dirname(os.__file__), str(Path(__file__).parents[1]) + os.sep, "<frozen")


class Line(NamedTuple):
    function: str
    number: int
    text: str


class Call(NamedTuple):
    """`error` is what ended it, at `line`. `lines` is how many were run."""

    value: Any
    error: BaseException | None
    line: Line | None
    lines: int
    printed: str


class Stopped(BaseException):
    """The function ran for too long, or its lists grew without end."""

    def __init__(self, growing: bool) -> None:
        self.growing = growing


class _Interrupt(BaseException):
    """Python drops a trace function that raises. If a bare `except` eats this, it is put back."""

    def __init__(self, resume: Callable[[], None]) -> None:
        self._resume = resume

    def __del__(self) -> None:
        self._resume()


class _Printed(io.StringIO):
    """Keeps only the beginning."""

    def write(self, text: str) -> int:
        if self.tell() < 2_000:
            super().write(text[:2_000])
        return len(text)

    def beginning(self) -> str:
        lines = [line.rstrip() for line in self.getvalue().splitlines() if line.strip()]
        shown = [line[:PRINTED_WIDTH] + "…" * (len(line) > PRINTED_WIDTH) for line in lines]
        return "\n".join(shown[:PRINTED_LINES] + ["…"] * (len(lines) > PRINTED_LINES))


class _Pace:
    """A line can hide any amount of work, as `position in seen` does."""

    def __init__(self) -> None:
        self._marks = [time.process_time()]

    def is_flagging(self, lines: int) -> bool:
        marks = self._marks
        if lines < PACED_LINES * len(marks):
            return False
        marks.append(time.process_time())
        if len(marks) < 4 or marks[-1] - marks[0] < SLOW_SECONDS:
            return False
        latest = min(marks[-1] - marks[-2], marks[-2] - marks[-3])
        return latest > SLOWDOWN * (marks[1] - marks[0]) > 0


class _Counter:
    """Stops the student's code after `budget` lines, or more if it is `patient`."""

    def __init__(self, own_file: str, budget: int, patient: bool) -> None:
        self._own_file, self._budget, self._patient = own_file, budget, patient
        self._left = self._granted = 0
        self._biggest, self._pace = 0, _Pace() if patient else None
        self.stopped: Stopped | None = None
        self.line: Line | None = None
        self.running = False

    @property
    def lines(self) -> int:
        return self._granted - self._left

    def is_students(self, frame: FrameType) -> bool:
        name = frame.f_code.co_filename
        return name == self._own_file or not _is_library(name)

    def enter(self, frame: FrameType, event: str, argument: object) -> Any:
        if not self.is_students(frame):
            return None
        frame.f_trace_opcodes = _spins(frame.f_code)
        return self._count

    def _count(self, frame: FrameType, event: str, argument: object) -> Any:
        self._left -= 1
        if self._left < 0 and event in ("line", "opcode") and not self._may_go_on(frame):
            raise _Interrupt(self._resume)
        return frame.f_trace

    def _may_go_on(self, frame: FrameType) -> bool:
        if self.stopped:
            return False
        growing = self.lines < WATCHED_LINES and self._is_growing(frame)
        growing |= bool(self._pace and self._pace.is_flagging(self.lines))
        if self._patient and self.lines > 2_000:
            self._patient = False
            promised = LINES_A_BATTLE * _largest_number(self._stack(frame))
            self._budget = max(self._budget, min(promised, MOST_LINES))
        if growing or self.lines >= self._budget:
            self.stopped, self.line = Stopped(growing), _loop_line(self._stack(frame))
            return False
        more = 4 if self.lines < 2_000 else 100 if self.lines < WATCHED_LINES else PACED_LINES
        self._left += more
        self._granted += more
        return True

    def _is_growing(self, frame: FrameType) -> bool:
        sizes = [len(value) for value in frame.f_locals.values() if type(value) in (list, deque)]
        before, self._biggest = self._biggest, max([self._biggest, *sizes])
        return HUGE < before < self._biggest

    def _stack(self, frame: FrameType) -> list[FrameType]:
        """The student's frames in this call, innermost first."""
        frames = []
        for outer, _ in traceback.walk_stack(frame):
            if outer.f_code is guarded.__code__:
                break
            frames += [outer] * self.is_students(outer)
        return frames

    def _resume(self) -> None:
        if self.running:
            for frame in self._stack(sys._getframe()):
                frame.f_trace = self._count
            sys.settrace(self.enter)


def guarded(
    function: Callable[..., object], run: Callable[[], object], budget: int, patient: bool = False
) -> Call:
    """`run` calls `function`. A `patient` call may go on for as many battles as its code names."""
    code = getattr(function, "__code__", None)
    counter, printed = _Counter(code.co_filename if code else "", budget, patient), _Printed()
    error: BaseException | None
    value, error, line, before = None, None, None, sys.gettrace()
    with redirect_stdout(printed), redirect_stderr(printed):
        try:
            counter.running = True
            sys.settrace(counter.enter)
            value = run()
        except (Exception, SystemExit, _Interrupt) as raised:
            error = raised
        finally:
            counter.running = False
            sys.settrace(before)
    if counter.stopped:
        error, line = counter.stopped, counter.line
    elif error:
        passed = list(traceback.walk_tb(error.__traceback__))[1:]
        own = [(frame, number) for frame, number in passed if counter.is_students(frame)]
        error, line = error.with_traceback(None), _line(*own[-1]) if own else None
    return Call(value, error, line, counter.lines, printed.beginning())


@contextmanager
def unattended(function: Callable[..., object]) -> Iterator[None]:
    """Meanwhile, "Press Enter" is answered at once, no pause is kept, and `exit` only raises."""
    stand_ins = {"input": _nothing, "sleep": _nothing, "display": print}
    stand_ins |= {"exit": sys.exit, "quit": sys.exit}
    with ExitStack() as undo:
        undo.callback(sys.setrecursionlimit, limit := sys.getrecursionlimit())
        sys.setrecursionlimit(max(limit, DEEPEST))
        for names in (vars(builtins), vars(time), getattr(function, "__globals__", {})):
            for name in stand_ins.keys() & names.keys():
                given = names[name]
                home = getattr(given, "__module__", None) or ""
                if names is vars(builtins) or home.startswith(("time", "IPython")):
                    undo.callback(names.__setitem__, name, given)
                    names[name] = stand_ins[name]
        yield


def _nothing(*arguments: object) -> str:
    return ""


@lru_cache(maxsize=1024)
def _is_library(filename: str) -> bool:
    return filename.startswith(_LIBRARIES) or "site-packages" in filename


@lru_cache(maxsize=1024)
def _spins(code: CodeType) -> bool:
    """`while True: pass` jumps to itself, which Python 3.11 does not report as a line."""
    return any(op.opcode in dis.hasjrel and op.argval == op.offset for op in dis.Bytecode(code))


def _largest_number(frames: Iterable[FrameType]) -> int:
    """Of those that this code names: very likely the number of battles at which it gives up."""
    values: list[object] = []
    for frame in frames:
        names, own = frame.f_code.co_names, list(frame.f_locals.values())
        values += [*frame.f_code.co_consts, *own, *map(frame.f_globals.get, names)]
        values += (getattr_static(value, name, None) for value in own for name in names)
    numbers = [value for value in values if isinstance(value, int | float)]
    return max([int(number) for number in numbers if 0 < number <= MOST_BATTLES], default=0)


def _loop_line(frames: list[FrameType]) -> Line:
    """The outermost `while` that is under way, or else the line that was reached."""
    for frame in reversed(frames):
        found, indent = None, sys.maxsize
        for number in range(frame.f_lineno, frame.f_code.co_firstlineno, -1):
            text = linecache.getline(frame.f_code.co_filename, number)
            if text.strip() and (depth := len(text) - len(text.lstrip())) < indent:
                found, indent = number if text.lstrip().startswith("while") else found, depth
        if found:
            return _line(frame, found)
    return _line(frames[0], frames[0].f_lineno)


def _line(frame: FrameType, number: int) -> Line:
    code = frame.f_code
    return Line(code.co_name, number, linecache.getline(code.co_filename, number).strip())
