"""Naming an upload, removing a wrong file and merging issues, with Back, a reload and a double click."""

import pytest

from tests.browser.going_back import back_to_a_fresh_page
from tests.logs import KILLED, OOM, crash

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


def test_an_upload_is_named_renamed_and_found(server, page):
    files = [
        {"name": name, "mimeType": "text/plain", "buffer": log.encode()} for name, log in (("a", KILLED), ("b", OOM))
    ]
    page.locator("[name=files]").set_input_files(files)
    page.get_by_label("A name for this upload").fill("First sweep")
    page.get_by_role("button", name="Diagnose").dblclick()
    name = page.locator(".job-name strong")
    expect(name).to_have_text("First sweep")

    page.get_by_text("Rename").click()
    page.get_by_label("The job's name").fill("Llama <70B>")
    page.get_by_role("button", name="Save the name").dblclick()
    expect(name).to_have_text("Llama <70B>")
    page.reload()
    back_to_a_fresh_page(page)
    page.go_forward()
    expect(name).to_have_text("Llama <70B>")

    page.get_by_role("tab", name="Files").click()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Remove b").click()
    expect(page.get_by_text("The file is deleted.")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).not_to_contain_text("out of memory")

    page.goto(f"{server.url}/jobs/")
    expect(page.locator(".given-name")).to_have_text(["Llama <70B>"])
    for words, count in ("sweep", 0), ("70b LLAMA", 1):
        page.get_by_label("Search jobs").fill(words)
        with page.expect_navigation():
            page.get_by_label("Search jobs").press("Enter")
        expect(page.locator(".given-name")).to_have_count(count)


def test_issues_are_merged_from_the_inbox_and_from_an_issue(server, page):
    token = server.token("submit")
    for name in "KeyError", "ValueError", "TypeError":
        server.request("/api/v1/reports", token, crash(f"{name}: no").encode(), Content_Type="text/plain")
    page.goto(f"{server.url}/issues/?owner=any")
    for name in "KeyError", "ValueError":
        page.get_by_label(f"Tick {name}").check()
    page.get_by_role("button", name="Merge…").click()
    expect(page.get_by_text("A merge cannot be undone.")).to_be_visible()
    page.get_by_label("Keep issue 2").check()
    page.get_by_role("button", name="Merge 2 issues").dblclick()
    page.wait_for_url(f"{server.url}/issues/2/")
    page.reload()
    merges = page.locator(".activity li")
    expect(merges).to_have_count(1)
    expect(page.locator(".answer .status")).to_contain_text("2 jobs")

    back_to_a_fresh_page(page)
    expect(page.get_by_role("button", name="Merge 2 issues")).to_have_count(0)
    expect(page.get_by_text("Issue 1 has been merged into")).to_be_visible()

    page.goto(f"{server.url}/issues/1/")
    expect(page.get_by_role("heading", level=1)).to_contain_text("ValueError")
    expect(merges).to_have_count(1)
    page.get_by_role("link", name="Merge…").click()
    page.get_by_label("Search issues").fill("typeerror")
    with page.expect_navigation():
        page.get_by_label("Search issues").press("Enter")
    page.get_by_role("link", name="Add issue 3").click()
    page.get_by_role("button", name="Merge 2 issues").click()
    expect(page.locator(".answer .status")).to_contain_text("3 jobs")
    expect(merges).to_have_count(2)


def test_a_refused_request_of_a_panel_gives_its_reason(server, page):
    page.locator("[name=text]").fill(OOM)
    page.get_by_role("button", name="Diagnose").click()
    page.get_by_role("tab", name="Log").click()
    page.get_by_label("Only from this rank").evaluate("field => { field.type = 'text'; field.value = 'all'; }")
    page.get_by_label("Words to find").fill("memory")
    page.get_by_role("button", name="Find").click()
    expect(page.locator("#toast")).to_have_text("“Rank” must be a whole number.")
