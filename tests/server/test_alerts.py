import hmac

import pytest

from accounts.models import AuditEntry
from background import running
from fleet.models import Node
from reports.models import Report
from tests.logs import OOM, crash, watchdog
from tests.receiver import Receiver
from tests.server.on_call import FULL_DISK, LOST, OLD_DRIVER, Agent, ago, lost_gpu, time_passes
from triage.models import Alert, Channel, Delivery, Fault, Issue

HOSTILE = crash("RuntimeError: CUDA error: <!channel> <x|y> *bold* \u202e\x07 odd")


@pytest.fixture
def receiver(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Receiver() as receiver:
        Channel.objects.create(name="on call", target=receiver.url, events=Alert.Event.values)
        running.start_schedule()
        yield receiver


@pytest.fixture
def fleet(api_as):
    return api_as("submit")


@pytest.fixture
def admin(browser_as):
    return browser_as("ada", "admin")


def told(receiver, seconds=120):
    time_passes(seconds)
    return [(message["events"], message["count"]) for message in receiver.messages]


def fall_silent():
    Node.objects.update(last_seen_at=ago(hours=1))
    time_passes()


def test_a_new_issue_is_told_once_with_a_signature(receiver, fleet, settings):
    settings.PUBLIC_URL = "http://127.0.0.1:1"
    for _ in range(2):
        fleet.report(lost_gpu(), node="gpu-17")
        assert told(receiver, 3600) == [(["new-issue"], 1)]
    [request], [message] = receiver.requests, receiver.messages
    headers, body = request.headers, request.body
    signed = f"{headers['X-Gputriage-Timestamp']}.".encode() + body
    digest = hmac.new(Channel.objects.get().secret.encode(), signed, "sha256").hexdigest()
    assert headers["X-Gputriage-Signature"] == f"sha256={digest}"
    assert message["title"].startswith("New issue on gpu-17: GPU 5")
    assert message["url"] == f"http://127.0.0.1:1/issues/{Issue.objects.get().pk}/"


def test_every_regression_is_told(receiver, fleet, api_as):
    triager = api_as("triager")
    for _ in range(3):
        fleet.report(OLD_DRIVER)
        time_passes()
        triager.send(f"issues/{Issue.objects.get().pk}", {"state": "resolved"}, "patch")
    assert told(receiver) == [(["new-issue"], 1), (["regression"], 1), (["regression"], 1)]


def test_a_jobs_own_error_and_a_warning_wake_nobody(receiver, fleet):
    fleet.report(OOM)
    Agent().probe(disk=FULL_DISK)
    assert told(receiver) == []


def test_a_symptom_that_is_explained_in_time_is_not_told(receiver, fleet):
    fleet.report(watchdog(0), job="1", node="a")
    fleet.report(OOM, job="1", node="b")
    time_passes(5)
    assert (told(receiver), Alert.objects.count()) == ([], 1)


@pytest.mark.parametrize("also_for_real", [False, True])
def test_a_symptom_that_is_explained_is_no_regression(receiver, fleet, api_as, also_for_real):
    fleet.report(watchdog(0), job="1")
    symptom = Issue.objects.get()
    api_as("triager").send(f"issues/{symptom.pk}", {"state": "resolved"}, "patch")
    time_passes()
    fleet.report(watchdog(0), job="2", node="a")
    if also_for_real:
        fleet.report(watchdog(0), job="3")
    fleet.report(OOM, job="2", node="b")
    assert told(receiver) == [(["regression"], 1)] * also_for_real
    symptom.refresh_from_db()
    assert (symptom.state, symptom.is_regression) == ("open" if also_for_real else "resolved", also_for_real)


def test_a_guest_neither_raises_an_alert_nor_takes_one_away(receiver, fleet, api_as, client, settings):
    settings.ANONYMOUS_UPLOADS_PER_HOUR = 2
    for event in "new-issue", "regression":
        before = told(receiver)
        assert client.post("/", {"text": OLD_DRIVER}).status_code == 302
        assert told(receiver) == before
        for _ in range(2):
            fleet.report(OLD_DRIVER)
            assert told(receiver, 3600) == [*before, ([event], 1)]
        api_as("triager").send(f"issues/{Issue.objects.get().pk}", {"state": "resolved"}, "patch")


def test_a_large_job_is_told_of_once_its_reports_have_stopped_coming(receiver, fleet):
    for rank in range(20):
        fleet.report(watchdog(rank), job="1", node=f"gpu-{rank}")
    Report.objects.update(received_at=ago(seconds=20))
    assert (told(receiver), Report.objects.filter(status="pending").count()) == ([], 0)
    Report.objects.update(received_at=ago(seconds=40))
    assert told(receiver) == [(["new-issue"], 1)]


def test_forty_nodes_that_go_silent_together_are_one_alert(receiver):
    Node.objects.bulk_create(Node(name=f"gpu-{number}") for number in range(40))
    fall_silent()
    assert told(receiver) == told(receiver, 3600) == [(["node-silent"], 40)]
    assert receiver.messages[0]["title"].startswith("Silent node on 40 nodes")


def test_workstations_and_nodes_in_maintenance_may_be_silent(receiver):
    Agent("desk", is_workstation=True)
    Node.objects.bulk_create([Node(name="mended", in_maintenance=True), Node(name="server")])
    fall_silent()
    assert told(receiver) == [(["node-silent"], 1)]
    assert receiver.messages[0]["items"][0]["node"] == "server"


def test_a_node_that_came_back_is_not_told_and_hides_no_later_silence(receiver):
    agent = Agent()
    fall_silent()
    Node.objects.update(last_seen_at=ago())
    assert told(receiver) == []
    agent.beat()
    fall_silent()
    assert told(receiver) == [(["node-silent"], 1)]


def test_one_cause_on_several_nodes_is_one_alert_and_latecomers_are_one_more(receiver, fleet):
    agents = [Agent(f"gpu-{number}") for number in range(5)]
    for agent in agents[:3]:
        agent.probe(gpus={5: LOST})
    time_passes()
    fleet.report(lost_gpu(), node="gpu-0")
    for agent in agents:
        agent.probe(gpus={5: LOST})
        assert told(receiver, 30) == [(["node-faulty"], 3)]
    assert told(receiver, 600) == [(["node-faulty"], 3), (["node-faulty"], 2)]


def test_a_node_that_answers_and_falls_silent_again_is_told_again(receiver):
    agent = Agent()
    for times in 1, 2:
        agent.beat()
        time_passes()
        fall_silent()
        assert told(receiver, 600) == [(["node-silent"], 1)] * times


def test_a_fault_after_a_clearing_is_told_again(receiver, admin):
    agent = Agent()
    for times in 1, 2:
        agent.probe(gpus={5: LOST})
        assert told(receiver, 600) == [(["node-faulty"], 1)] * times
        admin.post("/nodes/gpu-17/", {"clear": Fault.objects.get(cleared_at=None).pk})


@pytest.mark.parametrize(("retry_after", "tries"), [("900", 1), ("soon", 2)])
def test_a_retry_waits_as_long_as_the_receiver_asks(receiver, fleet, retry_after, tries):
    receiver.refusals, receiver.headers = [429], {"Retry-After": retry_after}
    fleet.report(OLD_DRIVER)
    time_passes()
    assert len(told(receiver, 800)) == tries
    assert len(told(receiver, 200)) == 2


@pytest.mark.parametrize(
    ("kind", "body", "words"),
    [
        ("slack", "channel_is_archived", "410: channel_is_archived."),
        ("slack", "<p>x</p>", "410."),
        ("webhook", "x", "410."),
    ],
)
def test_slacks_reason_for_a_refusal_is_shown_and_no_other_answer(receiver, admin, kind, body, words):
    Channel.objects.update(kind=kind)
    receiver.refusals, receiver.body = [410], body
    assert f"answered {words}" in admin.post(f"/settings/alerts/{Channel.objects.get().pk}/", follow=True).text


def test_a_channel_hears_of_its_own_events_only_and_of_all_those(receiver, fleet):
    Channel.objects.update(events=["node-faulty"])
    fleet.report(lost_gpu(), node="gpu-17")
    assert told(receiver) == []
    Agent().probe(gpus={5: LOST})
    assert told(receiver, 600) == [(["node-faulty"], 1)]


def test_a_refused_alert_is_retried_unchanged_and_then_not_repeated(receiver, fleet):
    receiver.refusals = [500, 429]
    fleet.report(OLD_DRIVER)
    for _ in range(5):
        time_passes()
    assert receiver.messages == receiver.messages[:1] * 3
    assert Delivery.objects.get().sent_at


def test_a_channel_that_never_answers_is_given_up_and_holds_up_no_other(receiver, fleet, admin):
    Channel.objects.create(name="mail", kind="email", target="ops@localhost", events=["new-issue"])
    fleet.report(OLD_DRIVER)
    for _ in range(12):
        time_passes(3600)
    page = admin.get("/settings/alerts/").text
    assert (len(receiver.requests), "given up" in page, "No mail server is set" in page) == (1, True, True)


def test_slack_gets_a_logs_text_only_as_plain_text(receiver, fleet):
    Channel.objects.update(kind="slack")
    fleet.report(HOSTILE)
    time_passes()
    [message] = receiver.messages
    title, link = message["blocks"]
    assert (title["text"]["type"], "<!channel>" in title["text"]["text"]) == ("plain_text", True)
    assert "channel" not in str(link)
    assert ("&lt;!channel&gt;" in message["text"], "<" in message["text"], message["mrkdwn"]) == (True, False, False)


def test_mail_is_plain_text(fleet, settings, mailoutbox):
    settings.EMAIL_HOST = "127.0.0.1"
    Channel.objects.create(name="mail", kind="email", target="a@localhost, b@localhost", events=["new-issue"])
    fleet.report(HOSTILE)
    time_passes()
    [mail] = mailoutbox
    assert (mail.to, mail.message().get_content_type()) == (["a@localhost", "b@localhost"], "text/plain")
    assert mail.subject.isprintable()
    assert ("<!channel>" in mail.subject, Issue.objects.get().get_absolute_url() in mail.body) == (True, True)


def test_an_admin_adds_tests_and_removes_a_channel(receiver, admin, browser_as):
    admin.post("/settings/alerts/", {"name": "new", "kind": "webhook", "target": receiver.url, "events": "regression"})
    url = f"/settings/alerts/{Channel.objects.get(name='new').pk}/"
    assert browser_as("lee", "triager").post(url).status_code == 403
    receiver.refusals = [302]
    assert "The receiver answered 302" in admin.post(url, follow=True).text
    assert "The test has reached new" in admin.post(url, follow=True).text
    assert [message["events"] for message in receiver.messages] == [["test"], ["test"]]
    admin.post(url, {"delete": ""})
    assert Channel.objects.count() == 1
    assert sorted(AuditEntry.objects.filter(subject="new").values_list("action", flat=True)) == [
        "added the alert channel",
        "removed the alert channel",
    ]


@pytest.mark.parametrize(("kind", "target"), [("webhook", "hook"), ("slack", "ftp://127.0.0.1/"), ("email", "a, b")])
def test_a_bad_address_is_refused(admin, kind, target):
    page = admin.post("/settings/alerts/", {"name": "new", "kind": kind, "target": target, "events": "regression"})
    assert list(page.context["form"].errors) == ["target"]
