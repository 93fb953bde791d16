"""`next`: seats a campaign's next night."""

from pathlib import Path

import click

from ..exchange.night_text import night_text
from ..play.night import roll_table
from . import nights
from .creating import create
from .report import show_findings, shown_path


@click.command("next")
@nights.folder
@click.option("--absent", multiple=True, metavar="NAME", help="Someone who cannot come this time.")
def command(folder: Path, absent: tuple[str, ...]) -> None:
    """Seat the next night of the campaign in FOLDER, and write its file under nights/.

    No file is ever overwritten.
    """
    season = nights.season_in(folder)
    show_findings(season.unplayed())
    file, plan = season.next_night(absent)
    for table in plan.tables:
        roll_table(file, table, file.night.seed, as_written=False)
    create(file.path, night_text(file, plan, absent))
    nights.show_seats(plan)
    click.echo(f'Next: skirmishpress night "{shown_path(file.path)}"')
