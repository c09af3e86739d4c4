"""The director of a table that asks: it says the questions, and keeps their answers back."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from warwidget.engine import events as ev
from warwidget.engine.board import Moment, Position
from warwidget.play.director import READ, Director, News
from warwidget.play.maths.questions import Exchange, place_of
from warwidget.play.maths.working import worked, working
from warwidget.play.narration import tie_cry
from warwidget.play.scenes import Shot
from warwidget.play.summary import Summary
from warwidget.view.sight import Sight


@dataclass(frozen=True)
class Questioner(Director):
    exchange: Exchange

    def still(self, position: Position, summary: Summary | None) -> Shot:
        return Shot(self._sight(position), text=self._words(position))

    def scene(self, news: News) -> Iterator[Shot]:
        yield from super().scene(news)
        shot = self.still(news.position, news.summary)
        match self.exchange.stage:
            case "right":
                yield replace(shot, hold=self._paced(READ), sound="right")
            case "war":
                question = self.exchange.question
                sight = replace(shot.sight, callout=tie_cry(question.flip, question.rules))
                yield replace(shot, sight=sight, hold=self._paced(READ), sound="war")
            case "again" | "working" if not self.exchange.trouble:
                yield replace(shot, sound="again")
            case _:
                yield shot

    def _words(self, position: Position) -> str:
        question, stage, _, trouble = self.exchange
        voice, asked = self.voice, question.words(self.voice)
        if trouble:
            return f"{trouble} {asked}"
        match stage:
            case "again":
                return f"Not quite. Have another try. {asked}"
            case "right" if question.kind == "score":
                return f"Right! {worked(question.rules, question.hands[0])}."
            case "right":
                return "Right!"
            case "working":
                return f"Let's see. {working(question, voice).words}"
            case "war":
                return voice.tell(Moment(position, question.flip, position))
        shortages = voice.tell(Moment(position, _undecided(question.flip), position))
        return f"{shortages} {asked}".strip()

    def _flip(self, flip: ev.Flipped, position: Position, text: str) -> Iterator[Shot]:
        if self._is_secret(position):
            flip, text = _undecided(flip), ""
        return super()._flip(flip, position, text)

    def _sight(self, position: Position, marks: bool | None = None) -> Sight:
        return super()._sight(position, False if self._is_secret(position) else marks)

    def _is_secret(self, position: Position) -> bool:
        question = self.exchange.question
        told = question.kind == "winner" and self.exchange.stage in ("right", "working", "war")
        return place_of(position) == question.place and not told


def _undecided(flip: ev.Flipped) -> ev.Flipped:
    return replace(flip, leaders=())
