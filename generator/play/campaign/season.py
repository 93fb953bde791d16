"""Follows a campaign through its nights. Its scenarios must have been checked."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ...load.campaign import CampaignFolder, WrittenBattle, battles_named_in
from ...load.locate import NIGHTS
from ...load.night import NightFile
from ...model.campaign import MAX_NIGHTS
from ...model.findings import Finding, InputError, Place, did_you_mean
from ...model.names import name_key
from ...model.night import MAX_ATTENDING, Attendee, Club, Night
from ..seating.history import History, pairs_of
from ..seating.plan import NightPlan, plan_night
from .results import TableResult, night_results
from .standings import Ledger, Standing


@dataclass(frozen=True)
class CampaignNight:
    number: int
    file: NightFile
    plan: NightPlan
    # By table.
    results: Mapping[int, TableResult]
    # Once its results are in, of all who have taken part so far.
    standings: Sequence[Standing]


@dataclass
class Season:
    folder: CampaignFolder
    nights: list[CampaignNight] = field(default_factory=list)
    # Of everyone, after every result.
    standings: list[Standing] = field(default_factory=list)
    history: History = field(default_factory=lambda: History(is_whole=True))
    findings: list[Finding] = field(default_factory=list)

    @property
    def last_night(self) -> int:
        """Its number, or 0."""
        return max((night.number for night in self.nights), default=0)

    def unplayed(self) -> Iterator[Finding]:
        for night in self.nights:
            if waiting := [one for one in night.plan.tables if one.number not in night.results]:
                numbers = ", ".join(str(table.number) for table in waiting)
                tables = f"table{'s' * bool(waiting[1:])} {numbers}"
                path = waiting[0].path if waiting[0].path[0] == "tables" else ()
                message = f"Night {night.number} is missing the results of {tables}."
                yield Finding(night.file.places.at(path), "result", message, "", "warning")

    def next_night(self, absent: Sequence[str] = ()) -> tuple[NightFile, NightPlan]:
        """Seats all who are still in the campaign. The file is one that does not exist yet."""
        folder, campaign = self.folder, self.folder.campaign
        number = self.last_night + 1
        ends = {name_key(one.name): one.until for one in campaign.players if one.until is not None}
        members = [key for key in folder.members if ends.get(key, number) >= number]
        names, place = [folder.rosters[key].name for key in members], folder.places.at(("players",))
        for name in absent:
            if name_key(name) not in folder.rosters:
                message = f"'{name}', who is said to be absent, is not in the campaign."
                raise InputError(Finding(place, "seating", message, did_you_mean(name, names)))
        coming = [name for name in names if name_key(name) not in map(name_key, absent)]
        if not coming or not campaign.scenarios:
            lacks = "nobody to seat" if campaign.scenarios else "no 'scenarios' on offer"
            raise InputError(Finding(place, "seating", f"The campaign has {lacks}."))
        if len(coming) > MAX_ATTENDING or number > MAX_NIGHTS:
            message = f"A campaign can have {MAX_NIGHTS} nights, each of {MAX_ATTENDING} players."
            raise InputError(Finding(place, "limit", message))
        night = Night.model_construct(
            **{key: getattr(campaign, key) for key in Club.model_fields.keys() - {"seed"}},
            seed=folder.seed_of(number),
            players=tuple(Attendee(name=name) for name in coming),
        )
        path = folder.path.parent / NIGHTS / f"{number}.yaml"
        file = NightFile(path, night, folder.places, folder.scenarios, folder.rosters, (), number)
        return file, plan_night(file, night.seed, self.history)


def play_season(folder: CampaignFolder, *, to_print: bool = False) -> Season:
    """With `to_print`, the last night is still to be played, whatever results it has."""
    season, named = Season(folder), set[Path]()
    ledger = Ledger(folder.campaign.score, (roster.name for roster in folder.rosters.values()))
    taking_part: set[str] = set()
    by_night: dict[int | None, dict[Path, WrittenBattle]] = defaultdict(dict)
    for path, written in folder.battles.items():
        by_night[written.battle.night][path] = written
    season.standings = _rank(season, ledger)
    for file in folder.nights:
        assert file.number
        own = battles_named_in(file, [])
        named.update(own)
        battles = by_night.pop(file.number, {}) | {path: folder.battles[path] for path in own}
        try:
            plan = plan_night(file, file.night.seed, season.history)
        except InputError as error:
            season.findings += error.findings
            continue
        season.findings += plan.warnings
        is_to_come = to_print and file is folder.nights[-1]
        results = {} if is_to_come else night_results(file, plan, battles, season.findings)
        _take_in(plan, results, season.history, ledger)
        taking_part.update(name_key(name) for table in plan.tables for name in table.names)
        taking_part.update(name_key(roster.name) for roster in plan.byes)
        standings = ledger.standings(taking_part) if results else []
        season.nights.append(CampaignNight(file.number, file, plan, results, standings))
        season.standings = _rank(season, ledger)
    if not to_print:
        strays = (one for some in by_night.values() for one in some.items())
        season.findings += (_stray(written) for path, written in strays if path not in named)
    return season


def _rank(season: Season, ledger: Ledger) -> list[Standing]:
    standings = ledger.standings(season.folder.rosters)
    if season.folder.campaign.pairing == "standings":
        season.history.ranks = {name_key(row.name): row.rank for row in standings}
    return standings


def _take_in(
    plan: NightPlan, results: Mapping[int, TableResult], history: History, ledger: Ledger
) -> None:
    for table in plan.tables:
        keys = [name_key(name) for name in table.names]
        history.meetings.update(pairs_of(keys))
        history.plays.update((key, table.loaded.id) for key in keys)
        if result := results.get(table.number):
            ledger.add_table(table, result)
            # Results in words do not say who was on whose side.
            if result.is_scored or not table.loaded.scenario.teams or len(keys) == 2:
                history.fought.update(frozenset((keys[a], keys[b])) for a, b in result.rivals())
    for roster in plan.byes:
        history.byes[name_key(roster.name)] += 1
        # A bye counts with the night's first result, or its holder would lead until then.
        if results:
            ledger.add_bye(roster.name)


def _stray(written: WrittenBattle) -> Finding:
    place: Place = written.places.at(("night",))
    if (night := written.battle.night) is not None:
        return Finding(place, "result", f"The campaign has no night {night} to count this in.")
    message = "This battle does not count, as it does not say where it was played."
    return Finding(place, "result", message, "Add its 'night' and 'table'.", "warning")
