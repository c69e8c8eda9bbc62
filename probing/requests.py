"""Makes and cancels probe requests for people, and decides who may do which."""

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.shortcuts import get_object_or_404

from accounts import audit
from accounts.actors import Actor
from common.errors import BadInput
from fleet.models import Node
from fleet.names import nodes_named
from gputriage_agent import catalogue
from probing import states, wake_up
from probing.models import ProbeRequest
from reports.models import Job

MOST_NODES_OF_A_JOB = 16


def ask(actor: Actor, names: list[str], probes: object, options: object, job: Job | None) -> list[ProbeRequest]:
    """Make one request for each node, or none at all."""
    try:
        checked, numbers = catalogue.checked(probes, options)
    except ValueError as error:
        raise BadInput(f"This cannot be asked for: {error}.") from None
    is_active = any(catalogue.PROBES[name].active for name in checked)
    if not actor.is_triager:
        if is_active:
            raise PermissionDenied("Probes that use a GPU need a triager.")
        if job is None or not set(names) <= {node.name for node in nodes_of(job)}:
            raise PermissionDenied("You can probe only the nodes of one of your own jobs.")
    if job and job.is_sample:
        raise BadInput("This job is a sample, so it has no node to probe.")
    nodes = list(Node.objects.filter(name__in=names).order_by("pk"))
    if not names:
        raise BadInput("Choose a node.")
    if missing := sorted(set(names) - {node.name for node in nodes}):
        raise BadInput(f"No enrolled node is named {', '.join(missing[:5])}.")
    if refusing := [node.name for node in nodes if is_active and not node.allows_active]:
        raise BadInput(f"Active probes are forbidden by the configuration of {', '.join(refusing[:5])}.")
    with transaction.atomic():
        audit.record(actor.user, "asked for probes", f"{', '.join(checked)} on {', '.join(names)}")
        nodes = list(Node.objects.locked().filter(name__in=names))  # all of them before the job
        return [dispatched(states.enqueue(node, checked, numbers, actor.user, job)) for node in nodes]


def cancel(actor: Actor, uid: str) -> tuple[ProbeRequest, bool]:
    """Return the request, and whether this call cancelled it. One that has ended stays as it is."""
    found = get_object_or_404(ProbeRequest.objects.visible_to(actor), uid=uid)
    if not (actor.is_triager or found.requester == actor.user):
        raise PermissionDenied("Only its requester or a triager can cancel a request.")
    if not actor.is_triager and found.jobs.exclude(pk__in=Job.objects.visible_to(actor)).exists():
        raise PermissionDenied("Someone else's job waits for this request too, so only a triager can cancel it.")
    with transaction.atomic():
        if was_open := states.end(found, ProbeRequest.State.CANCELLED, f"By {actor.user}."):
            audit.record(actor.user, "cancelled the probes", found)
    return found, was_open


def nodes_of(job: Job) -> list[Node]:
    """Return the enrolled nodes that a job names: its culprits, then those in its evidence, reports and run."""
    if job.is_anonymous:
        return []
    diagnosis = job.diagnosis.result if job.diagnosis else {"culprits": [], "findings": []}
    hosts = [culprit["host"] for culprit in diagnosis["culprits"]]
    hosts += [evidence["host"] for finding in diagnosis["findings"][:3] for evidence in finding["evidence"]]
    hosts += job.reports.order_by("pk").values_list("node", flat=True)[:200]
    hosts += job.run.nodes[:200] if hasattr(job, "run") else []
    return nodes_named(hosts)[:MOST_NODES_OF_A_JOB]


def dispatched(request: ProbeRequest) -> ProbeRequest:
    if request.node.mode == Node.Mode.WORKER:
        wake_up.wake_node.ask(request.pk)
    return request
