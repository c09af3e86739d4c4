"""The stored formats: the options and the record, each a JSON object with a version."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

from warwidget.engine.checks import known_options, listed, one_of, refusal, whole_number
from warwidget.engine.rules import OPTIONS, Rules
from warwidget.play.computer import SKILLS
from warwidget.play.match import Match
from warwidget.play.settings import SETTINGS, Settings

VERSION = 1
MAX_BYTES = 100_000
# Enough to recognise any game that a table could still be trying to save.
REMEMBERED_GAMES = 100
LEAGUES = ("classic", *(f"speed-{skill}" for skill in SKILLS))
OUTCOMES = ("wins", "losses", "draws")


class Finished(NamedTuple):
    """A game that counts. `outcome` is one of OUTCOMES, and `league` one of LEAGUES."""

    id: str
    league: str
    outcome: str
    biggest_war: int
    best_reaction_ms: int | None


def finished(match: Match, game_id: str) -> Finished | None:
    """A match's entry in the record, if it was one person against the computer.

    Skipping Classic changes nothing, but skipping Speed War takes the computer's snaps away.
    """
    people = [seat for seat, player in enumerate(match.players) if not player.computer]
    result, summary, speed = (
        match.game.result,
        match.cursor.summary,
        match.game.rules.mode == "speed",
    )
    if len(people) != 1 or not result or not summary or (speed and match.skipped):
        return None
    return Finished(
        game_id,
        f"speed-{match.settings.skill}" if speed else "classic",
        {None: "draws", people[0]: "wins"}.get(result.winner, "losses"),
        summary.biggest_war.cards if summary.biggest_war else 0,
        match.referee.best_reaction,
    )


@dataclass(frozen=True)
class Record:
    """`streak` counts wins in a row; a loss or a draw ends it."""

    results: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    streak: int = 0
    best_streak: int = 0
    biggest_war: int = 0
    best_reaction_ms: int | None = None
    games: tuple[str, ...] = ()

    def tally(self, league: str) -> dict[str, int]:
        return dict.fromkeys(OUTCOMES, 0) | dict(self.results.get(league, {}))

    @property
    def played(self) -> int:
        return sum(sum(tally.values()) for tally in self.results.values())

    def with_game(self, game: Finished) -> "Record":
        """A game that is already in the record changes nothing."""
        if game.id in self.games:
            return self
        tally = self.tally(game.league)
        tally[game.outcome] += 1
        streak = self.streak + 1 if game.outcome == "wins" else 0
        reactions = (ms for ms in (self.best_reaction_ms, game.best_reaction_ms) if ms is not None)
        return Record(
            {**self.results, game.league: tally},
            streak,
            max(self.best_streak, streak),
            max(self.biggest_war, game.biggest_war),
            min(reactions, default=None),
            (*self.games, game.id)[-REMEMBERED_GAMES:],
        )


def write_record(record: Record) -> str:
    return _write("record", asdict(record))


def read_record(text: str | bytes | None) -> Record:
    """Raises ValueError, naming the cause, for anything that it cannot read whole."""
    if text is None:
        return Record()
    data = _read("record", text)
    try:
        if set(data) != set(names := list(asdict(Record()))):
            raise ValueError(f"it must hold {listed(names)}")
        results: dict[str, Mapping[str, int]] = {}
        for league, tally in _object("results", data["results"]).items():
            results[one_of("a mode", league, LEAGUES)] = {
                one_of("an outcome", name, OUTCOMES): whole_number(name, count, 0)
                for name, count in _object(league, tally).items()
            }
        for name in ("streak", "best_streak", "biggest_war", "best_reaction_ms"):
            if name != "best_reaction_ms" or data[name] is not None:
                whole_number(name, data[name], 0)
        games = data["games"]
        if not isinstance(games, list) or not all(isinstance(game, str) for game in games):
            raise ValueError(refusal("games", games, "a list of strings"))
    except (TypeError, ValueError) as error:
        raise ValueError(f"it is damaged: {error}") from None
    return replace(Record(**data), results=results, games=tuple(games))


def write_options(options: Mapping[str, Any]) -> str:
    return _write("options", options)


def read_options(text: str | None) -> dict[str, Any]:
    """The rules and settings that were ever changed by hand, by name."""
    options = {} if text is None else _read("options", text)
    try:
        known_options("this version", options, OPTIONS + SETTINGS)
        Rules(**{name: options[name] for name in OPTIONS if name in options})
        Settings(**{name: options[name] for name in SETTINGS if name in options})
    except (TypeError, ValueError) as error:
        raise ValueError(f"it is damaged: {error}") from None
    return options


def _write(kind: str, content: Mapping[str, Any]) -> str:
    return json.dumps({"version": VERSION, kind: content}, sort_keys=True)


def _read(kind: str, text: str | bytes) -> dict[str, Any]:
    if len(text) > MAX_BYTES:
        raise ValueError(f"it is larger than the limit of {MAX_BYTES // 1000} kB")
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"it is damaged, or is not JSON ({error})") from None
    version = data.get("version") if isinstance(data, dict) else None
    if isinstance(version, int) and version > VERSION:
        raise ValueError(
            f"it is from a newer warwidget (format {version}; this one reads {VERSION})"
        )
    if version != VERSION or not isinstance(data.get(kind), dict):
        raise ValueError(f"it is damaged, or is not a warwidget {kind} file")
    return dict(data[kind])


def _object(name: str, value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(refusal(name, value, "a JSON object"))
    return value
