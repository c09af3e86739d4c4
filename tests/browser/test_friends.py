import re

import psutil
from playwright.sync_api import expect

from tests.browser.hosting import Host, open_seat
from tests.browser.jupyter import free_port, wait_until
from tests.browser.network import SlowLink
from tests.browser.player import Player, accessibility_faults

ALL_TIES = """
from warwidget import Game, Rules
from warwidget.friends.party import Party
Party._new_game = lambda party: Game(Rules(mode='speed'), piles=['2 ' * 20] * 2)
Party._follow_rules = lambda party: None
"""


def test_the_earliest_press_wins_whoever_hosts(new_page):
    with Host(prelude=ALL_TIES) as server, SlowLink(server.port) as link:
        host = open_seat(new_page(420, 900), server.own_link)
        guest = open_seat(new_page(420, 900), server.link_through(link.port), "Ann")
        link.round_trip_ms = 300
        host.hears(re.compile("20 cards each|Ann 20"))
        host.watch_for_twos()
        guest.watch_for_twos()
        host.press("Flip")
        for ms, result in [(260, "Snap! Ann takes"), (340, "Snap! You take")]:
            host.press_space_at(host.wait_after_next_two(300))
            guest.press_space_at(guest.wait_after_next_two(ms))
            host.hears(result).hears(re.compile(r"Ann \d+ ms")).hears(re.compile(r"You \d+ ms"))


def test_a_guest_behind_a_proxy_plays_reloads_drops_and_is_told_when_the_host_leaves(new_page):
    port = free_port()
    with (
        SlowLink(port) as proxy,
        Host("--port", str(port), "--url", f"http://127.0.0.1:{proxy.port}/war") as server,
    ):
        host = open_seat(new_page(), server.own_link)
        assert host.page.url == server.link
        page = new_page(360, 800, color_scheme="dark")
        guest = open_seat(page, server.link, "<i>Ann</i>")
        host.reads("<i>Ann</i>")
        expect(guest.button("New game")).to_have_count(0)
        host.press("Flip")
        guest.reads("Waiting for <i>Ann</i> to flip.")
        guest.press("Flip")
        host.keeps_score("Battle 1 of")
        assert accessibility_faults(page) == accessibility_faults(host.page) == []

        page.reload()
        guest.sees_the_table().reads(re.compile("^you"))
        expect(guest.score).to_have_text(host.score.text_content())

        page.goto("about:blank")
        host.press("Give seat 2 to a computer")
        host.keeps_score("Computer")
        open_seat(page, server.link, "Ann")
        host.keeps_score("Ann")
        server.stop()
        expect(page.get_by_role("alert")).to_have_text("The host has left")


def test_a_notebook_invites_friends_and_keeps_its_own_game(jupyter, new_page):
    page = new_page(height=1600)
    notebook = jupyter.run(page, "from warwidget import War\ntable = War(seed=3); table")
    own = Player(page).sees_the_table()
    own.press("Flip", "Invite friends")
    own.reads("Listening on loopback only")
    link = page.locator(".ww-link code").inner_text()
    assert jupyter.token not in link
    host = Player(page, 1).sees_the_table()
    guest = open_seat(new_page(), link, "Ann")
    host.press("Auto-play")
    guest.keeps_score("Battle 2 of")
    kernel = psutil.Process(int(notebook.evaluate("import os; os.getpid()")))
    started = kernel.children(recursive=True)
    own.press("Stop hosting")
    expect(guest.page.get_by_role("alert")).to_have_text("The host has left")
    assert started
    wait_until(lambda: not any(process.is_running() for process in started))
    own.sees_the_table().keeps_score("Battle 1 of")

    own.press("Invite friends")
    own.reads("Listening on loopback only")
    notebook.run_all()
    wait_until(lambda: not kernel.children())
