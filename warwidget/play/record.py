"""The record of games against the computer, and its stored form."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import NamedTuple

from warwidget.engine.checks import one_of, refusal, whole_number
from warwidget.play.computer import SKILLS
from warwidget.play.formats import Format, damage_named, holds_exactly, json_object
from warwidget.play.match import Match
from warwidget.play.settings import people_seats

RECORD_KEY = "record"
# Version 2 has the "pick" leagues too, and reads version 1 as a record with no game in them.
FORMAT = Format("record", version=2, most_bytes=100_000)
# Enough to recognise any game that a table could still be trying to save.
REMEMBERED_GAMES = 100
LEAGUES = {"classic": "Classic"} | {
    f"{way}-{skill}": f"{title}, {skill.title()}"
    for way, title in (("speed", "Speed War"), ("pick", "Pick your card"))
    for skill in SKILLS
}
OUTCOMES = ("wins", "losses", "draws")


class Finished(NamedTuple):
    """A game that counts. `outcome` is one of OUTCOMES, and `league` one of LEAGUES."""

    id: str
    league: str
    outcome: str
    biggest_war: int
    best_reaction_ms: int | None


def why_not_recorded(match: Match) -> str:
    """What keeps a freshly shuffled game out of the record, or "" if nothing does.

    Skipping Classic changes nothing, but skipping takes snaps and choices out of the others.
    """
    if len(people_seats(match.players)) != 1:
        return "it is not one person against the computer"
    if match.game.deal.rules.head_start:
        return "it has a head start"
    if match.progress.own_strategy:
        return "the computer played a strategy of your own"
    return "part of it was skipped" if match.progress.snaps_skipped else ""


def finished(match: Match, game_id: str) -> Finished | None:
    """A match's entry in the record, if it has earned one."""
    result, summary = match.game.result, match.cursor.summary
    if not result or not summary or why_not_recorded(match):
        return None
    [person] = people_seats(match.players)
    rules = match.game.rules
    mode = "pick" if rules.hand else rules.mode
    return Finished(
        game_id,
        f"{mode}-{match.settings.skill}" if match.way.takes_skill else mode,
        {None: "draws", person: "wins"}.get(result.winner, "losses"),
        summary.biggest_war.cards if summary.biggest_war else 0,
        match.progress.best_reaction_ms,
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
    return FORMAT.write(asdict(record))


def replaced(text: str | None, record: Record) -> str:
    """Another record in the place of this one. Games that have counted still cannot count again."""
    with suppress(ValueError):
        games = dict.fromkeys((*record.games, *read_record(text).games))
        record = replace(record, games=tuple(games)[-REMEMBERED_GAMES:])
    return write_record(record)


def read_record(text: str | bytes | None) -> Record:
    """Raises ValueError, naming the cause, for anything that it cannot read whole."""
    if text is None:
        return Record()
    data = FORMAT.read(text)
    with damage_named():
        holds_exactly(data, list(asdict(Record())))
        results: dict[str, Mapping[str, int]] = {}
        for league, tally in json_object("results", data["results"]).items():
            results[one_of("a mode", league, list(LEAGUES))] = {
                one_of("an outcome", name, OUTCOMES): whole_number(name, count, 0)
                for name, count in json_object(league, tally).items()
            }
        for name in ("streak", "best_streak", "biggest_war", "best_reaction_ms"):
            if name != "best_reaction_ms" or data[name] is not None:
                whole_number(name, data[name], 0)
        games = data["games"]
        if not isinstance(games, list) or not all(isinstance(game, str) for game in games):
            raise ValueError(refusal("games", games, "a list of strings"))
    return replace(Record(**data), results=results, games=tuple(games))
