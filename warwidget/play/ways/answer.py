"""Classic, with questions: the table waits after each flip until the people have worked it out."""

from warwidget.engine import events as ev
from warwidget.engine.game import Game
from warwidget.play.audience import Audience
from warwidget.play.director import Director
from warwidget.play.maths.answers import Answer, tally
from warwidget.play.maths.facts import Fact
from warwidget.play.maths.questioner import Questioner
from warwidget.play.maths.questions import (
    WAR,
    Exchange,
    Question,
    choices,
    place_of,
    questions_about,
)
from warwidget.play.maths.reviewer import Reviewer
from warwidget.play.progress import Progress
from warwidget.play.scenes import Screen
from warwidget.play.settings import people_seats
from warwidget.play.status import State, Status
from warwidget.play.ways.way import Company, Way


class Answering(Way):
    """What is still to be asked follows from the cards and the answers, so it survives a save."""

    # An exchange that those alone would not give: one that is over, or held up.
    _held: Exchange | None = None
    # The question that people have in front of them, and since when.
    _seen: tuple[Question, float] | None = None

    def __init__(
        self, game: Game, audience: Audience, progress: Progress, company: Company
    ) -> None:
        super().__init__(game, audience, progress, company)
        # A game that is taken up just after two wrong tries still owes their working.
        last, settings = progress.answers[-1:], company.settings
        people = people_seats(settings.players(game.rules.players))
        for question in questions_about(game.position, settings.ask, people):
            answer = self._answer_to(question)
            if answer and answer in last and answer.second_answer and not answer.second_right:
                self._held = Exchange(question, "working", answer.second_answer)

    @staticmethod
    def commands(status: Status, seats: tuple[int, ...], hosting: bool) -> tuple[str, ...]:
        return ("flip",)

    @staticmethod
    def hint(status: Status, seats: tuple[int, ...], hosting: bool) -> str:
        return "Flip, and then work it out. Take all the time you need."

    @property
    def exchange(self) -> Exchange | None:
        """The question that holds the game up, if any."""
        position, held = self._game.position, self._held
        if held and held.question.place == place_of(position):
            return held
        people = people_seats(self._company.players)
        for question in questions_about(position, self._company.settings.ask, people):
            if not (answer := self._answer_to(question)):
                return Exchange(question, "asked")
            if not answer.expected:
                return Exchange(question, "again", answer.answer)
        return None

    @property
    def goes_on(self) -> bool:
        return self._stage == "right"

    def director(self, seats: tuple[int, ...]) -> Director:
        if exchange := self.exchange:
            return Questioner(self._company.players, seats, self._company.settings, exchange)
        if self._game.result and (answers := self._progress.answers):
            company = self._company
            return Reviewer(company.players, seats, company.settings, tally(self._game, answers))
        return super().director(seats)

    def flip(self, screen: Screen) -> State | None:
        return "manual" if self._stage in (None, "war") else None

    def reply(self, screen: Screen, value: object, now: float) -> bool:
        """`value` is the text typed for a score, a seat or WAR for a winner, or None to go on."""
        exchange = self.exchange
        if not exchange or exchange.stage not in ("asked", "again"):
            if done := self._stage == "working" and value is None:
                self._move_on()
            return done
        question = exchange.question
        seconds = round(now - self._seen[1], 1) if self._seen and self._seen[0] == question else 0
        if question.kind == "score" and isinstance(value, str):
            try:
                right = question.is_right(value)
            except ValueError as error:
                self._held = exchange._replace(trouble=str(error))
            else:
                self._mark(question, " ".join(value.split()), right, seconds)
            return True
        named = choices(question, self._names) if question.kind == "winner" else {}
        if type(value) is not int or value not in named or named[value] == exchange.tried:
            return False
        self._mark(question, named[value], value == question.winner, seconds)
        return True

    def advance(self) -> None:
        if self._stage == "right":
            self._move_on()
        elif self._stage in (None, "war"):
            self._step()

    def settle(self, now: float) -> None:
        if self._stage in ("coming", "war"):
            self._held = None
        exchange = self.exchange
        here = self._audience.seats_present
        if exchange and here and (not self._seen or self._seen[0] != exchange.question):
            self._seen = exchange.question, now

    def stop(self) -> None:
        """Time away from the table is not time taken to answer."""
        self._seen = None

    @property
    def _names(self) -> list[str]:
        return [player.name for player in self._company.players]

    @property
    def _stage(self) -> str | None:
        return exchange.stage if (exchange := self.exchange) else None

    def _step(self) -> None:
        self._held = None
        if isinstance(self._game.step(), ev.Flipped) and (first := self.exchange):
            self._held = first._replace(stage="coming")

    def _move_on(self) -> None:
        """To the flip's next question or, after the last, to what its cards decide."""
        last, self._held = self._held, None
        if self.exchange or not last:
            return
        if last.question.winner == WAR and last.question.rules.ties == "war":
            self._held = last._replace(stage="war")
        else:
            self._step()

    def _answer_to(self, question: Question) -> Answer | None:
        for answer in reversed(self._progress.answers):
            if (answer.battle, answer.war) != question.place:
                break
            if answer.kind == question.kind and (
                answer.kind == "winner" or answer.seat == question.seat
            ):
                return answer
        return None

    def _mark(self, question: Question, given: str, right: bool, seconds: float) -> None:
        fact, first = Fact.of(question), self._answer_to(question)
        if question.kind == "score":
            expected = fact.score
        else:
            expected = choices(question, self._names)[question.winner]
        answers, seat = self._progress.answers, question.seat
        if first:
            second = first._replace(second_answer=given, second_right=right, expected=expected)
            place = len(answers) - 1 - answers[::-1].index(first)
            self._progress.answers = (*answers[:place], second, *answers[place + 1 :])
        else:
            asked = (self._names[seat], seat, *question.place, question.kind, fact.question)
            answer = Answer(*asked, given, right, seconds, expected=expected if right else "")
            self._progress.answers = (*answers, answer)
        over = right or first
        self._held = Exchange(question, "right" if right else "working", given) if over else None


def exchange_in(way: Way) -> Exchange | None:
    return way.exchange if isinstance(way, Answering) else None
