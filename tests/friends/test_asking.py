from tests.friends.pages import flip
from tests.widgets.pages import parts, shown
from warwidget.friends.host_panel import HostPanel
from warwidget.widgets.kit.drawers import Drawers


def test_a_hosted_table_does_not_ask_and_says_why(gather):
    party, host, ann = gather("Ann")
    host.say("pick", what="Addition")
    flip(host, ann)
    assert (party.match.game.moves > 0, host.status.way) == (True, "classic")
    assert "asks no questions" in host.lobby.hosts.note
    panel = HostPanel(lambda request: None)
    panel.show(host.lobby, host.lobby.hosts)
    next(parts(panel, Drawers)).opened = "options"
    controls = {getattr(part, "description", ""): part for part in shown(panel)}
    assert controls["Ask the player"].disabled
    assert any("Asking is for one screen" in getattr(part, "text", "") for part in shown(panel))
