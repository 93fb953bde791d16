"""Loads a night file, with the scenarios and rosters that it names."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from ..model.findings import Finding, InputError, has_errors
from ..model.loaded import LoadedScenario, Places
from ..model.names import name_key, near_miss
from ..model.night import Attendee, Night
from ..model.paths import KeyPath
from ..model.roster import Roster
from .club import ClubLoader, house_rules_in
from .our_nouns import read_with_our_nouns


@dataclass(frozen=True)
class NightFile:
    path: Path
    # In a campaign, with the settings that it takes from there.
    night: Night
    places: Places
    # By the name that the night file gives each.
    scenarios: dict[str, LoadedScenario]
    # By `name_key`, for everyone who is named.
    rosters: Mapping[str, Roster]
    warnings: tuple[Finding, ...] = ()
    # In a campaign.
    number: int | None = None


def load_night(file: Path) -> NightFile:
    """A night that stands alone."""
    night, places, warnings = read_with_our_nouns(Night, file)
    loader = ClubLoader(findings=list(warnings))
    offers = {"tables": night.tables, "scenarios": night.scenarios}
    scenarios = loader.scenarios(offers, places, house_rules_in(places))
    from_files = loader.rosters(night, places)
    if not has_errors(loader.findings):
        loader.known_ids(night, places, scenarios.values())
    named = list(attendees_of(night))
    loader.named_once(night.players, places)
    loader.spelt_as_on_rosters([(places.at(path), one.name) for path, one in named], from_files)
    _spelt_as_listed(loader, night, places)
    rosters = loader.with_typed(from_files, named, places)
    if has_errors(loader.findings):
        raise InputError(*loader.findings)
    if not (night.players or night.tables):
        everyone = tuple(Attendee(name=roster.name) for roster in from_files.values())
        night = night.model_copy(update={"players": everyone})
    return NightFile(file, night, places, scenarios, rosters, tuple(loader.findings))


def attendees_of(night: Night) -> Iterator[tuple[KeyPath, Attendee]]:
    for key, listed in (("players", night.players), ("late", night.late)):
        yield from (((key, at), one) for at, one in enumerate(listed))
    for index, table in enumerate(night.tables):
        yield from ((("tables", index, "players", at), one) for at, one in enumerate(table.players))
    yield from ((("byes", at), Attendee(name=name)) for at, name in enumerate(night.byes))


def _spelt_as_listed(loader: ClubLoader, night: Night, places: Places) -> None:
    """Or else one player would be seated twice, once under each spelling."""
    listed = {name_key(one.name): one.name for one in night.players}
    placed = [(path, one) for path, one in attendees_of(night) if path[0] in ("tables", "byes")]
    keys = {name_key(one.name) for _, one in placed}
    waiting = [name for key, name in listed.items() if key not in keys]
    for path, one in placed:
        if name_key(one.name) not in listed and (other := near_miss(one.name, waiting)):
            hint = f"Did you mean '{other}'? If they are two, list both under 'players'."
            loader.error(places.at(path), f"'{one.name}' is not among the 'players'.", hint)
