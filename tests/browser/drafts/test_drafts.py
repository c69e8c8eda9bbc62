"""What was entered outlasts an ended session, a reload, Back, and the sending of another form."""

import pytest

from tests.browser.buttons import follow, press
from tests.browser.drafts.notices import notice, press_when_signed_out
from tests.browser.going_back import back_to_a_fresh_page, press_back
from tests.browser.signing_in import sign_in
from tests.browser.slow_server import hold_next
from tests.logs import OOM

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect

# An image holds its page's load back. Playwright's routes would not do, since they turn the browser's cache off.
LOADS_IMAGES_UNTIL_THE_PANEL_IS_THERE = """addEventListener("DOMContentLoaded", function loadOne() {
  if (document.querySelector(".probe-form")) return;
  Object.assign(new Image(), { onload: loadOne, src: `/static/logo.svg?${Math.random()}` });
})"""


def colleague_allows_one_drain(page):
    colleague = page.context.new_page()
    colleague.goto(page.url)
    colleague.get_by_label("Drains in an hour").fill("1")
    press(colleague, "Save")


def test_policies_outlast_the_session_and_undo_nothing(server, page):
    server.request("/api/v1/collector/actions", server.token("cluster", "eos"), {"scheduler": "slurm", "nodes": "a"})
    page.goto(f"{server.url}/actions/policies/1/")
    propose, share = page.get_by_role("group", name="gpu.lost").get_by_label("Propose"), page.get_by_label("Share of")
    propose.check()
    colleague_allows_one_drain(page)
    press_when_signed_out(page, "Save")
    expect(notice(page, "was not saved")).to_be_visible()
    expect(propose).to_be_checked()
    expect(page.get_by_label("Drains in an hour")).to_have_value("1")

    share.fill("500")
    press(page, "Save")
    expect(notice(page, "can be at most 100")).to_be_visible()
    share.fill("50")
    press_when_signed_out(page, "Save")
    expect(share).to_have_value("50")
    press(page, "Save")
    expect(notice(page, "The policies are saved")).to_be_visible()
    expect(propose).to_be_checked()


def test_ticks_and_buttons_after_the_session_has_ended(server, page, report):
    page.goto(f"{server.url}/issues/?owner=any")
    page.locator("[name=issue]").check()
    press_when_signed_out(page, "Resolve")
    expect(notice(page, "was not saved")).to_be_visible()
    expect(page.locator("[name=issue]")).to_be_checked()

    page.goto(report)
    press_when_signed_out(page, "Share")
    expect(notice(page, "Nothing was done")).to_be_visible()
    press_when_signed_out(page, "Yes")
    expect(notice(page, "Nothing was done")).to_be_visible()
    page.get_by_role("button", name="Yes", exact=True).click()
    expect(notice(page, "Nothing was done")).to_have_count(0)


def test_text_outlasts_a_reload_until_it_is_sent(server, page, report):
    page.goto(f"{server.url}/issues/1/")
    comment = page.get_by_label("Comment")
    comment.fill("It is the batch")
    page.reload()
    expect(notice(page, "has not been saved")).to_be_visible()
    page.context.clear_cookies(name="gputriage_session")
    page.reload()
    sign_in(page)
    expect(comment).to_have_value("It is the batch")
    press(page, "Comment")
    page.reload()
    expect(page.locator(".activity")).to_contain_text("It is the batch")
    expect(comment).to_have_value("")


def test_text_beside_a_new_token_outlasts_a_reload(server, page):
    page.goto(f"{server.url}/settings/tokens/")
    purpose = page.get_by_label("What it is for")
    purpose.fill("My laptop")
    press(page, "Make it")
    purpose.fill("My desktop")
    page.reload()
    expect(notice(page, "sent already")).to_be_visible()
    expect(purpose).to_have_value("My desktop")


def test_text_outlasts_another_form_of_its_page(server, page, report):
    page.goto(f"{server.url}/issues/1/")
    page.get_by_label("Resolution").fill("A smaller batch")
    page.get_by_label("Comment").fill("It is the batch")
    page.get_by_label("Assignee").select_option("ada")
    press(page, "Save")
    expect(page.get_by_label("Comment")).to_have_value("It is the batch")
    press(page, "Comment")
    expect(page.get_by_label("Resolution")).to_have_value("A smaller batch")
    expect(page.get_by_label("Comment")).to_have_value("")

    page.goto(f"{server.url}/settings/users/")
    page.get_by_label("Username").fill("bob")
    with page.expect_navigation():
        page.get_by_label("Search users").press("Enter")
    expect(page.get_by_label("Username")).to_have_value("bob")
    press(page, "Sign out")
    sign_in(page)
    expect(notice(page, "")).to_have_count(0)


def test_text_in_a_panel_outlasts_other_forms(page, report):
    page.goto(report)
    page.get_by_role("button", name="No", exact=True).click()
    comment, paste = page.get_by_label("What it really was"), page.locator(".probing [name=text]")
    comment.fill("A leak")
    page.get_by_text("Or probe inside").click()
    paste.fill("What the agent printed")
    page.get_by_role("button", name="Run probes").click()
    expect(page.locator("#job-requests a")).to_be_visible()
    expect(paste).to_have_value("What the agent printed")
    press(page, "Share")
    expect(comment).to_have_value("A leak")
    expect(paste).to_have_value("What the agent printed")

    page.get_by_role("button", name="Yes", exact=True).click()
    expect(notice(page, "Copy it")).to_contain_text("A leak")


def test_an_issues_unsaved_assignee_outlasts_a_comment(server, page, report):
    page.goto(f"{server.url}/issues/1/")
    page.get_by_label("Assignee").select_option("ada")
    page.get_by_label("Comment").fill("Mine")
    press(page, "Comment")
    expect(notice(page, "has not been saved")).to_be_visible()
    expect(page.get_by_label("Assignee")).to_have_value("ada")


def test_ticked_probes_are_named_and_outlast_news_and_back(page, report):
    page.goto(report)
    summary, speed = page.locator(".probe-form summary"), page.get_by_role("checkbox", name="speed")
    summary.click()
    speed.check()
    with page.expect_navigation():
        page.evaluate("void htmx.ajax('GET', 'status/', { swap: 'none' })")
    expect(speed).to_be_checked()
    follow(page, "Jobs")
    page.go_back()
    expect(speed).to_be_checked()
    expect(summary).to_contain_text("speed")
    page.get_by_role("button", name="Run probes").click()
    expect(page.locator("#job-requests a")).to_be_visible()
    expect(summary).to_contain_text("speed")


def test_back_shows_the_ticks_of_a_panel_that_arrives_before_its_page_has_loaded(page, report):
    page.goto(report)
    summary, speed = page.locator(".probe-form summary"), page.get_by_role("checkbox", name="speed")
    summary.click()
    speed.check()
    follow(page, "Jobs")
    page.add_init_script(LOADS_IMAGES_UNTIL_THE_PANEL_IS_THERE)
    press_back(page)
    expect(summary).to_contain_text("speed")
    expect(speed).to_be_checked()


def test_back_from_a_refusal_shows_the_latest_text_and_not_that_of_an_earlier_visit(page, report):
    page.goto(report)
    page.get_by_text("Name this job").click()
    name = page.get_by_label("The job's name")
    name.fill("First thought")
    follow(page, "Jobs")
    press_back(page)
    expect(name).to_be_visible()
    name.fill("Second thought")
    page.context.clear_cookies(name="gputriage_csrf")
    press(page, "Save the name")
    press_back(page)
    expect(notice(page, "was not saved")).to_be_visible()
    expect(name).to_have_value("Second thought")


def test_text_outlasts_a_form_that_is_sent_while_its_panel_is_loading(page, report):
    page.goto(report)
    page.get_by_text("Or probe inside").click()
    paste = page.locator(".probing [name=text]")
    paste.fill("What the agent printed")
    held = hold_next(page, "**/probing/*")
    press(page, "Share")
    expect(paste).to_have_count(0)
    page.get_by_text("Name this job").click()
    page.get_by_label("The job's name").fill("The sweep")
    press(page, "Save the name")
    held().abort()
    expect(paste).to_have_value("What the agent printed")


def test_the_ticks_of_a_refused_panel_outlast_another_form(server, page, report):
    page.goto(f"{server.url}/nodes/gpu-17/")
    page.locator(".probe-form summary").click()
    for box in page.locator("[name=probe]").all():
        box.uncheck()
    page.get_by_role("button", name="Run probes").click()
    expect(page.locator(".probe-form .problem")).to_be_visible()
    page.get_by_role("checkbox", name="nvml").check()
    press(page, "Start maintenance")
    expect(page.locator(".probe-form summary")).to_have_text("nvml")


def test_chosen_files_are_not_dropped_without_asking(page, report):
    page.goto(report)
    page.locator(".probing [type=file]").set_input_files({"name": "a.log", "mimeType": "text/plain", "buffer": b"a"})
    questions = []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    page.get_by_role("tab", name="Files").click()
    for name in "Share", "Run probes", "Add and diagnose again":
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("[data-chosen] li")).to_have_count(1)
    assert ["have not been sent" in question for question in questions] == [True] * 3


def test_a_draft_follows_its_job_to_another_upload_and_is_in_sight(server, page):
    page.get_by_label("The log").fill(OOM)
    press(page, "Diagnose")
    page.get_by_text("Name this job").click()
    name, more = page.get_by_label("The job's name"), page.locator("#files textarea")
    name.fill("The sweep")
    page.get_by_role("tab", name="Files").click()
    more.fill("More lines")
    press(page, "Add and diagnose again")
    expect(name).to_have_value("The sweep")
    expect(more).to_have_value("")

    page.get_by_role("tab", name="Files").click()
    more.fill("Yet more")
    press(page, "Save the name")
    expect(more).to_have_value("Yet more")
    expect(more).to_be_visible()


def test_an_untouched_form_beside_a_new_link_is_no_draft(server, page):
    page.goto(f"{server.url}/settings/users/")
    page.get_by_label("Username").fill("bob")
    press(page, "Add, and get a link to send")
    colleague = page.context.new_page()
    colleague.goto(f"{server.url}/settings/users/2/")
    colleague.get_by_label("Triager").check()
    press(colleague, "Save")
    press(page, "Make a password link")
    expect(page.get_by_label("Triager")).to_be_checked()
    expect(notice(page, "")).to_have_count(0)


def test_a_new_users_page_keeps_its_input_through_a_sign_in(server, page):
    page.goto(f"{server.url}/settings/users/")
    page.get_by_label("Username").fill("bob")
    press(page, "Add, and get a link to send")
    page.get_by_label("Triager").check()
    press_when_signed_out(page, "Save")
    expect(page.get_by_role("heading", name="bob")).to_be_visible()
    expect(page.get_by_label("Triager")).to_be_checked()


def test_a_webhooks_address_is_not_kept(server, page):
    page.goto(f"{server.url}/settings/alerts/")
    page.get_by_label("Name").fill("On call")
    page.get_by_label("Address").fill(f"{server.url}/s3cret")
    page.context.clear_cookies(name="gputriage_session")
    press(page, "Add")
    assert "s3cret" not in page.evaluate("JSON.stringify(sessionStorage)")
    sign_in(page)
    expect(page.get_by_label("Name")).to_have_value("On call")
    expect(notice(page, "Type the address again")).to_be_visible()


def test_back_to_a_refused_form_that_was_then_sent_is_no_error_page(server, page):
    page.goto(f"{server.url}/settings/users/")
    for name in "ada", "bob":
        page.get_by_label("Username").fill(name)
        with page.expect_navigation():
            page.get_by_label("Username").press("Enter")
    back_to_a_fresh_page(page)
    expect(page.get_by_role("link", name="bob")).to_be_visible()


def test_back_to_a_wrong_password_is_no_error_page(page):
    press(page, "Sign out")
    page.get_by_label("Username").fill("ada")
    page.get_by_label("Password").fill("not the right one")
    press(page, "Sign in")
    sign_in(page)
    page.go_back()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_a_draft_does_not_overwrite_a_colleagues_change_unseen(server, page):
    server.request("/api/v1/collector/actions", server.token("cluster", "eos"), {"scheduler": "slurm", "nodes": "a"})
    page.goto(f"{server.url}/actions/policies/1/")
    page.get_by_label("Drains in an hour").fill("9")
    colleague_allows_one_drain(page)
    press_when_signed_out(page, "Save")
    expect(notice(page, "was not saved")).to_be_visible()
    press(page, "Save")
    expect(notice(page, "changed “Drains in an hour” to 1")).to_be_visible()
    press(page, "Save")
    expect(notice(page, "The policies are saved")).to_be_visible()


def test_a_refused_name_is_back_in_its_field_and_can_be_saved(page, report):
    colleague = page.context.new_page()
    for tab, name in (page, "Mine"), (colleague, "Theirs"):
        tab.goto(report)
        tab.get_by_text("Name this job").click()
        tab.get_by_label("The job's name").fill(name)
    press(colleague, "Save the name")
    press(page, "Save the name")
    expect(notice(page, "changed its name to “Theirs”")).to_be_visible()
    expect(page.get_by_role("textbox", name="The job's name")).to_have_value("Mine")
    press(page, "Save the name")
    expect(page.locator(".job-name strong")).to_have_text("Mine")
