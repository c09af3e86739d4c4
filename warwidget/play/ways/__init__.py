"""The ways to play, by name: a `mode` of the rules, or a form of one."""

from warwidget.engine.rules import Rules
from warwidget.play.settings import people_seats
from warwidget.play.ways.answer import Answering
from warwidget.play.ways.flip import Flipping
from warwidget.play.ways.pick import Picking
from warwidget.play.ways.snap import Snapping
from warwidget.play.ways.way import Company, Way

WAYS: dict[str, type[Way]] = {
    "classic": Flipping,
    "speed": Snapping,
    "answer": Answering,
    "pick": Picking,
}


def way_of(rules: Rules, company: Company) -> str:
    if rules.hand:
        return "pick"
    if rules.mode != "classic":
        return rules.mode
    return "answer" if company.settings.ask and people_seats(company.players) else "classic"
