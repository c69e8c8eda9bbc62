"""The filters of the inbox and of the API's list of issues."""

from datetime import datetime, timedelta
from typing import Any, Literal

from django.db.models import BigIntegerField, Count, Exists, OuterRef, Q, QuerySet, Subquery, Window
from django.db.models.functions import Coalesce
from django.db.models.lookups import IsNull
from django.utils import timezone
from pydantic import Field

from common.fields import Fields, Line, Moment, Words
from common.search import with_every_word, words_of
from costs.figures import HOUR
from costs.models import IssueCost
from reports.filters import ISSUE_LOOKUPS
from reports.job_names import is_in_nearly_all_jobs, part_of_a_name
from triage.models import Activity, Issue, IssueDay, Occurrence

_ORDERS = {"last": "-last_seen_at", "first": "-first_seen_at", "jobs": "-job_count", "cost": "-gpu_seconds"}
_LONGEST_DAY = timedelta(hours=25)
ISSUE_LOOKUPS.update(id="occurrence__issue", failed_at="occurrence__failed_at", present_ids=Issue.present_ids)


def _issues_of(rows: QuerySet[Occurrence] | QuerySet[IssueDay]) -> QuerySet[Any]:
    """Return their issues, each once. Otherwise PostgreSQL may go through the rows again for each issue."""
    return rows.values("issue").distinct()


def _having_the_word(word: str) -> Q:
    jobs = Occurrence.objects.filter(part_of_a_name(word, "job__"))
    if is_in_nearly_all_jobs(word):  # such as `gpu`. Reading one job of each issue is then quicker than reading all
        of_a_job = Q(IsNull(Subquery(jobs.filter(issue=OuterRef("pk")).order_by("-failed_at").values("pk")[:1]), False))
    else:
        of_a_job = Q(pk__in=_issues_of(jobs))
    return with_every_word(word, "title", "cause", "node") | of_a_job


def _itself_or_a_merged_one(wanted: Q) -> Q:
    """Also match the issues that a matching one was merged into, since its jobs are there now."""
    return wanted | Q(pk__in=Issue.objects.filter(wanted, merged_into__isnull=False).values("merged_into"))


def _with_cost(issues: QuerySet[Issue]) -> QuerySet[Issue]:
    """Add `gpu_seconds`, which is -1 where it is unknown, so that those issues come last."""
    cost = IssueCost.objects.filter(pk=OuterRef("fingerprint"), runs__gt=0).values("gpu_seconds")
    return issues.annotate(gpu_seconds=Coalesce(Subquery(cost), -1, output_field=BigIntegerField()))


def gpu_hours_of(issue: Issue) -> float | None:
    """Return the GPU-hours of its jobs, or None if none has accounting. An issue from `find` needs no query."""
    priced = issue if "gpu_seconds" in vars(issue) else _with_cost(Issue.objects.all()).get(pk=issue.pk)
    seconds: int = vars(priced)["gpu_seconds"]
    return seconds / HOUR if seconds >= 0 else None


class IssueFilters(Fields):
    q: Words = Field(default="", description="Parts of its title or cause, or of a job's id, name, nodes or files")
    state: Literal["open", "resolved", "muted", "any"] = "any"
    owner: Line = Field(default="any", description="An owner, `any`, or `platform` for all but jobs' own errors")
    verdict: Line = ""
    cause: Line = Field(default="", description="A cause, or a family such as `gpu`")
    node: Line = ""
    cluster: Line = ""
    user: Line = ""
    job: Line = ""
    assignee: Line = ""
    days: int | None = Field(default=None, ge=1, le=3650, description="Seen within this many days")
    since: Moment | None = None
    until: Moment | None = None
    sort: Literal["last", "first", "jobs", "cost"] = "last"

    def find(self, offset: int, limit: int) -> tuple[int, list[Issue]]:
        """Return how many match, and a page of them. One pass over the issues gives both."""
        matching, order = _with_cost(self._matching()), (_ORDERS[self.sort], "-pk")
        counted = matching.annotate(total=Window(Count("*"))).order_by(*order)
        totals = dict(counted.values_list("pk", "total")[offset : offset + limit])
        if not totals:
            return matching.count() if offset else 0, []
        issues = _with_cost(Issue.objects.filter(pk__in=totals)).select_related("assignee").order_by(*order)
        return max(totals.values()), list(issues)

    def _matching(self) -> QuerySet[Issue]:
        # An issue that has no job left is listed only by a search, and only for what people wrote on it.
        was_discussed = Q(pk__in=Activity.objects.exclude(author=None).values("issue")) if self.q else Q()
        issues = Issue.objects.filter(Q(job_count__gt=0) | was_discussed)
        since = self.since or (timezone.now() - timedelta(days=self.days) if self.days else None)
        own = {"state": self.state, "assignee__username": self.assignee}
        own |= {"owner": "" if self.owner == "platform" else self.owner}
        issues = issues.filter(**{name: value for name, value in own.items() if value not in ("", "any")})
        if self.owner == "platform":
            issues = issues.exclude(owner="job")
        if self.verdict not in ("", "any"):
            issues = issues.filter(_itself_or_a_merged_one(Q(verdict=self.verdict)))
        if self.cause:
            issues = issues.filter(_itself_or_a_merged_one(Q(cause=self.cause) | Q(cause__startswith=f"{self.cause}.")))
        if since:
            issues = issues.filter(last_seen_at__gte=since)
        if self.until:
            issues = issues.filter(first_seen_at__lt=self.until)
        return issues.filter(self._having_a_job(since), *map(_having_the_word, words_of(self.q)))

    def _having_a_job(self, since: datetime | None) -> Q:
        times = {name: at for name, at in {"failed_at__gte": since, "failed_at__lt": self.until}.items() if at}
        labels = {"node": self.node, "cluster": self.cluster, "user": self.user, "job__name": self.job}
        jobs = Occurrence.objects.filter(**times)
        wanted = {name: value for name, value in labels.items() if value}
        if wanted.keys() == {"cluster"}:
            return self._in_cluster(since, jobs.filter(**wanted))
        if wanted:
            return Q(pk__in=_issues_of(jobs.filter(**wanted)))
        if since and self.until:
            # Only an issue that began before the span and went on after it can have missed it.
            ends_inside = Q(first_seen_at__gte=since) | Q(last_seen_at__lt=self.until)
            return ends_inside | Q(Exists(jobs.filter(issue=OuterRef("pk"))))
        return Q()

    def _in_cluster(self, since: datetime | None, jobs: QuerySet[Occurrence]) -> Q:
        """Filter by cluster. One can have most jobs, so whole days come from their counts, and only the ends do not."""
        days, at_an_end = IssueDay.objects.filter(cluster=self.cluster, count__gt=0), Q(pk__in=[])
        if since:
            days = days.filter(day__gt=timezone.localdate(since))
            at_an_end |= Q(failed_at__lt=since + _LONGEST_DAY)
        if self.until:
            days = days.filter(day__lt=timezone.localdate(self.until))
            at_an_end |= Q(failed_at__gte=self.until - _LONGEST_DAY)
        return Q(pk__in=_issues_of(days)) | Q(pk__in=_issues_of(jobs.filter(at_an_end)))
