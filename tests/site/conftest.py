"""One browser for each test file, and one site of every scenario for each process."""

import pytest
from playwright.sync_api import sync_playwright

from tests.chromium import launch_chromium
from tests.site.support import FILES, Host, build, loaded, watched_phone


# Not for the session: Playwright holds the thread's event loop, which other folders' tests need.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        launched = launch_chromium(playwright)
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "our club" / "games"
    return build(folder, [loaded(name) for name in FILES])


@pytest.fixture(scope="session")
def site(site_folder):
    """The site's address, which is not at the root of its host."""
    host = Host(site_folder.parents[1])
    yield f"{host.url}our%20club/games/"
    host.stop()


@pytest.fixture
def phone(browser):
    """Without a service worker, which would fetch the whole site for each test."""
    with watched_phone(browser, service_workers="block") as page:
        yield page


@pytest.fixture(scope="module")
def page(browser):
    """A phone that the tests of one file share."""
    with watched_phone(browser, service_workers="block") as opened:
        yield opened


@pytest.fixture
def host(tmp_path):
    served = Host(tmp_path)
    yield served
    served.stop()
