"""The pages of fabric tests, and what they add to a report's page."""

from typing import Any

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.actors import actor_of
from accounts.models import TRIAGERS
from accounts.repeats import only_once
from common.errors import BadInput
from common.search import with_every_word, words_of
from common.text import without_nul
from fleet.names import nodes_matching
from probing.fabric import layout, records, requests
from probing.fabric.models import FabricTest, Member, Pair
from reports.models import Job, Report

_LISTED, _LISTED_FOR_A_JOB, _MOST_LEFT_OUT, _MOST_SUSPECTS = 50, 3, 50, 50
_WORTH_A_TEST = (
    *("dist.collective-timeout", "dist.nccl-error", "gpu.wrong-results"),
    *("net.unreachable", "net.slow", "net.rendezvous-timeout", "net.rdma-transport"),
)


@require_http_methods(["GET", "POST"])
@only_once
def test_list(request: HttpRequest) -> HttpResponse:
    """Show the latest tests, and the form that starts one. The fleet page's filters fill it in."""
    actor, error = actor_of(request, *TRIAGERS), None
    # The report is in the address, so that a search or a sign-in keeps it.
    uid = without_nul(request.GET.get("report", request.POST.get("report", "")))
    names = without_nul(request.POST.get("nodes", ""))
    report = Report.objects.filter(uid=uid, job__isnull=False).first() if uid else None
    if uid and report is None:
        error = BadInput("That report no longer exists. You can still test these nodes without it.")
    elif request.method == "POST":
        try:
            return redirect(requests.start(actor, names.replace(",", " ").split(), report.job if report else None))
        except BadInput as problem:
            error = problem
    words = without_nul(request.GET.get("find", ""))  # `q` is the fleet page's
    members = (Member.objects.filter(with_every_word(word, "name")) for word in words_of(words))
    listed = FabricTest.objects.filter(*(Q(pk__in=named.values("test")) for named in members))
    tests = list(listed.select_related("requester").order_by("-pk")[:_LISTED])
    context = {
        "words": words,
        "fabric_tests": tests,
        "is_testing": any(test.is_open for test in tests),
        "fabric_nodes": names or " ".join(_filtered_names(request)),
        "report": report,
        "error": error,
    }
    return render(request, "probing/fabric_tests.html", context, status=400 if error and request.POST else 200)


@require_safe
def detail(request: HttpRequest, uid: str) -> HttpResponse:
    actor_of(request, *TRIAGERS)
    test = get_object_or_404(FabricTest.objects.select_related("job__diagnosis", "requester"), uid=uid)
    members = records.members_of(test)
    pairs, left_out = records.shown_pairs(test, members), records.left_out(members)
    context = {
        "test": test,
        "tone": {"faulty": "faulty", "cannot-tell": "unknown", "incomplete": "warning"}.get(test.verdict, test.state),
        "suspects": test.suspects[:_MOST_SUSPECTS],
        "joined": sum(member.state == Member.State.JOINED for member in members),
        "left_out": left_out[:_MOST_LEFT_OUT],
        "left_out_count": len(left_out),
        "transports": sorted({member.transport for member in members} - {""}),
        "rounds": layout.rounds(pairs),
        "matrix": layout.matrix([member.name for member in members], pairs, test.suspects),
        "seconds": 1 + test.node_count // 100,
    }
    return render(request, "probing/fabric_test.html", context)


@require_safe
def pair(request: HttpRequest, uid: str, pair_id: int) -> HttpResponse:
    actor_of(request, *TRIAGERS)
    found = get_object_or_404(Pair.objects.select_related("test", "first", "second"), test__uid=uid, pk=pair_id)
    shown = next(row for row in records.shown_pairs(found.test, records.members_of(found.test)) if row["id"] == pair_id)
    context = {"test": found.test, "pair": layout.labelled(shown), "logs": records.logs_of(found)}
    return render(request, "probing/fabric_pair.html", context)


@require_POST
def cancel(request: HttpRequest, uid: str) -> HttpResponse:
    test = requests.cancel(actor_of(request, *TRIAGERS), uid)
    if test.state != FabricTest.State.CANCELLED:
        messages.info(request, "The test had ended already, so nothing was cancelled.")
    return redirect(test)


def in_job_panel(job: Job) -> dict[str, Any]:
    return {
        "offers_fabric_test": True,
        "suggests_fabric_test": job.cause in _WORTH_A_TEST and "fabric-test" not in job.entry,
        "fabric_nodes": lambda: " ".join(requests.names_for(job)),
        "fabric_tests": list(job.fabric_tests.select_related("requester").order_by("-pk")[:_LISTED_FOR_A_JOB]),
    }


def _filtered_names(request: HttpRequest) -> list[str]:
    part, cluster = (without_nul(request.GET.get(name, "")) for name in ("q", "cluster"))
    if not (part or cluster):
        return []
    nodes = nodes_matching(part, cluster).filter(is_sample=False)
    return sorted(nodes.values_list("name", flat=True), key=requests.by_number)
