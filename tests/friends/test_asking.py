from tests.friends.pages import flip
from warwidget import Rules
from warwidget.friends import messages as m
from warwidget.friends.host_panel import HostPanel
from warwidget.play.settings import Settings


def test_a_hosted_table_does_not_ask_and_says_why(gather):
    party, host, ann = gather("Ann")
    party.hear(host, m.Choose(rules=Rules.preset("Addition"), settings=Settings(ask="score")))
    flip(host, ann)
    assert party.match.game.moves
    assert host.status.way == "classic"
    panel = HostPanel(host.lobby.hosts, lambda request: None)
    panel.show(host.lobby, host.lobby.hosts)
    assert panel.controls.ask.control.disabled
    assert "Asking is for one screen" in panel.controls.ask.note.text
