"""`battle`: a starter battle file for one table of a night."""

from pathlib import Path

import click

from ..exchange.battle_text import battle_text
from ..load.locate import BATTLES
from ..model.findings import Finding, InputError, Place
from ..play.night import roll_table
from . import nights, options
from .creating import create


@click.command("battle")
@nights.night
@click.argument("number", metavar="TABLE", type=options.WholeNumber(1))
@click.option(
    "--printed-in",
    "out",
    type=click.Path(file_okay=False, path_type=Path),
    default="build",
    metavar="DIR",
    help="Where the night was printed, if not under build/.",
)
def command(path: Path, number: int, out: Path) -> None:
    """Write a battle file for one table, with its names, rolls and empty boxes in place.

    In a campaign it goes under battles/, where it counts once it is filled in.
    """
    evening, season = nights.evening_of(path, out, adds_to_pack=True)
    tables = {table.number: table for table in evening.plan.tables}
    if number not in tables:
        raise click.BadParameter(
            f"The tables are {', '.join(map(str, tables))}.", param_hint="TABLE"
        )
    if not (evening.file.night.seed or evening.earlier):
        message = "This night has no seed and has not been printed, so its rolls are not settled."
        raise InputError(Finding(Place(path), "missing-key", message, "Add seed: and any word."))
    setup = roll_table(evening.file, tables[number], evening.seed, as_written=False)
    file = path.with_name(f"{path.stem}-table-{number}.yaml")
    if season:
        file = season.folder.path.parent / BATTLES / f"night-{file.name}"
    create(file, battle_text(tables[number], setup, file.parent))
