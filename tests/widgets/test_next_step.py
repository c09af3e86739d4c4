"""One button is the next step at every moment, and it can be pressed."""

import ipywidgets as w
import pytest

from tests.widgets.pages import Page, shown
from warwidget import Rules


def marked(page):
    """Each button that is shown as the next step, and whether it can be pressed."""
    buttons = (part for part in shown(page.table) if isinstance(part, w.Button))
    primary = (b for b in buttons if "ww-primary" in b.get_state()["_dom_classes"])
    return {button.description: not button.disabled for button in primary}


@pytest.mark.parametrize(
    ("mode", "presses", "next_steps"),
    [
        ("classic", ["Flip", "Auto-play", "Pause"], ["Flip", "Flip", "Flip"]),
        ("speed", ["Flip", "Pause"], ["Snap", "Flip"]),
    ],
)
def test_from_the_deal_to_the_next_there_is_one_next_step(mode, presses, next_steps):
    page = Page(None, Rules(mode=mode), seed=1)
    assert marked(page) == {"Flip": True}
    for press, next_step in zip(presses, next_steps, strict=True):
        assert marked(page.press(press)) == {next_step: True}
    assert marked(page.press("Skip to end")) == {"Play again": True}
    assert "New game" not in page.buttons
    assert marked(page.press("Play again")) == {"Flip": True}
    assert "Play again" not in page.buttons


def test_a_game_to_continue_is_the_next_step_in_place_of_flip():
    browser = Page(None).play(1).browser
    page = Page(browser)
    assert marked(page) == {"Continue": True}
    assert marked(page.press("Continue")) == {"Flip": True}


def test_an_ending_names_no_button_that_has_gone():
    page = Page(None, piles=["K", "2"]).press("Flip")
    assert "Play again lays these piles out again" in page.words
    page.table.rules = Rules(players=3)
    assert "New game" not in page.words
