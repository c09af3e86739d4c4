"""A table's view of the pupils in its store: who they are, and what each answers."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from warwidget.play.maths.answers import Answer
from warwidget.play.maths.facts import facts_of
from warwidget.play.names import how_it_reads
from warwidget.play.school.homework import Homework, dealt
from warwidget.play.school.journal import KeptAnswer, Occasion
from warwidget.play.school.pupils import ANSWER_KEYS, PUPIL_KEYS, Pupil, entries_on, name_on
from warwidget.play.school.sheets import letters
from warwidget.play.sitting import Sitting
from warwidget.play.store import Store

People = Sequence[str | None]
# In characters. Safari has room for 2.6 million, which the games and a class need too.
MOST_KEPT = 1_600_000
NEARLY_FULL = (
    "This browser is nearly full of answers, so the oldest will make room, but for homework "
    "that is still to be handed in. To keep them, download them under Answers."
)


class Register:
    """`news` says what has been done to make room, or soon will be."""

    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store, self._now = store, now
        self._noted: tuple[Answer, ...] = ()
        self.news = ""

    @property
    def names(self) -> list[str]:
        names = map(name_on, self._store.under(PUPIL_KEYS).values())
        return sorted(filter(None, names), key=how_it_reads)

    def pupil(self, name: str | None) -> Pupil:
        return Pupil(self._store, name or "")

    def as_known(self, name: str) -> str:
        """As this browser already writes it, if it does."""
        return next((old for old in self.names if how_it_reads(old) == how_it_reads(name)), name)

    def dealt(self, homework: Homework, people: People, seed: int | None = None) -> Sitting:
        seats = [None if name is None else self.pupil(name).masteries for name in people[:2]]
        game = dealt(homework, seats, seed)
        return Sitting(game, seating={"people": tuple(people), "ask": "score"}, homework=homework)

    # The answers of the game on the table.

    def take_over(self, sitting: Sitting) -> None:
        self._noted, self.news = sitting.progress.answers, ""

    def follow(self, sitting: Sitting) -> None:
        """Answers are only ever added, and only the last can get a second try."""
        answers, noted = sitting.progress.answers, self._noted
        if answers is noted:
            return
        self._noted = answers
        start = len(noted) - bool(noted and answers[len(noted) - 1] != noted[-1])
        self.note(sitting, answers[start:], self._now())

    def note(self, sitting: Sitting, answers: Sequence[Answer], at: float) -> None:
        practice, stacks = sitting.progress.practice, sitting.game.deal.stacks
        flips = len(stacks[0]) // 2 if sitting.homework else 0
        occasion = Occasion(sitting.id, sitting.homework, practice, flips)
        for answer, fact in facts_of(sitting.game, answers):
            pupil = self.pupil(sitting.seating["people"][answer.seat])
            pupil.enrol()
            pupil.note(KeptAnswer(int(at), occasion, fact, answer))

    def with_answers(self, sitting: Sitting, count: int) -> Sitting:
        """A saved game has only the count of its answers, which its pupils keep."""
        own = f".{letters(sitting.id)}."
        pages = (text for name, text in self._store.under(ANSWER_KEYS).items() if own in name)
        by_place = {entry.place: entry.answer for entry in entries_on(pages)}
        answers = tuple(by_place[place] for place in sorted(by_place)[:count])
        return replace(sitting, progress=replace(sitting.progress, answers=answers))

    def make_room(self, spared: Collection[str]) -> None:
        """Whole games go, the oldest first, but not those with an id in `spared`."""
        pages = self._store.under(ANSWER_KEYS)
        over = sum(map(len, pages.values())) - MOST_KEPT
        self.news = NEARLY_FULL * (over > -MOST_KEPT // 10)
        if over <= 0:
            return
        over += MOST_KEPT // 5  # So that this is seldom needed.
        games: list[tuple[int, Pupil, str]] = []
        for pupil in map(self.pupil, ["", *self.names]):
            owed = pupil.to_hand_in
            latest = {entry.occasion: entry.at for entry in pupil.entries}
            games += (
                (at, pupil, game)
                for (game, homework, *_), at in latest.items()
                if game not in spared and not (homework and owed[homework])
            )
        for _, pupil, game in sorted(games, key=lambda each: each[0]):
            if over > 0:
                over -= sum(map(len, pupil.drop(game).values()))
                self.news = "To make room, the oldest answers were deleted."


def pupils_among(people: People, players: int) -> frozenset[str]:
    return frozenset(how_it_reads(name) for name in people[:players] if name is not None)
