from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Path, Query, Router, Schema
from ninja.pagination import paginate
from pydantic import Field

from accounts.actors import actor_of
from accounts.models import TRIAGERS, Role
from actions import policies, preview, states
from actions.deciding.exchange import CollectorsView, exchange
from actions.models import Action, Cluster
from common.errors import BadInput
from common.fields import Fields, Line, OrNull, Words
from common.links import WithUrl
from common.paging import Paging
from common.search import with_every_word

router = Router(tags=["actions"])


class ActionOut(WithUrl):
    id: str = Field(validation_alias="uid")
    kind: Action.Kind
    state: Action.State
    note: OrNull = Field(description="Why it waits, or how it ended")
    cluster: str = Field(validation_alias="cluster.name")
    node: str = Field(validation_alias="node_name")
    job: OrNull = Field(validation_alias="job_name")
    source: Action.Source
    cause: str
    title: str
    evidence: str
    approved_by: OrNull
    is_holding: bool = Field(description="It is a drain that keeps its node out of service now")
    created_at: datetime
    ended_at: datetime | None


class ActionFilters(Fields):
    q: Words = Field(default="", description="Parts of its node's name, its job's id or its title")
    cluster: Line = ""
    node: Line = ""
    job: Line = ""
    kind: Action.Kind | None = None
    state: Action.State | None = None


class ClusterOut(WithUrl):
    name: str
    scheduler: Cluster.Scheduler
    allows: list[Action.Kind] = Field(description="By its collector's own configuration")
    seen_at: datetime
    policies: dict[str, str] = Field(description="The causes that are not off")
    drains_per_hour: int
    most_percent: int
    stop_at_nodes: int
    stopped_at: datetime | None
    stop_reason: OrNull

    @staticmethod
    def resolve_policies(cluster: Cluster) -> dict[str, str]:
        return cluster.modes()


class PreviewOut(Schema):
    cause: str
    mode: str
    drained: int
    node_hours: float
    capped: int
    stopped: int
    jobs_spared: int
    faulty_now: int


class CollectorsCall(CollectorsView):
    cluster: Line = Field(default="", description="The scheduler's own name for the cluster, if it has one")


class Order(WithUrl):
    id: str = Field(validation_alias="uid")
    kind: Action.Kind
    node: str = Field(validation_alias="node_name")
    cause: str
    drain: str = Field(description="Of a resume: the id of the drain that it ends")
    job: str = Field(validation_alias="job_name")
    started: int = Field(description="Of a requeue: when the failed attempt began, in seconds since 1970")
    is_repeated: bool

    @staticmethod
    def resolve_drain(action: Action) -> str:
        return action.drain.uid if action.drain else ""

    @staticmethod
    def resolve_started(action: Action) -> int:
        return int(action.job_started_at.timestamp()) if action.job_started_at else 0

    @staticmethod
    def resolve_is_repeated(action: Action) -> bool:
        return action.deliveries > 1


class Orders(Schema):
    actions: list[Order]


def matching(filters: ActionFilters) -> QuerySet[Action]:
    wanted = {"cluster__name": filters.cluster, "job_name": filters.job, "kind": filters.kind, "state": filters.state}
    actions = Action.objects.filter(**{name: value for name, value in wanted.items() if value})
    on_node = Q(node_name=filters.node) | Q(node__name=filters.node) if filters.node else Q()
    words = with_every_word(filters.q, "node_name", "node__name", "job_name", "title")
    return actions.filter(on_node, words).select_related("cluster").defer("cluster__node_names").order_by("-pk")


@router.get("/actions", response=list[ActionOut])
@paginate(Paging)
def list_actions(request: HttpRequest, filters: Query[ActionFilters]) -> QuerySet[Action]:
    """Lists the drains, resumes and requeues, the latest first."""
    actor_of(request, *TRIAGERS)
    return matching(filters)


@router.get("/actions/{id}", response=ActionOut)
def get_action(request: HttpRequest, id: Path[Line]) -> Action:  # noqa: A002
    actor_of(request, *TRIAGERS)
    return get_object_or_404(Action, uid=id)


@router.post("/actions/{id}/approve", response=ActionOut)
def approve_action(request: HttpRequest, id: Path[Line]) -> Action:  # noqa: A002
    return states.approve(actor_of(request, *TRIAGERS), id)


@router.post("/actions/{id}/dismiss", response=ActionOut)
def dismiss_action(request: HttpRequest, id: Path[Line]) -> Action:  # noqa: A002
    return states.dismiss(actor_of(request, *TRIAGERS), id)


@router.get("/clusters", response=list[ClusterOut])
@paginate(Paging)
def list_clusters(request: HttpRequest) -> QuerySet[Cluster]:
    """Lists the clusters whose collector has called, with their policies and caps."""
    actor_of(request, *TRIAGERS)
    return Cluster.objects.order_by("name")


@router.patch("/clusters/{name}", response=ClusterOut)
def change_policies(request: HttpRequest, name: Path[Line], wanted: policies.PolicyChange) -> Cluster:
    """Changes policies and caps, for an admin."""
    admin, cluster = actor_of(request, Role.ADMIN), get_object_or_404(Cluster, name=name)
    policies.change(admin, cluster, wanted)
    return cluster


@router.get("/clusters/{name}/preview", response=list[PreviewOut])
@paginate(Paging)
def preview_policies(request: HttpRequest, name: Path[Line]) -> list[preview.Preview]:
    """Lists, for each cause, what an automatic policy would have done in the last 30 days."""
    actor_of(request, *TRIAGERS)
    return preview.previews(get_object_or_404(Cluster, name=name))


@router.post("/clusters/{name}/lift-stop", response=ClusterOut)
def lift_stop(request: HttpRequest, name: Path[Line]) -> Cluster:
    triager, cluster = actor_of(request, *TRIAGERS), get_object_or_404(Cluster, name=name)
    policies.lift_stop(triager, cluster)
    return cluster


@router.post("/collector/actions", response=Orders, tags=["agent"])
def collector_actions(request: HttpRequest, call: CollectorsCall) -> dict[str, Any]:
    """Takes a collector's results and its view of the nodes, and gives it the actions to carry out."""
    name = actor_of(request, Role.CLUSTER).cluster
    if call.cluster and call.cluster.lower() != name.lower():
        raise BadInput(f"This token belongs to the cluster {name}, and cannot act for {call.cluster[:100]}.")
    return {"actions": exchange(name, call)}
