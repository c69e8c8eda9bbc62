"""Refuses a form whose page was opened under another account than the one that is signed in now.

The CSRF check is not enough: a proxy can change the account and leave the token, and scripts send the newest token.
"""

from collections.abc import Callable, Mapping
from typing import Any

from django import template
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.defaulttags import CsrfTokenNode
from django.utils.deprecation import MiddlewareMixin
from django.utils.html import format_html

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    """Stand in for Django's tag, so that every form also names its page's account. A panel is told that by its page."""
    token, request = CsrfTokenNode().render(context), context.get("request")
    account = request and request.headers.get("Opened-As", request.user.pk)
    return format_html('{}<input type="hidden" name="opened_as" value="{}">', token, account) if account else token


def is_another_account(request: HttpRequest, fields: Mapping[str, object]) -> bool:
    """Return whether a form names an account that is not its sender's. One that names none is the sender's own."""
    return fields.get("opened_as", "") not in ("", str(request.user.pk))


class SameAccount(MiddlewareMixin):
    """Checks the forms that need a sign-in. A view that is exempt from the CSRF check reads its body itself."""

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *_: Any) -> HttpResponse | None:
        is_checked = getattr(view, "login_required", True) and not getattr(view, "csrf_exempt", False)
        if not (is_checked and request.method == "POST" and is_another_account(request, request.POST)):
            return None
        response = render(request, "accounts/another_account.html", status=409)
        response["Another-Account"] = "true"
        return response
