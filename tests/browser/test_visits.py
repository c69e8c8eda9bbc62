"""Back brings back neither what has been sent nor what another person typed, and no form changes its sender."""

import re

import pytest

from tests.browser.buttons import follow, press
from tests.browser.conftest import PASSWORD
from tests.browser.going_back import back_to_a_fresh_page, press_back
from tests.browser.signing_in import sign_in
from tests.logs import KILLED, OOM
from tests.processes import Server

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "home", GPUTRIAGE_AUTO_PROBE="false", GPUTRIAGE_ANONYMOUS_UPLOADS_PER_HOUR=5) as running:
        yield running


@pytest.fixture(params=[True, False], ids=["pages kept alive", "pages loaded again"])
def keeps_pages(request):
    return request.param


def diagnose(page):
    page.get_by_label("The log").fill(OOM)
    press(page, "Diagnose")


def test_what_was_sent_does_not_come_back(server, page):
    diagnose(page)
    back_to_a_fresh_page(page)
    expect(page.get_by_label("The log")).to_have_value("")

    page.goto(f"{server.url}/issues/1/")
    for comment in "x" * 10_001, "It is the batch":
        page.get_by_label("Comment").fill(comment)
        press(page, "Comment")
    for _ in "the refusal", "the first try":
        back_to_a_fresh_page(page)
        expect(page.get_by_label("Comment")).to_have_value("")
        expect(page.locator("main > .notice")).to_have_count(0)


def test_text_that_went_through_a_refusal_and_back_is_sent_once(server, page):
    diagnose(page)
    page.goto(f"{server.url}/issues/1/")
    page.get_by_label("Comment").fill("It is the batch")
    press(page, "Save")
    follow(page, "Fleet")
    press_back(page)
    expect(page.get_by_label("Comment")).to_have_value("It is the batch")
    page.wait_for_function("document.readyState == 'complete'")
    press(page, "Comment")
    for _ in "the refusal", "the first page":
        back_to_a_fresh_page(page)
        expect(page.get_by_label("Comment")).to_have_value("")


def test_back_from_another_forms_answer_keeps_an_unsent_comment(server, page):
    diagnose(page)
    page.goto(f"{server.url}/issues/1/")
    page.get_by_label("Comment").fill("It is the batch")
    press(page, "Resolve")
    expect(page.get_by_label("Comment")).to_have_value("It is the batch")
    back_to_a_fresh_page(page)
    expect(page.get_by_label("Comment")).to_have_value("It is the batch")


def test_back_from_an_added_upload_keeps_an_unsent_name(page):
    diagnose(page)
    page.get_by_text("Name this job").click()
    page.get_by_label("The job's name").fill("The sweep")
    page.get_by_role("tab", name="Files").click()
    page.locator("#files textarea").fill("More lines")
    press(page, "Add and diagnose again")
    expect(page.get_by_label("The job's name")).to_have_value("The sweep")
    back_to_a_fresh_page(page)
    expect(page.get_by_label("The job's name")).to_have_value("The sweep")
    expect(page.locator("#files textarea")).to_have_value("")


def test_what_was_not_sent_is_still_there(server, page):
    diagnose(page)
    page.goto(f"{server.url}/issues/1/")
    page.get_by_label("Comment").fill("Not sent yet")
    follow(page, "Merge…")
    press_back(page)
    expect(page.get_by_label("Comment")).to_have_value("Not sent yet")


def test_text_in_a_panel_that_was_not_sent_is_still_there(page):
    diagnose(page)
    page.get_by_role("button", name="No", exact=True).click()
    page.get_by_label("What it really was").fill("Not sent yet")
    follow(page, "Diagnose")
    page.get_by_label("The log").fill("Nor this")
    follow(page, "Fleet")
    press_back(page, times=2)
    expect(page.get_by_label("What it really was")).to_have_value("Not sent yet")


def test_a_name_that_was_not_sent_is_still_there(server, page):
    diagnose(page)
    for url, label in (page.url, "The job's name"), (server.url, "A name for this upload"):
        page.goto(url)
        for fold in page.get_by_text("Name this job").all():
            fold.click()
        page.get_by_label(label).fill("Not sent yet")
        follow(page, "Knowledge base")
        press_back(page)
        expect(page.get_by_role("textbox", name=label)).to_have_value("Not sent yet")


@pytest.mark.parametrize("by_back", [True, False], ids=["Back", "its address"])
def test_text_that_got_no_answer_is_back(server, page, by_back):
    diagnose(page)
    page.goto(url := f"{server.url}/issues/1/")
    page.get_by_label("Comment").fill("Sent in a tunnel")
    page.route(url, lambda route: route.abort("connectionrefused"))
    with page.expect_event("framenavigated"):
        page.get_by_role("button", name="Comment", exact=True).click()
    page.wait_for_load_state()
    page.unroute(url)
    if by_back:  # the browser's error page has taken the place of the issue's, so this leads to the page before it
        press_back(page)
        expect(page.locator("main > .notice")).to_contain_text(["Sent in a tunnel", "No answer came"])
        return
    page.goto(url)
    expect(page.locator("main > .notice")).to_contain_text("No answer came")
    expect(page.get_by_label("Comment")).to_have_value("Sent in a tunnel")
    press(page, "Comment")
    expect(page.get_by_text("Sent in a tunnel")).to_have_count(1)
    expect(page.get_by_text("No answer came")).to_have_count(0)


def test_text_that_another_form_has_led_away_from_is_back(server, page):
    editor = f"{server.url}/kb/entries/gpu.lost.nvml-handle/edit/"
    note = page.get_by_label("A note for this site")
    page.goto(editor)
    note.fill("Call us.")
    press(page, "Save")
    page.goto(editor)
    note.fill("Not saved yet")
    page.locator("details:has(form) summary").first.click()
    press(page, "Undo this")
    back_to_a_fresh_page(page)
    expect(note).to_have_value("Not saved yet")


def test_nothing_typed_outlasts_signing_out(server, page):
    page.get_by_label("The log").fill("Private")
    press(page, "Sign out")
    back_to_a_fresh_page(page)
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    expect(page.get_by_label("The log")).to_have_value("")


def test_a_page_does_not_act_for_another_account(server, page):
    diagnose(page)
    other = page.context.new_page()
    other.goto(f"{server.url}/settings/users/")
    other.get_by_label("Username").fill("kim")
    press(other, "Add, and get a link to send")
    other.goto(other.locator(".secret pre").inner_text().replace("localhost", "127.0.0.1"))
    for field in other.locator("[type=password]").all():
        field.fill(PASSWORD)
    press(other, "Save and sign in")
    posted = []
    page.on("request", lambda sent: sent.method == "POST" and posted.append(sent.url))
    page.get_by_role("tab", name="Files").click()
    page.locator("#files textarea").fill("More")
    for name in "Yes", "Share", "Add and diagnose again":
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("main > .notice")).to_contain_text("another account has signed in")
    assert posted == []


def test_back_to_a_settings_page_that_answered_a_form_keeps_its_input(server, page):
    def follow_a_link_and_go_back():
        page.get_by_role("link", name="Fleet").click()
        page.wait_for_url("**/nodes/")
        press_back(page)

    page.goto(f"{server.url}/settings/users/")
    page.get_by_label("Username").fill("Ada")
    page.locator("[name=role][value=triager]").check()
    with page.expect_navigation():
        page.get_by_label("Username").press("Enter")
    expect(page.get_by_text("Someone has this name already.")).to_be_visible()
    follow_a_link_and_go_back()
    expect(page.get_by_label("Username")).to_have_value("Ada")
    expect(page.locator("[name=role][value=triager]")).to_be_checked()

    page.get_by_label("Username").fill("bob")
    with page.expect_navigation():
        page.get_by_label("Username").press("Enter")
    page.get_by_label("Cluster user names").fill("bob2 robert")
    follow_a_link_and_go_back()
    expect(page.get_by_label("Cluster user names")).to_have_value("bob2 robert")


def test_back_to_a_users_page_undoes_no_colleagues_change(server, page):
    server.token("admin", "tom")
    page.goto(f"{server.url}/settings/users/2/")
    page.get_by_label("Cluster user names").fill("thomas")
    colleague = page.context.new_page()
    colleague.goto(page.url)
    page.get_by_role("link", name="Fleet").click()
    page.wait_for_url("**/nodes/")
    colleague.get_by_label("May sign in").uncheck()
    press(colleague, "Save")
    press_back(page)
    expect(page.get_by_label("Cluster user names")).to_have_value("thomas")
    press(page, "Save")
    page.goto(f"{server.url}/settings/users/2/")
    expect(page.get_by_label("May sign in")).not_to_be_checked()
    expect(page.get_by_label("Cluster user names")).to_have_value("thomas")


def test_back_to_a_newer_copy_of_the_editor_enables_no_entry_again(server, page):
    page.goto(f"{server.url}/kb/entries/gpu.lost.nvml-handle/edit/")
    editor, note = page.url, page.get_by_label("A note for this site")
    note.fill("Mine")
    page.get_by_role("link", name="Fleet").click()
    page.wait_for_url("**/nodes/")
    colleague = page.context.new_page()
    colleague.goto(editor)
    colleague.get_by_label("Disable this entry").check()
    press(colleague, "Save")
    colleague.goto(editor)
    press_back(page)
    expect(note).to_have_value("Mine")
    press(page, "Save")
    expect(page.locator("main")).to_contain_text("has been changed since you opened it")


def test_back_from_a_preview_keeps_the_note(server, page):
    page.goto(f"{server.url}/kb/entries/gpu.lost.nvml-handle/edit/")
    page.get_by_label("A note for this site").fill("Mine")
    press(page, "Preview")
    press_back(page)
    expect(page.locator("body:not([data-answers-form]) [name=site_note]")).to_have_value("Mine")


def test_after_back_chosen_files_are_still_there_or_asked_for_again(page):
    page.locator("[type=file]").set_input_files({"name": "a.log", "mimeType": "text/plain", "buffer": b"a"})
    page.get_by_role("link", name="Fleet").click()
    page.wait_for_url("**/nodes/")
    press_back(page)
    expect(page.locator("main")).to_contain_text(re.compile(r"a\.log|Choose your files again"))


def test_a_guests_paste_is_there_after_signing_in(server, page):
    press(page, "Sign out")
    page.goto(server.url)
    page.get_by_label("The log").fill(OOM)
    page.get_by_role("link", name="Sign in").click()
    sign_in(page)
    expect(page.get_by_label("The log")).to_have_value(OOM)


def test_signing_out_works_from_a_tab_that_is_older_than_the_sign_in(server, page):
    other = page.context.new_page()
    other.goto(server.url)
    press(other, "Sign out")
    sign_in(other)
    press(page, "Sign out")
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_back_past_a_refusal_at_another_address_shows_what_was_saved(server, page):
    server.request("/api/v1/collector/actions", server.token("cluster", "eos"), {"scheduler": "slurm", "nodes": "a"})
    page.goto(f"{server.url}/actions/policies/1/")
    share = page.get_by_label("Share of")
    for value in "500", "30":
        share.fill(value)
        press(page, "Save")
    for _ in "the refusal", "the first try":
        back_to_a_fresh_page(page)
    expect(share).to_have_value("30")


def preview_a_note(server, page):
    page.goto(f"{server.url}/kb/entries/gpu.lost.nvml-handle/edit/")
    note = page.get_by_label("A note for this site")
    note.fill("First thought")
    press(page, "Preview")
    return note


@pytest.mark.parametrize("detour", ["reload", "back and forward"])
def test_a_preview_that_was_saved_after_a_detour_leaves_no_draft_behind(server, page, detour):
    note = preview_a_note(server, page)
    if detour == "reload":
        page.reload()
    else:
        press_back(page)
        expect(page.locator("main > .notice")).to_contain_text("has not been saved")
        page.evaluate("history.forward()")
        expect(page.locator("body[data-answers-form]")).to_be_visible()
    page.wait_for_function("document.readyState == 'complete'")
    note.fill("Second thought")
    press(page, "Save")
    for _ in "the preview", "the first try":
        back_to_a_fresh_page(page)
    expect(note).to_have_value("Second thought")


def test_text_that_was_typed_after_a_preview_outlasts_a_link_and_a_new_sign_in(server, page):
    note = preview_a_note(server, page)
    note.fill("Second thought")
    page.context.clear_cookies(name="gputriage_session")
    follow(page, "Teach it")
    sign_in(page)
    press_back(page, times=2)
    expect(note).to_have_value("Second thought")


def test_back_to_a_refused_channel_asks_for_its_address_again(server, page):
    page.goto(f"{server.url}/settings/alerts/")
    page.get_by_label("Name").fill("On call")
    page.get_by_label("Address").fill("no address")
    press(page, "Add")
    follow(page, "Users")
    press_back(page)
    expect(page.locator("main")).to_contain_text("Type the address again")


def test_a_paste_outlasts_a_reload_that_finds_its_reader_a_guest(page):
    page.get_by_label("The log").fill(OOM)
    page.context.clear_cookies(name="gputriage_session")
    page.reload()
    expect(page.locator("main")).to_contain_text("You are signed out")
    page.get_by_role("link", name="Sign in").click()
    sign_in(page)
    expect(page.get_by_label("The log")).to_have_value(OOM)


def test_the_inboxs_ticks_stay_with_their_issues_through_back_and_a_reload(server, page):
    diagnose(page)
    page.goto(f"{server.url}/issues/?owner=any")
    page.locator("[name=issue]").check()
    follow(page, "Fleet")
    server.request("/api/v1/reports", server.token("submit"), KILLED.encode(), Content_Type="text/plain")
    press_back(page)
    ticked = page.locator("[name=issue]:checked")
    expect(ticked).to_have_value("1")
    page.reload()
    expect(page.locator("[name=issue]")).to_have_count(2)
    expect(ticked).to_have_value("1")
    page.locator("[name=issue][value='2']").check()
    press(page, "Merge…")
    press_back(page)
    expect(page.get_by_role("button", name="Assign to me")).to_be_visible()
    expect(page.locator("[name=issue]:checked")).to_have_count(2)


def test_after_back_a_file_that_was_refused_can_be_chosen_again(server, page, tmp_path):
    (tmp_path / "entries.yaml").write_text("id: [")
    page.goto(f"{server.url}/kb/teach/")
    page.get_by_label("Import YAML").set_input_files(tmp_path / "entries.yaml")
    expect(page.locator("main")).to_contain_text("Nothing was imported")
    page.wait_for_load_state()
    press_back(page)
    expect(page.locator("main")).not_to_contain_text("Nothing was imported")
    expect(page.get_by_label("Import YAML")).to_have_value("")


def test_after_back_an_upload_with_no_answer_does_not_look_unsent(page):
    page.get_by_label("The log").fill(OOM)
    page.evaluate("XMLHttpRequest.prototype.send = () => {}; undefined")  # no answer ever comes
    page.get_by_role("button", name="Diagnose").click()
    follow(page, "Fleet")
    press_back(page)
    expect(page.locator("main")).to_contain_text(re.compile("Uploading…|No answer came"))
