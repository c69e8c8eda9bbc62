"""One wrongly added file can be removed from an upload of several."""

from django.test import Client

from reports.models import Job, Report, Share
from tests.logs import KILLED, OOM, steps


def test_the_job_is_diagnosed_without_it_and_nothing_of_it_stays(api, browser, log_store):
    report = api.report_files({"right.log": steps(5), "wrong.log": OOM})
    assert 'aria-label="Remove wrong.log"' in browser.get(report["url"]).text
    pages = [browser.post(f"{report['url']}delete/", {"file": "wrong.log"}, follow=True) for _ in range(2)]
    assert ("The file is deleted" in pages[0].text, "deleted already" in pages[1].text) == (True, True)
    assert [past.verdict for past in pages[1].context["history"]] == ["clean"]
    assert (Report.objects.get().size, len(list(log_store.rglob("*.zst")))) == (len(steps(5)), 1)
    assert [len(browser.get("/jobs/", {"q": q}).context["page"]) for q in ("wrong.log", "right.log")] == [0, 1]


def test_a_report_goes_with_its_last_file_but_a_job_does_not(api, browser):
    first = api.report(OOM, filename="a.log", exit_code=1)
    second = api.report(KILLED, filename="b.log", attach_to=first["id"], exit_code=137)

    def delete(report, query):
        return api.send(f"reports/{report['id']}?{query}", method="delete").status_code

    assert [delete(second, query) for query in ("file=a.log", "file=", "file=b.log&whole_job=1")] == [404, 404, 400]
    assert (delete(second, "file=b.log"), delete(first, "file=a.log")) == (204, 400)
    assert "only file" in browser.post(f"{first['url']}delete/", {"file": "a.log"}, follow=True).text
    assert Job.objects.get().report_count == 1


def test_removing_an_upload_from_a_stale_page_does_not_take_the_job(api, browser):
    first = api.report_files({"a.log": OOM, "b.log": steps(5)})
    second = api.report(KILLED, attach_to=first["id"])
    assert "Remove upload" in browser.get(first["url"]).text
    api.send(f"reports/{second['id']}", method="delete")
    page = browser.post(f"{first['url']}delete/", {"only_report": ""}, follow=True)
    assert (Job.objects.count(), "only upload" in page.text) == (1, True)


def test_the_addresses_of_a_removed_upload_say_what_happened(api, browser, browser_as):
    kept = api.report(OOM)
    gone = api.report(KILLED, attach_to=kept["id"])
    path = f"reports/{gone['id']}"
    api.send(path, method="delete")
    page = browser.get(f"/{path}/log/?line=1", follow=True)
    assert (page.redirect_chain[-1][0], "has been removed" in page.text) == (f"/reports/{kept['id']}/", True)
    for page in browser.get(f"/{path}/log/download/"), browser.get(f"/{path}/log/", headers={"HX-Request": "true"}):
        assert (page.status_code, "has been removed" in page.text, kept["id"] in page.text) == (404, True, True)
    renamed, deleted = api.send(path, {"name": "x"}, method="patch"), api.send(path, method="delete")
    for answer in api.get(path), api.get(f"{path}/digest"), renamed, deleted:
        words = answer.json()["detail"]
        assert (answer.status_code, "has been removed" in words, kept["id"] in words) == (404, True, True)
    page = browser_as("lee").get(f"/{path}/log/")
    assert (page.status_code, kept["id"] in page.text) == (404, False)


def test_a_removed_file_and_the_answers_that_went_with_it_say_so_also_to_a_guest(api, browser):
    report = api.report_files({"right.log": steps(5), "wrong.log": OOM})
    earlier = Job.objects.get().diagnosis_id
    browser.post(f"{report['url']}share/")
    browser.post(f"{report['url']}delete/", {"file": "wrong.log"})
    guest = Client()
    guest.get(Share.objects.get().get_absolute_url())
    for part in "log/?file=wrong.log", "log/download/?file=wrong.log", f"?diagnosis={earlier}":
        for page in browser.get(report["url"] + part), guest.get(report["url"] + part):
            assert (page.status_code, "removed" in page.text, "Open the job" in page.text) == (404, True, True)
