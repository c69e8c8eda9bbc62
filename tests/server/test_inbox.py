import re

import pytest

from tests.logs import OOM, crash, watchdog
from tests.server.on_call import LOST, OLD_DRIVER, Agent, ago, lost_gpu
from triage.models import Issue

PAGES = ["/issues/", "/overview/", "/nodes/"]


@pytest.fixture
def ada(browser_as):
    return browser_as("ada", "triager")


@pytest.fixture
def issues(api_as):
    fleet = api_as("submit")
    fleet.report(OOM, node="a", cluster="east", user="kim", job="101", failed_at=ago(days=10).isoformat())
    fleet.report(OOM, node="b", cluster="east", user="lee", job="102", failed_at=ago(days=3).isoformat())
    fleet.report(lost_gpu(), node="b", cluster="west", user="kim", job="103", failed_at=ago(hours=1).isoformat())
    fleet.report("FATAL: broker refused\n", job="104")
    return dict(zip(["oom", "lost", "unknown"], Issue.objects.order_by("pk").values_list("pk", flat=True), strict=True))


def listed(browser, **query):
    return [issue.pk for issue in browser.get("/issues/", query).context["page"]]


def test_the_default_view_is_what_is_open_for_the_platform_team(ada, issues):
    assert listed(ada) == [issues["unknown"], issues["lost"]]
    Issue.objects.filter(pk=issues["lost"]).update(state="muted")
    assert (listed(ada), listed(ada, state="muted")) == ([issues["unknown"]], [issues["lost"]])


def test_the_page_and_the_api_filter_alike(ada, api_as, issues):
    triager = api_as("triager", "ada")
    for query, names in [
        ({"owner": "job"}, "oom"),
        ({"cause": "gpu"}, "lost"),
        ({"cause": "gpu.los"}, ""),
        ({"verdict": "unknown"}, "unknown"),
        ({"node": "b"}, "lost oom"),
        ({"cluster": "west"}, "lost"),
        ({"user": "lee"}, "oom"),
        ({"user": "lee", "node": "a"}, ""),
        ({"job": "101"}, "oom"),
        ({"days": 1}, "unknown lost"),
        ({"days": 7, "user": "kim"}, "lost"),
        ({"until": ago(days=5).isoformat()}, "oom"),
        ({"q": "REFUSED broker"}, "unknown"),
        ({"q": "103"}, "lost"),
        ({"q": "cuda.out"}, "oom"),
        ({"assignee": "ada"}, ""),
        ({"sort": "jobs"}, "oom unknown lost"),
    ]:
        from_api = [item["id"] for item in triager.get("issues", **query).json()["items"]]
        assert listed(ada, **{"owner": "any"} | query) == from_api == [issues[name] for name in names.split()], query


def test_a_search_keeps_the_filters_that_only_the_url_holds(ada):
    assert '<input type="hidden" name="verdict" value="unknown">' in ada.get("/issues/?verdict=unknown").text


@pytest.mark.parametrize("query", ["days=x", "state=gone", "cluster=%00", "since=soon"])
def test_a_bad_filter_says_so(ada, query):
    assert "That filter cannot be read" in ada.get(f"/issues/?{query}", follow=True).text


def test_bulk_actions_change_only_what_is_ticked(ada, api_as, issues):
    ticked = [issues["lost"], issues["oom"]]
    page = ada.post("/issues/", {"issue": [*ticked, "x"], "do": "state=muted&muted_for_days=7"}, follow=True)
    assert "2 issues changed" in page.text
    assert set(Issue.objects.exclude(muted_until=None).values_list("pk", flat=True)) == set(ticked)
    api_as("triager", "ada").send("issues", {"ids": ticked, "state": "resolved", "assignee": "ada"}, "patch")
    assert listed(ada, state="resolved", owner="any", assignee="ada") == ticked
    assert not Issue.objects.exclude(muted_until=None).exists()


def test_the_inbox_says_what_is_new_what_spreads_and_what_to_drain(ada, api):
    api.report(OLD_DRIVER, failed_at=ago(days=9).isoformat())
    assert not any(word in ada.get("/issues/").text for word in (">new<", ">spreading<", "To drain"))
    Agent().probe(gpus={5: LOST})
    for _ in range(4):
        api.report(watchdog(0))
    page = ada.get("/issues/").text
    assert [page.count(word) for word in (">new<", ">spreading<", "/nodes/gpu-17/")] == [1, 1, 1]
    assert 'aria-label="4 jobs in the last 14 days"' in page


def test_the_overview_counts_causes_and_the_share_diagnosed(ada, issues):
    month, week = (ada.get("/overview/", {"days": days}).context for days in (30, 7))
    assert (month["total"], week["total"], month["shares"]) == (4, 3, {"cause": 75, "symptom": 0, "unknown": 25})
    assert (month["causes"][0]["id"], sum(month["stack"][0])) == ("cuda.out-of-memory", 2)


@pytest.mark.parametrize("path", PAGES)
def test_an_empty_page_says_why(ada, path):
    assert '<p class="empty">No' in ada.get(path).text


def test_a_researcher_gets_their_jobs_instead(browser, api, issues):
    issue = f"issues/{issues['oom']}"
    refused = [browser.get(path) for path in (*PAGES, f"/{issue}/", "/settings/alerts/")]
    refused += [api.get(path) for path in ("issues", issue, f"{issue}/activity")]
    refused += [api.send(path, {"ids": [issues["oom"]], "state": "muted"}, "patch") for path in ("issues", issue)]
    refused += [browser.post("/issues/", {"issue": issues["oom"], "state": "muted"})]
    assert {response.status_code for response in refused} == {403}
    assert "My jobs" in browser.get("/").text


def test_a_logs_text_and_a_comment_stay_text(ada, api):
    api.report(crash("RuntimeError: CUDA error: <b>odd</b>"), node="<b>", user="<b>")
    url = Issue.objects.get().get_absolute_url()
    ada.post(url, {"comment": "<b>mine</b>"})
    pages = ada.get(url).text + ada.get("/issues/").text
    assert ("&lt;b&gt;odd" in pages, "&lt;b&gt;mine" in pages, "<b>" in pages) == (True, True, False)


@pytest.mark.parametrize("days", [7, 90])
def test_the_form_shows_and_keeps_any_span_of_days(ada, days):
    assert ada.get(f"/issues/?days={days}").text.count(f'<option value="{days}" selected>Last {days} days') == 1


def test_the_overviews_links_to_the_inbox_keep_its_span_of_days(api, browser_as):
    api.report(lost_gpu())
    links = re.findall(
        r'href="/issues/\?(state=any[^"]+)"', browser_as("tess", "triager").get("/overview/?days=90").text
    )
    assert len(links) == 3
    assert all("days=90" in link for link in links)
