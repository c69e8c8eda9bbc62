"""A site's entries as one YAML file, out and in."""

import re
from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from accounts.actors import actor_of
from accounts.models import TRIAGERS
from common.text import HIDDEN
from kb.current import site_sources
from kb.engine.authoring import site
from kb.engine.errors import BadEntry
from teaching import saving

_MOST_IMPORT_BYTES = 4 << 20
_SEPARATOR = re.compile(r"^---[ \t]*\n", re.MULTILINE)


@require_safe
def export_entries(request: HttpRequest) -> HttpResponse:
    actor_of(request, *TRIAGERS)
    text = "".join(f"---\n{_exported(source)}" for source in site_sources().values())
    headers = {"Content-Disposition": 'attachment; filename="site-entries.yaml"'}
    return HttpResponse(text, content_type="application/yaml; charset=utf-8", headers=headers)


@require_POST
def import_entries(request: HttpRequest) -> HttpResponse:
    """Import all the entries of the uploaded files, or none."""
    actor, files = actor_of(request, *TRIAGERS), request.FILES.getlist("files")
    try:
        if sum(file.size or 0 for file in files) > _MOST_IMPORT_BYTES:
            raise BadEntry("the files are larger than 4 MiB")
        documents = [found for file in files for found in _documents_in(file.name, file.read())]
        if not documents:
            raise BadEntry("there is no entry in these files")
        # An entry that is the same but for its layout keeps its own, with its comments.
        in_force = [site.document(source) for source in site_sources().values()]
        changed_ids = [data.get("id") for data, _ in documents if data not in in_force]
        changes, _ = saving.checked([source for data, source in documents if data.get("id") in changed_ids])
        saved = saving.save(changes, actor.user, "imported the entry")
    except BadEntry as error:
        messages.error(request, f"Nothing was imported: {str(error)[:1000]}")
    else:
        messages.success(request, f"Imported: {saved} new or changed, {len(documents) - saved} as they were.")
    return redirect("teaching")


def _exported(source: str) -> str:
    """Return an entry as it was written, with its comments, if it can stand between others like that."""
    data, text = site.document(source), _SEPARATOR.sub("", source)
    with suppress(BadEntry):
        if site.split(f"---\n{text}---\n{text}") == [data, data]:
            return text
    return site.as_yaml(data)


def _documents_in(name: str | None, content: bytes) -> list[tuple[dict[str, Any], str]]:
    """Return the fields and the source of each entry in a file."""
    try:
        text = content.decode("utf-8-sig").replace("\r\n", "\n")
        documents = site.split(text)
    except (BadEntry, UnicodeError) as error:
        raise BadEntry(f"{name}: {error}") from None
    parts = [part for part in _SEPARATOR.split(text) if re.search(r"^ *[^#\s]", part, re.MULTILINE)]
    if len(parts) != len(documents):
        parts = [""] * len(documents)
    return [(data, _source_of(data, part)) for data, part in zip(documents, parts, strict=True)]


def _source_of(data: dict[str, Any], part: str) -> str:
    """Return an entry's part of a file, with its comments, if that can be saved as it is."""
    with suppress(BadEntry):
        if not HIDDEN.search(part) and site.document(part) == data:
            return part
    return site.as_yaml(data)
