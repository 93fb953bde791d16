"""`site`: a static website, with each scenario's PDFs."""

import sys
from dataclasses import replace
from pathlib import Path

import click

from ..render.handouts import handout_documents
from ..render.ownership import save_folder
from ..render.print_options import PrintOptions
from ..render.site.pages import site_files
from . import nights, options
from .printing import print_options, publish_with_progress, warn_of_no_pango
from .report import show_kept, shown_path
from .scenarios import sound_scenarios

# The site's PDFs are made beside it, where they replace nothing that `build` made.
_WORKSHOP = ".site-handouts"


@click.command("site")
@options.scenarios
@print_options
def command(names: tuple[str, ...], out: Path, printing: PrintOptions) -> None:
    """Write a website that can be put on any host, or opened from its folder.

    With --url, the address that it will have, its setup sheets carry a QR code.
    Given a campaign's folder, it also has the standings, the nights and a page for each player.
    """
    season, workshop = nights.season_among(names), out / _WORKSHOP
    if season:
        printing = nights.with_the_files_own(season.folder.campaign, season.folder.places, printing)
    scenarios = season.folder.all_scenarios if season else sound_scenarios(names)
    documents = {
        (loaded.id, name): replace(document, with_html=False)
        for loaded in scenarios
        for name, document in handout_documents(loaded, workshop, printing).items()
    }
    published = publish_with_progress(list(documents.values()), workshop)
    pdfs: dict[str, dict[str, bytes]] = {}
    if published.pango_missing:
        warn_of_no_pango(published, "The site's pages print from a browser.")
    else:
        for (scenario, name), document in documents.items():
            pdfs.setdefault(scenario, {})[name] = published.pdf(document).read_bytes()
    files = site_files(
        scenarios, as_written=printing.as_written, url=printing.url, handouts=pdfs, season=season
    )
    # Without a campaign, it is the same site whichever scenarios it shows.
    saved = save_folder(out / "site", files, [season.folder.path if season else "scenarios"])
    for file in saved.spared:
        note = "is no longer part of the site, but you edited it, so it stays."
        click.echo(f"{shown_path(file)} {note}", err=True)
    show_kept(saved)
    state = "ready" if saved.written or saved.removed else "up to date"
    click.echo(f"The site is {state}. Open {shown_path(saved.stem / 'index.html')}")
    if saved.kept:
        # Or else a script would go on to publish the old one.
        sys.exit(1)
