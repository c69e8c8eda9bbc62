"""Makes and checks the links that let anyone read one job. Opening one is noted in the session, which pages check."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts import audit
from accounts.actors import GUEST, Actor, actor_of
from accounts.middleware import to_sign_in
from reports.models import Job, Report, Share

_SESSION_KEY = "shares"
_MOST_REMEMBERED = 50


def reader_of(request: HttpRequest) -> Actor:
    """Return who is reading, with their share links. Whatever changes a job uses `actor_of`, which ignores those."""
    actor = actor_of(request) if request.user.is_authenticated else Actor(GUEST)
    return replace(actor, shares=tuple(request.session.get(_SESSION_KEY, ())))


def open_to_guests(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    @login_not_required
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        try:
            return view(request, **arguments)
        except Http404:
            if request.user.is_authenticated:
                raise
            return to_sign_in(request)

    return guarded


def may_edit(actor: Actor, job: Job) -> bool:
    """Return whether the actor may share the job, rename it and add to it."""
    return not job.is_sample and Job.objects.visible_to(replace(actor, shares=())).filter(pk=job.pk).exists()


def report_or_successor(actor: Actor, uid: str) -> Report:
    """Return the report or, if it has been removed, another of its job's. Raise 404 if the actor may see neither."""
    found = Report.objects.visible_to(actor).select_related("job__diagnosis").leading_to(uid)
    if found is None:
        raise Http404
    return found


@login_not_required
@require_safe
def shared(request: HttpRequest, secret: str) -> HttpResponse:
    share = Share.objects.select_related("job__first_report").filter(secret=secret).first()
    if share is None:
        return render(request, "reports/link_revoked.html", status=404)
    others = [pk for pk in request.session.get(_SESSION_KEY, []) if pk != share.pk]
    request.session[_SESSION_KEY] = [*others[-_MOST_REMEMBERED:], share.pk]
    return redirect(share.job)


@require_POST
@transaction.atomic
def change_share(request: HttpRequest, uid: str) -> HttpResponse:
    actor = actor_of(request)
    report = report_or_successor(actor, uid)
    job = get_object_or_404(Job.objects.locked(), pk=report.job_id or 0)
    if not may_edit(actor, job):
        raise PermissionDenied("A sample cannot be shared.")
    if "revoke" not in request.POST:
        if Share.objects.get_or_create(job=job)[1]:
            audit.record(actor.user, "shared", f"report {uid}")
    elif not (share := Share.objects.filter(job=job).first()):
        messages.info(request, "The link had been revoked already.")
    elif request.POST["revoke"] not in ("", str(share.pk)):
        messages.warning(request, "That link had been revoked already. Someone has made a new one, which still works.")
    else:
        share.delete()
        audit.record(actor.user, "revoked the link to", f"report {uid}")
        messages.success(request, "The link no longer works, also for those who have opened it.")
    return redirect(report)
