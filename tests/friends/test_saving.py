import re
from pathlib import Path

from tests.friends.pages import Page, flip
from warwidget import Game, Rules
from warwidget.friends import messages as m
from warwidget.play.library import MOST_GAMES

STORED = Path(__file__).parents[1] / "play" / "stored" / "hosted-1.txt"


def test_a_game_is_offered_at_the_next_table_and_its_people_get_their_seats_by_name(gather):
    first, host, ann, ben = gather("Ann", "Ben", players=4)
    for _ in range(3):
        flip(host, ann, ben)
    first.close()
    party, host, ben, cy = gather("ben", "Cy")
    assert re.match(
        r"Classic, 4 players, .*: Host \d+, Ann \d+, Ben \d+, Computer", host.offers["Continue"]
    )
    ben.accept("continue")
    assert party.match.game.battles == 0
    host.accept("continue")
    assert party.match.game.events == first.match.game.events
    assert host.chairs == [("Host", "here"), ("Ann", "expected"), ("ben", "here"), ("Cy", "here")]
    assert [page.lobby.seat for page in (Page(party, " ANN"), ben, cy)] == [1, 2, 3]
    host.skip()
    for page in party.seating.people.values():
        party.hear(page.visitor, m.Done(scene=host.scene.number))
    assert gather()[1].offers == {}


def test_only_the_host_has_the_text_before_the_end(gather):
    party, host, ann = gather("Ann")
    flip(host, ann)
    assert Game.load(host.lobby.game_text).events == party.match.game.events
    host.skip()
    assert "wargame" not in "".join(ann.texts)
    host.finish()
    ann.finish()
    assert Game.load(ann.lobby.game_text).result == party.match.game.result


def test_a_version_1_text_opens_whole_and_a_damaged_one_costs_nothing(gather):
    party, host, ann = gather("Ann")
    flip(host, ann)
    game, text = party.match.game, STORED.read_text()
    host.say("open", what=text[:-12])
    ann.say("open", what=text)
    assert ("cut short" in host.last(m.Refusal).text, party.match.game) == (True, game)
    host.say("open", what=text)
    assert host.chairs == [("Zoë", "here"), ("Ann", "here"), ("Bo", "expected")]
    assert (party.match.game.battles, host.status.seconds_left) == (12, 300 - 41.5)
    host.accept("undo")
    assert party.match.game is game


def test_new_game_can_be_undone(gather):
    party, host, ann = gather("Ann")
    flip(host, ann)
    game = party.match.game
    host.give("new-game")
    assert host.offers == {"Undo": "Your last game is kept."}
    host.accept("undo")
    assert (party.match.game, host.offers) == (game, {})


def test_a_game_that_was_not_hosted_opens_for_whoever_is_seated(gather):
    party, host, _ = gather("Ann")
    host.say("open", what=Game(Rules(war_size=1), 7).save())
    assert (party.match.game.seed, host.chairs[1]) == (7, ("Ann", "here"))


def test_only_so_many_are_kept_and_a_damaged_file_is_passed_over(gather, tmp_path):
    _, host = gather()
    for _ in range(MOST_GAMES + 2):
        flip(host)
        host.give("new-game")
    assert len(list((tmp_path / "games").glob("game.*"))) == MOST_GAMES
    (tmp_path / "games" / "game.newest.json").write_bytes(b"\xff")
    _, host = gather()
    assert "Continue" in host.offers and "damaged" in host.lobby.hosts.games[-1].words


def test_a_folder_that_cannot_be_written_is_named_and_play_goes_on(gather, tmp_path):
    (tmp_path / "games").touch()
    party, host = gather()
    flip(host)
    assert ("cannot be written" in host.lobby.hosts.note, party.match.started) == (True, True)


def test_a_game_stays_in_reach_under_open_after_play_at_a_new_table(gather):
    first, host, ann = gather("Ann")
    for _ in range(8):
        flip(host, ann)
    party, host = gather()
    for _ in range(8):
        flip(host)
    [listed] = host.lobby.hosts.games
    host.say("resume", what=listed.key)
    assert party.match.game.events == first.match.game.events
    assert host.chairs[1] == ("Ann", "expected")


def test_a_game_that_the_first_release_left_in_the_folder_is_continued_whole(gather, tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "0a1b.txt").write_text(STORED.read_text())
    gather()
    party, host = gather()
    host.accept("continue")
    assert host.chairs == [("Zoë", "here"), ("Ann", "expected"), ("Bo", "expected")]
    assert (party.match.game.battles, host.status.seconds_left) == (12, 300 - 41.5)
