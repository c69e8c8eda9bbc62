"""Starts the machine's Chromium."""

import shutil
from contextlib import contextmanager
from functools import cache


@contextmanager
def browsers():
    """Gives a function that returns the browser that keeps pages alive, or the one that does not."""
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
