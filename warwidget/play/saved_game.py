"""A game under way as the browser keeps it: with its seats, its timer and where it was played."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, get_type_hints

from warwidget.engine.checks import counted, refusal, whole_number
from warwidget.play.formats import Format, damage_named, holds_exactly
from warwidget.play.maths.answers import read_answers
from warwidget.play.narration import labelled
from warwidget.play.progress import Progress
from warwidget.play.settings import Settings

FORMAT = Format("table", version=1, most_bytes=2_000_000)
# The settings that say who is playing and how, and so belong to a game.
SEATING = ("people", "skill", "snap_keys", "ask")
MINUTE, HOUR, DAY = 60, 3600, 86_400


@dataclass(frozen=True)
class SavedGame:
    """`text` is the game's own. `title`, `battles` and `counts` describe it without loading it.

    `id` stays the same wherever it is continued, so that it counts once. `recorded` says that it
    was freshly shuffled, and `left` that another game was started in its place. `setup` and
    `cell` stand for its table's arguments and place in a notebook.
    """

    text: str
    id: str
    recorded: bool
    seating: Mapping[str, Any]
    progress: Progress
    title: str
    battles: int
    counts: tuple[int, ...]
    saved_at: float
    left: bool
    setup: str
    cell: str

    def describe(self, now: float) -> str:
        """'Speed War, 5 minutes ago. After 12 battles: You 30, Computer 22.'"""
        players = Settings(**self.seating).players(len(self.counts))
        score = ", ".join(map(labelled, (player.name for player in players), self.counts))
        when = _ago(now - self.saved_at)
        return f"{self.title}, {when}. After {counted(self.battles, 'battle')}: {score}."


def write_game(game: SavedGame) -> str:
    return FORMAT.write(asdict(game))


def read_game(text: str) -> SavedGame:
    """Raises ValueError, naming the cause, for anything that it cannot read whole."""
    data = FORMAT.read(text)
    with damage_named():
        holds_exactly(data, [field.name for field in fields(SavedGame)])
        for name, kind in get_type_hints(SavedGame).items():
            if kind in (str, bool, int) and type(data[name]) is not kind:
                raise ValueError(refusal(name, data[name], f"of the type {kind.__name__}"))
        _check_seconds("saved_at", data["saved_at"])
        holds_exactly(data["seating"], SEATING)
        Settings(**data["seating"])
        counts = tuple(whole_number("a count", count, 0) for count in data["counts"])
        return replace(SavedGame(**data), counts=counts, progress=read_progress(**data["progress"]))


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
