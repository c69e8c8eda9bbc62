"""Resolves, mutes, reopens and assigns issues, and takes comments. Pages and the API share it."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from django.db import transaction
from django.utils import timezone
from pydantic import Field

from accounts.models import TRIAGERS, User
from background.tasks import Task
from common.errors import BadInput
from common.fields import Fields, Line, Moment, Text
from triage.issues.merge_lock import hold_off_merges
from triage.models import Activity, Issue

NOBODY = "-"
MOVED_ITS_JOBS = "Moved its jobs, after a change of the knowledge base"
_DECISIONS = ("state", "is_regression", "resolved_at", "resolution", "muted_until", "muted_until_count", "assignee_id")


class Change(Fields):
    state: Literal["open", "resolved", "muted"] | None = None
    resolution: Text = Field(
        default="", title="The note", description="How it was resolved. Users who meet it again see this"
    )
    muted_until: Moment | None = None
    muted_for_days: int | None = Field(default=None, ge=1, le=3650, title="The number of days")
    muted_for_jobs: int | None = Field(
        default=None, ge=1, le=10**6, title="The number of jobs", description="Until this many more have failed"
    )
    assignee: Line = Field(default="", description=f"A triager's name, or {NOBODY} for nobody")
    comment: Text = Field(default="", title="The comment")


@dataclass
class Outcome:
    """What a change did to one issue."""

    issue: Issue
    is_changed: bool = False
    is_mute_refused: bool = False
    replaced_note: str = ""  # the note with which someone had resolved it already
    replaced_assignee: User | None = None
    is_mute_replaced: bool = False


@transaction.atomic
def apply(ids: list[int], change: Change, author: User | None, *, mutes_resolved: bool = True) -> list[Outcome]:
    """Change the issues, and return the outcome for each that was found. A merged one's survivor is changed."""
    assignee = User.objects.filter(username=change.assignee, role__in=TRIAGERS, is_active=True).first()
    if change.assignee not in ("", NOBODY) and assignee is None:
        raise BadInput(f"There is no triager named {change.assignee}.")
    hold_off_merges()
    ids = Issue.present_ids(ids)
    issues = list(Issue.objects.select_for_update(no_key=True).filter(pk__in=ids).order_by("pk"))
    return [_change(issue, change, author, assignee, mutes_resolved=mutes_resolved) for issue in issues]


def _change(
    issue: Issue, change: Change, author: User | None, assignee: User | None, *, mutes_resolved: bool
) -> Outcome:
    outcome, was_resolved = Outcome(issue), issue.state == Issue.State.RESOLVED
    if change.state == "muted" and was_resolved and not mutes_resolved:
        outcome.is_mute_refused = True
    elif change.state == "muted":
        outcome.is_changed, outcome.is_mute_replaced = True, issue.state == Issue.State.MUTED
        _mute(issue, author, change)
    elif change.state == "resolved" and not (was_resolved and change.resolution in ("", issue.resolution)):
        outcome.is_changed, outcome.replaced_note = True, issue.resolution if was_resolved else ""
        _resolve(issue, author, change.resolution)
    elif change.state == "open" and issue.state != Issue.State.OPEN:
        reopen(issue, author, "Reopened")
        outcome.is_changed = True
    if change.assignee and issue.assignee != assignee:
        outcome.is_changed, outcome.replaced_assignee = True, issue.assignee
        issue.assignee = assignee
        _record(issue, author, f"Assigned to {assignee}" if assignee else "Unassigned")
    if change.comment:
        Activity.objects.create(issue=issue, author=author, text=change.comment)
        outcome.is_changed = True
    return outcome


def reopen(issue: Issue, author: User | None, why: str, *, is_regression: bool = False) -> None:
    issue.state, issue.is_regression = Issue.State.OPEN, is_regression
    issue.muted_until = issue.muted_until_count = None
    _record(issue, author, why)


def take_back_regression(issue: Issue) -> None:
    """Resolve the issue again. The time of the fix stays, and with it what counts as a regression."""
    issue.state, issue.is_regression = Issue.State.RESOLVED, False
    _record(issue, None, "Resolved again: the job that reopened it is no longer in it")


def hand_over(old: Issue, new: Issue) -> None:
    """Copy what people wrote and decided to the issue that has taken the old one's jobs. Its own decisions stay."""
    own = set(new.activity.exclude(author=None).values_list("at", "author"))
    written = [row for row in old.activity.exclude(author=None).order_by("pk") if (row.at, row.author_id) not in own]
    has_failed_since = old.state == Issue.State.RESOLVED and old.resolved_at and new.last_seen_at > old.resolved_at
    for name in _DECISIONS if written and not own else ():
        setattr(new, name, getattr(old, name))
    if written and not own and has_failed_since:
        new.state, new.is_regression = Issue.State.OPEN, True
    Activity.objects.bulk_create(
        Activity(issue=new, at=r.at, author_id=r.author_id, action=r.action, text=r.text, from_issue=r.from_issue)
        for r in written
    )
    link = f"[To issue {new.pk}]({new.get_absolute_url()})"
    _record(old, None, MOVED_ITS_JOBS, link)
    _record(new, None, "Took over the jobs of another issue", f"[From issue {old.pk}]({old.get_absolute_url()})")


def _resolve(issue: Issue, author: User | None, resolution: str) -> None:
    if issue.state != Issue.State.RESOLVED:
        issue.resolved_at = timezone.now()
    issue.state, issue.is_regression = Issue.State.RESOLVED, False
    issue.muted_until = issue.muted_until_count = None
    issue.resolution = resolution  # an earlier note is about a fix that did not hold, and stays in the history
    _record(issue, author, "Resolved", resolution)


def _mute(issue: Issue, author: User | None, change: Change) -> None:
    until = timezone.now() + timedelta(days=change.muted_for_days) if change.muted_for_days else change.muted_until
    issue.state, issue.is_regression, issue.muted_until = Issue.State.MUTED, False, until
    issue.muted_until_count = change.muted_for_jobs and issue.job_count + change.muted_for_jobs
    ends = [until and f"{until:%Y-%m-%d}", change.muted_for_jobs and f"{change.muted_for_jobs} more jobs fail"]
    _record(issue, author, " until ".join(filter(None, ["Muted", " or ".join(str(end) for end in ends if end)])))


def _record(issue: Issue, author: User | None, action: str, text: str = "") -> None:
    issue.save()
    Activity.objects.create(issue=issue, author=author, action=action, text=text)


@transaction.atomic
def _end_mutes(_key: str) -> None:
    for issue in Issue.objects.select_for_update(no_key=True).filter(state="muted", muted_until__lte=timezone.now()):
        reopen(issue, None, "Reopened: the date that it was muted until has passed")


Task("end-mutes", _end_mutes, every=timedelta(minutes=1))
