"""Telling one game from another, and what the browser has kept of them."""

import re

from playwright.sync_api import expect

from warwidget.play.record import read_record


def flip(you):
    """Press Space once, and return the game's text as it then stands."""
    you.press("Share")
    text = you.root.get_by_label("This game", exact=True)
    expect(text).to_have_value(re.compile("^wargame"))
    before, score = text.input_value(), you.score.text_content()
    you.canvas.press("Space")
    expect(text).not_to_have_value(before)
    expect(you.score).not_to_have_text(score)
    game = text.input_value()
    you.press("Share")
    return game


def is_at(you, game):
    you.press("Share")
    expect(you.root.get_by_label("This game", exact=True)).to_have_value(game)
    you.press("Share")


def shared(you, label):
    you.press("Share")
    box = you.root.get_by_label(label, exact=True)
    expect(box).to_have_value(re.compile("^http"))
    link = box.input_value()
    you.press("Share")
    return link


def stored(page, name):
    return page.evaluate(f"localStorage.getItem('warwidget.{name}')")


def played(page):
    return read_record(stored(page, "record")).played
