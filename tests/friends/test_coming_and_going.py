"""People join, leave, reload, hide tabs and hand seats over in any order, against a model."""

import re
from dataclasses import dataclass
from random import Random

import pytest

from tests.friends.pages import Page
from warwidget.engine.options import MAX_PLAYERS
from warwidget.friends import messages as m

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


@dataclass
class Friend:
    """What is true of one person, as they themselves know it."""

    name: str
    page: Page | None = None
    hidden: bool = False
    seat: int | None = None
    token: str = ""

    @property
    def here(self):
        return self.page is not None and not self.hidden


class Evening:
    def __init__(self, party, host_page, chance):
        self.party, self.chance = party, chance
        self.host = Friend("Host", host_page, seat=0, token=host_page.lobby.token)
        self.everyone = [self.host, *map(Friend, NAMES)]
        self.final_names = None

    @property
    def seated(self):
        return {friend.seat: friend for friend in self.everyone if friend.seat is not None}

    def has_cards(self, friend):
        game = self.party.match.game
        return bool(game.piles[friend.seat] or game.table[friend.seat])

    def open_link(self, friend):
        """Afresh, in a new tab beside the old one, or by a reload."""
        claim = self.chance.choice(["token", "spare"])
        old, page = friend.page, Page(self.party, **{claim: friend.token})
        if old and friend.seat is not None:
            assert old.news[-1] == m.MOVED
        elif old:
            self.party.leave(old.visitor)
        friend.page, friend.hidden = page, False

    def close_tab(self, friend):
        self.party.leave(friend.page.visitor)
        friend.page = None

    def hide_or_show(self, friend):
        friend.hidden = not friend.hidden
        friend.page.say("away" if friend.hidden else "alive")

    def sit(self, friend):
        friend.page.say("sit", name=friend.name)
        if friend.seat is None and len(self.seated) < MAX_PLAYERS:
            friend.seat = min(set(range(MAX_PLAYERS)) - self.seated.keys())
            friend.token = friend.page.lobby.token

    def stand(self, friend):
        friend.page.say("stand")
        if friend is not self.host:
            friend.seat = None

    def hand_over(self, friend):
        seat = self.chance.randrange(MAX_PLAYERS)
        friend.page.say("hand-over", seat=seat)
        other = self.seated.get(seat)
        if friend is self.host and other and not other.here:
            other.seat = None

    def press(self, friend):
        command = self.chance.choice(["flip"] * 8 + ["auto-play", "pause", "skip", "new-game"])
        game = self.party.match.game
        moves, awaited = game.moves, self.party.match.status.awaited
        friend.page.give(command)
        if friend is not self.host:
            assert self.party.match.game is game
            if game.moves != moves:
                assert self.host.here and command == "flip" and set(awaited) <= {friend.seat}

    def watch(self, friend):
        for other in self.everyone:
            if other.here:
                other.page.finish()

    def step(self):
        friend = self.chance.choice([self.host, *self.everyone])
        actions = [self.open_link]
        if friend.page:
            actions += [self.close_tab, self.hide_or_show] + [self.hide_or_show] * 3 * friend.hidden
        if friend.here:
            actions += [self.sit] * 3 + [self.stand, self.hand_over] + [self.press, self.watch] * 5
        self.chance.choice(actions)(friend)

    def check(self):
        match, seated = self.party.match, self.seated
        game = match.game
        names = tuple(player.name for player in match.players)
        assert sum(map(len, [*game.piles, *game.table, game.aside])) == 52
        if not game.result:
            self.final_names = None
            for seat, player in enumerate(match.players):
                assert player.computer if seat not in seated else player.name == seated[seat].name
        elif not self.final_names or self.final_names[0] is not game:
            self.final_names = game, names
        else:
            assert names == self.final_names[1]
        for friend in self.everyone:
            if friend.page:
                self.check_page(friend)

    def check_page(self, friend):
        page, seated, game = friend.page, self.seated, self.party.match.game
        assert page.lobby.seat == friend.seat
        for seat, (name, state) in enumerate(page.chairs):
            if other := seated.get(seat):
                assert (name, state == "away") == (other.name, not other.here)
            else:
                assert state == "computer"
        assert len(page.chairs) > max(seated)
        assert friend is self.host or game.result or not page.lobby.game_text

        notice = page.notice
        named = {other.name for other in self.everyone if re.search(rf"\b{other.name}\b", notice)}
        playing = [other for seat, other in seated.items() if seat < game.rules.players]
        # Nobody waits for a guest who is out of cards.
        missed = [other for other in playing if other is self.host or self.has_cards(other)]
        away = {other.name for other in missed if not other.here and other is not friend}
        if game.result:
            assert not page.status.over or not notice
        elif friend is not self.host and not self.host.here:
            assert (notice.startswith("The host is away"), page.commands) == (True, [])
        elif notice.startswith("Skipping ends"):
            assert friend is self.host and page.status.state == "stopped"
        elif notice.startswith("Waiting for"):
            assert named <= {other.name for other in playing if other.here}
        else:
            assert named == away and ("away" in notice) == bool(away)
        assert "Paused" not in notice or page.status.state == "stopped"


@pytest.mark.parametrize("seed", range(30))
def test_the_seats_the_game_and_every_notice_are_true(gather, seed):
    mode = ["classic", "speed"][seed % 2]
    evening = Evening(*gather(mode=mode, players=2 + seed % 3, max_battles=6), Random(seed))
    for _ in range(200):
        evening.step()
        evening.check()
