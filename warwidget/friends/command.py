"""`warwidget host`."""

import argparse
import asyncio
import ipaddress
import threading
import webbrowser
from collections.abc import Sequence

import segno

from warwidget.engine.checks import whole_number
from warwidget.friends.address import Opened, Plan, local_addresses, public_url
from warwidget.friends.server import run, serve


def host(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="warwidget host", description="Open a table that friends join by one link."
    )
    parser.add_argument(
        "--lan",
        nargs="?",
        const="auto",
        metavar="ADDRESS",
        help="also listen on the local network, at this address of yours if you have several",
    )
    parser.add_argument("--url", help="the public address of your tunnel or reverse proxy")
    parser.add_argument("--port", type=int, default=0, help="default: any free port")
    parser.add_argument("--no-browser", action="store_true", help="do not open your own seat")
    options = parser.parse_args(arguments)
    try:
        choices = local_addresses() if options.lan == "auto" else {}
        network = next(iter(choices), options.lan)
        plan = Plan(
            network=str(ipaddress.IPv4Address(network.strip())) if network else "",
            url=public_url(options.url) if options.url else "",
            port=whole_number("the port", options.port, 0, 65535),
        )
    except ValueError as error:
        parser.error(str(error))

    def announce(opened: Opened) -> None:
        own = f"{opened.link}#host={opened.host_key}"
        print(f"\nSend your friends this link:\n\n    {opened.link}\n")
        segno.make(opened.link).terminal(compact=True)
        print(f"\n{opened.reach}")
        if others := list(choices)[1:]:
            print("If they cannot, try another of this computer's addresses:")
            for address in others:
                print(f"    --lan {address:<15}  ({choices[address]})")
        if not (plan.network or plan.url):
            print("For friends on your network add --lan; for a tunnel, --url.")
        print(f"\nYour own seat, as host (keep this one to yourself):\n\n    {own}\n")
        print("Press Ctrl+C to close the table. Its game is saved as it goes.", flush=True)
        if not options.no_browser:
            threading.Thread(target=webbrowser.open, args=(own,), daemon=True).start()

    print("Setting the table…", flush=True)
    try:
        run(serve(plan, announce, asyncio.Queue()))
    except OSError as error:
        parser.error(
            f"cannot listen on {plan.network or 'loopback'}, port {plan.port}: {error.strerror}"
        )
