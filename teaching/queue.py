"""The curator's page: what to teach next, and what the site has taught."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.contrib import messages
from django.db.models import Case, Count, F, OuterRef, Q, QuerySet, Subquery, When, Window
from django.db.models.functions import RowNumber
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from accounts.actors import actor_of
from accounts.models import TRIAGERS
from common.fields import Fields, Line, Moment, RowId
from kb.current import current, left_out
from kb.engine import wording
from kb.engine.entries import Entry, shipped
from kb.engine.result import Evidence
from kb.models import SiteRevision
from reports.diagnoses import rediagnosis
from reports.models import Job
from teaching import saving
from teaching.models import Vote
from triage.models import Issue, Occurrence

_MOST_LISTED = 30


@dataclass(frozen=True)
class _Lesson:
    """An unknown error, or the latest of the votes against one entry or against one job's answer that has no entry."""

    count: int
    evidence: Evidence | None
    issue: Issue | None = None
    vote: Vote | None = None
    entry: Entry | None = None


class _Row(Fields):
    entry: Line = ""
    job: RowId = 0
    until: Moment | None = None


@require_safe
def teaching(request: HttpRequest) -> HttpResponse:
    actor_of(request, *TRIAGERS)
    in_use = current().entries
    lessons = sorted([*_unknown_errors(), *_wrong_answers(in_use)], key=lambda lesson: -lesson.count)
    latest = SiteRevision.objects.filter(is_latest=True).select_related("author").order_by("-pk")
    known = shipped().entries | in_use
    entries = [(revision, saving.kind_of(revision), known.get(revision.entry_id)) for revision in latest]
    context = {
        "queue": lessons,
        "entries": sorted(entries, key=lambda row: not row[0].source),
        "left_out": left_out(),
        "progress": rediagnosis.progress(),
    }
    return render(request, "teaching/index.html", context)


@require_POST
def dismiss(request: HttpRequest) -> HttpResponse:
    """Take one row's votes off the queue. Those that came after the page was opened stay."""
    actor_of(request, *TRIAGERS)
    row = _Row.parse(request.POST.dict())
    votes = _open_objections().filter(entry=row.entry, at__lte=row.until or timezone.now())
    if count := (votes if row.entry else votes.filter(job=row.job)).update(is_handled=True):
        messages.success(request, f"Dismissed {count} vote{pluralize(count)}.")
    else:
        messages.info(request, "Nothing was dismissed, since those votes had been handled or changed meanwhile.")
    return redirect("teaching")


def _unknown_errors() -> Iterator[_Lesson]:
    issues = Issue.objects.filter(verdict="unknown", state=Issue.State.OPEN, job_count__gt=0)
    latest = Occurrence.objects.filter(issue=OuterRef("pk")).order_by("-failed_at").values("job")[:1]
    listed = list(issues.annotate(latest=Subquery(latest)).order_by("-job_count")[:_MOST_LISTED])
    jobs = Job.objects.select_related("diagnosis").in_bulk([issue.latest for issue in listed])
    for issue in listed:
        yield _Lesson(issue.job_count, _decisive_line(jobs.get(issue.latest)), issue=issue)


def _open_objections() -> QuerySet[Vote]:
    """Return the votes that are in the queue. A vote no longer counts once its job has another answer."""
    has_same_answer = Q(job__entry=F("entry")) & (Q(title="") | Q(job__title=F("title")))
    return Vote.objects.filter(has_same_answer, is_right=False, is_handled=False)


def _wrong_answers(in_use: dict[str, Entry]) -> Iterator[_Lesson]:
    """Yield the entries that were voted wrong."""
    # Jobs that were called clean or unknown have nothing in common, so each has a row of its own.
    row: list[F | Case] = [F("entry"), Case(When(entry="", then="job"))]
    counted = _open_objections().annotate(
        count=Window(Count("*"), partition_by=row), place=Window(RowNumber(), partition_by=row, order_by="-at")
    )
    counts = dict(counted.filter(place=1).order_by("-count", "-at").values_list("pk", "count")[:_MOST_LISTED])
    latest = Vote.objects.filter(pk__in=counts).order_by("-at")
    for vote in latest.select_related("job__diagnosis", "job__first_report", "user"):
        yield _Lesson(counts[vote.pk], _decisive_line(vote.job), vote=vote, entry=in_use.get(vote.entry))


def _decisive_line(job: Job | None) -> Evidence | None:
    lead = wording.lead(job.diagnosis.result) if job and job.diagnosis else None
    return next(iter(lead["evidence"]), None) if lead else None
