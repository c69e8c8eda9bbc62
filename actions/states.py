"""Changes an action's state, and writes each change to its history and the audit trail. The cluster must be locked."""

from django.db import transaction
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from actions.models import Action, Cluster
from common.errors import BadInput

Kind, State = Action.Kind, Action.State
_DONE = {"drain": "drained a node", "resume": "resumed a node", "requeue": "requeued a job"}
_KEPT_HISTORY = 50


def locked_clusters() -> QuerySet[Cluster]:
    return Cluster.objects.select_for_update(no_key=True)


def open_actions(cluster: Cluster, kind: str) -> QuerySet[Action]:
    return cluster.actions.filter(kind=kind, ended_at=None).order_by("pk")


def propose(action: Action, why: str = "") -> None:
    action.state, action.note = State.PROPOSED, ""
    record(action, f"Proposed. {why}", audited="proposed an action")


def queue(action: Action) -> None:
    action.state, action.note = State.QUEUED, ""
    record(action, "Decided by the policy.", audited="decided on an action")


def hold(action: Action, why: str) -> None:
    """Say why an action waits, or with an empty text that nothing holds it back any more."""
    if action.note != why:
        action.note = why
        record(action, why or "Nothing holds it back any more.")


def send(action: Action) -> None:
    action.state, action.sent_at, action.deliveries = State.SENT, timezone.now(), action.deliveries + 1
    if action.deliveries == 1:
        action.note = ""
        record(action, "Given to the collector.")
    else:
        action.save()


def take_back(action: Action) -> None:
    """Queue an action again that the collector was given and has not carried out."""
    action.state = State.QUEUED
    action.save()


def finish(action: Action) -> None:
    action.state, action.note, action.is_overruled = State.DONE, "", False
    action.ended_at = None if action.kind == Kind.DRAIN else timezone.now()
    record(action, "Done.", audited=_DONE[action.kind])
    if action.drain and action.drain.is_holding:
        release(action.drain, "The node passed its check, and is back in service.")


def release(drain: Action, how: str, *, is_overruled: bool = False) -> None:
    """End a drain that no longer holds its node."""
    drain.ended_at, drain.note, drain.is_overruled = timezone.now(), how, is_overruled
    record(drain, how, audited="saw a drain ended by someone else" if is_overruled else "")


def withdraw(action: Action, why: str) -> None:
    _end(action, State.WITHDRAWN, why, "withdrew an action")


def skip(action: Action, why: str) -> None:
    _end(action, State.SKIPPED, why, "skipped an action")


@transaction.atomic
def approve(actor: Actor, uid: str) -> Action:
    action = _locked_action(uid)
    if action.state == State.PROPOSED:
        action.state, action.approved_by = State.QUEUED, str(actor.user)
        record(action, f"Approved by {actor.user}.", audited="approved an action", who=actor.user)
    elif not action.approved_by or action.state in (State.DISMISSED, State.WITHDRAWN):  # else it is a second click
        raise BadInput(f"Only a proposal can be approved, and this action is {action.state}.")
    return action


@transaction.atomic
def dismiss(actor: Actor, uid: str) -> Action:
    action = _locked_action(uid)
    if action.can_be_dismissed:
        action.is_overruled = True
        _end(action, State.DISMISSED, f"Dismissed by {actor.user}.", "dismissed an action", who=actor.user)
    elif action.state != State.DISMISSED:
        raise BadInput(f"Only a proposed or queued action can be dismissed, and this one is {action.state}.")
    return action


def record(action: Action, words: str, *, audited: str = "", who: object = None) -> None:
    """Save the action with a new line in its history. `audited` is what the audit trail calls it, if anything."""
    action.history = [*action.history[-_KEPT_HISTORY:], [timezone.now().isoformat(timespec="seconds"), words.strip()]]
    action.save()
    if audited and not action.cluster.is_sample:
        audit.record(who, audited, f"{action} in {action.cluster}, for {action.cause} ({action.uid})")


def _end(action: Action, state: str, why: str, audited: str, who: object = None) -> None:
    action.state, action.note, action.ended_at = state, why, timezone.now()
    record(action, why, audited=audited, who=who)


def _locked_action(uid: str) -> Action:
    action = get_object_or_404(Action, uid=uid)
    locked_clusters().get(pk=action.cluster_id)
    action.refresh_from_db()
    return action


def held_nodes() -> Q:
    """Return a filter for the nodes with a drain that is in force."""
    in_force = Action.objects.filter(kind=Action.Kind.DRAIN, state=State.DONE, ended_at=None, node__isnull=False)
    return Q(pk__in=in_force.values("node"))
