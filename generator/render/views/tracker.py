"""The tracker: the rounds, what the whole table keeps count of, and who won."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from ...load.labels import upper_first
from ...model.box_kinds import NumberBox
from ...model.groups import is_built_in
from ..edition import Edition
from . import depths
from .boxes import Box, BoxGrid, boxes_per, split, stub_boxes, thing_grids
from .counts import seat_count
from .cutouts import CutoutView, cutouts
from .heading import Heading, heading
from .in_play import live
from .passages import Body, Passages
from .rewards import ResultLine, points_in_words, result_lines
from .round_grids import Round, RoundGrid, owner_names, round_grid

# Where a scenario sets no limit.
_ROUNDS = 10
_MOST_ROUNDS = 20
_MOST_RESULT_LETTERS = 22
# In millimetres: the least and the most that a row has for writing in.
_LOWEST_ROW, _HIGHEST_ROW = 5.5, 9


@dataclass(frozen=True)
class Tracker:
    heading: Heading
    by_round: RoundGrid
    boxes: list[Box]
    grids: list[BoxGrid]
    logs: list[CutoutView]
    # In words, where the author has given none.
    points: str
    victory: Body
    results: list[ResultLine]
    standings: list[BoxGrid]
    has_marks: bool
    row_mm: float = _LOWEST_ROW
    note_lines: int = 0

    @property
    def has_victory(self) -> bool:
        said = self.victory
        return bool(said.length or said.mark or said.rulings or self.points or self.results)

    @property
    def rows(self) -> int:
        rows = sum(len(grid.rows) for grid in (*self.grids, *self.standings))
        rows += self.by_round.printed_rows
        return rows + sum(log.count * log.copies for log in self.logs)

    @property
    def depth(self) -> float:
        headings = 1 + bool(self.boxes or self.grids) + self.has_victory + len(self.logs)
        return (
            depths.MASTHEAD
            + depths.HEADING * headings
            + (self.row_mm + depths.BORDER) * self.rows
            + depths.round_grid_frame(self.by_round)
            + depths.boxes_depth(self.boxes, padding=0.8)
            + sum(depths.grid_frame(grid) + 1 for grid in (*self.grids, *self.standings))
            + sum(depths.text_depth(log.body) + 4 * log.copies for log in self.logs)
            + depths.text_depth(self.victory)
            + depths.LINE * bool(self.points)
            + sum(max(depths.text_depth(line.body), depths.LINE) + 0.6 for line in self.results)
            + 6.5 * bool(self.results)
        )

    def fitted(self, room_mm: float) -> Self:
        """Spare room goes to deeper rows, and then to lines for notes."""
        room_mm -= depths.SLACK
        row = min(self.row_mm + max(room_mm - self.depth, 0) / self.rows, _HIGHEST_ROW)
        deeper = replace(self, row_mm=row)
        lines = int((room_mm - deeper.depth - depths.HEADING) / depths.RULED)
        return replace(deeper, note_lines=lines if lines > 1 else 0)


def tracker(edition: Edition, names: Sequence[str] = (), details: Sequence[str] = ()) -> Tracker:
    scenario, labels = edition.scenario, edition.labels
    passages = Passages.unlinked(edition)
    rounds = [Round(n, _due(edition, n)) for n in range(1, _round_count(edition) + 1)]
    logs = [cutout for cutout in cutouts(edition) if cutout.kind == "log"]
    # The round track is the box for a plain `round`.
    track = Box("record.round", labels("round_track"), "number")
    boxes = [box for box in boxes_per(passages, "battle", secret=False) if box != track]
    grids = _shared_grids(passages, secret=False)
    victory = passages.body(scenario.victory, scenario.victory.text)
    results = [] if victory.withheld else result_lines(passages)
    players = tuple(names) or ("",) * seat_count(edition)
    # Many or long results are quicker to write than to fit in a cell.
    outcome = tuple(
        replace(box, kind="line")
        if box.choices[3:] or len("".join(box.choices)) > _MOST_RESULT_LETTERS
        else box
        for box in stub_boxes(edition)
    )
    return Tracker(
        heading=heading(edition, labels("tracker"), *details),
        by_round=round_grid(passages, rounds, names, secret=False),
        boxes=boxes,
        grids=grids,
        logs=logs,
        points=points_in_words(edition),
        victory=victory,
        results=results,
        standings=split(BoxGrid(labels("player_heading"), players, outcome, named=True)),
        has_marks=bool(passages.marks.notes) or any(log.has_marks for log in logs),
    )


def _round_count(edition: Edition) -> int:
    record = edition.scenario.record.get("round")
    highest = record.kind.values.highest if record and isinstance(record.kind, NumberBox) else None
    return edition.scenario.round_limit or min(highest or _ROUNDS, _MOST_ROUNDS)


def _due(edition: Edition, number: int) -> list[str]:
    rules = {key: edition.scenario.rules[key] for key in live(edition, "rules")}
    return [
        _reminder(edition, key) + " ◆" * bool(rule.house)
        for key, rule in rules.items()
        if rule.rounds and number in rule.rounds
        if not edition.withheld(rule) and not edition.condition(rule)
    ]


def _reminder(edition: Edition, key: str) -> str:
    """An ending that can come in any of several rounds is something to check, not an event."""
    rule, title = edition.scenario.rules[key], edition.title("rules", key)
    recurs = rule.rounds and rule.rounds.span.lowest != rule.rounds.span.highest
    is_check = rule.section == "ending" and recurs and not title.endswith("?")
    return edition.labels("to_check", rule=title) if is_check else title


@dataclass(frozen=True)
class SecretBoxes:
    """The table's boxes that someone must keep hidden, and so cannot be on the tracker."""

    boxes: list[Box]
    grids: list[BoxGrid]
    by_round: RoundGrid
    has_marks: bool

    @property
    def depth(self) -> float:
        rows = sum(len(grid.rows) for grid in self.grids) + self.by_round.printed_rows
        frames = sum(map(depths.grid_frame, self.grids)) + depths.boxes_depth(self.boxes)
        frames += depths.round_grid_frame(self.by_round) * bool(self.by_round.groups)
        return depths.HEADING + frames + _LOWEST_ROW * rows


def secret_boxes(edition: Edition, names: Sequence[str] = ()) -> SecretBoxes | None:
    passages = Passages.unlinked(edition)
    boxes, grids = boxes_per(passages, "battle", secret=True), _shared_grids(passages, secret=True)
    # A folded slip with the same choices is such a box already.
    slips = [set(one.items) for one in edition.scenario.cutouts.values() if one.kind == "slip"]
    copied = {
        f"record.{key}"
        for key, box in edition.scenario.record.items()
        if box.choices and set(box.choices) in slips
    }
    boxes = [box for box in boxes if box.entry not in copied]
    rounds = [Round(n) for n in range(1, _round_count(edition) + 1)]
    by_round = round_grid(passages, rounds, names, secret=True)
    found = SecretBoxes(boxes, grids, by_round, bool(passages.marks.notes))
    return found if boxes or grids or by_round.groups else None


def _shared_grids(passages: Passages, *, secret: bool) -> list[BoxGrid]:
    edition, grids = passages.edition, list[BoxGrid]()
    pers = ["team"] * is_built_in(edition.scenario, "team")
    # The referee has no slip, and keeps their boxes for each player here.
    for per in pers + ["player"] * edition.for_referee:
        owners, boxes = owner_names(passages, per, ()), boxes_per(passages, per, secret=secret)
        grids += split(
            BoxGrid(upper_first(edition.words.member(per)), tuple(owners), tuple(boxes), named=True)
        )
    shared = (key for key, thing in edition.scenario.things.items() if thing.per == "battle")
    return grids + [grid for key in shared for grid in thing_grids(passages, key, secret=secret)]
