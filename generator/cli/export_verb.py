"""`export`: a scenario in another tool's format."""

from pathlib import Path

import click

from ..exchange.write.formats import FORMATS, export
from ..render.files import write_file
from . import options
from .report import show_findings, shown_path
from .scenarios import sound_scenario


@click.command("export")
@options.scenario
@click.option(
    "--to",
    "kind",
    required=True,
    type=click.Choice(FORMATS, case_sensitive=False),
    help="The whole scenario as Markdown, or each dice table for Foundry or a spreadsheet.",
)
@options.as_written
@options.out
def command(name: str, kind: str, as_written: bool, out: Path) -> None:
    """Write a scenario for a forum or wiki, or its tables for Foundry VTT or a spreadsheet."""
    loaded = sound_scenario(name)
    made = export(loaded, kind, as_written=as_written)
    show_findings(made.warnings)
    for file, content in made.files.items():
        path = out / "exports" / loaded.id / file
        write_file(path, content)
        click.echo(f"Made {shown_path(path)}")
