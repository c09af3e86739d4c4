"""The children who play in this browser, each with their own answers and facts.

A pupil is known by how their name reads. The one with no name is whoever played before there
were names, or gives none.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from warwidget.engine.checks import refusal
from warwidget.engine.rules import Rules
from warwidget.play.formats import Format, damage_named, holds_exactly, json_object
from warwidget.play.maths.facts import Fact
from warwidget.play.maths.missed import MISSED_KEY, read_missed
from warwidget.play.maths.standing import NOT_MET, Standing
from warwidget.play.names import clean_name, how_it_reads
from warwidget.play.school.homework import Homework
from warwidget.play.school.journal import (
    Entry,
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
    def entries(self) -> list[Entry]:
        """Oldest first."""
        return self.entries_in("")

    def entries_in(self, game: str) -> list[Entry]:
        pages = self._store.under(self._prefix + (game and letters(game))).values()
        return sorted(entries_on(pages), key=lambda entry: (entry.at, entry.place))

    def note(self, entry: Entry) -> None:
        key = f"{self._prefix}{letters(entry.occasion.game)}.{page_name(entry)}"
        self._store.change(key, partial(with_entry, entry))

    @property
    def standings(self) -> dict[Fact, Standing]:
        standings = dict.fromkeys(self._missed_long_ago, Standing(missed_on=date.min))
        for entry in self.entries:
            fact = entry.fact
            standings[fact] = standings.get(fact, NOT_MET).after(entry.day, entry.answer.right)
        return standings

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
        counts: dict[Homework, int] = {}
        for entry in reversed(self.entries):
            if homework := entry.occasion.homework:
                counts[homework] = counts.get(homework, 0) + 1
        handed_in = self._card["handed_in"]
        return {each: handed_in.get(letters(each)) != count for each, count in counts.items()}

    def hand_in(self, homework: Homework) -> None:
        """All that has been done of it so far has left this browser."""
        done = sum(entry.occasion.homework == homework for entry in self.entries)
        self._write("handed_in", {letters(homework): done})

    def enrol(self) -> None:
        self._write("handed_in", {})

    def remove(self) -> dict[str, str]:
        """Returns what was stored, by key."""
        stored = {
            prefix + name: text
            for prefix in (self._prefix, self._card_key)
            for name, text in self._store.under(prefix).items()
        }
        for key in stored:
            self._store.put(key, None)
        return stored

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
    def _missed_long_ago(self) -> dict[Fact, int]:
        with suppress(ValueError):
            return {} if self.name else dict(read_missed(self._store.get(MISSED_KEY)).rights)
        return {}

    @property
    def _card(self) -> dict[str, Any]:
        with suppress(ValueError):
            return _read_card(self._store.get(self._card_key))
        return _read_card(None)

    def _write(self, part: str, values: dict[str, int]) -> None:
        def change(text: str | None) -> str:
            card = _read_card(text)
            name = card["name"] if text else self.name
            return FORMAT.write(card | {"name": name, part: card[part] | values})

        self._store.change(self._card_key, change)


def known_names(store: Store) -> list[str]:
    names = []
    for text in store.under(PUPIL_KEYS).values():
        with suppress(ValueError):
            names.append(_read_card(text)["name"])
    return sorted(filter(None, names), key=how_it_reads)


def as_known(store: Store, typed: str) -> str:
    """The name as this browser already writes it, if it does. Refusals are in a child's words."""
    try:
        name = clean_name(typed)
    except ValueError:
        raise ValueError("That name is too long. Try a shorter one.") from None
    if not name:
        raise ValueError("Type your name first.")
    return next(
        (old for old in known_names(store) if how_it_reads(old) == how_it_reads(name)), name
    )


def entries_on(pages: Iterable[str]) -> Iterator[Entry]:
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
        for part in ("forgotten", "handed_in"):
            if not all(type(number) is int for number in json_object(part, card[part]).values()):
                raise ValueError(refusal(part, card[part], "whole numbers"))
        for rules in card["forgotten"]:
            Rules.load(rules)
        return card | {"name": clean_name(card["name"])}
