"""The main paths in Firefox, and in WebKit, which is Safari's engine."""

from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from tests.browser.hosting import ALL_TIES, Host, open_game, open_seat
from tests.browser.jupyter import need, wait_until
from tests.browser.player import SHARES
from tests.browser.webdriver import PATIENCE, Window, firefox, webkit

NEEDS = {firefox: ["firefox-esr"], webkit: ["WebKitWebDriver", "Xvfb"]}
NARRATION, SCORE, CANVAS = ".ww-text", ".ww-score", ".ww-stage canvas"
NOTE_ERRORS = """() => {
    window.errors = [];
    addEventListener('error', (event) => errors.push(event.message));
    addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
}"""
NOTE_NARRATION = f"""() => {{
    window.said = [];
    const line = document.querySelector('{NARRATION}');
    new MutationObserver(() => said.push(line.textContent)).observe(line, {{childList: true}});
}}"""


@pytest.fixture(scope="module", params=NEEDS)
def window(request, tmp_path_factory):
    need(*NEEDS[request.param])
    with request.param(tmp_path_factory.mktemp("browser")) as send:
        yield Window(send)


def sees(window, **least_shares):
    window.shows(CANVAS)
    window.until(
        f"""(least) => {{
            const seen = ({SHARES})(document.querySelector('{CANVAS}'));
            return Object.keys(least).every((name) => seen[name] > least[name]);
        }}""",
        least_shares,
    )


def test_a_game_is_started_played_reloaded_and_finished(jupyter, window):
    window.send("url", url=jupyter.address())
    window.click(".ww-start")
    window.shows(NARRATION, "26 cards each")
    window.run(NOTE_ERRORS)
    sees(window, felt=0.4, back=0.005)
    window.press("Flip")
    window.shows(SCORE, "Battle 1 of")
    sees(window, felt=0.4, paper=0.005)
    assert window.run("() => errors") == []

    window.send("refresh")
    window.click(".ww-start")
    window.press("Continue")
    window.shows(SCORE, "Battle 1 of")
    sees(window, felt=0.4, back=0.005)
    window.press("Skip to end")
    window.shows("button", "Play again")


def test_a_game_on_the_site_is_continued_after_a_reload(site, window):
    window.send("url", url=site.address)
    window.click("a.tile")
    window.shows(NARRATION, "26 cards each")
    sees(window, felt=0.4, back=0.005)
    window.press("Flip")
    window.shows(SCORE, "Battle 1 of")
    window.send("refresh")
    sees(window, felt=0.4, back=0.005)
    window.shows(SCORE, "Battle 1 of")


@pytest.mark.timed
def test_a_guest_sits_down_snaps_and_reloads(window, new_page):
    with Host() as server:
        # Firefox trusts this name no more than an address on a home network.
        name = "table.test" if "Firefox" in window.run("() => navigator.userAgent") else "localhost"
        window.send("url", url=server.link.replace("127.0.0.1", name))
        sees(window, felt=0.4, back=0.005)
        window.run(NOTE_ERRORS)
        host = open_seat(new_page(420, 700), server.own_link)
        open_game(host, ALL_TIES)
        window.click(".ww-entry input")
        window.type("Ann")
        window.press("Take a seat")
        host.keeps_score("Ann")
        window.click(CANVAS)

        def snapped():
            # On a busy machine a press can come too late, and the game can pause for a slow seat.
            if host.button("Flip").is_visible():
                with suppress(PlaywrightTimeout):
                    host.button("Flip").click(timeout=2000)
            said = window.run("() => said")
            if said[-1:] == ["Host 2, You 2."]:
                window.run("() => said.push('')")
                window.type(" ")
            return any("Snap! You take" in words for words in said)

        window.run(NOTE_NARRATION)
        wait_until(snapped, PATIENCE)
        assert window.run("() => errors") == []

        window.send("refresh")
        window.shows(".ww-chairs li", "^Ann you$")
        sees(window, felt=0.4)
