"""A scenario ready for use: the model, its game, and where each part was written."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Protocol

from .findings import Finding, Place
from .game import Game
from .paths import KeyPath
from .scenario import Scenario


class Places(Protocol):
    def at(self, path: KeyPath, *, key: bool = False, word: str = "") -> Place:
        """Where a value, its key or a word in it was written, or else the nearest thing to it."""


@dataclass(frozen=True)
class LoadedScenario:
    id: str
    scenario: Scenario
    game: Game
    places: Places
    game_places: Places
    # Every file that was read, the scenario's own first.
    files: tuple[Path, ...]
    warnings: tuple[Finding, ...] = ()
    # Battlefields of a base that its variant leaves out. The base's conditions still name them.
    dropped: frozenset[str] = frozenset()
    # The rules that a club or a variant has added, and that its summary therefore leaves out.
    added_rules: frozenset[str] = frozenset()
    # The same with the referee's entries, if there are any. `scenario` has none of them.
    referee: "LoadedScenario | None" = None

    @cached_property
    def digest(self) -> str:
        """The same for any two readings that say the same."""
        whole = self.referee or self
        return sha256(
            ascii((self.id, self is whole, whole.scenario, self.game)).encode()
        ).hexdigest()
