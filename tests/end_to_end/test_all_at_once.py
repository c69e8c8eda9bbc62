"""Everything that writes runs at once on PostgreSQL. Nothing may fail, and every count must equal its rows.

To hunt races for longer, set TEST_UPLOADS to a larger number.
"""

import itertools
import os
import random
import re
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from urllib.parse import urlencode, urlsplit

import psycopg
import pytest

from tests.end_to_end.installation import Site
from tests.logs import KILLED, OOM, crash, steps, watchdog
from tests.nodes import oom_kill, probe_report, xid
from tests.processes import wait_for
from tests.visitor import Visitor

pytestmark = pytest.mark.services
UPLOADS = int(os.environ.get("TEST_UPLOADS", "120"))
NODES = ("gpu-01", "gpu-02", "gpu-03")
ENTRY_ID = "host.filesystem.scratch-gone"
ENTRY = f"""
id: {ENTRY_ID}
cause: host.filesystem
title: The scratch volume is gone
summary: Scratch volumes are removed after 30 days.
owner: environment
patterns: ['scratch volume \\w+ has expired']
fixes: [{{text: Ask for a new one.}}]
examples: ['RuntimeError: scratch volume fast has expired']
"""
TAUGHT = crash("RuntimeError: scratch volume fast has expired")
LOGS = [TAUGHT, TAUGHT, TAUGHT, OOM, KILLED, watchdog(1), steps(3)]
LARGE = steps(600)  # with this before it, a log is scanned in the background
# Jobs of KEPT never expire. Those of EXPIRING only expire, and have an issue to themselves. Those of MIXED meet all.
KEPT, EXPIRING, MIXED = "kept", "expiring", "mixed"
DISK_FULL = crash("OSError: [Errno 28] No space left on device")
PAGES = ("", "status/", "ranks/", "log/", "log/download/", "vote/", "seen-before/", "probing/", "readings/")
LISTS = ("/jobs/", "/issues/", "/overview/", "/kb/teach/", "/probe-requests/", "/nodes/", "/nodes/gpu-01/")
DEADLOCKS = "SELECT deadlocks FROM pg_stat_database WHERE datname = current_database()"

# Each query finds the rows that break its rule.
BROKEN = {
    "every report is diagnosed": "SELECT uid, status, error FROM reports_report WHERE status != 'diagnosed'",
    "a job counts its reports, and knows the first": """
        SELECT j.id FROM reports_job j LEFT JOIN reports_report r ON r.job_id = j.id GROUP BY j.id
        HAVING count(r.id) = 0 OR (report_count, first_report_id) IS DISTINCT FROM (count(r.id), min(r.id))""",
    "a job has the copies of its latest diagnosis": """
        SELECT j.id FROM reports_job j LEFT JOIN reports_diagnosis d ON d.id = j.diagnosis_id
        WHERE (j.verdict, j.cause, j.entry, j.owner, j.title, j.revision)
        IS DISTINCT FROM (d.verdict, d.cause, d.entry, d.owner, d.title, d.input_revision)""",
    "a diagnosis quotes only reports that are there": """
        SELECT job_id FROM reports_diagnosis, jsonb_path_query(result, '$.findings[*].evidence[*].report') quoted
        WHERE quoted #>> '{}' NOT IN (SELECT uid FROM reports_report)""",
    "a job is in the issue of its diagnosis": """
        SELECT j.id, j.entry, i.entry FROM reports_job j
        LEFT JOIN triage_occurrence o ON o.job_id = j.id LEFT JOIN triage_issue i ON i.id = o.issue_id
        WHERE CASE WHEN j.verdict = 'clean' THEN i.id IS NOT NULL
        ELSE (j.cause, j.owner, j.cluster) IS DISTINCT FROM (i.cause, i.owner, o.cluster)
        OR (i.node = '' AND j.entry != i.entry) OR j.ran_as NOT IN ('', o.user) END""",
    "an issue's count is the sum of its days": """
        SELECT id FROM triage_issue i
        WHERE job_count != (SELECT coalesce(sum(count), 0) FROM triage_issueday WHERE issue_id = i.id)""",
    "an issue's days count its jobs, and beyond them only jobs that can expire": f"""
        SELECT * FROM (SELECT issue_id, cluster, sum(count) AS days FROM triage_issueday GROUP BY 1, 2) d
        FULL JOIN (SELECT issue_id, cluster, count(*) AS jobs FROM triage_occurrence GROUP BY 1, 2) o
        USING (issue_id, cluster)
        WHERE coalesce(days, 0) < coalesce(jobs, 0) OR (cluster = '{KEPT}' AND days > coalesce(jobs, 0))""",
    "an issue with a count has jobs": """
        SELECT id FROM triage_issue WHERE job_count > 0 AND id NOT IN (SELECT issue_id FROM triage_occurrence)""",
    "every blob is used": "SELECT digest FROM reports_blob WHERE digest NOT IN (SELECT blob_id FROM reports_logfile)",
}


class Crowd:
    """People, agents and the clock. Each public method is one thing that one of them does."""

    def __init__(self, site):
        self.site, self.done, self.surprises = site, Counter(), []
        self.reports, self.expiring, self._numbers = [], [], itertools.count()
        self._clock = threading.Lock()  # days pass only between results, or one could expire within its own request
        account = {"username": "ada", "password1": "only for this test", "password2": "only for this test"}
        self._browser = Visitor(site.server).submit(urlsplit(site.server.admin_link).path, **account)
        self._admin, self._nodes = site.server.token("admin"), {}
        enrolment = site.server.token("enroll")
        for name in NODES:
            self._nodes[name] = self._api("enrol", "agent/enroll", {201}, {"name": name}, enrolment)["token"]

    def upload(self):
        number, node = next(self._numbers), random.choice(NODES)
        job = number // 4 - random.randrange(3)
        labels = {"job": job, "cluster": KEPT if job % 3 else MIXED, "user": random.choice(["", "kim"]), "node": node}
        log = random.choice(["", "", LARGE]) + random.choice(["", f"report {number}\n"]) + random.choice(LOGS)
        self.reports.append(self._send("upload", log, self._nodes[node], **labels)["id"])
        if number % 6 == 0:
            self.expiring.append(self._send("upload", DISK_FULL, self._admin, cluster=EXPIRING)["id"])

    def attach(self):
        path = f"reports?attach_to={self._recent()}"
        self._api("attach", path, {201, 202, 404}, random.choice(LOGS).encode(), Content_Type="text/plain")

    def answer_probes(self):
        node = random.choice(NODES)
        if request := self._api("claim", "agent/claim", {200}, {}, self._nodes[node])["request"]:
            lines = random.choice([[], oom_kill(), [xid(79)]])
            results = probe_report(*lines, at=datetime.now(UTC), host=node, in_job=False)
            with self._clock:
                answer = self._send("answer", results, self._nodes[node], probe_request=request["id"])
            if random.random() < 0.3:
                self.reports.append(answer["id"])

    def ask_for_probes(self):
        order = {"nodes": random.sample(NODES, 2), "probes": ["kernel-log"], "report": self._recent()}
        self._api("ask", "probe-requests/batch", {201, 404}, order)

    def delete(self):
        whole_job = random.random() < 0.3
        path = f"reports/{self._recent()}?whole_job={whole_job}"
        self._api("delete a job" if whole_job else "delete a report", path, {204, 404}, method="DELETE")

    def share(self):
        self._page("share", f"/reports/{self._recent()}/share/", random.choice([{}, {}, {"revoke": ""}]))

    def vote(self):
        self._page("vote", f"/reports/{self._recent()}/vote/", {"answer": random.choice(["yes", "no"])})

    def read(self):
        self._page("read a page", f"/reports/{self._recent()}/{random.choice(PAGES)}")
        self._api("read the API", f"reports/{self._recent()}", {200, 404})

    def read_lists(self):
        self._page("read a list", random.choice(LISTS), expected={200})
        self._api("list the reports", "reports?limit=10", {200})
        for issue in self._api("list the issues", "issues?limit=1", {200})["items"]:
            self._page("read an issue", f"/issues/{issue['id']}/", expected={200})
            change = {"state": random.choice(["open", "resolved"]), "comment": "Seen."}
            self._api("change an issue", f"issues/{issue['id']}", {200}, change, method="PATCH")

    def teach(self):
        """Save the entry, or undo its latest change. Either moves the jobs that it matches to another issue."""
        latest = self.site.sql("SELECT id FROM kb_siterevision WHERE is_latest")
        path = f"/kb/teach/undo/{latest[0][0]}/" if latest else "/kb/teach/new/?as=yaml"
        self._page("undo" if latest else "save", path, {"source": ENTRY}, expected={302})
        self._page("read a list", "/kb/teach/", expected={200})  # which notes that the jobs are now behind

    def let_days_pass(self):
        with self._clock:
            self.site.sql(
                """UPDATE reports_report SET received_at = received_at - interval '2 days' WHERE id IN (
                SELECT id FROM reports_report WHERE received_at > now() - interval '1 day'
                AND (job_id IS NULL OR job_id IN (SELECT id FROM reports_job WHERE cluster != %s))
                FOR NO KEY UPDATE SKIP LOCKED)""",
                KEPT,
            )
        self.site.sql("UPDATE background_work SET due_at = now() WHERE task = 'start-retention' AND claim = ''")

    def _recent(self):
        return random.choice(self.reports[-6:])

    def _send(self, what, text, token, **labels):
        path = f"reports?{urlencode(labels)}"
        return self._api(what, path, {201, 202}, text.encode(), token, Content_Type="text/plain")

    def _api(self, what, path, expected, data=None, token=None, **options):
        status, body = self.site.server.request(f"/api/v1/{path}", token or self._admin, data, **options)
        self._note(what, path, status, expected)
        return body if status in expected else {"id": "none", "request": None, "items": []}

    def _page(self, what, path, fields=None, expected=(200, 302, 404)):
        response = self._browser.get(path) if fields is None else self._browser.post(path, **fields)
        self._note(what, path, response.status, expected)

    def _note(self, what, path, status, expected):
        self.done[what] += status < 400
        if status not in expected:
            self.surprises.append((what, path, status))


def run_together(crowd):
    """Do the uploads, and each other thing over and over until they are done."""
    pauses = {crowd.delete: 0.3, crowd.attach: 0.5, crowd.answer_probes: 0.1, crowd.ask_for_probes: 0.5}
    pauses |= {crowd.share: 0.1, crowd.vote: 0.1, crowd.read: 0.02, crowd.read_lists: 0.5}
    pauses |= {crowd.teach: 3, crowd.let_days_pass: 1}
    finished = threading.Event()

    def repeat(action):
        while not finished.wait(random.uniform(0, 2 * pauses[action])):
            action()

    crowd.upload()
    crowd.teach()
    with ThreadPoolExecutor(len(pauses) + 2) as others, ThreadPoolExecutor(3) as uploaders:
        running = [others.submit(repeat, action) for action in (*pauses, crowd.delete, crowd.read)]
        try:
            list(uploaders.map(lambda _: crowd.upload(), range(UPLOADS)))
        finally:
            finished.set()
    for each in running:
        each.result()


def is_idle(site):
    """Return whether all the jobs have met the latest entries, and only alerts and recurring work are queued."""
    queued = site.sql("SELECT 1 FROM background_work WHERE key != '' AND task != 'send-alert'")
    return not queued and not site.sql("SELECT 1 FROM reports_catchup WHERE below > 0")


@pytest.mark.parametrize("mode", ["no-broker", "daemon"])
def test_nothing_fails_and_every_count_equals_its_rows(mode, tmp_path):
    settings = {"MAX_INLINE_BYTES": len(LARGE), "RETENTION_DAYS": 1, "ALERT_SETTLE_SECONDS": 1}
    with Site(tmp_path, mode, MAX_QUEUE_SECONDS=600, **settings) as site:
        crowd = Crowd(site)
        run_together(crowd)
        crowd.teach()
        crowd.let_days_pass()
        left = f"SELECT 1 FROM reports_job WHERE cluster = '{EXPIRING}'"
        assert crowd.surprises == []
        wait_for(lambda: len(site.sql(left)) < len(crowd.expiring) and is_idle(site), 300)

        output = "".join(path.read_text() for path in tmp_path.glob("*.out"))
        assert not re.search("Traceback|ERROR|deadlock", output), output
        assert {rule: rows for rule, query in BROKEN.items() if (rows := site.sql(query))} == {}
        assert site.sql("SELECT job_count FROM triage_issue WHERE cause = 'host.disk-full'") == [(len(crowd.expiring),)]
        stored = {path.stem for path in site.server.home.rglob("*.zst")}
        assert stored == {digest for (digest,) in site.sql("SELECT digest FROM reports_blob")}
        assert [what for what, count in crowd.done.items() if not count] == []
        assert site.sql("SELECT 1 FROM triage_issue WHERE entry = %s", ENTRY_ID)
        assert site.sql(DEADLOCKS) == [(0,)]  # background work only tries again after one


@pytest.mark.parametrize("change", ["a report is deleted", "a result for two jobs arrives"])
def test_nobody_holds_a_later_issue_while_waiting_for_an_earlier_one(change, tmp_path):
    """That order is all that keeps two writers of issues from a deadlock, which the crowd meets only now and then."""
    with Site(tmp_path, "no-broker", AUTO_PROBE="false") as site, ThreadPoolExecutor(1) as pool:
        node = site.server.request("/api/v1/agent/enroll", site.server.token("enroll"), {"name": "gpu-01"})[1]["token"]
        site.upload(KILLED)
        mixed = site.upload(KILLED, job="mixed")
        cause = site.upload(OOM, job="mixed")
        if change == "a report is deleted":
            call = (f"/api/v1/reports/{cause['id']}", site.triager, None, "DELETE")
        else:
            for report in mixed, site.upload(KILLED):
                request = site.api("probe-requests", {"node": "gpu-01", "probes": ["shm"], "report": report["id"]})
            site.server.request("/api/v1/agent/claim", node, {})
            results = probe_report(at=datetime.now(UTC), host="gpu-01", in_job=False).encode()
            call = (f"/api/v1/reports?probe_request={request['id']}", node, results)
        [(earlier,), (later,)] = site.sql("SELECT id FROM triage_issue ORDER BY id")
        lock = "SELECT 1 FROM triage_issue WHERE id = %s FOR NO KEY UPDATE"
        with psycopg.connect(site.database) as other:
            other.execute(lock, [earlier])
            answer = pool.submit(site.server.request, *call, Content_Type="text/plain")
            waiting = "SELECT 1 FROM pg_stat_activity WHERE %s = ANY(pg_blocking_pids(pid))"
            wait_for(lambda: site.sql(waiting, other.info.backend_pid))
            other.execute(lock, [later])
        assert answer.result()[0] in (201, 204)
        assert site.sql(DEADLOCKS) == [(0,)]
