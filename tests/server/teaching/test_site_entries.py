import pytest

from accounts.models import AuditEntry
from kb.current import current, site_sources
from kb.engine.knowledge import shipped
from kb.engine.knowledge.site import as_yaml, document
from kb.models import SiteRevision
from tests.server.on_call import lost_gpu
from tests.server.teaching.curator import LEASE, LEASE_ID, LOST, lead_of, refused_lease


def test_each_save_is_a_revision_and_any_can_be_undone(curator):
    for summary, save in ("One.", curator.teach), ("Two.", curator.change), ("Two.", curator.change):
        save(LEASE | {"summary": summary})
    first, second = SiteRevision.objects.order_by("pk")
    page = curator.get(f"/kb/entries/{LEASE_ID}/edit/").text
    assert '<span class="removed">-summary: One.</span><span class="added">+summary: Two.</span>' in page

    curator.post(f"/kb/teach/undo/{second.pk}/")
    assert current().entries[LEASE_ID].summary == "One."
    curator.post(f"/kb/teach/undo/{first.pk}/", {"base": SiteRevision.objects.latest("pk").pk})
    assert LEASE_ID not in current().entries
    assert f"{LEASE_ID} is withdrawn" in curator.get("/kb/teach/").text
    curator.undo()
    assert current().entries[LEASE_ID].summary == "One."


def test_a_note_is_shown_with_the_shipped_answer(curator, api, browser):
    curator.mark(LOST, site_note="Ask for the **spare** partition.")
    for url in api.report(lost_gpu())["url"], f"/kb/entries/{LOST}/":
        assert "Ask for the <strong>spare</strong> partition." in browser.get(url).text
    assert [entry.id for entry in browser.get("/kb/", {"q": "spare partition"}).context["entries"]] == [LOST]
    curator.mark(LOST, site_note="")
    assert site_sources() == {}


def test_a_shipped_entry_can_be_disabled_and_enabled(curator, api):
    curator.mark(LOST, disabled="on")
    assert lead_of(api, api.report(lost_gpu()))["entry"] != LOST
    assert "This site has disabled this entry" in curator.get(f"/kb/entries/{LOST}/").text
    curator.mark(LOST)
    assert lead_of(api, api.report(lost_gpu()))["entry"] == LOST


def test_an_override_starts_from_the_shipped_entry_and_keeps_the_note(curator, api):
    curator.mark(LOST, site_note="Call us.")
    offered = document(curator.get(f"/kb/entries/{LOST}/edit/?as=yaml").context["form"]["source"].value())
    kept = {name: offered[name] for name in ("id", "cause", "summary", "owner", "patterns", "fixes", "site_note")}
    curator.change(kept | {"title": "Ours", "examples": [lost_gpu()]})
    lead = lead_of(api, api.report(lost_gpu()))
    assert (lead["title"], lead["site_note"]) == ("Ours", "Call us.")

    curator.mark(LOST, site_note="Write to us.")
    assert (current().entries[LOST].title, current().entries[LOST].site_note) == ("Ours", "Write to us.")
    curator.post(f"/kb/entries/{LOST}/withdraw/")
    assert current().entries[LOST].title == offered["title"]


def test_an_export_imports_as_the_same_entries(curator):
    curator.teach("# ours\n" + as_yaml(LEASE | {"summary": "Größe: `a`\nand more."}))
    curator.mark(LOST, site_note="Call us.", disabled="on")
    exported, entries = curator.get("/kb/teach/export/").content, current().entries
    assert curator.bring_in(exported) == "Imported: 0 new or changed, 2 as they were."
    SiteRevision.objects.all().delete()
    assert curator.bring_in(exported) == "Imported: 2 new or changed, 0 as they were."
    assert current().entries == entries


@pytest.mark.parametrize("start", ["", "---\n"])
@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_comments_outlast_an_export_that_is_changed_and_imported(curator, start, newline):
    curator.teach(f"{start}# Ask Kim first.\n{as_yaml(LEASE)}")
    curator.mark(LOST, site_note="Above.\n---\nBelow.")
    changed = curator.get("/kb/teach/export/").content.replace(b"a day.", b"a week.  # since May")
    assert curator.bring_in(changed.replace(b"\n", newline)) == "Imported: 1 new or changed, 1 as they were."
    assert [words in site_sources()[LEASE_ID] for words in ("# Ask Kim first.", "# since May")] == [True, True]
    assert current().entries[LEASE_ID].summary == "Leases last a week."


@pytest.mark.parametrize(
    ("second", "reason"),
    [
        (as_yaml(LEASE | {"id": f"{LEASE_ID}s", "patterns": [".*"]}), "every line"),
        (as_yaml(LEASE), "twice"),
        ("[", "ours.yaml"),
    ],
    ids=["refused", "twice", "broken"],
)
def test_an_import_is_all_or_nothing(curator, second, reason):
    assert reason in curator.bring_in(f"{as_yaml(LEASE)}---\n{second}")
    assert site_sources() == {}


@pytest.mark.parametrize("content", [b"\xff\xfe", b"# nothing", b"#" * (5 << 20)], ids=["binary", "empty", "large"])
def test_what_is_no_export_is_refused(curator, content):
    assert curator.bring_in(content).startswith("Nothing was imported:")


def test_every_change_is_in_the_audit_trail(curator):
    curator.teach()
    curator.undo()
    curator.bring_in(as_yaml(LEASE))
    curator.post(f"/kb/entries/{LEASE_ID}/withdraw/")
    actions = ["saved the entry", "undid a change to", "imported the entry", "withdrew the site's entry"]
    assert list(map(str, AuditEntry.objects.order_by("pk"))) == [f"tam {action} {LEASE_ID}" for action in actions]


def test_the_trail_says_what_was_done_to_a_shipped_entry(curator):
    for marks in {"site_note": "Call us."}, {"disabled": "on"}, {}:
        curator.mark(LOST, **marks)
    actions = ["set the note on", "disabled the entry", "went back to the shipped entry"]
    assert [item.action for item in AuditEntry.objects.order_by("pk")] == actions


def test_after_an_undo_no_upload_waits_for_the_compiler(curator, api, monkeypatch):
    curator.teach(LEASE | {"title": "In no cache yet"})
    curator.mark(LOST, site_note="Nor is this.")
    curator.post(f"/kb/entries/{LEASE_ID}/withdraw/")
    monkeypatch.setattr(shipped, "compile_additions", None)
    assert lead_of(api, api.report(lost_gpu()))["site_note"] == "Nor is this."


def test_a_command_holds_what_the_pattern_captured(curator, api):
    curator.teach()
    assert lead_of(api, api.report(refused_lease(91)))["fixes"][0]["command"] == "broker renew 91"


def test_an_export_imports_on_a_new_site_although_it_names_an_entry_that_it_disables(curator):
    curator.teach(LEASE | {"replaces": [LOST], "alternatives": [LOST]})
    curator.mark(LOST, disabled="on")
    exported = curator.get("/kb/teach/export/").content
    SiteRevision.objects.all().delete()
    assert curator.bring_in(exported).startswith("Imported: 2 new")


def test_an_import_with_two_versions_of_an_entry_is_refused_though_one_is_in_force(curator):
    curator.teach(as_yaml(LEASE))
    exported = curator.get("/kb/teach/export/").content
    assert "it is there twice" in curator.bring_in(exported + exported.replace(b"a day.", b"a week."))
