"""A server that answers very quickly, or very slowly, makes no press count twice and loses nothing that is typed."""

import pytest

from tests.browser.buttons import press
from tests.logs import OOM
from tests.processes import Server

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "home", GPUTRIAGE_AUTO_PROBE="false") as running:
        yield running


@pytest.fixture(autouse=True)
def _on_a_report(server, page):
    node = server.request("/api/v1/agent/enroll", server.token("enroll"), {"name": "gpu-17"})[1]["token"]
    page.goto(server.request("/api/v1/reports", node, OOM.encode(), Content_Type="text/plain")[1]["url"])


def second_half_of_a_double_click(page, element):
    element.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def hold_the_next_form(page):
    """Makes the next form's request wait. Returns a function that lets it go on."""
    held = []
    page.route("**/*", lambda route: held.append(route) if route.request.method == "POST" else route.continue_())

    def release():
        while not held:
            page.wait_for_timeout(20)
        held[0].continue_()
        assert len(held) == 1

    return release


def test_a_double_click_does_nothing_to_what_its_first_half_has_loaded(server, page):
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    report = page.url
    press(page, "Share")
    second_half_of_a_double_click(page, page.get_by_role("link", name="About this failure"))
    page.get_by_role("button", name="Yes", exact=True).click()
    second_half_of_a_double_click(page, page.get_by_role("button", name="Take it back"))
    page.get_by_role("button", name="Run probes").click()
    expect(page.locator("#job-requests a")).to_be_visible()
    assert [url.removeprefix(report).split("/")[0] for url in sent] == ["share", "vote", "probing"]
    assert page.url == report


def test_a_press_while_a_panels_form_is_waiting_is_said_not_to_count(page):
    release = hold_the_next_form(page)
    for name in "Yes", "No":
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("#toast")).to_contain_text("That was not sent")
    release()
    expect(page.get_by_role("button", name="Yes", exact=True)).to_have_attribute("aria-pressed", "true")


def test_what_is_typed_while_a_panels_form_is_waiting_is_kept(page):
    page.get_by_role("button", name="No", exact=True).click()
    comment = page.get_by_label("What it really was")
    expect(comment).to_be_focused()
    release = hold_the_next_form(page)
    comment.fill("A leak")
    comment.press("Enter")
    comment.press_sequentially(" in the loader")
    release()
    expect(page.get_by_role("button", name="Change")).to_be_visible()
    expect(comment).to_have_value("A leak in the loader")


def test_what_is_typed_while_a_pages_form_is_waiting_is_kept(server, page):
    page.goto(f"{server.url}/issues/1/")
    page.get_by_label("Comment").fill("It is the batch")
    # Playwright does not type into a page that is being left. The form's events come before its request, though.
    page.evaluate("addEventListener('submit', (event) => event.preventDefault(), { once: true })")
    page.get_by_role("button", name="Comment").click()
    page.get_by_label("Resolution").fill("A smaller batch")
    with page.expect_navigation():
        page.evaluate("document.querySelector('form[aria-busy]').submit()")
    expect(page.locator(".activity")).to_contain_text("It is the batch")
    expect(page.get_by_label("Resolution")).to_have_value("A smaller batch")
    expect(page.get_by_label("Comment")).to_have_value("")
