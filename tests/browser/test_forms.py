"""Back, a reload, a double click, an ended session and a stale page lose nothing, and do nothing twice."""

import subprocess

import pytest

from tests.browser.buttons import follow
from tests.browser.going_back import back_to_a_fresh_page
from tests.browser.signing_in import sign_in
from tests.hardware.machine import Machine
from tests.logs import KILLED, OOM, crash, steps
from tests.processes import Server, stop

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture
def server(tmp_path):
    settings = {"GPUTRIAGE_AUTO_PROBE": "false", "GPUTRIAGE_POLL_SECONDS": 1, "GPUTRIAGE_ANONYMOUS_UPLOADS_PER_HOUR": 5}
    with Server(tmp_path / "home", **settings) as running:
        yield running


@pytest.fixture
def upload(server):
    token = server.token("submit")
    return lambda log, query="": server.request(
        f"/api/v1/reports?{query}", token, log.encode(), Content_Type="text/plain"
    )[1]["url"]


def sign_in_from_another_tab(server, page):
    other = page.context.new_page()
    other.goto(f"{server.url}/sign-in/")
    sign_in(other)


def test_tick_all_follows_the_rows(server, page, upload):
    for name in "KeyError", "ValueError":
        upload(crash(f"{name}: no"))
    page.goto(f"{server.url}/issues/?owner=any")
    page.get_by_label("Tick all").check()
    page.locator("[name=issue]").first.uncheck()
    expect(page.get_by_label("Tick all")).not_to_be_checked()
    page.locator("[name=issue]").first.check()
    expect(page.get_by_label("Tick all")).to_be_checked()


def test_the_inbox_after_enter_and_back(server, page, upload):
    for name in "KeyError", "ValueError", "TypeError", "IndexError":
        upload(crash(f"{name}: no"))
    page.goto(f"{server.url}/issues/?owner=any")
    boxes = page.locator("[name=issue]")
    for number in 0, 1:
        boxes.nth(number).check()
    boxes.first.press("Enter")
    page.get_by_role("button", name="Assign to me").click()
    expect(page.locator(".issues .hint").filter(has_text="ada")).to_have_count(2)
    expect(boxes).to_have_count(4)
    page.wait_for_load_state()
    page.get_by_label("Assigned to").select_option(label="Assigned to me")
    expect(boxes).to_have_count(2)
    page.wait_for_load_state()
    page.go_back()

    for number in 0, 1:
        boxes.nth(number).check()
    page.get_by_role("button", name="Resolve").click()
    expect(boxes).to_have_count(2)
    page.wait_for_load_state()
    back_to_a_fresh_page(page)
    expect(boxes).to_have_count(2)
    expect(page.locator("[name=issue]:checked")).to_have_count(0)

    with page.expect_navigation():
        page.get_by_label("Owner").select_option("node")
    page.go_back()
    expect(page.get_by_label("Owner")).to_have_value("any")


def test_an_issue_from_a_stale_page_and_after_the_session_has_ended(server, page, upload):
    page.goto(upload(OOM))
    page.get_by_role("link", name="Open the issue").click()
    colleague = page.context.new_page()
    colleague.goto(page.url)
    colleague.get_by_label("Assignee").select_option("ada")
    colleague.get_by_role("button", name="Save").click()
    expect(colleague.get_by_text("Assigned to ada")).to_be_visible()
    page.get_by_label("Mute").select_option(label="Mute for a day")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".activity li")).to_contain_text(["Muted until", "Assigned to ada"])
    expect(page.locator(".activity li")).to_have_count(2)

    page.wait_for_load_state()
    page.get_by_label("Comment").fill("It is the cable")
    page.context.clear_cookies(name="gputriage_session")
    page.get_by_role("button", name="Comment").click()
    sign_in(page)
    expect(page.get_by_label("Comment")).to_have_value("It is the cable")
    page.get_by_role("button", name="Comment").dblclick()
    expect(page.get_by_label("Comment")).to_have_value("")
    expect(page.locator(".activity").get_by_text("It is the cable")).to_have_count(1)


def test_a_comment_whose_form_has_expired_can_be_sent_after_back(server, page, upload):
    upload(OOM)
    page.goto(f"{server.url}/issues/1/")
    page.get_by_label("Comment").fill("It is the cable")
    page.context.clear_cookies(name="gputriage_session")
    sign_in_from_another_tab(server, page)
    page.get_by_role("button", name="Comment").click()
    expect(page.get_by_role("heading", name="The form has expired")).to_be_visible()
    page.wait_for_load_state()
    page.go_back()
    expect(page.locator("main > .notice")).to_contain_text("was not saved")
    page.get_by_role("button", name="Comment").click()
    expect(page.locator(".activity")).to_contain_text("It is the cable")


def test_a_token_is_made_once_and_shown(server, page):
    page.goto(f"{server.url}/settings/tokens/")
    page.get_by_label("What it is for").fill("laptop")
    page.get_by_role("button", name="Make it").dblclick()
    expect(page.locator(".secret")).to_contain_text("gpt_")
    page.reload()
    expect(page.get_by_text("sent already")).to_be_visible()
    expect(page.get_by_role("row", name="laptop")).to_have_count(1)


def test_a_paste_outlasts_the_session_and_is_not_taken_as_a_guests(server, page):
    page.get_by_label("The log").fill(OOM)
    page.context.clear_cookies(name="gputriage_session")
    page.get_by_role("button", name="Diagnose").click()
    expect(page.get_by_role("alert")).to_contain_text("You are signed out")
    sign_in_from_another_tab(server, page)
    page.get_by_role("button", name="Diagnose").click()
    expect(page.locator(".answer.cause")).to_be_visible()
    page.goto(f"{server.url}/jobs/")
    expect(page.locator("tbody tr")).to_have_count(1)


def test_a_page_that_has_stopped_waiting_does_not_say_that_it_updates(server, page, upload):
    background = ["--session", str(server.process.pid), "--full", "gputriage.local_worker"]
    subprocess.run(["pkill", "-STOP", *background], check=True)
    page.goto(upload(steps(250_000) + OOM))
    expect(page.get_by_text("This page updates by itself")).to_be_visible()
    page.get_by_text("Name this job").click()
    page.get_by_label("The job's name").fill("Not sent yet")
    subprocess.run(["pkill", "-CONT", *background], check=True)
    expect(page.locator("main > .notice")).to_contain_text("There is a new result", timeout=60_000)
    expect(page.get_by_text("This page updates by itself")).to_have_count(0)


def test_a_probe_result_does_not_empty_a_form(server, page, upload, tmp_path, request):
    node = Machine(tmp_path)
    assert node.agent("enroll", server.url, "--token", server.token("enroll")).returncode == 0
    node.kernel_says(
        "Out of memory: Killed process 81532 (python) total-vm:98123456kB, anon-rss:6123456kB", seconds_ago=5
    )
    page.goto(upload(KILLED, f"node={node.name}"))
    page.get_by_role("button", name="Run probes").click()
    page.get_by_role("button", name="No", exact=True).click()
    page.get_by_label("What it really was").fill("Somebody ran scancel")
    daemon = node.start("daemon")
    request.addfinalizer(lambda: stop(daemon))
    expect(page.locator("main > .notice")).to_contain_text("There is a new result", timeout=60_000)
    expect(page.get_by_label("What it really was")).to_have_value("Somebody ran scancel")


def test_a_form_on_its_way_does_not_ask_again(server, page):
    server.token("submit")
    page.goto(f"{server.url}/settings/tokens/")
    questions = []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.accept()))
    page.get_by_role("button", name="Revoke").evaluate("button => { button.click(); button.click(); }")
    expect(page.get_by_text("no longer works")).to_be_visible()
    assert len(questions) == 1


def test_the_issue_that_stays_outlasts_changes_to_the_merge(server, page, upload):
    for name in "KeyError", "ValueError", "TypeError":
        upload(crash(f"{name}: no"))
    page.goto(f"{server.url}/issues/merge/?issue=1&issue=2")
    page.get_by_label("Keep issue 2").check()
    with page.expect_navigation():
        page.get_by_label("Search issues").press("Enter")
    follow(page, "Add issue 3")
    expect(page.get_by_label("Keep issue 2")).to_be_checked()
    page.get_by_label("Keep issue 3").check()
    follow(page, "Leave out issue 1")
    page.get_by_role("button", name="Merge 2 issues").click()
    page.wait_for_url(f"{server.url}/issues/3/")
