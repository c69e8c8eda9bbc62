from html import unescape
from re import search

import pytest

from kb.current import current, site_sources
from kb.engine.knowledge.site import document
from kb.models import SiteRevision
from reports.models import StoredDiagnosis
from teaching import preview
from teaching.patterns import suggested_pattern, trial
from tests.logs import OOM, OOM_LINE, crash
from tests.server.teaching.curator import FORM, LEASE, LEASE_ID, LOST, lead_of, refused_lease

NEW, EDIT = "/kb/teach/new/", f"/kb/entries/{LEASE_ID}/edit/"


@pytest.mark.parametrize(
    ("line", "next_time"),
    [
        (
            "[rank3]: 2026-03-14 10:00:01,003 ERROR quota of /proj/a7 (uid 4411) is used up",
            "quota of /b (uid 7) is used up",
        ),
        ("LicenceError: seat 'kim' [pool=a|b] not granted?", "LicenceError: seat 'lee' [pool=a|b] not granted?"),
        ("FATAL  broker\tgone  away", "FATAL broker gone away"),
        ("\x1b[31mGerät 3 antwortet nicht\x1b[0m", "Gerät 12 antwortet nicht"),
    ],
)
def test_a_suggested_pattern_fits_its_line_and_the_next_one(line, next_time):
    pattern = suggested_pattern(line)
    assert trial(pattern, line).parts
    assert trial(pattern, next_time).parts
    assert trial(pattern, "ERROR something else is used up").problem


@pytest.mark.parametrize(
    ("line", "another_failure"),
    [
        ("KeyError: 'tokenizer'", "KeyError: 'labels'"),
        ("ModuleNotFoundError: No module named 'apex'", "ModuleNotFoundError: No module named 'yaml'"),
        (
            "AttributeError: 'NoneType' object has no attribute 'pad'",
            "AttributeError: 'list' object has no attribute 'to'",
        ),
        ("LeaseError: 4417", "LeaseError: 9"),
    ],
)
def test_a_suggested_pattern_does_not_take_every_error_of_a_kind(line, another_failure):
    pattern = suggested_pattern(line)
    assert (bool(trial(pattern, line).parts), bool(trial(pattern, another_failure).parts)) == (True, False)


def test_switching_to_yaml_keeps_a_form_that_is_half_filled(curator):
    assert curator.post(NEW, {"switch": "", "level": "failure", "owner": "environment"}).url == f"{NEW}?as=yaml"
    page = curator.post(NEW, {"switch": "", "title": "Lease", "command_1": "broker renew"})
    assert all(typed in page.context["form"]["source"].value() for typed in ("title: Lease", "command: broker renew"))
    assert f'action="{NEW}?as=yaml"' in page.text
    back = curator.write(page.context["form"]["source"].value(), switch="", typed=page.context["typed"]).context["form"]
    assert (back["title"].value(), back["command_1"].value(), back.errors) == ("Lease", "broker renew", {})


def test_switching_to_the_form_keeps_the_fields_that_it_lacks(curator):
    steps = [{"text": "Renew it.", "caution": "It costs a credit."}]
    page = curator.write(LEASE | {"fixes": steps}, switch="")
    assert page.context["form"]["title"].value() == LEASE["title"]
    typed = FORM | {"pattern": LEASE["patterns"][0], "carried": page.context["carried"]}
    assert curator.post(NEW, typed).status_code == 302
    assert document(site_sources()[LEASE_ID])["fixes"] == steps


@pytest.mark.parametrize("source", ["id: [", "id: a.b\npatterns: 5", "id: a.b"])
def test_yaml_that_the_form_cannot_show_stays(curator, source):
    page = curator.write(source, switch="")
    assert (page.status_code, page.context["form"]["source"].value(), "stays as YAML" in page.text) == (
        400,
        source,
        True,
    )


def test_the_note_form_says_when_it_would_save_an_override_too(curator):
    edit, warning = f"/kb/entries/{LOST}/edit/", "Save also stores the override"
    source = curator.post(edit, {"switch": "", "site_note": "Call us."}).context["form"]["source"].value()
    assert warning not in curator.write(source, edit, switch="").text
    page = curator.write(source.replace("is unreachable", "is gone"), edit, switch="")
    assert warning in page.text
    assert warning in curator.post(edit, {"site_note": "Hi.", "carried": page.context["carried"], "preview": ""}).text


def test_a_note_that_was_switched_there_and_back_is_still_only_a_note(curator):
    edit = f"/kb/entries/{LOST}/edit/"
    source = curator.post(edit, {"switch": "", "site_note": "Call us."}).context["form"]["source"].value()
    back = curator.write(source, edit, switch="").context
    assert (back["form"]["site_note"].value(), "patterns:" in source) == ("Call us.", True)
    curator.mark(LOST, site_note="Call us.", carried=back["carried"])
    assert document(site_sources()[LOST]) == {"id": LOST, "site_note": "Call us."}


@pytest.mark.parametrize(
    ("typed", "cautions"),
    [
        ({"fix_0": "Wait.", "fix_1": "Wipe it.", "command_1": "wipe"}, [None, "It is gone."]),
        ({"fix_0": "Wait a day.", "fix_1": "Erase it.", "command_1": "wipe"}, [None, "It is gone."]),
        ({"fix_0": "Wait."}, [None]),
        ({"fix_0": "Erase it.", "command_0": "erase", "fix_1": "Wait."}, ["It is gone.", None]),
    ],
)
def test_a_caution_follows_its_step(curator, typed, cautions):
    curator.teach(
        LEASE | {"fixes": [{"text": "Wipe it.", "command": "wipe", "caution": "It is gone."}, {"text": "Wait."}]}
    )
    assert curator.post(EDIT, FORM | {"pattern": LEASE["patterns"][0]} | typed).status_code == 302
    assert [step.get("caution") for step in document(site_sources()[LEASE_ID])["fixes"]] == cautions


def test_create_entry_starts_from_the_line(curator, api):
    page = curator.get(api.report(refused_lease(88))["url"])
    form = curator.get(unescape(search(r'href="([^"]+)">Create entry', page.text)[1])).context["form"]
    assert form["example"].value() == "FATAL: dataset broker refused lease 88 for shard 3"
    assert form["pattern"].value().endswith(r"dataset broker refused lease \S+ for shard")


def test_an_entry_is_saved_though_the_log_that_it_started_from_is_gone(curator):
    address = f"{NEW}?report=gone&file=job.log&line=1"
    assert (curator.get(address).status_code, curator.post(address, FORM).status_code) == (404, 302)
    assert len(site_sources()) == 1


def test_the_pattern_is_tried_as_it_is_typed(curator):
    def tried(pattern):
        return curator.post("/kb/teach/try/", {"example": FORM["example"], "pattern": pattern}).text

    assert "FATAL: dataset <mark>broker refused</mark> lease" in tried("broker refused")
    assert "The suggestion" in tried("")
    assert "does not match" in tried("broker agreed")
    assert "not valid RE2" in tried("broker (refused")


@pytest.mark.parametrize(
    "log",
    [
        refused_lease(),
        "WARNING dataset broker refused lease 7 for shard 3\n",
        "dataset broker refused lease 7 for shard 3\n",
        crash("BrokerError: dataset broker refused lease 7 for shard 3"),
        crash(f"{OOM_LINE} The broker holds it."),
    ],
)
def test_the_form_alone_makes_an_entry_that_answers(curator, api, log):
    response = curator.post(NEW, FORM | {"example": log.splitlines()[-1], "command_0": "broker renew"})
    assert response.status_code == 302, response.context.get("problems")
    lead = lead_of(api, api.report(log))
    assert (lead["verdict"], lead["entry"], lead["fixes"][0]["command"]) == ("cause", LEASE_ID, "broker renew")


def test_a_line_can_be_taught_to_be_harmless(curator, api):
    curator.post(NEW, FORM | {"level": "harmless"})
    assert lead_of(api, api.report(refused_lease()))["verdict"] == "clean"


def test_a_second_entry_with_the_same_title_does_not_overwrite_the_first(curator):
    curator.post(NEW, FORM)
    curator.mark(LEASE_ID, **FORM, disabled="on")
    curator.post(NEW, FORM)
    assert list(site_sources()) == [LEASE_ID, f"{LEASE_ID}-2"]


@pytest.mark.parametrize(
    ("change", "field"), [({"pattern": "x+ y"}, "pattern"), ({"command_1": "ls"}, "fix_1"), ({"title": ""}, "title")]
)
def test_a_mistake_is_shown_at_its_field(curator, change, field):
    response = curator.post(NEW, FORM | change)
    assert (response.status_code, list(response.context["form"].errors)) == (400, [field])


def test_the_form_keeps_what_it_does_not_show(curator):
    fixes = [{"text": "Renew it.", "caution": "It costs."}, {"text": "Wait."}]
    patterns = [{"match": "broker refused", "unless": "retrying"}, "broker said no"]
    curator.teach(LEASE | {"title": "Lease", "patterns": patterns, "fixes": fixes, "avoid": ["Rebooting."]})
    shown = {field.name: field.value() for field in curator.get(EDIT).context["form"] if field.value()}
    curator.mark(LEASE_ID, **shown | {"level": "failure", "pattern": "refused lease", "fix_1": "", "fix_2": "Ask."})
    saved = document(site_sources()[LEASE_ID])
    assert saved["patterns"] == [{"match": "refused lease", "unless": "retrying"}, "broker said no"]
    assert (saved["fixes"], saved["avoid"]) == ([fixes[0], {"text": "Ask."}], ["Rebooting."])


def test_the_yaml_that_is_offered_as_a_start_is_valid(curator):
    curator.teach(curator.get(f"{NEW}?as=yaml").context["form"]["source"].value())


def test_a_preview_tells_what_would_change_and_changes_nothing(curator, api):
    for log in refused_lease(1), refused_lease(2), refused_lease(3) + OOM, "fine":
        api.report(log)
    page = curator.write(preview="")
    assert "It would match 3 jobs and change" in page.text
    assert "broker renew 4417" in page.text
    changed = {outcome.title for outcome in page.context["preview"].outcomes if outcome.is_changed}
    assert changed >= {"The broker refused lease 1", "The broker refused lease 2"}
    assert (SiteRevision.objects.count(), StoredDiagnosis.objects.count(), LEASE_ID in current().entries) == (
        0,
        4,
        False,
    )


def test_a_preview_of_disabling_shows_the_answers_that_are_lost(curator, api):
    curator.teach()
    api.report(refused_lease())
    assert (
        "It would match 0 jobs and change 1 answer" in curator.write(LEASE | {"disabled": True}, EDIT, preview="").text
    )


def test_a_preview_says_when_it_did_not_read_every_job(curator, api, monkeypatch):
    monkeypatch.setattr(preview, "_MOST_JOBS", 2)
    for log in refused_lease(), "fine", "fine":
        api.report(log)
    page = curator.write(preview="").text
    assert "It would match 1 job " in page
    assert "in 2 of 3 stored" in page


def test_a_colleagues_change_is_not_overwritten_unseen(curator):
    curator.teach()
    base = curator.get(EDIT).context["base"]
    curator.change(LEASE | {"summary": "Theirs."})
    refused = curator.write(LEASE | {"summary": "Mine."}, EDIT, base=base)
    assert (refused.status_code, current().entries[LEASE_ID].summary) == (400, "Theirs.")
    curator.write(LEASE | {"summary": "Mine."}, EDIT, base=refused.context["base"])
    assert current().entries[LEASE_ID].summary == "Mine."


def test_one_entrys_editor_cannot_overwrite_another(curator):
    curator.teach()
    assert "exists already" in curator.write(LEASE | {"summary": "Other."}).text
    assert "must stay" in curator.write(LEASE | {"id": f"{LEASE_ID}s"}, EDIT).text
    assert SiteRevision.objects.count() == 1


def test_the_form_keeps_a_space_at_the_end_of_a_stored_pattern(curator):
    pattern = f"{LEASE['patterns'][0]} for "
    curator.teach(LEASE | {"patterns": [pattern]})
    assert curator.post(EDIT, FORM | {"pattern": pattern, "base": latest()}).status_code == 302
    assert document(site_sources()[LEASE_ID])["patterns"] == [pattern]


def latest():
    return SiteRevision.objects.get(is_latest=True).pk


def test_a_new_entry_that_is_sent_twice_is_saved_once(curator):
    curator.post(NEW, FORM)
    assert "saved already" in curator.post(NEW, FORM, follow=True).text
    assert len(site_sources()) == 1


def test_a_new_entry_that_is_corrected_after_a_lost_answer_is_not_saved_twice_unasked(curator):
    curator.post(NEW, FORM)
    page = curator.post(NEW, FORM | {"summary": "Corrected.", "was_unanswered": "yes"})
    assert (f"saved as {LEASE_ID}" in page.text, "Corrected." in page.text, len(site_sources())) == (True, True, 1)


def test_comments_outlast_a_look_at_the_form_which_warns_that_it_drops_them(curator):
    curator.write(LEASE)
    assert "has comments" not in curator.get(EDIT).text
    source = f"# Ask Kim first.\n{site_sources()[LEASE_ID]}"
    page = curator.post(f"{EDIT}?as=yaml", {"source": source, "switch": ""})
    assert "has comments" in page.text
    untouched = {field.name: field.value() for field in page.context["form"] if field.value()}
    back = curator.post(EDIT, untouched | {"carried": page.context["carried"], "switch": ""})
    assert back.context["form"]["source"].value() == source
    curator.post(f"{EDIT}?as=yaml", {"source": source, "base": latest()})
    assert "has comments" in curator.get(EDIT).text


def test_comments_on_a_shipped_entrys_note_are_in_its_override_and_outlast_a_switch(curator):
    edit = f"/kb/entries/{LOST}/edit/"
    curator.bring_in(f"# Ticket 7\nid: {LOST}\nsite_note: Call us.  # by day\n".encode())
    source = curator.get(f"{edit}?as=yaml").context["form"]["source"].value()
    assert source.endswith("# Ticket 7\nsite_note: Call us.  # by day\n")
    page = curator.post(f"{edit}?as=yaml", {"source": f"# Mine\n{source}", "switch": ""})
    assert "has comments" in page.text
    back = curator.post(edit, {"site_note": "Call us.", "carried": page.context["carried"], "switch": ""})
    assert back.context["form"]["source"].value() == f"# Mine\n{source}"
