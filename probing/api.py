from datetime import datetime
from typing import Annotated, Any, Literal

from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Query, Router, Schema
from ninja.pagination import paginate
from pydantic import Field, StrictInt

from accounts.actors import Actor, actor_of
from accounts.models import PEOPLE
from common.fields import Fields, Line, OrNull, Words
from common.links import WithUrl
from common.paging import Page, Paging
from common.search import with_every_word
from common.text import printable
from fleet.api import Interval
from fleet.enrolment import node_of
from fleet.models import NAME_PATTERN
from probing import requests, states, wake_up
from probing.fabric.calls import invitation_of
from probing.models import ProbeRequest
from reports.models import Report

router = Router(tags=["probe requests"])
NodeName = Annotated[str, Field(pattern=NAME_PATTERN)]


class Order(Schema):
    model_config = {"extra": "forbid"}

    probes: list[str]
    options: dict[str, StrictInt] = {}
    report: Line | None = Field(default=None, description="The results join this report's job")


class OneOrder(Order):
    node: NodeName


class BatchOrder(Order):
    nodes: list[NodeName] = Field(max_length=5000)


class RequestOut(WithUrl):
    id: str = Field(validation_alias="uid")
    state: Literal["queued", "running", "done", "failed", "expired", "cancelled"]
    node: str = Field(validation_alias="node.name")
    node_online: bool = Field(validation_alias="node.is_online")
    probes: list[str]
    options: dict[str, int]
    requester: OrNull = Field(description="Null if gputriage asked by itself")
    created_at: datetime
    deadline: datetime
    error: OrNull
    result: OrNull = Field(description="The id of the report that holds the results")
    history: list[tuple[datetime, str]]


class RequestFilters(Fields):
    q: Words = Field(default="", description="Parts of its node's name")
    node: Line = ""
    state: Line = ""


class Poll(Interval):
    waiting: bool


class Claimed(Schema):
    id: str = Field(validation_alias="uid")
    probes: list[str]
    options: dict[str, int]


class Claim(Schema):
    request: Claimed | None
    fabric_test: str | None = Field(default=None, description="The id of a test to join, in place of a request")


class Refusal(Schema):
    reason: str = Field(max_length=1000)


@router.post("/probe-requests", response={201: RequestOut})
def request_probes(request: HttpRequest, order: OneOrder) -> ProbeRequest:
    return _ask(request, [order.node], order)[0]


@router.post("/probe-requests/batch", response={201: Page[RequestOut]})
def request_probes_on_many_nodes(request: HttpRequest, order: BatchOrder) -> dict[str, Any]:
    items = _ask(request, order.nodes, order)
    return {"count": len(items), "items": items}


@router.get("/probe-requests", response=list[RequestOut])
@paginate(Paging)
def list_probe_requests(request: HttpRequest, filters: Query[RequestFilters]) -> QuerySet[ProbeRequest]:
    wanted = {lookup: value for lookup, value in {"node__name": filters.node, "state": filters.state}.items() if value}
    words = with_every_word(filters.q, "node__name")
    return _visible(actor_of(request, *PEOPLE)).filter(words, **wanted).order_by("-pk")


@router.get("/probe-requests/{slug:id}", response=RequestOut)
def get_probe_request(request: HttpRequest, id: str) -> ProbeRequest:  # noqa: A002
    return get_object_or_404(_visible(actor_of(request, *PEOPLE)), uid=id)


@router.post("/probe-requests/{slug:id}/cancel", response=RequestOut)
def cancel_probe_request(request: HttpRequest, id: str) -> ProbeRequest:  # noqa: A002
    """Cancels a request. One that is running goes on to its end on the node, but its result joins no job."""
    return requests.cancel(actor_of(request, *PEOPLE), id)[0]


@router.get("/agent/poll", response=Poll, tags=["agent"])
def poll(request: HttpRequest) -> dict[str, Any]:
    """Says whether a request waits for this node. It writes nothing."""
    waiting, interval = wake_up.answer_poll(node_of(actor_of(request)))
    return {"waiting": waiting, "interval": interval}


@router.post("/agent/claim", response=Claim, exclude_unset=True, tags=["agent"])
def claim(request: HttpRequest, fabric_tests: bool = False) -> dict[str, Any]:
    """Gives an idle agent its next request. The result is a report with the field `probe_request`.

    An agent that asks for `fabric_tests` gets such a test first, since other nodes are waiting for it there.
    """
    node = node_of(actor_of(request))
    if fabric_tests and (test := invitation_of(node)):
        return {"request": None, "fabric_test": test}
    return {"request": states.claim(node)}


@router.post("/agent/requests/{slug:id}/refuse", response={204: None}, tags=["agent"])
def refuse(request: HttpRequest, id: str, refusal: Refusal) -> None:  # noqa: A002
    refused = get_object_or_404(node_of(actor_of(request)).requests, uid=id)
    states.end(refused, ProbeRequest.State.FAILED, f"The node says: {printable(refusal.reason)}")


def _visible(actor: Actor) -> QuerySet[ProbeRequest]:
    return ProbeRequest.objects.visible_to(actor).select_related("node", "requester", "result")


def _ask(request: HttpRequest, nodes: list[str], order: Order) -> list[ProbeRequest]:
    actor = actor_of(request, *PEOPLE)
    job = get_object_or_404(Report.objects.visible_to(actor), uid=order.report).job if order.report else None
    return requests.ask(actor, nodes, order.probes, order.options, job)
