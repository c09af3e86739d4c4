"""A class's work as the teacher's browser keeps it. The same work is kept once."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from warwidget.engine.checks import counted, listed
from warwidget.play.formats import Format, damage_named
from warwidget.play.names import clean_name, how_it_reads
from warwidget.play.school.codes import LONGEST_NAME, read_code, write_code
from warwidget.play.school.inbox import CLASS_FILE, read_delivery, read_merges
from warwidget.play.school.sheets import Sheet, in_order, letters
from warwidget.play.school.unmarked import identified
from warwidget.play.store import Change, Store

CLASS_KEYS = "class."
# The work is spread over several keys, so that one more code rewrites only a little of it.
WORK_KEYS, MERGES_KEY, COPIED_KEY = "class.work.", "class.merges", "class.copied"
WORK = Format("work", version=1, most_bytes=5_000_000)
MERGES = Format("merges", version=1, most_bytes=1_000_000)
COPIED = Format("copied", version=1, most_bytes=1000)


@dataclass(repr=False)
class Receipt:
    """What came of adding: the games that were `new` or fuller, and each thing that was unread."""

    new: int = 0
    repeated: int = 0
    pupils: list[str] = field(default_factory=list)
    troubles: list[str] = field(default_factory=list)

    @property
    def summary(self) -> str:
        names = list(dict.fromkeys(self.pupils))
        whose = counted(len(names), "pupil") if names[4:] else names and listed(names)
        were = "was" if self.repeated == 1 else "were"
        parts = [f"Added {counted(self.new, 'game')} from {whose}."] * bool(self.new)
        parts += [f"{counted(self.repeated, 'game')} {were} here already."] * bool(self.repeated)
        return " ".join(parts)

    def __repr__(self) -> str:
        return "\n".join(filter(None, (self.summary, *self.troubles)))


class ClassBook:
    """Merged names are kept apart from the work, so they hold for what comes in later too."""

    def __init__(self, store: Store, on_change: Callable[[], None] = lambda: None) -> None:
        self._store, self._on_change, self._changing = store, on_change, False
        store.watch(lambda: None if self._changing else on_change())
        self._decoded: dict[str, Sheet] = {}
        self._read_from: Mapping[str, str] | None = None
        self._kept: dict[str, Sheet] = {}
        self._merges: dict[str, str] = {}
        self._sheets: list[Sheet] = []
        self._troubles: list[str] = []
        self._readable: list[str] = []
        self._before: dict[str, str | None] = {}

    @property
    def sheets(self) -> list[Sheet]:
        """Oldest first, each under its pupil's one name. It is the same list until it changes."""
        self._read()
        return self._sheets

    @property
    def pupils(self) -> list[str]:
        return sorted({sheet.pupil for sheet in self.sheets}, key=by_name)

    @property
    def trouble(self) -> str:
        """Why part of what is stored cannot be read. That part is left untouched."""
        self._read()
        return "".join(self._troubles[:1])

    @property
    def only_here(self) -> bool:
        """Whether anything has changed since the class was last saved to a file."""
        return bool(self.sheets) and self._store.get(COPIED_KEY) != self._as_copied()

    def add(self, *deliveries: tuple[str, str | bytes]) -> Receipt:
        """Each is a file's name, or "", with what it holds."""
        self._read()
        receipt, kept = Receipt(), dict(self._kept)
        merges: dict[str, str] = {}
        for source, given in deliveries:
            delivery = read_delivery(given)
            receipt.troubles += [f"{source}: " * bool(source) + t for t in delivery.troubles]
            merges |= delivery.merges
            for sheet in (s for b in delivery.batches for s in identified(b, kept, source)):
                if sheet.id in kept and kept[sheet.id].fullness >= sheet.fullness:
                    receipt.repeated += 1
                else:
                    kept[sheet.id] = sheet
                    receipt.new += 1
        new = [sheet for name, sheet in kept.items() if sheet is not self._kept.get(name)]
        if self._troubles and new:
            return Receipt(troubles=[f"Nothing was added. {self.trouble}"])
        self._before = {}
        merging = partial(_with_merges, lambda old: merges | old)
        self._change(self._keeping(new) | ({MERGES_KEY: merging} if merges else {}))
        named = {sheet.id: sheet.pupil for sheet in self.sheets}
        receipt.pupils = [named.get(sheet.id, sheet.pupil) for sheet in new]
        return receipt

    def rename(self, pupil: str, name: str) -> str:
        """Given another pupil's name, the two are one. Returns the name as it is now written."""
        old = how_it_reads(self._known(pupil))
        if not (name := clean_name(name, "A name", LONGEST_NAME)):
            raise ValueError("Type a name.")
        others = {how_it_reads(other): other for other in self.pupils}
        name = name if how_it_reads(name) == old else others.get(how_it_reads(name), name)

        def merged(merges: dict[str, str]) -> dict[str, str]:
            same = [other for other, now in merges.items() if how_it_reads(now) == old]
            return merges | dict.fromkeys((*same, old, how_it_reads(name)), name)

        self._before = {MERGES_KEY: self._store.get(MERGES_KEY)}
        self._change({MERGES_KEY: partial(_with_merges, merged)})
        return name

    def remove(self, pupil: str | None = None) -> None:
        """One pupil's work and name or, with none given, everyone's."""
        name = pupil and self._known(pupil)
        going = {sheet.id for sheet in self.sheets if name in (None, sheet.pupil)}
        keys = {_key_of(each) for each in going}
        self._before = {key: self._store.get(key) for key in (*keys, MERGES_KEY)}
        others = partial(_with_merges, lambda m: {a: b for a, b in m.items() if name and b != name})
        self._change({**dict.fromkeys(keys, partial(_without, going)), MERGES_KEY: others})

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    def undo(self) -> None:
        """Take back the last renaming or removal."""
        before, self._before = self._before, {}
        merges = before.pop(MERGES_KEY, self._store.get(MERGES_KEY))
        work = {key: partial(self._with_codes, _codes_in(text)) for key, text in before.items()}
        self._change({**work, MERGES_KEY: lambda _: merges})

    def save(self) -> str:
        """The whole class as a text that `add` takes, here or elsewhere."""
        self._read()
        stored = (_codes_in(text) for text in self._readable)
        codes = [code for each in stored for code in each.values()]
        self._store.put(COPIED_KEY, self._as_copied())
        return CLASS_FILE.write({"merges": self._merges, "codes": codes})

    def _known(self, pupil: str) -> str:
        for name in self.pupils:
            if how_it_reads(name) == how_it_reads(pupil):
                return name
        raise ValueError(f"There is no pupil called “{pupil}” in this class.")

    def _as_copied(self) -> str:
        work = sorted((sheet.id, sheet.pupil, len(sheet.lines)) for sheet in self.sheets)
        return COPIED.write({"work": letters(work)})

    def _change(self, changes: Mapping[str, Change]) -> None:
        """As one, so that the marks are worked out once."""
        self._changing = True
        for key, change in changes.items():
            self._store.change(key, change)
        self._changing = False
        self._on_change()

    def _keeping(self, sheets: Iterable[Sheet]) -> dict[str, Change]:
        by_key: dict[str, dict[str, str]] = defaultdict(dict)
        for sheet in sheets:
            code = by_key[_key_of(sheet.id)][sheet.id] = write_code([sheet])
            self._decoded[code] = sheet
        return {key: partial(self._with_codes, codes) for key, codes in by_key.items()}

    def _with_codes(self, new: Mapping[str, str], text: str | None) -> str:
        codes = _codes_in(text)
        for name, code in new.items():
            codes[name] = max(codes.get(name, code), code, key=lambda c: self._sheet(c).fullness)
        return WORK.write(codes)

    def _sheet(self, code: str) -> Sheet:
        if code not in self._decoded:
            (self._decoded[code],) = read_code(code)
        return self._decoded[code]

    def _read(self) -> None:
        stored = {CLASS_KEYS + name: text for name, text in self._store.under(CLASS_KEYS).items()}
        stored.pop(COPIED_KEY, None)
        if stored == self._read_from:
            return
        self._read_from, self._kept, self._merges, self._troubles = stored, {}, {}, []
        self._readable = []
        for key, text in sorted(stored.items()):
            try:
                if key == MERGES_KEY:
                    self._merges = _merges_in(text)
                elif key.startswith(WORK_KEYS):
                    self._kept |= {n: self._sheet(code) for n, code in _codes_in(text).items()}
                    self._readable.append(text)
            except (ValueError, TypeError) as error:
                self._troubles.append(f"Part of the stored class is left untouched, as {error}.")
        self._sheets = list(in_order(_under_one_name(self._kept.values(), self._merges)))


def by_name(name: str) -> list[Any]:
    """To sort by, with Unnamed 2 before Unnamed 10."""
    return [int(p) if n % 2 else p for n, p in enumerate(re.split(r"(\d+)", how_it_reads(name)))]


def _key_of(sheet_id: str) -> str:
    return WORK_KEYS + letters(sheet_id)[0]


def _codes_in(text: str | None) -> dict[str, str]:
    return WORK.read(text) if text else {}


def _without(going: set[str], text: str | None) -> str | None:
    codes = {name: code for name, code in _codes_in(text).items() if name not in going}
    return WORK.write(codes) if codes else None


def _merges_in(text: str | None) -> dict[str, str]:
    data = MERGES.read(text) if text else {}
    with damage_named():
        return read_merges(data)


def _with_merges(
    change: Callable[[dict[str, str]], dict[str, str]], text: str | None
) -> str | None:
    merges = change(_merges_in(text))
    return MERGES.write(merges) if merges else None


def _under_one_name(sheets: Iterable[Sheet], merges: Mapping[str, str]) -> list[Sheet]:
    sheets = list(sheets)
    reads = {name: how_it_reads(name) for name in {sheet.pupil for sheet in sheets}}
    # Of "ann", "ANN" and "Ann", the last is the one to show.
    spellings = sorted(reads, key=lambda n: (not (n.islower() or n.isupper()), " " in n, n))
    names = {reads[name]: name for name in spellings} | dict(merges)
    return [
        sheet if (name := names[reads[sheet.pupil]]) == sheet.pupil else replace(sheet, pupil=name)
        for sheet in sheets
    ]
