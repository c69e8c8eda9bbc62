"""The settings pages: tokens, password, users and the audit trail. No cache may keep a page that shows a secret."""

from copy import copy
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.forms import PasswordChangeForm
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import audit, password_links, tokens
from accounts.actors import actor_of
from accounts.forms import FailureMailForm, NewUserForm, TokenForm, UserForm
from accounts.models import PEOPLE, AuditEntry, Role, Token, TokenQuerySet, User
from accounts.repeats import only_once, status_of
from common import links, stale_forms
from common.search import with_every_word
from common.text import without_nul

_PER_PAGE = 100
_page_with_form = require_http_methods(["GET", "HEAD", "POST"])


@never_cache
@_page_with_form
@only_once
def users(request: HttpRequest) -> HttpResponse:
    admin = _person(request, Role.ADMIN)
    form = NewUserForm(_posted(request))
    if form.is_valid():
        form.instance.set_unusable_password()
        person = form.save()
        audit.record(admin, "created the account", f"{person} as {person.role}")
        return _user_page(request, person, UserForm(None, person, admin), link=_password_link(request, person))
    named = with_every_word(_query(request), "username", "mapped_names__name")
    people = User.objects.filter(named).distinct().prefetch_related("mapped_names").order_by("username")
    return render(
        request, "accounts/users.html", {"form": form, "page": _page(request, people)}, status=status_of(form)
    )


@never_cache
@_page_with_form
@only_once
def user(request: HttpRequest, user_id: int) -> HttpResponse:
    admin = _person(request, Role.ADMIN)
    if request.method == "POST":
        return _change_user(request, admin, user_id)
    person = get_object_or_404(User, pk=user_id)
    return _user_page(request, person, UserForm(None, person, admin))


@transaction.atomic
def _change_user(request: HttpRequest, admin: User, user_id: int) -> HttpResponse:
    person = get_object_or_404(User.objects.select_for_update(no_key=True), pk=user_id)
    if "link" in request.POST and not person.is_active:
        messages.error(request, f"No link was made, since the account {person} is disabled.")
        return redirect("user", user_id)
    if "link" in request.POST:
        return _user_page(request, person, UserForm(None, person, admin), link=_password_link(request, person))
    form = UserForm(request.POST, copy(person), admin)  # the form writes to it even what it then refuses
    if not form.is_valid():
        return _user_page(request, person, form)
    messages.success(request, f"{form.save()} is saved.")
    if form.kept:
        messages.info(request, stale_forms.about_kept(form.kept))
    return redirect("users")


@never_cache
@_page_with_form
@only_once
def token_list(request: HttpRequest) -> HttpResponse:
    """List and make a person's tokens. An admin sees everyone's, but the nodes' are on the nodes' pages."""
    person, secret = _person(request), None
    form = TokenForm(_posted(request), person)
    if form.is_valid():
        role = form.cleaned_data["role"]
        secret = tokens.create(form.cleaned_data["name"], role, person if role in PEOPLE else None, by=person)[1]
        form = TokenForm(None, person)
    rows = _manageable(person).in_force().select_related("user").order_by("-pk")
    return render(
        request,
        "accounts/tokens.html",
        {"form": form, "secret": secret, "page": _page(request, rows)},
        status=status_of(form),
    )


@require_POST
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    person = _person(request)
    token = get_object_or_404(_manageable(person), pk=token_id)
    if tokens.revoke(Token.objects.filter(pk=token.pk), by=person):
        messages.success(request, f"The token “{token}” no longer works.")
    else:
        messages.info(request, f"The token “{token}” had been revoked already.")
    return redirect("tokens")


@_page_with_form
def password(request: HttpRequest) -> HttpResponse:
    person = _person(request)
    form = PasswordChangeForm(person, _posted(request))
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        audit.record(person, "changed", "their password")
        messages.success(request, "Your password is changed.")
        return redirect("password")
    return render(request, "accounts/password.html", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
def failure_mail(request: HttpRequest) -> HttpResponse:
    person = _person(request)
    form = FailureMailForm(_posted(request), person)
    if form.merged.kept:
        messages.info(request, "Nothing was saved, since your address has been changed from another page.")
        return redirect("failure-mail")
    if form.is_valid():
        person.save(update_fields=["failure_mail"])
        audit.record(person, "set their address for failed jobs to", person.failure_mail or "none")
        if person.failure_mail and not settings.EMAIL_HOST:
            messages.info(request, "Your address is saved. You get mail once this site has a mail server.")
        else:
            messages.success(request, "You get mail about failed jobs." if person.failure_mail else "You get no mail.")
        return redirect("failure-mail")
    context = {"form": form, "names": sorted(person.cluster_names()), "can_send": bool(settings.EMAIL_HOST)}
    return render(request, "accounts/failure_mail.html", context)


@require_safe
def audit_trail(request: HttpRequest) -> HttpResponse:
    _person(request, Role.ADMIN)
    rows = AuditEntry.objects.filter(with_every_word(_query(request), "who", "action", "subject"))
    return render(request, "accounts/audit.html", {"page": _page(request, rows.order_by("-pk"))})


def _person(request: HttpRequest, *roles: str) -> User:
    person = actor_of(request, *roles).user
    assert person
    return person


def _posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


def _query(request: HttpRequest) -> str:
    return without_nul(request.GET.get("q", "")).strip()


def _page(request: HttpRequest, rows: QuerySet[Any]) -> Any:
    return Paginator(rows, _PER_PAGE).get_page(request.GET.get("page"))


def _manageable(person: User) -> TokenQuerySet:
    not_of_nodes = Token.objects.exclude(role=Role.NODE)
    return not_of_nodes if person.is_admin else not_of_nodes.filter(user=person)


def _password_link(request: HttpRequest, person: User) -> str:
    audit.record(request.user, "made a password link for", person)
    return links.absolute(request, password_links.new_path(person))


def _user_page(request: HttpRequest, person: User, form: UserForm, link: str = "") -> HttpResponse:
    context = {"person": person, "form": form, "link": link, "cluster_names": sorted(person.cluster_names())}
    return render(request, "accounts/user.html", context, status=status_of(form))
