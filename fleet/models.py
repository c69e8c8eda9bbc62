from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from accounts.models import Token

HEARTBEATS_BEFORE_SILENT = 3  # an agent repeats one that fails within seconds
# Safe in a URL, a queue's name and a shell.
NAME_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9._-]{0,252}$"
# For a sample, time stands still at the moment it was loaded.
_SAMPLE_SILENCE = timedelta(minutes=5)
_SCHEDULER_STATE_LASTS = timedelta(hours=1)  # in case the collector has stopped


def silent_before() -> datetime:
    return timezone.now() - timedelta(seconds=settings.SILENT_AFTER_SECONDS)


def online() -> Q:
    """Return `Node.is_online` as a filter."""
    sample = Q(is_sample=True, last_seen_at__gte=F("enrolled_at") - _SAMPLE_SILENCE)
    return sample | Q(is_sample=False, last_seen_at__gte=silent_before())


def down() -> Q:
    """Return a filter for the nodes to which the scheduler gives no jobs. A star marks an unreachable one."""
    return in_scheduler_state(r"^(down|drain|fail|inval)|\*$")


def in_scheduler_state(pattern: str) -> Q:
    """Return a filter for the nodes whose state matches, as the scheduler has lately reported it."""
    is_current = Q(is_sample=True) | Q(scheduler_seen_at__gte=timezone.now() - _SCHEDULER_STATE_LASTS)
    return is_current & Q(scheduler_state__iregex=pattern)


class NodeQuerySet(models.QuerySet["Node"]):
    def locked(self) -> "NodeQuerySet":
        return self.select_for_update(no_key=True).order_by("pk")


class Node(models.Model):
    """A machine whose agent has enrolled."""

    class Mode(models.TextChoices):
        DAEMON = "daemon"
        WORKER = "worker"

    name = models.CharField(max_length=253, unique=True)
    cluster = models.CharField(max_length=100, blank=True)
    token = models.OneToOneField(Token, models.SET_NULL, null=True, related_name="node")
    claimant = models.OneToOneField(
        Token, models.SET_NULL, null=True, related_name="claimed_node", help_text="Takes over if an admin approves"
    )
    enrolled_at = models.DateTimeField(default=timezone.now)
    is_workstation = models.BooleanField(default=False)
    in_maintenance = models.BooleanField(default=False)
    is_sample = models.BooleanField(default=False)

    last_seen_at = models.DateTimeField(null=True)
    is_known_silent = models.BooleanField(default=False, help_text="So that one silence is one alert")
    is_leaving = models.BooleanField(default=False)  # it is being removed on purpose, so its silence is no alert
    agent_version = models.CharField(max_length=40, blank=True)
    mode = models.CharField(max_length=16, choices=Mode, default=Mode.DAEMON)
    allows_active = models.BooleanField(default=True)
    abilities = models.JSONField(default=list, help_text="What its agent can do beyond release 1.0.0")
    address = models.CharField(max_length=45, blank=True, help_text="Where other nodes reach it in a fabric test")

    # As the cluster's collector last saw it.
    scheduler_state = models.CharField(max_length=40, blank=True)
    scheduler_reason = models.CharField(max_length=300, blank=True)
    scheduler_seen_at = models.DateTimeField(null=True)

    probed_at = models.DateTimeField(null=True)
    facts = models.JSONField(default=dict, help_text="The latest of each, with each probe's NAME.status")
    gpus = models.JSONField(default=list, help_text="For each: gpu_index, gpu_uuid, bus_id and its facts")

    objects = NodeQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("node", args=[self.name])

    @property
    def is_online(self) -> bool:
        since = self.enrolled_at - _SAMPLE_SILENCE if self.is_sample else silent_before()
        return self.last_seen_at is not None and self.last_seen_at >= since


class FactChange(models.Model):
    node = models.ForeignKey(Node, models.CASCADE, related_name="changes")
    at = models.DateTimeField()
    fact = models.CharField(max_length=100)
    before = models.CharField(max_length=300, blank=True)
    after = models.CharField(max_length=300, blank=True)

    def __str__(self) -> str:
        return f"{self.fact}: {self.before} to {self.after}"


class Xid(models.Model):
    node = models.ForeignKey(Node, models.CASCADE, related_name="xids")
    at = models.DateTimeField()
    text = models.TextField()
    count = models.PositiveIntegerField(default=1)

    def __str__(self) -> str:
        return self.text
