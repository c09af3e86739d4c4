"""The files in stored/ are what released versions wrote. Add to them; never edit them."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from tests.play.stagehands import set_table
from warwidget import Rules
from warwidget.play.names import clean_name
from warwidget.play.record import Finished, Record, finished, read_record, write_record
from warwidget.play.saved_options import Options, read_options, write_options
from warwidget.play.settings import SETTINGS, Settings

STORED = Path(__file__).parent / "stored"
RECORD = (STORED / "record-1.json").read_text()


def test_a_version_1_record_opens_whole():
    record = read_record(RECORD)
    assert record.tally("classic") == {"wins": 3, "losses": 2, "draws": 1}
    assert record.tally("speed-expert") == {"wins": 1, "losses": 4, "draws": 0}
    assert (record.streak, record.best_streak, record.biggest_war) == (2, 3, 18)
    assert (record.best_reaction_ms, len(record.games)) == (231, 1)
    assert read_record(write_record(record)) == record


def test_a_version_1_record_becomes_version_2_with_its_first_games_of_picking():
    record = read_record(RECORD)
    games = [("pick-standard", "wins"), ("pick-expert", "losses"), ("pick-expert", "wins")]
    for number, (league, outcome) in enumerate(games):
        record = record.with_game(Finished(f"{number:032x}", league, outcome, 10, None))
    stored = (STORED / "record-2.json").read_text()
    assert read_record(stored) == record and json.loads(write_record(record))["version"] == 2
    assert record.tally("classic") == {"wins": 3, "losses": 2, "draws": 1}
    assert record.tally("pick-expert") == {"wins": 1, "losses": 1, "draws": 0}


def test_version_1_options_open_whole():
    text = (STORED / "options-1.json").read_text()
    stored, options = json.loads(text)["options"], read_options(text)
    settings = Settings(**{name: stored.pop(name) for name in SETTINGS if name in stored})
    assert options == Options(Rules(**stored), settings, (Rules(**stored), None))
    assert read_options(write_options(options)) == options


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_that_an_editor_saved_again_still_opens(encoding):
    edited = json.dumps(json.loads(RECORD), indent=2).replace("\n", "\r\n").encode(encoding)
    assert read_record(edited) == read_record(RECORD)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not JSON"),
        (RECORD[:50], "not JSON"),
        ("[" * 50_000, "not JSON"),
        ("[]", "not a warwidget record"),
        (RECORD.replace('"version": 1', '"version": 3'), "newer"),
        (RECORD.replace('"wins": 3', '"wins": "<b>"'), "wins must be a whole number"),
        (RECORD.replace("18", "-18"), "biggest_war must be"),
        (RECORD.replace("classic", "poker"), "not 'poker'"),
        (RECORD.replace('"streak": 2,', ""), "must hold"),
        (" " * 100_001, "limit of 100 kB"),
    ],
    ids=range(10),
)
def test_a_damaged_or_newer_record_is_refused_with_the_cause(text, words):
    with pytest.raises(ValueError, match=words):
        read_record(text)


@pytest.mark.parametrize("options", [{"war_size": 9}, {"colour": "red"}, {"people": "Ann"}])
def test_damaged_options_are_refused(options):
    with pytest.raises(ValueError, match="damaged"):
        read_options(json.dumps({"version": 2, "options": options}))


def test_games_add_up_and_each_counts_once():
    record = Record()
    for game in [
        Finished("a", "speed-easy", "wins", 10, 300),
        Finished("b", "classic", "wins", 18, None),
        Finished("b", "classic", "wins", 18, None),
        Finished("c", "classic", "draws", 6, 400),
    ]:
        record = record.with_game(game)
    assert (record.played, record.streak, record.best_streak) == (3, 0, 2)
    assert (record.biggest_war, record.best_reaction_ms) == (18, 300)


def test_only_one_person_against_the_computer_counts_and_not_skipped_speed_war():
    def entry(**options):
        match, *_ = set_table(["8 K", "8 2"], war_size=0, **options)
        match.skip()
        return finished(match, "id")

    assert entry() == Finished("id", "classic", "wins", 4, None)
    assert entry(screens=[(1,)]).outcome == "losses"
    assert entry(screens=[(0, 1)]) is entry(mode="speed") is None


def test_names_and_keys_are_cleaned_or_refused():
    assert clean_name("  Ann\n\u202eLee ") == "Ann Lee"
    assert Settings(snap_keys=[" L"]).snap_keys == ("l", "a", "c", "m", "q", "o")
    with pytest.raises(ValueError, match="at most 16"):
        Settings(people=["x" * 17])
    with pytest.raises(ValueError, match="two seats have the snap key 'A'"):
        Settings(snap_keys=["a", "A"])


def test_version_2_options_open_whole():
    options = read_options((STORED / "options-2.json").read_text())
    assert (options.settings, options.own.rules) == (Settings(speed="fast"), options.rules)
    assert options.rules == Rules(
        score=lambda card: card.rank + 20 * (card.suit == "H"),
        wins="low",
        war_joins="all",
        war_size="rank",
        pickup="keep",
        deck="A 2 3 " * 2,
        head_start=["A", ""],
    )
    assert options.rules.score.name == "hearts_are_trumps"


def test_version_3_options_open_whole():
    own = replace(Rules.preset("Times tables"), deck=40), "score"
    options = read_options((STORED / "options-3.json").read_text())
    assert options == Options(Rules.preset("Peace"), Settings(speed="fast"), own)
