"""A player's slip: their own boxes, and the sums of the `rewards` that they take home."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from ...model.entry import title_of
from ..edition import Edition
from ..working import gain_label
from .boxes import (
    Box,
    BoxGrid,
    boxes_per,
    outcome_boxes,
    split,
    stub_boxes,
    thing_grids,
)
from .counts import seat_count
from .heading import Heading, heading
from .in_play import live
from .marks import Marks
from .passages import Passages
from .rewards import (
    RewardGroup,
    points_in_words,
    reward_groups,
)


@dataclass(frozen=True)
class Slip:
    heading: Heading
    name: str
    # Also here, as the stub is torn off.
    result: Box
    sides: list[Box]
    boxes: list[Box]
    grids: list[BoxGrid]
    models: list[BoxGrid]
    # In two columns of about the same depth.
    rewards: list[list[RewardGroup]]
    stub: list[Box]
    has_marks: bool

    @property
    def lines(self) -> int:
        """Roughly how many lines deep its boxes are."""
        rows = sum(2 + len(grid.rows) for grid in (*self.grids, *self.models))
        sums = map(_depth, self.rewards)
        return rows + (len(self.sides) + len(self.boxes) + 1) // 2 + max(sums, default=0)


def slip(
    edition: Edition,
    names: Sequence[str] = (),
    seat: int = 0,
    *,
    models: Sequence[str] = (),
    details: Sequence[str] = (),
) -> Slip:
    scenario, labels = edition.scenario, edition.labels
    passages = Passages(edition, Marks(edition.as_written), links=False)
    boxes = boxes_per(passages, "player")
    if scenario.victory.points:
        withheld = edition.withheld(scenario.victory)
        # The author's words say it better than the formula in words.
        note = Markup() if withheld else edition.inline(scenario.victory.text, links=False)
        points = points_in_words(edition)
        mark = passages.marks.mark(scenario.victory.house)
        box = Box(
            "victory.points", labels("name_points"), "number", sum=points, note=note, mark=mark
        )
        boxes.insert(_first_to_read_points(edition, boxes), box)
    rivals = (*names[:seat], *names[seat + 1 :]) or ("",) * (seat_count(edition) - 1)
    grids = split(BoxGrid(labels("opponent"), rivals, tuple(boxes_per(passages, "opponent")), True))
    for key, thing in scenario.things.items():
        if thing.per == "player":
            grids += thing_grids(passages, key, 0)
    rewards = reward_groups(replace(passages, short=True))
    return Slip(
        heading=heading(edition, labels("slip"), *details),
        name=names[seat] if names else "",
        result=outcome_boxes(edition)[-1],
        sides=[
            Box(
                key,
                labels(f"name_{key[:-1]}"),
                "choices",
                tuple(map(title_of, options, options.values())),
            )
            for key, options in (
                ("roles", scenario.symbols("role")),
                ("teams", scenario.symbols("team")),
            )
            if options
        ],
        boxes=boxes,
        grids=grids,
        models=_model_grids(passages, models),
        rewards=_in_two(rewards),
        stub=stub_boxes(edition),
        has_marks=bool(passages.marks.notes),
    )


def _first_to_read_points(edition: Edition, boxes: Sequence[Box]) -> int:
    formulas = (edition.scenario.record[box.entry.split(".")[1]].formula for box in boxes)
    reading = (at for at, formula in enumerate(formulas) if formula and "points" in formula.names)
    return next(reading, len(boxes))


def _depth(column: list[RewardGroup]) -> int:
    return sum(2 + len(group.lines) for group in column)


def _in_two(groups: list[RewardGroup]) -> list[list[RewardGroup]]:
    columns: list[list[RewardGroup]] = [[], []]
    for group in sorted(groups, key=lambda group: -len(group.lines)):
        min(columns, key=_depth).append(group)
    in_order = [sorted(column, key=groups.index) for column in columns if column]
    return sorted(in_order, key=lambda column: groups.index(column[0]))


def _model_grids(passages: Passages, names: Sequence[str]) -> list[BoxGrid]:
    edition = passages.edition
    rewards = [edition.scenario.rewards[key] for key in live(edition, "rewards")]
    gains = dict.fromkeys(r.gain for r in rewards if r.per == "model" and r.gain)
    labels = edition.labels
    note = Markup.escape(labels("model_total"))
    totals = [
        Box("rewards", labels("total_of", gain=gain_label(edition, gain)), "total", note=note)
        for gain in gains
    ]
    rows = (*names, *[""] * (edition.game.model_rows - len(names)))
    columns = (*boxes_per(passages, "model"), *totals)
    return split(BoxGrid(labels("model_heading"), rows, columns, named=True))
