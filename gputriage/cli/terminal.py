"""Shows a diagnosis in a terminal. Everything goes through `Text`, so nothing from a log is markup."""

import sys
from collections.abc import Sized
from functools import partial

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from common.text import printable
from kb.engine import wording
from kb.engine.result import Diagnosis, Difference, Finding, Ruling, Step

_COLOURS = {"cause": "red", "symptom": "yellow", "unknown": "magenta", "clean": "green", "unsure": "default"}
_WIDEST = 110
_EVIDENCE_LINES = 3
_EVIDENCE_CHARS = 400
_MOST_DIFFERENCES = 40
_printable = partial(printable, instead=" ")


def show(diagnosis: Diagnosis, *, explain: bool, differences: list[Difference] | None = None) -> None:
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
    page = _Page(highlight=False)
    page.width = min(page.width, _WIDEST)
    lead, headline = wording.lead(diagnosis), wording.headline(diagnosis)
    status = Text(f" {headline.heading.upper()} ", f"bold reverse {_COLOURS[headline.tone]}")
    if lead:
        page.print(Text.assemble(status, (f"  {lead['confidence']}" * (diagnosis["verdict"] == "cause"), "dim")))
        culprits = ", ".join(map(wording.describe_culprit, diagnosis["culprits"]))
        page.answer(lead, {"Began on": culprits, **dict(wording.describe_progress(diagnosis))})
    else:
        page.print(status, _text(headline.title, "bold"), _text(headline.summary), sep="\n")
        page.details(dict(wording.describe_progress(diagnosis)))
    page.notes("Not read", wording.describe_unread(diagnosis))
    page.steps("What to check", list(headline.checks))
    if differences is not None:
        page.differences(differences)
    similar = [f"{other['title']} (`{other['entry']}`)" for other in diagnosis["similar"]]
    page.notes("Similar, but perhaps unrelated", similar)
    for role, title in (
        ("alternative", "Other explanations"),
        ("consequence", "What followed"),
        ("warning", "Worth a look"),
        ("harmless", "Safe to ignore"),
    ):
        page.findings(title, wording.others(diagnosis, role))
    facts = [f"{label}: {value}" for label, value in wording.describe_facts(diagnosis["facts"])]
    page.notes("Environment", [", ".join(facts)] if facts else [])
    page.rulings(diagnosis["explanation"] if explain else [])


def _text(words: str, style: str = "") -> Text:
    """Return an entry's words for the terminal, with what is between backticks coloured as code."""
    parts = _printable(words).split("`")
    return Text.assemble(*((part, "cyan" if number % 2 else "") for number, part in enumerate(parts)), style=style)


class _Page(Console):
    def answer(self, lead: Finding, details: dict[str, str]) -> None:
        self.print(_text(lead["title"], "bold"), _text(lead["summary"]), sep="\n")
        for note in filter(None, [lead["note"], lead["site_note"]]):
            self.print(_text(note, "italic"))
        self.details(details)
        self.print()
        shown = wording.distinct_evidence(lead)[:_EVIDENCE_LINES]
        for evidence in shown:
            text = evidence["text"][:_EVIDENCE_CHARS] + "…" * (len(evidence["text"]) > _EVIDENCE_CHARS)
            self._indented(Text(_printable(f"{evidence['file']}:{evidence['line']}"), "dim"), 2)
            self._indented(Text(_printable(text)), 4)
        if lead["count"] > len(shown):
            self._indented(Text(f"{lead['count']:,} such lines in all", "dim"), 2)
        self.steps("What to do", lead["fixes"])
        self.steps("Check it", lead["checks"])
        self.notes("Avoid", lead["avoid"])

    def details(self, details: dict[str, str]) -> None:
        for label, detail in details.items():
            if detail:
                self.print(Text.assemble((f"{label}: ", "bold"), _printable(detail)))

    def findings(self, title: str, findings: list[Finding]) -> None:
        self._heading(title, findings)
        for finding in findings:
            first = finding["evidence"][0]
            details = [f"{first['file']}:{first['line']}", wording.describe_ranks(finding["ranks"])]
            if finding["role"] == "alternative":
                details.insert(0, finding["confidence"])
            where = _printable(f" ({', '.join(filter(None, details))})")
            self._item("-", Text.assemble(_text(finding["title"]), (where, "dim")))
            if finding["note"]:
                self._indented(_text(finding["note"], "dim"), 5)
            elif finding["role"] == "alternative" and finding["checks"]:
                self._indented(_text(finding["checks"][0]["text"], "dim"), 5)
                self._command(finding["checks"][0])

    def differences(self, differences: list[Difference]) -> None:
        from kb.engine.comparison import label_of

        self.print(Text("\nWhat changed", "bold"))
        if not differences:
            self._indented(Text("Nothing that both logs print."), 2)
            return
        table = Table(box=None, header_style="dim", pad_edge=False)
        for title in "", "Good run", "This run":
            table.add_column(title, overflow="fold")
        for item in differences[:_MOST_DIFFERENCES]:
            sides = (Text("not printed", "dim") if v is None else Text(v or '""') for v in (item["good"], item["bad"]))
            table.add_row(Text(_printable(label_of(item["name"])), "cyan"), *sides)
        self._indented(table, 2)
        if len(differences) > _MOST_DIFFERENCES:
            self._indented(Text(f"{len(differences) - _MOST_DIFFERENCES} more are in --json", "dim"), 2)

    def notes(self, title: str, notes: list[str]) -> None:
        self._heading(title, notes)
        for note in notes:
            self._item("-", _text(note))

    def rulings(self, rulings: list[Ruling]) -> None:
        self._heading("Why this answer", rulings)
        for ruling in rulings:
            where = _printable(f"{ruling['file']}:{ruling['line']}")
            effect = wording.describe_effect(ruling)
            self._item("-", Text.assemble((effect, "bold"), (f"  {where}, by {ruling['rule']}", "dim")))
            self._indented(_text(ruling["reason"]), 5)

    def steps(self, title: str, steps: list[Step]) -> None:
        self._heading(title, steps)
        for number, step in enumerate(steps, 1):
            label = _printable(wording.step_label(step))
            self._item(f"{number}.", Text.assemble((label and f"{label}: ", "bold"), _text(step["text"])))
            self._command(step)
            if step["caution"]:
                self._indented(_text(f"Caution: {step['caution']}", "yellow"), 5)

    def _command(self, step: Step) -> None:
        # Left for the terminal to wrap, so that it can be copied whole.
        for line in (step["command"] or "").splitlines():
            self.print(Text(f"       {_printable(line)}", "cyan"), soft_wrap=True)

    def _heading(self, title: str, items: Sized) -> None:
        if items:
            self.print(Text(f"\n{title}", "bold"))

    def _item(self, marker: str, text: Text) -> None:
        row = Table.grid(padding=(0, 1))
        row.add_column(width=max(2, len(marker)), justify="right")
        row.add_column(overflow="fold")
        row.add_row(marker, text)
        self._indented(row, 2)

    def _indented(self, content: RenderableType, columns: int) -> None:
        self.print(Padding(content, (0, 0, 0, columns), expand=False))
