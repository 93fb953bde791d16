"""Runs every check over a scenario, stage by stage."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..load.scenario import PartialScenario, load_partial
from ..model.findings import MAX_FINDINGS, Finding, InputError, Place, has_errors
from ..model.loaded import LoadedScenario
from ..play.budget import OverworkedError
from .blame import on_the_variant
from .board import layout
from .context import Analysis, CheckContext, StopCheckingError
from .formulas import arithmetic, loops, reads, types
from .outcomes import tables, victory
from .quarantine import FaultyEntries, entries_broken_by
from .structure import clashes, companion_keys, ids, referee, shared_tables, sides
from .text import cards, dashes, glyphs, labels, pictures, references


@dataclass(frozen=True)
class Stage:
    """Its checks can run in any order. They pass over what earlier stages found faulty."""

    checks: Sequence[Callable[[CheckContext], None]]
    needs_player_counts: bool = False
    needs_no_error: bool = False


STAGES = (
    Stage([shared_tables.check]),
    Stage([ids.check, clashes.check, pictures.check, labels.check, glyphs.check, dashes.check]),
    Stage([referee.check]),
    Stage([companion_keys.check, sides.check, references.check, cards.check, loops.check]),
    Stage([reads.check]),
    Stage([types.check]),
    Stage([arithmetic.check_lets, tables.check_overlaps]),
    Stage([tables.check, arithmetic.check, victory.check], needs_player_counts=True),
    Stage([layout.check], needs_no_error=True),
)


@dataclass(frozen=True)
class Report:
    findings: list[Finding]
    # What was neither proved nor found faulty, and how far the search went.
    unproved: list[str]
    # Only if there is no error.
    loaded: LoadedScenario | None


def check_file(file: Path) -> Report:
    """Carries on past faults in loading, to find all that it can in one run."""
    try:
        partial = load_partial(file)
        report = _report(partial)
        if any(finding.place.file in partial.bases for finding in report.findings):
            of_base = _report(load_partial(partial.bases[0])).findings
            return replace(report, findings=on_the_variant(partial, report.findings, of_base))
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


def _report(partial: PartialScenario) -> Report:
    """With a referee, the whole must be sound, and so must the part that the players have."""
    if partial.loaded.referee is None:
        return _run_stages(partial)
    whole = _run_stages(replace(partial, loaded=partial.loaded.referee))
    hint = "Mark this entry for: referee too, or leave the referee's entry out of it."
    leaks = [
        Finding(one.place, "referee", f"Without the referee's entries: {one.message}", hint)
        for one in (_run_stages(partial).findings if whole.loaded else ())
        if one.severity == "error"
    ]
    loaded = partial.loaded if whole.loaded and not leaks else None
    return Report(sorted(whole.findings + leaks), whole.unproved, loaded)


def _run_stages(partial: PartialScenario) -> Report:
    found, unproved = {*partial.errors, *partial.loaded.warnings}, list[str]()
    lost = frozenset(entry for path in partial.lost for entry in entries_broken_by(path))
    analysis = Analysis(partial, FaultyEntries(lost))
    for stage in STAGES:
        lacks_counts = stage.needs_player_counts and ("players",) in analysis.faulty
        if lacks_counts or (stage.needs_no_error and has_errors(found)):
            break
        contexts = [CheckContext(analysis) for _ in stage.checks]
        finished = list(map(_run, stage.checks, contexts))
        found.update(*(context.findings for context in contexts))
        unproved += (line for context in contexts for line in context.unproved)
        if not all(finished) or len(found) >= MAX_FINDINGS:
            break
        if faulty := {entry for context in contexts for entry in context.found_faulty}:
            analysis = Analysis(partial, FaultyEntries(analysis.faulty.paths | faulty))
    findings = sorted(found)[:MAX_FINDINGS]
    if len(findings) == MAX_FINDINGS and not has_errors(findings):
        # The checks that were cut short might have found an error.
        message = f"Checking stops after {MAX_FINDINGS} findings."
        findings.append(Finding(findings[-1].place, "limit", message, "Mend these first."))
    if has_errors(findings):
        return Report(findings, [], None)
    return Report(findings, unproved, partial.loaded)


def _run(one_check: Callable[[CheckContext], None], context: CheckContext) -> bool:
    """False if checking cannot go on."""
    try:
        one_check(context)
    except StopCheckingError:
        return False
    except OverworkedError:
        message = "Too many of this scenario's rolls and conditions are hard to follow."
        hint = "Use fewer or simpler ones, and give each box a range with two ends, such as 0-10."
        context.findings.add(Finding(Place(context.loaded.files[0]), "limit", message, hint))
        return False
    return True
