"""The filters that the list of jobs and the API share."""

from typing import Annotated, Any

from django.db.models import Q, Sum
from pydantic import AfterValidator, Field

from accounts.actors import Actor
from accounts.models import User
from common.fields import Fields, Line, Moment, RowId, Words
from common.search import with_every_word, words_of
from reports.job_names import FEWEST_INDEXED_LETTERS, part_of_a_name
from reports.models import Job, Report

# How to get from a job to its issue's `id` and to its `failed_at` there, and from merged issues to their `present_ids`.
# The app that has issues fills this in.
ISSUE_LOOKUPS: dict[str, Any] = {}
_LOOKUPS = {
    "job": "name",
    "array": "array",
    "job_name": "run__name",
    "state": "run__state",
    "account": "run__account",
    "partition": "run__partition",
    "cluster": "cluster",
    "verdict": "verdict",
    "cause": "cause",
    "owner": "owner",
    "since": "failed_at__gte",
    "until": "failed_at__lt",
}


class JobFilters(Fields):
    q: Words = Field(default="", description="Parts of its title, id or name, or of its run's, nodes' or files' names")
    job: Line = ""
    array: Line = Field(default="", description="The id of a Slurm array")
    job_name: Line = ""
    state: Annotated[Line, AfterValidator(str.upper)] = Field(
        default="", description="The scheduler's, such as TIMEOUT"
    )
    account: Line = ""
    partition: Line = ""
    cluster: Line = ""
    user: Line = Field(default="", description="Who the job ran as, or who uploaded it")
    verdict: Line = ""
    cause: Line = ""
    owner: Line = ""
    issue: RowId | None = None
    since: Moment | None = Field(default=None, description="On the time of the failure")
    until: Moment | None = None

    @property
    def searches_titles(self) -> bool:
        return any(len(word) >= FEWEST_INDEXED_LETTERS for word in words_of(self.q))

    def on_jobs(self, path: str = "") -> Q:
        """Return the filter. `path` leads from the filtered model to its job, as in "job__"."""
        values: dict[str, Any] = {lookup: getattr(self, name) for name, lookup in _LOOKUPS.items()}
        if self.issue:
            values[ISSUE_LOOKUPS["id"]] = next(iter(ISSUE_LOOKUPS["present_ids"]([self.issue])), self.issue)
        found = Q(**{path + lookup: value for lookup, value in values.items() if value})
        for word in words_of(self.q):
            found &= part_of_a_name(word, path) | (
                with_every_word(word, f"{path}title") if self.searches_titles else Q()
            )
        if self.user:
            # Looked up first, since an OR across a join cannot use indexes.
            accounts = list(User.objects.filter(username=self.user))
            found &= Q(**{f"{path}ran_as": self.user}) | Q(**{f"{path}uploader__in": accounts})
        return found

    def latest_first(self, path: str = "") -> tuple[str, str]:
        """Return the order. Within an issue it is by the issue's own index, which has its jobs in this order."""
        return f"-{path}{ISSUE_LOOKUPS['failed_at'] if self.issue else 'failed_at'}", "-pk"


class ReportFilters(JobFilters):
    node: Line = ""
    status: Line = ""

    def find(self, actor: Actor, offset: int, limit: int) -> tuple[int, list[Report]]:
        """Return how many match, and a page of them."""
        of_jobs = Q(job__isnull=False) if actor.is_triager else Q(job__in=Job.objects.visible_to(actor))
        reports = Report.objects.filter(of_jobs, self.on_jobs("job__"))
        reports = reports.filter(node=self.node) if self.node else reports
        matching = reports.filter(status=self.status) if self.status else reports
        if self.node or self.status not in ("", Report.Status.DIAGNOSED):
            count = matching.count()
        else:
            # Jobs know how many reports they have, which spares a join of the two largest tables.
            jobs = Job.objects.visible_to(actor).filter(self.on_jobs())
            count = jobs.aggregate(sum=Sum("report_count", default=0))["sum"]
            if self.status:
                count -= reports.filter(status__in=[Report.Status.PENDING, Report.Status.FAILED]).count()
        if count <= offset:
            return count, []
        # These can lie far back, where a walk from the newest report would take seconds to get.
        order = self.latest_first("job__") if self.until or self.issue or self.q else ["-pk"]
        keys = list(matching.order_by(*order).values_list("pk", flat=True)[offset : min(count, offset + limit)])
        rows = Report.objects.select_related("job__diagnosis", "job__run").in_bulk(keys)
        return count, [rows[key] for key in keys if key in rows]
