"""The boxes that are filled in each round, as grids with a column for each round."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...dice.tree import Across, Name, walk
from ...model.groups import is_by_team
from ..edition import Edition
from .boxes import Box, boxes_per, in_one_cell, thing_count
from .counts import seat_count
from .passages import Passages

_MOST_COLUMNS = 10


@dataclass(frozen=True)
class RoundRow:
    box: Box
    # For each column, whether the box is filled in in that round.
    due: tuple[bool, ...]
    has_total: bool


@dataclass(frozen=True)
class RoundGrid:
    rounds: Sequence[int]
    # Whose boxes they are, such as each team's. The battle's own have no name.
    owners: Sequence[str]
    rows: list[RoundRow]

    @property
    def has_totals(self) -> bool:
        return any(row.has_total for row in self.rows)

    @property
    def explained(self) -> list[Box]:
        return [row.box for row in self.rows if row.box.has_remarks]


def round_grids(
    passages: Passages, rounds: int, names: Sequence[str], *, secret: bool
) -> list[RoundGrid]:
    edition, scenario, grids = passages.edition, passages.edition.scenario, []
    for per in dict.fromkeys(box.per for box in scenario.record.values() if box.rounds):
        if not (boxes := boxes_per(passages, per, secret=secret, by_round=True)):
            continue
        spans = [scenario.record[box.entry.partition(".")[2]].rounds for box in boxes]
        used = [n for n in range(1, rounds + 1) if any(span and n in span for span in spans)]
        for start in range(0, len(used), _MOST_COLUMNS):
            columns = used[start : start + _MOST_COLUMNS]
            rows = [
                RoundRow(
                    in_one_cell(edition, box),
                    tuple(bool(span and n in span) for n in columns),
                    columns[-1] == used[-1] and _is_added_up(edition, box),
                )
                for box, span in zip(boxes, spans, strict=True)
            ]
            owners = owner_names(passages, per, names)
            grids.append(RoundGrid(columns, owners, rows))
    return grids


def _is_added_up(edition: Edition, box: Box) -> bool:
    """Whether the points take the sum of its rounds."""
    points, name = edition.scenario.victory.points, Name(box.entry.partition(".")[2])
    return points is not None and Across("sum", "round", name) in walk(points.tree)


def owner_names(passages: Passages, per: str, names: Sequence[str]) -> list[str]:
    edition = passages.edition
    if per == "player":
        seats = range(1, seat_count(edition) + 1)
        return list(names) or [edition.labels("seat", n=seat) for seat in seats]
    if is_by_team(edition.scenario, per):
        return [edition.words.value("team", team) for team in edition.scenario.teams]
    if per == "battle":
        return [""]
    return [f"{edition.words.member(per)} {n}" for n in range(1, thing_count(edition, per) + 1)]
