"""The front page: paste a log or drop files."""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt, csrf_protect, requires_csrf_token
from django.views.decorators.http import require_http_methods

from accounts import rates
from accounts.actors import GUEST, Actor, actor_of
from accounts.addresses import client_address
from accounts.middleware import to_sign_in
from accounts.opened_as import is_another_account
from common.errors import BadInput, LimitExceeded
from common.sizes import format_size
from kb.engine.files import RawFile
from reports.intake.ingest import ingest
from reports.intake.labels import Labels
from reports.intake.request_body import Upload, receive
from reports.models import Share
from reports.related_jobs import one_for_each_array, with_array_summaries
from reports.views.job_list import listed_jobs
from reports.views.sharing import reader_of

_RECENT_JOBS = 8
_GUEST_WINDOW = timedelta(hours=1)
_SIGNED_OUT = "You are signed out, so nothing was done. Sign in from another tab, and then send this again."


@login_not_required
@csrf_exempt  # checked in `_submit`: the middleware would read the body before `receive` could
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    is_guest = not request.user.is_authenticated
    if is_guest and not settings.ANONYMOUS_UPLOADS_PER_HOUR:
        return to_sign_in(request)
    if request.method != "POST":
        return _form(request)
    most = settings.ANONYMOUS_UPLOADS_PER_HOUR
    if is_guest and not rates.spend(_guests_key(request), most, _GUEST_WINDOW):
        words = f"Without an account you can upload {most} times an hour"
        response = _refusal(request, LimitExceeded(words, "GPUTRIAGE_ANONYMOUS_UPLOADS_PER_HOUR"), 429)
        response["Retry-After"] = _GUEST_WINDOW.seconds
        return response
    try:
        size = request.META.get("CONTENT_LENGTH") or ""
        if is_guest and (not size.isdecimal() or int(size) > settings.MAX_INLINE_BYTES):
            limit = format_size(settings.MAX_INLINE_BYTES)
            raise LimitExceeded(f"Without an account an upload can have {limit}", "GPUTRIAGE_MAX_INLINE_BYTES")
        with receive(request) as upload:
            return _submit(request, upload)
    except BadInput as error:
        return _refusal(request, error, 413 if isinstance(error, LimitExceeded) else 400)


def _refusal(request: HttpRequest, error: BadInput, status: int) -> HttpResponse:
    words = error.in_words
    return JsonResponse({"detail": words}, status=status) if _by_script(request) else _form(request, words, status)


@requires_csrf_token
def _form(request: HttpRequest, error: str = "", status: int = 200) -> HttpResponse:
    sent = getattr(request, "_post", {})
    context = {
        "rows": with_array_summaries(one_for_each_array(listed_jobs(reader_of(request)))[:_RECENT_JOBS]),
        "error": error,
        "pasted": sent.get("text", ""),
        "typed_name": sent.get("name", ""),
        "was_signed_in": "signed_in" in sent,
    }
    return render(request, "reports/home.html", context, status=status)


@csrf_protect
def _submit(request: HttpRequest, upload: Upload) -> HttpResponse:
    if request.user.is_authenticated and is_another_account(request, upload.fields):
        raise BadInput(f"Nothing was done, since you are now signed in as {request.user}. Reload the page first.")
    text = upload.fields.get("text", "").replace("\r\n", "\n")
    files = upload.files + ([RawFile("pasted.log", [text.encode()])] if text.strip() else [])
    # A guest's job can be read by its link, and joins no other. Someone who was signed in has not asked for that.
    was_signed_out = "signed_in" in upload.fields and not request.user.is_authenticated
    if was_signed_out or not files:
        if not request.user.is_authenticated:
            rates.refund(_guests_key(request))
        raise BadInput(_SIGNED_OUT if was_signed_out else "Paste a log or choose a file first.")
    if request.user.is_authenticated:
        url = ingest(actor_of(request), files, Labels.parse(upload.fields)).get_absolute_url()
    else:
        labels = Labels(name=upload.fields.get("name", ""))
        url = Share.objects.create(job=ingest(Actor(GUEST), files, labels).job).get_absolute_url()  # type: ignore[misc]
    return JsonResponse({"url": url}, status=201) if _by_script(request) else redirect(url)


def _guests_key(request: HttpRequest) -> str:
    return f"upload from {client_address(request)}"


def _by_script(request: HttpRequest) -> bool:
    return request.headers.get("Accept") == "application/json"
