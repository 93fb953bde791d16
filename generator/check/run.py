"""Runs every family of checks over a scenario."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ..load.scenario import PartialScenario, load_partial
from ..model.findings import MAX_FINDINGS, Finding, InputError, Place, has_errors
from ..model.loaded import LoadedScenario
from ..play.budget import OverworkedError
from . import (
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
from .blame import on_the_variant
from .kinds import ValueTypes
from .quarantine import quarantined
from .search import Search
from .subject import StopCheckingError, Subject
from .uses import uses_of


@dataclass(frozen=True)
class Report:
    findings: list[Finding]
    # What was neither proved nor found faulty, and how far the search went.
    coverage: list[str]
    # Only if there is no error.
    loaded: LoadedScenario | None


def check_file(file: Path) -> Report:
    """Carries on past faults in loading, to find all that it can in one run."""
    try:
        draft = load_partial(file)
        report = _report(draft)
        if any(finding.place.file in draft.bases for finding in report.findings):
            of_base = _report(load_partial(draft.bases[0])).findings
            return replace(report, findings=on_the_variant(draft, report.findings, of_base))
        return report
    except InputError as error:
        return Report(sorted(set(error.findings)), [], None)


def check(loaded: LoadedScenario) -> list[Finding]:
    return _report(PartialScenario(loaded)).findings


def require_sound(loaded: LoadedScenario) -> list[Finding]:
    """Raises InputError if there is any error; otherwise returns the warnings."""
    findings = check(loaded)
    if has_errors(findings):
        raise InputError(*findings)
    return findings


def _report(draft: PartialScenario) -> Report:
    subject = Subject(draft)
    try:
        with suppress(StopCheckingError):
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
    types.check(subject, uses, ValueTypes(subject, order))
    sums.check_lets(subject)
    tables.check_overlaps(subject)
    if subject.is_spoiled("players"):
        return
    kinds, search = ValueTypes(subject, order), Search(quarantined(subject))
    tables.check(subject, kinds, search)
    sums.check(subject, uses, kinds, search)
    victory.check(subject, kinds, search)
    # The board is tried in every setup, so all that is rolled must be sound.
    for finding in () if has_errors(subject.findings) else board.findings(subject.loaded):
        subject.add(finding)
