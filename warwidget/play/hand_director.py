"""The director of a table with hands: it shows a screen its own hand, and says whose turn it is."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from warwidget.engine import events as ev
from warwidget.engine.board import Moment, Position
from warwidget.engine.checks import listed
from warwidget.engine.ranks import a_rank
from warwidget.play.director import FLIP, READ, Director, News
from warwidget.play.narration import tie_cry, war_under_way
from warwidget.play.scenes import Shot
from warwidget.play.summary import Summary
from warwidget.view.sight import Sight, leading, with_hand_up

# Milliseconds at Normal speed.
DRAW, THINK, RAISE = 260, 300, 160


@dataclass(frozen=True)
class HandDirector(Director):
    """Where people share a screen, a hand shows only while its owner has it `uncovered`."""

    uncovered: bool = False

    def still(self, position: Position, summary: Summary | None) -> Shot:
        if (seat := position.turn) is None:
            return super().still(position, summary)
        sight, (callout, text) = self._sight(position), self._prompt(position, seat)
        if seat in self.seats and (self.uncovered or len(self.seats) == 1):
            sight = replace(with_hand_up(sight, position, seat, marks=True), asks="card")
        elif seat in self.seats:
            sight = replace(sight, asks="uncover")
        return Shot(replace(sight, callout=callout, turn=seat), text=text)

    def scene(self, news: News) -> Iterator[Shot]:
        yield from super().scene(news)
        if news.position.turn is not None:
            yield replace(self.still(news.position, news.summary), move=self._paced(RAISE))

    def _shots(self, moment: Moment, text: str, news: News) -> Iterator[Shot]:
        before, event, after = moment
        sight, paced = self._sight(after), self._paced
        match event:
            case ev.Drew():
                yield Shot(sight, paced(DRAW))
            case ev.Chose(seat):
                if self.players[seat].computer:
                    yield Shot(replace(self._sight(before), turn=seat), hold=paced(THINK))
                yield Shot(sight, paced(FLIP), text=text, sound="flip")
            case ev.Flipped() if event.tied:
                sight = replace(sight, callout=tie_cry(event, after.rules))
                yield Shot(sight, 0, paced(READ), text, "war" if sight.war else "")
            case ev.Flipped():
                yield Shot(sight)
            case _:
                yield from super()._shots(moment, text, news)

    def _sight(self, position: Position, marks: bool | None = None) -> Sight:
        sight = replace(super()._sight(position, marks), played_from=bool(self.seats))
        if len(self.seats) > 1:
            return replace(sight, holder=position.turn if position.turn in self.seats else None)
        sight = replace(sight, holder=sight.near)
        return with_hand_up(sight, position, sight.near) if self.seats else sight

    def _prompt(self, position: Position, seat: int) -> tuple[str, str]:
        """What to call out on the table, and the sentences under it."""
        voice, rules, call = self.voice, position.rules, position.call
        turn, leaders = f"{voice.whose(seat, True)} turn", leading(position)
        war = ""
        if call and call.war:
            war = f"{war_under_way(position)} "
        elif not position.battles and not position.chosen:
            war = f"{rules.ranking.name}, and the most cards takes the game. "
        if not leaders:
            return f"{turn}: play first", f"{war}{turn} to play first."
        wars = rules.ties == "war"
        if forced := rules.ranking.war_ranks & {card.rank for _, card in leaders}:
            sure = f"{a_rank(forced).capitalize()} is up, so it is {'war' if wars else 'a tie'}"
            return f"{turn}: play any card", f"{war}{sure} whatever is played. {turn}."
        workings = [rules.ranking.working([card]) for _, card in leaders]
        best, *others = dict.fromkeys(workings)
        lead = (
            f"{voice.all_of(dict(leaders))} tie with {listed(workings) if others else best + 's'}"
        )
        if len(leaders) == 1:
            lead = f"{voice.does(leaders[0][0], 'lead', 'leads', True)} with the {best}"
        best = listed([best, *others])
        options = f"beat it, tie it{' for a war' * wars}, or give it up"
        return f"{turn}: beat the {best}", f"{war}{lead}. {turn}: {options}."
