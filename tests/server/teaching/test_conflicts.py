"""Nobody overwrites a colleague's change to an entry without having seen it."""

import pytest

from kb.current import current
from kb.engine.knowledge.site import as_yaml
from kb.models import SiteRevision
from teaching import saving
from tests.server.teaching.curator import FORM, LEASE, LEASE_ID, LOST

EDIT = f"/kb/entries/{LEASE_ID}/edit/"


@pytest.mark.parametrize("is_new", [True, False])
def test_a_save_during_the_compile_is_not_overwritten(curator, monkeypatch, is_new):
    def colleague_saves_meanwhile(changes, compiled_with=saving.compiled_with):
        saving.save({LEASE_ID: as_yaml(LEASE | {"summary": "Theirs."})}, None)
        return compiled_with(changes)

    if not is_new:
        curator.teach()
    with monkeypatch.context() as patch:
        patch.setattr(saving, "compiled_with", colleague_saves_meanwhile)
        refused = curator.write(LEASE | {"summary": "Mine."}, "/kb/teach/new/" if is_new else EDIT)
    assert (refused.status_code, current().entries[LEASE_ID].summary) == (400, "Theirs.")
    assert "Mine." in refused.text
    if not is_new:
        assert curator.write(LEASE | {"summary": "Mine."}, EDIT, base=refused.context["base"]).status_code == 302
        assert current().entries[LEASE_ID].summary == "Mine."


@pytest.mark.parametrize(
    ("path", "sends_base"),
    [("/kb/teach/undo/{}/", False), ("/kb/teach/undo/{}/", True), (f"/kb/entries/{LEASE_ID}/withdraw/", True)],
)
def test_going_back_from_a_stale_page_is_refused(curator, path, sends_base):
    curator.teach()
    seen = SiteRevision.objects.get().pk
    assert f'name="base" value="{seen}"' in curator.get(EDIT).text.partition("<h2>Revisions")[2]
    curator.change(LEASE | {"summary": "Theirs."})
    page = curator.post(path.format(seen), {"base": seen} if sends_base else {}, follow=True)
    assert "has been changed since you opened it" in page.text
    assert current().entries[LEASE_ID].summary == "Theirs."


@pytest.mark.parametrize("is_withdrawn", [True, False], ids=["withdrawn", "left with fewer steps"])
def test_a_form_keeps_its_text_when_the_entry_no_longer_fits_it(curator, is_withdrawn):
    curator.teach(LEASE | {"fixes": [{"text": f"Try {number}."} for number in range(4)]})
    typed = FORM | {"summary": "Mine.", "fix_4": "My last step.", "base": SiteRevision.objects.get().pk}
    if is_withdrawn:
        curator.post(f"/kb/entries/{LEASE_ID}/withdraw/")
    else:
        curator.change(LEASE)
    refused = curator.post(EDIT, typed)
    assert [words in refused.text for words in ("Mine.", "My last step.", "Save again to overwrite")] == [True] * 3
    curator.post(EDIT, typed | {name: refused.context[name] for name in ("base", "carried")})
    saved = current().entries[LEASE_ID]
    assert (saved.summary, saved.fixes[-1].text) == ("Mine.", "My last step.")


@pytest.mark.parametrize("path", ["/kb/teach/undo/{}/", f"/kb/entries/{LEASE_ID}/withdraw/"])
def test_going_back_a_second_time_says_that_it_was_done_already(curator, path):
    curator.teach()
    seen = SiteRevision.objects.get().pk
    pages = [curator.post(path.format(seen), {"base": seen}, follow=True) for _ in range(2)]
    assert [(page.status_code, "already, so nothing" in page.text) for page in pages] == [(200, False), (200, True)]
    assert SiteRevision.objects.count() == 2


@pytest.mark.parametrize("is_new", [True, False])
def test_a_save_that_is_sent_again_is_no_conflict(curator, is_new):
    if not is_new:
        curator.teach()
    path = f"{'/kb/teach/new/' if is_new else EDIT}?as=yaml"
    sent = {"source": as_yaml(LEASE | {"summary": "Mine."}), "base": curator.get(path).context["base"]}
    curator.post(path, sent, follow=True)
    again = curator.post(path, sent, follow=True)
    assert (again.status_code, f"saved already, as {LEASE_ID}" in again.text) == (200, True)
    assert SiteRevision.objects.count() == (1 if is_new else 2)


@pytest.mark.parametrize(
    ("entry_id", "typed"), [(LEASE_ID, FORM), (LOST, {"site_note": "Mine."}), (LOST, {"site_note": ""})]
)
def test_a_form_that_is_sent_again_is_no_conflict(curator, entry_id, typed):
    curator.teach()
    curator.mark(LOST, site_note="Earlier.")
    path = f"/kb/entries/{entry_id}/edit/"
    sent = typed | {"base": curator.get(path).context["base"]}
    pages = [curator.post(path, sent, follow=True) for _ in range(2)]
    assert [(page.status_code, "saved already" in page.text) for page in pages] == [(200, False), (200, True)]
