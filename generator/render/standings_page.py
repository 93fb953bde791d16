"""A campaign on paper: the standings to pin up, and the pages that open its book."""

from dataclasses import replace
from pathlib import Path

from markupsafe import Markup

from ..model.findings import Place
from ..play.campaign.season import CampaignNight, Season
from .edition import Edition
from .handouts import document
from .parts import page
from .pdf.document import Document, Part
from .print_options import PrintOptions
from .views.heading import shortened, volume_heading
from .views.standings import night_summary, standings_view

# With more players than this, the standings alone fill the page.
_MOST_WITH_RESULTS = 24


def standings_document(season: Season, out: Path, options: PrintOptions) -> Document:
    latest = [night for night in season.nights if night.results][-1:]
    body = _pages(season, latest * (len(season.standings) <= _MOST_WITH_RESULTS), options)
    fits = len(season.standings) <= 2 * _MOST_WITH_RESULTS
    part = Part(body, one_side=fits, tighter=("tight",) * fits)
    folder = season.folder
    stem = out / "standings" / folder.id
    made = document(folder.all_scenarios, stem, folder.title, options, lambda: [part], (part,))
    return replace(made, author="", source=Place(folder.path), entries={})


def campaign_chapter(season: Season, options: PrintOptions) -> Markup:
    """The standings, and every night."""
    return Markup(_pages(season, season.nights, options, in_book=True))


def _pages(
    season: Season, nights: list[CampaignNight], options: PrintOptions, *, in_book: bool = False
) -> str:
    editions, title = [Edition(season.folder.all_scenarios[0], {})], season.folder.title
    labels = editions[0].labels
    heading = volume_heading(editions, title, labels("standings"))
    return page(
        "standings",
        labels,
        options,
        heading=replace(heading, byline="", footer=shortened(title, 100)),
        standings=standings_view(season, labels),
        nights=[night_summary(season, night, labels) for night in nights],
        in_book=in_book,
    )
