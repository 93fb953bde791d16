"""`book`: scenarios bound as one volume."""

from pathlib import Path

import click

from ..render.book import book_document
from ..render.print_options import PrintOptions
from . import options
from .printing import print_documents, print_options, without
from .scenarios import sound_scenarios


@click.command("book")
@options.scenarios
@click.option("--title", default="", help="The title on the cover.")
@click.option("--booklet", is_flag=True, help="Two pages to a side, to fold and staple.")
@print_options
def command(
    names: tuple[str, ...], title: str, booklet: bool, out: Path, printing: PrintOptions
) -> None:
    """Bind the scenarios' rules into one volume, with a cover, contents and one glossary."""
    scenarios = sound_scenarios(names)
    print_documents([book_document(scenarios, out, printing, title=title, booklet=booklet)], out)
    if booklet:
        click.echo("Print it on both sides, flipping on the short edge, and fold it in half.")


without(command, "--card-size", "--card-sides", "--url")
