"""How a node learns that a request is waiting: by a poll, or through a broker."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from background import broker
from fleet.models import Node
from gputriage_agent import waking
from probing import wake_up
from reports.models import Job
from tests.logs import KILLED
from tests.server.probing.asking import Agent, ask, time_passes


def test_a_worker_is_woken_with_only_the_id_and_a_bounded_number_of_times(agent, triager, settings, monkeypatch):
    settings.NODE_BROKER_URL, sent = "memory://", []
    monkeypatch.setattr(broker, "send", lambda url, task, **options: sent.append(options) or True)
    Agent("gpu-18", mode="worker")
    ask(triager)
    request = ask(triager, node="gpu-18")
    for _ in range(10):
        time_passes(seconds=15)
    assert [(message["queue"], message["args"]) for message in sent] == [("gputriage.node.gpu-18", [request])] * 4


def test_the_broker_of_another_program_is_not_used(monkeypatch):
    monkeypatch.setenv("CELERY_BROKER_URL", "memory://theirs")
    app = waking.celery_app("test", "memory://ours")
    assert app.connection_for_read().hostname == app.connection_for_write().hostname == "ours"


def test_an_idle_poll_writes_nothing(agent, triager):
    with CaptureQueriesContext(connection) as queries:
        assert agent.get("agent/poll").json()["waiting"] is False
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    ask(triager)
    assert agent.get("agent/poll").json()["waiting"] is True


def test_polls_are_rarer_in_a_large_fleet_and_quick_after_a_failure(agent, api, request):
    request.addfinalizer(wake_up._fleet_size.cache_clear)

    def interval():
        wake_up._fleet_size.cache_clear()
        return agent.get("agent/poll").json()["interval"]

    agent.answer("")
    assert interval() == 10
    Node.objects.bulk_create(Node(name=f"n{number}") for number in range(499))
    assert interval() == 20
    api.report(KILLED, node="gpu-17")
    assert interval() == 2
    Job.objects.update(report_count=250)
    assert interval() == 10
