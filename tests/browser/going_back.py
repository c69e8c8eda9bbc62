"""Presses Back. Playwright's own way waits for a load, which a page that was kept alive does not have."""

import contextlib

import pytest

from tests.processes import wait_for

Error = pytest.importorskip("playwright.sync_api").Error


def press_back(page, times=1):
    try:
        page.evaluate(f"window.isLeft = true; history.go(-{times})")
    except Error as error:  # the page may be gone before it has answered
        if "context was destroyed" not in error.message:
            raise


def back_to_a_fresh_page(page):
    """Goes back, and waits until the page there has been loaded from the server again."""
    press_back(page)
    fresh = "!window.isLeft && performance.getEntriesByType('navigation')[0].type != 'back_forward'"

    def has_loaded():
        with contextlib.suppress(Error):  # the page is being replaced
            return page.evaluate(f"document.readyState == 'complete' && !document.body.hidden && {fresh}")

    wait_for(has_loaded)
