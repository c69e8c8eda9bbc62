from collections import Counter
from datetime import datetime, timedelta

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from accounts.actors import actor_of
from accounts.models import TRIAGERS, User
from accounts.repeats import only_once
from common.errors import BadInput
from fleet.models import Node
from reports.models import Job
from reports.views.job_list import listed_jobs
from reports.views.report import visible_job
from triage.issues import trends
from triage.issues.changes_from_pages import change_one
from triage.issues.similar import resolved_like
from triage.issues.workflow import MOVED_ITS_JOBS
from triage.models import Issue, Occurrence

_TREND_DAYS, _MOST_NAMES, _LATEST_JOBS, _MOST_ACTIVITY = 30, 8, 10, 100
MOST_OWN_JOBS = 1000


@require_http_methods(["GET", "HEAD", "POST"])
@only_once
def issue(request: HttpRequest, issue_id: int) -> HttpResponse:
    actor = actor_of(request, *TRIAGERS)
    found = get_object_or_404(Issue.objects.select_related("assignee"), pk=issue_id)
    if request.method == "POST":
        try:
            change_one(request, found.pk)
        except BadInput as error:
            messages.error(request, error.in_words)
        else:
            return redirect(found.merged_into or found)
    if survivor := found.merged_into:
        messages.info(request, f"Issue {found.pk} has been merged into this one.")
        if request.method != "POST":
            return redirect(survivor)
        found = survivor
    occurrences = list(found.occurrences.order_by("-failed_at")[: trends.SAMPLE_JOBS])
    jobs = list(listed_jobs(actor).filter(pk__in=[occurrence.job_id for occurrence in occurrences[:_LATEST_JOBS]]))
    nodes, users = (Counter(filter(None, (getattr(o, name) for o in occurrences))) for name in ("node", "user"))
    enrolled = Node.objects.filter(name__in=[found.node, *dict(nodes.most_common(_MOST_NAMES))])
    # The example must fit the title, which a job that was merged in need not.
    own = next((occurrence.job_id for occurrence in occurrences if not occurrence.is_merged_in), None)
    example = Job.objects.filter(pk=own).select_related("first_report").first() if own else next(iter(jobs), None)
    latest = example.diagnoses.last() if example else None  # none if it has just been deleted
    context = {
        "issue": found,
        "lead": latest.result["findings"][0] if latest and latest.result["findings"] else None,
        "example": example,
        "jobs": jobs,
        "days": trends.last_days(_TREND_DAYS),
        "stack": [trends.daily_counts([found], _TREND_DAYS)[found.pk]],
        "traits": trends.shared_traits(occurrences),
        "nodes": nodes.most_common(_MOST_NAMES),
        "users": users.most_common(_MOST_NAMES),
        "totals": {"nodes": len(nodes), "users": len(users), "jobs": len(occurrences)},
        "enrolled": set(enrolled.values_list("name", flat=True)),
        "move": None if found.job_count else found.activity.filter(action=MOVED_ITS_JOBS).order_by("pk").last(),
        "activity": found.activity.select_related("author").order_by("-pk")[:_MOST_ACTIVITY],
        "triagers": User.objects.filter(role__in=TRIAGERS, is_active=True).order_by("username"),
    }
    return render(request, "triage/issue.html", context, status=400 if request.method == "POST" else 200)


@require_safe
def seen_before(request: HttpRequest, uid: str) -> HttpResponse:
    """Show on a report's page how often its issue was seen. It counts only the jobs that the reader may see."""
    actor, job = actor_of(request), visible_job(request, uid)[1]
    own = Occurrence.objects.select_related("issue").filter(job=job).first()
    if own is None:
        return HttpResponse("")
    others = own.issue.occurrences.exclude(job=job).order_by("-failed_at")
    week_ago = timezone.now() - timedelta(days=7)
    if actor.is_triager:
        tally = _tally_of_all(own.issue, others.filter(failed_at__gte=week_ago))
    else:
        tally = _tally_of_some(others.filter(job__in=Job.objects.visible_to(actor)), week_ago)
    return render(
        request, "triage/_seen_before.html", {"issue": own.issue, "similar": resolved_like(job, own.issue)} | tally
    )


def _tally_of_all(found: Issue, this_week: QuerySet[Occurrence]) -> dict[str, object]:
    nodes = this_week.values_list("node", flat=True)
    node = nodes.first() or ""
    is_spread = nodes.exclude(node=node).first() is not None
    return {"total": found.job_count - 1, "this_week": this_week.count(), "only_node": "" if is_spread else node}


def _tally_of_some(others: QuerySet[Occurrence], week_ago: datetime) -> dict[str, object]:
    """Count one user's jobs in an issue, up to a limit, since no index leads to them."""
    latest = dict(others.values_list("pk", "failed_at")[: MOST_OWN_JOBS + 1])
    recent = [job for job, at in latest.items() if at >= week_ago]
    nodes = list(Occurrence.objects.filter(pk__in=recent).values_list("node", flat=True).distinct()[:2])
    return {
        "total": min(len(latest), MOST_OWN_JOBS),
        "is_capped": len(latest) > MOST_OWN_JOBS,
        "this_week": len(recent) if len(recent) <= MOST_OWN_JOBS else None,
        "only_node": nodes[0] if len(nodes) == 1 else "",
    }
