"""People do anything at any table, in any order. After each step, every promise is checked.

The promises are numbered as in docs/architecture/table.md.
"""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from tests.play.browsers import Browser
from tests.play.stagehands import Clock
from tests.play.tables import Visit, in_a_cell, on_the_site
from warwidget import Game, Rules
from warwidget.engine.rules import differences, preset_name
from warwidget.friends.folder import FolderStore
from warwidget.friends.hosted_table import HostedTable
from warwidget.play import library, prompts, record
from warwidget.play.kinds import Kind, name_of
from warwidget.play.maths.class_text import with_asking
from warwidget.play.saved_game import read_game
from warwidget.play.saved_options import read_options
from warwidget.play.settings import Settings
from warwidget.play.sitting import SEATING

ROOM = 4
TILES = ["I de-clare war", "Speed War", "Pick your card", "Times tables", "Peace", "own"]
EDITS = [
    *({"war_size": 1}, {"war_size": 3}, {"wins": "low"}, {"jokers": True}, {"players": 3}),
    *({"max_battles": 4}, {"minutes": 5}, {"mode": "classic"}, {"deck": 40}),
]
SEATS = [{"skill": "easy"}, {"skill": "expert"}, {"people": ["Ann"]}, {"people": ["Ann", "Bo"]}]


def links():
    for rules, ask, battles in [
        (Rules(max_battles=12), None, 2),
        (Rules(max_battles=12), None, 8),
        (Rules.preset("Addition"), "winner", 0),
    ]:
        game = Game(rules, 5)
        game.skip(battles)
        yield with_asking(game, ask), game.save(), Kind(rules, ask)


LINKS = list(links())
SHARED_RULES = Kind(Rules(war_size=2, max_battles=6))


class Folder:
    """The host's computer, in the place of a browser and its tab."""

    full = False

    def __init__(self, path):
        self.path, self.browser = path, self

    @property
    def texts(self):
        return {file.stem: file.read_text() for file in self.path.glob("*.json")}

    def deliver(self):
        pass

    reload = deliver


class Home:
    """A browser or a folder, and what people know that it should hold."""

    def __init__(self, keeper):
        self.keeper, self.own, self.last = keeper, None, Kind(Rules())
        self.results, self.counted = 0, set()

    @property
    def games(self):
        texts = self.keeper.texts.items()
        return {key[5:]: read_game(text) for key, text in texts if key.startswith("game.")}

    @property
    def options(self):
        return read_options(self.keeper.texts.get("options"))


def seen(visit):
    """All that a person could tell of the game on a table."""
    table = visit.table
    seating = {name: getattr(table.settings, name) for name in SEATING}
    return visit.game.save(), table.rules, seating, table.match.progress.answers


def worth(game):
    """A finished game has nothing left to play, and its pupils keep its answers."""
    return -1 if game.finished else game.battles


class Evening:
    """Three tabs, two of them in one browser, and a hosted table."""

    def __init__(self, chance, folder):
        self.chance, self.pages = chance, map(str, count())
        first, second = Home(Browser()), Home(Browser())
        self.homes = [first, first, second, Home(Folder(folder))]
        self.tabs = [home.keeper.tab() for home in self.homes[:3]] + [self.homes[3].keeper]
        self.visits = [None] * 4
        for self.at in range(4):
            self.arrive()

    @property
    def you(self):
        return self.visits[self.at]

    @property
    def home(self):
        return self.homes[self.at]

    @property
    def hosted(self):
        return self.at == 3

    def chose(self, kind):
        kind = kind._replace(ask=None) if self.hosted else kind
        assert self.you.table.kind == kind
        self.home.last = kind

    # Coming to a table.

    def arrive(self):
        tab, last, way = self.tabs[self.at], self.home.last, self.chance.randrange(3)
        tab.reload()
        if self.hosted:
            table = HostedTable(Rules(), Settings(), Clock(), FolderStore(tab.path))
            self.visits[3] = Visit(tab, table=table)
        elif way == 0:
            self.visits[self.at] = in_a_cell(tab)
            assert self.you.table.kind == last, "3: War() opens on the kind last played"
        elif way == 1:
            self.visits[self.at] = on_the_site(tab, next(self.pages), SHARED_RULES)
            self.chose(SHARED_RULES)
        else:
            link, text, kind = self.chance.choice(LINKS)
            self.visits[self.at] = on_the_site(tab, next(self.pages), link)
            self.opened(text, kind)

    def reload(self):
        table, tab = self.you.table, self.tabs[self.at]
        if not table.place.returns:
            return self.arrive()
        before, stored = seen(self.you), self.home.games.get(table.sitting.key)
        elsewhere = stored and stored.text != before[0]
        tab.reload()
        self.visits[self.at] = on_the_site(tab, table.place.page, table.kind)
        assert self.you.table.sitting.id == table.sitting.id, "5: a reload returns"
        assert elsewhere or self.you.game.save() == before[0], "5: to the game as it was"

    # Changing the game.

    def tile(self):
        table, name = self.you.table, self.chance.choice(TILES)
        if name == "own" and not self.home.own:
            return
        kind = self.home.own if name == "own" else table.kind.switched_to(name)
        self.you.do("pick", name)
        self.chose(kind)
        assert self.you.game.rules == kind.rules

    def open(self):
        link, text, kind = self.chance.choice(LINKS)
        self.you.do("open", link)
        self.opened(text, kind)

    def opened(self, text, kind):
        assert self.you.game.save() == text, "5: a link opens what it holds"
        self.chose(kind)
        origin = self.you.table.sitting.origin
        further = [g for g in self.home.games.values() if g.origin == origin and g.text != text]
        said = "gone further" in self.you.offers.get("continue", "")
        assert said == bool(origin and further), "5: and offers the game that went further"

    def open_rules(self):
        self.you.do("open", with_asking(*SHARED_RULES))
        self.chose(SHARED_RULES)

    def resume(self):
        if listed := prompts.saved_games(self.you.table):
            saved = self.home.games[key := self.chance.choice(listed).key]
            self.you.do("resume", key)
            assert (self.you.game.save(), name_of(self.you.table.rules)) == (
                saved.text,
                saved.title,
            )
            self.chose(Kind(self.you.table.rules, saved.seating["ask"]))

    def again(self):
        _, rules, seating, _ = seen(self.you)
        self.you.do("deal_again")
        assert seen(self.you)[1:] == (rules, seating, ()), "2: again means the same"
        assert (self.you.game.rules, self.you.game.moves) == (rules, 0)

    def change_of_mind(self):
        home, game = self.home, self.you.game
        before, options, games, last = seen(self.you), home.options, home.games, home.last
        had_undo, under_way = "undo" in self.you.offers, game.moves and not game.result
        self.chance.choice([self.tile, self.open, self.open_rules, self.resume, self.again])()
        if self.you.game is game:
            return
        assert "undo" in self.you.offers or not under_way, "3: choosing destroys nothing"
        if "undo" in self.you.offers and (under_way or not had_undo):
            gone = games.keys() - home.games.keys()
            self.you.accept("undo")
            assert seen(self.you) == before, "4: Undo restores the screen"
            games = {key: game for key, game in games.items() if key not in gone}
            assert (home.options, home.games) == (options, games), "4: and the storage"
            home.last = last

    def undo(self):
        if left := self.you.table.left:
            self.you.accept("undo")
            assert (self.you.game, self.you.table.rules) == (left.game, left.rules)
            self.home.last = Kind(self.home.options.rules, self.home.options.settings.ask)

    def refused(self):
        before = seen(self.you)
        with pytest.raises(ValueError, match="cut short"):
            self.you.do("open", LINKS[0][0][:-9])
        assert "finished or deleted" in self.you.do("resume", "gone").table.trouble, "9: it is said"
        assert seen(self.you) == before

    # Changing the options.

    def edit(self):
        table, change = self.you.table, self.chance.choice(EDITS)
        before, game, begun = table.rules, self.you.game, table.match.started
        rules = replace(before, **change)
        self.you.do("edit", rules=rules)
        assert set(differences(before, table.rules)) <= change.keys(), "1: that one alone"
        assert table.rules == rules and (self.you.game is game or not begun)
        self.home.last = self.home.last._replace(rules=rules)
        self.home.own = self.home.own if preset_name(rules) else table.kind

    def seat(self):
        self.you.do("edit", **self.chance.choice(SEATS[:2] if self.hosted else SEATS))

    # Playing.

    def play(self):
        for _ in range(self.chance.choice([1, 3, 12])):
            if not self.you.game.result:
                self.step(self.you.move)

    def skip(self):
        self.you.finish()

    def reset(self):
        self.you.table.store.change("record", lambda text: record.replaced(text, record.Record()))
        self.you.settle()
        self.home.results = 0

    def while_full(self):
        """Nothing is called kept meanwhile, and all is kept once there is room again."""
        if self.hosted:
            return
        keeper, keeper.full = self.home.keeper, True
        self.you.move().settle()
        self.note_result()
        self.you.do("deal_again")
        table, kept = self.you.table, "is kept" in self.you.offers.get("undo", "")
        assert not kept or self.home.games[table.left.key].text == table.left.game.save(), "7"
        keeper.full = False
        table.store.put("room", next(self.pages))
        self.you.settle()
        assert not table.store.problem

    def any_step(self):
        self.at = self.chance.choice([self.at] * 6 + [0, 1, 2, 3])
        steps = [
            *(self.arrive, self.reload, self.tile, self.open, self.open_rules, self.resume),
            *(self.again, self.undo, self.refused, self.seat, self.skip, self.reset),
            *(self.while_full, *[self.edit, self.change_of_mind] * 2, *[self.play] * 5),
        ]
        step = self.chance.choice(steps)
        step() if step == self.play else self.step(step)

    def step(self, action):
        home, table = self.home, self.you.table
        games, was = home.games, table.sitting
        spared = {was.key, table.left and table.left.key}
        action()
        self.you.settle().settle()
        self.check_drops(games, spared, action)
        self.check_record()
        for visit, its_home in zip(self.visits, self.homes, strict=True):
            self.check_table(visit, its_home)

    # After every step.

    def check_table(self, visit, home):
        table, game = visit.table, visit.game
        waits = table.rules != game.rules and not game.result
        assert not waits or prompts.rules_note(table), "1: a change that waits says so"
        titles, chosen = visit.tiles
        assert chosen == name_of(table.rules), "6: one name"
        assert titles.get("own") == (home.own and name_of(home.own.rules)), "3: a tile of their own"
        if "is kept" in visit.offers.get("undo", ""):
            assert home.games[table.left.key].id == table.left.id, "7: what is called kept is"
        assert (home.options.rules, home.options.settings.ask) == home.last, "3: the last kind"

    def check_drops(self, before, spared, action):
        table, after = self.you.table, self.home.games
        spared |= {table.sitting.key, table.left and table.left.key}
        others = [worth(game) for key, game in before.items() if key in after.keys() - spared]
        for key in before.keys() - after.keys() - spared:
            game = before[key]
            assert len(before) >= ROOM, "7: only to make room"
            assert all(worth(game) <= other for other in others), "7: least"
            told = "was deleted" in table.trouble or action in (
                self.change_of_mind,
                self.while_full,
            )
            assert told or game.finished, "7: never silently"

    def note_result(self):
        home, table = self.home, self.you.table
        ends = table.match.over and table.sitting.standing == "counted"
        if ends and table.sitting.id not in home.counted:
            home.counted.add(table.sitting.id)
            home.results += 1

    def check_record(self):
        self.note_result()
        for each in self.homes:
            found = record.read_record(each.keeper.texts.get("record")).played
            assert found == each.results, "8: once, in the browser of the one who played"


@pytest.mark.parametrize("seed", range(8))
def test_every_promise_holds_after_every_step(seed, monkeypatch, tmp_path):
    monkeypatch.setattr(library, "MOST_GAMES", ROOM)
    monkeypatch.setattr(record, "REMEMBERED_GAMES", 2)
    evening = Evening(Random(seed), tmp_path)
    for _ in range(120):
        evening.any_step()
