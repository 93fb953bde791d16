"""`night`: one PDF for a whole game night."""

from dataclasses import replace
from pathlib import Path

import click

from ..check.run import require_sound
from ..check.text.glyphs import night_glyphs
from ..dice.seeds import normalise_seed
from ..load.night import NightFile, load_night
from ..model.findings import Finding, InputError
from ..play.night import Seated, rematches, roll_table, seat_night, strangers
from ..play.setup import Setup
from ..render.links import site_address
from ..render.night_pack import night_document, referees_document
from ..render.print_options import PrintOptions
from . import options
from .pinning import seed_that_suits
from .printing import print_documents, print_options
from .report import show_findings


@click.command("night")
@click.argument("path", metavar="NIGHT.yaml", type=click.Path(path_type=Path))
@click.option(
    "--table", "only", type=options.WholeNumber(1), metavar="N", help="Print this table alone."
)
@options.seed
@click.option("--no-rules", is_flag=True, help="Skip the rule sheets.")
@print_options
def command(
    path: Path,
    only: int | None,
    seed: str | None,
    no_rules: bool,
    out: Path,
    printing: PrintOptions,
) -> None:
    """Make one PDF for the night, collated by table, to print on both sides.

    Options given here win over the night file's own.
    """
    file = load_night(path)
    show_findings(file.warnings)
    for loaded in {id(loaded): loaded for loaded in file.scenarios.values()}.values():
        show_findings(require_sound(loaded))
    if unprintable := night_glyphs(file, printing.stylesheet):
        raise InputError(*unprintable)
    everyone = seat_night(file)
    show_findings(strangers(file, everyone))
    tables = [table for table in everyone if only in (None, table.number)]
    if not tables:
        numbers = ", ".join(str(table.number) for table in everyone)
        raise click.BadParameter(f"The tables are {numbers}.", param_hint="--table")

    def roll(seed: str) -> list[tuple[Seated, Setup]]:
        return [
            (one, roll_table(file, one, seed, as_written=printing.as_written)) for one in tables
        ]

    given = file.night.seed or None if seed is None else seed
    seed = seed_that_suits(roll) if given is None else normalise_seed(given)
    rolled, printing = roll(seed), _with_the_files_own(file, printing)
    document = night_document(
        rolled,
        path,
        out,
        printing,
        title=file.night.title,
        seed=seed,
        rule_sheets=file.night.rule_sheets and not no_rules,
        whole=only is None,
    )
    print_documents([document, *referees_document(rolled, document, printing)], out)
    for table in tables:
        click.echo(f"Table {table.number}, {table.loaded.scenario.title}: {', '.join(table.names)}")
    for one, other in rematches(file, tables):
        click.echo(f"{one} and {other} have played each other before.")
    if given is None:
        click.echo(f"To roll the same again, add this line to {path.name}:  seed: {seed}")


def _with_the_files_own(file: NightFile, printing: PrintOptions) -> PrintOptions:
    night, typed = file.night, click.get_current_context().params
    try:
        url = printing.url or (site_address(night.url) if night.url else None)
    except ValueError as error:
        raise InputError(Finding(file.places.at(("url",)), "value", str(error))) from None
    return replace(printing, paper=typed["paper"] or night.paper, url=url)
