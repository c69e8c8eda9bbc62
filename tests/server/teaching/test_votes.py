"""Votes, the queue that they feed, and an entry's record."""

import re

import pytest

from teaching.models import Vote
from tests.logs import OOM, crash
from tests.server.on_call import lost_gpu, time_passes
from tests.server.teaching.curator import LEASE, LEASE_ID, LOST, refused_lease


def vote(browser, report, answer, comment=""):
    assert browser.post(f"/reports/{report['id']}/vote/", {"answer": answer, "comment": comment}).status_code == 200


def queue(curator):
    items = curator.get("/kb/teach/").context["queue"]
    return [(item.count, item.vote.entry if item.vote else item.evidence["text"][:14]) for item in items]


def test_the_queue_has_the_most_frequent_first(curator, api, browser):
    api.report("FATAL: licence seat not granted\n")
    for _ in range(2):
        vote(browser, api.report(lost_gpu()), "no")
    for number in range(3):
        api.report(refused_lease(number))
    vote(browser, api.report(OOM), "yes")
    assert queue(curator) == [(3, "FATAL: dataset"), (2, LOST), (1, "FATAL: licence")]


def test_dismissed_votes_leave_the_queue_until_the_next(curator, api, browser):
    vote(browser, api.report(lost_gpu()), "no")
    curator.post("/kb/teach/dismiss/", {"entry": LOST})
    assert queue(curator) == []
    vote(browser, api.report(lost_gpu()), "no")
    assert queue(curator) == [(1, LOST)]


def dismissals(curator):
    """Return the fields that each row's Dismiss button sends."""
    forms = curator.get("/kb/teach/").text.split('action="/kb/teach/dismiss/"')[1:]
    return [dict(re.findall(r'name="(job|until|entry)" value="([^"]*)"', form.split("</form>")[0])) for form in forms]


def test_votes_on_answers_without_an_entry_are_listed_and_dismissed_job_by_job(curator, api, browser):
    for comment in "It hung", "The loss was wrong":
        vote(browser, api.report(f"step 1 of 9\n{comment[:2]}\n"), "no", comment)
    latest, _ = dismissals(curator)
    curator.post("/kb/teach/dismiss/", latest)
    page = curator.get("/kb/teach/").text
    assert ("It hung" in page, "The loss was wrong" in page) == (True, False)


def test_dismissing_leaves_the_votes_that_came_since_the_page_was_opened(curator, api, browser):
    vote(browser, api.report(lost_gpu()), "no")
    [seen] = dismissals(curator)
    vote(browser, api.report(lost_gpu()), "no", "Unseen")
    curator.post("/kb/teach/dismiss/", seen)
    assert list(Vote.objects.filter(is_handled=False).values_list("comment", flat=True)) == ["Unseen"]


def test_dismissing_says_whether_it_did_anything(curator, api, browser):
    vote(browser, api.report(lost_gpu()), "no")
    [seen] = dismissals(curator)
    assert "Dismissed 1 vote." in curator.post("/kb/teach/dismiss/", seen, follow=True).text
    assert "Nothing was dismissed" in curator.post("/kb/teach/dismiss/", seen, follow=True).text


def test_a_second_no_keeps_the_comment_and_a_vote_can_be_taken_back(api, browser):
    report = api.report(lost_gpu())
    vote(browser, report, "no", "It was my cable")
    browser.post(f"/reports/{report['id']}/vote/", {"answer": "no"})
    assert "It was my cable" in browser.get(f"/reports/{report['id']}/vote/").text
    vote(browser, report, "none")
    assert not Vote.objects.exists()


def test_a_comment_from_an_older_tab_quotes_the_one_that_it_replaces(api, browser):
    url = f"/reports/{api.report(lost_gpu())['id']}/vote/"
    sent = [("", "First"), ("", "Second"), ("Second", "Third")]
    pages = [browser.post(url, {"answer": "no", "shown_comment": shown, "comment": new}) for shown, new in sent]
    assert [page.context["replaced"] for page in pages] == [None, "First", None]


def test_a_vote_leaves_the_queue_when_its_job_gets_another_answer(curator, api, browser):
    vote(browser, api.report(refused_lease()), "no")
    assert (1, "") in queue(curator)
    curator.teach()
    time_passes()
    assert queue(curator) == []


def test_a_vote_on_a_clean_answer_is_none_on_a_later_unknown_one(curator, api, browser):
    report = api.report("step 1 loss 2\nstep 2 loss 1\n")
    url = f"/reports/{report['id']}/vote/"
    stale = {"answer": "no", "entry": "", "title": browser.get(url).context["title"]}
    vote(browser, report, "no", "It hung")
    api.report(refused_lease(), attach_to=report["id"])
    assert browser.get(url).context["vote"] is None
    assert "The job has a newer one" in browser.post(url, stale).text
    assert dismissals(curator) == [{}]  # the row of the unknown error alone
    assert Vote.objects.get().comment == "It hung"


def test_dismissing_leaves_the_votes_that_its_row_did_not_count(curator, api, browser):
    moved = api.report(crash("KeyError: 'a'"))
    vote(browser, moved, "no")
    api.report(lost_gpu(), attach_to=moved["id"])
    vote(browser, api.report(crash("KeyError: 'a'")), "no")
    [row] = filter(None, dismissals(curator))
    assert "Dismissed 1 vote." in curator.post("/kb/teach/dismiss/", row, follow=True).text


def test_a_vote_counts_for_the_answer_that_its_page_showed(api, browser):
    report = api.report(crash("RuntimeError: the loader stopped"))
    url = f"/reports/{report['id']}/vote/"
    seen = re.search(r'name="entry" value="(.+?)"', browser.get(url).text)[1]
    assert api.report(lost_gpu(), attach_to=report["id"])["diagnosis"]["findings"][0]["entry"] == LOST
    page = browser.post(url, {"answer": "no", "entry": seen, "comment": "It was the GPU"})
    assert "The job has a newer one" in page.text
    assert list(Vote.objects.values_list("entry", "comment")) == [(seen, "It was the GPU")]
    assert browser.post(url, {"answer": "no", "entry": "never.given"}).status_code == 400


@pytest.mark.parametrize("is_the_rest_pending", [False, True])
def test_a_vote_on_a_deleted_answer_is_refused_in_words_and_its_comment_is_shown(
    api, browser_as, settings, is_the_rest_pending
):
    admin, report = browser_as("root", "admin"), api.report(lost_gpu())
    if is_the_rest_pending:
        settings.MAX_INLINE_BYTES = 0
    api.report(OOM, attach_to=report["id"])
    admin.post(f"/reports/{report['id']}/delete/", {"only_report": ""})
    fields = {"answer": "no", "entry": LOST, "comment": "It was my cable"}
    page = admin.post(f"/reports/{report['id']}/vote/", fields, headers={"HX-Request": "true"})
    assert (page.status_code, Vote.objects.count()) == (200, 0)
    assert ('id="vote"' in page.text, "was not saved" in page.text, "It was my cable" in page.text) == (True,) * 3


def test_a_person_has_one_vote_on_an_answer(api, browser):
    report = api.report(lost_gpu())
    for answer in "no", "no", "yes", "":
        vote(browser, report, answer)
    assert Vote.objects.get().is_right


def test_an_entrys_page_counts_matches_and_votes(curator, api, browser, browser_as):
    for answer in "yes", "yes", "no":
        vote(browser, api.report(lost_gpu()), answer, "It was my cable")
    api.report(OOM)
    assert f"/kb/entries/{LOST}/record/" in browser.get(f"/kb/entries/{LOST}/").text
    public, full = (client.get(f"/kb/entries/{LOST}/record/") for client in (browser_as("lee"), curator))
    assert [public.context[name] for name in ("answered", "beside", "right", "wrong")] == [3, 0, 2, 1]
    assert ("my cable" in public.text, "my cable" in full.text) == (False, True)


def test_matches_count_where_the_entry_is_not_the_answer(curator, api):
    curator.teach(LEASE | {"level": "harmless"})
    for log in refused_lease(), refused_lease() + OOM, OOM:
        api.report(log)
    record = curator.get(f"/kb/entries/{LEASE_ID}/record/").context
    assert (record["answered"], record["beside"]) == (0, 2)
