"""What becomes of the answers: the ending's review, the download, and the facts to practise."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from html import escape
from secrets import randbits
from uuid import uuid4

import ipywidgets as w

from warwidget.engine.presets import MATHS, PRESET_TABLE
from warwidget.engine.rules import PRESETS, Rules
from warwidget.play.maths.answers import Answer, as_csv, tally
from warwidget.play.maths.facts import Fact, missed_in, practice_game
from warwidget.play.maths.missed import MISSED_KEY, Missed, read_missed, write_missed
from warwidget.play.maths.questions import Exchange
from warwidget.play.progress import Progress
from warwidget.play.settings import people_seats
from warwidget.play.sitting import Sitting
from warwidget.play.table import Table
from warwidget.widgets.kit.form import Note, Shelf, button, classed, row, set_visible
from warwidget.widgets.kit.loop import on_loop

FILE_NAME = "war-answers.csv"
ABOUT = "A missed fact is kept in this browser until it has been right first time twice."


class AnswersPanel(w.VBox):
    """The drawer. `review` is for the table to show at the end of a game."""

    def __init__(
        self,
        table: Table,
        download: Callable[[str, str], None],
        begin: Callable[[Sitting], None],
    ) -> None:
        self._table, self._download, self._begin = table, download, begin
        # Each game that has been at this table, by its id.
        self._games: dict[str, tuple[Answer, ...]] = {}
        self._listed: object = None
        self._missed: list[Fact] | None = None
        self._tally, self._facts = Note(), Shelf()
        self._this = button("Download answers", on_loop(self._download_this))
        self._all = button("Download every game's", on_loop(self._download_all))
        super().__init__([self._tally, row(self._this, self._all), self._facts, Note(ABOUT)])
        self._verdict = w.HTML()
        self._again = button("Practise these", lambda: self._practise(self._missed))
        actions = row(self._again, button(self._this.description, on_loop(self._download_this)))
        self.review = classed(w.VBox([self._verdict, actions]), "ww-review", "ww-hidden")

    @property
    def wanted(self) -> bool:
        """Whether there is anything in it, or soon will be."""
        asking = self._table.match.settings.ask
        return bool(asking or any(self._games.values()) or self._remembered.rights)

    def follow(self, exchange: Exchange | None) -> None:
        match, game_id = self._table.match, self._table.sitting.id
        answers, before = match.progress.answers, self._games.get(game_id)
        self._games[game_id] = answers
        if exchange and exchange.tried and before is not None and len(answers) == len(before) + 1:
            self._remember(Fact.of(exchange.question), answers[-1].right)
        self._tally.say(f"This game: {tally(answers) or 'no answers yet.'}")
        self._this.disabled = not answers
        set_visible(self._all, sum(map(bool, self._games.values())) > bool(answers))
        if not (match.over and answers):
            self._missed = None
        elif self._missed is None:
            self._missed = missed_in(match.game, answers)
            missed = _chips(fact.answered for fact in self._missed)
            said = f"<b>{escape(tally(answers))}</b>{missed and ' Missed:'}"
            self._verdict.value = f"<p role='status'>{said}</p>{missed}"
            set_visible(self._again, bool(self._missed))
        set_visible(self.review, self._missed is not None)

    def show(self) -> None:
        """Without their answers, as one of them may be the question on the table."""
        groups = self._remembered.by_rules
        if groups != self._listed:
            self._listed = groups
            lines = [self._group(rules, facts) for rules, facts in groups.items()]
            self._facts.hold(w.VBox(lines) if lines else None)

    @property
    def _remembered(self) -> Missed:
        try:
            return read_missed(self._table.store.get(MISSED_KEY))
        except ValueError:
            return Missed()

    def _group(self, rules: Rules, facts: list[Fact]) -> w.VBox:
        title = f"<p><b>To practise:</b> {escape(_title(rules))}</p>"
        actions = row(
            button("Practise these", partial(self._practise, facts)),
            button("Forget these", on_loop(partial(self._change, lambda m: m.without(rules)))),
        )
        listing = w.HTML(title + _chips(fact.asked for fact in facts))
        group: w.VBox = classed(w.VBox([listing, actions]), "ww-saved-game")
        return group

    @on_loop
    def _practise(self, facts: Sequence[Fact]) -> None:
        match = self._table.match
        people = people_seats(match.players) or [0]
        game = practice_game(facts, len(match.players), people, randbits(32))
        scores = any(fact.kind == "score" for fact in facts)
        ask = "score" if scores else match.settings.ask or "winner"
        self._begin(Sitting(game, seating={"ask": ask}, progress=Progress(practice=True)))

    def _remember(self, fact: Fact, right: bool) -> None:
        if not right or not self._table.store.loaded or fact in self._remembered.rights:
            answer_id = uuid4().hex[:12]
            self._change(lambda missed: missed.with_answer(answer_id, fact, right))

    def _change(self, change: Callable[[Missed], Missed]) -> None:
        self._table.store.change(MISSED_KEY, lambda text: write_missed(change(read_missed(text))))

    def _download_this(self) -> None:
        self._download(FILE_NAME, as_csv([self._table.match.progress.answers]))
        self._table.hand_in()

    def _download_all(self) -> None:
        self._download(FILE_NAME, as_csv(list(filter(None, self._games.values()))))


def _chips(facts: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(fact)}</li>" for fact in facts)
    return items and f"<ul class='ww-facts' tabindex='0' aria-label='Missed facts'>{items}</ul>"


def _title(rules: Rules) -> str:
    """The maths game's name, as on its tile, or else the rule's."""
    games = (name for name, preset in PRESET_TABLE.items() if preset.group == MATHS)
    alike = (n for n in games if (PRESETS[n].score, PRESETS[n].wins) == (rules.score, rules.wins))
    return next(alike, rules.ranking.name)
