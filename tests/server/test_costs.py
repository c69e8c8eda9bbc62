"""What failures cost, against the example that docs/costs.md works out by hand."""

import csv
from datetime import datetime, time, timedelta

import pytest
from django.utils import timezone

from background.tasks import TASKS
from costs.figures import Costs, Span
from costs.models import By, Total
from costs.offenders import rank_offenders
from reports.models import GoodRun, Job, Report
from tests.logs import KILLED, OOM
from tests.receiver import Receiver
from tests.server.on_call import ago, lost_gpu, probe_results, time_passes
from triage.models import Channel

ACCOUNTS = {"kim": ("vision", "train"), "lee": ("speech", "debug")}


def noon(days_ago):
    return timezone.make_aware(datetime.combine(timezone.localdate() - timedelta(days=days_ago), time(12)))


class Collector:
    def __init__(self, api):
        self.api, self.jobs = api, 0

    def good(self, user="kim", nodes="a", gpus=8, hours=1, days_ago=1, **changes):
        run, ended = self._run(user, gpus, hours, days_ago)
        run |= {"key": run["job"], "nodes": nodes.split(","), "ended_at": ended} | changes
        assert self.api.send("collector/runs", {"runs": [run, run]}).json() == {"added": 1}

    def failed(self, log, user="kim", nodes="a", gpus=8, hours=1, days_ago=1, **labels):
        run, ended = self._run(user, gpus, hours, days_ago)
        return self.api.report(log, **run, nodes=nodes, failed_at=ended, state="FAILED", **labels)

    def _run(self, user, gpus, hours, days_ago):
        self.jobs += 1
        started = noon(days_ago) - timedelta(hours=hours)
        run = {"job": str(self.jobs), "user": user, "gpus": gpus, "started_at": started.isoformat()}
        return run | dict(zip(("account", "partition"), ACCOUNTS[user], strict=True)), noon(days_ago).isoformat()


@pytest.fixture
def north(api_as):
    return Collector(api_as("cluster", "north"))


@pytest.fixture
def ada(browser_as):
    return browser_as("ada", "admin")


@pytest.fixture
def admin(ada, api_as):
    return api_as("admin", "ada")


def example(north, days_ago=1):
    north.good("kim", "a,b", 16, 10, days_ago)
    north.good("kim", "a", 8, 20, days_ago)
    north.good("lee", "c", 4, 4, days_ago)
    lost = north.failed(lost_gpu(), "kim", "a,b", 16, 5, days_ago, node="b.north.example")
    return lost, north.failed(OOM, "lee", "b,c", 8, 3, days_ago)


def figures(row):
    rate = None if row.failure_rate is None else round(row.failure_rate, 3)
    return row.failed_gpu_hours, rate, row.hours_between_platform_failures


def table(by):
    return {row.name: figures(row) for row in Costs(Span.last_days(30)).by(by)}


def overall(days=30):
    return figures(Costs(Span.last_days(days)).overall)


def test_the_worked_example(north, ada):
    example(north)
    assert overall() == (104, 0.4, 42)
    assert table(By.CAUSE) == {"gpu.lost": (80, 0.2, 42), "cuda.out-of-memory": (24, 0.2, None)}
    assert table(By.NODE) == {"a": (0, 0, None), "b": (92, 0.667, 18), "c": (12, 0.5, None)}
    for by, first, second in (
        (By.USER, "kim", "lee"),
        (By.ACCOUNT, "vision", "speech"),
        (By.PARTITION, "train", "debug"),
    ):
        assert list(table(by).items()) == [(first, (80, 0.333, 35)), (second, (24, 0.5, None))]
    page = ada.get("/overview/").text
    shown = ["<strong>104</strong>", "<strong>40.0%</strong>", "<strong>42 h</strong>", "23.6% of all", "2 of 5 runs"]
    assert [text for text in shown if text not in page] == []


def test_every_span_counts_each_of_its_days_once(north):
    for days_ago in range(1, 17):
        north.good(hours=2**days_ago / 3600, gpus=1, days_ago=days_ago)
    for first in range(17):
        for last in range(first + 1):
            seconds = Costs(Span(noon(first).date(), noon(last).date())).overall.sums.seconds
            assert seconds == sum(2**day for day in range(max(1, last), first + 1)), (first, last)


def test_without_accounting_it_is_unknown(north, api, api_as, ada):
    record = {"job": "9", "cluster": "north", "state": "FAILED", "gpus": 8, "started_at": ago(hours=9).isoformat()}
    for sender in api, api_as("submit"):
        sender.report(lost_gpu(), **record, failed_at=ago().isoformat())
    assert (overall(), ada.get("/overview/").text.count("<strong>unknown</strong>")) == ((None, None, None), 3)
    north.failed(OOM)
    assert overall() == (8, None, None)  # with no good run, every run would seem to fail
    north.good()
    assert (overall(), "2 more failed jobs have no accounting" in ada.get("/overview/").text) == ((8, 0.5, None), True)


def test_a_cluster_can_be_chosen(north, api_as, ada):
    example(north)
    Collector(api_as("cluster", "south")).good()
    assert ada.get("/overview/").context["overall"].sums.runs == 6
    page = ada.get("/overview/", {"cluster": "south", "by": "node"}).context
    assert (figures(page["overall"]), page["total"]) == ((0, 0, None), 0)


def test_a_nodes_row_leads_to_the_issues_whose_cost_it_shares(north, ada):
    example(north)
    north.failed(KILLED, nodes="c1")
    rows = ada.get("/overview/", {"by": "node"}).context["costliest"]
    causes = {name: [issue.cause for issue in ada.get(link).context["page"]] for _, name, link in rows}
    assert (causes["b"], causes["c"]) == (["gpu.lost", "cuda.out-of-memory"], ["cuda.out-of-memory"])


def costs_of_issues(admin):
    return [(item["cause"], item["gpu_hours"]) for item in admin.get("issues", sort="cost").json()["items"]]


def test_the_figures_follow_a_diagnosis_and_a_deletion(north, admin):
    north.good()
    first = north.failed(KILLED, hours=3)
    before = table(By.CAUSE)
    second = north.api.report(lost_gpu(), job=first["job"], user="kim", node="a", failed_at=first["failed_at"])
    assert (table(By.CAUSE), costs_of_issues(admin)) == ({"gpu.lost": (24, 0.5, 4)}, [("gpu.lost", 24)])
    admin.send(f"reports/{second['id']}", method="delete")
    assert (table(By.CAUSE), overall(), costs_of_issues(admin)) == (before, (24, 0.5, None), [(*before, 24)])
    admin.send(f"reports/{first['id']}", method="delete")
    assert (table(By.CAUSE), table(By.NODE), overall()) == ({}, {"a": (0, 0, None)}, (0, 0, None))


def test_a_probe_report_that_anyone_could_write_is_not_the_platforms_failure(north, api):
    north.good()
    report = north.failed(KILLED)
    claim = probe_results(gpus={5: {"gpu.error": "GPU is lost"}}, at=noon(1))
    api.report(claim, attach_to=report["id"], node="a")
    assert table(By.CAUSE) == {"gpu.lost": (8, 0.5, None)}


def test_expired_runs_stay_in_the_figures_until_the_totals_expire(north, admin, settings):
    for days_ago in 20, 21, 22, 500:
        north.good(days_ago=days_ago)
        north.failed(OOM, days_ago=days_ago)
    for model in Report, GoodRun:
        model.objects.update(received_at=ago(days=20))
    north.good(days_ago=20)  # as a backfill has just sent it
    before, settings.RETENTION_DAYS = overall(), 10
    for task in "start-retention", "clear-spent-rows":
        TASKS[task].run("")
    time_passes()
    assert (Job.objects.count(), GoodRun.objects.count(), overall()) == (2, 1, before)
    assert costs_of_issues(admin) == [("cuda.out-of-memory", 32)]
    assert not Total.objects.filter(first_day__lt=ago(days=30)).exists()


def test_the_inbox_sorts_by_cost_with_the_unknown_last(north, api, admin, ada):
    north.failed(OOM, hours=2)
    north.failed(OOM, hours=2)
    north.failed(lost_gpu(), hours=3)
    api.report(KILLED)
    assert [hours for _, hours in costs_of_issues(admin)] == [32, 24, None]
    rows = ada.get("/issues/", {"owner": "any", "sort": "cost"}).context["rows"]
    assert [row[-1] for row in rows] == [32, 24, None]
    assert admin.get(f"issues/{rows[0][0].pk}").json()["gpu_hours"] == 32


def test_a_busy_node_is_not_blamed_for_being_busy(north):
    for node, hours in {"busy": 900, "bad": 90, "new": 1, "fine": 9}.items():
        north.good(nodes=node, hours=hours)
    ranked = rank_offenders({"busy": 6, "bad.north.example": 3, "new": 1}, 30)
    assert [(*node[:3], round(node.expected, 2)) for node in ranked] == [
        ("bad.north.example", 3, 90, 0.9),
        ("new", 1, 1, 0.01),
        ("busy", 6, 900, 9),
    ]


def exported(ada, **query):
    return list(csv.DictReader(ada.get("/overview/costs.csv", query).text.splitlines()))


def test_the_export_has_the_figures_of_any_days(north, ada):
    example(north, days_ago=100)
    worst, *_ = exported(ada, by="node", first=noon(100).date(), last=noon(100).date())
    numbers = [worst[name] for name in ("runs", "failed_gpu_hours", "hours_between_platform_failures")]
    assert (worst["node"], numbers, exported(ada, by="node")) == ("b", ["3", "92.0", "18.0"], [])
    for query in {"by": "colour"}, {"first": "1999-01-01"}, {"first": noon(1).date(), "last": noon(2).date()}:
        assert ada.get("/overview/costs.csv", query).status_code == 400


def test_names_stay_text_in_the_export_and_on_the_page(north, ada):
    names = {"=1+1": "'=1+1", "@a": "'@a", "-2": "'-2", 'a,"b;=1': "a,\"b;'=1", "<b>x": "<b>x"}
    for name in names:
        north.good(account=name)
    assert {row["account"] for row in exported(ada, by="account")} == set(names.values())
    assert "&lt;b&gt;x" in ada.get("/overview/", {"by": "account"}).text


def test_last_weeks_digest_goes_once_to_the_channels_that_want_it(north, ada, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("triage.alerts.digest._AFTER_MIDNIGHT", timedelta(0))
    sunday = timezone.localdate().weekday() + 1
    example(north, days_ago=sunday)
    north.failed(OOM, days_ago=sunday + 7)
    with Receiver() as receiver:
        form = {"name": "weekly", "kind": "webhook", "target": receiver.url, "events": ["weekly-digest"]}
        assert ada.post("/settings/alerts/", form).status_code == 302
        Channel.objects.create(name="on call", target=receiver.url, events=["regression"])
        for _ in range(2):
            TASKS["weekly-digest"].run("")
            time_passes()
        [message] = receiver.messages
    assert (message["title"].partition(": ")[2], message["figures"]["failure_rate"]) == (
        "104 GPU-hours in failed runs",
        0.4,
    )
    lines = {item["title"] for item in message["items"]}
    assert lines >= {"GPU-hours in failed runs: 104 (the week before: 8.0)", "Node b: 92 GPU-hours"}


def test_prometheus_gets_the_sums_of_the_last_days(north, admin):
    example(north, days_ago=10)
    assert set(admin.client.get("/metrics").text.splitlines()) >= {
        'gputriage_runs{cluster="north",days="30"} 5.0',
        'gputriage_runs{cluster="north",days="7"} 0.0',
        'gputriage_failed_runs{cluster="north",days="30"} 2.0',
        'gputriage_platform_failures{cluster="north",days="30"} 1.0',
        f'gputriage_run_seconds{{cluster="north",days="30"}} {42 * 3600}.0',
        f'gputriage_failed_gpu_seconds{{cause="gpu.lost",cluster="north",days="30"}} {80 * 3600}.0',
    }
