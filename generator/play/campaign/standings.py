"""The standings: by score, then by the total score of the opponents met, then by points."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from ...model.campaign import ScoreValues
from ...model.names import name_key
from ..night import Seated
from .results import TableResult


@dataclass(frozen=True)
class Standing:
    name: str
    rank: int = 1
    won: int = 0
    drawn: int = 0
    lost: int = 0
    byes: int = 0
    score: int = 0
    # An opponent counts once for each meeting.
    opponents_score: int = 0
    points: int = 0
    gains: Mapping[str, int] = field(default_factory=dict)

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    def as_data(self) -> dict[str, object]:
        keys = ("rank", "name", "played", "won", "drawn", "lost", "score", "points", "gains")
        return {key: getattr(self, key) for key in keys}


@dataclass
class _Account:
    outcomes: Counter[str] = field(default_factory=Counter)
    points: int = 0
    gains: Counter[str] = field(default_factory=Counter)
    opponents: list[str] = field(default_factory=list)


class Ledger:
    """Takes results in, and gives the standings at any time."""

    def __init__(self, worth: ScoreValues, names: Iterable[str]) -> None:
        self._worth = worth.model_dump() | {"bye": worth.win if worth.bye is None else worth.bye}
        self._names = {name_key(name): name for name in names}
        self._accounts = {key: _Account() for key in self._names}

    def add_table(self, table: Seated, result: TableResult) -> None:
        keys = [name_key(name) for name in table.names]
        for key, one in zip(keys, result.players, strict=True):
            account = self._accounts[key]
            account.outcomes[one.outcome] += 1
            account.points += one.points or 0
            account.gains.update(one.gains)
        for seat, other in result.rivals():
            self._accounts[keys[seat]].opponents.append(keys[other])

    def add_bye(self, name: str) -> None:
        self._accounts[name_key(name)].outcomes["bye"] += 1

    def standings(self, keys: Iterable[str]) -> list[Standing]:
        """Of these players, best first. Those who are level share a rank."""
        scores = {
            key: sum(self._worth[outcome] * count for outcome, count in one.outcomes.items())
            for key, one in self._accounts.items()
        }
        rows = [self._row(key, scores) for key in sorted(keys)]
        rows.sort(key=_ranked_by, reverse=True)
        firsts = {_ranked_by(row): rank for rank, row in reversed(list(enumerate(rows, 1)))}
        return [replace(row, rank=firsts[_ranked_by(row)]) for row in rows]

    def _row(self, key: str, scores: Mapping[str, int]) -> Standing:
        account = self._accounts[key]
        return Standing(
            self._names[key],
            won=account.outcomes["win"],
            drawn=account.outcomes["draw"],
            lost=account.outcomes["loss"],
            byes=account.outcomes["bye"],
            score=scores[key],
            opponents_score=sum(map(scores.__getitem__, account.opponents)),
            points=account.points,
            gains={gain: amount for gain, amount in account.gains.items() if amount},
        )


def _ranked_by(row: Standing) -> tuple[int, int, int]:
    return row.score, row.opponents_score, row.points
