"""A form that is refused, for a bad field or an ended session, says why in the page's own words."""

import html
from urllib.parse import parse_qs, urlsplit

import pytest

from actions.models import Cluster
from tests.logs import OOM
from tests.server.on_call import Agent
from tests.server.teaching.curator import FORM
from triage.models import Fault, Issue

MORE_THAN_HARMLESS = "lease renewed\nSegmentation fault (core dumped)"


@pytest.fixture
def ada(browser_as):
    return browser_as("ada", "admin")


@pytest.mark.parametrize(
    ("referrer", "back"),
    [
        ("http://testserver/nodes/gpu-17/", "/nodes/gpu-17/"),
        ("http://testserver/issues/?owner=any&q=a%26b", "/issues/?owner=any&q=a%26b"),
        ("http://elsewhere.invalid/nodes/gpu-17/", "/"),
        ("", "/"),
    ],
)
def test_signing_in_leads_back_to_the_forms_page(client, referrer, back):
    sign_in = client.post("/nodes/gpu-17/revoke/", headers={"Referer": referrer}).url
    assert parse_qs(urlsplit(sign_in).query)["next"] == [back]
    assert "nothing was done" in client.get(sign_in).text


def test_only_a_form_is_said_not_to_be_done(client):
    assert "nothing was done" not in client.get("/issues/", follow=True).text
    sign_in = client.post("/reports/abc/vote/", headers={"HX-Request": "true"})["HX-Redirect"]
    assert "nothing was done" in client.get(sign_in).text


def test_the_address_of_refused_policies_leads_to_their_form(ada):
    path = Cluster.objects.create(name="eos").get_absolute_url()
    assert ada.get(f"{path}save/").url == path


@pytest.mark.parametrize(
    ("path", "fields", "words"),
    [
        ("{policies}save/", {"drains_per_hour": 5000}, "Drains in an hour can be at most 1000."),
        ("{policies}save/", {"stop_at_nodes": 1}, "The number of nodes to stop at must be at least 2."),
        ("{policies}save/", {"most_percent": "x"}, "The share of the nodes must be a whole number."),
        ("{issue}", {"comment": "x" * 10_001}, "The comment can have at most 10000 characters."),
        ("{issue}", {"comment": "  "}, "Write a comment first."),
        ("{issue}", {"do": "state=muted&muted_for_days=0"}, "The number of days must be at least 1."),
        ("/nodes/gpu-17/", {"reason": "x" * 301}, "The reason can have at most 300 characters."),
        ("/nodes/gpu-17/", {"reason": ""}, "The reason cannot be empty."),
        ("/nodes/gpu-17/", {"reason": " "}, "The reason cannot be empty."),
        ("/nodes/?cluster=a%01b", None, "“Cluster” cannot be used: it holds a control character."),
        ("/issues/?cluster=a%01b", None, "“Cluster” cannot be used: it holds a control character."),
        (
            "/kb/teach/new/",
            FORM | {"level": "harmless", "example": MORE_THAN_HARMLESS, "pattern": "lease renewed"},
            "The line in the log: ",
        ),
    ],
)
def test_an_error_calls_a_field_as_the_page_does(ada, path, fields, words):
    Agent().report(OOM)
    policies, issue = Cluster.objects.create(name="eos"), Issue.objects.get()
    path = path.format(policies=policies.get_absolute_url(), issue=issue.get_absolute_url())
    page = ada.post(path, fields, follow=True) if fields else ada.get(path, follow=True)
    assert words in html.unescape(page.text)


def test_the_api_calls_a_field_by_its_name(api):
    assert api.upload(OOM, exit_code="x").json()["detail"].startswith("exit_code: ")


def test_a_fault_needs_a_reason(ada):
    Agent()
    assert ada.post("/nodes/gpu-17/", {"reason": "   "}).status_code == 400
    assert not Fault.objects.exists()


def test_a_refused_reason_stays_in_its_form(ada):
    Agent()
    assert 'value="It\thums"' in ada.post("/nodes/gpu-17/", {"reason": "It\thums"}).text


@pytest.mark.django_db
def test_the_sign_in_page_does_not_call_a_form_unsent_once_its_sender_has_signed_in(client, django_user_model):
    assert "nothing was done" in client.get("/sign-in/?unsent=1").text
    client.force_login(django_user_model.objects.create(username="ada"))
    assert "nothing was done" not in client.get("/sign-in/?unsent=1").text
