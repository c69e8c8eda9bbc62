"""Presses a button that leads to another page."""


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()
    page.wait_for_function("document.readyState == 'complete'")  # the navigation may end before its scripts have run
