"""The entry editor: a guided form, a note on a shipped entry, or the YAML itself."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from accounts.actors import actor_of
from accounts.models import TRIAGERS
from common.text import without_nul
from kb.current import current, left_out, site_sources
from kb.engine.authoring import MOST_EXAMPLE_CHARS, messages_in, site
from kb.engine.entries import shipped
from kb.engine.errors import BadEntry
from kb.engine.result import SecondOpinion
from reports.models import LogFile, Report
from reports.store import blobs
from reports.views.log_lines import LONGEST_LINE_BYTES
from reports.views.report import visible_job
from teaching import patterns, saving, switching
from teaching.forms import Document, EntryForm, GuidedForm, NoteForm, YamlForm
from teaching.preview import preview
from teaching.revisions import Change, history_of

_SKELETON = """\
id: host.filesystem.site-scratch-gone  # its cause, a dot, and a name of your own
cause: host.filesystem
title: The scratch volume {volume|of this job} is gone
summary: Scratch volumes are removed after 30 days.
owner: environment
patterns:
  - 'scratch volume (?P<volume>\\S+) has expired'
fixes:
  - text: Ask for a new one.
    command: mkscratch {volume}
examples:
  - 'ERROR scratch volume v-204 has expired'
"""


@require_http_methods(["GET", "HEAD", "POST"])
def new_entry(request: HttpRequest) -> HttpResponse:
    actor_of(request, *TRIAGERS)
    if request.GET.get("as") == "yaml":
        return _edit(request, YamlForm(_posted(request), initial={"source": _SKELETON}), {"mode": "yaml"})
    if carried := switching.carried(request, is_shipped=False):
        return _edit(request, GuidedForm(request.POST, carried), {"mode": "guided"})
    if draft := _draft_from_a_model(request):
        form = GuidedForm(_posted(request), example=draft["text"])
        form.initial.update(summary=draft["cause"], fix_0=draft["fix"])
        return _edit(request, form, {"mode": "guided", "drafted_by": draft["model"]})
    return _edit(request, GuidedForm(_posted(request), example=_line_in(request)), {"mode": "guided"})


@require_http_methods(["GET", "HEAD", "POST"])
def edit_entry(request: HttpRequest, entry_id: str) -> HttpResponse:
    actor_of(request, *TRIAGERS)
    is_shipped, history = entry_id in shipped().entries, history_of(without_nul(entry_id))
    if not (is_shipped or history):
        raise Http404
    own = site_sources().get(entry_id, "")
    document = switching.carried(request, is_shipped=is_shipped) or (site.document(own) if own else {"id": entry_id})
    if opened_from := _source_behind_a_stale_form(request, document, history):
        document = site.document(opened_from)
    simple = "note" if is_shipped else "guided" if GuidedForm.can_show(document) else None
    mode = simple if simple and request.GET.get("as") != "yaml" else "yaml"
    form: EntryForm
    if mode == "note":
        form = NoteForm(_posted(request), initial=document)
    elif mode == "guided":
        form = GuidedForm(_posted(request), document)
    else:
        last = next((item.revision.source for item in history if item.revision.source), "")
        is_only_marked = is_shipped and not site.is_whole(document)
        source = switching.overridable(document, own) if is_only_marked else own or last
        form = YamlForm(_posted(request), initial={"source": source})
    context = {
        "entry_id": entry_id,
        "entry": current().entries.get(entry_id) or shipped().entries.get(entry_id),
        "is_in_use": entry_id in current().entries,
        "is_shipped": is_shipped,
        "kind": saving.kind_of(history[0].revision) if history else None,
        "left_out": left_out().get(entry_id),
        "history": history,
        "latest": str(history[0].revision.pk) if history else "",
        "carried": opened_from,
        "simple": simple,
        "mode": mode,
    }
    return _edit(request, form, context)


@require_POST
def try_pattern(request: HttpRequest) -> HttpResponse:
    """Show what a pattern matches in its example, as the curator types."""
    actor_of(request, *TRIAGERS)
    example, typed = (request.POST.get(name, "")[:MOST_EXAMPLE_CHARS] for name in ("example", "pattern"))
    pattern = typed.strip() or patterns.suggested_pattern(example)
    context = {"trial": patterns.trial(pattern, example), "suggested": "" if typed.strip() else pattern}
    return render(request, "teaching/_trial.html", context if example.strip() else {})


def _edit(request: HttpRequest, form: EntryForm, context: dict[str, Any]) -> HttpResponse:
    """Show, preview or save the form. `base` is the revision that it was filled from."""
    entry_id, latest = context.get("entry_id"), context.get("latest", "")
    carried = context.get("carried") or request.POST.get("carried")
    context |= {"form": form, "base": request.POST.get("base", latest), "carried": carried}
    if not isinstance(form, YamlForm):
        context["has_comments"] = switching.has_comments(carried or site_sources().get(entry_id or "", ""))
    context["hides_override"] = isinstance(form, NoteForm) and bool(carried) and site.is_whole(dict(form.initial))
    if "switch" in request.POST:
        return switching.switch(request, form, context)
    if not form.is_valid():
        return render(request, "teaching/edit.html", context, status=400 if form.is_bound else 200)
    try:
        source = form.as_source()
        changed = site.document(source)["id"]
        if entry_id and changed != entry_id:
            raise BadEntry(f"id: must stay {entry_id}. For another id, make a new entry.")
        if "preview" not in request.POST and (twin := _saved_already(form, source, context)):
            messages.info(request, f"This had been saved already, as {twin}.")
            return redirect("teaching")
        if not entry_id and changed in {*site_sources(), *shipped().entries}:
            raise BadEntry(f"id: {changed} exists already. Edit it from its own page, or choose another id.")
        if not entry_id and request.POST.get("was_unanswered") and (twin := _with_the_same_title_or_patterns(source)):
            raise BadEntry(f"This seems to have been saved as {twin}. Edit that, or save again for a second entry.")
        changes, kb = saving.checked([source])
        if "preview" in request.POST:
            return render(request, "teaching/edit.html", context | {"preview": preview(changed, kb)})
        is_news = saving.save(changes, actor_of(request).user, base=context["base"])
    except saving.Conflict as error:
        history = history_of(changed)
        context |= {"history": history, "base": str(history[0].revision.pk)} if entry_id else {}
        problems = [f"{error} Save again to overwrite." if entry_id else f"id: {changed} has just been taken."]
        return render(request, "teaching/edit.html", context | {"problems": problems}, status=400)
    except BadEntry as error:
        problems = [form.in_own_words(line.removeprefix(f"{entry_id}: ")) for line in str(error).splitlines()]
        return render(request, "teaching/edit.html", context | {"problems": problems}, status=400)
    messages.success(request, f"{changed} is saved." if is_news else "Nothing had changed.")
    return redirect("teaching")


def _saved_already(form: EntryForm, source: str, context: dict[str, Any]) -> str | None:
    """Return the id under which this very form has been saved, as it has if its answer was lost."""
    own_id: str = site.document(source)["id"]
    if context.get("entry_id"):
        is_stale = context["base"] != context.get("latest", "")
        return own_id if is_stale and saving.as_stored(source) == site_sources().get(own_id, "") else None
    if source == site_sources().get(own_id):
        return own_id
    if context["carried"] or not isinstance(form, GuidedForm):
        return None
    made_up = {"id": "", "replaces": []}  # a second sending gets a new id, and replaces the first
    typed = site.document(source) | made_up
    return next((name for name, own in site_sources().items() if site.document(own) | made_up == typed), None)


def _with_the_same_title_or_patterns(source: str) -> str | None:
    """Return the site's entry that a new one may repeat, if its form was corrected after an answer was lost."""
    new = site.document(source)
    for name, own in site_sources().items():
        stored = site.document(own)
        if any(field in new and new[field] == stored.get(field) for field in ("title", "patterns")):
            return name
    return None


def _source_behind_a_stale_form(request: HttpRequest, document: Document, history: list[Change]) -> str:
    """Return the revision that a guided form was filled from, if the entry no longer has room for what was sent."""
    steps = {name for name in request.POST if name.startswith("fix_")}
    if not steps or (GuidedForm.can_show(document) and steps <= GuidedForm(None, document).fields.keys()):
        return ""
    return next((item.revision.source for item in history if str(item.revision.pk) == request.POST.get("base")), "")


def _posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


def _draft_from_a_model(request: HttpRequest) -> SecondOpinion | None:
    """Return the second opinion on the report that `opinion` names, with only the message of the line that it cites."""
    if "opinion" not in request.GET:
        return None
    diagnosis = visible_job(request, without_nul(request.GET["opinion"]))[1].diagnosis
    opinion = diagnosis.answer["second_opinion"] if diagnosis else None
    if not opinion and request.method == "GET":
        messages.info(request, "The job's present answer has no second opinion, so nothing is filled in from one.")
    return opinion and opinion | {"text": next(reversed(messages_in(opinion["text"].encode())), "")}


def _line_in(request: HttpRequest) -> str:
    """Return the message at `line` of a report's file: the one that the diagnosis quotes, or the last on that line."""
    uid, name, line = (without_nul(request.GET.get(key, "")) for key in ("report", "file", "line"))
    if not (line.isascii() and line.isdecimal()):
        return ""
    number, reports = max(1, int(line[:18])), Report.objects.visible_to(actor_of(request))
    files = LogFile.objects.select_related("blob").filter(report__in=reports, report__uid=uid, name=name)
    if request.method == "POST" and not files.exists():  # the form has the line, though its log has been deleted
        return ""
    file = get_object_or_404(files)
    diagnosis = file.report.job.diagnosis if file.report.job else None
    quoted = [
        evidence["text"].strip("…").encode()
        for finding in (diagnosis.result["findings"] if diagnosis else [])
        for evidence in finding["evidence"]
        if (evidence["report"], evidence["file"], evidence["line"]) == (uid, name, number)
    ]
    texts = quoted or [text for _, text in blobs.read_lines(file.blob, number, 1, LONGEST_LINE_BYTES)]
    return next(reversed(messages_in(texts[0])), "") if texts else ""
