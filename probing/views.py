"""The pages of probe requests, and the panels that they add to the pages of a report and of a node."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.actors import actor_of
from accounts.models import TRIAGERS
from accounts.repeats import only_once
from common.errors import BadInput
from common.search import with_every_word
from common.text import without_nul
from fleet.models import Node
from gputriage_agent.catalogue import PASSIVE, PROBES
from kb.current import current
from kb.engine import wording
from probing import requests
from probing.automatic import auto_probe
from probing.fabric import views as fabric
from probing.fact_sheets import by_probe
from probing.models import ProbeRequest
from reports.diagnoses.scans import scan_of
from reports.diagnoses.scheduling import is_being_diagnosed
from reports.models import Job, LogFile, Report
from reports.views.report import visible_job

_LISTED_REQUESTS, _LISTED_READINGS = 6, 8


@require_http_methods(["GET", "POST"])
def job_panel(request: HttpRequest, uid: str) -> HttpResponse:
    """Show a job's probe form and requests. The page is loaded again if `seen` is no longer the job's diagnosis."""
    report, job = visible_job(request, uid)
    error = _ask(request, job)
    lead = wording.lead(job.diagnosis.result) if job.diagnosis else None
    suggested = (lead and lead["next_probes"]) or PASSIVE
    # Read in the order in which each leads to the next, so that a step taken meanwhile is not missed.
    is_about_to_ask = auto_probe.queued().filter(key=str(job.pk)).exists()
    context = _panel(request, job.probe_requests.all(), suggested, error)
    context |= fabric.in_job_panel(job) if actor_of(request).is_triager and not job.is_sample else {}
    is_pending = job.reports.filter(status=Report.Status.PENDING).exists() or is_being_diagnosed(job)
    job.refresh_from_db(fields=["diagnosis"])
    is_outdated = request.GET.get("seen", "") != str(job.diagnosis_id or "")
    if request.method == "GET" and is_outdated and not is_pending:
        return HttpResponseClientRefresh()
    passive = [name for name in suggested if name in PASSIVE]
    context |= {
        "report": report,
        "nodes": requests.nodes_of(job),
        "expects_news": is_about_to_ask or context["is_waiting"] or is_pending or is_outdated,
        "is_testing": any(test.is_open for test in context.get("fabric_tests", [])),
        "by_hand": f"python3 gputriage-agent.pyz probe --json --in-job {' '.join(passive)}".strip(),
    }
    return render(request, "probing/_job_probing.html", context)


@require_http_methods(["GET", "POST"])
def node_panel(request: HttpRequest, name: str) -> HttpResponse:
    actor_of(request, *TRIAGERS)
    node = get_object_or_404(Node, name=name)
    error = _ask(request, None)
    context = _panel(request, node.requests.all(), PASSIVE, error) | {"nodes": [node]}
    if "waiting" in request.GET and not context["is_waiting"]:
        return HttpResponseClientRefresh()
    return render(request, "probing/_node_probing.html", context)


@require_http_methods(["GET", "POST"])
@only_once
def request_list(request: HttpRequest) -> HttpResponse:
    """Show all requests, and the form for many nodes at once."""
    actor_of(request, *TRIAGERS)
    error = _ask(request, None)
    if request.method == "POST" and not error:
        return redirect("probe-requests")
    words = without_nul(request.GET.get("q", ""))
    listed = ProbeRequest.objects.filter(with_every_word(words, "node__name"))
    context = _panel(request, listed, PASSIVE, error, most=100) | {"words": words}
    context["names"] = request.POST.get("node") or " ".join(request.GET.getlist("node"))
    return render(request, "probing/probe_requests.html", context, status=400 if error else 200)


@require_safe
def detail(request: HttpRequest, uid: str) -> HttpResponse:
    found = get_object_or_404(ProbeRequest.objects.visible_to(actor_of(request)), uid=uid)
    context = {
        "order": found,
        "history": [(datetime.fromisoformat(at), words) for at, words in found.history],
        "jobs": found.jobs.all() & Job.objects.visible_to(actor_of(request)),
        "readings": list(_readings(LogFile.objects.filter(report=found.result_id or 0))),
    }
    return render(request, "probing/probe_request.html", context)


@require_POST
def cancel(request: HttpRequest, uid: str) -> HttpResponse:
    found, was_open = requests.cancel(actor_of(request), uid)
    if was_open:
        messages.success(request, "The request is cancelled.")
    elif found.state == ProbeRequest.State.CANCELLED:
        messages.info(request, "The request had been cancelled already.")
    else:
        messages.info(request, "The request had ended already, so nothing was cancelled.")
    return redirect(found)


@require_safe
def job_readings(request: HttpRequest, uid: str) -> HttpResponse:
    files = LogFile.objects.filter(report__in=visible_job(request, uid)[1].all_reports())
    return render(request, "probing/_readings.html", {"readings": list(_readings(files))})


def _ask(request: HttpRequest, job: Job | None) -> BadInput | None:
    if request.method != "POST":
        return None
    names = without_nul(" ".join(request.POST.getlist("node"))).replace(",", " ").split()
    options = {"include_busy": 1} if "include_busy" in request.POST else {}
    try:
        requests.ask(actor_of(request), names, request.POST.getlist("probe"), options, job)
    except BadInput as error:
        return error
    return None


def _panel(
    request: HttpRequest,
    rows: QuerySet[ProbeRequest],
    suggested: list[str],
    error: BadInput | None,
    most: int = _LISTED_REQUESTS,
) -> dict[str, Any]:
    listed = list(rows.select_related("node", "requester").order_by("-pk")[:most])
    may_use_gpus = actor_of(request).is_triager
    offered = [(name, probe) for name, probe in PROBES.items() if may_use_gpus or not probe.active]
    # A probe that uses a GPU is never ticked for anyone who has not chosen it.
    ticked = [name for name, probe in offered if name in suggested and not probe.active] or PASSIVE
    if request.method == "POST":
        ticked = [name for name, _ in offered if name in request.POST.getlist("probe")]
    return {
        "requests": listed,
        "is_waiting": any(row.is_open for row in listed),
        "ticked": ticked,
        "is_all_passive": set(ticked) == set(PASSIVE),
        "sent": request.POST,
        "suggested": suggested,
        "offered": offered,
        "error": error,
    }


def _readings(files: QuerySet[LogFile]) -> Iterator[dict[str, Any]]:
    latest = files.filter(is_probe_report=True).select_related("report", "blob__scan").order_by("-pk")
    for file in latest[:_LISTED_READINGS]:
        if reading := scan_of(file.blob, current()).reading:
            gpus, at = [gpu.names | gpu.facts for gpu in reading.gpus], datetime.fromtimestamp(reading.taken_at, UTC)
            yield {"file": file, "reading": reading, "taken_at": at, "probes": by_probe(reading.facts), "gpus": gpus}
