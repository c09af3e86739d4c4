"""Where a table listens, and the link that leads to it."""

import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from urllib.parse import urlsplit

import psutil
from pydantic import BaseModel

from warwidget.engine.checks import refusal
from warwidget.engine.rules import Rules
from warwidget.friends.messages import SentRules
from warwidget.play.settings import Settings

LOOPBACK = "127.0.0.1"
# Home networks are mostly the first, and containers' the last.
PRIVATE_NETWORKS = ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
# Reserved for documentation, so only the default route leads to it.
NOWHERE = ("192.0.2.1", 9)


class Plan(BaseModel):
    """`network` is an address to listen on besides loopback, and `url` a proxy's public one."""

    rules: SentRules = Rules()
    settings: Settings = Settings()
    network: str = ""
    url: str = ""
    port: int = 0

    def reach(self, port: int) -> str:
        """Who can open the link, in words."""
        listening = f"Listening on loopback only ({LOOPBACK}:{port})"
        if self.network:
            listening = f"Listening on the local network ({self.network}:{port})"
        if self.url:
            return f"{listening}. Point your tunnel or proxy at it."
        if self.network:
            return f"{listening}: friends on the same network can open the link."
        return f"{listening}: the link works on this computer alone."


class Opened(BaseModel):
    """A table that is ready. `link` is for friends; `table` and `host_key` are the host's alone."""

    link: str
    table: str
    host_key: str
    reach: str


def local_addresses() -> dict[str, str]:
    """This computer's private addresses, each with its adapter's name, the likeliest first."""
    links, routed = psutil.net_if_stats(), _default_route_address()
    found = {
        address.address: name
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if address.family == socket.AF_INET and name in links and links[name].isup
    }
    ranked = sorted(
        # A VPN can take the default route, but no phone in the room is at its other end.
        ("pointopoint" in links[name].flags, address != routed, rank, address, name)
        for address, name in found.items()
        for rank, network in enumerate(PRIVATE_NETWORKS)
        if IPv4Address(address) in IPv4Network(network)
    )
    if not ranked:
        raise ValueError("this computer has no address on a local network")
    return {address: name for *_, address, name in ranked}


def _default_route_address() -> str:
    """Connecting a UDP socket only looks up the route. Nothing is sent."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(NOWHERE)
        return str(probe.getsockname()[0])
    return ""


def public_url(typed: str) -> str:
    """The address of a tunnel or reverse proxy, with no slash at its end. HTTPS unless it says."""
    text = typed.strip()
    message = refusal("the public address", typed, "like https://example.org or example.org/war")
    try:
        url = urlsplit(text if "://" in text else f"https://{text}")
        plain = url.port != 0 and not (url.query or url.fragment)
    except ValueError:
        raise ValueError(message) from None
    shape = re.fullmatch(r"[\w.:\[\]-]+(/[\w.~-]+)*/*", url.netloc + url.path, re.ASCII)
    if url.scheme not in ("http", "https") or not plain or not shape:
        raise ValueError(message)
    return f"{url.scheme}://{url.netloc.lower()}{url.path.rstrip('/')}"
