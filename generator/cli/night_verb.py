"""`night`: one PDF for a whole game night."""

from dataclasses import replace
from pathlib import Path

import click

from ..render.night_pack import night_documents
from ..render.print_options import PrintOptions
from . import nights, options
from .printing import print_documents, print_options


@click.command("night")
@nights.night
@click.option(
    "--table",
    "asked_for",
    type=options.WholeNumber(1),
    multiple=True,
    metavar="N",
    help="Print this table again, in a file of its own.",
)
@click.option("--changed", is_flag=True, help="Print the tables that have changed since the pack.")
@options.seed
@click.option("--no-rules", is_flag=True, help="Skip the rule sheets.")
@print_options
def command(
    path: Path,
    asked_for: tuple[int, ...],
    changed: bool,
    seed: str | None,
    no_rules: bool,
    out: Path,
    printing: PrintOptions,
) -> None:
    """Make one PDF for the night, collated by table, to print on both sides.

    Options given here win over the night file's own.
    """
    whole = not (asked_for or changed)
    evening, season = nights.evening_of(path, out, seed=seed, adds_to_pack=not whole)
    file, plan = evening.file, evening.plan
    if set(asked_for).difference(numbers := [table.number for table in plan.tables]):
        message = f"The tables are {', '.join(map(str, numbers))}."
        raise click.BadParameter(message, param_hint="--table")
    tables = plan.tables if whole else evening.to_reprint(asked_for)
    printing = nights.with_the_files_own(file.night, file.places, printing)
    if not click.get_current_context().params["card_sides"]:
        # The pack is printed on both sides anyway.
        printing = replace(printing, cards=replace(printing.cards, sides="long-edge"))
    if tables:
        rule_sheets = file.night.rule_sheets and not no_rules
        documents = night_documents(
            tables, evening, season, out, printing, rule_sheets=rule_sheets, whole=whole
        )
        print_documents(documents, out)
    else:
        click.echo("No table needs printing.")
    for note in (note for one in tables for roster in one.players for note in roster.omissions):
        click.echo(note, err=True)
    nights.show_seats(plan, [table.number for table in tables] or [0])
    for number in [] if whole else evening.closed:
        click.echo(f"Table {number} is no longer in use.")
    nights.remember(evening, out)
    if seed is None and not file.night.seed:
        click.echo(f"To roll the same again, add this line to {path.name}:  seed: {evening.seed}")
