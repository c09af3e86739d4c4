"""“Who takes it?” questions, answered by a click, with the reasons given afterwards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any

import ipywidgets as w

from warwidget.engine.checks import counted
from warwidget.engine.game import Game
from warwidget.engine.notation import TypedPile
from warwidget.engine.options import MAX_PLAYERS
from warwidget.engine.rules import Rules, checked_rules
from warwidget.play.director import GLANCE
from warwidget.play.scenes import Shot
from warwidget.teach.drawn import Drawn
from warwidget.teach.focus import sight_of
from warwidget.teach.puzzle import Puzzle
from warwidget.view.sight import look, numbered_players
from warwidget.widgets.kit.form import button, classed, row, set_visible
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.kit.stage import Stage
from warwidget.widgets.tutor.lesson import Lesson
from warwidget.widgets.tutor.notes import piles_html, rules_html
from warwidget.widgets.tutor.pane import pace
from warwidget.widgets.tutor.picture import Panel, captioned

FIRST_FLIP = 1
# A longer battle is shown settled at once.
MAX_ANIMATED_STEPS = 16


class Quiz(Lesson):
    """Asks who takes the first battle of each question. The engine supplies answers and reasons.

    questions: each is a list of piles, played under `rules`, or an unplayed Game with its own.
    title: a line of text above the table.
    count, seed: in place of questions, how many to draw from `rules`, and the seed that picks them.
    """

    def __init__(
        self,
        *questions: Sequence[TypedPile] | Game,
        rules: Rules | None = None,
        title: str = "",
        count: int | None = None,
        seed: int | None = None,
    ) -> None:
        if questions and (count is not None or seed is not None):
            raise TypeError("count and seed draw the questions: give them, or your own, not both")
        if not questions and count is None:
            raise ValueError("a Quiz needs a question, such as Quiz(['9H', '7S']), or a count")
        rules = None if rules is None else checked_rules(rules)
        given = [_question(n, source, rules) for n, source in enumerate(questions, 1)]
        self._questions: Sequence[Puzzle] = given or Drawn(rules or Rules(), count, seed)
        super().__init__(title)
        self.add_class("ww-quiz")
        self._marks: list[bool] = []
        self._stage = Stage(self._hear)
        self._stage.set_controls(label="War table, showing the question.")
        labels = [*enumerate(numbered_players(MAX_PLAYERS)), (None, "Nobody")]
        self._choices = {
            seat: button(label, partial(on_loop(self._answer), seat)) for seat, label in labels
        }
        self._next = button("Next question", on_loop(self._advance), "ww-primary")
        self._given, self._reasons = (classed(w.HTML(), "ww-notes") for _ in range(2))
        choices = classed(row(*self._choices.values(), self._next), "ww-choices")
        screen = classed(w.VBox([self._stage, choices]), "ww-screen")
        self.children = (*self._top, screen, self._given, self._reasons)
        self._ask(0)

    @property
    def score(self) -> tuple[int, int]:
        """How many were answered rightly, and how many were answered."""
        return sum(self._marks), len(self._marks)

    def __repr__(self) -> str:
        return f"<Quiz: {counted(len(self._questions), 'question')}>"

    def _transcript(self) -> Iterator[str]:
        # Drawn questions are for a class, who could read the answers here.
        given = () if isinstance(self._questions, Drawn) else self._questions
        for number, question in enumerate(given, 1):
            reasons = " ".join(reason.what for reason in question.reasons)
            yield f"  {number}. {question.verdict} {reasons}"

    def _picture(self) -> bytes:
        question = self._questions[self._number]
        stacks = question.replay[FIRST_FLIP].position.stacks
        piles = [
            f"{name}'s stack, top first: {' '.join(card.sign for card in stack) or 'no cards'}"
            for name, stack in zip(question.voice.names, stacks, strict=True)
        ]
        return captioned([Panel(self._shot.sight, self._shot.text, [question.house_rules, *piles])])

    def _ask(self, number: int) -> None:
        self._number, question = number, self._questions[number]
        step, names = question.replay[FIRST_FLIP], question.voice.names
        heading = f"Question {number + 1} of {len(self._questions)}"
        sight = replace(look(step.position, names, marks=False), heading=heading)
        self._shot = Shot(sight, text=f"{heading}: who takes it?")
        self._stage.play([self._shot])
        self._given.value = (
            f'<p class="ww-unseen">{escape(question.showing)}</p>'
            f"<p>{escape(question.house_rules)}</p>{piles_html(step, question.voice)}"
        )
        self._reasons.value = ""
        for seat, choice in self._choices.items():
            set_visible(choice, seat is None or seat < len(names))
            choice.remove_class("ww-right").remove_class("ww-wrong")
        self._next.description = "Next question"
        set_visible(self._next, False)

    def _answer(self, seat: int | None) -> None:
        if len(self._marks) > self._number:
            return
        question = self._questions[self._number]
        right = seat == question.answer
        self._marks.append(right)
        self._choices[seat].add_class("ww-right" if right else "ww-wrong")
        self._choices[question.answer].add_class("ww-right")
        text = f"{'Right!' if right else 'Not this time.'} {question.verdict}"
        if len(self._marks) == len(self._questions):
            text += " Your score: {} of {}.".format(*self.score)
            self._next.description = "Start again"
        set_visible(self._next, True)
        reasons = (
            f"<li>{escape(what)}{rules_html(rules)}</li>" for what, rules in question.reasons
        )
        self._reasons.value = f"<ol>{''.join(reasons)}</ol>"
        self._play_out(question, text)

    def _play_out(self, question: Puzzle, text: str) -> None:
        replay, heading = question.replay, self._shot.sight.heading

        def shot(number: int) -> Shot:
            sight = replace(sight_of(replay, number, question.voice), heading=heading)
            return Shot(sight, pace(replay[number]), GLANCE, text)

        self._shot = replace(shot(question.settled), move=0, hold=0)
        battle = range(FIRST_FLIP + 1, question.settled + 1)
        lead_up = map(shot, battle) if len(battle) <= MAX_ANIMATED_STEPS else ()
        self._stage.play([*lead_up, self._shot])

    def _advance(self) -> None:
        # A second click can arrive before the button has been hidden.
        if len(self._marks) == self._number:
            return
        if len(self._marks) == len(self._questions):
            self._marks = []
        self._ask(len(self._marks))

    def _hear(self, message: dict[str, Any]) -> None:
        if message.get("type") == "hello":
            self._stage.play([self._shot])


def _question(number: int, source: object, rules: Rules | None) -> Puzzle:
    try:
        return Puzzle(source, rules)
    except (TypeError, ValueError) as error:
        raise type(error)(f"question {number}: {error}") from None
