"""A table at one screen, which can ask questions: its pupils, their homework and their practice."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from warwidget.engine.chance import checked_seed
from warwidget.play.maths.facts import Fact
from warwidget.play.maths.practice import practice_game
from warwidget.play.names import check_distinct, clean_name, how_it_reads, renamed
from warwidget.play.progress import Progress
from warwidget.play.school.pupils import Pupil
from warwidget.play.settings import Settings, people_seats
from warwidget.play.sitting import LINK, SEATING, Sitting, homework_sitting
from warwidget.play.table import Table
from warwidget.play.ways.answer import Answering


class AskingTable(Table):
    @property
    def asks(self) -> bool:
        return isinstance(self.match.way, Answering)

    @property
    def pupils(self) -> dict[int, Pupil]:
        """By seat, whoever the answers here belong to."""
        people, register = self.settings.people, self.keeper.register
        return {seat: register.pupil(people[seat]) for seat in people_seats(self.match.players)}

    @property
    def wants_pupil(self) -> bool:
        """Homework needs a name. Other questions need one where several pupils play."""
        if self._sitting.homework:
            return not self.settings.people[0]
        settled = "people" in self._given or self.match.started or len(self.pupils) > 2
        return self.asks and not settled and len(self.keeper.register.names) > 1

    def deal_again(self, **seating: Any) -> None:
        if homework := self._sitting.homework:
            self.begin(self.keeper.register.dealt(homework, self.settings.people))
        else:
            super().deal_again(**seating)

    def practise(self, missed: Mapping[int, Sequence[Fact]]) -> None:
        """Deal each seat its own facts. The table's rules wait for the game after."""
        homework, facts = self._sitting.homework, [f for own in missed.values() for f in own]
        people = {seat: missed.get(seat, ()) for seat in self.pupils or [0]}
        spare = homework.hands if homework else ()
        game = practice_game(people, len(self.match.players), checked_seed(None), spare)
        scores = any(fact.kind == "score" for fact in facts)
        seating = {"ask": "score" if scores else self.settings.ask or "winner"}
        practice = Progress(practice=True)
        self.begin(Sitting(game, "chosen", self.rules, seating, practice, homework=homework))

    def leave_homework(self) -> None:
        saved = self.keeper.options
        seating = {name: getattr(saved.settings, name) for name in SEATING}
        self.begin(replace(self._shuffled(saved.rules), seating=seating))

    # Commands that change who is playing. They raise ValueError, in a player's words.

    def play_as(self, *names: str) -> None:
        """These pupils sit down, to a game of their own. The last one's is kept for them."""
        register, own = self.keeper.register, self.sitting
        people = Settings(people=tuple(map(register.as_known, map(clean_name, names)))).people
        check_distinct(people)
        with self._changing():
            self._given.add("people")
            for name in names:
                register.pupil(clean_name(name)).enrol()
            if people == self.settings.people:
                return
            if own.homework:
                seed = None if self.settings.people[0] else own.game.seed
                self.begin(register.dealt(own.homework, people, seed))
            elif not self.match.started:
                self.edit(people=people)
            elif own.origin.startswith(LINK):
                again = own.game.restarted()
                self.choose(Sitting(again, seating={"people": people}, origin=own.origin))
            else:
                self.deal_again(people=people)
            self._left, self._first_key = None, self._sitting.key

    def rename_pupil(self, old: str, new: str) -> None:
        """Given another pupil's name, the two become one."""
        register, new = self.keeper.register, clean_name(new)
        new = new if how_it_reads(new) == how_it_reads(old) else register.as_known(new)
        check_distinct(people := renamed(self.settings.people, old, new))
        with self._changing():
            register.pupil(old).become(register.pupil(new))
            self.keeper.rename(old, new)
            self._left = None
            self.set(people=people)

    def remove_pupil(self, name: str) -> None:
        """With their games, their answers and their facts."""
        with self._changing():
            if renamed(self.settings.people, name, "") != self.settings.people:
                self.play_as("")
            self._left = None
            self.keeper.remove(name)

    # Once the store has been read.

    def _take_up_options(self) -> None:
        super()._take_up_options()
        if (homework := self._sitting.homework) and not self.match.started:
            # Only now is it known what its pupils have missed.
            game = self.match.game
            own = self.keeper.register.dealt(homework, self.settings.people, game.seed)
            self._load(replace(own, key=self._sitting.key), deal=own.game.piles != game.piles)

    def _continue_the_last(self) -> None:
        if homework := self.keeper.last_homework:
            self._load(homework_sitting(homework))
            self._first_key = self._sitting.key
        elif not self.wants_pupil:
            super()._continue_the_last()
