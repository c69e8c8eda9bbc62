"""A node that answers probe requests, and ways to ask it."""

import json
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from background import running
from background.models import Work
from fleet.enrolment import enrol
from fleet.models import Node
from gputriage_agent import catalogue
from probing.models import ProbeRequest
from tests.server.conftest import Api

OOM_KILL = "Out of memory: Killed process 81532 (python) total-vm:98123456kB, anon-rss:61234567kB, file-rss:0kB"


class Agent(Api):
    def __init__(self, name, **state):
        super().__init__(enrol(name, "", is_workstation=False)[0])
        assert self.send("agent/heartbeat", {"version": "1", **state}).status_code == 200

    def claim(self):
        request = self.send("agent/claim").json()["request"]
        return request and request["id"]

    def answer(self, request):
        now = timezone.now().isoformat(timespec="seconds")
        kernel_log = {"status": "ok", "facts": {"kernel-log.oom_kills": 1}, "lines": [{"time": now, "text": OOM_KILL}]}
        report = {catalogue.FORMAT_KEY: catalogue.FORMAT, "taken_at": now, "probes": {"kernel-log": kernel_log}}
        return self.report(json.dumps(report, indent=1), probe_request=request)


def order(api, *probes, **more):
    return api.send("probe-requests", {"node": "gpu-17", "probes": list(probes or ["kernel-log"])} | more)


def ask(api, *probes, **more):
    response = order(api, *probes, **more)
    assert response.status_code == 201, response.content
    return response.json()["id"]


def row(request):
    return ProbeRequest.objects.get(uid=request)


def time_passes(**amount):
    """And the schedule runs."""
    passed = timedelta(**amount)
    ProbeRequest.objects.update(deadline=F("deadline") - passed, created_at=F("created_at") - passed)
    Node.objects.update(last_seen_at=F("last_seen_at") - passed)
    running.start_schedule()
    Work.objects.update(due_at=F("due_at") - passed)
    running.sweep()


def cause_of(api, report):
    return api.get(f"reports/{report['id']}").json()["diagnosis"]["findings"][0]["cause"]
