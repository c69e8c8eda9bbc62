import os

import pytest

from gputriage.demo import CAPTURES
from tests.browser.signing_in import sign_in
from tests.logs import OOM, capture, steps

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


def test_paste_read_the_answer_and_jump_to_the_line(page):
    [log] = capture("oom-fragmented").values()
    page.get_by_label("The log").fill(steps(900) + log.decode())
    page.get_by_role("button", name="Diagnose").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("fragmented")

    page.get_by_role("button", name="Copy", exact=True).first.click()
    assert page.evaluate("navigator.clipboard.readText()").startswith("export PYTORCH_CUDA_ALLOC_CONF=")
    page.get_by_role("button", name="Copy as Markdown").click()
    assert page.evaluate("navigator.clipboard.readText()").startswith("### GPU memory is too fragmented")

    page.get_by_role("link", name="Start").click()
    expect(page.locator(".line[aria-current]")).to_contain_text("step 1 |")
    page.get_by_role("link", name="Show in log").first.click()
    line = page.locator(".line[aria-current]")
    expect(line).to_contain_text("CUDA out of memory")
    expect(line).to_be_in_viewport()

    top = page.locator(".line").first.locator("a").inner_text()
    page.locator(".viewer").evaluate("viewer => viewer.scrollTop = 0")
    expect(page.locator(".line")).to_have_count(400)
    expect(page.locator(".line").filter(has_text=f"step {top} |")).to_be_in_viewport()

    page.get_by_label("Words to find").fill("STEP 77")
    page.get_by_role("button", name="Find").click()
    page.locator(".matches").get_by_role("link", name="77", exact=True).click()
    expect(line).to_contain_text("step 77 |")
    page.get_by_role("link", name="Next", exact=True).click()
    expect(line).not_to_contain_text("step 77 |")
    expect(line).to_contain_text("77")
    expect(line).to_be_in_viewport()


def test_files_of_a_whole_job_and_its_ranks(page):
    page.locator("input[type=file]").set_input_files(sorted((CAPTURES / "nodes-missing").iterdir()))
    page.get_by_role("button", name="Diagnose").click()
    page.get_by_role("tab", name="Ranks").click()
    expect(page.locator(".legend li").first).to_contain_text("Where it began: rank 2")


def test_a_screenshot_is_refused_and_the_paste_is_kept(page):
    page.locator("input[type=file]").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": b"\x89PNG\r\n"}
    )
    page.get_by_label("The log").fill("  ")
    page.get_by_role("button", name="Diagnose").click()
    expect(page.get_by_role("alert")).to_contain_text("A screenshot cannot be read")
    expect(page.get_by_label("The log")).to_have_value("  ")


def test_the_api_documentation_is_served_locally(page):
    page.get_by_role("link", name="Settings").click()
    page.get_by_role("link", name="API").click()
    expect(page.get_by_text("Upload Report")).to_be_visible(timeout=30_000)


def test_choose_a_platform_and_copy_for_an_assistant(page):
    page.get_by_label("The log").fill(
        "ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm)."
    )
    page.get_by_role("button", name="Diagnose").click()
    docker, kubernetes = (page.locator(f".steps [data-platforms~={name}]").first for name in ("docker", "kubernetes"))
    page.get_by_role("button", name="Kubernetes").first.click()
    page.reload()
    expect(kubernetes).to_be_visible()
    expect(docker).to_be_hidden()
    page.get_by_role("button", name="Docker").first.click()
    expect(docker).to_be_visible()

    page.get_by_role("link", name="Copy for an assistant").click()
    expect(page.locator("#toast")).to_have_text("Copied")
    assert "\n1: ERROR: Unexpected bus error" in page.evaluate("navigator.clipboard.readText()")


def test_an_upload_on_its_way_takes_nothing_that_it_would_lose(server, page):
    first, late = ({"name": name, "mimeType": "text/plain", "buffer": OOM.encode()} for name in ("a.log", "late.log"))
    fields, held = [page.get_by_label(label) for label in ("The log", "A name for this upload")], []
    page.route(f"{server.url}/", lambda route, _request: held.append(route))
    page.locator("input[type=file]").set_input_files(first)
    page.get_by_role("button", name="Diagnose").click()
    for field in fields:
        expect(field).not_to_be_editable()
    page.locator("input[type=file]").set_input_files(late)
    page.get_by_role("button", name="Remove a.log").click()
    expect(page.locator("[data-chosen] li")).to_contain_text(["a.log"])
    expect(page.locator("[data-chosen] li")).to_have_count(1)
    expect(page.locator("#toast")).to_contain_text("cannot be changed")
    held[0].abort()
    for field in fields:
        expect(field).to_be_editable()


def test_a_drop_that_is_still_being_read_does_not_undo_another(page):
    page.locator("[data-upload]").evaluate("""form => {
      for (const name of ["a.log", "b.log"]) {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["text"], name));
        form.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      }
    }""")
    expect(page.locator("[data-chosen] li")).to_contain_text(["a.log", "b.log"])


@pytest.mark.parametrize("status", [None, 504])
def test_an_upload_whose_answer_is_lost_is_not_said_to_have_failed(server, page, status):
    page.route(f"{server.url}/", lambda route: route.fulfill(status=status) if status else route.abort())
    page.get_by_label("The log").fill(OOM)
    page.get_by_role("button", name="Diagnose").click()
    expect(page.get_by_role("alert")).to_contain_text("may have been saved")
    expect(page.get_by_label("The log")).to_have_value(OOM)


@pytest.mark.parametrize("is_gone", [False, True])
def test_a_file_that_changed_after_it_was_dropped_is_named_as_the_reason(page, tmp_path, is_gone):
    log, browser, box = tmp_path / "live.log", page.context.new_cdp_session(page), page.get_by_label("The log")

    def drop():
        place = {name: box.bounding_box()[name] + 30 for name in "xy"}
        data = {"items": [], "files": [str(log)], "dragOperationsMask": 1}
        for step in "dragEnter", "dragOver", "drop":
            browser.send("Input.dispatchDragEvent", {"type": step, "data": data, **place})
        expect(page.locator("[data-chosen] li")).to_contain_text("live.log")

    log.write_text(steps(3))
    os.utime(log, (1e9, 1e9))
    drop()
    log.unlink() if is_gone else log.write_text(steps(3) + OOM)
    page.get_by_role("button", name="Diagnose").click()
    expect(page.get_by_role("alert")).to_contain_text("Nothing was saved, since live.log has changed")

    page.get_by_role("button", name="Remove live.log").click()
    log.write_text(OOM)
    drop()
    page.get_by_role("button", name="Diagnose").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("memory")


def test_a_search_of_the_log_outlasts_reloads_and_other_forms_but_not_signing_out(page):
    page.get_by_label("The log").fill(OOM)
    page.get_by_role("button", name="Diagnose").click()
    page.get_by_label("Words to find").fill("out of memory")
    page.get_by_label("Only from this rank").fill("3")
    with page.expect_navigation():  # as when a large upload has been read
        page.evaluate("void htmx.ajax('GET', 'status/', { swap: 'none' })")
    expect(page.get_by_label("Words to find")).to_have_value("out of memory")
    expect(page.get_by_label("Only from this rank")).to_have_value("3")
    with page.expect_navigation():
        page.get_by_role("button", name="Share", exact=True).click()
    expect(page.get_by_label("Words to find")).to_have_value("out of memory")

    report = page.url
    page.get_by_role("button", name="Sign out").click()
    sign_in(page)
    page.goto(report)
    expect(page.get_by_label("Words to find")).to_have_value("")


def test_words_to_find_outlast_a_jump_in_the_log(page):
    page.get_by_label("The log").fill(steps(900) + OOM)
    page.get_by_role("button", name="Diagnose").click()
    page.get_by_label("Words to find").fill("step 77")
    page.get_by_role("link", name="Start").click()
    expect(page.locator(".line[aria-current]")).to_contain_text("step 1 |")
    expect(page.get_by_label("Words to find")).to_have_value("step 77")

    page.get_by_role("button", name="Find").click()
    page.get_by_role("link", name="Back to the log").click()
    page.get_by_label("Go to line").fill("5")
    page.get_by_label("Go to line").press("Enter")
    expect(page.locator(".line[aria-current]")).to_contain_text("step 5 |")
    expect(page.get_by_label("Words to find")).to_have_value("step 77")


def test_a_tab_that_failed_to_load_is_tried_again(page):
    page.locator("input[type=file]").set_input_files(sorted((CAPTURES / "nodes-missing").iterdir()))
    page.get_by_role("button", name="Diagnose").click()
    expect(page.get_by_label("Words to find")).to_be_visible()
    for name, path in ("Ranks", "**/ranks/"), ("Probes", "**/readings/"):
        page.route(path, lambda route: route.abort(), times=1)
        with page.expect_event("requestfailed"):
            page.get_by_role("tab", name=name).click()
        expect(page.locator("#toast")).to_have_text("The server does not answer.")
        page.get_by_role("tab", name=name).click()
        expect(page.get_by_role("tabpanel", name=name)).not_to_be_empty()
