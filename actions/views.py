"""The Actions page, an action's own page, and the panel on a node's page."""

from datetime import datetime

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from accounts.actors import actor_of
from accounts.models import TRIAGERS
from actions import api, states
from actions.models import Action, Cluster
from actions.states import State
from common.errors import BadInput
from common.paging import page_number
from common.text import without_nul
from fleet.models import Node
from probing.models import ProbeRequest

_PER_PAGE, _MOST_OPEN, _OF_A_NODE = 30, 100, 8


@require_safe
def actions(request: HttpRequest) -> HttpResponse:
    actor_of(request, *TRIAGERS)
    filters = api.ActionFilters.parse(request.GET.dict())
    matching = api.matching(filters)
    proposed, under_way = matching.filter(state=State.PROPOSED), matching.filter(ended_at=None)
    holding = Count("actions", filter=Q(actions__state=State.DONE, actions__ended_at=None))
    context = {
        "filters": filters,
        "clusters": Cluster.objects.annotate(holding=holding).prefetch_related("policies").order_by("name"),
        "proposed": proposed[:_MOST_OPEN],
        "proposed_count": proposed.count(),
        "under_way": under_way.exclude(state=State.PROPOSED)[:_MOST_OPEN],
        "page": Paginator(matching.exclude(ended_at=None), _PER_PAGE).get_page(
            page_number(request.GET.get("page", ""))
        ),
    }
    return render(request, "actions/actions.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def action(request: HttpRequest, uid: str) -> HttpResponse:
    actor = actor_of(request, *TRIAGERS)
    found = get_object_or_404(Action.objects.select_related("cluster", "node", "job__first_report"), uid=uid)
    if request.method == "POST":
        try:
            if "approve" in request.POST and found.approved_by:
                states.approve(actor, uid)  # which refuses one that has been dismissed or withdrawn since
                messages.info(request, f"{found.approved_by} had approved this already: {found}.")
            elif "approve" in request.POST:
                sample = " A sample cluster has no collector, so it stays queued." if found.cluster.is_sample else ""
                messages.success(request, f"Approved: {states.approve(actor, uid)}.{sample}")
            elif "dismiss" in request.POST and found.state == State.DISMISSED:
                messages.info(request, f"This had been dismissed already: {found}.")
            elif request.POST.get("dismiss") == State.PROPOSED and found.approved_by:
                messages.warning(request, f"Nothing was dismissed, since {found.approved_by} has approved it: {found}.")
            elif "dismiss" in request.POST:
                messages.success(request, f"Dismissed: {states.dismiss(actor, uid)}.")
        except BadInput as error:
            messages.error(request, str(error))
        listed = reverse("actions", query=QueryDict(request.POST.get("filters")))
        return redirect({"actions": listed, "node": found.node}.get(request.POST.get("back", "")) or found)
    same_fault = Action.objects.filter(cluster=found.cluster, node_name=found.node_name, found_at=found.found_at)
    context = {
        "action": found,
        "history": [(datetime.fromisoformat(at), words) for at, words in found.history],
        "check": ProbeRequest.objects.filter(uid=found.check_uid).first(),
        "related": same_fault.exclude(pk=found.pk).select_related("cluster").order_by("-pk")[:_PER_PAGE],
    }
    return render(request, "actions/action.html", context)


@require_safe
def node_actions(request: HttpRequest, name: str) -> HttpResponse:
    actor_of(request, *TRIAGERS)
    node = get_object_or_404(Node, name=without_nul(name))
    latest = api.matching(api.ActionFilters()).filter(node=node)
    # An open drain comes first, however many requeues have followed it.
    of_node = list(latest.filter(ended_at=None).exclude(kind=Action.Kind.REQUEUE))
    of_node += latest.exclude(pk__in=[found.pk for found in of_node])[: _OF_A_NODE - len(of_node)]
    return render(request, "actions/_of_node.html", {"node": node, "actions": of_node})
