"""Sheets as a CSV file, and back from whatever a spreadsheet has made of one."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date

from warwidget.engine.checks import brief
from warwidget.play.names import clean_name, how_it_reads
from warwidget.play.school.codes import LONGEST_NAME, LONGEST_SECONDS
from warwidget.play.school.sheets import Response, Sheet, sum_in

HEADINGS = (
    *("Player", "Game", "Battle", "Question", "Answer", "Right first time"),
    *("Second answer", "Right second time", "Right answer", "Seconds"),
    *("Date", "Homework", "Practice", "Flips in the game", "Id"),
)
_NEEDED = {"player", "question", "rightfirsttime"}
_HEADING_ROW = re.compile(r"^.*right[ _]?first[ _]?time.*$", re.IGNORECASE | re.MULTILINE)
# A spreadsheet takes these for dates or truth values, though they start with a letter.
_NOT_LEFT_ALONE = re.compile(
    r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d.*|true|false", re.IGNORECASE
)
_TRUTH = dict.fromkeys(("yes", "y", "true", "1"), True) | dict.fromkeys(
    ("no", "n", "false", "0"), False
)
# A spreadsheet rewrites the Date so that 3/4 may be March or April. So the Id has the day too.
_ID = re.compile(r"([a-z]+)(?:-(\d{8}))?")
# What becomes of a sign that a file's encoding lacks, or that is misread or retyped.
_LOST_MINUS = re.compile(r"(?<=[ (])[-–?](?=\d)|(?<=\d )[-–](?= \d)|âˆ’")
_LOST_TIMES = re.compile(r"(?<=\d )[xX*](?= [\d(−])|Ã—")
_LOST_SIGN = re.compile(r"(?<=\d )\?(?= [\d(−])")


def as_csv(sheets: Iterable[Sheet]) -> str:
    """The mark at the start tells Excel that it is UTF-8."""
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows([HEADINGS, *_rows(sheets)])
    return f"\ufeff{file.getvalue()}"


def file_name(*parts: object, extension: str = "csv") -> str:
    """'Ann - Week 3 - 2026-10-05.csv', without what a file system refuses."""
    safe = (re.sub(r'[\\/:*?"<>|\s]+', " ", str(part or "")).strip(" .") for part in parts)
    return f"{' - '.join(filter(None, safe))}.{extension}"


def read_csv(text: str) -> tuple[list[list[Sheet]], list[str]]:
    """The sheets of each file that was joined to make it, and why any row was left out.

    A sheet from a file that has no ids has "" for one. Text with no headings gives nothing.
    """
    files: list[dict[object, tuple[Sheet, list[Response]]]] = []
    troubles, last_headings = [], 0
    for number, headings, row in _records(text):
        try:
            sheet, line = _read(row)
        except ValueError as error:
            troubles.append(f"Line {number:,} is left out: {error}.")
            continue
        # Headings are also repeated at the top of a printed page.
        if not files or (headings != last_headings and line.battle == 1):
            files.append({})
        last_headings, game = headings, (how_it_reads(sheet.pupil), sheet.id or row.get("game"))
        files[-1].setdefault(game, (sheet, []))[1].append(line)
    return [[_filled(*each) for each in games.values()] for games in files], troubles


def _rows(sheets: Iterable[Sheet]) -> Iterator[tuple[object, ...]]:
    for game, sheet in enumerate(sheets, 1):
        pupil, about = _text(sheet.pupil), (_text(sheet.homework), _yes(sheet.practice))
        for a in sheet.lines:
            cell, day = _number if a.kind == "score" else _text, a.day.isoformat() if a.day else ""
            second = _yes(a.second_right) if a.second_answer else ""
            yield (
                *(pupil, game, a.battle, _text(a.question), cell(a.answer)),
                *(_yes(a.right), cell(a.second_answer), second, cell(a.expected), a.seconds),
                *(day, *about, sheet.flips or "", f"{sheet.id}-{day.replace('-', '')}".rstrip("-")),
            )


def _yes(right: bool) -> str:
    return "yes" if right else "no"


def _number(text: str) -> int | str:
    plain = text.replace("−", "-")
    return int(plain) if re.fullmatch(r"-?\d{1,15}", plain) else _text(text)


def _text(text: str) -> str:
    """An apostrophe keeps 3/4 from becoming a date, and =A1 from being run."""
    safe = not text or (text[0].isalpha() and not _NOT_LEFT_ALONE.fullmatch(text))
    return text if safe else f"'{text}"


def _records(text: str) -> Iterator[tuple[int, int, dict[str, str]]]:
    """Each row under a row of headings: its line, the line of those, and its cells by heading."""
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", ""))
    if not (top := _HEADING_ROW.search(text)):
        return
    reader = csv.reader(io.StringIO(text), delimiter=max(",;\t|", key=top[0].count))
    headings: list[str] = []
    part = 0
    try:
        for row in reader:
            cells = [" ".join(cell.split()).strip('"').removeprefix("'") for cell in row]
            plain = _HEADING_ROW.match(" ".join(cells)) and [
                re.sub(r"[\W_]", "", cell).lower() for cell in cells
            ]
            if plain and set(plain) >= _NEEDED:
                headings, part = plain, reader.line_num
            elif headings and any(cells):
                yield reader.line_num, part, dict(zip(headings, cells, strict=False))
    except csv.Error as error:
        raise ValueError(f"Line {reader.line_num:,} cannot be read: {error}.") from None


def _read(row: Mapping[str, str]) -> tuple[Sheet, Response]:
    def cell(heading: str) -> str:
        return row.get(heading.replace(" ", "").lower(), "")

    def truth(heading: str, blank: str = "no") -> bool:
        if (value := (cell(heading) or blank).lower()) not in _TRUTH:
            raise ValueError(f"“{heading}” must be yes or no, not {brief(cell(heading))}")
        return _TRUTH[value]

    def number(heading: str) -> float:
        if not re.fullmatch(r"\d*[.,]?\d+([eE][-+]?\d+)?|", text := cell(heading)):
            raise ValueError(f"“{heading}” must be a number, not {brief(text)}")
        return min(float(text.replace(",", ".") or 0), LONGEST_SECONDS - 1)

    def answer(heading: str) -> str:
        return re.sub(r"^([-?]|âˆ’)(?=\d)", "−", re.sub(r"^(-?\d+)[.,]0+$", r"\1", cell(heading)))

    if not cell("Question"):
        raise ValueError("it has no question")
    identity = _ID.fullmatch(cell("Id").lower())
    name, day = identity.groups() if identity else ("", None)
    line = Response(
        day=date.fromisoformat(day) if day else None,
        battle=int(number("Battle")),
        question=_LOST_TIMES.sub("×", _LOST_MINUS.sub("−", cell("Question"))),
        answer=answer("Answer"),
        right=truth("Right first time", blank=""),
        seconds=round(number("Seconds"), 1),
        second_answer=answer("Second answer"),
        second_right=truth("Right second time"),
        expected=answer("Right answer"),
    )
    pupil, homework = (clean_name(cell(h), f"“{h}”", LONGEST_NAME) for h in ("Player", "Homework"))
    flips = min(int(number("Flips in the game")), 10**6)
    return Sheet(name, pupil, (), homework, truth("Practice"), flips), line


def _filled(sheet: Sheet, lines: list[Response]) -> Sheet:
    """In the order asked, however the rows were sorted."""
    sign = "×" if any(map(_is_product, lines)) else "−"
    signed = (line._replace(question=_LOST_SIGN.sub(sign, line.question)) for line in lines)
    asked = tuple(sorted(signed, key=lambda line: line.battle))
    return Sheet(sheet.id, sheet.pupil, asked, sheet.homework, sheet.practice, sheet.flips)


def _is_product(line: Response) -> bool:
    """A question mark may have been either sign. Only the right answer tells."""
    if not _LOST_SIGN.search(line.question):
        return False
    _, a, b = sum_in(_LOST_SIGN.sub("×", line.question)) or ("", 0, 0)
    right = line.expected or line.answer * line.right
    return right.replace("−", "-") == str(a * b) and a * b != abs(a - b)
