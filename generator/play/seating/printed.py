"""What a night's paper shows, so that a reprint agrees with the pack that is on the tables."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Self

from ..night import Seated
from .plan import DrawnTable


@dataclass(frozen=True)
class PrintedNight:
    seed: str
    # The file's own seed at the time. One that has been changed since is meant to be used.
    files_seed: str
    drawn: Sequence[DrawnTable]
    # By number.
    tables: Mapping[str, str]

    @classmethod
    def from_json(cls, text: bytes) -> Self:
        """Raises ValueError, TypeError or KeyError if it is damaged."""
        data = json.loads(text)
        drawn = [DrawnTable(*one) for one in data["drawn"]]
        return cls(str(data["seed"]), str(data["files_seed"]), drawn, dict(data["tables"]))

    def to_json(self) -> str:
        return json.dumps(asdict(self))


def as_printed(tables: Sequence[Seated], seed: str) -> dict[str, str]:
    """By number, all that settles who sits at each table and what is rolled there."""
    return {
        str(one.number): ascii(
            (one.loaded.id, one.names, one.seed or seed, one.offer.battlefield or one.board)
        )
        + ascii((one.offer.set, one.offer.quick))
        for one in tables
    }
