"""The worksheet's boxes and grids, made from the same `record` that scores a battle."""

from dataclasses import dataclass, field, replace
from typing import Literal, assert_never

from markupsafe import Markup

from ...model.box_kinds import (
    ChoiceBox,
    FormulaBox,
    NumberBox,
    PlayerBox,
    RollBox,
    TextBox,
    YesNoBox,
)
from ...model.scoring import RESULTS, Record
from ..edition import BLANK, Edition
from ..markdown import typeset
from .counts import greatest
from .in_play import live
from .marks import Mark
from .passages import Body, Passages
from .rewards import rests_on_withheld, reward_groups
from .value_tables import ValueTable, value_table

# Where a count cannot be foreseen.
_THINGS = 6
# In hundredths of the page's width, as the stylesheet has them; other columns share what is left.
_WIDTHS = {"line": 24, "ticks": 14, "choices": 30}
_NARROWEST = 7
_ROOM = 76

FieldKind = Literal["tick", "ticks", "number", "total", "line", "choices"]


@dataclass(frozen=True)
class Box:
    entry: str
    label: str
    kind: FieldKind
    choices: tuple[str, ...] = ()
    # The dice, or the sum that fills it in.
    sum: str = ""
    note: Markup = field(default_factory=Markup)
    condition: str = ""
    mark: Mark | None = None
    ticks: int = 0
    rulings: tuple[Body, ...] = ()
    # In place of the sum, where that is plainer.
    values: ValueTable | None = None
    # Printed in place of the field, if it is known.
    value: str = ""

    @property
    def has_remarks(self) -> bool:
        withheld = self.mark and self.mark.withheld
        return bool(self.sum or self.condition or self.note or self.rulings or withheld)


@dataclass(frozen=True)
class BoxGrid:
    title: str
    rows: tuple[str, ...]
    columns: tuple[Box, ...]
    # The first column is for writing names in.
    named: bool = False
    # What else there is to explain under it, besides its columns.
    about: tuple[Box, ...] = ()
    # What is known already, by row and by the column's entry.
    filled: dict[tuple[int, str], str] = field(default_factory=dict)

    @property
    def shares(self) -> list[float]:
        """Of a narrow grid's width, for each column: enough for its longest word and its boxes."""
        least = {"line": 20, "choices": 24}
        letters = [
            max(2.8 * box.ticks, least.get(box.kind, 6), *map(len, box.label.split())) + 1
            for box in self.columns
        ]
        return [each / sum(letters) for each in letters]

    @property
    def explained(self) -> list[Box]:
        return [box for box in (*self.about, *self.columns) if box.has_remarks]


def stub_boxes(edition: Edition) -> list[Box]:
    """What the organiser needs to know of each player."""
    labels, groups = edition.labels, reward_groups(Passages.unlinked(edition))
    points = [Box("victory.points", labels("name_points"), "number")]
    result = Box("victory", labels("name_result"), "choices", _results(edition))
    gains = [Box("rewards", group.title, "number") for group in groups if group.gain]
    return [*points * bool(edition.scenario.victory.points), result, *gains]


def _results(edition: Edition) -> tuple[str, ...]:
    """Only those that this battle can give, by their own titles."""
    labels, victory = edition.labels, edition.scenario.victory
    titles = dict.fromkeys(
        typeset(line.title) or labels(f"result_{line.outcome}")
        for line in sorted(victory.results, key=lambda line: RESULTS.index(line.outcome))
        if edition.applies(line)
    )
    if not titles or edition.withheld(victory) or any(map(edition.withheld, victory.results)):
        return tuple(labels(f"result_{result}") for result in RESULTS)
    return tuple(titles)


def boxes_per(
    passages: Passages, per: str, *, secret: bool | None = None, by_round: bool = False
) -> list[Box]:
    """With `secret`, only the boxes that are secret, or only those that are not."""
    records = {
        key: passages.edition.scenario.record[key] for key in live(passages.edition, "record")
    }
    return [
        _box(passages, key, record)
        for key, record in records.items()
        if record.per == per
        and bool(record.rounds or record.by_round) == by_round
        and secret in (None, record.timing == "secret")
    ]


def _box(passages: Passages, key: str, record: Record) -> Box:
    edition = passages.edition
    body = passages.body(record, record.text)
    if body.withheld:
        return Box(f"record.{key}", edition.labels("your_own"), "number", mark=body.mark)
    formula = record.roll or record.formula
    is_ruled = record.formula and any(ruling.withheld for ruling in body.rulings)
    if is_ruled or rests_on_withheld(edition, formula):
        formula = None
    values = None
    if formula and record.formula and not record.values and record.per in ("player", "battle"):
        values = value_table(edition, formula, is_gain=False)
    # An author's note on a worked-out box says it better than the formula in words.
    shown = record.roll or not record.text
    ticks = (record.ticks and greatest(edition, record.ticks)) or 0
    return Box(
        values=values,
        entry=f"record.{key}",
        label=typeset(edition.words.name(key)),
        kind=_drawn_as(record, ticks),
        ticks=ticks,
        choices=tuple(typeset(edition.words.value(key, one)) for one in record.choices),
        sum=edition.words.formula(formula.tree) if formula and shown and not values else "",
        note=edition.inline(record.text, links=False),
        condition=edition.condition(record),
        mark=body.mark,
        rulings=body.rulings,
    )


def _drawn_as(record: Record, ticks: int) -> FieldKind:
    match kind := record.kind:
        case YesNoBox():
            return "tick"
        case PlayerBox() | TextBox():
            return "line"
        case ChoiceBox():
            return "choices"
        case NumberBox() | RollBox() | FormulaBox():
            return "ticks" if ticks else "number"
    assert_never(kind)


def thing_count(edition: Edition, key: str) -> int:
    formulas = (edition.scenario.things[key].count, edition.scenario.count_on_board(key))
    counts = (greatest(edition, formula) for formula in formulas if formula)
    return min((count for count in counts if count is not None), default=_THINGS)


def thing_note(passages: Passages, key: str) -> Box:
    """Its name, marked if it is an addition, and its rulings."""
    body = passages.body(passages.edition.scenario.things[key], "")
    title = passages.edition.words.member(key) + " ◆" * bool(body.mark)
    return Box(f"things.{key}", title, "line", rulings=body.rulings)


def thing_grids(passages: Passages, key: str, *, secret: bool | None = None) -> list[BoxGrid]:
    edition, thing = passages.edition, passages.edition.scenario.things[key]
    if edition.withheld(thing):
        mark = passages.body(thing, "").mark
        own = Box(f"things.{key}", edition.labels("your_own"), "line", mark=mark)
        return [] if secret else [BoxGrid(BLANK, ("1",), (own,))]
    rows = tuple(str(number) for number in range(1, thing_count(edition, key) + 1))
    note = thing_note(passages, key)
    grids = split(BoxGrid(note.label, rows, tuple(boxes_per(passages, key, secret=secret))))
    return [replace(grid, about=(note,)) for grid in grids[:1]] + grids[1:]


def split(grid: BoxGrid) -> list[BoxGrid]:
    """As several grids, if its columns are too many for one."""
    parts: list[list[Box]] = []
    for box in grid.columns if grid.rows else ():
        if not parts or sum(_WIDTHS.get(one.kind, _NARROWEST) for one in (*parts[-1], box)) > _ROOM:
            parts.append([])
        parts[-1].append(box)
    return [replace(grid, columns=tuple(part)) for part in parts]
