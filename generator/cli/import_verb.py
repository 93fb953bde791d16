"""`import`: notes or a dice table as a scenario's YAML."""

from pathlib import Path

import click

from generator.cli.report import show_findings
from generator.exchange.read.formats import READERS, read_file


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "kind",
    type=click.Choice(list(READERS), case_sensitive=False),
    help="The file's format, if its name does not say.",
)
def command(file: Path, kind: str | None) -> None:
    """Print a scenario made from Markdown notes, a CSV or TSV table, or a Foundry RollTable.

    Whatever is guessed or skipped is reported beside it. To keep the scenario:

    \b
        skirmishpress import notes.md > ambush.yaml
    """
    draft = read_file(file, kind)
    # As bytes, so that the file is UTF-8 whatever the terminal's encoding.
    click.echo(draft.yaml().encode(), nl=False)
    show_findings(draft.notes)
