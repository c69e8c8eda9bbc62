from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Path, Query, Router, Schema
from ninja.pagination import paginate
from pydantic import Field

from accounts import audit
from accounts.actors import Actor, actor_of
from accounts.models import TRIAGERS, Role, Token
from common.fields import Fields, Line, OrNull, RowId, Words
from common.links import WithUrl
from common.paging import Paging
from fleet.models import Node
from fleet.names import nodes_matching
from reports.deletion import delete_reports
from reports.models import Report
from triage.models import Fault
from triage.nodes import faults, health
from triage.nodes.from_probe_reports import routine_reports

router = Router(tags=["nodes"])


class FaultOut(Schema):
    id: int
    title: str
    cause: str
    gpu_index: int | None
    is_warning: bool
    clears_itself: bool
    raised_at: datetime


class NodeOut(WithUrl):
    name: str
    cluster: str
    health: str = Field(description=", ".join(health.STATES))
    faults: list[FaultOut] = Field(validation_alias="open_faults")
    is_online: bool
    is_workstation: bool
    in_maintenance: bool
    scheduler_state: OrNull = Field(description="As the cluster's collector last saw it")
    scheduler_reason: OrNull
    scheduler_seen_at: datetime | None
    last_seen_at: datetime | None
    probed_at: datetime | None
    agent_version: str
    facts: dict[str, Any]
    gpus: list[dict[str, Any]]


class NodeFilters(Fields):
    q: Words = Field(default="", description="A part of the name")
    cluster: Line = ""
    health: Line = ""


class NodeChange(Fields):
    cluster: Line | None = Field(default=None, max_length=100)
    in_maintenance: bool | None = None
    is_workstation: bool | None = None


class NewFault(Fields):
    reason: Line = Field(min_length=1, max_length=300)
    gpu_index: int | None = Field(default=None, ge=0, le=1000)


def matching(filters: NodeFilters) -> QuerySet[Node]:
    """Return the nodes that match, whatever their health."""
    return nodes_matching(filters.q, filters.cluster).order_by("cluster", "name")


def change(node: Node, wanted: NodeChange) -> None:
    Node.objects.filter(pk=node.pk).update(**wanted.model_dump(exclude_none=True))


def remove(node: Node, admin: Actor) -> None:
    routine = list(routine_reports(node).values_list("pk", flat=True))
    with transaction.atomic():
        Token.objects.filter(pk__in=[node.token_id, node.claimant_id]).revoke()
        audit.record(admin.user, "removed the node", node)
        node.delete()
    delete_reports(Report.objects.filter(pk__in=routine))


@router.get("/nodes", response=list[NodeOut])
@paginate(Paging)
def list_nodes(request: HttpRequest, filters: Query[NodeFilters]) -> QuerySet[Node]:
    """Lists the nodes, by cluster and name."""
    actor_of(request, *TRIAGERS)
    return health.with_health(matching(filters)).filter(**({"health": filters.health} if filters.health else {}))


@router.get("/nodes/{name}", response=NodeOut)
def get_node(request: HttpRequest, name: Path[Line]) -> Node:
    return _node(request, name)


@router.patch("/nodes/{name}", response=NodeOut)
def change_node(request: HttpRequest, name: Path[Line], wanted: NodeChange) -> Node:
    change(_node(request, name), wanted)
    return _node(request, name)


@router.delete("/nodes/{name}", response={204: None})
def remove_node(request: HttpRequest, name: Path[Line]) -> None:
    """Removes a node, for an admin. Its token, facts and faults go; the jobs that it reported stay."""
    remove(_node(request, name), actor_of(request, Role.ADMIN))


@router.post("/nodes/{name}/faults", response={201: NodeOut})
def mark_node_faulty(request: HttpRequest, name: Path[Line], fault: NewFault) -> Node:
    faults.mark_faulty(_node(request, name), actor_of(request).user, fault.reason, fault.gpu_index)
    return _node(request, name)


@router.delete("/nodes/{name}/faults/{int:id}", response=NodeOut)
def clear_fault(request: HttpRequest, name: Path[Line], id: Path[RowId]) -> Node:  # noqa: A002
    node = _node(request, name)
    faults.clear(Fault.objects.filter(pk=get_object_or_404(Fault, node=node, pk=id).pk), actor_of(request).user)
    return _node(request, name)


def _node(request: HttpRequest, name: str) -> Node:
    actor_of(request, *TRIAGERS)
    node: Node = get_object_or_404(health.with_health(Node.objects.all()), name=name)
    return node
