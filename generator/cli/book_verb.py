"""`book`: scenarios bound as one volume."""

from dataclasses import replace
from pathlib import Path

import click

from ..render.book import book_document
from ..render.print_options import PrintOptions
from ..render.standings_page import campaign_chapter
from . import nights, options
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
    """Bind the scenarios' rules into one volume, with a cover, contents and one glossary.

    Given a campaign's folder, it opens with the standings and the nights.
    """
    if season := nights.season_among(names):
        folder, printing = season.folder, nights.to_print_campaign(season, printing)
        book = book_document(
            folder.all_scenarios,
            out,
            printing,
            title=title or folder.title,
            booklet=booklet,
            opening=campaign_chapter(season, printing),
        )
        book = replace(book, owners=(folder.path,))
    else:
        book = book_document(sound_scenarios(names), out, printing, title=title, booklet=booklet)
    print_documents([book], out)
    if booklet:
        click.echo("Print it on both sides, flipping on the short edge, and fold it in half.")


without(command, "--card-size", "--card-sides", "--url")
