"""Checks and saves a site's entries."""

from django.db import IntegrityError, transaction

from accounts import audit
from accounts.models import User
from common.text import HIDDEN
from kb.current import left_out, site_sources
from kb.engine.authoring import problems_of, site
from kb.engine.entries import KnowledgeBase, shipped, with_site
from kb.engine.errors import BadEntry
from kb.models import SiteRevision

_ACTIONS = {
    "new": "saved the entry",
    "override": "overrode the entry",
    "note": "set the note on",
    "disabled": "disabled the entry",
    "withdrawn": "went back to the shipped entry",
}


class Conflict(BadEntry):
    def __init__(self) -> None:
        super().__init__("This entry has been changed since you opened it: see its revisions.")


def checked(sources: list[str]) -> tuple[dict[str, str], KnowledgeBase]:
    """Return what to save, by id, and the knowledge base as it would then be. Raise BadEntry with the reasons."""
    changes: dict[str, str] = {}
    for source in sources:
        data = site.document(source)
        if data["id"] in changes:
            raise BadEntry(f"{data['id']}: it is there twice")
        if found := HIDDEN.search(source):
            raise BadEntry(f'{data["id"]}: holds a control character. In a log, write "{site.spelled_out(found[0])}"')
        if not site.is_whole(data) and data["id"] not in shipped().entries:
            raise BadEntry(f"{data['id']}: there is no shipped entry with this id, so it needs an entry's fields")
        changes[data["id"]] = as_stored(source)
    enabled = site.overlaid({}, shipped().causes, sources)
    kb = compiled_with(changes)
    disabled = {*shipped().entries, *shipped().merged, *site_sources(), *changes} - kb.entries.keys()
    problems = {entry.id: problems_of(entry, kb, is_shipped=False, disabled=disabled) for entry in enabled}
    if reasons := [f"{entry_id}: {why}" for entry_id in problems for why in problems[entry_id]]:
        raise BadEntry("\n".join(reasons))
    return changes, kb


def as_stored(source: str) -> str:
    """Return what saving this source stores, which is nothing if it adds nothing to a shipped entry."""
    data = site.document(source)
    return source if site.is_whole(data) or data.get("disabled") or data.get("site_note") else ""


def compiled_with(changes: dict[str, str]) -> KnowledgeBase:
    """Compile the knowledge base with these changes. It is then cached, so no upload waits for it after the save."""
    unusable = left_out()
    after = {name: source for name, source in site_sources().items() if name not in unusable} | changes
    return with_site([source for _, source in sorted(after.items()) if source])


def save(changes: dict[str, str], author: User | None, action: str = "", base: str | None = None) -> int:
    """Save all the changes or none, and return how many were news. An empty source withdraws the site's version.

    `base` is the revision that the author saw, or "" for none. If another has been saved since, Conflict is raised.
    """
    try:
        with transaction.atomic():
            latest = SiteRevision.objects.select_for_update().filter(entry_id__in=changes, is_latest=True).first()
            if base is not None and base != (str(latest.pk) if latest else ""):
                raise Conflict
            in_force = site_sources()
            news = {name: source for name, source in changes.items() if source != in_force.get(name, "")}
            for entry_id, source in news.items():
                SiteRevision.objects.filter(entry_id=entry_id, is_latest=True).update(is_latest=False)
                revision = SiteRevision.objects.create(entry_id=entry_id, source=source, author=author)
                audit.record(author, action or _ACTIONS[kind_of(revision)], entry_id)
    except IntegrityError:
        raise Conflict from None
    return len(news)


def kind_of(revision: SiteRevision) -> str:
    if not revision.source:
        return "withdrawn"
    data = site.document(revision.source)
    if data.get("disabled"):
        return "disabled"
    return "note" if not site.is_whole(data) else "override" if revision.entry_id in shipped().entries else "new"
