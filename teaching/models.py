from django.db import models
from django.utils import timezone

from accounts.models import User
from reports.models import Job, StoredDiagnosis


class Vote(models.Model):
    """Whether the answer that someone was shown was right."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="votes")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    entry = models.CharField(max_length=200, blank=True, db_index=True, help_text="Empty for clean or unknown")
    title = models.CharField(max_length=300, blank=True, help_text="Of the answer, if its entry does not tell it apart")
    is_right = models.BooleanField()
    comment = models.CharField(max_length=1000, blank=True)
    at = models.DateTimeField(default=timezone.now)
    is_handled = models.BooleanField(default=False)

    class Meta:
        db_table = "triage_vote"
        constraints = [models.UniqueConstraint(fields=["job", "user", "entry", "title"], name="one_vote_on_an_answer")]

    def __str__(self) -> str:
        return f"{self.entry} was {'right' if self.is_right else 'wrong'}"


class OpinionRequest(models.Model):
    """A wish for a second opinion on one diagnosis. It stays only while it waits, or to say why there is no answer."""

    diagnosis = models.OneToOneField(StoredDiagnosis, models.CASCADE, primary_key=True, related_name="+")
    asked_at = models.DateTimeField(default=timezone.now)
    is_automatic = models.BooleanField(default=False)
    problem = models.CharField(max_length=300, blank=True, help_text="Empty while it waits")

    def __str__(self) -> str:
        return f"second opinion on diagnosis {self.diagnosis_id}"
