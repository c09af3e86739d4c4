"""Answer files from before there were ids, in which most children are called “You”."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import PurePath

from warwidget.play.names import clean_name, how_it_reads
from warwidget.play.school.codes import LONGEST_NAME
from warwidget.play.school.sheets import Sheet, letters

# What a table calls someone who gave no name, and what a browser calls their file.
_NO_NAME = re.compile(r"you|player\d|")
_USUAL_FILE = re.compile(r"copy of|war.?answers|\bcopy\b|\(\d+\)", re.IGNORECASE)


def identified(sheets: Sequence[Sheet], kept: Mapping[str, Sheet], file: str) -> list[Sheet]:
    """The sheets of one file, each with an id and a pupil's name."""
    by_id: dict[str, Sheet] = {}
    for sheet in sheets:
        free = (name for name in _ids_for(sheet) if name not in by_id)
        name = sheet.id or next(n for n in free if n not in kept or _same_game(sheet, kept[n]))
        by_id[name] = sheet
    # Whoever had one of these games before has them all.
    names = {sheet.pupil: kept[name].pupil for name, sheet in by_id.items() if name in kept}
    spare = _spare_names(kept, file)
    for sheet in by_id.values():
        if not _NO_NAME.fullmatch(how_it_reads(sheet.pupil)):
            names[sheet.pupil] = sheet.pupil
        elif sheet.pupil not in names:
            names[sheet.pupil] = next(spare)
    return [replace(sheet, id=name, pupil=names[sheet.pupil]) for name, sheet in by_id.items()]


def _ids_for(sheet: Sheet) -> Iterator[str]:
    """They follow from its player and its first answer, which every copy of the game has."""
    start = how_it_reads(sheet.pupil), min(_marks(sheet))
    return (letters(start, number) for number in count())


def _marks(sheet: Sheet) -> set[tuple[int, str, str, bool, float]]:
    return {(a.battle, a.kind, a.question, a.right, float(a.seconds)) for a in sheet.lines}


def _same_game(one: Sheet, other: Sheet) -> bool:
    """One may have been downloaded before the game was over."""
    first, second = _marks(one), _marks(other)
    return first <= second or second <= first


def _spare_names(kept: Mapping[str, Sheet], file: str) -> Iterator[str]:
    """The file's own, if someone has given it one, and then numbers."""
    own = _USUAL_FILE.sub("", PurePath(file).stem).strip(" -_.")[:LONGEST_NAME]
    if re.search(r"[^\W\d]", own):
        yield clean_name(own, "a name", 3 * LONGEST_NAME)[:LONGEST_NAME]
    taken = {sheet.pupil for sheet in kept.values()}
    yield from (name for number in count(1) if (name := f"Unnamed {number}") not in taken)
