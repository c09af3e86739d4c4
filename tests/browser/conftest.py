import re

import pytest

from tests.browser import faults
from tests.browser.jupyter import CHROMIUM, Jupyter, chromium, need
from tests.browser.seeing import read_only_what_shows
from tests.browser.static import StaticHost, current_site


def pytest_itemcollected(item):
    if not item.get_closest_marker("smoke"):
        item.add_marker(pytest.mark.slow)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """An exception in a kernel, or an error in a page, fails the test that caused it."""
    meant = [pattern for mark in item.iter_markers("provokes") for pattern in mark.args]

    def unexpected():
        found = (text for text in faults.take() if not any(re.search(p, text) for p in meant))
        return "\n\n".join(dict.fromkeys(found))

    faults.take()
    try:
        yield
    except Exception as failure:
        if found := unexpected():
            failure.add_note(f"Meanwhile, in a kernel or a page:\n{found}")
        raise
    if found := unexpected():
        pytest.fail(f"In a kernel or a page:\n{found}", pytrace=False)


@pytest.fixture(autouse=True)
def only_what_shows(monkeypatch):
    read_only_what_shows(monkeypatch)


# Not for the whole session: Playwright keeps an event loop running, which other tests must not see.
@pytest.fixture(scope="module")
def browser():
    need(CHROMIUM or "chromium")
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    need(CHROMIUM or "chromium")
    with Jupyter(tmp_path_factory.mktemp("jupyter")) as started:
        yield started


@pytest.fixture
def jupyter(server):
    server.forget()
    yield server
    server.stop_kernels()


@pytest.fixture(scope="session")
def site_folder():
    need("npm")
    return current_site()


@pytest.fixture
def site(site_folder):
    with StaticHost(site_folder) as host:
        yield host


@pytest.fixture
def new_page(browser):
    """Opens pages that each have their own storage, as on separate devices."""
    contexts = []

    def open_page(width=1200, height=1000, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        faults.listen(contexts[-1])
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()
