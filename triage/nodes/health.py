"""Works out how healthy each node is, from its faults, its heartbeats and the jobs that failed on it."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db.models import Case, Count, Prefetch, Q, QuerySet, Value, When
from django.utils import timezone

from costs.offenders import Offender, rank_offenders
from fleet.models import Node, down, in_scheduler_state, online
from triage.models import Fault, Occurrence

STATES = ("faulty", "down", "silent", "warning", "maintenance", "healthy")  # the most urgent first
OFFENDER_DAYS = 30
# An app that drains nodes adds a filter for those that it holds, since this one may not import it.
HELD_NODES: list[Callable[[], Q]] = []


def state() -> Case:
    """Return a node's state as an expression, so that a fleet is counted and filtered without being loaded."""
    standing = Fault.objects.filter(cleared_at=None).values("node")
    return Case(
        When(in_maintenance=True, then=Value("maintenance")),
        When(pk__in=standing.filter(is_warning=False), then=Value("faulty")),
        When(down(), then=Value("down")),
        When(online() & (Q(pk__in=standing) | Q(probed_at=None)), then=Value("warning")),
        When(online(), then=Value("healthy")),
        default=Value("silent"),
    )


def drained() -> Q:
    """Return a filter for the nodes that are drained already. A second drain would replace the reason of the first."""
    return Q(in_scheduler_state("^drain"), *(held() for held in HELD_NODES), _connector=Q.OR)


def with_health(nodes: QuerySet[Node]) -> QuerySet[Any]:
    """Give each node its state as `health`, and its `open_faults`, with the warnings last."""
    standing = Fault.objects.filter(cleared_at=None).order_by("is_warning", "pk")
    return nodes.annotate(health=state()).prefetch_related(Prefetch("faults", standing, "open_faults"))


def reason(node: Any) -> str:
    """Say why a node that comes from `with_health` is in its state."""
    if node.health == "down":
        return f"Slurm has it as {node.scheduler_state}" + (
            f": {node.scheduler_reason}" if node.scheduler_reason else ""
        )
    if node.health == "silent":
        return "The agent has stopped answering" if node.last_seen_at else "The agent has never answered"
    return node.open_faults[0].title if node.open_faults else "Not probed yet" if node.health == "warning" else ""


def repeat_offenders(most: int) -> list[Offender]:
    since = timezone.now() - timedelta(days=OFFENDER_DAYS)
    recent = Occurrence.objects.filter(node_is_culprit=True, failed_at__gte=since).exclude(job__is_anonymous=True)
    counted = recent.filter(node__in=Node.objects.values("name")).values_list("node").annotate(jobs=Count("*"))
    return rank_offenders(dict(counted), OFFENDER_DAYS)[:most]


def drain_commands(name: str) -> list[tuple[str, str]]:
    """Return the commands that keep jobs off the node. Enrolment has made sure that its name is one plain word."""
    slurm = f"scontrol update nodename={name} state=drain reason=gputriage"
    return [("Slurm", slurm), ("Kubernetes", f"kubectl cordon {name}")]
