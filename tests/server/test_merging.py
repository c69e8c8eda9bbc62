"""Merged issues are one from then on: their jobs, history, counts, costs and links."""

import pytest
from django.db.models import Sum

from accounts.models import AuditEntry
from background.tasks import TASKS
from costs.models import IssueCost
from reports.deletion import delete_jobs
from reports.diagnoses.diagnose import diagnose
from reports.models import Job, Report
from tests.logs import KILLED, OOM
from tests.server.on_call import ago, lost_gpu, time_passes
from triage.models import Activity, Issue

BROKER, LEASE = "FATAL: the broker refused us\n", "FATAL: the lease ran out\n"


@pytest.fixture
def triager(api_as):
    return api_as("triager", "ada")


@pytest.fixture
def ada(browser_as):
    return browser_as("ada", "triager")


@pytest.fixture
def fail(api_as):
    """Reports a job of 8 GPU-hours, and returns its issue's id."""
    collector = api_as("cluster", "north")

    def report(log, days_ago=0, **labels):
        job, ended = str(Report.objects.order_by("pk").values_list("pk", flat=True).last()), ago(days=days_ago)
        run = {"state": "FAILED", "gpus": 8, "started_at": ended.timestamp() - 3600, "failed_at": ended.timestamp()}
        sent = collector.report(log, job=f"j{job}", **run, **labels)
        return Issue.objects.get(occurrences__job__reports__uid=sent["id"]).pk

    return report


@pytest.fixture
def merge(triager):
    def send(survivor, *ids, status=200):
        response = triager.send(f"issues/{survivor}/merge", {"ids": ids})
        assert response.status_code == status, response.content
        return response.json()

    return send


def listed(triager):
    """Each issue's jobs and GPU-hours, having checked the counts by day."""
    assert all(i.job_count == i.by_day for i in Issue.objects.annotate(by_day=Sum("days__count", default=0)))
    return {issue["id"]: (issue["job_count"], issue["gpu_hours"]) for issue in triager.get("issues").json()["items"]}


def test_jobs_history_counts_and_costs_follow(fail, merge, triager):
    kept, other, apart = fail(OOM, 2), fail(KILLED, 5), fail(BROKER)
    fail(KILLED, 1)
    before = triager.get(f"issues/{kept}").json()
    theirs = triager.send(f"issues/{other}", {"comment": "Storage knows.", "assignee": "ada"}, "patch").json()
    after = merge(kept, other)
    assert listed(triager) == {kept: (3, 24), apart: (1, 8)}
    assert (after["title"], after["assignee"]) == (before["title"], "ada")
    assert (after["first_seen_at"], after["last_seen_at"]) == (theirs["first_seen_at"], theirs["last_seen_at"])
    history = triager.get(f"issues/{kept}/activity").json()["items"]
    assert [(row["action"], row["text"], row["from_issue"]) for row in history] == [
        (f"Merged issue {other} into this", theirs["title"], None),
        (None, "Storage knows.", other),
        ("Assigned to ada", "", other),
    ]
    audited = AuditEntry.objects.get(action="merged")
    assert (audited.who, audited.subject) == ("ada", f"issue {other} into issue {kept}")


def test_later_jobs_and_new_diagnoses_land_in_the_survivor_through_several_merges(fail, merge, triager):
    first, second, third = fail(BROKER), fail(KILLED), fail(OOM)
    title = Issue.objects.get(pk=third).title
    merge(second, first)
    merge(third, second)
    assert {fail(BROKER), fail(OOM), fail(KILLED)} == {third}
    for job in Job.objects.all():
        diagnose(job)
    assert (listed(triager), Issue.objects.get(pk=third).title) == ({third: (6, 48)}, title)


def test_a_job_that_leaves_or_is_deleted_is_counted_out_of_the_survivor(fail, merge, triager):
    kept, other = fail(KILLED), fail(BROKER)
    fail(BROKER)
    merge(kept, other)
    _, leaving, deleted = Job.objects.order_by("pk")
    triager.report(OOM, attach_to=leaving.first_report.uid)
    delete_jobs(Job.objects.filter(pk=deleted.pk))
    assert listed(triager) == {kept: (1, 8), leaving.occurrence.issue_id: (1, 8)}
    assert sorted(IssueCost.objects.values_list("runs", flat=True)) == [1, 1]


def test_expired_jobs_go_on_counting_and_retention_keeps_the_merge(fail, merge, triager, settings):
    def expire():
        Report.objects.update(received_at=ago(days=40))
        TASKS["start-retention"].run("")
        time_passes()

    settings.RETENTION_DAYS = 30
    [kept], [other] = {fail(OOM, days) for days in (50, 40)}, {fail(KILLED, days) for days in (41, 42, 43)}
    expire()
    merge(kept, other)
    expire()
    assert (Job.objects.count(), fail(KILLED), listed(triager)) == (2, kept, {kept: (6, 48)})


def test_old_links_and_stale_forms_lead_to_the_survivor(fail, merge, triager, ada):
    kept, other = fail(OOM), fail(KILLED)
    merge(kept, other)
    page = ada.get(f"/issues/{other}/", follow=True)
    assert (page.context["issue"].pk, f"Issue {other} has been merged into this one" in page.text) == (kept, True)
    assert page.context["lead"]["cause"] == "cuda.out-of-memory"  # and not that of the latest job
    assert ada.post(f"/issues/{other}/", {"comment": "Typed before the merge"}).url == f"/issues/{kept}/"
    assert Activity.objects.get(text="Typed before the merge").issue_id == kept
    assert len(ada.get(f"/jobs/?issue={other}").context["page"]) == 2
    assert triager.get("reports", issue=other).json()["count"] == 2
    assert triager.get(f"issues/{other}").json()["id"] == kept
    assert triager.send(f"issues/{other}", {"state": "muted"}, "patch").json()["id"] == kept
    assert [issue["id"] for issue in triager.get("issues", q="merged").json()["items"]] == []


def test_merging_again_or_the_other_way_round_does_nothing(fail, merge, triager):
    kept, other = fail(OOM), fail(KILLED)
    assert [merge(*ids)["id"] for ids in ((kept, other), (kept, other), (other, kept))] == [kept] * 3
    assert (listed(triager), Activity.objects.count()) == ({kept: (2, 16)}, 1)


def test_a_bad_merge_says_why_and_changes_nothing(fail, merge, triager):
    kept, other, third, sample = fail(OOM), fail(KILLED), fail(BROKER), fail(LEASE)
    Issue.objects.filter(pk=sample).update(is_sample=True)
    merge(kept, other)
    before = listed(triager)
    for ids, why in [
        ((kept, kept), "at least two"),
        ((kept, third, 10**9), "no issue 1000000000"),
        ((kept, third, sample), "sample"),
        ((third, other), f"now part of issue {kept}"),
        ((other, third), f"now part of issue {kept}"),
    ]:
        assert why in merge(*ids, status=400)["detail"]
    merge(10**9, kept, status=404)
    assert listed(triager) == before


@pytest.mark.parametrize(("days_ago", "state"), [(1, ("resolved", False)), (0, ("open", True))])
def test_a_failure_after_the_survivors_fix_is_a_regression(fail, merge, triager, days_ago, state):
    kept = fail(OOM, 2)
    triager.send(f"issues/{kept}", {"state": "resolved"}, "patch")
    merged = merge(kept, fail(KILLED, days_ago))
    assert (merged["state"], merged["is_regression"]) == state


def test_a_mute_still_waits_for_as_many_jobs(fail, merge, triager):
    kept, other = fail(OOM), fail(KILLED)
    triager.send(f"issues/{kept}", {"state": "muted", "muted_for_jobs": 2}, "patch")
    merge(kept, other)
    assert [Issue.objects.get(pk=fail(KILLED)).state for _ in range(2)] == ["muted", "open"]


def test_faults_of_two_nodes_become_an_issue_of_neither(fail, merge, triager):
    kept, other = (fail(lost_gpu(), node=node) for node in ("gpu-1", "gpu-2"))
    assert merge(kept, other)["node"] is None
    assert [issue["id"] for issue in triager.get("issues", node="gpu-2").json()["items"]] == [kept]


def test_no_line_of_a_log_outlasts_the_log_in_a_title(fail, merge):
    kept, other = fail(BROKER), fail(LEASE)
    fail(OOM)
    merge(kept, *Issue.objects.values_list("pk", flat=True))
    delete_jobs(Job.objects.filter(verdict="unknown"))
    left = [*Issue.objects.values_list("title", flat=True), *Activity.objects.values_list("text", flat=True)]
    assert "FATAL" not in " ".join([*left, *AuditEntry.objects.values_list("subject", flat=True)])
    assert Issue.objects.get(pk=other).merged_into_id == fail(OOM) == kept
    assert Issue.objects.get(pk=kept).cause == "cuda.out-of-memory"


def test_the_page_asks_first_and_offers_other_issues(fail, ada, triager):
    small, large, third = fail(KILLED), fail(OOM), fail(BROKER)
    fail(OOM)
    page = ada.post("/issues/", {"issue": [small, large], "merge": ""}, follow=True)
    assert [issue.pk for issue, _ in page.context["chosen"]] == [large, small]
    assert ("cannot be undone" in page.text, len(listed(triager))) == (True, 3)
    for words in "BROKER", f"#{third}":
        offered = ada.get("/issues/merge/", {"issue": small, "q": words}).context["offered"]
        assert [(issue.pk, together) for issue, together in offered] == [(third, [small, third])]
    assert "Tick the issues" in ada.get("/issues/merge/?issue=x", follow=True).text
    assert "Choose the issue" in ada.post(f"/issues/merge/?issue={small}", {"issue": small}, follow=True).text
    assert ada.post("/issues/merge/", {"issue": [small, large], "into": small}).url == f"/issues/{small}/"
    assert listed(triager) == {small: (3, 24), third: (1, 8)}


def test_the_page_says_that_a_resolved_issue_may_not_keep_its_state(fail, ada):
    fixed, other = fail(OOM), fail(KILLED)
    address = f"/issues/merge/?issue={fixed}&issue={other}"
    assert "reopens as a regression" not in ada.get(address).text
    ada.post(f"/issues/{fixed}/", {"do": "state=resolved"})
    assert "reopens as a regression" in ada.get(address).text


def test_the_page_does_not_offer_to_merge_a_sample_with_a_real_issue(fail, ada):
    real, sample = fail(OOM), fail(KILLED)
    Issue.objects.filter(pk=sample).update(is_sample=True)
    page = ada.get("/issues/merge/", {"issue": [real, sample]}).text
    assert ("cannot be merged" in page, "Merge 2 issues" in page) == (True, False)


def test_a_stale_inbox_says_which_issue_it_changed(fail, merge, ada):
    kept, other = fail(OOM), fail(KILLED)
    merge(kept, other)
    page = ada.post("/issues/", {"issue": other, "do": "state=resolved"}, follow=True)
    assert f"Issue {other} had been merged into issue {kept}" in page.text


def test_the_filters_of_a_merged_issue_find_the_one_that_has_its_jobs(fail, merge, triager):
    kept, killed, unknown = fail(OOM), fail(KILLED), fail(BROKER)
    cause, verdict = Issue.objects.get(pk=killed).cause, Issue.objects.get(pk=unknown).verdict
    merge(kept, killed, unknown)
    for wanted, found in ({"cause": cause}, [kept]), ({"verdict": verdict}, [kept]), ({"cause": "data"}, []):
        assert [issue["id"] for issue in triager.get("issues", **wanted).json()["items"]] == found
