"""Carries what was typed from the editor's form to its YAML, and back."""

import re
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from common.errors import BadInput
from kb.engine.authoring import shipped_yaml, site
from kb.engine.entries import shipped
from kb.engine.errors import BadEntry
from teaching.forms import Document, EntryForm, GuidedForm, NoteForm, YamlForm

_ID_OR_START = re.compile(r"^(?:id:|---)[^#\n]*\n?", re.MULTILINE)


def switch(request: HttpRequest, form: EntryForm, context: dict[str, Any]) -> HttpResponse:
    """Show the entry in the other way to edit. YAML that the form cannot show stays as it is."""
    is_shipped, to_yaml = context.get("is_shipped", False), context["mode"] != "yaml"
    is_from_a_line = "entry_id" not in context and form.initial.get("example")
    if not (form.has_changed() or context["carried"] or is_from_a_line):
        query = request.GET.copy()
        query.setlist("as", ["yaml"] if to_yaml else [])
        return redirect(f"{request.path}?{query.urlencode()}")
    source = form.as_unchecked_source() if form.has_changed() or not context["carried"] else context["carried"]
    if to_yaml:
        if is_shipped and not site.is_whole(marks := site.split(source)[0]):
            source = overridable(marks, source)
        if "entry_id" not in context and not context["carried"]:
            context["typed"] = urlencode({name: request.POST[name] for name in form.fields if name in request.POST})
        context |= {"mode": "yaml", "form": YamlForm(initial={"source": source}), "carried": None}
        return render(request, "teaching/edit.html", context)
    # A new entry's form can be left before it makes an entry. If its YAML is unchanged, the form comes back as it was.
    typed = dict(parse_qsl(request.POST.get("typed", "")))
    if typed and GuidedForm(typed).as_unchecked_source().strip() == source.strip():
        form = GuidedForm(None)
        form.initial.update(typed)
        return render(request, "teaching/edit.html", context | {"mode": "guided", "form": form})
    try:
        document = _for_the_form(source, is_shipped=is_shipped)
    except BadEntry as error:
        return render(request, "teaching/edit.html", context | {"not_switched": str(error)}, status=400)
    form = NoteForm(initial=document) if is_shipped else GuidedForm(None, document)
    if not site.is_whole(document) and source.count("#") <= overridable(document).count("#"):  # no comment was added
        source = site.as_yaml(document)
    context |= {"mode": "note" if is_shipped else "guided", "form": form, "carried": source}
    context |= {"has_comments": has_comments(source), "hides_override": is_shipped and site.is_whole(document)}
    return render(request, "teaching/edit.html", context)


def carried(request: HttpRequest, *, is_shipped: bool) -> Document | None:
    """Return the unsaved YAML that the form was switched from. It has the fields that the form does not show."""
    source = request.POST.get("carried")
    try:
        return _for_the_form(source, is_shipped=is_shipped) if source else None
    except BadEntry as error:
        raise BadInput(f"This form cannot be read: {error}") from None


def has_comments(source: str) -> bool:
    """Return whether an entry's YAML has comments, which the forms cannot keep."""
    return "#" in source and source.count("#") > site.as_yaml(site.document(source)).count("#")


def overridable(marks: Document, source: str = "") -> str:
    """Return the shipped file, with what the site has added to it. If that has comments in `source`, they stay."""
    added = {name: value for name, value in marks.items() if name != "id"}
    original = shipped_yaml(str(marks["id"]))
    plain, as_written = original + (site.as_yaml(added) if added else ""), original + _ID_OR_START.sub("", source)
    with suppress(BadEntry):
        if has_comments(source) and site.document(as_written) == site.document(plain):
            return as_written
    return plain


def _for_the_form(source: str, *, is_shipped: bool) -> Document:
    """Return the fields of some YAML. Of a shipped entry that is as it was, they are only what the site has added."""
    site.overlaid({}, shipped().causes, [source])
    document = site.document(source)
    if not is_shipped:
        if not GuidedForm.can_show(document):
            raise BadEntry("the form needs a pattern, and a first example that is plain text")
        return document
    if document["id"] not in shipped().entries:
        raise BadEntry("id: must stay as it is")
    marks = {name: value for name, value in document.items() if not site.is_whole({name: value})}
    return marks if document == site.document(overridable(marks)) else document
