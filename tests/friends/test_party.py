import json
import re

import pytest
from pydantic import ValidationError

from tests.friends.pages import Page, flip
from tests.play.stagehands import Clock
from warwidget import Game, Rules
from warwidget.engine import events as ev
from warwidget.friends import messages as m
from warwidget.friends.address import public_url
from warwidget.friends.limits import Rate
from warwidget.play.sitting import Sitting


def test_the_table_grows_for_five_friends_and_then_is_full(gather):
    party, host, *_ = gather(*(names := ["Ann", "Ben", "Cy", "Di", "Ed"]))
    assert [name for name, _ in host.chairs] == ["Host", *names]
    assert party.match.game.rules.players == 6
    assert "Every seat is taken" in Page(party, "Flo").last(m.Refusal).text


def test_empty_seats_are_computers_and_a_rematch_keeps_the_seats(gather):
    party, host, ann = gather("Ann", players=3)
    first = party.match.game
    host.skip()
    host.give("new-game")
    assert party.match.game is not first
    assert ann.chairs == [("Host", "here"), ("Ann", "here"), ("Computer", "computer")]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        *((unseen, "Type a name") for unseen in (" ", "\u200d", "\u3164", "\u2800\ufe0f")),
        *(
            (name, "taken")
            for name in ("ANN", "A\u200cnn", "Ａｎｎ", "Host\u200d", "Computer 2", "me")
        ),
        ("x" * 17, "at most 16 letters"),
    ],
)
def test_a_name_that_will_not_do_is_refused_with_the_cause(gather, name, words):
    _, _, _, other = gather("Ann", name)
    assert words in other.last(m.Refusal).text
    assert other.lobby.seat is None


def test_a_latecomer_is_dealt_into_the_next_game(gather):
    party, host, ann = gather("Ann")
    flip(host, ann)
    game, ben = party.match.game, Page(party, "Ben")
    assert (party.match.game, ben.chairs[2]) == (game, ("Ben", "next game"))
    host.give("new-game")
    assert (party.match.game.rules.players, ben.chairs[2]) == (3, ("Ben", "here"))


def test_a_latecomer_who_leaves_takes_the_extra_seat_with_them(gather):
    party, host, ann = gather("Ann", players=3)
    flip(host, ann)
    Page(party, "Ben")
    before = host.lobby.hosts
    cy, di = Page(party, "Cy"), Page(party, "Di")
    di.say("stand")
    assert host.lobby.hosts.rules.players == 4
    cy.say("stand")
    assert host.lobby.hosts == before


def test_seats_that_the_host_asked_for_stay_when_a_latecomer_leaves(gather):
    party, host, ann = gather("Ann")
    flip(host, ann)
    host.choose(Rules(players=4))
    Page(party, "Ben").say("stand")
    assert host.lobby.hosts.rules.players == 4


@pytest.mark.parametrize("away", [False, True])
def test_a_skip_that_would_end_the_game_for_friends_is_asked_for_twice(gather, away):
    party, host, ann, ben = gather("Ann", "Ben")
    flip(host, ann, ben)
    if away:
        party.leave(ben.visitor)
    host.give("skip")
    assert (party.match.game.result, "for everyone" in host.notice) == (None, True)
    assert "press it again" not in ann.notice
    host.give("skip")
    assert party.match.game.result


def test_a_host_who_is_alone_skips_at_once(gather):
    party, host = gather()
    host.give("skip")
    assert party.match.game.result


def test_a_guest_is_told_the_game_and_every_rule_that_is_not_the_usual_one(gather):
    _, host, ann, _ = gather("Ann", "Ben")
    assert ann.lobby.game == ("Classic",)
    host.say("pick", what="Speed War")
    assert ann.lobby.game == ("Speed War",)
    host.say("pick", what="Peace")
    assert ann.lobby.game == ("Peace", "Wars are 4 down", "Lowest wins")


def test_a_guest_is_not_told_of_a_rule_that_waits_for_the_next_deal(gather):
    _, host, ann = gather("Ann")
    flip(host, ann)
    host.choose(Rules(war_size=2, deck=32))
    assert ann.lobby.game == ("Classic", "Wars are 2 down")


def test_nobody_is_told_to_flip_during_auto_play(gather):
    _, host, ann = gather("Ann")
    host.give("auto-play")
    assert ann.notice == "The cards turn by themselves."


def test_someone_who_drops_pauses_the_game_and_gets_their_seat_back(gather):
    party, host, ann = gather("Ann")
    host.give("auto-play")
    game = party.match.game
    party.leave(ann.visitor)
    assert host.notice == "Paused: Ann is away."
    assert Page(party, token="a guess", spare="é").lobby.seat is None
    back = Page(party, spare=ann.lobby.token)
    assert (back.lobby.seat, party.match.game) == (1, game)
    assert (
        host.notice == back.notice == "Paused. Flip with the button, Space or a tap on your pile."
    )
    assert Page(party, spare=ann.lobby.token).lobby.seat == 1
    assert back.news[-1] == m.MOVED


def test_the_host_can_give_a_seat_to_a_computer_only_while_its_player_is_away(gather):
    party, host, ann = gather("Ann")
    flip(host, ann)
    game = party.match.game
    host.say("hand-over", seat=1)
    assert host.chairs[1] == ("Ann", "here")
    party.leave(ann.visitor)
    host.say("hand-over", seat=1)
    assert (party.match.players[1].computer, party.match.game) == (True, game)


def test_a_guest_can_rename_and_leave(gather):
    party, host, ann = gather("Ann")
    flip(host, ann)
    ann.say("sit", name="Annie")
    assert host.status.names == ("Host", "Annie")
    token = ann.lobby.token
    ann.say("stand")
    assert (host.status.names, ann.lobby.seat) == (("Host", "Computer"), None)
    assert Page(party, token=token).lobby.seat is None


def test_a_finished_game_keeps_its_winner_when_the_seat_changes_hands(gather):
    party, host, ann = gather("Ann")
    host.open(Game(piles=["2", "K"]))
    flip(host, ann)
    party.leave(ann.visitor)
    host.say("hand-over", seat=1)
    ben = Page(party, "Ben")
    assert host.said.startswith("Ann wins!") and ben.said.startswith("Ann wins!")
    assert ben.chairs[1] == ("Ben", "next game")
    host.give("play-again")
    assert host.status.names == ("Host", "Ben")


def test_sitting_down_lets_auto_play_go_on_and_pauses_a_race_with_a_notice(gather):
    party, host = gather()
    host.give("auto-play")
    ann, moves = Page(party, "Ann"), party.match.game.moves
    host.finish()
    ann.finish()
    assert (host.status.state, party.match.game.moves > moves) == ("auto", True)
    party, host = gather(mode="speed")
    host.give("flip")
    Page(party, "Ann")
    assert host.notice == "Paused for a player who has just sat down."


def test_the_hosts_menus_are_told_what_the_table_really_has(gather):
    _, host, _, _ = gather("Ann", "Ben", head_start=["A A", ""])
    heard = len(host.news)
    host.choose(Rules(head_start=["A A", ""]))
    lobbies = [news for news in host.news[heard:] if isinstance(news, m.Lobby)]
    assert lobbies[-1].hosts.rules == Rules(players=3, head_start=["A A", "", ""])


def test_a_function_reaches_the_table_as_data(gather):
    party, host, ann = gather("Ann")
    host.choose(rules := Rules(score=lambda a, b: a.value * b.value / 7, wins="low"))
    flip(host, ann)
    assert party.match.game.rules == host.lobby.hosts.rules == rules


@pytest.mark.parametrize("before_the_ruling", [True, False])
def test_a_snap_that_arrives_too_late_is_called_that(gather, before_the_ruling):
    _, host, ann = gather("Ann", clock=(clock := Clock()))
    host.open(Game(Rules(mode="speed"), piles=["8 2 2", "8 3 3"]))
    host.give("flip")
    host.finish()
    ann.finish()
    cue = ann.scene.number
    clock.advance(ann.scene.lead / 1000 + 0.3)
    host.say("snap", seat=0, cue=cue, ms=300)
    clock.advance(1.6)
    if not before_the_ruling:
        ann.finish()
    ann.say("snap", seat=1, cue=cue, ms=200)
    if before_the_ruling:
        ann.finish()
        assert "Ann too late" in host.said
    assert (host.notice, ann.notice) == ("Ann's snap came too late.", "Your snap came too late.")


def test_guests_hear_when_the_host_is_away_or_gone(gather):
    party, host, ann = gather("Ann")
    flip(host, ann)
    moves = party.match.game.moves
    party.leave(host.visitor)
    ann.give("flip")
    assert party.match.game.moves == moves
    assert ann.notice == "The host is away. The game is kept until they come back."
    party.close()
    assert ann.news[-1] == m.CLOSED


def test_a_guest_cannot_start_change_the_rules_or_run_the_table(gather):
    party, host, ann, ben = gather("Ann", "Ben")
    party.leave(ben.visitor)
    host.say("away")
    game, choice = (
        party.match.game,
        {"rules": Rules(war_size=1).save(), "speed": "fast"},
    )
    for kind in ("flip", "auto-play", "skip", "new-game"):
        ann.give(kind)
    ann.say("edit", **choice)
    ann.say("hand-over", seat=2)
    assert (party.match.game, party.match.started, game.rules.war_size) == (game, False, 3)
    assert host.chairs[2] == ("Ben", "away")
    host.say("edit", **choice)
    assert (party.match.game.rules.war_size, party.match.settings.speed) == (1, "fast")


def test_a_guest_cannot_snap_for_another_seat_or_faster_than_time(gather):
    party, host, ann = gather("Ann", mode="speed", clock=(clock := Clock()))
    host.give("flip")
    clock.advance(0.2)
    cue = ann.last(m.Show).scene.number
    ann.say("snap", seat=0, cue=cue, ms=100)
    ann.say("snap", seat=1, cue=cue, ms=900)
    Page(party).say("snap", seat=1, cue=cue, ms=100)
    assert party.match.game.table == [[], []]
    ann.say("snap", seat=1, cue=cue, ms=100)
    assert [len(laid) for laid in party.match.game.table] == [0, 1]


def test_a_guest_learns_no_face_down_card_no_seed_and_nobody_elses_token(gather):
    party, host, ann = gather("Ann", max_battles=60)
    game = Game(party.match.game.rules, seed=2**90 + 7)
    party.table.begin(Sitting(game))
    last_won = set()
    while not game.result:
        told, heard = len(game.events), len(ann.texts)
        public = {laid.card for cards in game.position.table for laid in cards if laid.face_up}
        assert str(game.seed) not in "".join(ann.texts)
        still_showing = last_won
        flip(host, ann)
        for event in game.events[told:]:
            if isinstance(event, ev.Flipped):
                public |= {card for _, card in event.cards}
            elif isinstance(event, ev.Captured):
                last_won = set(event.cards)
                public |= last_won
        sent = re.findall(r'\[(\d+),"([SHDC])"\]', "".join(ann.texts[heard:]))
        assert public <= {(int(rank), suit) for rank, suit in sent} <= public | still_showing
    assert game.wars > 0
    assert ann.last(m.Update).status.seed == str(game.seed)
    assert party.seating.host.token not in "".join(ann.texts)


def test_staked_cards_are_not_sent_while_a_war_is_undecided(gather):
    _, host, ann = gather("Ann")
    host.open(Game(piles=["8S KS KH KD 9S 2S", "8H QS QH QD 9H 3S"]))
    flip(host, ann)
    flip(host, ann)
    assert set(re.findall(r'\[(\d+),"[SHDC]"\]', "".join(ann.texts))) == {"8", "9"}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        '{"type": "run"}',
        '{"type": "snap", "seat": true, "cue": 1, "ms": 1}',
        '{"type": "snap", "seat": 1, "cue": 1, "ms": NaN}',
        '{"type": "give", "command": "flip", "seat": 0}',
        '{"type": "edit", "rules": "warrules1.99.end"}',
        json.dumps({"type": "edit", "rules": Rules().save(), "skill": "hard"}),
    ],
)
def test_malformed_requests_are_refused(text):
    with pytest.raises(ValidationError):
        m.REQUEST.validate_json(text)


def test_a_rate_refuses_past_its_limit_and_recovers():
    clock = Clock()
    rate = Rate(2, 1, clock.time)
    assert [rate.allows() for _ in range(3)] == [True, True, False]
    clock.advance(1)
    assert rate.allows()


@pytest.mark.parametrize(
    "typed", ["https://example.org/war", " Example.org/war/ ", "HTTPS://example.org/war//"]
)
def test_a_public_address_is_read_as_people_type_it(typed):
    assert public_url(typed) == "https://example.org/war"


@pytest.mark.parametrize(
    "typed",
    [
        "javascript:alert(1)",
        "ftp://example.org",
        "example.org/?token=abc",
        "a b",
        "example.org/<b>",
        "u:p@example.org",
    ],
)
def test_other_addresses_are_refused(typed):
    with pytest.raises(ValueError, match="public address must be"):
        public_url(typed)


def test_in_speed_war_a_player_who_is_out_is_only_watching(gather):
    party, host, ann, ben = gather("Ann", "Ben", clock=(clock := Clock()))
    host.open(Game(Rules(mode="speed", players=3), 1, ["K 8 3", "4 8 5", "2"]))
    assert "a tie for the lead" in ben.notice
    host.give("flip")
    for page in (host, ann, ben) * 2:
        page.finish()
    assert ("snap" in ann.commands, ben.commands) == (True, [])
    assert ben.notice == "You are out of cards. The others play on."
    clock.advance(host.scene.lead / 1000 + 0.3)
    host.say("snap", seat=0, cue=host.scene.number, ms=300)
    ann.finish()
    assert "Ann no snap in time" in host.said and "Ben no snap" not in host.said
    party.leave(ben.visitor)
    assert (host.status.state, host.status.away) == ("auto", ())
