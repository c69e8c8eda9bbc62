"""A form that is sent twice, as by a reload."""

import re

import pytest

from accounts.models import PasswordLink, Token, User
from tests.logs import OOM
from tests.server.fabric_members import members
from tests.server.on_call import Agent
from triage.models import Activity, Channel, Fault, Issue

CHANNEL = {"name": "on call", "kind": "email", "target": "ops@localhost", "events": "regression"}


@pytest.fixture
def admin(browser_as):
    return browser_as("ada", "admin", enforce_csrf_checks=True)


def opened(browser, path):
    return {"csrfmiddlewaretoken": re.search(r'"csrfmiddlewaretoken" value="(\w+)"', browser.get(path).text)[1]}


@pytest.mark.parametrize(
    ("path", "fields", "model"),
    [
        ("/settings/tokens/", {"name": "laptop", "role": "user"}, Token),
        ("/add-node/", {}, Token),
        ("/settings/users/{user}/", {"link": ""}, PasswordLink),
        ("/settings/alerts/", CHANNEL, Channel),
        ("/issues/{issue}/", {"comment": "Looking"}, Activity),
        ("/nodes/gpu-17/", {"reason": "It hums"}, Fault),
    ],
)
def test_it_is_done_once_and_again_from_a_new_page(admin, path, fields, model):
    Agent().report(OOM)
    path = path.format(user=User.objects.get().pk, issue=Issue.objects.get().pk)

    def latest_after(form):
        return admin.post(path, fields | form, follow=True).text, model.objects.latest("pk").pk

    form = opened(admin, path)
    (first_page, first), (second_page, second) = latest_after(form), latest_after(form)
    assert ("sent already" in first_page, "sent already" in second_page, second) == (False, True, first)
    assert latest_after(opened(admin, path))[1] > first


def test_a_refused_comment_stays_in_its_form_also_after_a_reload(admin, api):
    api.report(OOM)
    path, long = Issue.objects.get().get_absolute_url(), "word " * 2001
    form = opened(admin, path)
    for _ in range(2):
        page = admin.post(path, form | {"comment": long})
        assert (page.status_code, long in page.text, "at most 10000" in page.text) == (400, True, True)
    assert admin.post(path, form | {"comment": "Shorter"}).status_code == 302
    assert Activity.objects.get().text == "Shorter"


@pytest.mark.parametrize("path", ["/settings/tokens/", "/settings/users/", "/settings/alerts/"])
def test_a_refused_form_is_refused_again_after_a_reload(admin, path):
    form = opened(admin, path)
    assert [admin.post(path, form).status_code for _ in range(2)] == [400, 400]


@pytest.mark.parametrize(
    ("path", "fields"),
    [("/fabric-tests/", {"nodes": "gpu-1 gpu-2"}), ("/probe-requests/", {"node": "gpu-2", "probe": "shm"})],
)
def test_nodes_are_asked_once_and_a_refusal_can_be_sent_again(admin, path, fields):
    form = fields | opened(admin, path)
    assert "No enrolled node" in admin.post(path, form).text
    members(2)
    pages = [admin.post(path, form, follow=True).text for _ in range(2)]
    assert ["sent already" in page for page in pages] == [False, True]
