"""Takes a vote on a report's page, and shows the tally on an entry's."""

from django.db import transaction
from django.db.models import Count, Q, TextField
from django.db.models.functions import Cast
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from accounts.actors import actor_of
from common.errors import BadInput
from common.text import printable, without_nul
from kb.models import SiteRevision
from reports.models import Job, StoredDiagnosis
from reports.views.report import visible_job
from teaching import saving
from teaching.models import Vote
from triage.models.issues import title_quotes_a_log

_SEARCHED_JOBS = 1000


@require_http_methods(["GET", "POST"])
def vote(request: HttpRequest, uid: str) -> HttpResponse:
    user, (_, job) = actor_of(request).user, visible_job(request, uid)
    if job.diagnosis is None:
        return _refusal(request) if "entry" in request.POST else HttpResponse("")
    seen = _answer_seen(request, job) if "entry" in request.POST else job.diagnosis
    if seen is None:
        return _refusal(request)
    title = _telling_title(seen)
    own = Vote.objects.filter(job=job, user=user, entry=seen.entry, title__in=[title, ""])  # 1.0.0 kept no titles
    answer, comment = request.POST.get("answer"), printable(request.POST.get("comment", ""))[:1000]
    replaced = None  # a comment that another page has stored since this one was opened
    if (shown := request.POST.get("shown_comment")) is not None:
        replaced = next((vote.comment for vote in own[:1] if vote.comment not in (shown, comment)), None)
    if answer == "none":
        own.delete()
    elif answer in ("yes", "no"):
        said = {"title": title, "is_right": answer == "yes", "at": timezone.now(), "is_handled": False}
        said |= {"comment": comment} if "comment" in request.POST else {}
        with transaction.atomic():
            Job.objects.locked().get(pk=job.pk)
            own.update_or_create(job=job, user=user, entry=seen.entry, defaults=said)
    is_earlier = (seen.entry, title) != (job.diagnosis.entry, _telling_title(job.diagnosis))
    context = {"vote": own.first(), "entry": seen.entry, "title": title, "is_earlier": is_earlier, "replaced": replaced}
    return render(request, "teaching/_vote.html", context)


def _answer_seen(request: HttpRequest, job: Job) -> StoredDiagnosis | None:
    """Return the answer that the voter's page shows. The job may have a newer one."""
    answers = job.diagnoses.filter(entry=without_nul(request.POST["entry"])).defer("result").order_by("pk")
    title = without_nul(request.POST.get("title", ""))
    return (answers.filter(title=title) if title else answers).last()


def _telling_title(answer: StoredDiagnosis) -> str:
    """Return the answer's title where the entry does not say what it was: clean, unknown, or any exception."""
    return answer.title if title_quotes_a_log(answer.entry, answer.cause) else ""


def _refusal(request: HttpRequest) -> HttpResponse:
    """Refuse a vote on a deleted answer. The panel says so and shows the comment, since htmx shows no error page."""
    words = "The answer on this page has been deleted, so your vote was not saved. Reload the page."
    if "HX-Request" not in request.headers:
        raise BadInput(words)
    return render(request, "teaching/_vote.html", {"refusal": words, "comment": request.POST.get("comment", "")})


@require_safe
def entry_record(request: HttpRequest, entry_id: str) -> HttpResponse:
    """Show how an entry has done. Only triagers see what people wrote, and their jobs."""
    entry_id = without_nul(entry_id)
    votes = Vote.objects.filter(entry=entry_id)
    context = votes.aggregate(right=Count("pk", filter=Q(is_right=True)), wrong=Count("pk", filter=Q(is_right=False)))
    revision = SiteRevision.objects.filter(entry_id=entry_id, is_latest=True).first()
    context |= {
        "entry_id": entry_id,
        "answered": Job.objects.filter(entry=entry_id).count(),
        "beside": _matches_beside_the_answer(entry_id),
        "searched": _SEARCHED_JOBS if Job.objects.all()[_SEARCHED_JOBS:].exists() else None,
        "kind": revision and saving.kind_of(revision),
    }
    if actor_of(request).is_triager:
        against = votes.filter(is_right=False).select_related("user", "job__first_report")
        context["objections"] = against.order_by("-pk")[:10]
    return render(request, "teaching/_record.html", context)


def _matches_beside_the_answer(entry_id: str) -> int:
    """Count the latest jobs in which the entry matched but was not the answer. No index leads to the older ones."""
    latest = Job.objects.filter(pk__in=Job.objects.order_by("-pk")[:_SEARCHED_JOBS]).exclude(entry=entry_id)
    as_text = latest.annotate(text=Cast("diagnosis__result", TextField()))
    return as_text.filter(text__contains=f'"entry": "{entry_id}"').count()
