"""Choosing a local address. The adapters, the route and the server are all stand-ins."""

import socket
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from tests.widgets.lessons import control, words
from warwidget import Rules
from warwidget.cli import main
from warwidget.friends import address, command
from warwidget.friends.address import Opened, local_addresses
from warwidget.friends.invite import Invitation
from warwidget.play.settings import Settings

LAPTOP = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "VirtualBox": "192.168.56.1",
    "Wi-Fi": "10.0.0.7",
    "unplugged": "192.168.1.9",
    "self-assigned": "169.254.3.3",
    "public": "172.32.0.1",
}


@pytest.fixture(autouse=True)
def computer(monkeypatch):
    """Call it with the adapters, and the address of the default route, if there is one."""
    psutil, sockets = MagicMock(), MagicMock(AF_INET=socket.AF_INET)
    monkeypatch.setattr(address, "psutil", psutil)
    monkeypatch.setattr(address, "socket", sockets)
    probe = sockets.socket.return_value.__enter__.return_value
    sockets.socket.return_value.__exit__.return_value = False

    def set_up(adapters, routed):
        six = SimpleNamespace(family=socket.AF_INET6, address="fe80::1")
        psutil.net_if_addrs.return_value = {
            name: [six, SimpleNamespace(family=socket.AF_INET, address=own)]
            for name, own in adapters.items()
        }
        psutil.net_if_stats.return_value = {
            name: SimpleNamespace(isup=name != "unplugged", flags="pointopoint" * (name == "tun0"))
            for name in adapters
        }
        probe.connect.side_effect = None if routed else OSError("Network is unreachable")
        probe.getsockname.return_value = (routed, 50000)

    return set_up


@pytest.mark.parametrize(
    ("routed", "order"),
    [
        ("10.0.0.7", "Wi-Fi VirtualBox docker0 tun0"),
        ("172.17.0.1", "docker0 VirtualBox Wi-Fi tun0"),
        (None, "VirtualBox Wi-Fi docker0 tun0"),
        ("172.32.0.1", "VirtualBox Wi-Fi docker0 tun0"),
        ("10.8.0.2", "VirtualBox Wi-Fi docker0 tun0"),
    ],
)
def test_the_default_route_comes_first_unless_it_is_public_or_a_tunnel(computer, routed, order):
    computer({"tun0": "10.8.0.2"} | LAPTOP, routed)
    assert list(local_addresses().values()) == order.split()


def test_the_command_lists_the_other_addresses(computer, monkeypatch, capsys):
    async def serve(plan, announce, stop):
        announce(Opened(link="http://table/", table="", host_key="", reach=plan.reach(80)))

    monkeypatch.setattr(command, "serve", serve)
    computer(LAPTOP, "10.0.0.7")
    main(["host", "--no-browser", "--lan"])
    printed = " ".join(capsys.readouterr().out.split())
    assert "local network (10.0.0.7:80)" in printed
    assert "addresses: --lan 192.168.56.1 (VirtualBox) --lan 172.17.0.1 (docker0) Your" in printed

    computer({"lo": "127.0.0.1"}, None)
    with pytest.raises(SystemExit):
        main(["host", "--no-browser", "--lan"])
    assert "no address on a local network" in capsys.readouterr().err


def test_a_notebook_chooses_among_them_and_follows_a_change_of_network(computer, monkeypatch):
    started = []
    monkeypatch.setattr(Invitation, "_start", lambda self: started.append(self._plan.network))
    computer(LAPTOP, "10.0.0.7")
    invitation = Invitation(Rules(), Settings(), lambda: None)
    network = control(invitation, "Open to the local network")
    move = control(invitation, "Make a new link").click
    network.value = True
    menu = control(invitation, "This computer's address")
    assert menu.label == "10.0.0.7 (Wi-Fi)"
    menu.label = "192.168.56.1 (VirtualBox)"
    move()
    computer({"Wi-Fi": "192.168.0.4"}, "192.168.0.4")
    move()
    computer({}, None)
    move()
    assert "no address on a local network" in words(invitation)
    network.value = False
    move()
    assert started == ["", "192.168.56.1", "192.168.0.4", ""]
    invitation.close()
