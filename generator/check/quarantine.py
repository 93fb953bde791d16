"""Makes a scenario with faulty entries safe to work out, so that its sound ones can be proved."""

from dataclasses import dataclass, replace
from typing import Any

from ..dice.tree import Formula, Name
from ..model.groups import owners_of_must
from ..model.loaded import LoadedScenario
from ..model.paths import KeyPath
from ..model.rebuild import with_fields
from ..model.scoring import PLAYER_GROUPS, Result, Victory

# A fault in one of these leaves the entry's rolls and sums as they were.
_HARMLESS = {"title", "text", "card", "brief", "label", "when", "house", "rulings", "image"}
_HARMLESS |= {"phase", "diagram", "side", "by", "lowest_first", "by_round", "gain", "stage", "for"}
# No value has this name, so whatever reads it is unknown, and nothing is claimed about it.
_UNKNOWN = Formula("?", Name("?"))


@dataclass(frozen=True)
class FaultyEntries:
    paths: frozenset[KeyPath] = frozenset()

    def __contains__(self, path: KeyPath) -> bool:
        return _entry_of(path) in self.paths or path[:1] in self.paths


def entries_broken_by(fault: KeyPath) -> list[KeyPath]:
    key = fault[4:5] if fault[2:3] == ("rows",) else fault[2:3]
    return [_entry_of(fault)] if _HARMLESS.isdisjoint(key) else []


def _entry_of(path: KeyPath) -> KeyPath:
    return path[:1] if path[:1] == ("victory",) else path[:2]


def quarantined(loaded: LoadedScenario, faulty: FaultyEntries) -> LoadedScenario:
    scenario = loaded.scenario
    if not faulty.paths:
        return loaded

    def section(name: str, **unknown: Any) -> dict[str, Any]:
        return {
            key: entry.model_copy(update=unknown) if (name, key) in faulty else entry
            for key, entry in getattr(scenario, name).items()
        }

    def sound_part(name: str) -> dict[str, Any]:
        return {k: entry for k, entry in getattr(scenario, name).items() if (name, k) not in faulty}

    groups = ("battle", "player", "team", "round", *PLAYER_GROUPS, *sound_part("things"))
    unknown_line = Result.model_construct(condition=_UNKNOWN, outcome="loss")
    update: dict[str, Any] = {
        "let": {k: _UNKNOWN if ("let", k) in faulty else f for k, f in scenario.let.items()},
        "tables": section("tables", roll=_UNKNOWN),
        "setup": section("setup", condition=_UNKNOWN, roll=_UNKNOWN),
        "rules": section("rules", condition=_UNKNOWN),
        "terms": section("terms", condition=_UNKNOWN),
        "things": section("things", count=_UNKNOWN),
        "record": {k: box for k, box in sound_part("record").items() if box.per in groups},
        "rewards": {k: one for k, one in sound_part("rewards").items() if one.per in groups},
        "must": {
            key: must
            for key, must in sound_part("must").items()
            if set(owners_of_must(scenario, must)) <= set(groups)
        },
    }
    if any((key,) in faulty for key in ("victory", "roles", "teams")):
        update["victory"] = Victory.model_construct(points=_UNKNOWN, results=(unknown_line,))
    return replace(loaded, scenario=with_fields(scenario, **update))
