"""The report page. It shows the latest diagnosis of the report's whole job."""

from collections import Counter
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.actors import actor_of
from common import stale_forms
from common.errors import BadInput
from common.fields import Fields, RowId
from common.links import absolute
from common.text import without_nul
from fleet.models import Node
from kb.engine import wording
from kb.engine.diagnose import rule_statements
from kb.engine.result import Diagnosis, RankStatus
from reports import job_names
from reports.deletion import delete_as_asked, delete_file, may_delete
from reports.diagnoses.digests import digest_of
from reports.diagnoses.engine_input import EXIT_STATUS_NAME
from reports.diagnoses.good_run import Comparison, good_runs
from reports.models import Job, LogFile, Report, Share
from reports.related_jobs import related_to
from reports.views.markdown import as_markdown
from reports.views.sharing import may_edit, open_to_guests, reader_of, report_or_successor

_MOST_LISTED_FILES = 200
_ROLES = ("alternative", "warning", "harmless")
_RANK_STATES = {
    "culprit": "Where it began",
    "failed": "Met the same error",
    "affected": "Failed as a consequence",
    "silent": "Reported no error, or survived it",
}


def not_in_the_job(request: HttpRequest, report: Report, words: str) -> HttpResponse:
    """Answer 404 with what became of a part of a job that the reader may see, and a link to the rest."""
    return render(request, "reports/removed.html", {"report": report, "words": words}, status=404)


def visible_job(request: HttpRequest, uid: str, *, by_link: bool = False) -> tuple[Report, Job]:
    """Return the job that a report's id leads to, with that report or, if it has been removed, another of the job's.

    `by_link` lets in a share link too, for pages that change nothing.
    """
    found = report_or_successor(reader_of(request) if by_link else actor_of(request), uid)
    if found.job is None:
        raise Http404
    return found, found.job


def job_shown_with(request: HttpRequest, report: Report) -> Job | None:
    """Return the report's own job, or else the latest one that it is linked to and that the reader may see."""
    return report.job or Job.objects.visible_to(reader_of(request)).filter(linked_reports=report).order_by("pk").last()


@open_to_guests
@require_safe
def report(request: HttpRequest, uid: str) -> HttpResponse:
    found = report_or_successor(reader_of(request), uid)
    if found.uid != uid:
        messages.info(request, "The upload at that address has been removed. This is the rest of its job.")
        return redirect(found)
    job = found.job
    if job is None:
        return redirect(job_shown_with(request, found) or get_object_or_404(Node, name=found.node))
    if "diagnosis" in request.GET:
        return _earlier(request, found, job)
    files = LogFile.objects.filter(report__in=job.all_reports()).select_related("report", "blob").defer("blob__frames")
    reader, share = reader_of(request), Share.objects.filter(job=job).first()
    is_own = job.is_sample or may_edit(reader, job)
    share_url = absolute(request, share.get_absolute_url()) if share else None
    listed = list(files.order_by("report", "name")[:_MOST_LISTED_FILES])
    context: dict[str, Any] = {
        "report": found,
        "is_own": is_own,
        "shown_name": stale_forms.as_shown({"name": job.label}),
        "share": share,
        "share_url": share_url,
        "job": job,
        "run": getattr(job, "run", None),
        "related": related_to(job, reader),
        "files": listed,
        **_removable(job, listed),
        "file_count": files.count(),
        "skipped": _skipped(job),
        "pending": job.reports.filter(status=Report.Status.PENDING).first(),
        "failed": job.reports.filter(status=Report.Status.FAILED).first(),
        "history": job.diagnoses.defer("result").order_by("-pk")[:20],
        "panels": [reverse(name, args=[found.uid]) for name in settings.REPORT_PANELS if is_own],
        "may_delete": may_delete(reader, job),
    }
    if job.diagnosis:
        # The page's own address works only in the browser that opened the link.
        url = share_url if share_url and not is_own else absolute(request, found.get_absolute_url())
        context |= _answer(job.diagnosis.answer, url, good_runs().compare(job, reader))
        is_vague = job.diagnosis.verdict != "cause" or job.diagnosis.cause == "app.exception"
        context["is_worth_teaching"] = reader.is_triager and is_vague
    return render(request, "reports/report.html", context)


@open_to_guests
@require_safe
def status(request: HttpRequest, uid: str) -> HttpResponse:
    """Show the progress of a pending report, and reload the page when there is none."""
    found, job = visible_job(request, uid, by_link=True)
    pending = job.reports.filter(status=Report.Status.PENDING).first()
    if pending is None:
        return HttpResponseClientRefresh()
    return render(request, "reports/_pending.html", {"report": found, "pending": pending})


@open_to_guests
@require_safe
def ranks(request: HttpRequest, uid: str) -> HttpResponse:
    diagnosis = visible_job(request, uid, by_link=True)[1].diagnosis
    statuses: list[RankStatus] = diagnosis.result["ranks"] if diagnosis else []
    groups = [
        {"state": state, "label": label, "ranks": [rank["rank"] for rank in members], "first": members[0]}
        for state, label in _RANK_STATES.items()
        if (members := [rank for rank in statuses if rank["state"] == state])
    ]
    per_row = 16 if len(statuses) <= 128 else 64 if len(statuses) <= 1024 else 128
    rows = [statuses[start : start + per_row] for start in range(0, len(statuses), per_row)]
    return render(request, "reports/_ranks.html", {"rows": rows, "groups": groups, "per_row": per_row})


@open_to_guests
@require_safe
def digest(request: HttpRequest, uid: str) -> HttpResponse:
    job = visible_job(request, uid, by_link=True)[1]
    if job.diagnosis is None:
        raise Http404
    return HttpResponse(digest_of(job, job.diagnosis).text, content_type="text/plain; charset=utf-8")


class _Renaming(Fields):
    name: job_names.NewName = ""


@require_POST
def rename(request: HttpRequest, uid: str) -> HttpResponse:
    found, job = visible_job(request, uid)
    if not may_edit(actor_of(request), job):
        raise PermissionDenied("A sample cannot be renamed.")
    typed = " ".join(request.POST.get("name", "").split())
    try:
        with transaction.atomic():
            stored = Job.objects.locked().get(pk=job.pk).label
            merged = stale_forms.merge(request.POST.get("shown"), {"name": typed}, {"name": stored})
            if merged.kept:
                raise BadInput(f"Someone else changed its name to “{stored}” meanwhile.")
            if merged.clashes:
                raise BadInput(f"Someone else changed its name to “{stored}” meanwhile. Save again to overwrite that.")
            job_names.rename(job.pk, _Renaming.parse({"name": typed}).name)
    except BadInput as error:
        messages.error(request, f"The job was not renamed to “{typed[:500]}”. {error.in_words}")
    return redirect(found)


@require_POST
def delete(request: HttpRequest, uid: str) -> HttpResponse:
    """Delete the whole job, or with `only_report` just this upload, or with `file` one file of it."""
    actor, (found, job) = actor_of(request), visible_job(request, uid)
    if not may_delete(actor, job):
        raise PermissionDenied("Only its uploader or an admin can delete a job.")
    if found.uid != uid and ("file" in request.POST or "only_report" in request.POST):
        messages.info(request, "That upload had been deleted already.")
        return redirect(found)
    if "file" in request.POST:
        try:
            was_there = delete_file(actor, found, without_nul(request.POST["file"]))
            messages.success(request, "The file is deleted." if was_there else "That file had been deleted already.")
        except BadInput as error:
            messages.error(request, str(error))
        return redirect(Job.objects.filter(pk=job.pk).first() or "jobs")
    if "only_report" in request.POST and not job.reports.exclude(pk=found.pk).exists():
        messages.error(request, "Nothing was deleted, since that is now the job's only upload. Delete the job instead.")
        return redirect(found)
    delete_as_asked(actor, found, whole_job="only_report" not in request.POST)
    rest = Job.objects.filter(pk=job.pk).first()
    messages.success(request, f"The {'upload' if rest else 'job'} and its logs are deleted.")
    return redirect(rest or "jobs")


def _skipped(job: Job) -> list[tuple[str, str]]:
    """Return the name and kind of the first files that the job's uploads held, but that were not stored."""
    of_uploads = job.reports.exclude(skipped={}).order_by("pk").values_list("skipped", flat=True)[:_MOST_LISTED_FILES]
    kinds = {name: kind for skipped in of_uploads for name, kind in skipped.items()}
    return list(kinds.items())[:_MOST_LISTED_FILES]


def _removable(job: Job, files: list[LogFile]) -> dict[str, Any]:
    """Return the files, and the ids of the uploads of several files, that can go without taking the job with them."""
    uploaded = [file for file in files if file.report.job_id == job.pk and file.name != EXIT_STATUS_NAME]
    sizes = Counter(file.report_id for file in uploaded)
    return {
        "removable": set(uploaded if len(uploaded) > 1 else ()),
        "removable_whole": {report for report, size in sizes.items() if size > 1 and job.report_count > 1},
    }


class _EarlierQuery(Fields):
    diagnosis: RowId


def _earlier(request: HttpRequest, found: Report, job: Job) -> HttpResponse:
    """Show one answer from the job's history."""
    past = job.diagnoses.filter(pk=_EarlierQuery.parse(request.GET.dict()).diagnosis).first()
    if past is None:
        words = "The job has no such answer. Earlier answers are deleted when one of its files is removed."
        return not_in_the_job(request, found, words)
    context = {
        "report": found,
        "past": past,
        "lead": wording.lead(past.answer),
        "headline": wording.headline(past.answer),
    }
    return render(request, "reports/earlier.html", context)


def _answer(diagnosis: Diagnosis, url: str, comparison: Comparison | None) -> dict[str, Any]:
    statements = rule_statements()
    return {
        "diagnosis": diagnosis,
        "lead": wording.lead(diagnosis),
        "headline": wording.headline(diagnosis),
        "progress": wording.describe_progress(diagnosis),
        "rulings": [{**ruling, "statement": statements.get(ruling["rule"])} for ruling in diagnosis["explanation"]],
        "others": {role: wording.others(diagnosis, role) for role in _ROLES},
        "spread": wording.describe_spread(diagnosis),
        "facts": wording.describe_facts(diagnosis["facts"]),
        "comparison": comparison,
        "markdown": as_markdown(diagnosis, url, comparison),
    }
