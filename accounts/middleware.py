from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect


class SignInRequired(LoginRequiredMiddleware):
    """Sends a visitor to the sign-in page, unless the view says that it needs no sign-in."""

    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        return to_sign_in(request)


def to_sign_in(request: HttpRequest) -> HttpResponse:
    """Lead to the sign-in page, and from there back. After a form, that page says that nothing was done."""
    is_form = request.method == "POST"
    unsent = "&unsent=1" if is_form else ""
    if "HX-Request" not in request.headers:
        page = _page_of_form(request) if is_form else request.get_full_path()
        return HttpResponseRedirect(redirect_to_login(page).url + unsent)
    # The browser would follow a redirect unseen, and htmx would put the sign-in page inside the fragment.
    page = urlsplit(request.headers.get("HX-Current-URL", "/")).path
    return HttpResponseClientRedirect(redirect_to_login(page).url + unsent)


def _page_of_form(request: HttpRequest) -> str:
    """Return the page that a form was sent from, or else the front page. The form's own address may take no GET.

    A form that is sent to its own page knows that page's query best: the editor changes its view without a new address.
    """
    referrer = request.headers.get("Referer", "")
    if not url_has_allowed_host_and_scheme(referrer, {request.get_host(), urlsplit(settings.PUBLIC_URL).netloc}):
        return reverse("home")
    if urlsplit(referrer).path == request.path:
        return request.get_full_path()
    return urlsplit(referrer)._replace(scheme="", netloc="").geturl()
