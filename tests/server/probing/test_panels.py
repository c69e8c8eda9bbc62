"""The pages that ask for probes and wait for their results."""

import pytest
from django.db import connection

from accounts.models import AuditEntry
from background import running
from probing.models import ProbeRequest
from reports.models import Job
from tests.logs import KILLED
from tests.server.probing.asking import Agent, ask, row


class Panel:
    """As the page of a report that has just been diagnosed loads it."""

    def __init__(self, browser, report):
        self.browser, self.url = browser, f"/reports/{report['id']}/probing/?seen={Job.objects.get().diagnosis_id}"

    def does(self, **form):
        response = self.browser.post(self.url, form) if form else self.browser.get(self.url)
        assert response.status_code == 200
        return "reloads" if "HX-Refresh" in response else "polls" if b'"every ' in response.content else "rests"


def test_the_page_waits_for_a_request_that_is_about_to_be_made(agent, api, browser):
    panel = Panel(browser, api.report(KILLED, node="gpu-17"))
    assert panel.does() == "polls"
    running.sweep()
    assert panel.does() == "polls"
    agent.answer(agent.claim())
    assert panel.does() == "reloads"


def test_the_page_does_not_miss_a_result_that_comes_while_it_is_drawn(agent, api, browser, settings):
    settings.AUTO_PROBE = False
    panel = Panel(browser, api.report(KILLED, node="gpu-17"))
    assert (panel.does(), panel.does(node="gpu-17", probe="kernel-log")) == ("rests", "polls")
    request, answers = agent.claim(), []

    def answer_before_reading_requests(execute, sql, *more):
        if not answers and 'FROM "reports_proberequest"' in sql:
            answers.append(request)
            agent.answer(request)
        return execute(sql, *more)

    with connection.execute_wrapper(answer_before_reading_requests):
        assert panel.does() == "reloads"


def test_the_pages_ask_show_and_cancel(agent, browser, browser_as):
    ada, form = browser_as("ada", "triager"), {"node": "gpu-17, gpu-18", "probe": ["shm"]}
    assert [browser.post(path, form).status_code for path in ("/probe-requests/", "/nodes/gpu-17/probing/")] == [
        403
    ] * 2
    assert "No enrolled node is named gpu-18" in ada.post("/probe-requests/", form).text
    Agent("gpu-18")
    assert "shm on gpu-18" in ada.post("/probe-requests/", form, follow=True).text
    answered = agent.claim()
    assert "every" in ada.get("/nodes/gpu-17/probing/?waiting").text
    agent.answer(answered)
    assert "HX-Refresh" in ada.get("/nodes/gpu-17/probing/?waiting")
    assert "kernel-log" in ada.get(f"/probe-requests/{answered}/").text
    waiting = ProbeRequest.objects.open().get()
    assert "Cancelled. By ada." in ada.post(f"/probe-requests/{waiting.uid}/cancel/", follow=True).text


@pytest.mark.parametrize(("state", "words"), [("cancelled", "been cancelled already"), ("done", "had ended already")])
def test_a_late_cancel_says_so_and_is_not_audited(agent, triager, browser_as, state, words):
    request = ask(triager)
    if state == "done":
        agent.answer(agent.claim())
    else:
        triager.send(f"probe-requests/{request}/cancel")
    page = browser_as("tam", "triager").post(f"/probe-requests/{request}/cancel/", follow=True)
    assert (words in page.text, row(request).state) == (True, state)
    assert not AuditEntry.objects.filter(who="tam").exists()


def test_a_refused_probe_form_keeps_what_was_chosen(agent, browser_as):
    page = browser_as("ada", "triager").post(
        "/probe-requests/", {"node": "gpu-99", "probe": "shm", "include_busy": "on"}
    )
    assert (page.context["ticked"], 'name="include_busy" checked' in page.text) == (["shm"], True)
