"""A list's search box takes several words in any order and letter case, and keeps the list's other filters."""

import re
from importlib import import_module

import pytest
from django.db import connection
from django.utils import timezone

from actions.models import Cluster
from fleet.models import Node
from probing.fabric.models import FabricTest
from reports.models import Job
from tests.logs import KILLED, OOM, XID_79
from tests.server.on_call import Agent


@pytest.fixture
def ada(browser_as):
    return browser_as("ada", "admin")


def kept_filters(response):
    form = re.search(r'(?s)<form class="search[^"]*" role="search".*?</form>', response.text)[0]
    return dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', form))


def test_jobs_are_found_by_words_that_are_apart_in_the_title(api, ada):
    api.report(OOM, job="1")
    api.report(KILLED, job="2")
    found = [[job.name for job in ada.get("/jobs/", {"q": q}).context["page"]] for q in ("MEMORY gpu", "memory zebra")]
    assert found == [["1"], []]


def test_the_last_words_of_a_pasted_line_count_too(api, api_as):
    line = "the broker of the third floor has refused each of our requests for a new lease on the"
    for job in "tape", "disk":
        api.report(f"FATAL: {line} {job}\n", job=job[0])
    found = api_as("triager", "lee").get("issues", q=f"{line} disk").json()["items"]
    assert [issue["title"].split()[-1] for issue in found] == ["disk"]


def test_nodes_are_found_by_parts_of_their_names(api_as, ada):
    for name in "rack7-gpu-01", "rack7-gpu-02", "rack8-gpu-01":
        Node.objects.create(name=name)
    found = api_as("triager", "lee").get("nodes", q="GPU-01\track7").json()["items"]
    assert [node["name"] for node in found] == ["rack7-gpu-01"]
    assert ">rack7-gpu-01</textarea>" in ada.get("/fabric-tests/?q=GPU-01+rack7").text


def test_users_and_the_audit_trail_are_found_by_several_words(ada):
    for name in "kim.park", "kim.novak":
        ada.post("/settings/users/", {"username": name, "role": "user"})
    assert [str(person) for person in ada.get("/settings/users/?q=PARK+kim").context["page"]] == ["kim.park"]
    assert [row.subject for row in ada.get("/settings/audit/?q=Ada+created+novak").context["page"]] == [
        "kim.novak as user"
    ]


def test_a_search_keeps_the_other_filters_and_starts_at_the_first_page(ada):
    jobs = ada.get("/jobs/?user=kim&state=TIMEOUT&verdict=cause&page=2&q=memory")
    assert kept_filters(jobs) == {"user": "kim", "state": "TIMEOUT"}
    assert kept_filters(ada.get("/nodes/?cluster=east&health=faulty")) == {"cluster": "east", "health": "faulty"}


@pytest.fixture
def two_jobs(api_as):
    collector = api_as("cluster", "north")
    run = {"job_name": "Llama-SFT", "nodes": "Rack7-GPU-17,rack9-idle", "state": "FAILED"}
    collector.report_files({"logs/Träin-Übung.out": OOM}, job="48213_7", node="Rack7-GPU-17", **run)
    collector.report_files({"worker.err": KILLED}, job="555", node="rack7-gpu-1", state="TIMEOUT")


def found_everywhere(ada, api, **query):
    """The ids of the jobs that each list gives, having checked that they agree."""
    jobs = sorted(job.name for job in ada.get("/jobs/", query).context["page"])
    for path in "reports", "runs":
        listed = api.get(path, **query).json()
        assert (sorted(row["job"] for row in listed["items"]), listed["count"]) == (jobs, len(jobs)), path
    issues = list(ada.get("/issues/", query | {"owner": "any"}).context["page"])
    assert sorted(Job.objects.filter(occurrence__issue__in=issues).values_list("name", flat=True)) == jobs
    return jobs


def test_jobs_and_issues_are_found_by_part_of_a_node_a_file_or_an_id(two_jobs, ada, api_as):
    api, both = api_as("admin", "ada"), ["48213_7", "555"]
    wanted = dict.fromkeys(["7-gpu-17", "8213", "ÜBUNG.OUT", "llama", "9-idle", "17", "memory gpu-17"], both[:1])
    wanted |= {"GPU-1": both, '"RACK7-gpu-1"': ["555"], "worker 55": ["555"], "worker 8213": [], "%": [], "4_2": []}
    assert {q: found_everywhere(ada, api, q=q) for q in wanted} == wanted
    assert found_everywhere(ada, api, q="gpu-1", job="555") == ["555"]
    assert found_everywhere(ada, api, q="gpu-1", cluster="south") == []


def test_a_job_is_found_by_a_later_report_and_by_a_host_that_only_its_log_names(api, browser):
    first = api.report("Dec 25 02:53:50 dgx-Seven kernel: " + XID_79[XID_79.index("NVRM") :])
    api.report(KILLED, attach_to=first["id"], node="late-node", filename="late.txt")
    assert [len(browser.get("/jobs/", {"q": q}).context["page"]) for q in ("x-seven", "late-n", "e.txt")] == [1, 1, 1]


def test_an_upgrade_gathers_the_names_of_stored_jobs(two_jobs):
    def names():
        return [(set(text.split()), text[0], text[-1]) for text in Job.objects.values_list("search_names", flat=True)]

    kept = names()
    Job.objects.update(search_names="")
    import_module("reports.migrations.0007_names_of_jobs").gather_names(None, connection.schema_editor())
    assert names() == kept


def test_good_runs_actions_probe_requests_and_fabric_tests_are_found_by_part_of_a_node(api_as, ada):
    api, cluster, now = api_as("admin", "ada"), Cluster.objects.create(name="north"), timezone.now()
    for job, name in ("4411", "rack7-a"), ("90", "rack8-b"):
        Agent(name)
        api.send("probe-requests", {"node": name, "probes": ["disk"]})
        proposed = {"kind": "requeue", "state": "proposed", "source": "triager", "found_at": now}
        cluster.actions.create(node_name=name, job_name=job, **proposed)
        test = FabricTest.objects.create(node_count=2, state="done", deadline=now)
        test.members.create(node=Node.objects.get(name=name), name=name)
        run = {"key": job, "job": job, "nodes": [name], "gpus": 1, "started_at": now, "ended_at": now}
        api_as("cluster", "north").send("collector/runs", {"runs": [run]})
    assert [api.get(path, q="K7-A").json()["count"] for path in ("runs", "actions", "probe-requests")] == [1, 1, 1]
    assert [action.node_name for action in ada.get("/actions/?q=441").context["proposed"]] == ["rack7-a"]
    assert [order.node.name for order in ada.get("/probe-requests/?q=K8").context["requests"]] == ["rack8-b"]
    assert ada.get("/fabric-tests/?find=K8").context["fabric_tests"] == [test]
    assert kept_filters(ada.get("/actions/?cluster=north&q=4&page=2")) == {"cluster": "north"}


def test_the_list_of_jobs_shows_the_filters_that_came_in_its_address(api, browser):
    api.report(OOM, cluster="north")
    assert '<span class="tag">cluster: north</span>' in browser.get("/jobs/?cluster=north").text
    assert "cluster:" not in browser.get("/jobs/?cluster=").text


@pytest.mark.parametrize("gap", ["\t", "\N{NO-BREAK SPACE}", "\N{ZERO WIDTH SPACE} "])
def test_words_that_were_copied_from_a_table_are_searched_for(ada, api, gap):
    api.report(OOM, job="48213")
    api.report(KILLED, job="48214")
    words = f"48213{gap}memory{gap}"
    assert [job.name for job in ada.get("/jobs/", {"q": words}).context["page"]] == ["48213"]
    [issue] = ada.get("/issues/", {"q": words, "owner": "any"}, follow=True).context["page"]
    [other] = ada.get("/issues/", {"q": "48214", "owner": "any"}).context["page"]
    offered = ada.get("/issues/merge/", {"q": words, "issue": other.pk}).context["offered"]
    assert [found for found, _ in offered] == [issue]


def test_a_search_of_the_knowledge_base_keeps_its_family(browser):
    assert '<input type="hidden" name="family" value="shm">' in browser.get("/kb/?family=shm").text
