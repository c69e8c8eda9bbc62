"""The overview: what failures cost, and how many jobs failed of each cause."""

from collections import Counter
from datetime import date
from typing import Any
from urllib.parse import urlencode

from django.db.models import Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from accounts.actors import actor_of
from accounts.models import TRIAGERS
from common.text import printable
from costs.figures import Costs, Span
from costs.models import By
from kb.current import current
from triage.issues import trends
from triage.models import IssueDay

_SPANS = (7, 30, 90)
_PLOTTED_CAUSES = 6
_WAYS = [by for by in By if by != By.ALL]
_COSTLIEST = 10
_NO_CAUSE = "Errors that no entry knows"


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    actor_of(request, *TRIAGERS)
    span = next((days for days in _SPANS if str(days) == request.GET.get("days")), 30)
    by = next((by for by in _WAYS if by == request.GET.get("by")), By.CAUSE)
    cluster = printable(request.GET.get("cluster", ""))
    context = {"span": span, "spans": _SPANS, "cluster": cluster, "by": by, "ways": _WAYS}
    jobs, costs = _failed_jobs(span, cluster), _costs(span, cluster, by)
    context["unaccounted"] = jobs["total"] - costs["overall"].sums.failed_runs
    return render(request, "triage/overview.html", context | jobs | costs)


def _costs(span: int, cluster: str, by: By) -> dict[str, Any]:
    costs = Costs(Span.last_days(span, cluster))
    rows, labels = costs.by(by, _COSTLIEST + 1), _meanings() if by == By.CAUSE else {"": "unknown"}
    clusters = {*Span.last_days(max(_SPANS)).totals(By.ALL).values_list("cluster", flat=True), cluster} - {""}
    return {
        "overall": costs.overall,
        "only_failures": [name for name, figures in costs.of_cluster.items() if not figures.knows_good_runs],
        "clusters": sorted(clusters),
        "has_clusters": len(costs.of_cluster) > 1,
        "costliest": [
            (row, labels.get(row.name, row.name), _link(by, row.name, row.cluster, span)) for row in rows[:_COSTLIEST]
        ],
        "has_more": len(rows) > _COSTLIEST,
    }


def _meanings() -> dict[str, str]:
    return {name: cause.meaning for name, cause in current().causes.items()} | {"": _NO_CAUSE}


def _link(by: By, name: str, cluster: str, span: int) -> str:
    """Return the address of a row's issues, the costliest first, if the inbox can filter by its kind."""
    if by not in (By.CAUSE, By.NODE, By.USER) or not (name or by == By.CAUSE):
        return ""
    wanted = {by.value: name} if name else {"verdict": "unknown"}
    if by == By.NODE:  # the filter `node` finds only what began there, and a row also has its share of other failures
        wanted = {"q": f'"{name}"'}
    query = {"state": "any", "owner": "any", "sort": "cost", "days": span, "cluster": cluster} | wanted
    return f"{reverse('inbox')}?{urlencode(query)}"


def _failed_jobs(span: int, cluster: str) -> dict[str, Any]:
    days = trends.last_days(span)
    counted = IssueDay.objects.filter(day__gte=days[0], **({"cluster": cluster} if cluster else {}))
    rows = counted.values_list("day", "cause", "verdict").annotate(Sum("count"))
    by_day: Counter[tuple[str, date]] = Counter()
    by_cause: Counter[str] = Counter()
    by_verdict: Counter[str] = Counter()
    for day, cause, verdict, count in rows:
        by_day[cause, day] += count
        by_cause[cause] += count
        by_verdict[verdict] += count
    series = {cause: [by_day[cause, day] for day in days] for cause, _ in (+by_cause).most_common()}
    plotted, rest = list(series.values())[:_PLOTTED_CAUSES], list(series.values())[_PLOTTED_CAUSES:]
    meanings, total = _meanings(), by_verdict.total()
    return {
        "days": days,
        "total": total,
        "shares": {name: round(100 * by_verdict[name] / (total or 1)) for name in ("cause", "symptom", "unknown")},
        "stack": plotted + ([list(map(sum, zip(*rest, strict=True)))] if rest else []),
        "causes": [
            {
                "id": cause,
                "meaning": meanings.get(cause, _NO_CAUSE),
                "count": by_cause[cause],
                "counts": counts,
                "series": min(number, _PLOTTED_CAUSES),
            }
            for number, (cause, counts) in enumerate(series.items())
        ],
    }
