"""Finding lines in a job's logs."""

import re
from html import unescape

import pytest

from reports.views import log_search

FILES = {
    "merged.log": "[rank1]: Loss is NaN\n[rank11]: loss is nan, 1\n\x1b[31m[rank1]:\x1b[0m nan LOSS\nloss 1 is nan\n",
    "rank1.log": "starting\nGERÄT loss: nan\n",
}


@pytest.fixture
def log(api, monkeypatch):
    monkeypatch.setattr(log_search, "STRETCH_LINES", 2)
    return f"/reports/{api.report_files(FILES)['id']}/log/"


def listed(page):
    return [(row["file"].name, row["number"]) for row in page.context["matches"]]


def link(page, words):
    found = re.search(rf'href="([^"]+)"[^>]*>{words}', page.text)
    return found and unescape(found[1])


@pytest.mark.parametrize(
    ("query", "merged", "own"),
    [
        ({"find": "NAN loss"}, [1, 2, 3, 4], [2]),
        ({"find": "gerät"}, [], [2]),
        ({"rank": 1}, [1, 3], [1, 2]),
        ({"find": "nan", "rank": 11}, [2], []),
        ({"rank": 0}, [], []),
        ({"find": ".*\0"}, [], []),
    ],
)
def test_lines_are_found_by_words_and_by_rank_in_every_file(browser, log, query, merged, own):
    expected = [("merged.log", line) for line in merged] + [("rank1.log", line) for line in own]
    assert listed(browser.get(log, query)) == expected


def test_next_and_previous_go_from_file_to_file_and_say_where_they_end(browser, log):
    page, seen = browser.get(log, {"find": "nan", "rank": 1, "line": 1}), []
    for words in ["Next"] * 3 + ["Previous"] * 3:
        page = browser.get(link(page, words))
        seen.append((page.context["file"].name[0], page.context["target"], bool(page.context["note"])))
    there, back = [("m", 3, False), ("r", 2, False), ("r", 2, True)], [("m", 3, False), ("m", 1, False), ("m", 1, True)]
    assert seen == there + back


def test_a_search_that_is_out_of_time_goes_on_and_misses_nothing(browser, log, monkeypatch):
    whole = listed(browser.get(log, {"find": "nan"}))
    monkeypatch.setattr(log_search, "SECONDS", -1)
    pages = [browser.get(log, {"find": "nan"})]
    while url := link(pages[-1], "Search on"):
        pages.append(browser.get(url))
    assert (len(pages) > 2, [row for page in pages for row in listed(page)]) == (True, whole)


def test_a_long_line_is_shown_where_it_matches(api, browser):
    log = f"/reports/{api.report('x ' * 9000 + 'Loss is NaN ' + 'y ' * 9000)['id']}/log/"
    assert all("Loss is NaN" in browser.get(log, {"find": "nan loss"} | more).text for more in ({}, {"line": 1}))


def test_someone_else_cannot_search(browser_as, log):
    assert browser_as("lee").get(log, {"find": "nan"}).status_code == 404


@pytest.mark.parametrize(("words", "count"), [("RuntimeError: boom", 1), ("35m", 0)])
def test_a_coloured_line_is_searched_as_it_is_shown(api, browser, words, count):
    report = api.report("\x1b[1;35mRuntimeError\x1b[0m: \x1b[35mboom\x1b[0m\n")
    assert len(listed(browser.get(f"{report['url']}log/", {"find": words}))) == count
