"""`check`: the faults in scenarios and a club's files, before anything is printed."""

import sys
from collections import Counter
from pathlib import Path

import click

from ..check.run import check_file
from ..load.locate import find_campaign, find_scenarios, kind_of
from ..model.findings import Finding, InputError
from . import options
from .report import show_findings, show_json, shown_path


@click.command("check")
@options.scenarios
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@options.as_json
def command(names: tuple[str, ...], strict: bool, as_json: bool) -> None:
    """Find the faults in scenarios: in their tables, formulas, victory rules and text.

    It also takes night files, battle files and a campaign's folder.
    """
    found: set[Finding] = set()
    files: dict[Path, Path] = {}
    for some in [[name] for name in names] or [[]]:
        try:
            campaign = find_campaign(Path(some[0])) if some else None
            files |= {
                one.resolve(): one for one in ([campaign] if campaign else find_scenarios(some))
            }
        except InputError as error:
            found.update(error.findings)
    notes, kinds = [], Counter[str]()
    for file in files.values():
        kinds[kind := kind_of(file)] += 1
        if kind == "scenario":
            report = check_file(file)
            found.update(report.findings)
            notes += [f"{shown_path(file)}: not proved: {note}" for note in report.unproved]
        else:
            # Only a club's files pay for this import.
            from ..check.club import check_club_file

            findings, omissions = check_club_file(file)
            found.update(findings)
            for note in omissions:
                click.echo(note, err=as_json)
    errors = sum(finding.severity == "error" for finding in found)
    if as_json:
        show_json([one.as_data(shown_path(one.place.file)) for one in sorted(found)])
    else:
        show_findings(found, err=False)
    for note in notes:
        click.echo(note, err=as_json)
    if not as_json:
        counts = f"{_count(errors, 'error')} and {_count(len(found) - errors, 'warning')}"
        unproved = f"{_count(len(notes), 'point')} not proved"
        verdicts = [counts] * bool(found) + [unproved] * bool(notes)
        checked = ", ".join(_count(count, kind) for kind, count in kinds.items()) or "no scenarios"
        click.echo(f"Checked {checked}: {'; '.join(verdicts) or 'no faults'}.")
    if errors or (strict and found):
        sys.exit(1)


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
