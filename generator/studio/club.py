"""A campaign as the organiser sees it, and what is printed or published of it."""

from dataclasses import asdict, replace
from pathlib import Path

from ..check.club import SeasonChecker, campaign_glyphs, sound_night, sound_season
from ..load.labels import Labels
from ..load.locate import campaign_around, find_campaign
from ..model.entry import title_of
from ..model.findings import InputError
from ..model.names import name_key
from ..play.campaign.season import CampaignNight, Season
from ..play.seating.evening import Evening
from ..play.seating.printed import as_printed
from ..render.links import club_address
from ..render.night_pack import night_documents
from ..render.pdf.document import CardLayout
from ..render.print_options import PrintOptions
from ..render.site.pages import site_files
from ..render.standings_page import standings_document
from ..render.views.standings import night_summary, standings_table, standings_view
from .pages import page_of
from .request import Request

_CHECKER = SeasonChecker()


def season_of(request: Request, to_print: Path | None = None) -> Season:
    """As the files now stand. Raises InputError if anything is wrong with them."""
    return sound_season(campaign_file(request), to_print=to_print, checker=_CHECKER)


def campaign_file(request: Request) -> Path:
    return find_campaign(request.folder) or request.folder / "campaign.yaml"


def overview(request: Request) -> dict[str, object]:
    return described(request, season_of(request))


def described(request: Request, season: Season) -> dict[str, object]:
    folder, campaign = season.folder, season.folder.campaign
    labels, last = Labels(folder.all_scenarios[0].game), season.last_night
    request.findings += season.findings
    left = {name_key(one.name) for one in campaign.players if one.until in range(last + 1)}
    view = standings_view(season, labels)
    return {
        "title": folder.title,
        "noun": labels("players_heading"),
        "settings": {
            "title": campaign.title,
            "score": campaign.score.model_dump(exclude_none=True),
            "scenarios": [offer.scenario for offer in campaign.scenarios],
            **{key: getattr(campaign, key) for key in ("most_tables", "boards", "paper", "url")},
        },
        "house_rules": [
            {"id": key, "title": title_of(key, rule.title), "text": rule.text}
            for key, rule in campaign.house_rules.items()
        ],
        "offers": {name: one.scenario.title for name, one in folder.scenarios.items()},
        "players": [
            {
                "name": roster.name,
                "roster": roster.place.file.name if roster.place else "",
                "models": len(roster.models),
                "rating": roster.rating,
                "omissions": roster.omissions,
                "is_member": key in folder.members and key not in left,
            }
            for key, roster in folder.rosters.items()
        ],
        "nights": [_night(request, season, night, labels) for night in season.nights],
        "standings": {"when": view.when, "key": view.key, "rows": standings_table(view, labels)},
    }


def night_pack(
    request: Request, file: str, tables: list[int], rule_sheets: bool
) -> list[dict[str, str]]:
    """For these tables, or for the whole night; then the referees' sheets, if there are any."""
    path, season = request.folder / file, None
    if campaign_around(path):
        season = season_of(request, path)
        evening = Evening.of(season.nights[-1].file, plan=season.nights[-1].plan)
    else:
        evening = Evening.of(sound_night(path)[0])
    night = evening.file.night
    address = club_address(night, evening.file.places)
    documents = night_documents(
        [one for one in evening.plan.tables if one.number in tables or not tables],
        evening,
        season,
        Path(),
        PrintOptions(night.paper, cards=CardLayout(sides="long-edge"), url=address),
        rule_sheets=rule_sheets and night.rule_sheets,
        whole=not tables,
    )
    return [page_of(request, document) for document in documents]


def standings_page(request: Request) -> list[dict[str, str]]:
    season = season_of(request)
    if unprintable := campaign_glyphs(season.folder):
        raise InputError(*unprintable)
    options = PrintOptions(season.folder.campaign.paper)
    return [page_of(request, standings_document(season, Path(), options))]


def club_site(request: Request) -> bool:
    season = season_of(request)
    folder = season.folder
    request.attachments = site_files(
        folder.all_scenarios,
        url=club_address(folder.campaign, folder.places),
        season=season,
        font_packing="woff",
    )
    return True


def _night(
    request: Request, season: Season, night: CampaignNight, labels: Labels
) -> dict[str, object]:
    summary = night_summary(season, night, labels)
    on_paper = as_printed(night.plan.tables, night.file.night.seed)
    tables = []
    for table, game in zip(night.plan.tables, summary.games, strict=True):
        result = night.results.get(table.number)
        points = [one.points for one in result.players] if result else [None] * len(game.seats)
        seats = [asdict(one) | {"points": n} for one, n in zip(game.seats, points, strict=True)]
        battle = result.players[0].place.file if result and result.is_scored else None
        tables.append(
            asdict(replace(game, seats=[]))
            | {
                "seats": seats,
                "offer": table.offer.scenario,
                "has_points": bool(table.loaded.scenario.victory.points),
                "battle": request.shown(battle) if battle else "",
                "on_paper": on_paper[str(table.number)],
            }
        )
    return {
        "number": night.number,
        "file": request.shown(night.file.path),
        "tables": tables,
        "byes": summary.byes,
        "rematches": night.plan.rematches,
    }
