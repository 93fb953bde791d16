"""From a verb's SCENARIO arguments to scenarios that have passed their checks."""

from collections.abc import Sequence

import click

from ..check.run import check_file
from ..load.locate import find_scenarios, kind_of
from ..model.findings import Finding, InputError, Place, has_errors
from ..model.loaded import LoadedScenario
from .report import show_findings


def sound_scenarios(names: Sequence[str]) -> list[LoadedScenario]:
    return scenarios_and_warnings(names)[0]


def scenarios_and_warnings(names: Sequence[str]) -> tuple[list[LoadedScenario], list[Finding]]:
    """Shows any warnings; if any has an error, raises InputError with all their findings."""
    by_id: dict[str, LoadedScenario] = {}
    findings: list[Finding] = []
    for file in find_scenarios(names):
        report = check_file(file)
        if report.loaded is None and (kind := kind_of(file)) != "scenario":
            raise InputError(Finding(Place(file), "file", f"This is a {kind}, and not a scenario."))
        findings += report.findings
        if (loaded := report.loaded) is None:
            continue
        first = by_id.setdefault(loaded.id.casefold(), loaded)
        if first is not loaded:
            message = f"{first.files[0]} has the same id, so one would overwrite the other."
            findings.append(Finding(Place(file), "file", message, "Rename one of the files."))
    if has_errors(findings):
        raise InputError(*findings)
    show_findings(findings)
    return list(by_id.values()), findings


def sound_scenario(name: str) -> LoadedScenario:
    first, *others = sound_scenarios([name])
    if others:
        raise click.UsageError(f"'{name}' holds several scenarios; name one of them.")
    return first
