"""Loads a night file and the scenarios that it names."""

from dataclasses import dataclass
from pathlib import Path

from ..model.findings import Finding, InputError
from ..model.loaded import LoadedScenario, Places
from ..model.night import Night
from .locate import find_scenario
from .rosters import read_with_rosters
from .scenario import load_scenario


@dataclass(frozen=True)
class NightFile:
    night: Night
    places: Places
    # By the name that the night file gives each.
    scenarios: dict[str, LoadedScenario]
    warnings: tuple[Finding, ...] = ()


def load_night(file: Path) -> NightFile:
    night, places, warnings = read_with_rosters(Night, file)
    by_file: dict[Path, LoadedScenario] = {}
    scenarios: dict[str, LoadedScenario] = {}
    findings: list[Finding] = []
    for section, offers in (("tables", night.tables), ("scenarios", night.scenarios)):
        for index, offer in enumerate(offers):
            try:
                found = find_scenario(
                    offer.scenario, named_at=places.at((section, index, "scenario"))
                )
                if found not in by_file:
                    by_file[found] = load_scenario(found)
                scenarios[offer.scenario] = by_file[found]
            except InputError as error:
                findings += error.findings
    if findings:
        raise InputError(*findings)
    return NightFile(night, places, scenarios, warnings)
