"""The log viewer and its search. Without a search, it reads only the window that it shows."""

from itertools import chain
from typing import Any, Literal
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from common.fields import Fields, RowId, Text
from common.text import without_nul
from reports.models import Job, LogFile, Report
from reports.store import blobs
from reports.views.log_lines import LONGEST_LINE_BYTES, displayed
from reports.views.log_search import OutOfTime, Place, search
from reports.views.report import job_shown_with, not_in_the_job
from reports.views.sharing import open_to_guests, reader_of, report_or_successor

WINDOW_LINES = 200


class _Query(Fields):
    find: Text = ""
    rank: RowId | None = None
    step: Literal["next", "previous"] | None = None

    @property
    def is_given(self) -> bool:
        return bool(self.find) or self.rank is not None

    @property
    def first_word(self) -> str:
        return next(iter(self.find.split()), "")

    @property
    def in_url(self) -> str:
        return urlencode(self.model_dump(include={"find", "rank"}, exclude_defaults=True))


@open_to_guests
@require_safe
def log(request: HttpRequest, uid: str) -> HttpResponse:
    """Show the lines around `line`, or the last ones. `before` and `after` ask for a window to add to those shown."""
    report, is_fragment = report_or_successor(reader_of(request), uid), "HX-Request" in request.headers
    if report.uid != uid and not is_fragment:
        return redirect("report", uid)  # which says what happened
    if (file := _file(request, report, uid)) is None:
        return _no_such_file(request, report, uid)
    query, note = _Query.parse(request.GET.dict()), ""
    line, before, after = (_number(request, name, file.blob.lines) for name in ("line", "before", "after"))
    if query.is_given and not line:
        return _matching_lines(request, query, report, file, after)
    if query.is_given and query.step:
        (file, line, _), note = _next_match(_files_around(report), query, Place(file, line))
        report = file.report
    total = file.blob.lines
    if before:
        first, last = max(1, before - WINDOW_LINES), before - 1
    else:
        first = after + 1 if after else max(1, min((line or total) - WINDOW_LINES // 2, total - WINDOW_LINES + 1))
        last = min(total, first + WINDOW_LINES - 1)
    roles, quotes = _evidence_in(file, report, job_shown_with(request, report))
    quotes |= {line: query.first_word} if query.find else {}
    lines = [
        {"number": number, "text": displayed(raw, quotes.get(number, "")), "role": roles.get(number)}
        for number, raw in blobs.read_lines(file.blob, first, last - first + 1, LONGEST_LINE_BYTES)
    ]
    context: dict[str, Any] = {
        "report": report,
        "file": file,
        "lines": lines,
        "target": line,
        "query": query,
        "note": note,
    }
    context |= {"before": first > 1 and not after and first, "after": last < total and not before and last}
    template = "log" if not is_fragment else "_lines" if before or after else "_viewer"
    return render(request, f"reports/{template}.html", context)


@open_to_guests
@require_safe
def download(request: HttpRequest, uid: str) -> HttpResponseBase:
    report = report_or_successor(reader_of(request), uid)
    if (file := _file(request, report, uid)) is None:
        return _no_such_file(request, report, uid)
    pieces = blobs.read(file.blob)
    first = next(pieces)  # read now, so that a log which has just been deleted is a 404
    disposition = content_disposition_header(True, file.name.rsplit("/", 1)[-1])
    headers = {"Content-Length": file.blob.size, "Content-Disposition": disposition}
    return StreamingHttpResponse(chain([first], pieces), content_type="text/plain; charset=utf-8", headers=headers)


def _matching_lines(request: HttpRequest, query: _Query, report: Report, file: LogFile, after: int) -> HttpResponse:
    """Show the lines that match in all the job's files, from the first file or after a line of this one."""
    start = Place(file, after) if after else None
    files, rows = _files_around(report), []
    go_on_from = None
    try:
        for place in search(files, start or Place(files[0], 0), query.find.split(), query.rank):
            rows.append({"file": place.file, "number": place.line, "text": displayed(place.text, query.first_word)})
            if len(rows) == WINDOW_LINES:
                go_on_from = place
                break
    except OutOfTime as pause:
        go_on_from = pause.place
    context = {"report": report, "file": file, "query": query, "is_search": True}
    context |= {"matches": rows, "go_on_from": go_on_from, "start": start, "has_many_files": len(files) > 1}
    template = "log" if "HX-Request" not in request.headers else "_matches" if start else "_viewer"
    return render(request, f"reports/{template}.html", context)


def _next_match(files: list[LogFile], query: _Query, start: Place) -> tuple[Place, str]:
    """Return the place to show, and what to say if it is no match."""
    backwards = query.step == "previous"
    try:
        found = next(search(files, start, query.find.split(), query.rank, backwards=backwards), None)
    except OutOfTime as pause:
        return pause.place, f"No match so far. Choose {'Previous' if backwards else 'Next'} again to go on from here."
    return (found, "") if found else (start, f"There is no {'earlier' if backwards else 'later'} match.")


def _files_around(report: Report) -> list[LogFile]:
    """Return the files of the report's job. Dumps and probe reports come last: their long lines match most words.

    A probe request's result can be linked to several jobs, so it is searched only by itself.
    """
    files = LogFile.objects.filter(report__job=report.job_id) if report.job_id else report.files.all()
    files = files.select_related("report", "blob").defer("blob__frames")
    return sorted(files, key=lambda file: (file.is_probe_report or "trace_rank" in file.name, file.pk))


def _file(request: HttpRequest, report: Report, uid: str) -> LogFile | None:
    """Return the file that the address names. Another upload's file of that name cannot stand in for a removed one."""
    if report.uid != uid:
        return None
    files = report.files.select_related("blob").order_by("pk")
    name = request.GET.get("file")
    return (files.filter(name=without_nul(name)) if name else files).first()


def _no_such_file(request: HttpRequest, report: Report, uid: str) -> HttpResponse:
    if report.uid != uid:
        return not_in_the_job(request, report, "The upload at that address has been removed.")
    return not_in_the_job(request, report, "The upload has no file of that name. It may have been removed.")


def _number(request: HttpRequest, name: str, most: int) -> int:
    text = request.GET.get(name, "").replace(",", "").strip()
    return min(most, int(text[:18])) if text.isascii() and text.isdecimal() else 0


def _evidence_in(file: LogFile, report: Report, job: Job | None) -> tuple[dict[int, str], dict[int, str]]:
    """Return, by line, the role of the best finding that cites it, and the words cited."""
    roles: dict[int, str] = {}
    quotes: dict[int, str] = {}
    diagnosis = job.diagnosis if job else None
    for number, finding in enumerate(diagnosis.result["findings"] if diagnosis else []):
        role = "root" if number == 0 and finding["role"] == "consequence" else finding["role"]
        for evidence in finding["evidence"]:
            if (evidence["report"], evidence["file"]) == (report.uid, file.name):
                roles.setdefault(evidence["line"], role)
                quotes.setdefault(evidence["line"], evidence["text"])
    return roles, quotes
