"""Takes a report in: unpack, mask, store, and diagnose now or later. Bad input stores nothing."""

import hashlib
import signal
import threading
from collections.abc import Iterable
from dataclasses import replace
from typing import IO

from django.conf import settings
from django.db import IntegrityError, transaction
from django.dispatch import Signal

from accounts.actors import GUEST, Actor
from accounts.models import Role
from common.temporary_files import temporary_file
from fleet.enrolment import node_of
from fleet.models import Node
from gputriage_agent.host_names import is_same_host
from gputriage_agent.not_logs import most_telling
from kb.engine.files import Limits, RawFile
from reports import job_names
from reports.diagnoses import scans
from reports.diagnoses.engine_input import EXIT_STATUS_NAME, printed_probe_reports, sender_of
from reports.diagnoses.scheduling import job_changed, scan_report
from reports.intake.job_matching import attached_job_id, job_for
from reports.intake.labels import Labels, NothingToAttachTo, NotTheTokensOwn
from reports.intake.run_record import record_run
from reports.intake.unpacking import Stager
from reports.models import LogFile, Report
from reports.store import blobs
from reports.store.cleanup import delete_unused_blobs

_GUEST_BYTES = 64 << 20
_MOST_SKIPPED_NAMES = 100
# Beside a thread that scans, one that holds the database's locks would wait 5 ms for the GIL after each statement.
_one_at_a_time = threading.Lock()
# Sent in the transaction of each `report` from a node's own agent, with the locked `node`, the scans of its `probes`
# by file name, and the `request_id` of the probe request that it answers, if any.
node_reported = Signal()


def ingest(
    actor: Actor, files: Iterable[RawFile], labels: Labels, *, idempotency_key: str = "", is_sample: bool = False
) -> Report:
    """Store an upload as a report. When this returns it is on the disk, and will be diagnosed whatever dies next."""
    node = node_of(actor) if actor.role == Role.NODE else None
    labels = _labels_of_node(node, labels) if node else labels
    labels = _labels_of_collector(actor.cluster, labels) if actor.cluster else labels
    report = Report(token=actor.token, enrolled_node=node, node=labels.node, exit_code=labels.exit_code)
    report.idempotency_digest = _digest(actor, idempotency_key)
    with temporary_file() as scratch:
        staged = _stage(report, files, scratch, _limits_for(actor))
        if labels.attach_to:
            attached_job_id(actor, labels.attach_to)  # refuses before anything is stored
        for item in staged.values():
            item.store()
        try:
            with _one_at_a_time:
                _commit(actor, report, staged, labels, is_sample=is_sample)
        except IntegrityError:
            if first := repeated(actor, idempotency_key):
                return first
            raise
        except NothingToAttachTo:  # its job has been deleted since the check above
            _take_back(list(staged.values()))
            raise
    return report


def repeated(actor: Actor, idempotency_key: str) -> Report | None:
    """Return the report that this token has already sent with this key."""
    digest = _digest(actor, idempotency_key)
    return Report.objects.filter(idempotency_digest=digest).first() if digest else None


def _take_back(staged: list[blobs.Staged]) -> None:
    """Delete the stored files of a refused upload. They get rows first, whose locks protect other uploads' copies."""
    with transaction.atomic():
        blobs.keep(staged)
    delete_unused_blobs(item.blob.digest for item in staged)


def _digest(actor: Actor, key: str) -> str | None:
    if not (key and actor.token):
        return None
    return hashlib.sha256(f"{actor.token.pk}:{key}".encode(errors="replace")).hexdigest()


def _labels_of_node(node: Node, labels: Labels) -> Labels:
    if labels.node and not is_same_host(labels.node, node.name):
        raise NotTheTokensOwn(f"This token belongs to {node.name}, and cannot report for another node.")
    return labels.model_copy(update={"node": node.name, "cluster": labels.cluster or node.cluster})


def _labels_of_collector(cluster: str, labels: Labels) -> Labels:
    if labels.cluster not in ("", cluster):
        raise NotTheTokensOwn(f"This token belongs to the cluster {cluster}, and cannot report for {labels.cluster}.")
    return labels.model_copy(update={"cluster": cluster})


def _limits_for(actor: Actor) -> Limits:
    limits: Limits = settings.UNPACK_LIMITS
    of_a_guest = replace(limits, expanded_bytes=min(limits.expanded_bytes, _GUEST_BYTES), files=100)
    return of_a_guest if actor.role == GUEST else limits


def _stage(report: Report, files: Iterable[RawFile], scratch: IO[bytes], limits: Limits) -> dict[str, blobs.Staged]:
    stager = Stager(files, limits)
    staged = stager.stage(scratch)
    report.size = sum(item.blob.size for item in staged.values())
    report.skipped = most_telling(stager.unpacker.skipped, _MOST_SKIPPED_NAMES)
    if report.exit_code:
        staged.setdefault(EXIT_STATUS_NAME, blobs.stage([_exit_status(report.exit_code).encode()], scratch))
    return staged


def _exit_status(code: int) -> str:
    """Return the exit status as a line of text, so that entries can match it and evidence can point to it."""
    number = -code if code < 0 else code - 128
    cause = f" ({signal.Signals(number).name})" if number in set(signal.Signals) else ""
    return f"gputriage: the job ended with exit code {code}{cause}\n"


def _commit(actor: Actor, report: Report, staged: dict[str, blobs.Staged], labels: Labels, *, is_sample: bool) -> None:
    node = report.enrolled_node
    scanned = scans.try_scanning(staged.values()) if report.size <= settings.MAX_INLINE_BYTES else {}
    is_only_probes = bool(scanned) and all(item.is_probe_report for item in staged.values())
    names_a_job = labels.job or labels.failed_at or labels.attach_to
    is_routine = bool(node and (is_only_probes or labels.probe_request) and not names_a_job)
    report.failed_at = labels.failed_at or (None if labels.attach_to or is_only_probes else report.received_at)
    report.status = Report.Status.DIAGNOSED if is_routine else Report.Status.PENDING
    report.is_scanned = bool(scanned) or is_routine
    with transaction.atomic():
        # Everyone locks in this order, so that no two wait for each other: node, blobs, job, issue.
        node = node and Node.objects.locked().get(pk=node.pk)
        blobs.keep(list(staged.values()))
        scans.save(scanned.values())
        report.job = None if is_routine else job_for(actor, labels, report.received_at, is_sample=is_sample)
        report.sender = sender_of(actor, report.job)
        report.save()
        files = [
            LogFile(report=report, name=n, blob=s.blob, is_probe_report=s.is_probe_report) for n, s in staged.items()
        ]
        LogFile.objects.bulk_create(files, batch_size=500)
        if report.job:
            run = record_run(report.job, labels, actor)
            job_names.add_upload(report.job, run, report.node, staged)
            job_changed(report.job)
            report.refresh_from_db(fields=["status"])
        if not report.is_scanned:
            scan_report.ask(report.pk)
        if node:
            printed = set(printed_probe_reports(files))
            own = [file for file in files if file.is_probe_report and file not in printed]
            probes = {file.name: scans.decoded(scanned[file.blob_id]) for file in own if scanned}
            node_reported.send(Node, node=node, report=report, probes=probes, request_id=labels.probe_request)
