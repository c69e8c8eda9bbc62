"""The editor's three forms. Each turns what was typed into an entry's YAML, and keeps the fields it does not show."""

import re
from collections.abc import Mapping
from functools import partial
from itertools import count, groupby
from typing import Any

from django import forms
from django.utils.text import slugify

from common.text import HIDDEN
from kb.current import current, site_sources
from kb.engine.authoring import MOST_EXAMPLE_CHARS, cleaned, site
from kb.engine.diagnose import diagnose_texts
from kb.engine.wording import OWNERS
from kb.views import FAMILIES
from teaching.patterns import suggested_pattern, trial

Document = dict[str, Any]
_LEVELS = {
    "failure": "It is why the job failed",
    "risk": "It is a risk, but jobs go on",
    "harmless": "It is harmless, and can be ignored",
}
_PLAIN_FIELDS = ("title", "summary", "owner", "level", "retry", "disabled")
_FEWEST_STEPS = 3
_SHOWN_AS = {"patterns": "pattern", "examples": "example"}  # the form's field for each of an entry's lists


class _Text(forms.CharField):
    def __init__(self, rows: int, placeholder: str = "", *, is_code: bool = False, **options: Any) -> None:
        looks = {"spellcheck": "false"} if is_code else {"class": "words"}
        super().__init__(widget=forms.Textarea({"rows": rows, "placeholder": placeholder} | looks), **options)

    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).replace("\r\n", "\n")

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.to_python(initial) != self.to_python(data)

    def prepare_value(self, value: Any) -> Any:
        return value and site.spelled_out(value.replace("\r\n", "\n"))


def _causes() -> list[Any]:
    """Return the causes to choose from, without the symptoms, which any other finding would outrank."""
    causes = [cause for cause in current().causes.values() if cause.kind == "cause"]
    by_family = groupby(causes, lambda cause: cause.id.partition(".")[0])
    groups = [(FAMILIES.get(name, name), [(c.id, c.meaning) for c in members]) for name, members in by_family]
    return [("", "Choose the nearest"), *groups]


def _is_same(typed: Document, stored: Document, field: str) -> bool:
    return bool(typed[field]) and typed[field] == (stored.get(field) or "").strip()


def _labelled(labels: Mapping[str, object], found: re.Match[str]) -> str:
    return f"{found[1]}{labels[found[2]]}: " if found[2] in labels else found[0]


class EntryForm(forms.Form):
    def as_source(self) -> str:
        raise NotImplementedError

    def in_own_words(self, problem: str) -> str:
        """Return a problem with an entry, which names a field of its YAML, with that field's label in this form."""
        labels = {name: self[name].label for name in self.fields}
        labels |= {name: labels[field] for name, field in _SHOWN_AS.items() if field in labels}
        labels |= {"fixes": "What to do"} if "fix_0" in labels else {}
        return re.sub(r"(^|[:;] )([a-z_]+)(?:\.\w+)*: ", partial(_labelled, labels), problem)

    def as_unchecked_source(self) -> str:
        """Return the YAML of what has been typed so far, which need not be valid."""
        self.cleaned_data = {name: field.to_python(self[name].data) for name, field in self.fields.items()}
        return self.as_source()


class YamlForm(EntryForm):
    source = _Text(30, is_code=True, label="The entry", max_length=site.MAX_SOURCE_CHARS)

    def as_source(self) -> str:
        return f"{self.cleaned_data['source']}\n"


class NoteForm(EntryForm):
    site_note = _Text(
        4,
        "On our cluster, ask for the big-memory partition.",
        label="A note for this site",
        required=False,
        help_text="Markdown. It is shown with the entry's answer, and stays when the entry is upgraded.",
    )
    disabled = forms.BooleanField(label="Disable this entry", required=False, help_text="No log will get it.")

    def as_source(self) -> str:
        kept = {name: value for name, value in self.initial.items() if name not in self.fields}
        return site.as_yaml(kept | {name: value for name, value in self.cleaned_data.items() if value})


class GuidedForm(EntryForm):
    example = _Text(
        3,
        "Paste the line that gives the failure away",
        is_code=True,
        label="The line in the log",
        max_length=MOST_EXAMPLE_CHARS,
        help_text="Everyone who can sign in can read it, so take out what is private.",
    )
    pattern = _Text(
        2,
        "Leave this empty for a suggestion",
        is_code=True,
        required=False,
        help_text=r"A regular expression. `\S+` stands for any word, `\d+` for a number and `.*` for anything.",
    )
    level = forms.ChoiceField(label="What the line means", choices=_LEVELS, initial="failure", widget=forms.RadioSelect)
    title = forms.CharField(max_length=100, help_text="What broke, in plain words.")
    summary = _Text(3, label="Why it happens", help_text="Two or three sentences. Code goes between backticks.")
    cause = forms.ChoiceField(label="Kind of failure", choices=_causes)
    owner = forms.ChoiceField(label="Whose problem", choices=OWNERS, initial="environment")
    retry = forms.BooleanField(label="Running the job again unchanged can help", required=False)
    disabled = forms.BooleanField(label="Disable this entry", required=False)

    def __init__(self, data: Any, document: Document | None = None, example: str = "") -> None:
        super().__init__(data, initial={"example": example, "pattern": suggested_pattern(example)})
        self._document = document or {}
        fixes: list[Document] = self._document.get("fixes", [])
        self._fixes = fixes + [{}] * max(1, _FEWEST_STEPS - len(fixes))  # with room for one more
        for number, fix in enumerate(self._fixes):
            label = f"Step {number + 1}"
            self.fields[f"fix_{number}"] = _Text(2, label=label, required=not number, initial=fix.get("text"))
            self.fields[f"command_{number}"] = _Text(
                1, "Optional", is_code=True, label=f"{label}'s command", required=False, initial=fix.get("command")
            )
        if document:
            pattern = document["patterns"][0]
            self.initial = document | {"example": document["examples"][0]}
            self.initial["pattern"] = pattern if isinstance(pattern, str) else pattern["match"]
            del self.fields["cause"]  # it is a part of the id
        else:
            del self.fields["disabled"]

    @staticmethod
    def can_show(document: Document) -> bool:
        example = next(iter(document.get("examples", [])), None)
        return bool(document.get("patterns")) and isinstance(example, str) and not HIDDEN.search(example)

    def steps(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"fix_{number}"], self[f"command_{number}"]) for number in range(len(self._fixes))]

    def clean_example(self) -> str:
        """Return the example as the engine reads it, without colours."""
        return HIDDEN.sub("", cleaned(self.cleaned_data["example"].encode())).strip()

    def clean(self) -> None:
        fields = self.cleaned_data
        if "example" in fields and "pattern" in fields:
            fields["pattern"] = fields["pattern"] or suggested_pattern(fields["example"])
            if problem := trial(fields["pattern"], fields["example"]).problem:
                self.add_error("pattern", problem)
        for fix, command in self.steps():
            if fields.get(command.name) and fields.get(fix.name) == "":
                self.add_error(fix.name, "Say what this command does.")

    def as_source(self) -> str:
        fields = self.cleaned_data
        fields["pattern"] = fields["pattern"] or suggested_pattern(fields["example"])
        data = {name: value for name, value in (self._document or self._start()).items() if name not in _PLAIN_FIELDS}
        plain = {name: fields[name] for name in _PLAIN_FIELDS if fields.get(name)}
        first, *patterns = data.get("patterns", [""])
        stored = first if isinstance(first, str) else first["match"]
        # The form trims what it is sent, but a space at either end of a pattern changes what it matches.
        pattern = stored if stored.strip() == fields["pattern"] else fields["pattern"]
        data["patterns"] = [pattern if isinstance(first, str) else first | {"match": pattern}]
        data["patterns"] += patterns
        data["fixes"] = self._typed_steps()
        data["examples"] = [fields["example"], *data.get("examples", [])[1:]]
        return site.as_yaml({"id": data["id"], "cause": data["cause"]} | plain | data)

    def _typed_steps(self) -> list[Document]:
        """Return the steps, each with the fields that the form does not show, such as its caution.

        Those follow a step that was moved: it is known by its text, or else by its command, or else by its place.
        """
        fields, places = self.cleaned_data, range(len(self._fixes))
        typed = [{"text": fields[f"fix_{place}"], "command": fields[f"command_{place}"]} for place in places]
        unclaimed, earlier = dict(enumerate(self._fixes)), {}
        for names in ("text", "command"), ("text",), ("command",):
            for place, step in enumerate(typed):
                same = (old for old, fix in unclaimed.items() if all(_is_same(step, fix, n) for n in names))
                if place not in earlier and (old := next(same, None)) is not None:
                    earlier[place] = unclaimed.pop(old)
        steps = (
            earlier.get(place, unclaimed.get(place, {})) | step
            for place, step in enumerate(typed)
            if any(step.values())
        )
        return [{name: value for name, value in step.items() if value} for step in steps]

    def _start(self) -> Document:
        """Return the fields of a new entry. It wins on its own line, whatever the log level or other entries."""
        fields, kb = self.cleaned_data, current()
        name = slugify(fields["title"]).replace("_", "-")[:50].strip("-") or "entry"
        taken = {*kb.entries, *site_sources()}
        ids = (f"{fields['cause']}.site-{name}{f'-{number}' if number > 1 else ''}" for number in count(1))
        found = [finding["entry"] for finding in diagnose_texts(fields["example"], kb)["findings"]]
        rivals = sorted({entry for entry in found if entry and kb.entries[entry].patterns})
        start = {"id": next(entry_id for entry_id in ids if entry_id not in taken), "cause": fields["cause"]}
        return start | {"specificity": "specific", "trust_warnings": True} | ({"replaces": rivals} if rivals else {})
