from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, InterfaceError, connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

from common.errors import BadInput

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


class HealthCheck(MiddlewareMixin):
    """Answers /healthz. It comes before the checks of the host name and of HTTPS: a load balancer asks by address."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if request.path_info != "/healthz":
            return None
        try:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1")
        except (DatabaseError, InterfaceError):
            return HttpResponse("the database does not answer\n", content_type="text/plain", status=503)
        return HttpResponse("ok\n", content_type="text/plain")


class SecurityHeaders(MiddlewareMixin):
    """Forbids inline scripts and anything from another host, since pages show logs."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response.headers.setdefault("Content-Security-Policy", _POLICY)
        response.headers.setdefault("Cache-Control", "private, no-cache")
        if request.method == "POST":
            # Only Back shows a form's answer again. If it varied by cookie, Back would fail after a new sign-in.
            del response["Vary"]
        patch_vary_headers(response, ["HX-Request"])
        return response


class ErrorPages(MiddlewareMixin):
    """Answers bad input with 400, and a row that was deleted in the middle of the request with 404."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, ObjectDoesNotExist):
            return render(request, "404.html", status=404)
        if isinstance(error, BadInput):
            return render(request, "400.html", {"error": error.in_words}, status=400)
        return None
