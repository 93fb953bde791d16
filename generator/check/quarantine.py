"""Makes a scenario with faulty entries safe to work out, so that its sound ones can be proved."""

from dataclasses import replace
from typing import Any

from ..dice.tree import Formula, Name
from ..model.loaded import LoadedScenario
from ..model.scoring import PLAYER_GROUPS, Result, Victory
from .subject import Subject

# No value has this name, so whatever reads it is unknown, and nothing is claimed about it.
_UNKNOWN = Formula("?", Name("?"))


def quarantined(subject: Subject) -> LoadedScenario:
    scenario, is_spoiled = subject.scenario, subject.is_spoiled
    if not subject.spoiled:
        return subject.loaded

    def section(name: str, **unknown: Any) -> dict[str, Any]:
        return {
            key: entry.model_copy(update=unknown) if is_spoiled(name, key) else entry
            for key, entry in getattr(scenario, name).items()
        }

    def without_spoiled(name: str) -> dict[str, Any]:
        return {k: entry for k, entry in getattr(scenario, name).items() if not is_spoiled(name, k)}

    groups = ("battle", "player", *PLAYER_GROUPS, *without_spoiled("things"))
    unknown_line = Result.model_construct(condition=_UNKNOWN, outcome="loss")
    update: dict[str, Any] = {
        "let": {key: _UNKNOWN if is_spoiled("let", key) else f for key, f in scenario.let.items()},
        "tables": section("tables", roll=_UNKNOWN),
        "setup": section("setup", condition=_UNKNOWN, roll=_UNKNOWN),
        "rules": section("rules", condition=_UNKNOWN),
        "things": section("things", count=_UNKNOWN),
        "record": {k: box for k, box in without_spoiled("record").items() if box.per in groups},
        "rewards": {k: one for k, one in without_spoiled("rewards").items() if one.per in groups},
    }
    if is_spoiled("victory") or is_spoiled("roles") or is_spoiled("teams"):
        update["victory"] = Victory.model_construct(points=_UNKNOWN, results=(unknown_line,))
    return replace(subject.loaded, scenario=scenario.model_copy(update=update))
