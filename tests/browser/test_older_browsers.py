"""Chromium, made to lack what an older iPhone lacks."""

import re

from playwright.sync_api import expect

from tests.browser.hosting import Host, open_seat
from tests.browser.player import Player
from tests.browser.static import choose

IOS_16 = "delete AbortSignal.any; delete Element.prototype.checkVisibility;"
IOS_15 = IOS_16 + "delete window.DecompressionStream;"
# Safari's rule, but stricter: audio starts only during a touch. `tones` has its state at each.
SHY_AUDIO = """
window.tones = [];
window.AudioContext = class extends AudioContext {
    state = 'suspended';
    resume() { if (window.event?.type === 'click') this.state = 'running' }
};
OscillatorNode.prototype.start = function () { tones.push(this.context.state) };
OscillatorNode.prototype.stop = () => {};
"""
# Each widget's script takes three seconds to load.
SLOW_SCRIPTS = """
window.Blob = class extends Blob {
    constructor(parts, options) {
        const wait = 'await new Promise(wake => setTimeout(wake, 3000));';
        super(options?.type === 'text/javascript' ? [wait, ...parts] : parts, options);
    }
};
"""


def slow_to_load(page):
    """The scripts that are fetched only once the widgets are known take three seconds."""
    lines = []
    page.on("websocket", lambda line: "channels" in line.url and lines.append(line))

    def hold(route):
        if lines:
            page.wait_for_timeout(3000)
        route.continue_()

    page.route("**/jupyterlab-manager/static/*", hold)


def test_a_guest_on_an_older_phone_plays_with_sound_or_is_told_why_not(new_page):
    with Host() as server:
        phone = new_page(390, 720, has_touch=True, is_mobile=True)
        phone.add_init_script(IOS_16 + SHY_AUDIO)
        slow_to_load(phone)
        guest = open_seat(phone, server.link, "Ann")
        expect(guest.button("Copy the game")).to_have_count(0)
        host = open_seat(new_page(390, 720, has_touch=True, is_mobile=True), server.own_link)
        host.press("Options")
        expect(host.root.locator("select:visible").first).to_have_css("font-size", "16px")
        host.press("Auto-play")
        guest.keeps_score("Battle 1 of")
        assert set(phone.evaluate("tones")) == {"running"}

        # As after a phone call.
        phone.evaluate("warwidgetAudio.state = 'interrupted'; tones.length = 0")
        guest.keeps_score(re.compile("Battle [3-9] of"))
        assert phone.evaluate("tones") == []

        phone.add_init_script(IOS_15)
        phone.reload()
        expect(phone.get_by_role("alert")).to_have_text("This browser is too old")
        expect(phone.get_by_text("iOS 16.4")).to_be_visible()


def test_a_notebook_plays_in_an_older_and_slower_browser(jupyter, page):
    page.add_init_script(IOS_16 + SLOW_SCRIPTS)
    jupyter.visit(page).start()
    you = Player(page).sees_the_table()
    you.press("Flip")
    you.keeps_score("Battle 1 of")


def test_the_site_plays_on_an_older_phone_or_says_why_not(site, new_page):
    phone = new_page(390, 720, has_touch=True, is_mobile=True)
    phone.add_init_script(IOS_16)
    phone.goto(site.address)
    you = choose(phone, "Classic")
    you.button("Flip").tap()
    you.keeps_score("Battle 1 of")
    phone.add_init_script(IOS_15)
    phone.reload()
    expect(phone.locator("#detail")).to_contain_text("iOS 16.4")
