import pytest

from tests.browser.chromium import browsers
from tests.fabric.lab import Lab
from tests.logs import BARE_TIMEOUT

pytestmark = [pytest.mark.browser, pytest.mark.torch]
expect = pytest.importorskip("playwright.sync_api").expect
Axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe


@pytest.fixture
def lab(tmp_path):
    with Lab(tmp_path, 3) as running:
        running.start_agents()
        yield running


@pytest.fixture
def browser_for(lab):
    """The browser starts after the lab, so that it is in the lab's network namespace."""
    with browsers() as chosen:
        yield chosen


@pytest.fixture
def server(lab):
    return lab.server


def test_a_click_on_test_these_nodes_turns_a_bare_timeout_into_a_confirmed_cause(lab, page):
    lab.drop("gpu-02")
    page.goto(lab.upload(BARE_TIMEOUT, "job=77&nodes=gpu-01,gpu-02,gpu-03")["url"])
    expect(page.locator(".answer.symptom h1")).to_have_text("A collective timed out")

    page.get_by_role("button", name="Test these nodes").click()
    expect(page.locator(".rounds")).to_contain_text("running", timeout=200_000)
    expect(page.locator("h1")).to_have_text("Found a fault in the node gpu-02", timeout=200_000)
    expect(page.locator(".matrix td.failed")).to_have_count(4)
    expect(page.locator(".matrix td.ok")).to_have_count(2)
    assert Axe().run(page).response["violations"] == []

    page.get_by_role("link", name="Back to the job").click()
    expect(page.locator(".answer.cause h1")).to_have_text("gpu-02 cannot exchange data with the other nodes")
    expect(page.locator(".answer.cause .confidence")).to_have_text("confirmed")
    expect(page.locator(".answer-foot")).to_contain_text("Began on gpu-02")
