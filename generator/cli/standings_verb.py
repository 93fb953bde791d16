"""`standings`: a campaign's table, in the terminal and as a page to pin up."""

from pathlib import Path

import click
from rich.cells import cell_len

from ..load.labels import Labels
from ..play.campaign.season import Season
from ..render.print_options import PrintOptions
from ..render.standings_page import standings_document
from ..render.views.standings import standings_table, standings_view
from . import nights, options
from .printing import print_documents, print_options, without
from .report import show_findings, show_json


@click.command("standings")
@nights.folder
@options.as_json
@print_options
def command(folder: Path, as_json: bool, out: Path, printing: PrintOptions) -> None:
    """Add up the results of the campaign in FOLDER, and make a page to pin up."""
    season = nights.season_in(folder)
    show_findings(season.unplayed())
    if as_json:
        show_json([row.as_data() for row in season.standings])
    else:
        _show(season)
        printing = nights.to_print_campaign(season, printing)
        print_documents([standings_document(season, out, printing)], out)


def _show(season: Season) -> None:
    say = Labels(season.folder.all_scenarios[0].game)
    view = standings_view(season, say)
    lines = standings_table(view, say)
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    click.echo(f"{season.folder.title}. {view.when}")
    for line in lines:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)]
        cells = [gap + cell for gap, cell in zip(gaps, line, strict=True)]
        click.echo("  ".join([cells[0], line[1] + gaps[1], *cells[2:]]))


without(command, "--card-size", "--card-sides", "--odds", "--url", "--as-written")
