"""What has happened before a night, by each player's `name_key`."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import combinations

from ...dice.seeds import public_seed
from .seats import Past


def pairs_of(keys: Iterable[str]) -> list[frozenset[str]]:
    return [frozenset(pair) for pair in combinations(keys, 2)]


@dataclass
class History:
    # Every table that they have been seated at together, whether or not its result is in.
    meetings: Counter[frozenset[str]] = field(default_factory=Counter)
    # The pairs who are known to have fought each other.
    fought: set[frozenset[str]] = field(default_factory=set)
    # By player and scenario's id.
    plays: Counter[tuple[str, str]] = field(default_factory=Counter)
    byes: Counter[str] = field(default_factory=Counter)
    # To seat neighbours together; those with none come last.
    ranks: Mapping[str, int] = field(default_factory=dict)
    # Whether any two who are not among the `meetings` have never met.
    is_whole: bool = False

    def in_order(self, keys: Iterable[str], seed: str) -> list[str]:
        """By rank, and then by lot. The order in which they are given counts for nothing."""

        def place(key: str) -> tuple[int, bytes]:
            lot = sha256(f"{public_seed(seed)}\0seat\0{key}".encode()).digest()
            return self.ranks.get(key, len(self.ranks) + 1), lot

        return sorted(keys, key=place)

    def numbered(self, order: Sequence[str]) -> Past:
        at = {key: number for number, key in enumerate(order)}
        pairs = combinations(enumerate(order), 2)
        return Past(
            {(a, b): n for (a, x), (b, y) in pairs if (n := self.meetings[frozenset((x, y))])},
            {(at[key], played): n for (key, played), n in self.plays.items() if key in at},
            {at[key]: count for key, count in self.byes.items() if key in at},
        )

    def have_met(self, one: str, other: str) -> bool | None:
        if (pair := frozenset((one, other))) in self.fought:
            return True
        return False if self.is_whole and pair not in self.meetings else None
