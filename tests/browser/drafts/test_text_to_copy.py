"""Input that has lost its field is shown to be copied, or is said to be unsaved."""

import pytest

from tests.browser.buttons import follow, press
from tests.browser.drafts.notices import notice

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


def test_text_about_a_removed_node_can_be_copied(server, page, report):
    page.goto(f"{server.url}/nodes/gpu-17/")
    page.get_by_label("Reason").fill("It <b>hums</b>")
    colleague = page.context.new_page()
    colleague.on("dialog", lambda dialog: dialog.accept())
    colleague.goto(page.url)
    press(colleague, "Remove the node")
    page.get_by_role("button", name="Run probes").click()
    expect(page.locator("#toast")).to_contain_text("has been removed, so nothing was done")
    press(page, "Mark faulty")
    expect(page.get_by_role("heading", name="That is no longer there")).to_be_visible()
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#toast")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "It <b>hums</b>"


def test_text_that_is_shown_to_be_copied_follows_links_until_it_has_a_field(page, report):
    page.goto(report)
    page.get_by_role("button", name="No", exact=True).click()
    page.get_by_label("What it really was").fill("Not sent yet")
    page.get_by_role("button", name="Take it back").click()
    expect(notice(page, "Copy it")).to_contain_text("Not sent yet")
    follow(page, "Fleet")
    expect(notice(page, "Copy it")).to_contain_text("Not sent yet")
    page.goto(report)
    page.get_by_role("button", name="No", exact=True).click()
    expect(page.get_by_label("What it really was")).to_have_value("Not sent yet")
    expect(notice(page, "Copy it")).to_have_count(0)


def test_text_that_is_shown_to_be_copied_replaces_no_stored_text(page, report):
    page.goto(report)
    comment = page.get_by_label("What it really was")
    page.get_by_role("button", name="No", exact=True).click()
    comment.fill("Sent")
    page.get_by_role("button", name="Send", exact=True).click()
    expect(page.get_by_role("button", name="Change")).to_be_visible()
    comment.fill("Not sent")
    page.get_by_role("button", name="Yes", exact=True).click()
    expect(comment).to_have_count(0)
    page.get_by_role("button", name="No", exact=True).click()
    expect(comment).to_have_value("Sent")
    press(page, "Share")
    expect(comment).to_have_value("Sent")
    expect(notice(page, "Copy it")).to_contain_text("Not sent")


def test_a_choice_that_has_lost_its_field_is_said_to_be_unsaved(server, page, report):
    page.goto(f"{server.url}/issues/1/")
    page.get_by_label("Mute").select_option(label="Mute for a day")
    press(page, "Resolve")
    expect(notice(page, "no place for a choice")).to_contain_text("“Mute for a day”")


def test_text_that_is_shown_to_be_copied_outlasts_reloads_and_news_until_it_is_discarded(page, report):
    page.goto(report)
    page.get_by_role("button", name="No", exact=True).click()
    page.get_by_label("What it really was").fill("Not sent yet")
    page.get_by_role("button", name="Yes", exact=True).click()
    expect(notice(page, "Copy it")).to_contain_text("Not sent yet")
    page.reload()
    expect(notice(page, "Copy it")).to_contain_text("Not sent yet")
    news = "void htmx.ajax('GET', 'status/', { swap: 'none' })"
    page.evaluate(news)
    expect(page.locator("#toast")).to_contain_text("There is a new result")
    page.get_by_role("button", name="Discard").click()
    with page.expect_navigation():
        page.evaluate(news)
