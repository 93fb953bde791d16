"""Loads what a night and a campaign both name: scenarios, with the house rules, and rosters."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..model.findings import Finding, InputError, Place, did_you_mean
from ..model.loaded import LoadedScenario, Places
from ..model.names import name_key, near_miss
from ..model.night import Attendee, Club, Offer
from ..model.paths import KeyPath
from ..model.roster import Roster, RosterModel
from .house_rules import scenario_id_in
from .locate import find_scenario, path_in
from .nodes import Keyed, NodePlaces
from .rosters.files import SUFFIXES, read_rosters
from .scenario import load_scenario


@dataclass
class ClubLoader:
    """Reads each scenario once, however many nights name it, and collects every fault."""

    # The folder of the campaign, if there is one.
    campaign: Path | None = None
    findings: list[Finding] = field(default_factory=list)
    _found: dict[tuple[str, Path], Path] = field(default_factory=dict)
    _loaded: dict[tuple[Path, str], LoadedScenario] = field(default_factory=dict)

    def error(self, place: Place, message: str, hint: str = "") -> None:
        self.findings.append(Finding(place, "seating", message, hint))

    def scenarios(
        self, offers: Mapping[str, Sequence[Offer]], places: Places, house_rules: Keyed | None
    ) -> dict[str, LoadedScenario]:
        """By the name that the file gives each. `offers` are by their key in it."""
        scenarios, rules = {}, repr(house_rules)
        for section, listed in offers.items():
            for index, offer in enumerate(listed):
                try:
                    file = self._file(offer.scenario, places.at((section, index, "scenario")))
                    if (key := (file.resolve(), rules)) not in self._loaded:
                        self._loaded[key] = load_scenario(file, house_rules)
                    scenarios[offer.scenario] = self._loaded[key]
                except InputError as error:
                    self.findings += error.findings
        return scenarios

    def rosters(self, club: Club, places: Places) -> dict[str, Roster]:
        """Those of its `rosters`, by their names' keys."""
        rosters: dict[str, Roster] = {}
        for index, name in enumerate(club.rosters):
            for roster in self._read_rosters(name, places.at(("rosters", index))):
                first = rosters.setdefault(name_key(roster.name), roster)
                if first.place and roster.place and first.place != roster.place:
                    message = f"{first.place.file.name} is a roster for {first.name} too."
                    finding = Finding(roster.place, "roster", message, "Remove or rename one.")
                    self.findings.append(finding)
        return rosters

    def with_typed(
        self,
        rosters: Mapping[str, Roster],
        typed: Iterable[tuple[KeyPath, Attendee]],
        places: Places,
    ) -> dict[str, Roster]:
        """What is typed beside a name comes before what their roster says."""
        merged = dict(rosters)
        for path, one in typed:
            roster = merged.get(key := name_key(one.name), Roster(one.name))
            if len(one.models) == 1 and one.models[0].lower().endswith(SUFFIXES):
                roster = self._own_roster(one, places.at((*path, "models"))) or roster
            elif one.models:
                roster = replace(roster, models=tuple(map(RosterModel, one.models)), left_out=())
            merged[key] = roster if one.rating is None else replace(roster, rating=one.rating)
        return merged

    def named_once(self, players: Sequence[Attendee], places: Places) -> None:
        keys = [name_key(player.name) for player in players]
        for index, player in enumerate(players):
            if keys[index] in keys[:index]:
                self.error(places.at(("players", index)), f"{player.name} is listed twice.")

    def spelt_as_on_rosters(
        self, listed: Sequence[tuple[Place, str]], rosters: Mapping[str, Roster]
    ) -> None:
        keys = {name_key(name) for _, name in listed}
        unclaimed = [roster.name for key, roster in rosters.items() if key not in keys]
        for place, name in listed:
            if name_key(name) not in rosters and (other := near_miss(name, unclaimed)):
                hint = f"Spell them alike. If they are two, give {name} a roster, or list both."
                self.error(place, f"'{name}' has no roster, but '{other}' has one.", hint)

    def known_ids(self, club: Club, places: Places, scenarios: Collection[LoadedScenario]) -> None:
        """A slip in one of these would quietly lose a board or a rule."""
        battlefields = {key for one in scenarios for key in one.scenario.battlefields}
        ids = {scenario_id_in(one.id) for one in scenarios}
        named: list[tuple[KeyPath, str, set[str]]] = [
            (("boards", key), key, battlefields) for key in club.boards
        ]
        for key, rule in club.house_rules.items():
            path = "house_rules", key, "scenarios"
            named += ((path, scenario_id_in(name), ids) for name in rule.scenarios)
        for where, name, known in named:
            if name not in known:
                message = f"'{name}' is not among what is on offer."
                hint = did_you_mean(name, sorted(known))
                place = places.at(where, key=True)
                is_slip = hint.startswith("Did")
                self.findings.append(
                    Finding(place, "unknown-id", message, hint, "error" if is_slip else "warning")
                )

    def _file(self, name: str, named_at: Place) -> Path:
        if (key := (name, named_at.file.parent)) not in self._found:
            self._found[key] = find_scenario(name, named_at=named_at, campaign=self.campaign)
        return self._found[key]

    def _read_rosters(self, name: str, named_at: Place) -> list[Roster]:
        games = (loaded.game for loaded in self._loaded.values())
        return read_rosters(path_in(named_at.file.parent, name), named_at, games, self.findings)

    def _own_roster(self, player: Attendee, named_at: Place) -> Roster | None:
        found = self._read_rosters(player.models[0], named_at)
        own = [one for one in found if name_key(one.name) == name_key(player.name) or not found[1:]]
        if found and not own:
            hint = did_you_mean(player.name, [one.name for one in found])
            message = f"That file has no roster for {player.name}."
            self.findings.append(Finding(named_at, "roster", message, hint))
        return replace(own[0], name=player.name) if own else None


def house_rules_in(*files: NodePlaces) -> Keyed | None:
    """A later file's replace those of an earlier one that have the same id."""
    merged = None
    for places in files:
        own = places.root.find("house_rules") if isinstance(places.root, Keyed) else None
        if isinstance(own, Keyed):
            merged = merged.overlaid(*own.items()) if merged else own
    return merged
