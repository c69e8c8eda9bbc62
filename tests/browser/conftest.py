import shutil
from functools import cache

import pytest

PASSWORD = "a long pass phrase"


@pytest.fixture
def keeps_pages():
    """Whether Back shows a page that the browser has kept alive. Playwright turns that off."""
    return False


@pytest.fixture(scope="module")
def browser_for():
    """Gives the browser that keeps pages alive, or the one that does not. Starting one for each test is slow."""
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert program, "The browser tests need Chromium on PATH."
    with sync_playwright() as playwright:
        yield cache(
            lambda keeps_pages: playwright.chromium.launch(
                executable_path=program,
                args=["--disable-background-networking"],
                ignore_default_args=["--disable-back-forward-cache"] if keeps_pages else [],
            )
        )


@pytest.fixture
def new_page(browser_for, keeps_pages):
    """Makes pages, each with cookies of its own. A script's error, or a request to another host, fails the test."""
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
