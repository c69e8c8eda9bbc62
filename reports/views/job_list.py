from typing import get_args

from django.db.models import QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.actors import Actor, actor_of
from common.paging import CappedPaginator
from kb.engine.result import Verdict
from reports.filters import JobFilters
from reports.models import Job
from reports.related_jobs import one_for_each_array, with_array_summaries

_PER_PAGE, _COUNTED, _COUNTED_IN_A_SEARCH = 50, 1000, 200
_WALKED_FOR_EACH = 200
_ONLY_IN_THE_URL = [name for name in JobFilters.model_fields if name not in ("q", "verdict")]
_LATEST_FIRST = ("-failed_at", "-pk")
_LATEST_UNINDEXED = (Coalesce("failed_at", "failed_at").desc(), "-pk")  # so that the filter's index is used instead


class _Search(JobFilters):
    @property
    def is_filtered(self) -> bool:
        return self != _Search()

    def latest(self, visible: QuerySet[Job], most: int) -> QuerySet[Job, int] | list[int]:
        """Return the keys of the latest jobs that match."""
        rows = visible.filter(self.on_jobs()).order_by(*self.latest_first())
        if not self.q:
            return (rows if self.is_filtered else one_for_each_array(rows)).values_list("pk", flat=True)[:most]
        # The job with this very id comes first, or the many later ids that contain it would bury it.
        own = rows.filter(name=self.q).order_by(*_LATEST_UNINDEXED).values_list("pk", flat=True)[:most]
        return list(dict.fromkeys([*own, *_latest_of(rows, most)]))[:most]


def _latest_of(rows: QuerySet[Job], most: int) -> list[int]:
    """Return the latest of these jobs. For words that seem common, PostgreSQL walks back until it has enough.

    That is all the way if they were common long ago. So the walk has an end, and then the index of words takes over.
    """
    walked = most * _WALKED_FOR_EACH
    horizon = Job.objects.order_by("-failed_at").values("failed_at")[walked : walked + 1]
    keys = rows.values_list("pk", flat=True)
    recent = list(keys.filter(failed_at__gte=Subquery(horizon))[:most])
    return recent if len(recent) == most else list(keys.order_by(*_LATEST_UNINDEXED)[:most])


def listed_jobs(actor: Actor) -> QuerySet[Job]:
    return _for_listing(Job.objects.visible_to(actor))


def _for_listing(rows: QuerySet[Job]) -> QuerySet[Job]:
    rows = rows.select_related("diagnosis", "first_report", "uploader", "run")
    return rows.defer("search_names", "diagnosis__result", "run__nodes").order_by(*_LATEST_FIRST)


@require_safe
def jobs(request: HttpRequest) -> HttpResponse:
    search = _Search.parse(request.GET.dict())
    visible = Job.objects.visible_to(actor_of(request))
    step = _COUNTED_IN_A_SEARCH if search.q else _COUNTED
    pages = CappedPaginator(lambda most: search.latest(visible, most), _PER_PAGE, request.GET.get("page", ""), step)
    page = pages.page_from(_for_listing(visible))
    rows = None if search.is_filtered else with_array_summaries(page)
    others = {name: request.GET[name] for name in _ONLY_IN_THE_URL if request.GET.get(name)}
    context = {"page": page, "rows": rows, "search": search, "other_filters": others, "verdicts": get_args(Verdict)}
    return render(request, "reports/jobs.html", context)
