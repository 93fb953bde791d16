"""How findings, JSON and files that were kept reach the terminal."""

import json
from collections.abc import Iterable
from pathlib import Path

import click

from ..model.findings import Finding
from ..render.ownership import Saved

_KEPT_BECAUSE = {
    "changed": "has been changed since it was made",
    "other source": "was made from another file",
    "not ours": "is not known to be this command's own",
}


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


def show_kept(saved: Saved) -> None:
    if saved.kept:
        file, cause = saved.kept[0]
        # A document has a PDF and an HTML file; anything else is a folder.
        is_folder = saved.stem.is_dir()
        others = f", and {len(saved.kept) - 1} more" if saved.kept[1:] and is_folder else ""
        click.echo(
            f"Kept {shown_path(file)}, which {_KEPT_BECAUSE[cause]}{others}. The new one is "
            f"{'in ' * is_folder}{shown_path(saved.stem)}{file.suffix * (not is_folder)}",
            err=True,
        )


def show_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))
