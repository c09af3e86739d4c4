"""The answers given in a game, and what they come to."""

from collections.abc import Sequence
from typing import Any, NamedTuple, get_type_hints

from warwidget.engine import events as ev
from warwidget.engine.checks import counted, one_of, refusal
from warwidget.engine.game import Game

KINDS = ("winner", "score")
# The share of first tries that is cheered.
GOOD = 0.7


class Answer(NamedTuple):
    """One question. `right` and `seconds` are of the first answer.

    `second_answer` is "" if there was none, and so is `expected` until the question is over.
    `war` is 0 for a battle's first flip, and `kind` is "score" or "winner".
    """

    player: str
    seat: int
    battle: int
    war: int
    kind: str
    question: str
    answer: str
    right: bool
    seconds: float
    second_answer: str = ""
    second_right: bool = False
    expected: str = ""


_TYPES = get_type_hints(Answer)


def read_answers(rows: Any) -> tuple[Answer, ...]:
    """From stored lists. Raises ValueError or TypeError, naming the cause."""
    answers = tuple(Answer(*row) for row in rows)
    for answer in answers:
        for (name, kind), value in zip(_TYPES.items(), answer, strict=True):
            if type(value) not in ((int, float) if kind is float else (kind,)):
                raise ValueError(refusal(name, value, f"of the type {kind.__name__}"))
        one_of("kind", answer.kind, KINDS)
    return answers


class Tally(NamedTuple):
    """Scores and winners are counted apart. A `headline` has only what was mainly asked."""

    headline: str
    words: str
    is_good: bool


def tally(game: Game, answers: Sequence[Answer]) -> Tally:
    """'18 of 20 sums and 19 of 20 winners right first time.', for each person if several."""
    names = {answer.seat: answer.player for answer in answers}
    nouns = {"score": "sum" if game.rules.ranking.arithmetic else "score", "winner": "winner"}
    heads, parts, main = [], [], []
    for seat, name in sorted(names.items()):
        marks = {
            n: [a.right for a in answers if (a.seat, a.kind) == (seat, k)] for k, n in nouns.items()
        }
        said = [f"{sum(own):,} of {counted(len(own), noun)}" for noun, own in marks.items() if own]
        first = next(filter(None, marks.values()))
        main += first
        heads.append(f"{name} {sum(first)}/{len(first)}" if len(names) > 1 else f"{said[0]} right")
        parts.append(f"{name}: " * (len(names) > 1) + " and ".join(said))
    headline, words = ", ".join(heads), f"{'; '.join(parts)} right first time."
    flips = sum(isinstance(event, ev.Flipped) for event in game.events) if game.result else 0
    if (skipped := flips - len({(answer.battle, answer.war) for answer in answers})) > 0:
        headline = f"{headline.removesuffix(' right')}, {skipped:,} skipped"
        words += f" {skipped:,} of the {flips:,} flips {'were' if skipped > 1 else 'was'} skipped."
    return Tally(headline, words, skipped <= 0 and sum(main) >= GOOD * len(main))
