"""`import`: notes or a dice table as a scenario's YAML."""

from pathlib import Path

import click

from ..exchange.read.formats import FORMATS, read_file
from .creating import create
from .report import show_findings


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "kind",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="The file's format, if its name does not say.",
)
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="NAME.yaml",
    help="Write the scenario to this new file instead of printing it.",
)
def command(file: Path, kind: str | None, save: Path | None) -> None:
    """Print a scenario made from notes, a Word file, a CSV or TSV table, or a Foundry RollTable.

    Whatever is guessed or skipped is reported.
    """
    draft = read_file(file, kind, save)
    if save:
        create(save, draft.yaml())
        for name, content in draft.pictures.items():
            create(save.parent / name, content)
    else:
        # As bytes, so that a file made with > is UTF-8 whatever the terminal's encoding.
        click.echo(draft.yaml().encode(), nl=False)
    show_findings(draft.notes)
