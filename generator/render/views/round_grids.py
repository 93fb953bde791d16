"""The round track, and under it a row for each box that is filled in round by round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from markupsafe import Markup

from ...dice.tree import Across, Name, walk
from ...model.groups import is_by_team
from ..edition import Edition
from .boxes import Box, boxes_per, thing_count, thing_note
from .counts import seat_count
from .passages import Passages

_MOST_COLUMNS = 12


@dataclass(frozen=True)
class Round:
    number: int
    # The titles of the rules that are due in it.
    due: Sequence[str] = ()


@dataclass(frozen=True)
class RoundRow:
    box: Box
    # Whose it is, such as a team's. The battle's own have no name.
    owner: str
    # The rounds in which it is filled in.
    rounds: Sequence[int]
    has_total: bool


@dataclass(frozen=True)
class RoundGroup:
    # The owner of all its rows, or else the one box that they share.
    owner: str
    box: Box | None
    rows: list[RoundRow]


@dataclass(frozen=True)
class RoundGrid:
    rounds: Sequence[Round]
    groups: list[RoundGroup]
    explained: list[Box]

    @property
    def rows(self) -> list[RoundRow]:
        return [row for group in self.groups for row in group.rows]

    @property
    def printed_rows(self) -> int:
        return len(self.rows) * len(self.runs)

    @property
    def has_totals(self) -> bool:
        return any(row.has_total for row in self.rows)

    @property
    def runs(self) -> list[Sequence[Round]]:
        """Of about equal length, each narrow enough for a page."""
        size = ceil(len(self.rounds) / ceil(len(self.rounds) / _MOST_COLUMNS))
        return [self.rounds[at : at + size] for at in range(0, len(self.rounds), size)]


def round_grid(
    passages: Passages, rounds: Sequence[Round], names: Sequence[str], *, secret: bool
) -> RoundGrid:
    edition, groups, explained = passages.edition, list[RoundGroup](), list[Box]()
    for per, boxes in _boxes_by_owner(passages, secret=secret):
        owners = owner_names(passages, per, names)
        rows = [[_row(edition, box, owner, rounds) for box in boxes] for owner in owners]
        if boxes[1:] or per == "battle":
            groups += [RoundGroup(own[0].owner, None, own) for own in rows]
            explained += boxes
        elif rows:
            groups.append(RoundGroup("", boxes[0], [row for (row,) in rows]))
        if per in edition.scenario.things and not boxes_per(passages, per, secret=secret):
            explained.append(thing_note(passages, per))
    return RoundGrid(rounds, groups, [box for box in explained if box.has_remarks])


def _boxes_by_owner(passages: Passages, *, secret: bool) -> Iterator[tuple[str, list[Box]]]:
    """The battle's come first, as the others' sums may read them."""
    scenario = passages.edition.scenario
    for per in dict.fromkeys(["battle", *(box.per for box in scenario.record.values())]):
        if per in scenario.things and passages.edition.withheld(scenario.things[per]):
            continue
        if boxes := boxes_per(passages, per, secret=secret, by_round=True):
            yield per, [_in_one_cell(passages.edition, box) for box in boxes]


def _in_one_cell(edition: Edition, box: Box) -> Box:
    """For a narrow column, where a choice is written and not ticked."""
    if box.choices:
        labels = edition.labels
        options = labels("write_one_of", options=labels.listed(list(box.choices), "or"))
        box = replace(box, note=Markup(" ").join([options, box.note]))
    return replace(box, kind="tick" if box.kind == "tick" else "number")


def _row(edition: Edition, box: Box, owner: str, rounds: Sequence[Round]) -> RoundRow:
    name, points = box.entry.partition(".")[2], edition.scenario.victory.points
    span = edition.scenario.record[name].rounds
    is_added_up = points is not None and Across("sum", "round", Name(name)) in walk(points.tree)
    used = [one.number for one in rounds if not span or one.number in span]
    return RoundRow(box, owner, used, is_added_up)


def owner_names(passages: Passages, per: str, names: Sequence[str]) -> list[str]:
    edition = passages.edition
    if per == "player":
        seats = range(1, seat_count(edition) + 1)
        return list(names) or [edition.labels("seat", n=seat) for seat in seats]
    if is_by_team(edition.scenario, per):
        return [edition.words.value("team", team) for team in edition.scenario.teams]
    if per == "battle":
        return [""]
    title = thing_note(passages, per).label
    return [f"{title} {n}" for n in range(1, thing_count(edition, per) + 1)]
