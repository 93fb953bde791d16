"""Runs every family of checks over a scenario."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from generator.check import (
    board,
    cards,
    clashes,
    entries,
    ids,
    labels,
    loops,
    pictures,
    reads,
    shared_tables,
    sums,
    tables,
    texts,
    types,
    victory,
)
from generator.check.blame import on_the_variant
from generator.check.kinds import Kinds
from generator.check.quarantine import quarantined
from generator.check.search import Search
from generator.check.subject import EnoughError, Subject
from generator.check.uses import uses_of
from generator.load.scenario import Draft, load_draft
from generator.model.findings import MAX_FINDINGS, Finding, InputError, Place, has_errors
from generator.model.loaded import Loaded
from generator.play.odds.budget import OverworkedError


@dataclass(frozen=True)
class Report:
    findings: list[Finding]
    # What was neither proved nor found faulty, and how far the search went.
    coverage: list[str]
    # Only if there is no error.
    loaded: Loaded | None


def check_file(file: Path) -> Report:
    """Carries on past faults in loading, to find all that it can in one run."""
    try:
        draft = load_draft(file)
        report = _report(draft)
        if any(finding.place.file in draft.bases for finding in report.findings):
            of_base = _report(load_draft(draft.bases[0])).findings
            return replace(report, findings=on_the_variant(draft, report.findings, of_base))
        return report
    except InputError as error:
        return Report(sorted(set(error.findings)), [], None)


def check(loaded: Loaded) -> list[Finding]:
    return _report(Draft(loaded)).findings


def require_sound(loaded: Loaded) -> list[Finding]:
    """Raises InputError if there is any error; otherwise returns the warnings."""
    findings = check(loaded)
    if has_errors(findings):
        raise InputError(*findings)
    return findings


def _report(draft: Draft) -> Report:
    subject = Subject(draft)
    try:
        with suppress(EnoughError):
            _run(subject)
    except OverworkedError:
        message = "Too many of this scenario's rolls and conditions are hard to follow."
        hint = "Use fewer or simpler ones, and give each box a range with two ends, such as 0-10."
        subject.findings.add(Finding(Place(draft.loaded.files[0]), "limit", message, hint))
    findings = sorted(subject.findings)
    if len(findings) >= MAX_FINDINGS and not has_errors(subject.findings):
        # The checks that were cut short might have found an error.
        message = f"Checking stops after {MAX_FINDINGS} findings."
        findings.append(Finding(findings[-1].place, "limit", message, "Mend these first."))
    if has_errors(findings):
        return Report(findings, [], None)
    return Report(findings, subject.coverage, draft.loaded)


def _run(subject: Subject) -> None:
    """Each family leans on the ones before it having set faulty entries aside."""
    for family in (shared_tables, ids, entries, clashes, texts, cards, pictures, labels):
        family.check(subject)
    order, uses = loops.check(subject), uses_of(subject.scenario)
    reads.check(subject, uses)
    types.check(subject, uses, Kinds(subject, order))
    sums.check_lets(subject)
    tables.check_overlaps(subject)
    if subject.is_spoiled("players"):
        return
    kinds, search = Kinds(subject, order), Search(quarantined(subject))
    tables.check(subject, kinds, search)
    sums.check(subject, uses, kinds, search)
    victory.check(subject, kinds, search)
    # The board is tried in every setup, so all that is rolled must be sound.
    for finding in () if has_errors(subject.findings) else board.findings(subject.loaded):
        subject.add(finding)
