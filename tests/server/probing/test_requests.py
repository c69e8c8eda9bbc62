"""Who may ask a node for which probes, and how a request is merged, answered, cancelled or given up."""

import pytest

from background import running
from fleet.enrolment import enrol
from fleet.models import Node
from gputriage_agent import catalogue
from probing import requests, states
from probing.models import ProbeRequest
from reports.models import Job, Report
from tests.logs import KILLED, XID_79, steps, watchdog
from tests.server.on_call import ago
from tests.server.probing.asking import Agent, ask, cause_of, order, row, time_passes


@pytest.mark.parametrize(
    "wrong",
    [
        {"probes": []},
        {"probes": ["nvml; reboot"]},
        {"probes": ["--python=/tmp/python"]},
        {"options": {"python": 1}},
        {"options": {"since_hours": "/etc/passwd"}},
        {"options": {"since_hours": 1.5}},
        {"options": {"since_hours": True}},
        {"options": {"since_hours": 0}},
        {"options": {"since_hours": 721}},
        {"command": "reboot"},
        {"node": "../gpu-17"},
        {"node": "gpu-99"},
    ],
    ids=str,
)
def test_a_request_holds_only_known_names_and_bounded_numbers(agent, triager, wrong):
    assert triager.send("probe-requests", {"node": "gpu-17", "probes": ["nvml"]} | wrong).status_code == 400
    assert agent.claim() is None


def test_a_refusal_spells_the_option_as_it_must_be_typed(agent, triager):
    assert "since_hours" in order(triager, options={"since_hours": 0}).json()["detail"]


def test_the_node_is_told_only_the_probes_and_their_options(agent, triager):
    request = ask(triager, "kernel-log", "nvml", options={"since_hours": 720})
    told = {"id": request, "probes": ["nvml", "kernel-log"], "options": {"since_hours": 720}}
    assert agent.send("agent/claim").json()["request"] == told


def test_a_user_may_ask_only_for_passive_probes_on_the_nodes_of_their_own_job(agent, api, api_as):
    Agent("gpu-18")
    report = api.report(KILLED, node="gpu-17")["id"]
    assert order(api).status_code == 403
    assert order(api, "cuda", report=report).status_code == 403
    assert order(api, node="gpu-18", report=report).status_code == 403
    assert order(api_as("user", "lee"), report=report).status_code == 404
    request = ask(api, report=report)
    assert api.get(f"probe-requests/{request}").json()["requester"] == "kim"
    assert api_as("user", "lee").get(f"probe-requests/{request}").status_code == 404
    assert api_as("user", "lee").get("probe-requests").json()["count"] == 0


def test_machines_cannot_ask_and_people_cannot_claim(agent, triager, api_as):
    assert [order(api).status_code for api in (agent, api_as("submit"), api_as("enroll"))] == [403] * 3
    assert triager.send("agent/claim").status_code == 403


def test_a_sample_job_which_everyone_sees_gets_no_real_results(agent, api):
    report = api.report(KILLED, node="gpu-17")["id"]
    Job.objects.update(is_sample=True)
    assert order(api, report=report).status_code == 400


def test_a_node_can_forbid_active_probes_and_then_a_batch_asks_nobody(agent, triager):
    Agent("gpu-18", allows_active=False)
    batch = {"nodes": ["gpu-17", "gpu-18"], "probes": ["cuda"]}
    assert "gpu-18" in triager.send("probe-requests/batch", batch).json()["detail"]
    assert not ProbeRequest.objects.exists()
    assert triager.send("probe-requests/batch", batch | {"probes": ["nvml"]}).json()["count"] == 2
    assert order(triager, "cuda").status_code == 201


def test_a_node_can_refuse_or_answer_only_its_own_requests(agent, triager):
    request, other = ask(triager), Agent("gpu-18")
    assert (other.claim(), agent.claim()) == (None, request)
    other.answer(request)
    assert other.send(f"agent/requests/{request}/refuse", {"reason": "no"}).status_code == 404
    assert row(request).state == "running"
    agent.send(f"agent/requests/{request}/refuse", {"reason": "it is\0 forbidden"})
    assert (row(request).state, row(request).error) == ("failed", "The node says: it is forbidden")


def test_equal_requests_merge_while_they_wait_and_the_result_joins_each_job(agent, triager):
    first, second = (triager.report(KILLED, node="gpu-17") for _ in range(2))
    request = ask(triager, "nvml", "kernel-log", report=first["id"])
    assert ask(triager, "kernel-log", "nvml", report=second["id"]) == request
    assert ask(triager, "kernel-log", "nvml", options={"since_hours": 1}) != request
    assert agent.claim() == request
    assert ask(triager, "nvml", "kernel-log") != request
    agent.answer(request)
    running.sweep()
    assert cause_of(triager, first) == cause_of(triager, second) == "host.out-of-memory"


def test_a_node_runs_one_request_at_a_time_and_the_oldest_first(agent, triager):
    first, second = ask(triager, "shm"), ask(triager, "nvml")
    assert (agent.claim(), agent.claim(), row(second).state) == (first, first, "queued")
    agent.answer(first)
    assert (row(first).state, agent.claim()) == ("done", second)


def test_a_request_that_keeps_ending_the_agent_is_given_up(agent, triager):
    deadly, behind = ask(triager, "cuda"), ask(triager)
    assert [agent.claim() for _ in range(states.MOST_ATTEMPTS + 1)] == [deadly] * states.MOST_ATTEMPTS + [behind]
    assert row(deadly).state == "failed"


def test_the_request_of_an_offline_node_says_so_and_expires(agent, triager, settings):
    request = ask(triager)
    time_passes(seconds=settings.PROBE_WAIT_SECONDS - 60)
    shown = triager.get(f"probe-requests/{request}").json()
    assert (shown["state"], shown["node_online"]) == ("queued", False)
    time_passes(seconds=60)
    assert (row(request).state, row(request).error, agent.claim()) == ("expired", "The node is offline.", None)


def test_a_node_is_called_busy_only_if_it_was(agent, triager, settings):
    settings.PROBE_WAIT_SECONDS = 30
    ignored = ask(triager)
    time_passes(seconds=30)
    long, behind = ask(triager, "nccl"), ask(triager)
    agent.claim()
    time_passes(seconds=30)
    assert [row(request).state for request in (ignored, long, behind)] == ["expired", "running", "expired"]
    assert ("busy" in row(ignored).error, "busy" in row(behind).error) == (False, True)


def test_a_result_that_comes_twice_counts_once(agent, triager):
    request = ask(triager, report=triager.report(KILLED, node="gpu-17")["id"])
    first = agent.answer(agent.claim())
    agent.answer(request)
    assert [row(request).result.uid, *(linked.uid for linked in Job.objects.get().linked_reports.all())] == [
        first["id"]
    ] * 2
    assert list(Job.objects.get().diagnoses.order_by("pk").values_list("verdict", flat=True)) == ["symptom", "cause"]


@pytest.mark.parametrize("state", ["failed", "cancelled"])
def test_a_late_result_updates_the_node_but_not_the_request_or_its_job(agent, triager, state):
    request = ask(triager, report=triager.report(KILLED)["id"])
    agent.claim()
    if state == "cancelled":
        triager.send(f"probe-requests/{request}/cancel")
    time_passes(minutes=2)
    agent.answer(request)
    assert (row(request).state, row(request).result, Job.objects.get().report_count) == (state, None, 1)
    assert Node.objects.get().facts["kernel-log.oom_kills"] == 1


def test_a_cancelled_request_is_not_given_out_and_a_finished_one_stays_done(agent, api):
    report = api.report(KILLED, node="gpu-17")["id"]
    assert api.send(f"probe-requests/{ask(api, report=report)}/cancel").json()["state"] == "cancelled"
    assert agent.claim() is None
    request = ask(api, report=report)
    agent.answer(agent.claim())
    assert api.send(f"probe-requests/{request}/cancel").json()["state"] == "done"


def test_a_user_cannot_cancel_what_another_is_waiting_for(agent, api, api_as, triager):
    lee = api_as("user", "lee")
    [request] = {ask(user, report=user.report(KILLED, node="gpu-17")["id"]) for user in (api, lee)}
    assert [user.send(f"probe-requests/{request}/cancel").status_code for user in (api, lee, triager)] == [
        403,
        403,
        200,
    ]


@pytest.mark.parametrize(("askers", "status"), [("automatic user", 200), ("user triager", 403), ("triager user", 403)])
def test_a_user_cancels_their_merged_request_unless_a_triager_asked_too(agent, api, triager, askers, status):
    report = api.report(KILLED, node="gpu-17")["id"]
    wanted = {"node": "gpu-17", "probes": catalogue.PASSIVE, "report": report}
    for asker in askers.split():
        if asker == "automatic":
            running.sweep()
        else:
            assert {"user": api, "triager": triager}[asker].send("probe-requests", wanted).status_code < 300
    assert api.send(f"probe-requests/{ProbeRequest.objects.get().uid}/cancel").status_code == status


def test_a_failure_on_an_enrolled_node_asks_for_the_passive_probes_once(agent, api):
    report = api.report(KILLED, node="gpu-17.cluster.example")
    running.sweep()
    request = ProbeRequest.objects.get()
    assert (request.probes, request.requester) == (catalogue.PASSIVE, None)
    agent.answer(agent.claim())
    time_passes(seconds=10)
    assert (cause_of(api, report), ProbeRequest.objects.count()) == ("host.out-of-memory", 1)


@pytest.mark.parametrize(
    ("log", "labels", "is_on"),
    [(KILLED, {}, False), (steps(3), {}, True), (KILLED, {"node": "x"}, True), (KILLED, {"failed_at": 1.7e9}, True)],
    ids=["turned off", "no failure", "not enrolled", "long ago"],
)
def test_nothing_is_asked_by_itself_when(agent, api, settings, log, labels, is_on):
    settings.AUTO_PROBE = is_on
    api.report(log, **{"node": "gpu-17"} | labels)
    running.sweep()
    assert not ProbeRequest.objects.exists()


def test_a_large_job_probes_only_some_nodes_but_always_its_culprit(api):
    for number in range(requests.MOST_NODES_OF_A_JOB + 4):
        enrol(f"gpu-{number}", "", is_workstation=False)
        api.report(watchdog(number), node=f"gpu-{number}", job="7")
    Report.objects.update(received_at=ago(seconds=5))
    time_passes(seconds=10)
    assert ProbeRequest.objects.count() == requests.MOST_NODES_OF_A_JOB
    spared = Node.objects.filter(requests=None).last()
    api.report(XID_79, node=spared.name, job="7")
    Report.objects.update(received_at=ago(seconds=5))
    time_passes(seconds=10)
    assert (spared.requests.count(), ProbeRequest.objects.count()) == (1, requests.MOST_NODES_OF_A_JOB + 1)
