"""The canvas in the page: its size, its motion and its memory."""

import pytest
from playwright.sync_api import expect

from tests.browser.jupyter import wait_until
from tests.browser.player import Player

IMPORT = "from warwidget import Rules, War\n"
# How many different pictures the canvas shows from now on.
COUNT_PICTURES = """canvas => {
    window.pictures = new Set();
    const probe = new OffscreenCanvas(90, 46).getContext('2d', {willReadFrequently: true});
    const look = () => {
        probe.drawImage(canvas, 0, 0, 90, 46);
        pictures.add(probe.getImageData(0, 0, 90, 46).data.join());
        requestAnimationFrame(look);
    };
    look();
}"""
GOLD_SHARE = """canvas => {
    const {data} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let gold = 0;
    for (let i = 0; i < data.length; i += 4) gold += data[i] === 244 && data[i + 2] === 93;
    return gold * 4 / data.length;
}"""


def density(player):
    """The canvas's pixels to each CSS pixel, once it has been drawn in the shape that it has."""
    across, down = player.canvas.evaluate(
        "c => [c.width / c.offsetWidth, c.height / c.offsetHeight]"
    )
    return round(across, 1) if abs(across - down) < 0.02 else None


def all_in_view(player):
    for part in (player.canvas, player.narration, player.button("Flip")):
        expect(part).to_be_in_viewport(ratio=0.995)
    wait_until(lambda: density(player) == 1)


def test_the_table_its_narration_and_flip_are_in_view_in_small_windows(jupyter, page):
    jupyter.run(page, *(IMPORT + f"War(Rules(players={n}), seed=1)" for n in (2, 3, 4)))
    for width, height in ((1366, 650), (1280, 720), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        for you in (Player(page, n) for n in range(3)):
            screen = you.root.locator(".ww-screen")
            screen.scroll_into_view_if_needed()
            you.sees_the_table()
            panel = page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
            wait_until(lambda s=screen, most=panel: s.bounding_box()["height"] <= most)
            screen.evaluate("screen => screen.scrollIntoView()")
            all_in_view(you)
    before = you.canvas.bounding_box()
    you.press("Flip")
    you.keeps_score("Battle 1")
    you.press("New game")
    expect(you.button("Undo")).to_be_visible()
    assert you.canvas.bounding_box()["height"] == before["height"]


@pytest.mark.parametrize("api", ["", "delete Element.prototype.requestFullscreen"])
def test_full_screen_by_keyboard_with_or_without_the_fullscreen_api(jupyter, new_page, api):
    page = new_page(1366, 650)
    page.add_init_script(api)
    jupyter.run(page, IMPORT + "War(seed=1)")
    you = Player(page).hears("26 cards each")
    before = you.canvas.bounding_box()
    you.button("Full screen").press("Enter")
    expect(you.canvas).to_be_focused()
    wait_until(lambda: you.canvas.bounding_box()["width"] > 1300)
    assert page.evaluate("Boolean(document.fullscreenElement)") == (not api)
    all_in_view(you)
    page.keyboard.press("Space")
    you.keeps_score("Battle 1")
    page.keyboard.press("Escape")
    wait_until(lambda: you.canvas.bounding_box()["width"] == before["width"])
    expect(you.canvas).to_be_focused()
    all_in_view(you)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
@pytest.mark.timed
def test_cards_and_confetti_move_unless_motion_is_reduced(jupyter, new_page, motion):
    page = new_page(reduced_motion=motion)
    jupyter.run(page, IMPORT + "War(piles=['K K', '3 2'])")
    you = Player(page).hears("2 cards each")

    def moved():
        return page.evaluate("pictures.size") > 6

    you.canvas.evaluate(COUNT_PICTURES)
    you.press("Flip")
    you.keeps_score("You 3")
    assert moved() == (motion != "reduce")
    gold = you.canvas.evaluate(GOLD_SHARE)
    you.press("Flip")
    you.hears("You win!")
    page.evaluate("pictures.clear()")
    expect(you.button("Play again")).to_be_visible()
    page.wait_for_timeout(1500)
    assert moved() == (motion != "reduce")
    assert you.canvas.evaluate(GOLD_SHARE) > gold


def test_a_table_that_is_scrolled_away_gives_up_pixels_and_takes_them_back(jupyter, new_page):
    page = new_page(1200, 700, device_scale_factor=2)
    jupyter.run(page, IMPORT + "War(seed=1)", "1" + "\n" * 120, "War(seed=2)")
    first, second = Player(page, 0), Player(page, 1)
    for seen, away in ((first, None), (second, first), (first, second)):
        seen.canvas.scroll_into_view_if_needed()
        wait_until(lambda seen=seen: density(seen) == 2)
        seen.sees_the_table()
        if away:
            wait_until(lambda away=away: away.canvas.evaluate("c => c.width") < 900)
