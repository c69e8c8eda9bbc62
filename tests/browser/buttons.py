"""Presses a button or a link that leads to another page, and waits until that page's scripts have run."""


def press(page, name):
    _click_through(page, page.get_by_role("button", name=name, exact=True))


def follow(page, name):
    _click_through(page, page.get_by_role("link", name=name, exact=True))


def _click_through(page, element):
    with page.expect_navigation():
        element.click()
    page.wait_for_function("document.readyState == 'complete'")  # the navigation may end before its scripts have run
