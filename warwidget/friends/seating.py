"""Who has which seat at a hosted table, and under what name."""

import re
import secrets
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal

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
    """One who is "expected" is from a saved game. For one who has "left", a computer plays.

    `hands` has, by game, the seat whose hand they have been shown. They can have no other in it.
    """

    name: str
    visitor: Visitor | None = None
    state: Literal["seated", "expected", "left"] = "seated"
    hands: dict[str, int] = field(default_factory=dict)
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16))


class Seating:
    """`game` is the id of the game under way, if it has hands."""

    def __init__(self, host_name: str | None) -> None:
        self.host = Person(host_name or UNNAMED_HOST)
        self.people: dict[int, Person] = {HOST: self.host}
        self.game = ""

    @property
    def size(self) -> int:
        """How many seats it takes for everyone to keep theirs."""
        return max(seat for seat, person in self.people.items() if person.state != "left") + 1

    def seat_of(self, visitor: Visitor) -> int | None:
        seated = ((s, person) for s, person in self.people.items() if person.state == "seated")
        return next((seat for seat, person in seated if person.visitor is visitor), None)

    def person_at(self, visitor: Visitor) -> Person | None:
        return next((person for person in self.people.values() if person.visitor is visitor), None)

    def owner_of(self, token: str) -> Person | None:
        for person in self.people.values():
            if secrets.compare_digest(person.token.encode(), token.encode(errors="replace")):
                return person
        return None

    def sit(self, visitor: Visitor, typed: str, present: Collection[Person]) -> Visitor | None:
        """Seat the visitor under this name, or rename them. Raises ValueError, in their words.

        The name of someone who is not `present` gives their seat. Returns the page that had it.
        """
        try:
            name = clean_name(typed)
        except ValueError:
            raise ValueError(f"A name can have at most {MAX_NAME} letters.") from None
        own, namesake = self.person_at(visitor), self._named(name)
        if not name:
            raise ValueError("Type a name, so that the others know who you are.")
        if namesake and namesake is not own and self._may_claim(own, namesake, present):
            self.people = {seat: p for seat, p in self.people.items() if p is not own}
            earlier, namesake.visitor, namesake.state = namesake.visitor, visitor, "seated"
            return earlier
        if namesake in present and not own:
            hint = "If that is you, close your other page first. If not, choose another name."
            raise ValueError(f"The name {name} is taken, by someone who is here. {hint}")
        if _is_reserved(name, own is self.host) or namesake not in (None, own):
            raise ValueError(f"The name {name} is taken: choose another.")
        if own:
            own.name, own.state = name, "seated"
        elif not self._add(Person(name, visitor)):
            raise ValueError("Every seat is taken, or kept for someone. Ask the host for one.")
        return None

    def vacate(self, seat: int) -> None:
        """With hands, the seat is kept for whoever knows its cards."""
        if seat == HOST:
            return
        if self.game and (
            self.game in self.people[seat].hands or self.people[seat].state != "seated"
        ):
            self.people[seat].state = "left"
        else:
            del self.people[seat]

    def release(self) -> None:
        """The seats that were kept for those who left are free again."""
        self.people = {seat: p for seat, p in self.people.items() if p.state != "left"}

    def restore(self, names: Sequence[str | None]) -> None:
        """Give the seats to the people of a saved game. Other guests get any that are left."""
        guests = [person for seat, person in sorted(self.people.items()) if seat != HOST]
        self.host.name = names[HOST] or self.host.name
        # Whoever has seen a hand goes back to it, whatever they are called by now.
        self.people = {p.hands[self.game]: p for p in guests if self.game in p.hands}
        self.people[HOST] = self.host
        for seat, name in enumerate(names):
            if name and seat not in self.people:
                free = (p for p in guests if p not in self.people.values())
                same = (p for p in free if how_it_reads(p.name) == how_it_reads(name))
                self.people[seat] = next(same, Person(name, state="expected"))
        for person in guests:
            if person.visitor and person not in self.people.values():
                self._add(person)

    def _may_claim(self, own: Person | None, other: Person, present: Collection[Person]) -> bool:
        if other is self.host or other in present or own is self.host:
            return False
        return own is None or (other.state == "expected" and self.game not in own.hands)

    def _add(self, person: Person) -> bool:
        free = next((seat for seat in range(MAX_PLAYERS) if seat not in self.people), None)
        if free is not None:
            self.people[free] = person
        return free is not None

    def _named(self, name: str) -> Person | None:
        reading = how_it_reads(name)
        return next((p for p in self.people.values() if how_it_reads(p.name) == reading), None)


def _is_reserved(name: str, hosting: bool) -> bool:
    """The narration gives these words other meanings."""
    words = r"you|me|i|computer\d*" + r"|host" * (not hosting)
    return bool(re.fullmatch(words, how_it_reads(name)))
