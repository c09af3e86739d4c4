"""The director of an ending after questions: it leads with the answers, and then the cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from warwidget.engine import events as ev
from warwidget.engine.board import Position
from warwidget.play.director import Director
from warwidget.play.maths.answers import Tally
from warwidget.play.scenes import Shot, Sound
from warwidget.play.summary import Summary


@dataclass(frozen=True)
class Reviewer(Director):
    tally: Tally

    def still(self, position: Position, summary: Summary | None) -> Shot:
        shot, result = super().still(position, summary), position.result
        if not (result and shot.sight.ending):
            return shot
        cards = self._cards(result.winner, result.counts)
        ending = replace(shot.sight.ending, title=self.tally.headline, reason=cards)
        return Shot(replace(shot.sight, ending=ending), text=f"{self.tally.words} {cards}.")

    def _outcome(self, result: ev.Result) -> Sound:
        """The cards are luck, so only the answers are cheered, and nobody loses."""
        return "win" if self.tally.is_good else "draw"

    def _cards(self, winner: int | None, counts: Sequence[int]) -> str:
        score = " to ".join(map(str, sorted(counts, reverse=True)[:2]))
        if winner is None:
            return f"The cards are level, {score}"
        return f"{self.voice.does(winner, 'win', 'wins', opening=True)} the cards, {score}"
