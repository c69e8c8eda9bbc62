"""A server that answers very quickly, or very slowly, makes no press count twice and loses nothing that is typed."""

import pytest

from tests.browser.buttons import follow, press
from tests.browser.conftest import PASSWORD
from tests.browser.slow_server import hold_next
from tests.logs import OOM

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture(autouse=True)
def _on_a_report(page, report):
    page.goto(report)


def second_half_of_a_double_click(page, element):
    element.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def press_and_stay(page, name):
    """Presses a button, but stops its form once the scripts have run. Playwright cannot use a page that is going."""
    page.evaluate("addEventListener('submit', (event) => event.preventDefault(), { once: true })")
    page.get_by_role("button", name=name, exact=True).click()


def stop_loading(page):
    page.evaluate("location.assign('/jobs/'); stop()")
    expect(page.locator("main > .notice")).to_contain_text("No answer came")


def lose_the_answer_to(page, name):
    """Sends a form to the server, and stops the loading before its answer, or any cookie in that, has come."""
    press_and_stay(page, name)
    cookies = page.context.cookies()
    page.evaluate("""async () => {
      const form = document.querySelector("form[aria-busy]");
      await fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)), redirect: "manual" });
    }""")
    page.context.clear_cookies()
    page.context.add_cookies(cookies)
    stop_loading(page)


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
    expect(page.locator("#vote")).to_be_visible()
    held = hold_next(page, "**/vote/")
    for name in "Yes", "No":
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("#toast")).to_contain_text("That press did nothing")
    held().continue_()
    expect(page.get_by_role("button", name="Yes", exact=True)).to_have_attribute("aria-pressed", "true")


def test_what_is_typed_while_a_panels_form_is_waiting_is_kept(page):
    page.get_by_role("button", name="No", exact=True).click()
    comment = page.get_by_label("What it really was")
    expect(comment).to_be_focused()
    held = hold_next(page, "**/vote/")
    comment.fill("A leak")
    comment.press("Enter")
    comment.press_sequentially(" in the loader")
    page.get_by_role("button", name="Yes", exact=True).click()
    expect(page.locator("#toast")).to_contain_text("That press did nothing")
    held().continue_()
    expect(page.get_by_role("button", name="Change")).to_be_visible()
    expect(comment).to_have_value("A leak in the loader")


def test_what_is_typed_while_a_pages_form_is_waiting_is_kept(server, page):
    page.goto(f"{server.url}/issues/1/")
    page.get_by_label("Comment").fill("It is the batch")
    press_and_stay(page, "Comment")
    page.get_by_label("Resolution").fill("A smaller batch")
    with page.expect_navigation():
        page.evaluate("document.querySelector('form[data-unanswered]').submit()")
    expect(page.locator(".activity")).to_contain_text("It is the batch")
    expect(page.get_by_label("Resolution")).to_have_value("A smaller batch")
    expect(page.get_by_label("Comment")).to_have_value("")


def test_a_form_that_another_has_overtaken_is_not_called_unsaved(server, page):
    page.goto(f"{server.url}/issues/1/")
    page.get_by_label("Comment").fill("It is the batch")
    press_and_stay(page, "Comment")
    press(page, "Resolve")
    expect(page.get_by_label("Comment")).to_have_value("It is the batch")
    expect(page.locator("main")).to_contain_text("No answer came")
    expect(page.locator("main")).not_to_contain_text("has not been saved")


def test_an_upload_that_is_reloaded_before_its_answer_is_not_called_unsaved(server, page):
    page.goto(server.url)
    page.get_by_label("The log").fill(OOM)
    page.evaluate("XMLHttpRequest.prototype.send = () => {}; undefined")  # no answer ever comes
    page.get_by_role("button", name="Diagnose").click()
    for _ in range(2):
        page.reload()
        expect(page.get_by_label("The log")).to_have_value(OOM)
        expect(page.locator("main > .notice")).to_contain_text("No answer came")


def test_a_double_click_takes_one_chosen_file_away(server, page):
    page.goto(server.url)
    files = [{"name": f"rank{rank}.log", "mimeType": "text/plain", "buffer": b"a"} for rank in range(3)]
    page.locator("[type=file]").set_input_files(files)
    page.locator("[data-chosen] button").first.dblclick()
    expect(page.locator("[data-chosen] li")).to_have_count(2)


def test_typing_on_in_the_logs_search_is_no_lost_text(page):
    words = page.get_by_label("Words to find")
    words.fill("out of")
    held = hold_next(page, "**/log/*")
    words.press("Enter")
    words.press_sequentially(" memory")
    held().continue_()
    expect(page.locator(".htmx-request")).to_have_count(0)
    expect(words).to_have_value("out of memory")
    expect(page.locator("main > .notice")).to_have_count(0)


def test_a_form_waits_for_a_slow_answer_until_the_loading_is_stopped(server, page):
    page.goto(f"{server.url}/issues/1/")
    page.get_by_label("Comment").fill("It is the batch")
    page.clock.install()
    press_and_stay(page, "Comment")
    page.clock.run_for(20_000)
    page.get_by_role("button", name="Comment").click()
    expect(page.locator("#toast")).to_contain_text("That press did nothing")
    stop_loading(page)
    page.get_by_role("button", name="Comment").click()
    expect(page.locator(".activity")).to_contain_text("It is the batch")


def test_the_logs_viewer_answers_the_last_search_and_keeps_a_line_that_is_being_typed(page):
    words, line = page.get_by_label("Words to find"), page.get_by_label("Go to line")
    expect(words).to_be_visible()
    held = hold_next(page, "**/log/*")
    page.get_by_role("link", name="Start", exact=True).click()
    line.fill("3")
    held().continue_()
    expect(page.locator(".viewer")).to_be_focused()
    expect(line).to_have_value("3")

    held = hold_next(page, "**/log/*")
    for typed in "memroy", "memory":
        words.fill(typed)
        words.press("Enter")
        held()
    expect(page.locator(".viewer.matches")).to_contain_text("out of memory")
    expect(words).to_be_focused()
    held().abort()


def test_a_choice_can_be_taken_back_after_its_answer_was_lost(server, page):
    server.token("user", "cy")
    page.goto(f"{server.url}/settings/users/2/")
    page.locator("[name=role][value=admin]").check()
    lose_the_answer_to(page, "Save")
    page.locator("[name=role][value=user]").check()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("main")).to_contain_text("cy is saved")
    page.goto(f"{server.url}/settings/audit/")
    expect(page.locator("main")).to_contain_text("cy from admin to user")


def test_a_lost_answer_hides_no_colleagues_change(server, page):
    server.token("user", "cy")
    colleague = page.context.new_page()
    for tab, names in (page, "mine"), (colleague, "theirs"):
        tab.goto(f"{server.url}/settings/users/2/")
        tab.get_by_label("Cluster user names").fill(names)
    press(colleague, "Save")
    lose_the_answer_to(page, "Save")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("main")).to_contain_text("changed “Cluster user names” to theirs")


def test_a_password_whose_answer_was_lost_is_not_said_to_be_unchanged(server, page):
    page.goto(f"{server.url}/settings/password/")
    for field, typed in zip(
        page.locator("[type=password]").all(), [PASSWORD, *["another long phrase"] * 2], strict=True
    ):
        field.fill(typed)
    lose_the_answer_to(page, "Change it")
    page.get_by_role("button", name="Change it").click()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    expect(page.locator("main")).to_contain_text("That earlier sending may have been saved")


def test_text_whose_form_got_no_answer_keeps_that_warning_on_later_pages(server, page):
    page.goto(f"{server.url}/issues/1/")
    page.get_by_label("Comment").fill("It is the batch")
    press_and_stay(page, "Comment")
    follow(page, "Fleet")
    page.goto(f"{server.url}/issues/1/")
    expect(page.get_by_label("Comment")).to_have_value("It is the batch")
    expect(page.locator("main")).to_contain_text("No answer came")
    expect(page.locator("main")).not_to_contain_text("has not been saved")
