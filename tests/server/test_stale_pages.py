"""A form from a page that was opened before someone else's change undoes nothing, and says what it did."""

import html
import re
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import tokens
from accounts.models import PasswordLink, User
from actions.models import Cluster
from fleet.enrolment import enrol, settle_claim
from fleet.models import Node
from reports.diagnoses.diagnose import diagnose
from reports.models import Job
from tests.logs import KILLED, OOM
from tests.server.on_call import Agent
from triage.issues.merging import merge
from triage.models import Channel, Issue

USER = {"role": "admin", "names": "", "is_active": "on"}


@pytest.fixture
def ada(browser_as):
    return browser_as("ada", "admin")


@pytest.fixture
def bob():
    return User.objects.create(username="bob", role="admin")


@pytest.fixture
def cluster():
    made = Cluster.objects.create(name="eos")
    made.policies.create(cause="gpu.lost", mode="automatic")
    return made


def shown(response):
    return {"shown": [html.unescape(value) for value in re.findall(r'name="shown" value="([^"]*)"', response.text)]}


def said(response):
    return " ".join(map(str, response.context["messages"]))


def test_a_user_form_leaves_a_disabled_and_demoted_account_so(ada, bob):
    path = f"/settings/users/{bob.pk}/"
    stale = USER | shown(ada.get(path))
    ada.post(path, {"role": "user"})
    page = ada.post(path, stale | {"names": "bsmith"}, follow=True)
    bob.refresh_from_db()
    assert (bob.role, bob.is_active, sorted(bob.cluster_names())) == ("user", False, ["bob", "bsmith"])
    assert "Someone else changed “Role”, “May sign in and use tokens”" in said(page)


def test_a_role_that_both_have_changed_is_saved_only_at_the_second_try(ada, bob):
    path = f"/settings/users/{bob.pk}/"
    stale = USER | shown(ada.get(path)) | {"role": "triager", "names": "bsmith"}
    ada.post(path, {"role": "user"})
    page = ada.post(path, stale)
    assert (page.status_code, User.objects.get(pk=bob.pk).role) == (400, "user")
    assert "changed “Role” to user" in page.text
    assert page.context["form"].data == {"role": "triager", "names": "bsmith", "is_active": ""}
    ada.post(path, page.context["form"].data | shown(page))
    assert User.objects.values_list("role", "is_active").get(pk=bob.pk) == ("triager", False)


@pytest.mark.parametrize("damaged", ["", "[]", "{"])
def test_a_damaged_form_changes_nothing(ada, bob, damaged):
    page = ada.post(f"/settings/users/{bob.pk}/", {"role": "user", "shown": damaged})
    assert (page.status_code, User.objects.get(pk=bob.pk).role) == (400, "admin")


def test_a_disabled_account_gets_no_password_link(ada, bob):
    path = f"/settings/users/{bob.pk}/"
    ada.post(path, {"role": "user"})
    assert "Make a password link" not in ada.get(path).text
    assert "Make a password link" not in ada.post(path, USER | {"names": "x" * 151}).text
    assert "No link was made" in ada.post(path, {"link": ""}, follow=True).text
    assert not PasswordLink.objects.exists()


def test_a_policies_form_leaves_off_what_was_switched_off(ada, cluster):
    path = cluster.get_absolute_url()
    stale = {"policy:gpu.lost": "automatic", "drains_per_hour": 3} | shown(ada.get(path))
    ada.post(f"{path}save/", {"policy:gpu.lost": "off", "drains_per_hour": 1})
    page = ada.post(f"{path}save/", stale | {"most_percent": 7}, follow=True)
    cluster.refresh_from_db()
    assert (cluster.modes(), cluster.drains_per_hour, cluster.most_percent) == ({}, 1, 7)
    assert "Someone else changed “Drains in an hour”, “gpu.lost”" in said(page)


def test_a_policy_that_both_have_changed_is_saved_only_at_the_second_try(ada, cluster):
    path = cluster.get_absolute_url()
    stale = {"policy:gpu.lost": "propose"} | shown(ada.get(path))
    ada.post(f"{path}save/", {"policy:gpu.lost": "off"})
    page = ada.post(f"{path}save/", stale)
    assert (page.status_code, cluster.modes(), "changed “gpu.lost” to off" in page.text) == (400, {}, True)
    ada.post(f"{path}save/", stale | shown(page))
    assert cluster.modes() == {"gpu.lost": "propose"}


def test_an_older_mail_form_leaves_a_newer_address(ada):
    stale = {"failure_mail": ""} | shown(ada.get("/settings/mail/"))
    ada.post("/settings/mail/", stale | {"failure_mail": "ada@example.org"}, follow=True)
    assert said(ada.post("/settings/mail/", stale, follow=True)).startswith("Nothing was saved")
    assert "Save again" in ada.post("/settings/mail/", stale | {"failure_mail": "ada@example.net"}).text
    assert User.objects.get().failure_mail == "ada@example.org"


def test_a_stop_is_not_said_to_be_lifted_twice(ada, cluster):
    assert "lifted already" in said(ada.post(f"{cluster.get_absolute_url()}lift-stop/", follow=True))


def hidden(page, name):
    return {name: re.search(f'type="hidden" name="{name}" value="(.*?)"', page.text)[1]}


def test_a_stop_that_was_not_seen_is_not_lifted(ada, cluster):
    path = f"{cluster.get_absolute_url()}lift-stop/"
    Cluster.objects.update(stopped_at=timezone.now() - timedelta(hours=1))
    stale = hidden(ada.get("/actions/"), "stop")
    Cluster.objects.update(stopped_at=timezone.now())
    page = ada.post(path, stale, follow=True)
    assert "stopped again" in said(page)
    assert "acted on again" in said(ada.post(path, hidden(page, "stop"), follow=True))


def test_lifting_a_stop_leads_back_to_the_policies_where_a_draft_may_wait(ada, cluster):
    path = cluster.get_absolute_url()
    Cluster.objects.update(stopped_at=timezone.now())
    assert ada.post(f"{path}lift-stop/", hidden(ada.get(path), "back")).url == path


def test_a_token_that_was_not_seen_is_not_revoked(ada):
    for _ in "the first machine", "the one that replaces it":
        enrol("gpu-1", "", is_workstation=False)
    stale, node = hidden(ada.get("/nodes/gpu-1/"), "token"), Node.objects.get()
    settle_claim(node, node.claimant_id, approved=True)
    page = ada.post("/nodes/gpu-1/revoke/", stale, follow=True)
    assert ("Nothing was revoked" in said(page), Node.objects.get().token.revoked_at) == (True, None)
    ada.post("/nodes/gpu-1/revoke/", hidden(page, "token"))
    assert Node.objects.get().token.revoked_at


def test_a_name_does_not_replace_one_that_was_not_seen(ada, api):
    path = f"/reports/{api.report(OOM)['id']}/"
    stale = shown(ada.get(path))
    ada.post(f"{path}rename/", stale | {"name": "Theirs"})
    assert said(ada.post(f"{path}rename/", stale | {"name": "Theirs"}, follow=True)) == ""
    words = said(ada.post(f"{path}rename/", stale | {"name": "Mine"}, follow=True))
    assert (Job.objects.get().label, "“Mine”" in words, "“Theirs”" in words) == ("Theirs", True, True)


def test_the_inbox_counts_only_what_it_changed(ada, api):
    api.report(OOM), api.report(KILLED)
    first, second = Issue.objects.values_list("pk", flat=True)

    def resolve(*ticked):
        return said(ada.post("/issues/", {"issue": ticked, "do": "state=resolved"}, follow=True))

    assert resolve(first) == "1 issue changed."
    assert resolve(first) == "1 issue was resolved already."
    assert resolve(first, second) == "1 issue changed. 1 issue was resolved already."
    assert resolve(first, second, 999) == "2 issues were resolved already. 1 issue no longer exists."


def test_a_resolved_issue_is_assigned_though_it_is_not_muted(ada, api):
    api.report(OOM)
    path = Issue.objects.get().get_absolute_url()
    ada.post(path, {"do": "state=resolved"})
    page = ada.post(path, {"do": "state=muted", "assignee": "ada"}, follow=True)
    assert Issue.objects.values_list("state", "assignee__username").get() == ("resolved", "ada")
    assert ("is not muted" in said(page), "Mute for a day" in page.text) == (True, False)


def test_a_second_resolver_is_told_of_the_first_note(ada, api):
    api.report(OOM)

    def resolve(note):
        form = {"do": "state=resolved", "resolution": note}
        return said(ada.post(Issue.objects.get().get_absolute_url(), form, follow=True))

    assert resolve("New cable") == ""
    assert resolve("") == resolve("New cable") == "This issue was resolved already."
    assert "resolved already, with the note “New cable”" in resolve("New driver")
    assert (Issue.objects.get().resolution, Issue.objects.get().activity.count()) == ("New driver", 2)


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        ("approve", "approve", "approved already"),
        ("approve", "refuse", "approved already"),
        ("refuse", "approve", "refused already"),
        (None, "approve", "replaced by a newer one"),
    ],
)
def test_a_late_answer_to_a_claim_says_what_became_of_it(ada, first, second, words):
    for _ in range(2):
        enrol("gpu-1", "", is_workstation=False)
    path = f"/nodes/gpu-1/claims/{Node.objects.get().claimant_id}/"
    if first:
        ada.post(path, {"answer": first}, follow=True)
    else:
        enrol("gpu-1", "", is_workstation=False)
    assert words in said(ada.post(path, {"answer": second}, follow=True))


def test_a_second_approval_of_an_action_names_the_first(ada, cluster, bob):
    action = cluster.actions.create(uid="a", kind="drain", state="proposed", found_at=bob.created_at)
    words = [said(ada.post(action.get_absolute_url(), {"approve": ""}, follow=True)) for _ in range(2)]
    assert (words[0].startswith("Approved"), words[1].startswith("ada had approved this already")) == (True, True)


def test_a_decision_leads_back_to_the_filtered_list(ada, cluster, bob):
    action = cluster.actions.create(uid="a", kind="drain", state="proposed", node_name="h3", found_at=bob.created_at)
    page = ada.get("/actions/?q=h3")
    fields = {"approve": ""} | hidden(page, "back") | hidden(page, "filters")
    assert ada.post(action.get_absolute_url(), fields).url == "/actions/?q=h3"


def test_a_proposal_is_not_dismissed_once_a_colleague_has_approved_it(ada, cluster, bob):
    action = cluster.actions.create(uid="a", kind="drain", state="proposed", found_at=bob.created_at)
    path = action.get_absolute_url()

    def dismiss_button():
        return {"dismiss": re.search('name="dismiss" value="(.*?)"', ada.get(path).text)[1]}

    stale = dismiss_button()
    ada.post(path, {"approve": ""}, follow=True)
    assert said(ada.post(path, stale, follow=True)).startswith("Nothing was dismissed, since ada has approved it")
    assert said(ada.post(path, dismiss_button(), follow=True)).startswith("Dismissed")


def test_an_issues_page_says_whose_decision_it_replaced_and_where_a_change_went(ada, api, bob):
    api.report(OOM), api.report(KILLED)
    first, second = Issue.objects.order_by("pk")
    ada.post(first.get_absolute_url(), {"assignee": "bob"})
    assert "had been assigned to bob" in said(ada.post(first.get_absolute_url(), {"assignee": "ada"}, follow=True))
    merge(second.pk, [first.pk], None)
    page = ada.post(first.get_absolute_url(), {"do": "state=resolved"}, follow=True)
    assert said(page) == f"Issue {first.pk} had been merged into issue {second.pk}, so this went to that one."


def test_a_change_to_an_issue_that_has_lost_its_jobs_leads_to_their_new_issue(ada, api):
    api.report(OOM)
    old = Issue.objects.get()
    assert "no jobs any more" not in ada.get(old.get_absolute_url()).text
    ada.post(f"/kb/entries/{old.entry}/edit/", {"disabled": "on", "base": ""}, follow=True)
    diagnose(Job.objects.get())
    new = Job.objects.get().occurrence.issue
    page = ada.post(old.get_absolute_url(), {"do": "state=resolved", "resolution": "Less"}, follow=True)
    assert f"Issue {old.pk} has no jobs any more" in said(page)
    assert f'href="{new.get_absolute_url()}"' in page.text.partition("<h1>")[0]


def test_a_fault_is_not_cleared_twice(ada):
    Agent()
    ada.post("/nodes/gpu-17/", {"reason": "It hums"})
    form = {"clear": Node.objects.get().faults.get().pk}
    words = [said(ada.post("/nodes/gpu-17/", form, follow=True)) for _ in range(2)]
    assert words == ["", "That fault had been cleared already."]


@pytest.mark.parametrize("path", ["/nodes/gone/", "/issues/9/", "/settings/alerts/9/", "/reports/gone/rename/"])
def test_a_form_about_a_removed_thing_says_that_nothing_was_done(ada, path):
    page = ada.post(path)
    assert (page.status_code, "Nothing was done" in page.text, "Nothing here" in page.text) == (404, True, False)


def test_the_inbox_says_whose_issue_it_took_and_which_mute_it_replaced(ada, api, bob):
    api.report(OOM)
    key = Issue.objects.get().pk

    def send(**fields):
        return said(ada.post("/issues/", {"issue": key} | fields, follow=True))

    assert send(assignee="bob") == send(do="state=muted") == "1 issue changed."
    assert send(assignee="ada") == f"1 issue changed. Issue {key} had been assigned to bob, who no longer has it."
    assert f"Issue {key} was muted already" in send(do="state=muted&muted_for_days=7")


def test_a_refused_note_is_kept_though_the_issue_is_no_longer_open(ada, api):
    api.report(OOM)
    path, note = Issue.objects.get().get_absolute_url(), "word " * 2001
    ada.post(path, {"do": "state=resolved"})
    page = ada.post(path, {"do": "state=resolved", "resolution": note})
    assert (page.status_code, note in page.text) == (400, True)


def test_a_form_that_was_opened_under_another_account_is_refused(ada, bob):
    form = {"name": "laptop", "role": "user"} | hidden(ada.get("/settings/tokens/"), "opened_as")
    ada.force_login(bob)
    page = ada.post("/settings/tokens/", form)
    assert (page.status_code, "now signed in as bob" in page.text, bob.tokens.count()) == (409, True, 0)
    ada.post("/settings/tokens/", form | hidden(ada.get("/settings/tokens/"), "opened_as"))
    ada.post("/settings/tokens/", {"name": "from a script", "role": "user"})
    assert bob.tokens.count() == 2


def test_a_panel_names_the_account_of_its_page(ada, bob):
    Agent()
    panel = ada.get("/nodes/gpu-17/probing/", headers={"Opened-As": str(bob.pk)})
    assert hidden(panel, "opened_as") == {"opened_as": str(bob.pk)}


def test_what_is_taken_away_twice_is_said_to_be_gone_already(ada, bob, cluster):
    Agent()
    token = tokens.create("laptop", "user", bob, by=bob)[0]
    channel = Channel.objects.create(name="mail", kind="email", target="ops@localhost")
    action = cluster.actions.create(uid="a", kind="drain", state="proposed", found_at=bob.created_at)
    for path, button, words in [
        (f"/settings/tokens/{token.pk}/revoke/", "", "revoked already"),
        (f"/settings/alerts/{channel.pk}/", "delete", "removed already"),
        (action.get_absolute_url(), "dismiss", "dismissed already"),
        ("/nodes/gpu-17/revoke/", "", "revoked already"),
        ("/nodes/gpu-17/", "remove", "removed already"),
    ]:
        assert [words in ada.post(path, {button: ""}, follow=True).text for _ in range(2)] == [False, True], path


def test_a_node_that_was_not_seen_is_not_removed(ada):
    enrol("gpu-1", "", is_workstation=False)
    stale = {"remove": ""} | hidden(ada.get("/nodes/gpu-1/"), "token")
    ada.post("/nodes/gpu-1/", stale)
    enrol("gpu-1", "", is_workstation=False)
    page = ada.post("/nodes/gpu-1/", stale, follow=True)
    assert ("Nothing was removed" in said(page), Node.objects.count()) == (True, 1)
    assert f'name="token" value="{Node.objects.get().token_id}"><button name="remove"' in page.text


def test_a_paste_from_another_accounts_page_is_refused_and_kept(ada, bob):
    form = {"text": "KeyError: 'mine'"} | hidden(ada.get("/"), "opened_as")
    ada.force_login(bob)
    page = ada.post("/", form)
    assert (page.status_code, page.context["pasted"], Job.objects.count()) == (400, "KeyError: 'mine'", 0)
