"""A campaign's pages: the standings, each night, and each player with a chart of their rank.

They are made from names and results alone, so nothing of a roster or a notice can reach them.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from unicodedata import normalize

from ...load.labels import Labels
from ...model.entry import title_of
from ...model.names import name_key
from ...play.campaign.season import CampaignNight, Season
from ...play.campaign.standings import Standing
from ...play.night import roll_table
from ..edition import Edition
from ..links import play_link, table_fields
from ..views.heading import dotted
from ..views.standings import GameLine, NightSummary, night_summary, standings_view

# The chart's plot, within a drawing of 320 by 150.
_LEFT, _RIGHT, _TOP, _BOTTOM = 20, 300, 24, 118
_MOST_LABELS = 10


@dataclass(frozen=True)
class ChartPoint:
    night: int
    rank: int
    x: float
    y: float
    is_labelled: bool


class ClubPages:
    def __init__(self, season: Season, labels: Labels, *, as_written: bool) -> None:
        self.season, self.labels, self.as_written = season, labels, as_written
        self.title = season.folder.title
        self.nights = [night_summary(season, night, labels) for night in season.nights]
        self.standings = standings_view(season, labels)
        self._addresses = {name_key(row.name): _address(row.name) for row in season.standings}
        self._links = {night.number: self._play_links(night) for night in season.nights}
        self._ranks = [
            (night.number, {row.name: row.rank for row in night.standings})
            for night in season.nights
        ]

    @property
    def text(self) -> str:
        """All of its words that no scenario has, for the fonts to cover."""
        own = (word for night in self.season.nights for word in self._house_rules(night))
        dates = (night.title + night.date for night in self.nights)
        return "".join(
            [self.title, "▲▼−", *(row.name for row in self.standings.rows), *dates, *own]
        )

    def page_of(self, name: str) -> str:
        return self._addresses[name_key(name)]

    def link_to_play(self, night: NightSummary, game: GameLine) -> str:
        return self._links[night.number][game.number]

    def pages(self) -> Iterator[tuple[str, dict[str, object]]]:
        """Each page but the index, with what its template needs."""
        for night, summary in zip(self.season.nights, self.nights, strict=True):
            own = {"night": summary, "house_rules": self._house_rules(night)}
            yield f"night-{night.number}.html", {"heading": summary.title, "player": None, **own}
        for row in self.standings.rows:
            yield self.page_of(row.name), {"heading": row.name, "night": None, **self._player(row)}

    def _player(self, row: Standing) -> dict[str, object]:
        key, games = name_key(row.name), list[tuple[NightSummary, GameLine | None]]()
        for night in reversed(self.nights):
            own = (g for g in night.games if any(name_key(seat.name) == key for seat in g.seats))
            if (game := next(own, None)) or key in map(name_key, night.byes):
                games.append((night, game))
        ranks = [(night, ranks[row.name]) for night, ranks in self._ranks if row.name in ranks]
        return {"player": row, "games": games, "chart": _chart(ranks, len(self.standings.rows))}

    def _play_links(self, night: CampaignNight) -> dict[int, str]:
        links, file, as_written = {}, night.file, self.as_written
        for table in night.plan.tables:
            setup = roll_table(file, table, file.night.seed, as_written=as_written, ratings=False)
            known = table_fields(table, with_rosters=False)
            links[table.number] = play_link(table.loaded.id, setup, known, as_written=as_written)
        return links

    def _house_rules(self, night: CampaignNight) -> list[str]:
        """The night's own. The campaign's are among each scenario's rules."""
        edition, shared = Edition(night.plan.tables[0].loaded, {}), self.season.folder.campaign
        return [
            dotted(
                self.labels("club_rule", title=title_of(key, rule.title)), edition.plain(rule.text)
            )
            for key, rule in night.file.night.house_rules.items()
            if rule is not shared.house_rules.get(key)
            and rule.audience == "players"
            and not self.as_written
        ]


def _address(name: str) -> str:
    """It follows from the name alone, so that a link to it lasts whoever else joins."""
    plain = normalize("NFKD", key := name_key(name)).encode("ascii", "ignore").decode()
    words = "-".join(re.findall("[a-z0-9]+", plain))[:60]
    if words.replace("-", " ") != key:
        words += f"--{sha256(key.encode()).hexdigest()[:6]}"
    return f"player-{words}.html"


def _chart(ranks: Sequence[tuple[int, int]], players: int) -> list[ChartPoint]:
    """First place is at the top, and last at the bottom."""
    last = len(ranks) - 1
    every = last // _MOST_LABELS + 1
    return [
        ChartPoint(
            night,
            rank,
            round(_LEFT + (_RIGHT - _LEFT) * (at / last if last else 0.5), 1),
            round(_TOP + (_BOTTOM - _TOP) * (rank - 1) / max(players - 1, 1), 1),
            (last - at) % every == 0,
        )
        for at, (night, rank) in enumerate(ranks)
    ]
