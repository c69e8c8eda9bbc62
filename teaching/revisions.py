"""Shows an entry's revisions, and undoes them. Going back is a revision too, so nothing is ever lost."""

from contextlib import suppress
from dataclasses import dataclass
from difflib import unified_diff
from itertools import pairwise

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from accounts.actors import actor_of
from accounts.models import TRIAGERS
from common.text import without_nul
from kb.current import site_sources
from kb.engine.entries import shipped
from kb.engine.errors import BadEntry
from kb.models import SiteRevision
from teaching import saving

_MOST_SHOWN = 30
_MARKS = {"+": "added", "-": "removed", " ": "kept"}


@dataclass(frozen=True)
class Change:
    revision: SiteRevision
    lines: list[tuple[str, str]]


def history_of(entry_id: str) -> list[Change]:
    """Return the entry's changes, the latest first."""
    rows = SiteRevision.objects.filter(entry_id=entry_id).select_related("author").order_by("-pk")[: _MOST_SHOWN + 1]
    pairs = list(pairwise([*rows, SiteRevision()]))[:_MOST_SHOWN]
    return [Change(revision, _difference(before.source, revision.source)) for revision, before in pairs]


@require_POST
def undo(request: HttpRequest, revision_id: int) -> HttpResponse:
    """Go back to how the entry was before that revision. Later ones are undone only if the page showed them."""
    actor_of(request, *TRIAGERS)
    undone = get_object_or_404(SiteRevision, pk=revision_id)
    before = SiteRevision.objects.filter(entry_id=undone.entry_id, pk__lt=undone.pk).order_by("-pk").first()
    source, base = before.source if before else "", request.POST.get("base", str(undone.pk))
    return _go_back(request, undone.entry_id, source, base, "undid a change to")


@require_POST
def withdraw(request: HttpRequest, entry_id: str) -> HttpResponse:
    actor_of(request, *TRIAGERS)
    if not SiteRevision.objects.filter(entry_id=without_nul(entry_id)).exists():
        raise Http404
    base = request.POST.get("base")
    return _go_back(request, entry_id, "", base, "withdrew the site's entry")


def _go_back(request: HttpRequest, entry_id: str, source: str, base: str | None, action: str) -> HttpResponse:
    if source == site_sources().get(entry_id, ""):
        state = "was like that" if source else "had been withdrawn"
        messages.info(request, f"This site's version of {entry_id} {state} already, so nothing was done.")
        return redirect("teaching")
    with suppress(BadEntry):  # a revision that an upgrade made invalid is saved all the same, and left out
        saving.compiled_with({entry_id: source})
    try:
        saving.save({entry_id: source}, actor_of(request).user, action, base)
    except BadEntry as error:
        messages.error(request, f"{entry_id} is left as it is. {error}")
    else:
        gone = "the shipped entry again" if entry_id in shipped().entries else "withdrawn"
        outcome = "as it was before" if source else gone
        messages.success(request, f"{entry_id} is {outcome}.")
    return redirect("teaching")


def _difference(before: str, after: str) -> list[tuple[str, str]]:
    lines = list(unified_diff(before.splitlines(), after.splitlines(), n=2, lineterm=""))[3:]
    return [(_MARKS[line[0]], line) if line[0] in _MARKS else ("kept", " …") for line in lines]
