from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import AuditEntry
from background import broker
from background.models import Work
from fleet.models import Node
from gputriage_agent import waking
from probing.fabric import models
from reports.models import Job, LogFile
from reports.store import blobs
from tests.logs import BARE_TIMEOUT, KILLED
from tests.server.fabric_members import FAILED, PASSED, Member, advance, get_ready, join, members, play_out

LONG_AGO = timezone.now() - timedelta(hours=1)


@pytest.fixture(autouse=True)
def no_automatic_probes(settings):
    settings.AUTO_PROBE = False


@pytest.fixture
def triager(api_as):
    return api_as("triager", "ada")


def start(triager, nodes, **more):
    response = triager.send("fabric-tests", {"nodes": [node.name for node in nodes], **more})
    assert response.status_code == 201, response.content
    return response.json()


def run(triager, nodes, answer=lambda own, pair: PASSED, **more):
    test = start(triager, nodes, **more)
    join(test, nodes)
    return play_out(test, nodes, triager, answer)


def latest(triager, test):
    return triager.get(f"fabric-tests/{test['id']}").json()


def answer_of(api, report):
    diagnosis = api.get(f"reports/{report['id']}").json()["diagnosis"]
    first = diagnosis["findings"][0]
    return first["entry"], first["confidence"], [culprit["host"] for culprit in diagnosis["culprits"]]


def with_bad(bad, result):
    return lambda own, pair: result if set(bad) <= set(pair) else PASSED


def test_a_healthy_fabric_is_done_with_no_suspect_and_leaves_no_work(triager):
    nodes = members(4)
    test = start(triager, nodes)
    assert (test["state"], test["pairs"], test["suspects"]) == ("queued", [], [])
    assert nodes[0].get("agent/poll").json()["waiting"]
    assert nodes[0].send("agent/claim?fabric_tests=true").json()["fabric_test"] == test["id"]
    join(test, nodes)
    test = play_out(test, nodes, triager)
    assert (test["state"], test["verdict"], test["rounds"], len(test["pairs"])) == ("done", "healthy", 3, 6)
    logs = triager.get(f"fabric-tests/{test['id']}/pairs/{test['pairs'][0]['id']}").json()["logs"]
    assert (test["pairs"][0]["transport"], list(logs.values())) == ("IB", [PASSED["log"]] * 2)
    assert (nodes[0].sync(test)["do"], nodes[0].get("agent/poll").json()["waiting"]) == ("stop", False)
    advance()
    assert not Work.objects.filter(task="advance-fabric-test").exists()
    assert AuditEntry.objects.filter(who="ada", action="started a fabric test", subject__contains="gpu-4").exists()


@pytest.mark.parametrize(
    ("bad", "result", "entry"),
    [
        (["gpu-3"], FAILED, "net.unreachable.fabric-test"),
        (["gpu-3"], PASSED | {"gb_per_second": 11}, "net.slow.fabric-test"),
        (["gpu-3"], {"outcome": "wrong"}, "gpu.wrong-results.fabric-test"),
        (["gpu-1", "gpu-3"], FAILED, "net.unreachable.fabric-test-link"),
    ],
)
def test_a_bare_timeout_gets_the_proven_cause(triager, api, browser_as, bad, result, entry):
    report = api.report(BARE_TIMEOUT)
    test = run(triager, members(4), with_bad(bad, result), report=report["id"])
    assert [suspect["nodes"] for suspect in test["suspects"]] == [bad]
    assert answer_of(api, report) == (entry, "confirmed", bad if len(bad) == 1 else [])

    evidence = api.get(f"reports/{report['id']}").json()["diagnosis"]["findings"][0]["evidence"][0]
    lines = b"".join(blobs.read(LogFile.objects.get(name=evidence["file"]).blob)).decode().split("\n")
    assert (evidence["source"], evidence["text"] in lines[evidence["line"] - 1]) == ("fabric-test", True)
    assert test["suspects"][0]["reason"] in api.get(f"reports/{report['id']}/digest").content.decode()
    ada, page = browser_as("ada", "triager"), f"/fabric-tests/{test['id']}/"
    for url in page, f"{page}pairs/{test['pairs'][0]['id']}/", f"/reports/{report['id']}/", "/fabric-tests/":
        assert ada.get(url).status_code == 200
    assert test["summary"] in ada.get(page).content.decode()


def test_a_fall_back_to_sockets_is_a_finding(triager, api):
    def answer(own, pair):
        return (FAILED if "gpu-2" in pair else PASSED) | {"transport": "Socket" if own == "gpu-2" else "IB"}

    report = api.report(BARE_TIMEOUT)
    assert run(triager, members(4), answer, report=report["id"])["doubts"] == []
    assert answer_of(api, report) == ("net.slow.fabric-test-sockets", "confirmed", ["gpu-2"])


def test_a_fault_that_cannot_be_the_jobs_is_not_its_cause(triager, api):
    nodes, bad = members(3), with_bad(["gpu-3"], FAILED)
    for report in api.report(BARE_TIMEOUT, nodes="gpu-1,gpu-2"), api.report(KILLED):
        before = answer_of(api, report)
        assert run(triager, nodes, bad, report=report["id"])["verdict"] == "faulty"
        assert answer_of(api, report) == before


def test_an_uploaded_copy_of_a_result_proves_nothing(triager):
    nodes = members(3)
    run(triager, nodes, with_bad(["gpu-3"], FAILED), report=triager.report(BARE_TIMEOUT)["id"])
    real = LogFile.objects.get(name__startswith="fabric-test")
    for number, sender in enumerate([triager, nodes[0]]):
        files = {"job.log": BARE_TIMEOUT, real.name: b"".join(blobs.read(real.blob))}
        diagnosis = sender.report_files(files, job=number, sender="server")["diagnosis"]
        assert [finding["cause"] for finding in diagnosis["findings"]] == ["dist.collective-timeout"]


def test_nobody_starts_until_all_are_ready_and_all_share_one_deadline(triager):
    nodes = members(4)
    test = start(triager, nodes)
    join(test, nodes)
    get_ready(test, nodes[:3])
    assert {node.sync(test)["do"] for node in nodes} == {"prepare"}
    get_ready(test, nodes[3:])
    models.FabricTest.objects.update(deadline=timezone.now() + timedelta(seconds=1000))
    orders = {node.name: node.sync(test) for node in nodes}
    assert all(order["do"] == "start" and 900 < order["seconds_left"] <= 1000 for order in orders.values())
    for first, second in (pair["nodes"] for pair in latest(triager, test)["pairs"]):
        assert (orders[second]["address"], orders[second]["port"]) == (Node.objects.get(name=first).address, 40000)


@pytest.mark.parametrize("how", ["falls silent", "leaves", "never answers", "is deleted"])
def test_a_member_that_is_lost_releases_its_partner_and_no_link_is_blamed(triager, how):
    *nodes, lost = members(4)
    test = start(triager, [*nodes, lost])
    join(test, [*nodes, lost])
    get_ready(test, [*nodes, lost])
    [partner] = {n for p in latest(triager, test)["pairs"] if lost.name in p["nodes"] for n in p["nodes"]} - {lost.name}
    for node in nodes:
        node.sync(test, round=1, answer=FAILED if node.name == partner else PASSED)
    if how == "leaves":
        lost.sync(test, leaving={"reason": "a rank was killed by signal 9"})
    elif how == "never answers":
        models.FabricTest.objects.update(deadline=LONG_AGO)
    else:
        Node.objects.filter(name=lost.name if how == "is deleted" else "").delete()
        models.Member.objects.filter(name=lost.name).update(seen_at=LONG_AGO)
    advance()
    test = play_out(test, nodes, triager)
    assert (test["verdict"], test["suspects"], test["doubts"]) == ("incomplete", [], [])
    assert [member["node"] for member in test["left_out"]] == [lost.name]


def test_a_late_start_counts_for_nothing_and_is_tried_again(triager):
    answers = iter([{"outcome": "late"}, FAILED])
    test = run(triager, members(2), lambda own, pair: next(answers, PASSED))
    assert ([pair["outcome"] for pair in test["pairs"]], test["verdict"]) == (["void", "passed"], "healthy")


@pytest.mark.parametrize(("coming", "state"), [(2, "running"), (1, "expired")])
def test_at_the_deadline_it_goes_on_without_those_that_never_came(triager, coming, state):
    nodes = members(3)
    test = start(triager, nodes)
    join(test, nodes[:coming])
    assert latest(triager, test)["pairs"] == []
    models.FabricTest.objects.update(deadline=LONG_AGO)
    advance()
    assert (latest(triager, test)["state"], nodes[2].sync(test)["do"]) == (state, "stop")


def test_cancelling_stops_the_members_and_names_nobody(triager):
    nodes = members(2)
    test = start(triager, nodes)
    assert "Another fabric test" in triager.send("fabric-tests", {"nodes": ["gpu-1", "gpu-2"]}).json()["detail"]
    join(test, nodes)
    get_ready(test, nodes)
    test = triager.send(f"fabric-tests/{test['id']}/cancel").json()
    assert nodes[0].sync(test, round=1, answer=FAILED)["do"] == "stop"
    advance()
    assert latest(triager, test) == test
    assert (test["state"], test["suspects"], test["pairs"][0]["outcome"]) == ("cancelled", [], "void")
    assert AuditEntry.objects.filter(action="cancelled a fabric test").exists()
    start(triager, nodes)


def test_a_test_outlives_its_job(triager):
    nodes = members(2)
    test = start(triager, nodes, report=triager.report(BARE_TIMEOUT)["id"])
    join(test, nodes)
    Job.objects.all().delete()
    assert play_out(test, nodes, triager)["verdict"] == "healthy"


def test_an_agent_of_release_1_is_never_handed_one(triager):
    old, new = Member("old", "192.0.2.9"), members(2)
    test = start(triager, [old, *new])
    assert old.send("agent/claim").json() == {"request": None}  # put back since its last heartbeat
    old.send("agent/heartbeat", {"version": "1.0.0", "mode": "daemon", "allows_active": True})
    join(test, new)
    assert latest(triager, test)["left_out"][0]["reason"] == "Its agent, version 1.0.0, cannot run fabric tests."
    assert not old.get("agent/poll").json()["waiting"]


@pytest.mark.parametrize(
    ("odd", "words"),
    [
        ({"allows_active": False}, "forbids active probes"),
        ({"address": "fe80::1"}, "no address"),
        ({"address": "peer.example.org"}, "no address"),
        ({"address": "127.0.0.1"}, "loopback"),
        ({"library": "NCCL 2.19.3"}, "the others have NCCL 2.28.9"),
        ({"offers": "192.0.2.77"}, "not the one that its last heartbeat gave"),
    ],
)
def test_a_node_that_would_fail_for_its_own_set_up_is_left_out(triager, odd, words):
    node = Member("odd", **{"address": "192.0.2.9"} | odd)
    node.offer["address"] = odd.get("offers", node.offer["address"])
    test = run(triager, [node, *members(2)])
    assert (test["verdict"], len(test["pairs"]), words in test["left_out"][0]["reason"]) == ("incomplete", 1, True)


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ({"nodes": ["gpu-1", "gpu-1"]}, "from 2 to"),
        ({"nodes": ["gpu-1", "192.0.2.2"]}, "No enrolled node is named 192.0.2.2"),
        ({"nodes": ["gpu-1", "gpu-2"], "command": "id"}, "command"),
        ({"nodes": ["gpu-1", "gpu-2"]}, "in the clusters east and west"),
        ({"nodes": ["gpu-1", "quiet"]}, "quiet: Its configuration forbids"),
    ],
)
def test_a_bad_order_is_refused(triager, order, words):
    members(2), Member("quiet", "192.0.2.9", allows_active=False)
    for name, cluster in ("gpu-1", "east"), ("gpu-2", "west"):
        Node.objects.filter(name=name).update(cluster=cluster)
    response = triager.send("fabric-tests", order)
    assert (response.status_code, words in response.json()["detail"]) == (400, True)


def test_only_a_member_may_speak_in_a_test(triager):
    *nodes, stranger = members(3)
    assert stranger.send(f"agent/fabric-tests/{start(triager, nodes)['id']}/sync").status_code == 404


def test_a_worker_is_woken_through_the_broker(triager, settings, monkeypatch):
    settings.NODE_BROKER_URL, sent = "redis://127.0.0.1/0", []
    monkeypatch.setattr(broker, "send", lambda url, task, queue, **_: sent.append(queue))
    start(triager, [*members(1), Member("sleeper", "192.0.2.9", mode="worker")])
    advance()
    assert sent == [waking.queue_of("sleeper")]


def test_the_form_keeps_what_was_typed_and_takes_the_fleets_filter(browser_as):
    members(2)
    ada = browser_as("ada", "triager")
    assert ">gpu-1 gpu-2</textarea>" in ada.get("/fabric-tests/?q=gpu").content.decode()
    page = ada.post("/fabric-tests/", {"nodes": "gpu-1, <b>"}).content.decode()
    assert ("No enrolled node is named &lt;b&gt;" in page, ">gpu-1, &lt;b&gt;</textarea>" in page) == (True, True)
    page = ada.post("/fabric-tests/", {"nodes": "gpu-1 gpu-2", "report": "deleted"}).content.decode()
    assert ("That report no longer exists" in page, ">gpu-1 gpu-2</textarea>" in page) == (True, True)


def test_a_refused_form_keeps_its_job_through_a_search(api, browser_as):
    members(2)
    ada, uid = browser_as("ada", "triager"), api.report("FATAL: the link stalled\n")["id"]
    address = f"/fabric-tests/?report={uid}"
    assert f'type="hidden" name="report" value="{uid}"' in ada.post(address, {"nodes": "gpu-1 gpu-22"}).text
    assert f'action="{address}"' in ada.get(f"{address}&find=gpu").text
    assert ada.post(address, {"nodes": "gpu-1 gpu-2"}, follow=True).context["test"].job.first_report.uid == uid


def test_the_pages_tell_a_test_that_has_ended_from_one_that_runs(triager, browser_as):
    nodes, browser = members(2), browser_as("tam", "triager")
    test = start(triager, nodes)
    path = f"/fabric-tests/{test['id']}/"
    join(test, nodes)
    assert "no log yet" in browser.get(f"{path}pairs/{latest(triager, test)['pairs'][0]['id']}/").text
    play_out(test, nodes, triager)
    assert "nothing was cancelled" in browser.post(f"{path}cancel/", follow=True).text
    running = start(triager, nodes)
    assert "nothing was cancelled" not in browser.post(f"/fabric-tests/{running['id']}/cancel/", follow=True).text
