"""Share links, guests' uploads, and the ways in which one user must not reach another's log."""

import gzip
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts import tokens
from accounts.models import RateCount, User
from reports.models import Job, Report, Share
from tests.logs import OOM, crash
from tests.server.conftest import Api
from tests.server.on_call import Agent, lost_gpu
from triage.models import Alert

PRIVATE = crash("ValueError: the merger is off")
READABLE = "", "log/", "log/download/", "ranks/", "status/"


def share(browser, uid):
    return browser.post(f"/reports/{uid}/share/", follow=True).context["share_url"]


def can_read(client, uid):
    return {client.get(f"/reports/{uid}/{page}").status_code == 200 for page in READABLE}


def test_revoking_from_an_old_page_leaves_a_newer_link(api, browser):
    uid = api.report(PRIVATE)["id"]
    share(browser, uid)
    old = {"revoke": re.search(r'name="revoke" value="(\d+)"', browser.get(f"/reports/{uid}/").text)[1]}
    assert "no longer works" in browser.post(f"/reports/{uid}/share/", old, follow=True).text
    assert "revoked already" in browser.post(f"/reports/{uid}/share/", old, follow=True).text
    newer = share(browser, uid)
    assert "still works" in browser.post(f"/reports/{uid}/share/", old, follow=True).text
    assert Client().get(newer).status_code == 302


@pytest.fixture
def guests(settings):
    settings.ANONYMOUS_UPLOADS_PER_HOUR = 2


@pytest.mark.parametrize("reader", [None, "lee"])
def test_a_link_opens_one_job_until_it_is_revoked(api, browser, browser_as, reader):
    uid, other, client = api.report(PRIVATE)["id"], api.report(OOM)["id"], browser_as(reader) if reader else Client()
    link = share(browser, uid)
    assert can_read(client, uid) == {False}
    page = client.get(link, follow=True)
    assert "the merger is off" in page.text
    assert link in page.context["markdown"]
    assert (can_read(client, uid), can_read(client, other)) == ({True}, {False})

    browser.post(f"/reports/{uid}/share/", {"revoke": ""})
    assert (can_read(client, uid), client.get(link).status_code) == ({False}, 404)
    assert share(browser, uid) != link
    assert can_read(client, uid) == {False}


def test_a_link_lets_its_holder_change_nothing(api, api_as, browser, browser_as):
    uid, lee = api.report(PRIVATE)["id"], browser_as("lee")
    lee.get(share(browser, uid))
    fields = {"revoke": "", "answer": "no", "text": "more", "attach_to": uid}
    for path in "/", *(f"/reports/{uid}/{action}/" for action in ("share", "delete", "vote", "probing")):
        assert lee.post(path, fields).status_code == 404
    assert api_as("user", "lee").get(f"reports/{uid}").status_code == 404
    assert (Share.objects.count(), Report.objects.count()) == (1, 1)


def test_the_same_idempotency_key_gives_nobody_anothers_report(api, api_as):
    key = {"Idempotency-Key": "1"}
    first = api.upload(PRIVATE, key).json()
    for other in api_as("user", "lee"), api_as("submit"), Api(tokens.create_for_name("kim", "submit")):
        response = other.upload("fine", key)
        assert response.json()["id"] != first["id"]
        assert "merger" not in response.text


@pytest.mark.parametrize("owner", ["user", "submit"])
def test_the_same_labels_give_nobody_anothers_log(api_as, browser_as, owner):
    labels = {"job": "77", "cluster": "a", "attempt": "1", "user": "kim"}
    uid, lee = api_as(owner, "kim").report(PRIVATE, **labels)["id"], browser_as("lee")
    for user in "kim", "lee":
        assert "merger" not in lee.post("/", labels | {"text": "fine", "user": user}, follow=True).text
        for other in api_as("user", "lee"), api_as("submit"):
            assert "merger" not in other.upload("fine", **labels | {"user": user}).text
            assert other.upload("fine", attach_to=uid, user=user).status_code == 404
    assert can_read(lee, uid) == {False}
    assert "merger" not in api_as("user", "lee").get("reports").text + lee.get("/jobs/").text


def test_a_node_cannot_join_a_users_own_job(api):
    uid, node = api.report(PRIVATE, job="77")["id"], Agent()
    assert "merger" not in node.upload("fine", job="77", user="kim").text
    assert node.upload("fine", attach_to=uid).status_code == 404


def test_without_the_setting_a_guest_cannot_upload(client):
    assert client.post("/", {"text": OOM}).url.startswith("/sign-in/")
    assert not Job.objects.exists()


def test_a_guest_gets_a_link_that_nobody_else_has(guests, client, browser):
    link = client.post("/", {"text": PRIVATE}).url
    uid = Report.objects.get().uid
    assert len(link.split("/")[2]) >= 32
    assert "the merger is off" in client.get(link, follow=True).text
    assert can_read(Client(), uid) == can_read(browser, uid) == {False}
    assert (uid in client.get("/").text, uid in Client().get("/").text) == (True, False)


def test_a_guests_labels_count_for_nothing(guests, client, api):
    uid = api.report(PRIVATE, job="77")["id"]
    fields = {"text": lost_gpu(), "job": "77", "user": "kim", "node": "gpu-17", "attach_to": uid}
    assert "merger" not in client.post("/", fields, follow=True).text
    assert (api.get("reports").json()["count"], Alert.objects.count(), User.objects.count()) == (1, 0, 1)


def test_guests_are_limited_for_each_address(guests, client, browser):
    assert [client.post("/", {"text": OOM}).status_code for _ in range(2)] == [302, 302]
    refused = client.post("/", {"text": OOM})
    assert (refused.status_code, refused["Retry-After"]) == (429, "3600")
    assert "GPUTRIAGE_ANONYMOUS_UPLOADS_PER_HOUR" in refused.text
    assert Client(REMOTE_ADDR="192.0.2.9").post("/", {"text": OOM}).status_code == 302
    assert browser.post("/", {"text": OOM}).status_code == 302
    RateCount.objects.update(ends_at="2020-01-01T00:00Z")
    assert client.post("/", {"text": OOM}).status_code == 302


def test_an_empty_form_or_one_from_an_ended_session_makes_no_job_and_uses_up_no_upload(guests, client):
    refused = [client.post("/", fields) for fields in [{"text": " "}, {"text": PRIVATE, "signed_in": "yes"}] * 2]
    assert ([page.status_code for page in refused], Job.objects.count()) == ([400] * 4, 0)
    assert all(words in refused[-1].text for words in ("You are signed out", "merger", 'name="signed_in"'))
    assert [client.post("/", {"text": OOM}).status_code for _ in range(3)] == [302, 302, 429]


def test_a_guests_upload_is_small_also_when_unpacked(guests, client, settings, monkeypatch):
    settings.MAX_INLINE_BYTES = 1000
    monkeypatch.setattr("reports.intake.ingest._GUEST_BYTES", 5000)
    packed = SimpleUploadedFile("job.log.gz", gzip.compress(b"line\n" * 2000))
    assert [client.post("/", fields).status_code for fields in ({"text": "x" * 1001}, {"files": packed})] == [413, 413]


def test_a_guest_needs_the_forms_token(guests):
    assert Client(enforce_csrf_checks=True).post("/", {"text": OOM}).status_code == 403
