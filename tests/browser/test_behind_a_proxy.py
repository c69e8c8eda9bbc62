"""A proxy can change the account without any tab of the site seeing it."""

import pytest

from tests.logs import OOM
from tests.processes import Server

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "home", GPUTRIAGE_PROXY_USER_HEADER="X-User") as running:
        yield running


def test_a_page_does_not_act_for_the_next_account_and_keeps_its_text(server, new_page):
    report = server.request("/api/v1/reports", server.token("triager", "kim"), OOM.encode(), Content_Type="text/plain")
    server.token("triager", "lee")
    page = new_page()
    page.context.set_extra_http_headers({"X-User": "kim"})
    page.goto(f"{server.url}/settings/tokens/")
    page.get_by_label("What it is for").fill("Kim's laptop")
    other = page.context.new_page()
    other.goto(f"{server.url}/reports/{report[1]['id']}/")
    vote = other.get_by_role("button", name="Yes", exact=True)
    expect(vote).to_be_visible()

    page.context.set_extra_http_headers({"X-User": "lee"})
    vote.click()
    expect(other.locator("main > .notice")).to_contain_text("Nothing was done, since another account has signed in")
    page.get_by_role("button", name="Make it").click()
    expect(page.locator("h1")).to_have_text("Another account has signed in")
    expect(page.locator("main > .notice pre")).to_have_text("Kim's laptop")
