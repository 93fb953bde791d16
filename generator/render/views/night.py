"""A night pack's cover and results page."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ...dice.seeds import public_seed
from ...load.house_rules import is_among
from ...load.labels import upper_first
from ...model.entry import title_of
from ...play.campaign.season import Season
from ...play.night import Seated
from ...play.seating.evening import Evening
from ..edition import Edition
from ..maps.sizes import size_alternatives
from ..markdown import typeset
from .boxes import BoxGrid, split, stub_boxes
from .heading import Heading, dotted, volume_heading
from .props import PropView, props
from .setup_sheet import roles
from .standings import StandingsView, standings_view


@dataclass(frozen=True)
class TableLine:
    number: int
    scenario: str
    # Each player's name and, if it is settled, their role.
    players: list[tuple[str, str]]
    board: list[str]
    results: list[BoxGrid]


@dataclass(frozen=True)
class PropTotal:
    label: str
    amount: str
    # Which tables need it, and how many each.
    tables: str


@dataclass(frozen=True)
class NightView:
    heading: Heading
    seed: str
    players: int
    tables: list[TableLine]
    props: list[PropTotal]
    date: str
    notice: str
    byes: list[str]
    # Titles of those that apply at any table.
    house_rules: list[str]
    # Before tonight, if any result is in.
    standings: StandingsView | None
    standings_title: str


def night_view(
    tables: Sequence[Seated], editions: Sequence[Edition], evening: Evening, season: Season | None
) -> NightView:
    labels, night = editions[0].labels, evening.file.night
    numbered = labels("night_number", n=evening.file.number)
    title = dotted(season.folder.title, numbered, night.title) if season else night.title
    played = [one.number for one in season.nights if one.results] if season else []
    needed: dict[str, list[tuple[int, PropView]]] = defaultdict(list)
    for table, edition in zip(tables, editions, strict=True):
        for prop in props(edition):
            needed[prop.label.casefold()].append((table.number, prop))
    return NightView(
        heading=volume_heading(editions, title or labels("night"), labels("night_pack")),
        seed=public_seed(evening.seed),
        players=sum(len(table.players) for table in tables),
        tables=list(map(_table_line, tables, editions)),
        props=[_total(editions[0], needs) for needs in needed.values()],
        date=night.date,
        notice=night.notice,
        byes=[roster.name for roster in evening.plan.byes],
        house_rules=[
            typeset(title_of(key, rule.title))
            for key, rule in night.house_rules.items()
            if not editions[0].as_written
            and any(not rule.scenarios or is_among(one.loaded.id, rule.scenarios) for one in tables)
        ],
        standings=standings_view(season, labels) if season and played else None,
        standings_title=labels("standings_after", n=played[-1]) if played else "",
    )


def _table_line(table: Seated, edition: Edition) -> TableLine:
    chosen = edition.values.get("battlefield")
    board = [edition.words.value("battlefield", chosen)] if isinstance(chosen, str) else []
    heading = edition.labels("player_heading")
    return TableLine(
        table.number,
        typeset(edition.scenario.title),
        list(zip(table.names, roles(edition), strict=False)),
        [*board, *map(upper_first, size_alternatives(edition))],
        split(BoxGrid(heading, tuple(table.names), tuple(stub_boxes(edition)), named=True)),
    )


def _total(edition: Edition, needs: list[tuple[int, PropView]]) -> PropTotal:
    counts = [prop.counts[0] for _, prop in needs]
    amount = ""
    if total := sum(filter(None, counts)):
        or_more = None in counts or any(prop.at_least for _, prop in needs)
        amount = f"{total}{'+' * or_more}"
    by_need: dict[str, list[str]] = defaultdict(list)
    for number, prop in needs:
        by_need[prop.amount].append(f"{number}{'*' * bool(prop.condition)}")
    tables = (
        edition.labels(
            "tables_need" if need else "at_tables",
            n=len(numbers),
            tables=", ".join(numbers),
            need=need,
        )
        for need, numbers in by_need.items()
    )
    first = needs[0][1]
    return PropTotal(first.label + " ◆" * bool(first.house), amount, " · ".join(tables))
