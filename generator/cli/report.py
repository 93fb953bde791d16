"""How findings and JSON reach the terminal."""

import json
from collections.abc import Iterable
from pathlib import Path

import click

from ..model.findings import Finding


def shown_path(file: Path) -> str:
    """Relative to the current folder when it is inside it, so that an editor can jump there."""
    return str(file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file)


def show_findings(findings: Iterable[Finding], *, err: bool = True) -> None:
    for finding in sorted(set(findings)):
        place, colour = finding.place, "red" if finding.severity == "error" else "yellow"
        kind = click.style(f"{finding.severity}[{finding.code}]", fg=colour, bold=True)
        where = f"{shown_path(place.file)}:{place.line}:{place.column}"
        click.echo(f"{where}: {kind} {finding.message}", err=err)
        if finding.hint:
            click.echo(f"  hint: {finding.hint}", err=err)


def show_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))
