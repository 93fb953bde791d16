"""A player's slip: what they tally in the battle, then the sums of what they take home."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from markupsafe import Markup

from ...dice.tree import Formula, Name
from ...model.box_kinds import FormulaBox, RollBox
from ...model.entry import title_of
from ...model.paths import find_all
from ..edition import Edition
from ..markdown import typeset
from ..working import gain_label
from . import depths
from .boxes import Box, BoxGrid, boxes_per, split, stub_boxes, thing_grids
from .counts import seat_count
from .heading import Heading, dotted, heading
from .in_play import live
from .passages import Passages
from .rewards import RewardGroup, RewardLine, points_in_words, reward_groups

# Under a roster, for whoever was hired since.
_SPARE_ROWS = 2
_FEWEST_ROWS = 12
# In millimetres: the least and the most that a row has for writing in.
_LOWEST_ROW, _HIGHEST_ROW = 5.2, 6.5
# The masthead, a heading and the stub together; and a line for notes.
_FRAME, _NOTE = 44, 5.5
_CARD_WIDTH = 128


@dataclass(frozen=True)
class Slip:
    heading: Heading
    name: str
    # Boxes to fill in before or during the battle, and those that wait for its end.
    in_battle: list[Box]
    afterwards: list[Box]
    models: list[BoxGrid]
    things: list[BoxGrid]
    # The heading of the lines to write on.
    notes: str
    opponents: list[BoxGrid]
    rewards: list[RewardGroup]
    stub: list[Box]
    # For the stub: the night and the table, and the other players; nothing where not known.
    where: Sequence[str]
    rivals: Sequence[str]
    has_marks: bool
    # From their roster, in words.
    rating: str = ""
    note_lines: int = 0
    row_mm: float = _LOWEST_ROW

    @property
    def is_empty(self) -> bool:
        return not (self.in_battle or self.afterwards or self.grids or self.rewards)

    @property
    def grids(self) -> list[BoxGrid]:
        return [*self.models, *self.things, *self.opponents]

    @property
    def rows(self) -> int:
        return sum(len(grid.rows) for grid in self.grids)

    def depth(self, *, as_card: bool = False) -> float:
        page, half = (_CARD_WIDTH, _CARD_WIDTH / 2 - 3) if as_card else (depths.PAGE, depths.HALF)
        sums = max(map(depths.sums_depth, self.reward_columns), default=0)
        return (
            _FRAME
            + sum(depths.boxes_depth(one, width=half) for one in (self.in_battle, self.afterwards))
            + sum(depths.grid_frame(grid, page) for grid in self.grids)
            + (self.row_mm + depths.BORDER) * self.rows
            + (depths.sums_depth(self.rewards, page) if as_card else sums)
            + _NOTE * self.note_lines
        )

    def fitted(self, room_mm: float, *, as_card: bool = False) -> Self:
        """Empty rows for models give way to the sums, and spare room goes to rows, then notes."""
        room_mm -= depths.SLACK
        over = (self.depth(as_card=as_card) - room_mm) / self.row_mm / max(len(self.models), 1)
        models = [
            grid
            if any(grid.rows)
            else replace(grid, rows=grid.rows[: max(int(len(grid.rows) - over), _FEWEST_ROWS)])
            for grid in self.models
        ]
        fewer = replace(self, models=models)
        spare = max(room_mm - fewer.depth(as_card=as_card), 0)
        row = min(self.row_mm + spare / (fewer.rows or 1), _HIGHEST_ROW)
        lines = 0 if as_card else int((spare - (row - self.row_mm) * fewer.rows) / _NOTE)
        return replace(fewer, row_mm=row, note_lines=self.note_lines + lines)

    @property
    def reward_columns(self) -> list[list[RewardGroup]]:
        """Two of about the same depth."""
        columns: list[list[RewardGroup]] = [[], []]
        for group in sorted(self.rewards, key=lambda group: -depths.sums_depth([group])):
            min(columns, key=depths.sums_depth).append(group)
        in_order = [sorted(column, key=self.rewards.index) for column in columns if column]
        return sorted(in_order, key=lambda column: self.rewards.index(column[0]))


def slip(
    edition: Edition,
    names: Sequence[str] = (),
    seat: int = 0,
    *,
    models: Sequence[str] = (),
    details: Sequence[str] = (),
) -> Slip:
    scenario, labels = edition.scenario, edition.labels
    passages = Passages.unlinked(edition)
    boxes, rewards = _folded(passages, boxes_per(passages, "player"))
    afterwards = [box for box in boxes if _waits_for_the_end(edition, box)]
    in_battle = [box for box in boxes if box not in afterwards]
    if scenario.victory.points:
        afterwards.insert(_first_to_read_points(edition, afterwards), _points_box(passages))
    rivals = (*names[:seat], *names[seat + 1 :])
    rows = rivals or ("",) * (seat_count(edition) - 1)
    own_things = (key for key, thing in scenario.things.items() if thing.per == "player")
    model_grids = _model_grids(passages, models)
    notes = typeset(edition.game.model_notes) if model_grids else ""
    return Slip(
        heading=heading(edition, labels("slip"), *details),
        name=names[seat] if names else "",
        in_battle=[*_setup_boxes(edition, seat if names else None), *in_battle],
        afterwards=afterwards,
        models=model_grids,
        things=[grid for key in own_things for grid in thing_grids(passages, key)],
        notes=notes or labels("notes"),
        note_lines=2 if notes else 0,
        opponents=split(
            BoxGrid(labels("opponent"), rows, tuple(boxes_per(passages, "opponent")), named=True)
        ),
        rewards=rewards,
        stub=stub_boxes(edition),
        where=details,
        rivals=rivals,
        has_marks=bool(passages.marks.notes),
    )


def _folded(passages: Passages, boxes: list[Box]) -> tuple[list[Box], list[RewardGroup]]:
    """A box that is simply the amount of one reward is filled in once, on that reward's line."""
    scenario, groups = passages.edition.scenario, reward_groups(replace(passages, short=True))
    readers = Counter(
        name for path, one in find_all(Formula, scenario) if path[0] != "must" for name in one.names
    )
    left = {box.entry: box for box in boxes}

    def with_its_box(line: RewardLine) -> RewardLine:
        reward = scenario.rewards[line.key]
        amount = reward.amount
        name = amount.tree.id if amount and isinstance(amount.tree, Name) else ""
        box = left.get(f"record.{name}")
        if not box or box.mark or readers[name] > 1 or not line.amount or line.per_model:
            return line
        if not (box.condition or _waits_for_the_end(passages.edition, box)):
            return line
        del left[box.entry]
        is_rolled = isinstance(scenario.record[name].kind, RollBox)
        # The reward's own words and worth say it all, unless the sum is a table or left open.
        needs_note = box.values or any(ruling.withheld for ruling in box.rulings)
        said = [
            box.sum * (not is_rolled),
            box.note.striptags() * (bool(needs_note) or not (reward.brief and reward.worth)),
            box.condition * (not line.condition and not reward.brief),
            line.condition,
        ]
        body = replace(line.body, rulings=(*line.body.rulings, *box.rulings))
        # The box's name is nowhere else on the slip, so it would explain nothing.
        worth = (box.sum if is_rolled else typeset(reward.rate or reward.worth)) or line.amount
        condition = dotted(*said)
        return replace(line, body=body, amount=worth, values=box.values, condition=condition)

    groups = [replace(group, lines=tuple(map(with_its_box, group.lines))) for group in groups]
    return list(left.values()), groups


def _waits_for_the_end(edition: Edition, box: Box) -> bool:
    record = edition.scenario.record[box.entry.partition(".")[2]]
    return record.timing == "after" or isinstance(record.kind, FormulaBox | RollBox)


def _setup_boxes(edition: Edition, seat: int | None) -> list[Box]:
    """The player's side, unless it is known, and their own setup values that scoring reads."""
    scenario, boxes = edition.scenario, []
    for side, pick in (("role", "roles"), ("team", "teams")):
        picked = edition.values.get(scenario.picking_step("roles" if side == "role" else "teams"))
        options = scenario.symbols(side)
        if seat is not None and isinstance(picked, tuple):
            options = {key: label for key, label in options.items() if key == picked[seat]}
        if options:
            choices = tuple(map(title_of, options, options.values()))
            boxes.append(Box(pick, edition.labels(f"name_{side}"), "choices", choices))
    read = scenario.names_read_in_scoring
    for key in live(edition, "setup"):
        if key in read and scenario.setup[key].is_per_player:
            is_number = not scenario.symbols(key)
            title = edition.title("setup", key)
            boxes.append(Box(f"setup.{key}", title, "number" if is_number else "line"))
    return boxes


def _points_box(passages: Passages) -> Box:
    edition, victory = passages.edition, passages.edition.scenario.victory
    # The author's words say it better than the formula in words.
    note = Markup() if edition.withheld(victory) else edition.inline(victory.text, links=False)
    return Box(
        "victory.points",
        edition.labels("name_points"),
        "number",
        sum=points_in_words(edition),
        note=note,
        mark=passages.marks.mark(victory.house),
    )


def _first_to_read_points(edition: Edition, boxes: Sequence[Box]) -> int:
    formulas = (edition.scenario.record[box.entry.split(".")[1]].formula for box in boxes)
    reading = (at for at, formula in enumerate(formulas) if formula and "points" in formula.names)
    return next(reading, len(boxes))


def _model_grids(passages: Passages, names: Sequence[str]) -> list[BoxGrid]:
    edition, labels = passages.edition, passages.edition.labels
    rewards = [edition.scenario.rewards[key] for key in live(edition, "rewards")]
    gains = dict.fromkeys(r.gain for r in rewards if r.per == "model" and r.gain)
    totals = [
        Box("rewards", labels("total_of", gain=gain_label(edition, one)), "total") for one in gains
    ]
    rows = (*names, *[""] * (_SPARE_ROWS if names else edition.game.model_rows))
    columns = (*boxes_per(passages, "model"), *totals)
    return split(BoxGrid(labels("model_heading"), rows, columns, named=True))
