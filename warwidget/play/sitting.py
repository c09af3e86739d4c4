"""One game's stay at a table: all that comes and goes with its cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, Literal
from uuid import uuid4

from warwidget.engine import saving
from warwidget.engine.game import Game
from warwidget.engine.rules import Rules
from warwidget.play.maths.class_text import read_shared
from warwidget.play.progress import Progress
from warwidget.play.school.homework import Homework

# The settings that say who is playing and how, and so belong to a game.
SEATING = ("people", "skill", "snap_keys", "ask")
# A fresh shuffle is "open" until it ends, and is then "counted" in the record or "unfit" for it.
# A game whose cards were "chosen" never counts.
Standing = Literal["open", "counted", "unfit", "chosen"]
LINK = "link:"


def unique() -> str:
    return uuid4().hex


@dataclass(frozen=True)
class Sitting:
    """`waiting` are rules that the game has yet to take up. `seating` is what it changes of the
    table's settings. `origin` stands for the link or the arguments that it began from.

    `id` stays the same wherever the game is continued, so that it counts once. Its `key` in the
    store changes if two tables play it on. `homework` is what it was dealt for, or practises.
    """

    game: Game
    standing: Standing = "chosen"
    waiting: Rules | None = None
    seating: Mapping[str, Any] = field(default_factory=dict)
    progress: Progress = field(default_factory=Progress)
    origin: str = ""
    homework: Homework | None = None
    id: str = field(default_factory=unique)
    key: str = field(default_factory=unique)

    @property
    def rules(self) -> Rules:
        return self.waiting or self.game.next_rules

    @property
    def has_typed_piles(self) -> bool:
        """Someone's own, which a new game lays out again."""
        return self.game.typed and not (self.progress.practice or self.homework)


def shared_sitting(shared: Game | Rules, ask: str | None) -> Sitting:
    """What a link or a pasted text puts on a table."""
    if isinstance(shared, Rules):
        return Sitting(Game(shared), "open", seating={"ask": ask})
    return Sitting(shared, seating={"ask": ask}, origin=link_origin(shared.save()))


def homework_sitting(
    homework: Homework, seed: int | None = None, people: object = ("",)
) -> Sitting:
    """It is dealt afresh once its pupils, and what they have missed, are known."""
    return Sitting(
        homework.game(seed), seating={"people": people, "ask": "score"}, homework=homework
    )


def sitting_in(text: str) -> Sitting:
    """Raises ValueError, in a player's words."""
    match saving.kind_of(text):
        case "homework":
            return homework_sitting(Homework.load(text))
        case "work":
            raise ValueError("This is a hand-in code. It is for the teacher, to add to the class.")
        case _:
            return shared_sitting(*read_shared(text))


def link_origin(text: str) -> str:
    return LINK + _digest(text)


def code_origin(game: Game, *, rules_given: bool, seed_given: bool) -> str:
    """Stands for a table's arguments, and is "" for none."""
    given = (
        game.deal.rules.save() if rules_given else None,
        game.seed if seed_given else None,
        game.deal.stacks if game.typed else None,
    )
    if given == (None, None, None):
        return ""
    return _digest(repr((*given, game.moves, game.counts) if game.moves else given))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
