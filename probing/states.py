"""Changes a request's state. Each change locks the node's row first, so they cannot cross."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from fleet.models import Node
from gputriage_agent import catalogue
from probing.models import ProbeRequest
from reports.models import Job

State = ProbeRequest.State
MOST_ATTEMPTS = 3


def digest_of(probes: list[str], options: dict[str, int]) -> str:
    return hashlib.sha256(json.dumps([probes, options]).encode()).hexdigest()


def enqueue(
    node: Node, probes: list[str], options: dict[str, int], requester: User | None, job: Job | None
) -> ProbeRequest:
    """Make a request, or join an equal one that is still waiting.

    Its requester may cancel it. So a person takes over an automatic request, and a triager takes over a user's.
    """
    digest = digest_of(probes, options)
    deadline = timezone.now() + timedelta(seconds=settings.PROBE_WAIT_SECONDS)
    with node_locked(node.pk):
        request = node.requests.filter(state=State.QUEUED, digest=digest).first()
        who = requester or "gputriage"
        if request is None:
            request = ProbeRequest(node=node, probes=probes, options=options, digest=digest, requester=requester)
        elif requester and (request.requester is None or requester.is_triager > request.requester.is_triager):
            request.requester = requester
        request.note(f"Asked for again by {who}" if request.pk else f"Asked for by {who}")
        request.deadline = deadline
        request.save()
        if job:
            request.jobs.add(Job.objects.locked().get(pk=job.pk))
    return request


def claim(node: Node) -> ProbeRequest | None:
    """Give the node its next request. An agent claims only when idle, so a running one was lost and is given again."""
    now = timezone.now()
    with node_locked(node.pk):
        request = node.requests.filter(state=State.RUNNING).first()
        if request and request.attempts >= MOST_ATTEMPTS:
            finish(request, State.FAILED, f"The agent stopped in the middle of it {MOST_ATTEMPTS} times.")
            request = None
        request = request or node.requests.filter(state=State.QUEUED, deadline__gt=now).order_by("pk").first()
        if request:
            request.note("Started again" if request.attempts else "Started")
            request.state, request.attempts = State.RUNNING, request.attempts + 1
            allowed = catalogue.longest_seconds(request.probes) + settings.PROBE_GRACE_SECONDS
            request.deadline = now + timedelta(seconds=allowed)
            request.save()
    return request


def end(request: ProbeRequest, state: str, reason: str, *, if_overdue: bool = False) -> bool:
    """End a request that is still open, and return whether this call ended it."""
    with node_locked(request.node_id):
        request.refresh_from_db()
        if not request.is_open or (if_overdue and request.deadline > timezone.now()):
            return False
        finish(request, state, reason)
    return True


def end_overdue() -> None:
    for request in ProbeRequest.objects.open().filter(deadline__lte=timezone.now()).select_related("node"):
        if request.state == State.RUNNING:
            end(request, State.FAILED, "The node started it, and sent no result in time.", if_overdue=True)
        else:
            end(request, State.EXPIRED, _why_not_started(request.node), if_overdue=True)


def _why_not_started(node: Node) -> str:
    if not node.is_online:
        return "The node is offline."
    if node.requests.filter(state=State.RUNNING).exists():
        return "The node was still busy with another request."
    return "The node did not start it in time."


def finish(request: ProbeRequest, state: str, reason: str = "") -> None:
    request.state, request.error = state, reason
    request.note(f"{state.capitalize()}. {reason}".strip())
    request.save()


@contextmanager
def node_locked(node_id: int) -> Iterator[None]:
    with transaction.atomic():
        Node.objects.locked().values_list("pk").get(pk=node_id)
        yield
