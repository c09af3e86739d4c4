from random import Random

import pytest

from tests.play.browsers import FULL, Browser


def adding(word):
    return lambda text: " ".join(sorted({*(text or "").split(), word}))


@pytest.mark.parametrize("seed", range(40))
def test_no_change_is_lost_however_tabs_answers_and_a_full_storage_interleave(seed):
    browser, chance, words = Browser(), Random(seed), {"a": [], "b": []}
    stores = [browser.tab().store() for _ in range(3)]
    for number in range(30):
        key, word = chance.choice("ab"), f"w{number:02}"
        chance.choice(stores).change(key, adding(word))
        words[key].append(word)
        browser.full = chance.random() < 0.2
        for _ in range(chance.randrange(6)):
            if browser.post:
                browser.post.popleft()()
    browser.deliver()
    browser.full = False
    stores[0].put("room", "made")
    browser.deliver()
    for store in stores:
        assert {key: store.get(key).split() for key in words} == words
        assert (store.under(""), store.problem) == (browser.texts, "")


def test_a_full_storage_is_named_until_the_change_has_been_written():
    browser = Browser({"old": "x"})
    store, browser.full = browser.tab().store(), True
    store.put("new", "text")
    browser.deliver()
    assert (store.get("new"), store.problem, browser.texts) == ("text", FULL, {"old": "x"})
    browser.full = False
    store.put("old", None)
    browser.deliver()
    assert (store.problem, browser.texts) == ("", {"new": "text"})


def test_a_text_that_a_change_cannot_read_is_left_untouched():
    browser = Browser({"count": "lots"})
    store = browser.tab().store()
    store.change("count", lambda text: str(int(text or 0) + 1))
    browser.deliver()
    assert store.get("count") == browser.texts["count"] == "lots"


def test_a_write_that_was_lost_on_the_way_is_made_good_by_the_next():
    browser = Browser()
    store = browser.tab().store()
    browser.deliver()
    store.change("a", adding("one"))
    browser.post.clear()
    store.change("a", adding("two"))
    browser.deliver()
    assert browser.texts == {"a": "one two"}
