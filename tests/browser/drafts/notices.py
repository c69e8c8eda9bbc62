"""Finds a page's notices, and causes the one about an ended session."""

import pytest

from tests.browser.buttons import press
from tests.browser.signing_in import sign_in

expect = pytest.importorskip("playwright.sync_api").expect


def press_when_signed_out(page, name):
    page.context.clear_cookies(name="gputriage_session")
    press(page, name)
    expect(page.get_by_text("nothing was done")).to_be_visible()
    sign_in(page)


def notice(page, words):
    return page.locator("main > .notice").filter(has_text=words)
