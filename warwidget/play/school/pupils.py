"""The children who play in this browser, each with their own answers and facts.

A pupil is known by how their name reads. The one with no name is whoever played before there
were names, or gives none.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from warwidget.engine.checks import whole_number
from warwidget.engine.rules import Rules
from warwidget.play.formats import Format, damage_named, holds_exactly, json_object
from warwidget.play.maths.facts import Fact
from warwidget.play.maths.mastery import NOT_MET, Mastery
from warwidget.play.maths.missed import MISSED_KEY, read_missed
from warwidget.play.names import clean_name, how_it_reads
from warwidget.play.school.homework import Homework
from warwidget.play.school.journal import (
    KeptAnswer,
    page_name,
    read_page,
    renamed,
    sheets_of,
    with_entry,
)
from warwidget.play.school.sheets import Sheet, letters
from warwidget.play.store import Store

PUPIL_KEYS, ANSWER_KEYS = "pupil.", "answers."
FORMAT = Format("pupil", version=1, most_bytes=200_000)
# A missed fact is listed to practise until it has been right first time this often.
RIGHTS_NEEDED = 2


class Pupil:
    """All that is known of them follows from their answers, but for a small card of their own."""

    def __init__(self, store: Store, name: str) -> None:
        self._store, self.name = store, name
        own = letters(how_it_reads(name))
        self._card_key, self._prefix = PUPIL_KEYS + own, f"{ANSWER_KEYS}{own}."

    @property
    def entries(self) -> list[KeptAnswer]:
        """Oldest first."""
        pages = self._store.under(self._prefix).values()
        return sorted(entries_on(pages), key=lambda entry: (entry.at, entry.place))

    def note(self, entry: KeptAnswer) -> None:
        key = f"{self._prefix}{letters(entry.occasion.game)}.{page_name(entry)}"
        self._store.change(key, partial(with_entry, entry))

    @property
    def masteries(self) -> dict[Fact, Mastery]:
        masteries = dict.fromkeys(self._missed_long_ago, Mastery(missed_on=date.min))
        for entry in self.entries:
            fact = entry.fact
            masteries[fact] = masteries.get(fact, NOT_MET).after(entry.day, entry.answer.right)
        return masteries

    @property
    def to_practise(self) -> dict[Rules, list[Fact]]:
        """The facts that were missed, oldest first, under the rules that they were missed in."""
        missed = {fact: (0, rights) for fact, rights in self._missed_long_ago.items()}
        for at, _, fact, answer in self.entries:
            when, rights = missed.pop(fact, (0, RIGHTS_NEEDED))
            if (rights := rights + 1 if answer.right else 0) < RIGHTS_NEEDED:
                missed[fact] = when if answer.right else at, rights
        groups: dict[Rules, list[Fact]] = {}
        forgotten = {Rules.load(text): at for text, at in self._card["forgotten"].items()}
        for fact, (when, _) in missed.items():
            if when > forgotten.get(fact.rules, -1):
                groups.setdefault(fact.rules, []).append(fact)
        return groups

    def forget(self, rules: Rules) -> None:
        """Stop listing what has been missed so far under these rules."""
        latest = max((entry.at for entry in self.entries), default=0)
        self._write("forgotten", {rules.save(): latest})

    def sheets(self, homework: Homework | None = None) -> list[Sheet]:
        """Of every game, or of one homework's with its practice."""
        return sheets_of(e for e in self.entries if homework in (None, e.occasion.homework))

    @property
    def to_hand_in(self) -> dict[Homework, bool]:
        """Each homework begun, latest first, and whether any of it is only in this browser."""
        handed_in = self._card["handed_in"]
        return {each: handed_in.get(letters(each)) != at for each, at in self._latest.items()}

    def hand_in(self, homework: Homework) -> None:
        """All that has been done of it so far has left this browser."""
        self._write("handed_in", {letters(homework): self._latest[homework]})

    def enrol(self) -> None:
        """From now on this browser knows the name."""
        if self.name and not self._store.get(self._card_key):
            self._write("handed_in", {})

    def drop(self, game: str = "") -> dict[str, str]:
        """Delete the answers of one game, or of all. Returns the pages."""
        prefix = self._prefix + (game and letters(game))
        pages = self._store.under(prefix)
        for name in pages:
            self._store.put(prefix + name, None)
        return pages

    def remove(self) -> None:
        self.drop()
        self._store.put(self._card_key, None)

    def become(self, other: "Pupil") -> None:
        """Give all that is theirs to another name, which may have work of its own."""
        card, pages = self._card, self._store.under(self._prefix)
        moved = {name: renamed(other.name, text) for name, text in pages.items()}
        # First, as there may be no room for both.
        self.remove()
        for name, text in moved.items():
            self._store.put(other._prefix + name, text)
        other._write("forgotten", card["forgotten"])

    @property
    def _latest(self) -> dict[Homework, str]:
        """For each homework, latest first, a digest of its last answer."""
        latest: dict[Homework, str] = {}
        for entry in reversed(self.entries):
            if (homework := entry.occasion.homework) and homework not in latest:
                latest[homework] = letters(entry.occasion.game, entry.place)
        return latest

    @property
    def _missed_long_ago(self) -> dict[Fact, int]:
        with suppress(ValueError):
            return {} if self.name else read_missed(self._store.get(MISSED_KEY))
        return {}

    @property
    def _card(self) -> dict[str, Any]:
        with suppress(ValueError):
            return _read_card(self._store.get(self._card_key))
        return _read_card(None)

    def _write(self, part: str, values: Mapping[str, int | str]) -> None:
        def change(text: str | None) -> str:
            card = _read_card(text)
            name = card["name"] if text else self.name
            return FORMAT.write(card | {"name": name, part: card[part] | values})

        self._store.change(self._card_key, change)


def name_on(card: str) -> str:
    with suppress(ValueError):
        return str(_read_card(card)["name"])
    return ""


def entries_on(pages: Iterable[str]) -> Iterator[KeptAnswer]:
    """A page that cannot be read is passed over, and stays as it is."""
    for text in pages:
        with suppress(ValueError):
            yield from read_page(text)


def _read_card(text: str | None) -> dict[str, Any]:
    if text is None:
        return {"name": "", "forgotten": {}, "handed_in": {}}
    card = FORMAT.read(text)
    with damage_named():
        holds_exactly(card, ("name", "forgotten", "handed_in"))
        json_object("handed_in", card["handed_in"])
        for rules, at in json_object("forgotten", card["forgotten"]).items():
            Rules.load(rules)
            whole_number("a time", at, 0)
        return card | {"name": clean_name(card["name"])}
