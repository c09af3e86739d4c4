"""Playwright reads a hidden element as readily as a shown one. In these tests it does not."""

from functools import partial

from playwright.sync_api import Locator, expect

READERS = ("text_content", "inner_text", "input_value", "all_text_contents", "all_inner_texts")
CLAIMS = ("have_text", "contain_text", "have_value", "have_values", "be_empty", "be_checked")
CLAIMS += ("be_enabled", "be_disabled")


def read_only_what_shows(monkeypatch):
    for name in READERS:
        monkeypatch.setattr(Locator, name, _of_the_visible(getattr(Locator, name)))
    plain = type(expect).__call__

    def expect_to_see(self, actual, *message):
        claims = plain(self, actual, *message)
        if isinstance(actual, Locator):
            of_the_visible = plain(self, actual.filter(visible=True), *message)
            for name in (f"{to}_{claim}" for claim in CLAIMS for to in ("to", "not_to")):
                setattr(claims, name, getattr(of_the_visible, name))
            # Nor do the words of a hidden part count as its parent's.
            for name in ("to_contain_text", "not_to_contain_text"):
                setattr(claims, name, partial(getattr(claims, name), use_inner_text=True))
        return claims

    monkeypatch.setattr(type(expect), "__call__", expect_to_see)


def _of_the_visible(read):
    return lambda locator, **options: read(locator.filter(visible=True), **options)
