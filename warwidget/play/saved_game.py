"""A sitting as it is stored, with enough to describe it unopened."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from operator import add
from typing import Any, get_args, get_type_hints

from warwidget.engine.checks import counted, one_of, refusal, whole_number
from warwidget.engine.game import Game
from warwidget.engine.rules import Rules
from warwidget.play.formats import Format, damage_named, holds_exactly
from warwidget.play.kinds import TITLES, name_of
from warwidget.play.maths.answers import read_answers
from warwidget.play.narration import labelled
from warwidget.play.progress import Progress
from warwidget.play.school.homework import Homework
from warwidget.play.settings import Settings
from warwidget.play.sitting import SEATING, Sitting, Standing

FORMAT = Format("table", version=2, most_bytes=3_000_000)
MINUTE, HOUR, DAY = 60, 3600, 86_400


@dataclass(frozen=True)
class SavedGame:
    """`text`, `waiting` and `homework` are saved texts. `left` says that another game was started
    in its place, `page` where it was played, and `strategy` what the computer played by, if not
    its skill.

    Its pupils keep its answers, and it only says how many were `answered`. In version 1 its
    `progress` held them.
    """

    text: str
    waiting: str
    id: str
    standing: Standing
    seating: Mapping[str, Any]
    progress: Progress
    origin: str
    homework: str
    answered: int
    title: str
    battles: int
    counts: tuple[int, ...]
    finished: bool
    saved_at: float = 0
    left: bool = False
    page: str = ""
    strategy: str = ""

    @staticmethod
    def of(sitting: Sitting, **where: Any) -> "SavedGame":
        """Raises ValueError if the game is too long to save."""
        game, homework, progress = sitting.game, sitting.homework, sitting.progress
        return SavedGame(
            text=game.save(),
            waiting=sitting.waiting.save() if sitting.waiting else "",
            homework=homework.save() if homework else "",
            progress=replace(progress, answers=()),
            answered=len(progress.answers),
            title=title_of(sitting),
            battles=game.battles,
            counts=tuple(map(add, game.counts, map(len, game.table))),
            finished=game.result is not None,
            **{name: getattr(sitting, name) for name in _AS_THEY_ARE},
            **where,
        )

    def sitting(self, key: str) -> Sitting:
        """Raises ValueError, in a player's words."""
        waiting = Rules.load(self.waiting) if self.waiting else None
        kept = {name: getattr(self, name) for name in _AS_THEY_ARE}
        kept |= {"waiting": waiting, "progress": self.progress, "key": key}
        homework = Homework.load(self.homework) if self.homework else None
        return Sitting(Game.load(self.text), homework=homework, **kept)

    @property
    def work(self) -> object:
        """What would be lost if it were written over."""
        return self.text, self.answered

    @property
    def owes_answers(self) -> bool:
        """Whether any would go with it."""
        return bool(self.progress.answers)

    def describe(self, now: float) -> str:
        """'Speed War, 5 minutes ago. After 12 battles: You 30, Computer 22.'"""
        players = Settings(**self.seating).players(len(self.counts), self.strategy or "Computer")
        score = ", ".join(map(labelled, (player.name for player in players), self.counts))
        title, when = self.title + " (finished)" * self.finished, _ago(now - self.saved_at)
        return f"{title}, {when}. After {counted(self.battles, 'battle')}: {score}."


_AS_THEY_ARE = ("id", "standing", "seating", "origin")
_TYPES = get_type_hints(SavedGame)


def title_of(sitting: Sitting) -> str:
    name = sitting.homework.name if sitting.homework else name_of(sitting.rules)
    return name + ", practice" * sitting.progress.practice


def write_game(game: SavedGame) -> str:
    return FORMAT.write(vars(game) | {"progress": vars(game.progress)})


def read_game(text: str) -> SavedGame:
    """Raises ValueError, naming the cause, for anything that it cannot read whole."""
    data = FORMAT.read(text)
    with damage_named():
        data = _from_version_1(**data) if "recorded" in data else data
        holds_exactly(data, [field.name for field in fields(SavedGame)])
        for name, kind in _TYPES.items():
            if kind in (str, bool, int) and type(data[name]) is not kind:
                raise ValueError(refusal(name, data[name], f"of the type {kind.__name__}"))
        _check_seconds("saved_at", data["saved_at"])
        one_of("standing", data["standing"], get_args(Standing))
        holds_exactly(data["seating"], SEATING)
        Settings(**data["seating"])
        counts = tuple(whole_number("a count", count, 0) for count in data["counts"])
        return replace(SavedGame(**data), counts=counts, progress=read_progress(**data["progress"]))


def _from_version_1(recorded: Any, setup: Any, cell: Any, title: Any, **same: Any) -> Any:
    name = str(title).removesuffix(" (finished)")
    # A finished game was marked as left once its ending had been shown, and counted.
    ended = name != title and same.get("left")
    return same | {
        "standing": "chosen" if not recorded else "counted" if ended else "open",
        "origin": setup,
        "page": cell,
        "title": TITLES.get(name, name),
        "finished": name != title,
        "strategy": "Your strategy" * read_progress(**same.get("progress", {})).own_strategy,
        "waiting": "",
        "homework": "",
        "answered": 0,
    }


def read_progress(
    seconds_used: Any,
    best_reaction_ms: Any,
    snaps_skipped: Any,
    answers: Any = (),
    practice: Any = False,
    own_strategy: Any = False,
) -> Progress:
    _check_seconds("seconds_used", seconds_used)
    if best_reaction_ms is not None:
        whole_number("best_reaction_ms", best_reaction_ms, 0)
    kept = read_answers(answers), bool(practice), bool(own_strategy)
    return Progress(seconds_used, best_reaction_ms, bool(snaps_skipped), *kept)


def _check_seconds(name: str, value: Any) -> None:
    if type(value) not in (int, float) or not 0 <= value < 2**40:
        raise ValueError(refusal(name, value, "a number of seconds"))


def _ago(seconds: float) -> str:
    for length, unit in ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute")):
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"
