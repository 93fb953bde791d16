"""Checks the files of a club: a night, a battle, or a whole campaign."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path

from ..load.battle import filled_boxes, load_battle
from ..load.campaign import CampaignFolder, battles_named_in, load_campaign, read_battles
from ..load.locate import campaign_around, kind_of
from ..load.night import NightFile, load_night
from ..load.pictures.files import files_of
from ..model.findings import Finding, InputError, Place, has_errors
from ..model.loaded import LoadedScenario
from ..model.roster import Roster
from ..play.campaign.results import TableResult, night_results
from ..play.campaign.season import Season, play_season
from ..play.night import roll_table
from ..play.scoring.score import score
from ..play.seating.plan import NightPlan, plan_night
from .results import ResultChecker
from .run import check, require_sound
from .text.glyphs import battle_glyphs, club_glyphs

# Without a seed of its own, a night has a fault only if it has it with all of these.
_TRIAL_SEEDS = [f"trial{number}" for number in range(200)]


@dataclass
class SeasonChecker:
    """Keeps its answers, for a caller that asks about one campaign over and over."""

    results: ResultChecker = field(default_factory=ResultChecker)
    _findings: dict[object, list[Finding]] = field(default_factory=dict)

    def scenario(self, loaded: LoadedScenario) -> list[Finding]:
        files = filter(Path.is_file, (*loaded.files, *files_of(loaded)))
        key = loaded.digest, *((file, sha256(file.read_bytes()).digest()) for file in files)
        if key not in self._findings:
            self._findings[key] = check(loaded)
        return self._findings[key]


def sound_season(
    file: Path, *, to_print: Path | None = None, checker: SeasonChecker | None = None
) -> Season:
    """Raises InputError with every fault; the season's `findings` are then only warnings.

    Given a night `to_print`, the season ends with that night still to be played.
    """
    folder, checker = load_campaign(file, last_night=to_print), checker or SeasonChecker()
    if to_print and not any(one.path.resolve() == to_print.resolve() for one in folder.nights):
        raise InputError(Finding(Place(to_print), "file", "The campaign has no such night."))
    played = (one for night in folder.nights for one in night.scenarios.values())
    findings = [
        *folder.warnings,
        *_of_scenarios([*folder.all_scenarios, *folder.scenarios.values(), *played], checker),
    ]
    _refuse(findings)
    season = play_season(folder, to_print=bool(to_print))
    for night in season.nights:
        findings += _of_results(checker.results, night.plan, night.results)
    season.findings += findings
    _refuse(season.findings)
    return season


def sound_night(file: Path) -> tuple[NightFile, list[Finding]]:
    """A night that stands alone, with its warnings."""
    night = load_night(file)
    _refuse(
        findings := [*night.warnings, *_of_scenarios(night.scenarios.values(), SeasonChecker())]
    )
    return night, findings


def campaign_glyphs(folder: CampaignFolder, stylesheet: Path | None = None) -> list[Finding]:
    """Of what the standings show, so that a name is refused at its line and not by the proof."""
    names = [replace(roster, models=()) for roster in folder.rosters.values()]
    return club_glyphs(folder.campaign, folder.places, folder.all_scenarios, names, stylesheet)


def check_club_file(file: Path) -> tuple[list[Finding], list[str]]:
    """Every fault of a night, battle or campaign, and whom its rosters leave out.

    A campaign's night is checked with the rest of the campaign.
    """
    kind, campaign = kind_of(file), campaign_around(file)
    try:
        if kind == "campaign" or (campaign and kind == "night"):
            return _of_campaign(campaign or file)
        return (_of_battle(file), []) if kind == "battle" else _of_night(file)
    except InputError as error:
        return list(error.findings), []


def _refuse(findings: list[Finding]) -> None:
    if has_errors(findings):
        raise InputError(*findings)


def _of_scenarios(scenarios: Iterable[LoadedScenario], checker: SeasonChecker) -> list[Finding]:
    distinct = {id(one): one for one in scenarios}.values()
    return [one for loaded in distinct for one in checker.scenario(loaded)]


def _of_results(
    checker: ResultChecker, plan: NightPlan, results: Mapping[int, TableResult]
) -> list[Finding]:
    played = (table for table in plan.tables if table.number in results)
    return [one for table in played for one in checker.check(table, results[table.number])]


def _of_battle(file: Path) -> list[Finding]:
    written = load_battle(file)
    findings = [*written.warnings, *require_sound(written.loaded)]
    score(written.loaded, filled_boxes(written), written.places)
    return findings + battle_glyphs(written.battle, written.places, written.loaded)


def _of_night(file: Path) -> tuple[list[Finding], list[str]]:
    night, findings = sound_night(file)
    plan = plan_night(night, night.night.seed)
    battles = read_battles(battles_named_in(night, findings), findings)
    results = night_results(night, plan, battles, findings)
    findings += [*plan.warnings, *_of_results(ResultChecker(), plan, results)]
    glyphs = club_glyphs(
        night.night, night.places, night.scenarios.values(), night.rosters.values()
    )
    return [*findings, *glyphs, *_of_pins(night, plan)], _omissions(night.rosters)


def _of_campaign(file: Path) -> tuple[list[Finding], list[str]]:
    season = sound_season(file)
    folder, findings = season.folder, season.findings
    scenarios = folder.scenarios.values()
    findings += club_glyphs(folder.campaign, folder.places, scenarios, folder.rosters.values())
    for night in season.nights:
        own = night.file
        findings += club_glyphs(own.night, own.places, own.scenarios.values(), ())
        findings += _of_pins(own, night.plan)
    if folder.campaign.scenarios and folder.members:
        try:
            findings += _of_pins(*season.next_night())
        except InputError as error:
            # A campaign that is over has nobody left to seat.
            findings += () if season.nights else error.findings
    # A house rule is also checked as a part of each scenario, where its glyph is only a warning.
    errors = {(one.place, one.code) for one in findings if one.severity == "error"}
    findings = [f for f in findings if f.severity == "error" or (f.place, f.code) not in errors]
    return findings, _omissions(folder.rosters)


def _omissions(rosters: Mapping[str, Roster]) -> list[str]:
    return [note for roster in rosters.values() for note in roster.omissions]


def _of_pins(file: NightFile, plan: NightPlan) -> list[Finding]:
    findings: list[Finding] = []
    for table in plan.tables:
        for seed in [file.night.seed] if file.night.seed else _TRIAL_SEEDS:
            try:
                roll_table(file, table, seed, as_written=False)
                break
            except InputError as error:
                faults = error.findings
        else:
            findings += faults
    return findings
