from datetime import datetime
from typing import Any, Literal

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from ninja import Header, Query, Router, Status
from ninja.errors import HttpError
from ninja.pagination import paginate
from pydantic import BaseModel, Field

from accounts.actors import Actor, actor_of
from accounts.models import PEOPLE, Role
from common.errors import BadInput
from common.links import absolute
from common.paging import Finder, Paging
from common.text import without_nul
from kb.current import current
from kb.engine.result import Diagnosis, Difference
from reports import job_names
from reports.deletion import delete_as_asked, delete_file, may_delete
from reports.diagnoses.diagnose import diagnosis_of
from reports.diagnoses.digests import digest_of
from reports.diagnoses.good_run import good_runs
from reports.filters import ReportFilters
from reports.intake.ingest import ingest, repeated
from reports.intake.labels import Labels
from reports.intake.request_body import receive
from reports.models import Job, Report
from reports.related_jobs import related_to
from reports.runs_api import RunOut
from reports.views.sharing import may_edit

router = Router()
_BINARY = {"type": "string", "format": "binary"}
_FILES = {"type": "object", "properties": {"files": {"type": "array", "items": _BINARY}}}
_BODY = {
    "description": "One log or archive, compressed or not; or `files`, with the query's fields as form fields.",
    "required": True,
    "content": {"application/octet-stream": {"schema": _BINARY}, "multipart/form-data": {"schema": _FILES}},
}


class RelatedOut(BaseModel):
    relation: Literal["attempt", "same-run"]
    url: str
    job: str
    attempt: str | None


class ComparedRun(BaseModel):
    job: str
    ended_at: datetime
    has_log: bool = Field(description="Without it, libraries and settings are not compared")


class ReportOut(BaseModel):
    id: str
    url: str
    status: Literal["pending", "diagnosed", "failed"]
    diagnosis: Diagnosis | None = Field(description="Its job's latest. Null until that includes this report")
    error: str | None
    progress: float = Field(description="How much of it has been scanned, from 0 to 1")
    received_at: datetime
    failed_at: datetime
    name: str | None = Field(description="The name that its job was given")
    node: str | None
    cluster: str | None
    job: str | None
    job_reports: int | None = Field(description="How many reports its job has")
    attempt: str | None
    user: str | None
    exit_code: int | None
    skipped: dict[str, str] = Field(description="Files that were not text, and what they were")
    run: RunOut | None = Field(description="The scheduler's record of its job")
    related: list[RelatedOut] | None = Field(default=None, description="Null in lists, and for a machine's upload")
    good_run: ComparedRun | None = Field(default=None, description="Its workload's last. Null as `differences` is")
    differences: list[Difference] | None = Field(
        default=None, description="From the good run. Null if there is none, in lists, and for a machine's token"
    )


class DigestOut(BaseModel):
    text: str | None = Field(description="At most 12,000 characters. Null until the job has a diagnosis")


class Renaming(BaseModel):
    name: job_names.NewName


class UploadQuery(Labels):
    filename: str = Field("", description="The name of a raw body")


@router.post("", response={201: ReportOut, 202: ReportOut}, openapi_extra={"requestBody": _BODY})
def upload_report(
    request: HttpRequest,
    query: Query[UploadQuery],
    idempotency_key: str = Header("", alias="Idempotency-Key"),  # type: ignore[type-arg]
) -> Status[dict[str, Any]]:
    """Takes a report. 201 has its diagnosis; 202, for a large report or a busy job, does not yet.

    A submit token is only ever shown the diagnosis of its own upload, not of the whole job.
    """
    actor = actor_of(request, *PEOPLE, Role.SUBMIT, Role.NODE, Role.CLUSTER)
    with receive(request) as upload:
        report = repeated(actor, idempotency_key)
        report = report or ingest(actor, upload.files, Labels.parse(upload.fields), idempotency_key=idempotency_key)
    shown = _out(request, actor, report) | {"related": _related(request, actor, report) if actor.is_person else None}
    shown |= _compared(actor, report)
    return Status(202 if report.status == Report.Status.PENDING else 201, shown)


@router.get("", response=list[ReportOut])
@paginate(Paging)
def list_reports(request: HttpRequest, filters: Query[ReportFilters]) -> Finder:
    """Lists the reports of jobs, the newest first. With `until` or `issue`, the latest failure comes first."""
    actor = actor_of(request, *PEOPLE)

    def find(offset: int, limit: int) -> tuple[int, list[dict[str, Any]]]:
        count, reports = filters.find(actor, offset, limit)
        return count, [_out(request, actor, report) for report in reports]

    return find


@router.get("/{slug:id}", response=ReportOut)
def get_report(request: HttpRequest, id: str) -> dict[str, Any]:  # noqa: A002
    actor = actor_of(request, *PEOPLE, Role.CLUSTER)
    report = _visible_report(actor, id)
    return _out(request, actor, report) | {"related": _related(request, actor, report)} | _compared(actor, report)


@router.patch("/{slug:id}", response=ReportOut)
def rename_report(request: HttpRequest, id: str, change: Renaming) -> dict[str, Any]:  # noqa: A002
    """Gives the report's job another name."""
    actor = actor_of(request, *PEOPLE)
    job = _visible_report(actor, id).job
    if not (job and may_edit(actor, job)):
        raise PermissionDenied("A sample, or a probe report that belongs to no job, cannot be renamed.")
    job_names.rename(job.pk, change.name)
    return get_report(request, id)


@router.get("/{slug:id}/digest", response=DigestOut)
def get_digest(request: HttpRequest, id: str) -> dict[str, Any]:  # noqa: A002
    """Gives what a reader needs in place of the logs of the report's job."""
    job = _visible_report(actor_of(request, *PEOPLE), id).job
    return {"text": digest_of(job, job.diagnosis).text if job and job.diagnosis else None}


@router.delete("/{slug:id}", response={204: None})
def delete_report(request: HttpRequest, id: str, whole_job: bool = False, file: str | None = None) -> None:  # noqa: A002
    """Deletes a report, or one `file` of it, for its uploader or an admin.

    Its job is diagnosed anew, or goes too with `whole_job`.
    """
    actor = actor_of(request, *PEOPLE)
    report = _visible_report(actor, id)
    if not may_delete(actor, report.job):
        raise PermissionDenied("Only its uploader or an admin can delete a report.")
    if file is None:
        delete_as_asked(actor, report, whole_job=whole_job)
    elif whole_job or report.job is None:
        raise BadInput("file: a single file can be deleted only from a job, and not together with `whole_job`.")
    elif not delete_file(actor, report, without_nul(file)):
        raise Http404


def _visible_report(actor: Actor, uid: str) -> Report:
    report = Report.objects.visible_to(actor).select_related("job__run").leading_to(uid)  # it may need no diagnosis
    if report is None:
        raise Http404
    if report.uid != uid:
        raise HttpError(404, f"This report has been removed from its job. Report {report.uid} is still in that job.")
    return report


def _out(request: HttpRequest, actor: Actor, report: Report) -> dict[str, Any]:
    job = report.job or Job(failed_at=report.received_at)
    # A job's diagnosis quotes all its uploads, and a machine's token can give anyone's job id.
    sees_job = actor.is_person or bool(actor.cluster) or job.report_count == 1
    labels = {"node": report.node, "cluster": job.cluster, "job": job.name, "attempt": job.attempt}
    labels["user"] = job.ran_as if sees_job else ""
    labels["name"] = job.label if sees_job else ""
    return {name: value or None for name, value in labels.items()} | {
        "id": report.uid,
        "url": absolute(request, report.get_absolute_url()),
        "status": report.status,
        "diagnosis": _diagnosis(report, of_job=sees_job) if report.status == Report.Status.DIAGNOSED else None,
        "error": report.error or None,
        "progress": report.progress,
        "received_at": report.received_at,
        "failed_at": report.failed_at or job.failed_at,
        "job_reports": job.report_count if sees_job else None,
        "exit_code": report.exit_code,
        "skipped": report.skipped,
        "run": getattr(job, "run", None) if sees_job and job.pk else None,
    }


def _related(request: HttpRequest, actor: Actor, report: Report) -> list[RelatedOut]:
    return [
        RelatedOut(
            relation=how, url=absolute(request, job.get_absolute_url()), job=job.name, attempt=job.attempt or None
        )
        for how, job in (related_to(report.job, actor) if report.job else [])
    ]


def _compared(actor: Actor, report: Report) -> dict[str, Any]:
    job = report.job if actor.is_person and report.status == Report.Status.DIAGNOSED else None
    if not (found := job and good_runs().compare(job, actor)):
        return {}
    run = ComparedRun(job=found.run.job, ended_at=found.run.ended_at, has_log=found.has_log)
    return {"good_run": run, "differences": found.differences}


def _diagnosis(report: Report, *, of_job: bool) -> Diagnosis:
    if of_job and report.job and report.job.diagnosis:
        return report.job.diagnosis.answer
    return diagnosis_of([report], current(), report.job)
