"""What was entered in the entry editor outlasts a preview, a switch of its view, and an ended session."""

import pytest

from tests.browser.buttons import press
from tests.browser.drafts.notices import notice, press_when_signed_out

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


def test_a_preview_of_what_is_stored_is_no_draft(server, page):
    for button in "Save", "Preview":
        page.goto(f"{server.url}/kb/entries/gpu.lost.nvml-handle/edit/")
        page.get_by_label("A note for this site").fill("Call us.")
        press(page, button)
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Go back to the shipped entry")
    expect(notice(page, "no place")).to_have_count(0)


def test_a_previewed_entry_outlasts_the_session(server, page):
    page.goto(f"{server.url}/kb/entries/gpu.lost.nvml-handle/edit/")
    page.get_by_label("A note for this site").fill("Call us.")
    press(page, "Preview")
    press_when_signed_out(page, "Save")
    expect(page.get_by_label("A note for this site")).to_have_value("Call us.")


def test_a_pattern_that_is_put_back_is_tried_again(server, page):
    page.goto(f"{server.url}/kb/teach/new/")
    page.get_by_label("The line in the log").fill("FATAL: the conveyor belt jammed")
    page.get_by_label("Pattern").fill("the lift stuck")
    press_when_signed_out(page, "YAML")
    expect(page.locator("#trial")).to_contain_text("does not match")


def test_a_field_that_was_emptied_before_a_preview_stays_empty(server, page):
    page.goto(f"{server.url}/kb/teach/new/")
    for label, text in [
        *(("The line in the log", "FATAL: the conveyor belt jammed"), ("Pattern", "the conveyor belt jammed")),
        *(("Title", "It jammed"), ("Why it happens", "It is worn."), ("Step 1's command", "oil belt")),
    ]:
        page.get_by_label(label).fill(text)
    page.get_by_label("Step 1", exact=True).fill("Oil it.")
    page.get_by_label("Kind of failure").select_option("data.missing")
    press(page, "Save")
    page.get_by_role("link", name="It jammed").first.click()
    expect(page.get_by_label("Step 1's command")).to_have_value("oil belt")
    page.get_by_label("Step 1's command").fill("")
    press(page, "Preview")
    press_when_signed_out(page, "Save")
    expect(notice(page, "What you had entered is back")).to_be_visible()
    expect(page.get_by_label("Step 1's command")).to_have_value("")


def test_yaml_behind_the_editors_form_outlasts_the_session(server, page):
    page.goto(f"{server.url}/kb/teach/new/?as=yaml")
    source = page.get_by_label("The entry", exact=True)
    source.fill(f"{source.input_value()}details: Only the YAML has this.")
    press(page, "Form")
    press_when_signed_out(page, "Save")
    expect(notice(page, "Copy it")).to_contain_text("details: Only the YAML has this.")
    expect(notice(page, "only a part of it is back")).to_be_visible()


def test_signing_in_leads_back_to_the_view_that_the_editor_was_switched_to(server, page):
    page.goto(f"{server.url}/kb/teach/new/")
    page.get_by_label("Title").first.fill("It jammed")
    press(page, "YAML")
    page.get_by_label("The entry", exact=True).fill("details: Only the YAML has this.")
    press_when_signed_out(page, "Save")
    expect(page.get_by_label("The entry", exact=True)).to_have_value("details: Only the YAML has this.")
