"""Loads a campaign's folder: campaign.yaml, its nights and their battle files."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from os.path import isfile
from pathlib import Path
from typing import NamedTuple

from ..dice.seeds import derived_seed
from ..model.battle import Battle
from ..model.campaign import MAX_NIGHTS, Campaign
from ..model.findings import Finding, InputError, Place, has_errors
from ..model.loaded import LoadedScenario
from ..model.names import name_key, near_miss
from ..model.night import Club, Night
from ..model.paths import KeyPath
from ..model.roster import Roster
from .club import ClubLoader, house_rules_in
from .locate import BATTLES, NIGHTS, kind_of, path_in, yaml_files
from .night import NightFile, attendees_of
from .nodes import NodePlaces
from .our_nouns import read_with_our_nouns
from .text_file import missing_hint

_INHERITED = Club.model_fields.keys() - {"title", "seed", "rosters", "house_rules"}


class WrittenBattle(NamedTuple):
    battle: Battle
    places: NodePlaces


@dataclass(frozen=True)
class CampaignFolder:
    path: Path
    campaign: Campaign
    places: NodePlaces
    # Those on offer, by the name that the file gives each.
    scenarios: dict[str, LoadedScenario]
    # By `name_key`: all who play or have played.
    rosters: dict[str, Roster]
    # The keys of those who are still in it, unless their `until` has passed.
    members: list[str]
    nights: list[NightFile] = field(default_factory=list)
    # By resolved path.
    battles: dict[Path, WrittenBattle] = field(default_factory=dict)
    warnings: list[Finding] = field(default_factory=list)
    # One for each id that is on offer or has been played, with no one night's house rules.
    all_scenarios: list[LoadedScenario] = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.path.resolve().parent.name

    @property
    def title(self) -> str:
        return self.campaign.title or self.id

    def seed_of(self, night: int) -> str:
        return derived_seed(self.campaign.seed or self.campaign.title or "campaign", f"-n{night}")


def load_campaign(file: Path, *, last_night: Path | None = None) -> CampaignFolder:
    """`file` is its campaign.yaml. The nights after `last_night` are not read."""
    campaign, places, warnings = read_with_our_nouns(Campaign, file)
    loader = ClubLoader(file.parent, list(warnings))
    scenarios = loader.scenarios({"scenarios": campaign.scenarios}, places, house_rules_in(places))
    from_files = loader.rosters(campaign, places)
    listed = [(("players", at), one) for at, one in enumerate(campaign.players)]
    loader.named_once(campaign.players, places)
    loader.spelt_as_on_rosters([(places.at(at), one.name) for at, one in listed], from_files)
    spelt = {name_key(one.name): Roster(one.name) for _, one in listed}
    rosters = loader.with_typed(spelt | from_files, listed, places)
    # A roster that could not be read would make every night's use of its name a fault.
    if has_errors(loader.findings):
        raise InputError(*loader.findings)
    folder = CampaignFolder(
        file, campaign, places, scenarios, rosters, list(rosters), warnings=loader.findings
    )
    _add_scenarios(folder, scenarios.values())
    for number, path in _night_files(file.parent / NIGHTS, loader.findings):
        try:
            folder.nights.append(_load_night(folder, loader, number, path))
        except InputError as error:
            loader.findings += error.findings
        if last_night and path.resolve() == last_night.resolve():
            break
    _load_battles(folder, loader.findings)
    if not has_errors(loader.findings):
        loader.known_ids(campaign, places, folder.all_scenarios)
        if not folder.all_scenarios:
            message = "A campaign needs the 'scenarios' that are on offer."
            loader.findings.append(Finding(Place(file), "missing-key", message))
    if has_errors(loader.findings):
        raise InputError(*loader.findings)
    return folder


def battle_path(night: NightFile, name: str) -> Path:
    """Relative to the night file, or else to the campaign's folder or that of its battles."""
    folder = night.path.parent
    others = [folder / "..", folder / ".." / BATTLES] if night.number is not None else []
    paths = [path_in(one, name) for one in (folder, *others)]
    return next(filter(isfile, paths), paths[0]).resolve()


def battles_named_in(night: NightFile, findings: list[Finding]) -> list[Path]:
    paths = []
    for index, table in enumerate(night.night.tables):
        if table.battle and isfile(path := battle_path(night, table.battle)):  # noqa: PTH113
            paths.append(path)
        elif table.battle:
            place = night.places.at(("tables", index, "battle"))
            message = f"There is no battle file '{table.battle}'."
            findings.append(Finding(place, "missing-file", message, missing_hint(path)))
    return paths


def read_battles(files: list[Path], findings: list[Finding]) -> dict[Path, WrittenBattle]:
    battles = {}
    for resolved, file in {file.resolve(): file for file in files}.items():
        try:
            battle, places, warnings = read_with_our_nouns(Battle, file)
            battles[resolved] = WrittenBattle(battle, places)
            findings += warnings
        except InputError as error:
            findings += error.findings
    return battles


def _night_files(folder: Path, findings: list[Finding]) -> list[tuple[int, Path]]:
    numbered: dict[int, Path] = {}
    for file in yaml_files(folder):
        if not file.stem.isdecimal():
            if kind_of(file) != "battle":
                message = "A campaign's night is named by its number alone, such as 2.yaml."
                findings.append(Finding(Place(file), "file", message, "Rename it, or move it out."))
        elif not 0 < int(file.stem) <= MAX_NIGHTS:
            message = f"A campaign's nights are numbered from 1 to {MAX_NIGHTS}."
            findings.append(Finding(Place(file), "limit", message))
        elif (first := numbered.setdefault(int(file.stem), file)) != file:
            message = f"{first.name} is night {int(file.stem)} too."
            findings.append(Finding(Place(file), "file", message, "Rename or remove one."))
    return sorted(numbered.items())


def _load_night(folder: CampaignFolder, loader: ClubLoader, number: int, file: Path) -> NightFile:
    night, own, warnings = read_with_our_nouns(Night, file)
    loader.findings += warnings
    taken = {key: getattr(folder.campaign, key) for key in _INHERITED - night.model_fields_set}
    places = _InheritedPlaces(own, folder.places, taken)
    rules = folder.campaign.house_rules | night.house_rules
    seed = night.seed or folder.seed_of(number)
    night = night.model_copy(update=taken | {"seed": seed, "house_rules": rules})
    offers = {"scenarios": night.scenarios, "tables": night.tables}
    scenarios = loader.scenarios(offers, places, house_rules_in(folder.places, own))
    _add_scenarios(folder, loader.scenarios(offers, places, house_rules_in(folder.places)).values())
    loader.named_once(night.players, places)
    _admit(folder, loader, night, places)
    rosters = folder.rosters | loader.rosters(night, own)
    rosters = loader.with_typed(rosters, attendees_of(night), places)
    return NightFile(file, night, places, scenarios, rosters, number=number)


def _add_scenarios(folder: CampaignFolder, scenarios: Iterable[LoadedScenario]) -> None:
    for loaded in scenarios:
        if all(loaded.id != other.id for other in folder.all_scenarios):
            folder.all_scenarios.append(loaded)


def _admit(
    folder: CampaignFolder, loader: ClubLoader, night: Night, places: "_InheritedPlaces"
) -> None:
    """A name that the campaign does not have is a slip, a latecomer who joins, or a guest."""
    named = list(attendees_of(night))
    here = {name_key(one.name) for _, one in named}
    elsewhere = [roster.name for key, roster in folder.rosters.items() if key not in here]
    for path, one in named:
        key, is_late = name_key(one.name), path[0] == "late"
        if key not in folder.rosters:
            place, message = places.at(path), f"'{one.name}' is not in the campaign."
            hint = "Add them to its 'players', with 'until' if they have left."
            if other := near_miss(one.name, elsewhere):
                loader.error(place, message, f"Did you mean '{other}'? If not: {hint}")
                continue
            folder.rosters[key] = Roster(one.name)
            if not is_late:
                message += " Their results count, but they are not seated again."
                loader.findings.append(Finding(place, "seating", message, hint, "warning"))
        if is_late and key not in folder.members:
            folder.members.append(key)


def _load_battles(folder: CampaignFolder, findings: list[Finding]) -> None:
    home = folder.path.parent
    loose = [*yaml_files(home), *(f for f in yaml_files(home / NIGHTS) if not f.stem.isdecimal())]
    files = [path for night in folder.nights for path in battles_named_in(night, findings)]
    files += [*yaml_files(home / BATTLES), *(one for one in loose if kind_of(one) == "battle")]
    folder.battles.update(read_battles(files, findings))


@dataclass(frozen=True)
class _InheritedPlaces:
    own: NodePlaces
    campaign: NodePlaces
    taken: Mapping[str, object]

    def at(self, path: KeyPath, *, key: bool = False, word: str = "") -> Place:
        is_taken = bool(path) and path[0] in self.taken
        if path[:1] == ("house_rules",):
            is_taken = len(self.own.nearest(path[:2])[0]) < len(path[:2])
        return (self.campaign if is_taken else self.own).at(path, key=key, word=word)
