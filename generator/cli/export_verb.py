"""`export`: a scenario in another tool's format."""

from pathlib import Path

import click

from ..exchange.write.formats import FORMATS, export
from ..render.ownership import save
from . import options
from .report import show_findings, show_kept, shown_path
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
    contents = {f"/{file}": content for file, content in made.files.items()}
    saved = save(out / "exports" / loaded.id, contents, loaded.files[:1], out)
    show_kept(saved)
    for file in made.files:
        click.echo(f"Made {shown_path(saved.stem / file)}")
