"""The scenario under check, and what has been found wrong with it so far."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..dice.parse import fold_name
from ..load.nodes import scalars_in
from ..load.scenario import PartialScenario
from ..model.findings import MAX_FINDINGS, Finding, Place
from ..model.loaded import LoadedScenario
from ..model.paths import KeyPath
from ..model.scenario import Scenario

# A fault in one of these leaves the entry's rolls and sums as they were.
_HARMLESS = {"title", "text", "card", "brief", "label", "when", "house", "rulings", "image"}
_HARMLESS |= {"phase", "diagram", "side", "by", "lowest_first", "by_round", "gain", "stage"}


class StopCheckingError(Exception):
    """Checking stops: the scenario is too large, or has more findings than anyone would read."""


@dataclass
class Subject:
    draft: PartialScenario
    findings: set[Finding] = field(default_factory=set)
    # What could not be proved, and how far the search went.
    coverage: list[str] = field(default_factory=list)
    # Entries with a fault. Later checks draw nothing from them, so that one fault is one finding.
    spoiled: set[KeyPath] = field(default_factory=set)
    # Formulas that are part of a cycle.
    looping: set[KeyPath] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.findings.update(self.draft.errors, self.loaded.warnings)
        for path in self.draft.lost:
            self.spoil(path)

    @property
    def loaded(self) -> LoadedScenario:
        return self.draft.loaded

    @property
    def scenario(self) -> Scenario:
        return self.draft.loaded.scenario

    def at(self, path: KeyPath, *, key: bool = False, word: str = "") -> Place:
        return self.loaded.places.at(path, key=key, word=word)

    def outermost(self, *places: Place) -> Place:
        """The first that is in the variant rather than its base, or in either, not the library."""
        return min(places, key=lambda place: self.loaded.files.index(place.file))

    def add(self, finding: Finding) -> None:
        self.findings.add(finding)
        if len(self.findings) >= MAX_FINDINGS:
            raise StopCheckingError

    def error(
        self, path: KeyPath, code: str, message: str, hint: str, *, place: Place | None = None
    ) -> None:
        self.spoil(path)
        self.add(Finding(place or self.at(path), code, message, hint))

    def warn(self, place: Place, code: str, message: str, hint: str) -> None:
        self.add(Finding(place, code, message, hint, "warning"))

    def missing(
        self, path: KeyPath, word: str, code: str, message: str, hint: str, *, written: str = ""
    ) -> None:
        """Something is named that is not there, perhaps as it failed to load or was removed."""
        self.spoil(path)
        if word in self._lost_words:
            return
        finding = Finding(self.at(path, word=written or word), code, message, hint)
        removed = (place for target, place in self.draft.removed.items() if target[1:] == (word,))
        if (place := next(removed, None)) and place.file != finding.place.file:
            user = f"{finding.place.file.name}, line {finding.place.line}"
            message = f"'{word}' is removed here, but {user} still needs it."
            finding = replace(finding, place=place, message=message, hint="Replace that part too.")
        self.add(finding)

    def spoil(self, path: KeyPath) -> None:
        key = path[4:5] if path[2:3] == ("rows",) else path[2:3]
        if _HARMLESS.isdisjoint(key):
            self.spoiled.add(_entry_of(path))

    def is_spoiled(self, *path: str | int) -> bool:
        return _entry_of(path) in self.spoiled or path[:1] in self.spoiled

    @cached_property
    def _lost_words(self) -> set[str]:
        words: set[str] = set()
        for path, node in self.draft.lost.items():
            words.update(map(str, path))
            scalars = scalars_in(node, keys=True)
            words.update(fold_name(word) for text in scalars for word in re.split(r"\.", text))
        return words


def _entry_of(path: KeyPath) -> KeyPath:
    return path[:1] if path[:1] == ("victory",) else path[:2]
