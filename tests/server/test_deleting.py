import pytest
from django.apps import apps
from django.utils.module_loading import import_string

from accounts.models import AuditEntry
from reports.deletion import delete_jobs
from reports.diagnoses import diagnose
from reports.intake import ingest
from reports.models import Blob, Job, Report, Scan
from tests.logs import OOM, crash, steps
from tests.server.on_call import Agent, time_passes
from triage.models import Issue

PRIVATE = "FATAL: the broker refused the lease of project Bluebird\n"


def delete(api, report, query=""):
    return api.send(f"reports/{report['id']}{query}", method="delete").status_code


def tables_that_quote(word):
    return {model.__name__ for model in apps.get_models() if word in str(list(model.objects.values_list()))}


@pytest.mark.parametrize("log", [PRIVATE, crash("BluebirdError: no lease")])
def test_nothing_of_a_deleted_report_is_left(api, log_store, log):
    report = api.report(log)
    time_passes()
    assert {"StoredDiagnosis", "Issue"} <= tables_that_quote("Bluebird")
    assert delete(api, report) == 204
    assert api.get(f"reports/{report['id']}").status_code == 404
    assert (Job.objects.count(), Blob.objects.count(), Scan.objects.count()) == (0, 0, 0)
    assert (tables_that_quote("Bluebird"), list(log_store.rglob("*.zst"))) == (set(), [])
    assert AuditEntry.objects.filter(who="kim", subject=report["id"]).exists()

    api.report(log)
    assert "Bluebird" in Issue.objects.get().title


def test_the_rest_of_its_job_is_diagnosed_without_it(api, browser, log_store):
    private, other = api.report(PRIVATE, job="7"), api.report(steps(5), job="7")
    assert other["diagnosis"]["verdict"] == "unknown"
    assert delete(api, private) == 204
    assert api.get(f"reports/{other['id']}").json()["diagnosis"]["verdict"] == "clean"
    assert (tables_that_quote("Bluebird"), len(list(log_store.rglob("*.zst")))) == (set(), 1)
    job = Job.objects.get()
    assert (job.report_count, job.first_report.uid, Issue.objects.get().job_count) == (1, other["id"], 0)
    assert browser.get(job.get_absolute_url()).status_code == 200


def test_a_diagnosis_that_was_under_way_does_not_bring_it_back(api, monkeypatch):
    def delete_meanwhile(*arguments, diagnose=diagnose.diagnosis_of, **how):
        found = diagnose(*arguments, **how)
        monkeypatch.undo()
        with monkeypatch.context() as delayed:
            delayed.setattr("reports.diagnoses.scheduling._try_at_once", lambda job: False)
            delete(api, private)
        return found

    private, _ = api.report(PRIVATE, job="7"), api.report(steps(5), job="7")
    monkeypatch.setattr(diagnose, "diagnosis_of", delete_meanwhile)
    diagnose.diagnose_job.run(str(Job.objects.get().pk))
    assert (tables_that_quote("Bluebird"), Job.objects.get().diagnosis) == (set(), None)
    time_passes()
    assert Job.objects.get().verdict == "clean"
    assert tables_that_quote("Bluebird") == set()


def test_a_text_that_another_report_holds_stays(api, api_as, browser_as):
    mine, theirs = api.report(OOM), api_as("user", "lee").report(OOM)
    delete(api, mine)
    download = browser_as("lee").get(f"/reports/{theirs['id']}/log/download/")
    assert b"".join(download.streaming_content).decode() == OOM


def test_the_api_and_the_page_delete_a_report_or_its_whole_job(api, browser):
    reports = [api.report(steps(count), job=job) for job in "78" for count in (1, 2, 3)]
    assert delete(api, reports[0], "?whole_job=true") == 204
    sent_on = browser.post(f"/reports/{reports[3]['id']}/delete/", {"only_report": ""})
    assert (Report.objects.count(), sent_on.url) == (2, f"/reports/{reports[4]['id']}/")
    browser.post(f"/reports/{reports[4]['id']}/delete/")
    assert Report.objects.count() == 0


def test_only_its_uploader_or_an_admin_may(api, api_as):
    own, fleets = api.report(OOM), api_as("submit").report(OOM, user="kim")
    assert [delete(api_as(role), own) for role in ("user", "triager", "submit", "enroll")] == [404, 403, 403, 403]
    assert (delete(api, fleets), delete(Agent(), fleets), Report.objects.count()) == (403, 403, 2)
    assert (delete(api_as("admin"), own), delete(api_as("admin"), fleets), Report.objects.count()) == (204, 204, 0)


def test_an_admin_can_delete_a_routine_probe_report(api_as):
    Agent().probe()
    assert (delete(api_as("admin"), {"id": Report.objects.get().uid}), Blob.objects.count()) == (204, 0)


def test_a_store_that_fails_leaves_the_bytes_for_later(api, monkeypatch):
    def refuse(_store, _name):
        raise OSError("Read-only file system")

    report = api.report(OOM)
    monkeypatch.setattr("reports.store.folder.DurableStorage.delete", refuse)
    assert (delete(api, report), Report.objects.count(), Blob.objects.count()) == (204, 0, 1)


@pytest.mark.parametrize(
    ("path", "data", "last_step"),
    [
        ("share/", {}, "reports.views.sharing.report_or_successor"),
        ("vote/", {"answer": "yes"}, "teaching.votes.visible_job"),
        ("probing/", {"node": "gpu-17", "probe": "nvml"}, "probing.requests.nodes_of"),
        ("probing/", None, "probing.views.visible_job"),
        ("log/", None, "reports.views.log_viewer._file"),
        ("log/download/", None, "reports.views.log_viewer._file"),
    ],
)
def test_a_job_that_is_deleted_in_the_middle_of_a_request_is_not_found(
    api, browser, monkeypatch, path, data, last_step
):
    step = import_string(last_step)

    def then_delete(*arguments, **options):
        found = step(*arguments, **options)
        delete_jobs(Job.objects.all())
        return found

    Agent()
    url = api.report(OOM, node="gpu-17")["url"] + path
    monkeypatch.setattr(last_step, then_delete)
    assert (browser.get(url) if data is None else browser.post(url, data)).status_code == 404


def test_a_removed_upload_still_leads_to_its_job(api, browser, browser_as):
    gone, kept = (api.report(steps(count), job="7") for count in (1, 2))
    delete(api, gone)
    path = f"/reports/{gone['id']}/"
    page = browser.get(path, follow=True)
    assert (page.redirect_chain, "has been removed" in page.text) == ([(f"/reports/{kept['id']}/", 302)], True)
    assert (browser_as("lee").get(path).status_code, api.get(f"reports/{gone['id']}").status_code) == (404, 404)
    assert browser.get(f"{path}log/download/").status_code == 404

    browser.post(f"{path}rename/", {"name": "Sweep"})
    browser.post(f"{path}share/")
    browser.post("/", {"text": OOM, "attach_to": gone["id"]})
    assert Job.objects.values_list("label", "report_count").get(share__isnull=False) == ("Sweep", 2)
    browser.post(f"{path}delete/")
    assert (Job.objects.count(), browser.get(path).status_code) == (0, 404)


@pytest.mark.parametrize("part", ["only_report", "file"])
def test_removing_an_upload_again_takes_no_other(api, browser, part):
    gone, *_ = (api.report(steps(count), job="7") for count in (1, 2, 3))
    delete(api, gone)
    name = Report.objects.earliest("pk").files.get().name
    assert "deleted already" in browser.post(f"/reports/{gone['id']}/delete/", {part: name}, follow=True).text
    assert Report.objects.count() == 2


def test_an_upload_whose_job_is_deleted_while_it_is_stored_leaves_no_file(api, log_store, monkeypatch):
    report, check = api.report(OOM), ingest.attached_job_id
    monkeypatch.setattr(ingest, "attached_job_id", lambda *given: (check(*given), delete_jobs(Job.objects.all())))
    assert api.upload(PRIVATE, attach_to=report["id"]).status_code == 404
    assert (list(log_store.rglob("*.zst")), Blob.objects.count()) == ([], 0)
