"""The fleet's page and a node's page."""

from collections import Counter
from html import escape
from itertools import groupby
from typing import Annotated, Any

from django.contrib import messages
from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_http_methods, require_safe
from pydantic import Field

from accounts.actors import actor_of
from accounts.models import TRIAGERS, Role
from accounts.repeats import only_once
from common.errors import BadInput
from common.fields import NOT_BLANK, Fields, Line
from common.text import without_nul
from fleet.models import Node
from probing.fact_sheets import by_probe
from reports.views.job_list import listed_jobs
from triage.models import Occurrence
from triage.nodes import api, faults, health, plots

_NAMED_UP_TO = 160  # beyond this, a node is one small square
_MOST_UNWELL, _MOST_OFFENDERS, _LATEST = 100, 5, 15


class _FaultForm(Fields):
    """The form for marking a node faulty. Unlike the API, whose callers may rely on it, it refuses a blank reason."""

    reason: Annotated[Line, Field(min_length=1, max_length=300, title="The reason"), NOT_BLANK]


@require_safe
def fleet(request: HttpRequest) -> HttpResponse:
    actor_of(request, *TRIAGERS)
    filters = api.NodeFilters.parse(request.GET.dict())
    everyone = list(api.matching(filters).values_list("name", "cluster", health.state()))
    shown = [(name, cluster, state) for name, cluster, state in everyone if filters.health in ("", state)]
    counts, is_roomy = Counter(state for *_, state in everyone), len(shown) <= _NAMED_UP_TO
    # A small square for a healthy node says no more than its name, so those nodes are not loaded.
    telling = [name for name, _, state in shown if is_roomy or state != "healthy"]
    fields = ["name", "last_seen_at", "scheduler_state", "scheduler_reason", *(["gpus"] if is_roomy else [])]
    details = {n.name: n for n in health.with_health(api.matching(filters).filter(name__in=telling).only(*fields))}
    unwell = [row for row in details.values() if row.health != "healthy"]
    unwell.sort(key=lambda row: health.STATES.index(row.health))
    offenders = health.repeat_offenders(_MOST_OFFENDERS)
    drained = Node.objects.filter(health.drained(), name__in=[node.name for node in offenders])
    context = {
        "filters": filters,
        "total": len(everyone),
        "counts": [(state, counts[state]) for state in health.STATES],
        "is_roomy": is_roomy,
        "clusters": [
            (cluster, _tiles([name for name, *_ in rows], details, is_roomy=is_roomy))
            for cluster, rows in groupby(shown, lambda row: row[1])
        ],
        "unwell": [(row, health.reason(row)) for row in unwell[:_MOST_UNWELL]],
        "unwell_count": len(unwell),
        "offenders": [(*node, health.drain_commands(node.name)[0][1]) for node in offenders],
        "drained": drained.values_list("name", flat=True),
        "offender_days": health.OFFENDER_DAYS,
    }
    return render(request, "triage/fleet.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def node(request: HttpRequest, name: str) -> HttpResponse:
    actor_of(request, *TRIAGERS)
    if "remove" in request.POST:
        return _remove(request, without_nul(name))
    found = get_object_or_404(health.with_health(Node.objects.select_related("token")), name=without_nul(name))
    if request.method == "POST":
        return _take_form(request, found=found)
    return _node_page(request, found)


def _remove(request: HttpRequest, name: str) -> HttpResponse:
    """Remove a node, unless another machine has taken its name since the page was opened."""
    admin, found = actor_of(request, Role.ADMIN), Node.objects.filter(name=name).first()
    if found is None:
        messages.info(request, "That node had been removed already.")
    elif request.POST.get("token") not in (None, str(found.token_id)):
        messages.warning(request, f"Nothing was removed, since {name} has been enrolled again meanwhile.")
        return redirect(found)
    else:
        api.remove(found, admin)
        messages.success(request, f"{name} is removed.")
    return redirect("fleet")


def _node_page(request: HttpRequest, found: Any, status: int = 200) -> HttpResponse:
    """Show a node that `health.with_health` has loaded."""
    failures = Occurrence.objects.filter(node=found.name).order_by("-failed_at").values_list("job", flat=True)[:_LATEST]
    cleared = found.faults.filter(is_warning=False, cleared_at__isnull=False).select_related("cleared_by")
    prefetch_related_objects(found.open_faults, "raised_by")
    checks = list(found.speed_checks.order_by("at", "pk"))
    latest = {check.gpu_index: check for check in checks}
    counter_plots, quiet_counters = plots.counter_plots(found)
    context = {
        "node": found,
        "reason": health.reason(found),
        "cleared": cleared.order_by("-pk")[:5],
        "commands": health.drain_commands(found.name),
        "is_drained": Node.objects.filter(health.drained(), pk=found.pk).exists(),
        "probes": by_probe(found.facts),
        "speed_plots": plots.speed_plots(checks),
        "latest_checks": [latest[index] for index in sorted(latest)],
        "counter_plots": counter_plots,
        "quiet_counters": quiet_counters,
        "changes": found.changes.order_by("-pk")[:_LATEST],
        "xids": found.xids.order_by("-at")[:_LATEST],
        "jobs": listed_jobs(actor_of(request)).filter(pk__in=list(failures)),
    }
    return render(request, "triage/node.html", context, status=status)


@only_once  # not around a removal, which deletes in several transactions of its own
def _take_form(request: HttpRequest, found: Node) -> HttpResponse:
    try:
        _change(request, found)
    except BadInput as error:
        messages.error(request, error.in_words)
        return _node_page(request, found, status=400)
    return redirect(found)


def _change(request: HttpRequest, found: Node) -> None:
    author, fault = actor_of(request).user, request.POST.get("clear", "")
    if fault.isascii() and fault.isdecimal():
        if not faults.clear(found.faults.filter(pk=int(fault[:18])), author):
            messages.info(request, "That fault had been cleared already.")
    elif "reason" in request.POST:
        faults.mark_faulty(found, author, _FaultForm.parse(request.POST.dict()).reason)
    else:
        api.change(found, api.NodeChange.parse(request.POST.dict()))


def _tiles(names: list[str], details: dict[str, Any], *, is_roomy: bool) -> SafeString:
    """Return the map's squares as HTML. A template takes several times as long for 2,000 nodes."""
    base, tiles = reverse("fleet"), []
    # The table beside the map lists every node that needs a look, so small squares stay out of the tab order.
    skipped = "" if is_roomy else ' tabindex="-1"'
    for name in names:
        item, inside = details.get(name), ""
        state, reason = (item.health, health.reason(item).replace("`", "")) if item else ("healthy", "")
        label = escape(f"{name}: {state}. {reason}".strip())
        if item and is_roomy:
            bad = {f.gpu_index: "warning" if f.is_warning else "faulty" for f in reversed(item.open_faults)}
            cells = "".join(f'<i class="{bad.get(gpu["gpu_index"], "")}"></i>' for gpu in item.gpus[:16])
            inside = f'<span class="clip">{escape(name)}</span><span class="gpus">{cells}</span>'
        link = f'href="{base}{escape(name)}/" title="{label}" aria-label="{label}"{skipped}'
        tiles.append(f'<a class="tile {state}" {link}>{inside}</a>')
    return mark_safe("".join(tiles))
