"""The page on which a triager picks the issues to merge and the one that stays, and confirms."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_http_methods

from accounts.actors import actor_of
from accounts.models import TRIAGERS
from common.errors import BadInput
from common.fields import row_ids
from triage.issues import merging
from triage.issues.search import IssueFilters
from triage.models import Issue

_MOST_OFFERED = 10


@require_http_methods(["GET", "HEAD", "POST"])
def merge_page(request: HttpRequest) -> HttpResponse:
    """Show the issues that the address names, or merge the posted ones. Merging them again does nothing."""
    actor = actor_of(request, *TRIAGERS)
    if request.method == "POST":
        try:
            if not (into := row_ids(request.POST.getlist("into"))):
                raise BadInput("Choose the issue that stays.")
            count = merging.merge(into[0], row_ids(request.POST.getlist("issue")), actor.user)
        except BadInput as error:
            messages.error(request, str(error))
            return redirect(request.get_full_path())
        done = f"{count} issue{pluralize(count, ' was,s were')} merged into this one."
        messages.success(
            request, done if count else "These issues are merged already, and this is the one that stayed."
        )
        return redirect("issue", into[0])
    named = Issue.objects.filter(pk__in=row_ids(request.GET.getlist("issue"))[: 2 * merging.MOST_AT_ONCE])
    present = Issue.objects.filter(pk__in=[issue.present_id for issue in named])
    chosen = list(present.select_related("assignee").order_by("-job_count", "pk"))
    if not chosen:
        messages.error(request, "Tick the issues to merge first.")
        return redirect("inbox")
    words = IssueFilters.parse({"q": request.GET.get("q", "")}).q
    wanted = next((issue for issue in chosen if str(issue.pk) == request.GET.get("into")), None)
    context = {
        "wanted": wanted and wanted.pk,
        "staying": wanted or chosen[0],
        "is_mixed": len({issue.is_sample for issue in chosen}) > 1,
        "has_resolved": any(issue.state == Issue.State.RESOLVED for issue in chosen),
        "chosen": [(issue, [other.pk for other in chosen if other != issue]) for issue in chosen],
        "offered": [(issue, [*(other.pk for other in chosen), issue.pk]) for issue in _offered(chosen, words)],
        "gone": [issue for issue in named if issue.merged_into_id],
        "words": words,
    }
    return render(request, "triage/merge.html", context)


def _offered(chosen: list[Issue], words: str) -> list[Issue]:
    """Return further issues to pick from: those that the words find, or else the latest, with the same cause first."""
    first, most = chosen[0], _MOST_OFFERED + len(chosen)
    numbered = Issue.objects.filter(pk__in=Issue.present_ids(row_ids([words.removeprefix("#")])))
    alike = [] if words else IssueFilters(cause=first.cause, verdict=first.verdict).find(0, most)[1]
    found = dict.fromkeys([*numbered, *alike, *IssueFilters(q=words).find(0, most)[1]])
    return [issue for issue in found if issue not in chosen and issue.is_sample == first.is_sample][:_MOST_OFFERED]
