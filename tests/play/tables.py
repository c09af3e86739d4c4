"""A person at a table that has no page."""

from itertools import count

from tests.play.stagehands import Clock
from warwidget import Game
from warwidget.play import prompts
from warwidget.play.asking_table import AskingTable
from warwidget.play.kinds import Kind, tiles_for
from warwidget.play.settings import Settings, people_seats
from warwidget.play.sitting import Sitting, code_origin, shared_sitting, sitting_in
from warwidget.play.table import Place
from warwidget.play.ways.answer import exchange_in

SECONDS = count(1000)


class Visit:
    """It is the table's screen too. `tab` gives the store, and its browser delivers."""

    def __init__(self, tab, first=None, place=None, strategy=None, table=None):
        self.tab, self.clock = tab, Clock()
        first, place = first or Sitting(Game(), "open"), place or Place()
        self.table = table or AskingTable(
            first, Settings(), place, tab.store(), self.clock, lambda: next(SECONDS), strategy
        )
        self.table.join(self)
        self.table.match.arrive(self)
        self.settle()

    @property
    def seats(self):
        return tuple(people_seats(self.table.match.players))

    def show(self, scene):
        self.scene = scene

    def cut(self, cue, after):
        pass

    def update(self, status):
        self.status = status

    @property
    def game(self):
        return self.table.match.game

    @property
    def offers(self):
        return {offer.name: offer.text for offer in prompts.offers(self.table)}

    @property
    def tiles(self):
        """Each tile's title by its name, and the title of the chosen one."""
        tiles, chosen = tiles_for(self.table.rules, self.table.keeper.options.own)
        titles = {tile.name: tile.title for tile in tiles}
        return titles, titles[chosen]

    def settle(self):
        self.tab.browser.deliver()
        self.table.match.done(self, self.scene.number)
        self.tab.browser.deliver()
        return self

    def do(self, command, *arguments, **values):
        getattr(self.table, command)(*arguments, **values)
        return self.settle()

    def press(self, *commands):
        for command in commands:
            self.do("give", command, self)
        return self

    def accept(self, offer):
        assert offer in self.offers
        prompts.accept(self.table, offer)
        return self.settle()

    def move(self):
        """The next thing that the game waits for, whichever way it is played."""
        match, game = self.table.match, self.game
        if exchange := exchange_in(match.way):
            question = exchange.question
            right = str(question.score) if question.kind == "score" else question.winner
            match.reply(self, right if exchange.stage == "asked" else None)
        elif game.turn in self.seats:
            match.reply(self, "uncover")
            match.reply(self, repr(game.hands[game.turn][0]))
        else:
            self.press("go-on", "flip", "pause")
        return self.settle()

    def play(self, battles):
        end = self.game.battles + battles
        while self.game.battles < end and not self.game.result:
            self.move()
        return self.settle()

    def finish(self):
        return self.press("skip", "skip")


def in_a_cell(tab, rules=None, seed=None, strategy=None, cell="cell"):
    """As `War(rules, seed, strategy=...)` makes it."""
    first = Sitting(Game(rules, seed), "open" if seed is None else "chosen")
    origin = code_origin(first.game, rules_given=bool(rules), seed_given=seed is not None)
    return Visit(tab, first, Place(cell, ("rules", "ask") * bool(rules), origin), strategy)


def on_the_site(tab, page, link=None):
    """As a visit to a link or a tile's Kind makes it or, with neither, Back to your game."""
    if link is None:
        return Visit(tab, None, Place(page, returns=True))
    first = shared_sitting(*link) if isinstance(link, Kind) else sitting_in(link)
    given = ("homework",) if first.homework else ("rules", "ask")
    return Visit(tab, first, Place(page, given, returns=True))
