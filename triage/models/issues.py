from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from reports.models import Job


def title_quotes_a_log(entry: str, cause: str) -> bool:
    """Return whether an answer takes its title from the log, since it has no entry, or the one for any exception."""
    return not entry or cause == "app.exception"


class Issue(models.Model):
    """The jobs that share a fingerprint. Nothing that a job changes is indexed: lists count all issues anyway."""

    class State(models.TextChoices):
        OPEN = "open"
        RESOLVED = "resolved"
        MUTED = "muted"

    fingerprint = models.CharField(max_length=80, unique=True)
    title = models.CharField(max_length=300)
    verdict = models.CharField(max_length=16)
    cause = models.CharField(max_length=64, blank=True)
    entry = models.CharField(max_length=200, blank=True)
    owner = models.CharField(max_length=16)
    node = models.CharField(max_length=253, blank=True, help_text="For a fault of one machine")
    is_sample = models.BooleanField(default=False)

    job_count = models.PositiveIntegerField(default=0)
    first_seen_at = models.DateTimeField()
    last_seen_at = models.DateTimeField()

    state = models.CharField(max_length=16, choices=State, default=State.OPEN)
    is_regression = models.BooleanField(default=False)
    resolved_at = models.DateTimeField(null=True)
    resolution = models.TextField(blank=True, help_text="Shown to users who meet the failure again")
    muted_until = models.DateTimeField(null=True)
    muted_until_count = models.PositiveIntegerField(null=True, help_text="The job count at which it opens again")
    assignee = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    # Never an issue that is itself merged, so that one step leads to the survivor.
    merged_into = models.ForeignKey("self", models.CASCADE, null=True, related_name="merged")

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("issue", args=[self.pk])

    @classmethod
    def present_ids(cls, ids: list[int]) -> list[int]:
        """Return the ids of the issues that exist, each once, with its survivor's in place of a merged issue's."""
        return sorted({issue.present_id for issue in cls.objects.filter(pk__in=ids).only("merged_into")})

    @property
    def is_new(self) -> bool:
        return (timezone.now() - self.first_seen_at).days < 1

    @property
    def present_id(self) -> int:
        return self.merged_into_id or self.pk

    @property
    def title_quotes_a_log(self) -> bool:
        return title_quotes_a_log(self.entry, self.cause)


class Occurrence(models.Model):
    """A job's place in its issue, with what the lists filter by."""

    job = models.OneToOneField(Job, models.CASCADE, primary_key=True, related_name="occurrence")
    issue = models.ForeignKey(Issue, models.CASCADE, related_name="occurrences", db_index=False)
    failed_at = models.DateTimeField()
    node = models.CharField(max_length=253, blank=True, help_text="The culprit, or else the node that reported")
    node_is_culprit = models.BooleanField(default=False)
    is_merged_in = models.BooleanField(default=False, help_text="Its fingerprint is that of a merged issue")
    user = models.CharField(max_length=150, blank=True)
    cluster = models.CharField(max_length=100, blank=True)
    facts = models.JSONField(default=dict)

    class Meta:
        indexes = [
            models.Index(fields=["issue", "-failed_at", "job"]),
            models.Index(fields=["node", "-failed_at"]),
            models.Index(fields=["user", "issue", "failed_at"]),
            models.Index(fields=["cluster", "failed_at", "issue"]),
            models.Index(fields=["failed_at", "node"], condition=models.Q(node_is_culprit=True), name="culprits"),
        ]

    def __str__(self) -> str:
        return f"job {self.job_id} in issue {self.issue_id}"


class IssueDay(models.Model):
    """A day's count in one cluster, so that trends never read the jobs."""

    issue = models.ForeignKey(Issue, models.CASCADE, related_name="days", db_index=False)
    day = models.DateField(db_index=True)
    cluster = models.CharField(max_length=100, blank=True)
    count = models.IntegerField(default=0)
    # The issue's own, for the overview.
    cause = models.CharField(max_length=64, blank=True)
    verdict = models.CharField(max_length=16, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["issue", "day", "cluster"], name="one_count_a_day")]

    def __str__(self) -> str:
        return f"{self.count} on {self.day}"


class Activity(models.Model):
    issue = models.ForeignKey(Issue, models.CASCADE, related_name="activity")
    at = models.DateTimeField(default=timezone.now)
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    action = models.CharField(max_length=200, blank=True, help_text="Empty for a comment")
    text = models.TextField(blank=True)
    from_issue = models.BigIntegerField(null=True, help_text="The merged issue on which it was written")

    def __str__(self) -> str:
        return self.action or self.text
