"""A campaign as its pages show it, on paper and on the site: names and results, and no roster."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...load.labels import Labels
from ...model.entry import title_of
from ...play.campaign.results import PlayerResult
from ...play.campaign.season import CampaignNight, Season
from ...play.campaign.standings import Standing
from ...play.night import Seated
from ...play.seating.boards import battlefields_of
from ..markdown import typeset
from .heading import dotted


@dataclass(frozen=True)
class StandingsView:
    # Such as "After night 3".
    when: str
    rows: Sequence[Standing]
    # By name, the places gained since the night before.
    moves: Mapping[str, int]
    # The columns that anyone has a figure in; gains are by id, with their labels.
    has_byes: bool
    has_points: bool
    gains: Mapping[str, str]
    # How the order is settled.
    key: str


@dataclass(frozen=True)
class SeatLine:
    name: str
    # Empty until the table is played.
    outcome: str = ""
    result: str = ""
    points: str = ""
    gains: str = ""


@dataclass(frozen=True)
class GameLine:
    number: int
    scenario_id: str
    scenario: str
    battlefield: str
    seats: list[SeatLine]


@dataclass(frozen=True)
class NightSummary:
    number: int
    title: str
    date: str
    games: list[GameLine]
    byes: list[str]


def standings_view(season: Season, labels: Labels) -> StandingsView:
    played, rows = [night for night in season.nights if night.results], season.standings
    before = {row.name: row.rank for night in played[-2:-1] for row in night.standings}
    now = {row.name: row.rank for night in played[-1:] for row in night.standings}
    names = _gain_labels(season)
    worth = season.folder.campaign.score
    has_byes = any(row.byes for row in rows)
    bye = labels("standings_bye", n=worth.win if worth.bye is None else worth.bye)
    key = labels(
        "standings_key", win=worth.win, draw=worth.draw, loss=worth.loss, bye=bye * has_byes
    )
    return StandingsView(
        labels("after_night", n=played[-1].number) if played else labels("before_any_night"),
        rows,
        {name: rank - now[name] for name, rank in before.items()},
        has_byes,
        any(row.points for row in rows),
        {gain: label for gain, label in names.items() if any(gain in row.gains for row in rows)},
        key,
    )


def standings_table(view: StandingsView, say: Labels) -> list[list[str]]:
    """Every column as plain text, under a row of headings."""
    counts = ("score", "won", "drawn", "lost", "byes", "opponents")
    headings = [*(say(f"{key}_heading") for key in counts), say("name_points")]
    lines = [["", say("player_heading"), *headings, *view.gains.values()]]
    for row in view.rows:
        figures = row.score, row.won, row.drawn, row.lost, row.byes, row.opponents_score, row.points
        gains = (row.gains.get(gain, 0) for gain in view.gains)
        lines.append([str(row.rank), row.name, *map(str, (*figures, *gains))])
    return lines


def night_summary(season: Season, night: CampaignNight, labels: Labels) -> NightSummary:
    gains = _gain_labels(season)

    def seat_line(name: str, result: PlayerResult | None) -> SeatLine:
        if result is None:
            return SeatLine(name)
        points = "" if result.points is None else labels("points_in_game", n=result.points)
        gained = ", ".join(f"{_signed(n)} {gains[gain]}" for gain, n in result.gains.items() if n)
        word = typeset(result.title) or labels(f"result_{result.outcome}")
        return SeatLine(name, result.outcome, word, points, gained)

    def game_line(table: Seated) -> GameLine:
        scenario, result = table.loaded.scenario, night.results.get(table.number)
        results = result.players if result else [None] * len(table.players)
        kinds = battlefields_of(table)
        return GameLine(
            table.number,
            table.loaded.id,
            typeset(scenario.title),
            typeset(scenario.battlefields[kinds[0]]) if len(kinds) == 1 else "",
            list(map(seat_line, table.names, results)),
        )

    return NightSummary(
        night.number,
        dotted(labels("night_number", n=night.number), night.file.night.title),
        night.file.night.date,
        list(map(game_line, night.plan.tables)),
        [roster.name for roster in night.plan.byes],
    )


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _gain_labels(season: Season) -> dict[str, str]:
    labels: dict[str, str] = {}
    for loaded in season.folder.all_scenarios:
        gains = filter(None, (reward.gain for reward in loaded.scenario.rewards.values()))
        labels |= {gain: title_of(gain, loaded.game.gains.get(gain, "")) for gain in gains}
    return labels
