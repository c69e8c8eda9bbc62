import shutil

import pytest

from tests.browser.chromium import browsers
from tests.processes import gputriage

PASSWORD = "a long pass phrase"


@pytest.fixture(scope="session")
def empty_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("empty") / "home"
    done = gputriage("manage", "migrate", GPUTRIAGE_HOME=home)
    assert done.returncode == 0, done.stderr
    return home


@pytest.fixture(autouse=True)
def _migrated_home(empty_home, tmp_path):
    """Gives the test's server a database that has its tables, since making them is most of a first start."""
    shutil.copytree(empty_home, tmp_path / "home")


@pytest.fixture
def keeps_pages():
    """Whether Back shows a page that the browser has kept alive. Playwright turns that off."""
    return False


@pytest.fixture(scope="module")
def browser_for():
    """A file's tests share their browsers, since starting one is slow."""
    with browsers() as chosen:
        yield chosen


@pytest.fixture
def new_page(browser_for, keeps_pages):
    """Makes pages, each with cookies of its own. A script's error, or a request to another host, fails the test.

    Tests leave their tabs open, since closing one while it loads can hang for ever.
    """
    browser, problems = browser_for(keeps_pages), []

    def make():
        page = browser.new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda message: "Content Security Policy" in message.text and problems.append(message.text))
        page.on("request", lambda sent: sent.url.startswith(("http://127.0.0.1", "data:")) or problems.append(sent.url))
        return page

    yield make
    for context in browser.contexts:
        context.close()
    assert problems == []


@pytest.fixture
def page(server, new_page):
    """Signed in as the first admin, the way that a new site's owner is."""
    page = new_page()
    page.goto(server.admin_link)
    page.get_by_label("Username").fill("ada")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password confirmation").fill(PASSWORD)
    page.get_by_role("button", name="Save and sign in").click()
    page.wait_for_url(f"{server.url}/")
    return page
