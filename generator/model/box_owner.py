"""The typed boxes of a battle, which is what scoring reads."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..dice.evaluate import Value
from .paths import KeyPath


@dataclass(frozen=True, eq=False)
class BoxOwner:
    """One owner's filled boxes and the groups under it.

    The battle holds the setup values, `player`, `team` and the shared things. A player holds their
    `role` and `team`, `model`, `opponent` and their own things.
    """

    name: str = ""
    boxes: Mapping[str, Value] = field(default_factory=dict)
    groups: Mapping[str, Sequence[BoxOwner]] = field(default_factory=dict)
    # Where its boxes are in the battle file.
    path: KeyPath = ()
    # Copied from a slip, to be checked: `points`, `result`, and the total of each gain.
    totals: Mapping[str, Value] = field(default_factory=dict)
    # The key that each box has in the file, which may be its label.
    keys: Mapping[str, str] = field(default_factory=dict)

    def path_to(self, key: str) -> KeyPath:
        box, _, in_round = key.partition("@")
        return (*self.path, self.keys.get(box, box), *filter(None, [in_round]))


def round_key(box: str, number: int) -> str:
    """Where `boxes` has a box's value for one round."""
    return f"{box}@{number}"
