import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from fleet.models import Node
from gputriage import demo
from kb.current import current
from reports.models import Blob, Job
from reports.store import blobs
from tests.logs import OOM, crash, steps, watchdog
from triage.models import Alert, Issue

HOSTILE = "<script>alert(1)</script>{{7*7}}`</code><img src=x>`\x1b]0;title\x07"
FRAGMENT = {"HX-Request": "true"}


def numbers(response):
    return [int(number) for number in re.findall(r'tabindex="-1">(\d+)</a>', response.text)]


def test_a_paste_leads_to_its_answer(browser):
    page = browser.post("/", {"text": OOM.replace("\n", "\r\n")}, follow=True)
    assert "Job problem" in page.text
    assert "file=pasted.log&amp;line=4" in page.text


def test_a_refused_paste_says_why(browser):
    assert "Paste a log or choose a file" in browser.post("/", {"text": " "}).text
    image = SimpleUploadedFile("shot.png", b"\x89PNG\r\n\x1a\n")
    response = browser.post("/", {"files": image}, headers={"Accept": "application/json"})
    assert (response.status_code, "screenshot" in response.json()["detail"]) == (400, True)


def test_the_form_needs_its_csrf_token(browser_as):
    browser = browser_as("kim", enforce_csrf_checks=True)
    assert browser.post("/", {"text": OOM}).status_code == 403
    token = re.findall(r'csrfmiddlewaretoken" value="(\w+)', browser.get("/").text)[-1]
    assert browser.post("/", {"text": OOM, "csrfmiddlewaretoken": token}).status_code == 302


def test_a_logs_text_stays_text(api, browser):
    uid = api.report(crash(f"ValueError: {HOSTILE}"), filename="<b>.log", node="<i>", job="<u>")["id"]
    for path in "/", "/jobs/", f"/reports/{uid}/", f"/reports/{uid}/log/":
        response = browser.get(path)
        assert ("&lt;script&gt;alert(1)&lt;/script&gt;{{7*7}}" if uid in path else "&lt;u&gt;") in response.text
        assert not re.search("<script>|<img src=x|<b>|<i>|<u>|\x1b", response.text)
        assert "default-src 'self'" in response["Content-Security-Policy"]


def test_markdown_keeps_a_logs_text_inert(api, browser):
    markdown = browser.get(api.report(crash("ValueError: ``` [a](http://x) @all"))["url"]).context["markdown"]
    assert "\n````\njob.log:4: ValueError: ``` [a](http://x) @all\n````\n" in markdown
    assert "\\[a\\](http://x) @\u200ball" in markdown


def test_the_viewer_opens_at_a_line_and_loads_by_windows(api, browser):
    log = f"/reports/{api.report(steps(1000))['id']}/log/"
    assert numbers(browser.get(log, {"line": 500})) == list(range(400, 600))
    assert numbers(browser.get(log, {"before": 150}, headers=FRAGMENT)) == list(range(1, 150))
    assert numbers(browser.get(log, {"after": 900}, headers=FRAGMENT)) == list(range(901, 1001))
    assert numbers(browser.get(log, {"line": "9" * 40}))[-1] == numbers(browser.get(log, {"line": "x"}))[-1] == 1000


@pytest.mark.parametrize("ending", ["", "\n"])
def test_any_line_can_be_read_across_frames(api, monkeypatch, ending):
    monkeypatch.setattr(blobs, "FRAME_BYTES", 16)
    lines = [f"{number}" + "x" * (number * 7 % 45) for number in range(40)] + ["", "", "y" * 15, "last"]
    api.report("\n".join(lines) + ending)
    blob = Blob.objects.get()
    for first in range(1, len(lines) + 2):
        expected = [(number, line.encode()[:20]) for number, line in enumerate(lines, 1)][first - 1 : first + 4]
        assert list(blobs.read_lines(blob, first, 5, 20)) == expected


def test_a_pending_report_shows_progress(api, browser, settings):
    settings.MAX_INLINE_BYTES = 0
    url = api.report(OOM)["url"]
    assert "<progress" in browser.get(url + "status/").text
    assert "This page updates by itself" in browser.get(url).text


def test_the_rank_grid_marks_the_culprit(api, browser):
    grid = browser.get(api.report("".join(watchdog(rank) for rank in range(256) if rank != 99))["url"] + "ranks/").text
    assert re.findall(r'cell culprit" tabindex="-1" title="Rank (\d+)', grid) == ["99"]


@pytest.mark.slow
def test_every_entry_has_a_page(browser):
    assert {browser.get(f"/kb/entries/{name}/").status_code for name in current().entries} == {200}
    assert browser.get("/kb/entries/gpu.haunted/").status_code == 404


@pytest.mark.parametrize("query", ["fragmented memory", "nvmlDeviceGetHandleByIndex(2) failed: Unknown Error"])
def test_search_by_words_or_by_message(browser, query):
    found = browser.get("/kb/", {"q": query}).context["entries"][0]
    assert found.id in ("cuda.out-of-memory.fragmented", "gpu.lost.nvml-handle")


@pytest.mark.parametrize(
    ("query", "start"),
    [("xid79", "gpu.lost.xid-off-the-bus"), ("XID48", "gpu.ecc"), ("WSL2 out of memory", "wsl.pinned-memory.limit")],
)
def test_search_puts_the_entry_that_is_about_the_words_first(browser, query, start):
    assert browser.get("/kb/", {"q": query}).context["entries"][0].id.startswith(start)


@pytest.mark.slow
def test_samples_are_marked_and_removable(api, browser, browser_as, log_store):
    api.report(OOM)
    count = demo.load()
    assert (
        "".join(browser.get("/jobs/", {"page": page}).text for page in (1, 2)).count('<span class="tag">sample</span>')
        == count
    )
    triager = browser_as("ada", "triager")
    assert all(nodes for _, nodes in triager.get("/nodes/").context["counts"])
    assert all(word in triager.get("/issues/").text for word in ("To drain", ">new<", ">sample<"))
    assert not Alert.objects.exists()
    assert demo.remove() == count
    assert (Node.objects.count(), Issue.objects.get().job_count) == (0, 1)
    assert (Job.objects.count(), len(list(log_store.rglob("*.zst")))) == (1, 1)


def test_the_health_check_answers_on_any_host_name(client, settings):
    settings.ALLOWED_HOSTS, settings.SECURE_SSL_REDIRECT = ["triage.example.org"], True
    assert [client.get(path, HTTP_HOST="10.0.0.7").status_code for path in ("/healthz", "/sign-in/")] == [200, 400]


def test_an_earlier_answer_opens_and_a_wrong_upload_can_be_removed(api, browser):
    first = api.report(steps(5))
    wrong, other = api.report(OOM, attach_to=first["id"]), api.report(OOM)
    page = browser.get(first["url"]).text
    [earlier] = re.findall(r'href="(\?diagnosis=\d+)"', page)
    assert "with no error" in browser.get(first["url"] + earlier).context["headline"].title
    assert browser.get(other["url"] + earlier).status_code == 404
    assert re.search(rf'/reports/{wrong["id"]}/delete/">\s*(<input[^>]*>\s*)+<button[^>]*name="file"', page)
    assert 'name="file"' not in browser.get(other["url"]).text


def test_the_files_tab_names_what_was_not_stored_through_each_of_the_jobs_uploads(api, browser):
    not_text = b"\0\0\0\1\2\3" * 99
    first = api.report_files({"a.log": OOM, "first.safetensors": not_text})
    second = api.report_files({"b.log": "done\n", "second.safetensors": not_text}, attach_to=first["id"])
    for report in first, second:
        rows = re.findall(r">(\S+)</td><td[^>]*>Not stored", browser.get(report["url"]).text)
        assert rows == ["first.safetensors", "second.safetensors"]
