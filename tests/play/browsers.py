"""A browser's storage, with no browser. Its answers wait until `deliver`."""

from collections import deque

from warwidget.play.store import THIS_TAB, Store

FULL = "this browser's storage is full"


class Browser:
    """`texts` is what it keeps for all its tabs. While `full`, no text can grow."""

    def __init__(self, texts=()):
        self.texts, self.full, self.tabs = dict(texts), False, []
        self.post = deque()

    def tab(self):
        self.tabs.append(Tab(self))
        return self.tabs[-1]

    def deliver(self):
        for _ in range(1000):
            if not self.post:
                return
            self.post.popleft()()
        raise AssertionError("the stores never stop writing")


class Tab:
    def __init__(self, browser):
        self.browser, self.texts, self.stores = browser, {}, []

    def store(self):
        """A new one, which is loaded at the next delivery."""
        store = Store(lambda *write: self.browser.post.append(lambda: self.write(store, *write)))
        self.join(store)
        return store

    def join(self, store):
        self.stores.append(store)
        self.browser.post.append(lambda: store.load(self.browser.texts | self.texts))

    def reload(self):
        self.stores = []

    def write(self, store, key, old, text):
        browser, own = self.browser, key.startswith(THIS_TAB)
        texts, problem = self.texts if own else browser.texts, ""
        told = [store] * (store in self.stores)
        if not told:
            return
        if texts.get(key) == old:
            if browser.full and not own and len(text or "") > len(old or ""):
                problem = FULL
            else:
                texts.pop(key, None) if text is None else texts.update({key: text})
                told = [each for tab in ([self] if own else browser.tabs) for each in tab.stores]
        now = texts.get(key)
        browser.post.extend(lambda each=each: each.hear(key, now, problem) for each in told)
