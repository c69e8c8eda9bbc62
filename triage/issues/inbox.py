from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from accounts.actors import actor_of
from accounts.models import TRIAGERS
from common.errors import BadInput
from common.fields import row_ids
from common.paging import page_number
from fleet.models import Node
from kb.engine.wording import OWNERS
from triage.issues import trends
from triage.issues.changes_from_pages import change_ticked
from triage.issues.search import IssueFilters, gpu_hours_of
from triage.models import Issue
from triage.nodes import health

_PER_PAGE = 40
_SPARK_DAYS = 14
_MOST_FAULTY_SHOWN = 3
_ONLY_IN_THE_URL = ("verdict", "cause", "node", "cluster", "user", "job", "since", "until")


@require_http_methods(["GET", "HEAD", "POST"])
def inbox(request: HttpRequest) -> HttpResponse:
    actor_of(request, *TRIAGERS)
    if request.method == "POST":
        ticked = row_ids(request.POST.getlist("issue"))
        if "merge" in request.POST:
            return redirect(reverse("issue-merge", query={"issue": ticked}))
        try:
            change_ticked(request, ticked)
        except BadInput as error:
            messages.error(request, error.in_words)
        return redirect(request.get_full_path())
    try:
        filters = IssueFilters.parse(
            {"state": "open", "owner": "platform"} | {k: v for k, v in request.GET.items() if v}
        )
    except BadInput as error:
        messages.error(request, f"That filter cannot be read. {error.in_words}")
        return redirect("inbox")
    page = _page(filters, page_number(request.GET.get("page", "")))
    counts = trends.daily_counts(page, _SPARK_DAYS)
    to_drain = Node.objects.filter(faults__cleared_at=None, faults__is_warning=False, in_maintenance=False)
    latest_first = (
        to_drain.exclude(health.drained()).annotate(latest=Max("faults__raised_at")).order_by("-latest", "name")
    )
    faulty = list(latest_first.values_list("pk", flat=True))
    shown = health.with_health(Node.objects.filter(pk__in=faulty[:_MOST_FAULTY_SHOWN]).defer("facts", "gpus"))
    context = {
        "filters": filters,
        "narrowed": {name: request.GET[name] for name in _ONLY_IN_THE_URL if request.GET.get(name)},
        "page": page,
        "rows": [
            (issue, counts[issue.pk], trends.is_spreading(counts[issue.pk]), gpu_hours_of(issue)) for issue in page
        ],
        "owners": OWNERS,
        "faulty": [(node, health.reason(node)) for node in sorted(shown, key=lambda node: faulty.index(node.pk))],
        "more_to_drain": len(faulty[_MOST_FAULTY_SHOWN:]),
    }
    return render(request, "triage/inbox.html", context)


def _page(filters: IssueFilters, number: int) -> Page[Issue]:
    count, issues = filters.find((number - 1) * _PER_PAGE, _PER_PAGE)
    pages: Paginator[Issue] = Paginator([], _PER_PAGE)
    pages.count = count
    if number > pages.num_pages:  # as when the last page's issues have just been resolved
        return _page(filters, pages.num_pages)
    return Page(issues, number, pages)
