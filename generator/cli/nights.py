"""What the verbs about nights and campaigns share."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from os.path import isdir
from pathlib import Path

import click

from ..check.club import campaign_glyphs, sound_night, sound_season
from ..load.locate import campaign_around, find_campaign
from ..model.findings import Finding, InputError, Place
from ..model.loaded import Places
from ..model.night import Club
from ..play.campaign.season import Season
from ..play.seating.evening import Evening
from ..play.seating.plan import NightPlan
from ..play.seating.printed import PrintedNight
from ..render.files import write_file
from ..render.links import club_address
from ..render.ownership import source_id
from ..render.print_options import PrintOptions
from .report import show_findings

folder = click.argument("folder", default=".", type=click.Path(path_type=Path))
night = click.argument("path", metavar="NIGHT.yaml", type=click.Path(path_type=Path))


def season_in(path: Path) -> Season:
    if not (file := find_campaign(path)):
        message = f"There is no campaign.yaml {'in this folder' if isdir(path) else 'here'}."  # noqa: PTH112
        raise InputError(Finding(Place(path), "file", message, "`new NAME --campaign` starts one."))
    season = sound_season(file)
    show_findings(season.findings)
    return season


def season_among(names: Sequence[str]) -> Season | None:
    """For a verb that takes either scenarios or one campaign."""
    if not any(find_campaign(Path(name)) for name in names):
        return None
    if names[1:]:
        raise click.UsageError("Give a campaign alone. It names its own scenarios.")
    return season_in(Path(names[0]))


def evening_of(
    path: Path, out: Path, *, seed: str | None = None, adds_to_pack: bool
) -> tuple[Evening, Season | None]:
    if find_campaign(path):
        raise click.UsageError("Name one of the campaign's nights, such as nights/1.yaml.")
    earlier = _printed(path, out) if adds_to_pack else None
    if campaign := campaign_around(path):
        season = sound_season(campaign, to_print=path)
        show_findings(season.findings)
        last = season.nights[-1]
        return Evening.of(last.file, seed=seed, plan=last.plan, earlier=earlier), season
    file, warnings = sound_night(path)
    evening = Evening.of(file, seed=seed, earlier=earlier)
    show_findings([*warnings, *evening.plan.warnings])
    is_open = evening.plan.drawn or not (file.night.seed or seed)
    if adds_to_pack and not earlier and is_open and (out / "nights" / f"{path.stem}.pdf").exists():
        message = "The seats and rolls of the pack that was printed are not on record."
        hint = "Copy its seed and its tables from the cover into this file, or print it all again."
        raise InputError(Finding(Place(path), "seating", message, hint))
    return evening, None


def remember(evening: Evening, out: Path) -> None:
    write_file(_record_of(evening.file.path, out), evening.printed.to_json())


def show_seats(plan: NightPlan, numbers: Sequence[int] = ()) -> None:
    for table in plan.tables:
        if table.number in numbers or not numbers:
            title = table.loaded.scenario.title
            click.echo(f"Table {table.number}, {title}: {', '.join(table.names)}")
    if plan.byes:
        click.echo(f"No game: {', '.join(roster.name for roster in plan.byes)}")
    for one, other in plan.rematches:
        click.echo(f"{one} and {other} have played each other before.")


def with_the_files_own(club: Club, places: Places, printing: PrintOptions) -> PrintOptions:
    typed = click.get_current_context().params
    url = printing.url or club_address(club, places)
    return replace(printing, paper=typed["paper"] or club.paper, url=url)


def to_print_campaign(season: Season, printing: PrintOptions) -> PrintOptions:
    own = season.folder
    if found := campaign_glyphs(own, printing.stylesheet):
        raise InputError(*found)
    return with_the_files_own(own.campaign, own.places, printing)


def _record_of(path: Path, out: Path) -> Path:
    return out / ".made-from" / f"night-{source_id(path, out)}.json"


def _printed(path: Path, out: Path) -> PrintedNight | None:
    with suppress(OSError, ValueError, TypeError, KeyError):
        return PrintedNight.from_json(_record_of(path, out).read_bytes())
    return None
