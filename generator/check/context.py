"""What one check is given, and where it puts what it finds."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from ..codes import Code
from ..dice.parse import fold_name
from ..load.nodes import scalars_in
from ..load.scenario import PartialScenario
from ..model.findings import MAX_FINDINGS, Finding, Place
from ..model.loaded import LoadedScenario
from ..model.paths import KeyPath, find_all
from ..model.scenario import Scenario
from .formulas.dependencies import Ordering, value_ordering
from .formulas.uses import Use, uses_of
from .formulas.value_types import ValueTypes
from .quarantine import FaultyEntries, entries_broken_by, quarantined
from .search import BattleSearch

T = TypeVar("T")


class StopCheckingError(Exception):
    """The scenario is too large, or has more findings than anyone would read."""


@dataclass(frozen=True)
class Analysis:
    """What is worked out once for all the checks, given the entries found faulty so far."""

    partial: PartialScenario
    faulty: FaultyEntries

    @cached_property
    def parts(self) -> list[tuple[KeyPath, object]]:
        return find_all(object, self.partial.loaded.scenario)

    @cached_property
    def uses(self) -> list[Use]:
        return uses_of(self.partial.loaded.scenario)

    @cached_property
    def ordering(self) -> Ordering:
        return value_ordering(self.partial.loaded.scenario)

    @cached_property
    def types(self) -> ValueTypes:
        return ValueTypes(self.partial.loaded.scenario, self.faulty, self.ordering.order)

    @cached_property
    def search(self) -> BattleSearch:
        return BattleSearch(quarantined(self.partial.loaded, self.faulty))

    @cached_property
    def lost_words(self) -> set[str]:
        """All that the parts which failed to load might have defined."""
        words: set[str] = set()
        for path, node in self.partial.lost.items():
            words.update(map(str, path))
            scalars = scalars_in(node, keys=True)
            words.update(fold_name(word) for text in scalars for word in re.split(r"\.", text))
        return words


@dataclass(frozen=True)
class CheckContext:
    """Each check has its own, so none sees what another in its stage has found."""

    analysis: Analysis
    findings: set[Finding] = field(default_factory=set)
    # What could not be proved, and how far the search went.
    unproved: list[str] = field(default_factory=list)
    found_faulty: set[KeyPath] = field(default_factory=set)

    @property
    def partial(self) -> PartialScenario:
        return self.analysis.partial

    @property
    def loaded(self) -> LoadedScenario:
        return self.partial.loaded

    @property
    def scenario(self) -> Scenario:
        return self.partial.loaded.scenario

    def every(self, kind: type[T]) -> list[tuple[KeyPath, T]]:
        """As `find_all` in the scenario, which the checks walk once between them."""
        return [(path, part) for path, part in self.analysis.parts if isinstance(part, kind)]

    def is_faulty(self, *path: str | int) -> bool:
        """As an earlier stage found. Nothing is drawn from it, so that one fault is one finding."""
        return path in self.analysis.faulty

    def mark_faulty(self, path: KeyPath) -> None:
        self.found_faulty.update(entries_broken_by(path))

    def at(self, path: KeyPath, *, key: bool = False, word: str = "") -> Place:
        return self.loaded.places.at(path, key=key, word=word)

    def outermost(self, *places: Place) -> Place:
        """The first that is in the variant rather than its base, or in either, not the library."""
        return min(places, key=lambda place: self.loaded.files.index(place.file))

    def add(self, *findings: Finding) -> None:
        for finding in findings:
            self.findings.add(finding)
            if len(self.findings) >= MAX_FINDINGS:
                raise StopCheckingError

    def error(self, path: KeyPath, code: Code, message: str, hint: str, *, word: str = "") -> None:
        self.error_at(self.at(path, word=word), path, code, message, hint)

    def error_at(self, place: Place, faulty: KeyPath, code: Code, message: str, hint: str) -> None:
        self.mark_faulty(faulty)
        self.add(Finding(place, code, message, hint))

    def warn(self, place: Place, code: Code, message: str, hint: str) -> None:
        self.add(Finding(place, code, message, hint, "warning"))

    def missing(
        self, path: KeyPath, word: str, code: Code, message: str, hint: str, *, written: str = ""
    ) -> None:
        """Something is named that is not there, perhaps as it failed to load or was removed."""
        self.mark_faulty(path)
        if word in self.analysis.lost_words:
            return
        finding = Finding(self.at(path, word=written or word), code, message, hint)
        removed = (at for target, at in self.partial.removed.items() if target[1:] == (word,))
        if (place := next(removed, None)) and place.file != finding.place.file:
            user = f"{finding.place.file.name}, line {finding.place.line}"
            message = f"'{word}' is removed here, but {user} still needs it."
            finding = replace(finding, place=place, message=message, hint="Replace that part too.")
        self.add(finding)
