import re
import socket
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import ALL_TIES, Host, open_game, open_seat
from tests.browser.jupyter import free_port, wait_until
from tests.browser.network import SlowLink
from tests.browser.player import Player, accessibility_faults
from warwidget import Game, Rules


class NoSockets(SlowLink):
    """A proxy that does not know how to upgrade a connection."""

    async def _carry(self, reader, writer):
        async def read(size):
            return (await reader.read(size)).replace(b"Upgrade: websocket", b"Dropped: websocket")

        await super()._carry(SimpleNamespace(read=read), writer)


@pytest.mark.timed
def test_the_earliest_press_wins_whoever_hosts(new_page):
    with Host() as server, SlowLink(server.port) as link:
        host = open_seat(new_page(420, 900), server.own_link)
        open_game(host, ALL_TIES)
        guest = open_seat(new_page(420, 900), server.link_through(link.port), "Ann")
        host.keeps_score("Host 20, Ann 20")
        link.round_trip_ms = 300
        host.watch_for_twos()
        guest.watch_for_twos()
        host.press("Flip")
        for ms, result in [(260, "Snap! Ann takes"), (340, "Snap! You take")]:
            host.press_space_at(host.wait_after_next_two(300))
            guest.press_space_at(guest.wait_after_next_two(ms))
            host.hears(result).hears(re.compile(r"Ann \d+ ms")).hears(re.compile(r"You \d+ ms"))


def test_a_guest_on_a_phone_behind_a_proxy_is_always_told_what_is_true(new_page):
    port = free_port()
    with (
        SlowLink(port) as proxy,
        Host("--port", str(port), "--url", f"http://127.0.0.1:{proxy.port}/war") as server,
    ):
        host = open_seat(new_page(), server.own_link)
        assert host.page.url == server.link
        page, asked = new_page(360, 640, color_scheme="dark"), []
        page.on("request", lambda request: asked.append(urlsplit(request.url).hostname))
        page.goto(server.link)
        guest = Player(page).sees_the_table()
        page.get_by_role("textbox", name="Your name").fill("<i>A")
        guest.narration.click()
        page.get_by_role("textbox", name="Your name").fill("<i>Ann</i>")
        page.keyboard.press("Enter")
        host.reads("<i>Ann</i>")
        expect(guest.button("New game")).to_have_count(0)
        host.press("Flip")
        waiting = guest.root.get_by_text("Waiting for you to flip.")
        for part in (guest.canvas, guest.button("Flip"), waiting, page.get_by_label("Seats")):
            expect(part).to_be_in_viewport(ratio=1)
        guest.press("Flip")
        host.keeps_score("Battle 1 of")
        assert accessibility_faults(page) == accessibility_faults(host.page) == []
        assert set(asked) <= {"127.0.0.1", None}

        page.context.set_offline(True)
        expect(page.get_by_role("alert")).to_have_text("You are offline")
        page.context.set_offline(False)
        guest.reads(re.compile("^you"))

        # The link is tapped again, with the first tab still open.
        again = open_seat(page.context.new_page(), server.link)
        expect(page.get_by_role("alert")).to_have_text("Your seat has moved")
        expect(again.score).to_have_text(host.score.text_content())

        again.page.close()
        host.press("Give <i>Ann</i>'s seat to a computer")
        host.keeps_score("Computer")
        page.goto("about:blank")
        guest = open_seat(page, server.link, "Ann")
        host.keeps_score("Ann")
        guest.press("Leave the table")
        host.keeps_score("Computer")
        server.stop()
        expect(page.get_by_role("alert")).to_have_text("The host has left")


def test_the_next_day_continue_is_in_view_with_the_link_and_guests_read_the_rules(
    new_page, tmp_path
):
    with Host(data=tmp_path) as server:
        host = open_seat(new_page(1100, 750), server.own_link)
        guest = open_seat(new_page(360, 640), server.link, "Ann")
        open_game(host, Game(Rules.preset("Peace"), seed=1))
        expect(guest.root.get_by_text("Lowest wins")).to_be_in_viewport()
        host.press("Flip")
        guest.press("Flip")
        host.keeps_score("Battle 1 of")
    with Host(data=tmp_path) as server:
        host = open_seat(host.page, server.own_link)
        for part in (host.button("Continue"), host.button("Copy the link")):
            expect(part).to_be_in_viewport(ratio=0.99)
        guest = open_seat(new_page(740, 340), server.link, "Ann")
        guest.keeps_score("Ann 26")
        host.keeps_score("Ann 26")
        for part in (host.button("Continue"), guest.canvas, guest.page.get_by_label("Seats")):
            expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.provokes("410 Gone")
def test_a_page_that_cannot_connect_says_why(new_page):
    with Host(prelude="from warwidget.friends import limits; limits.TO_CONNECT = 0") as server:
        page = new_page()
        page.goto(server.link)
        expect(page.get_by_role("alert")).to_have_text("The table would not open", timeout=90_000)
        expect(page.get_by_role("button", name="Try again")).to_be_visible()
    with Host() as server, NoSockets(server.port) as proxy:
        page.goto(server.link_through(proxy.port))
        expect(page.get_by_text("does not pass WebSockets")).to_be_visible(timeout=60_000)
        expect(page.get_by_text("Executing")).to_be_hidden()


def invite(page):
    Player(page).sees_the_table().press("Invite friends")
    expect(page.get_by_text("Playing with friends")).to_be_in_viewport()
    link = shown_link(page)
    return Player(page, 1).sees_the_table(), link


def shown_link(page):
    expect(page.get_by_text("Listening on loopback only")).to_be_visible(timeout=90_000)
    link = page.get_by_label("this link works only on this computer")
    expect(link).to_be_in_viewport()
    return link.input_value()


def is_closed(link):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(link).port)) != 0


def test_a_notebook_hosts_until_it_is_stopped_reloaded_or_closed_and_loses_no_game(
    jupyter, new_page
):
    page = new_page(1280, 720)
    notebook = jupyter.run(page, "from warwidget import War\nWar(seed=3)")
    own = Player(page).sees_the_table()
    own.press("Flip")
    host, link = invite(page)
    assert jupyter.token not in link
    guest = open_seat(new_page(), link, "Ann")
    expect(host.canvas).to_be_focused()
    expect(host.button("Flip")).to_be_in_viewport(ratio=0.99)
    host.press("Auto-play")
    guest.keeps_score("Battle 2 of")
    own.press("Stop hosting")
    expect(guest.page.get_by_role("alert")).to_have_text("The host has left")
    wait_until(lambda: is_closed(link))
    own.sees_the_table().keeps_score("Battle 1 of")

    host, link = invite(page)
    host.press("Continue")
    host.reads("Ann is away.")
    notebook.reload()
    wait_until(lambda: is_closed(link), 90)

    notebook.run_all()
    host, link = invite(page)
    guest = open_seat(guest.page, link, "Ann")
    own.press("Make a new link")
    expect(guest.page.get_by_role("alert")).to_have_text("The table has a new link")
    link = shown_link(page)
    host.reads(re.compile(r"Host \d+, Ann \d+"))
    notebook.menu("File", "Close Tab")
    page.get_by_role("button", name="Discard").click()
    wait_until(lambda: is_closed(link), 90)
