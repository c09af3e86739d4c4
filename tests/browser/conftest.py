import pytest

from tests.browser.jupyter import CHROMIUM, Jupyter, chromium, need
from tests.browser.static import StaticHost, build_site


def pytest_itemcollected(item):
    if not item.get_closest_marker("smoke"):
        item.add_marker(pytest.mark.slow)


# Not for the whole session: Playwright keeps an event loop running, which other tests must not see.
@pytest.fixture(scope="module")
def browser():
    need(CHROMIUM or "chromium")
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with Jupyter(tmp_path_factory.mktemp("jupyter")) as started:
        yield started


@pytest.fixture
def jupyter(server):
    yield server
    server.stop_kernels()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    need("npm")
    return build_site(tmp_path_factory.mktemp("site"))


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
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()
