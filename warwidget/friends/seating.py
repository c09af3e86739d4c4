"""Who has which seat at a hosted table, and under what name."""

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from warwidget.engine.options import MAX_PLAYERS
from warwidget.friends import messages as m
from warwidget.play.names import MAX_NAME, clean_name, how_it_reads
from warwidget.play.scenes import Scene
from warwidget.play.status import HOST, Status

UNNAMED_HOST = "Host"


class Visitor:
    """One open page. It is a Screen, which is sent its own seat's view and nothing more."""

    def __init__(self, send: Callable[[m.News], None]) -> None:
        self.send = send
        self.seats: tuple[int, ...] = ()

    def show(self, scene: Scene) -> None:
        self.send(m.Show(scene=scene))

    def cut(self, cue: int, after: int) -> None:
        self.send(m.Cut(cue=cue, after=after))

    def update(self, status: Status) -> None:
        self.send(m.Update(status=status))


@dataclass(eq=False)
class Person:
    """One who is `expected` is from a saved game: whoever gives their name gets their seat."""

    name: str
    visitor: Visitor | None = None
    expected: bool = False
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16))


class Seating:
    def __init__(self, host_name: str | None) -> None:
        self.host = Person(host_name or UNNAMED_HOST)
        self.people: dict[int, Person] = {HOST: self.host}

    @property
    def size(self) -> int:
        """How many seats it takes for everyone to keep theirs."""
        return max(self.people) + 1

    @property
    def has_room(self) -> bool:
        return len(self.people) < MAX_PLAYERS or any(p.expected for p in self.people.values())

    def seat_of(self, visitor: Visitor) -> int | None:
        return next((s for s, person in self.people.items() if person.visitor is visitor), None)

    def owner_of(self, token: str) -> Person | None:
        for person in self.people.values():
            if secrets.compare_digest(person.token.encode(), token.encode(errors="replace")):
                return person
        return None

    def sit(self, visitor: Visitor, typed: str) -> None:
        """Seat the visitor under this name, or rename them. Raises ValueError, in their words."""
        try:
            name = clean_name(typed)
        except ValueError:
            raise ValueError(f"A name can have at most {MAX_NAME} letters.") from None
        seat, namesake = self.seat_of(visitor), self._named(name)
        if not name:
            raise ValueError("Type a name, so that the others know who you are.")
        if namesake and namesake.expected and seat != HOST:
            self.vacate(seat)
            namesake.visitor, namesake.expected = visitor, False
        elif _is_reserved(name, seat) or (namesake and namesake.visitor is not visitor):
            raise ValueError(f"The name {name} is taken: choose another.")
        elif seat is not None:
            self.people[seat].name = name
        elif not self._add(Person(name, visitor)):
            raise ValueError("Every seat is taken, or kept for someone. Ask the host for one.")

    def vacate(self, seat: int | None) -> None:
        if seat is not None and seat != HOST:
            self.people.pop(seat, None)

    def restore(self, names: Sequence[str | None]) -> None:
        """Give the seats to the people of a saved game. Other guests get any that are left."""
        guests = [person for seat, person in sorted(self.people.items()) if seat != HOST]
        wanted = {
            seat: person if (person := self._named(name)) in guests else Person(name, expected=True)
            for seat, name in enumerate(names)
            if name and seat != HOST
        }
        self.host.name = names[HOST] or self.host.name
        self.people = {HOST: self.host} | {s: p for s, p in wanted.items() if p}
        for person in guests:
            if person.visitor and not self._named(person.name):
                self._add(person)

    def _add(self, person: Person) -> bool:
        free = next((seat for seat in range(MAX_PLAYERS) if seat not in self.people), None)
        if free is not None:
            self.people[free] = person
        return free is not None

    def _named(self, name: str) -> Person | None:
        reading = how_it_reads(name)
        return next((p for p in self.people.values() if how_it_reads(p.name) == reading), None)


def _is_reserved(name: str, seat: int | None) -> bool:
    """The narration gives these words other meanings."""
    words = r"you|me|i|computer\d*" + r"|host" * (seat != HOST)
    return bool(re.fullmatch(words, how_it_reads(name)))
