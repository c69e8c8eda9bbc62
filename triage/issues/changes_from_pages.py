"""Applies a change that the inbox or an issue's page has posted, and says what came of it."""

from collections.abc import Iterator

from django.contrib import messages
from django.http import HttpRequest
from django.template.defaultfilters import pluralize, truncatechars

from accounts.actors import actor_of
from common.errors import BadInput
from triage.issues import workflow
from triage.models import Issue

_MOST_QUOTED, _MOST_NAMED = 300, 10


def change_ticked(request: HttpRequest, ids: list[int]) -> None:
    """Change the issues that are ticked in the inbox, and count those that changed and those that did not."""
    if not ids:
        raise BadInput("Tick some issues first.")
    change, outcomes = _apply(request, ids)
    if changed := sum(outcome.is_changed for outcome in outcomes):
        messages.success(request, f"{changed} issue{pluralize(changed)} changed.")
    if same := sum(not (outcome.is_changed or outcome.is_mute_refused) for outcome in outcomes):
        messages.info(request, f"{same} issue{pluralize(same, ' was,s were')} {_wanted(change)} already.")
    _warn_of_surprises(request, ids, outcomes)
    if gone := len(set(ids)) - Issue.objects.filter(pk__in=ids).count():
        messages.warning(request, f"{gone} issue{pluralize(gone)} no longer exist{pluralize(gone, 's,')}.")


def change_one(request: HttpRequest, issue_id: int) -> None:
    """Change an issue from its own page. Its history shows a change, so only a surprise needs words."""
    change, outcomes = _apply(request, [issue_id])
    if not (change.state or change.assignee or change.comment):
        raise BadInput("Write a comment first." if "comment" in request.POST else "Choose a mute or an assignee first.")
    if not any(outcome.is_changed or outcome.is_mute_refused for outcome in outcomes):
        messages.info(request, f"This issue was {_wanted(change)} already.")
    _warn_of_surprises(request, [issue_id], outcomes)


def _apply(request: HttpRequest, ids: list[int]) -> tuple[workflow.Change, list[workflow.Outcome]]:
    """Apply the posted change. One button can carry several fields, as in `state=muted&muted_for_days=7`."""
    fields = request.POST.dict() | dict(pair.partition("=")[::2] for pair in request.POST.get("do", "").split("&"))
    change = workflow.Change.parse(fields)
    outcomes = workflow.apply(ids, change, actor_of(request).user, mutes_resolved=False)
    if any(outcome.is_mute_refused for outcome in outcomes):
        fate = "is not muted" if change.assignee or change.comment else "is left as it is"
        messages.warning(request, f"A resolved issue {fate}: muting it would hide its regression.")
    for outcome in outcomes:
        if outcome.replaced_note:
            messages.warning(
                request,
                f"Issue {outcome.issue.pk} was resolved already, with the note "
                f"“{truncatechars(outcome.replaced_note, _MOST_QUOTED)}”. "
                "Users now see your note in its place. The earlier one stays in the history.",
            )
    return change, outcomes


def _warn_of_surprises(request: HttpRequest, ids: list[int], outcomes: list[workflow.Outcome]) -> None:
    """Say what the sender may not have expected, since their page may be older than someone else's change."""
    surprises = [words for outcome in outcomes for words in _surprises_in(outcome)]
    for words in surprises[:_MOST_NAMED]:
        messages.warning(request, words)
    if (more := len(surprises) - _MOST_NAMED) > 0:
        messages.warning(request, f"The same goes for {more} more issue{pluralize(more)}.")
    for merged in Issue.objects.filter(pk__in=ids).exclude(merged_into=None).order_by("pk")[:_MOST_NAMED]:
        messages.warning(
            request, f"Issue {merged.pk} had been merged into issue {merged.merged_into_id}, so this went to that one."
        )


def _surprises_in(outcome: workflow.Outcome) -> Iterator[str]:
    if outcome.is_changed and not outcome.issue.job_count:
        yield (
            f"Issue {outcome.issue.pk} has no jobs any more, so this does not reach the jobs that it had. "
            "If they have moved to another issue, its page links there."
        )
    if outcome.replaced_assignee:
        yield f"Issue {outcome.issue.pk} had been assigned to {outcome.replaced_assignee}, who no longer has it."
    if outcome.is_mute_replaced:
        yield f"Issue {outcome.issue.pk} was muted already. Your mute replaces that one, which stays in the history."


def _wanted(change: workflow.Change) -> str:
    assigned = "unassigned" if change.assignee == workflow.NOBODY else f"assigned to {change.assignee}"
    return " and ".join(filter(None, [change.state, change.assignee and assigned])) or "like that"
