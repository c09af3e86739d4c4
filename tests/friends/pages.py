"""Pages at a hosted table, with no browser and no socket."""

from tests.play.stagehands import Clock
from warwidget import Rules
from warwidget.friends import messages as m
from warwidget.friends.folder import FolderStore
from warwidget.friends.hosted_table import HostedTable
from warwidget.friends.party import Party
from warwidget.friends.seating import Visitor
from warwidget.play.commands import offered
from warwidget.play.notices import hint, hold_up
from warwidget.play.settings import Settings


class Page:
    """Talks to the party through the same JSON as a real seat."""

    def __init__(self, party, name=None, **claim):
        self.party, self.texts, self.news = party, [], []
        self.visitor = Visitor(self._receive)
        self.say("enter", **claim)
        self.say("arrive")
        if name:
            self.say("sit", name=name)

    def _receive(self, news):
        self.texts.append(news.model_dump_json())
        self.news.append(m.NEWS.validate_json(self.texts[-1]))

    def say(self, kind, **fields):
        self.party.hear(self.visitor, m.REQUEST.validate_python({"type": kind, **fields}))

    def give(self, command):
        self.say("give", command=command)

    def skip(self):
        self.give("skip")
        self.give("skip")

    def choose(self, rules, **settings):
        self.say("edit", rules=rules.save(), **settings)

    def open(self, game):
        self.say("open", what=game.save())

    def accept(self, offer):
        self.say("accept", offer=offer)

    @property
    def offers(self):
        return {offer.label: offer.text for offer in self.lobby.hosts.offers}

    def last(self, kind):
        return next(news for news in reversed(self.news) if isinstance(news, kind))

    def finish(self):
        self.say("done", scene=self.scene.number)

    @property
    def scene(self):
        return self.last(m.Show).scene

    @property
    def said(self):
        return " ".join(shot.text for shot in self.scene.shots)

    @property
    def lobby(self):
        return self.last(m.Lobby)

    @property
    def status(self):
        return self.last(m.Update).status

    @property
    def _who(self):
        return (self.lobby.seat,) * self.lobby.playing, self.lobby.hosts is not None

    @property
    def notice(self):
        return hold_up(self.status, *self._who) or hint(self.status, *self._who)

    @property
    def commands(self):
        return offered(self.status, *self._who)

    @property
    def chairs(self):
        return [(chair.name, chair.state) for chair in self.lobby.chairs]


def gather(folder, *names, clock=None, **rules):
    party = Party(
        HostedTable(Rules(**rules), Settings(), clock or Clock(), FolderStore(folder)), "link"
    )
    host = Page(party, token=party.seating.host.token)
    return party, host, *(Page(party, name) for name in names)


def flip(*pages):
    for page in pages:
        page.give("flip")
    for page in pages:
        page.finish()
