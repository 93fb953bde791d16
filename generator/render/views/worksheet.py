"""The tracker and slips, made from the same `record` and `rewards` that score a battle."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from markupsafe import Markup

from generator.dice.ranges import Totals
from generator.model.scoring import RESULTS, Record
from generator.render.edition import Edition
from generator.render.markdown import typeset
from generator.render.views.counts import by_player_count, greatest
from generator.render.views.heading import Heading, heading
from generator.render.views.in_play import live
from generator.render.views.marks import Mark, Marks
from generator.render.views.passages import Body, Passages
from generator.render.views.rewards import (
    ResultLine,
    RewardGroup,
    rests_on_withheld,
    result_lines,
    reward_groups,
)
from generator.render.working import gain_label

# Where a scenario sets no limit, or its count cannot be foreseen.
_ROUNDS = 10
_THINGS = 6
_MOST_ROUNDS = 20
# A grid with more boxes than this across is printed as several.
_MOST_COLUMNS = 10


@dataclass(frozen=True)
class Box:
    entry: str
    label: str
    # tick, ticks, number, line, or choices
    kind: str
    choices: tuple[str, ...] = ()
    # The dice, or the sum that fills it in.
    sum: str = ""
    note: Markup = field(default_factory=Markup)
    condition: str = ""
    mark: Mark | None = None
    ticks: int = 0


@dataclass(frozen=True)
class Grid:
    title: str
    rows: tuple[str, ...]
    columns: tuple[Box, ...]
    # The first column is for writing names in.
    named: bool = False
    caption: str = ""


@dataclass(frozen=True)
class Round:
    number: int
    # The titles of the rules that come into force in it.
    due: list[str]


@dataclass(frozen=True)
class Tracker:
    heading: Heading
    rounds: list[Round]
    boxes: list[Box]
    grids: list[Grid]
    victory: Body
    results: list[ResultLine]
    standings: Grid
    has_marks: bool


@dataclass(frozen=True)
class Slip:
    heading: Heading
    name: str
    sides: list[Box]
    boxes: list[Box]
    grids: list[Grid]
    models: list[Grid]
    # In two columns of about the same depth.
    rewards: list[list[RewardGroup]]
    stub: list[Box]
    has_marks: bool

    @property
    def lines(self) -> int:
        """Roughly how many lines deep its boxes are."""
        rows = sum(2 + len(grid.rows) for grid in (*self.grids, *self.models))
        sums = (sum(2 + len(group.lines) for group in column) for column in self.rewards)
        return rows + (len(self.sides) + len(self.boxes) + 1) // 2 + max(sums, default=0)


def seat_count(edition: Edition) -> int:
    """Enough for the largest battle that this edition serves."""
    players = by_player_count(edition)[-1].values["players"]
    assert isinstance(players, int)
    return players


def tracker(edition: Edition, names: Sequence[str] = (), details: Sequence[str] = ()) -> Tracker:
    scenario, labels = edition.scenario, edition.labels
    passages = Passages(edition, Marks(edition.as_written), links=False)
    rounds = _round_count(edition)
    boxes = [box for box in _boxes(passages, "battle") if box.entry != "record.round"]
    grids = [
        grid
        for key, thing in scenario.things.items()
        if thing.per == "battle"
        for grid in _thing_grids(passages, key, rounds)
    ]
    victory = passages.body(scenario.victory, scenario.victory.text)
    results = [] if victory.withheld else result_lines(passages)
    players = tuple(names) or ("",) * seat_count(edition)
    outcome = tuple(_outcome_boxes(edition))
    return Tracker(
        heading=heading(edition, labels("tracker"), *details),
        rounds=[Round(number, _due(edition, number)) for number in range(1, rounds + 1)],
        boxes=boxes,
        grids=grids,
        victory=victory,
        results=results,
        standings=Grid(labels("player_heading"), players, outcome, named=True),
        has_marks=bool(passages.marks.notes),
    )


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
    boxes = _boxes(passages, "player")
    if scenario.victory.points:
        withheld = edition.withheld(scenario.victory)
        blank = withheld or rests_on_withheld(edition, scenario.victory.points)
        points = "" if blank else edition.words.formula(scenario.victory.points.tree)
        mark = passages.marks.mark(scenario.victory.house)
        box = Box("victory.points", labels("name_points"), "number", sum=points, mark=mark)
        boxes.insert(_first_to_read_points(edition, boxes), box)
    rivals = (*names[:seat], *names[seat + 1 :]) or ("",) * (seat_count(edition) - 1)
    grids = _split(Grid(labels("opponent"), rivals, tuple(_boxes(passages, "opponent")), True))
    for key, thing in scenario.things.items():
        if thing.per == "player":
            grids += _thing_grids(passages, key, 0)
    rewards = reward_groups(replace(passages, short=True))
    return Slip(
        heading=heading(edition, labels("slip"), *details),
        name=names[seat] if names else "",
        sides=[
            Box(key, labels(f"name_{key[:-1]}"), "choices", tuple(options.values()))
            for key, options in (("roles", scenario.roles), ("teams", scenario.teams))
            if options
        ],
        boxes=boxes,
        grids=grids,
        models=_model_grids(passages, models),
        rewards=_in_two(rewards),
        stub=stub_boxes(edition),
        has_marks=bool(passages.marks.notes),
    )


def stub_boxes(edition: Edition) -> list[Box]:
    """What the organiser needs to know of each player."""
    groups = reward_groups(Passages(edition, Marks(edition.as_written)))
    gains = [Box("rewards", group.title, "number") for group in groups if group.gain]
    return [*_outcome_boxes(edition), *gains]


def _first_to_read_points(edition: Edition, boxes: Sequence[Box]) -> int:
    formulas = (edition.scenario.record[box.entry.split(".")[1]].formula for box in boxes)
    reading = (at for at, formula in enumerate(formulas) if formula and "points" in formula.names)
    return next(reading, len(boxes))


def _in_two(groups: list[RewardGroup]) -> list[list[RewardGroup]]:
    def depth(column: list[RewardGroup]) -> int:
        return sum(2 + len(group.lines) for group in column)

    columns: list[list[RewardGroup]] = [[], []]
    for group in sorted(groups, key=lambda group: -len(group.lines)):
        min(columns, key=depth).append(group)
    in_order = [sorted(column, key=groups.index) for column in columns if column]
    return sorted(in_order, key=lambda column: groups.index(column[0]))


def _round_count(edition: Edition) -> int:
    record = edition.scenario.record.get("round")
    highest = record.values.highest if record and isinstance(record.values, Totals) else None
    return edition.scenario.round_limit or min(highest or _ROUNDS, _MOST_ROUNDS)


def _due(edition: Edition, number: int) -> list[str]:
    rules = {key: edition.scenario.rules[key] for key in live(edition, "rules")}
    return [
        edition.title("rules", key) + " ◆" * bool(rule.house)
        for key, rule in rules.items()
        if rule.rounds and number in rule.rounds and number - 1 not in rule.rounds
        if not edition.withheld(rule) and not edition.condition(rule)
    ]


def _outcome_boxes(edition: Edition) -> list[Box]:
    labels = edition.labels
    results = tuple(labels(f"result_{result}") for result in RESULTS)
    points = [Box("victory.points", labels("name_points"), "number")]
    result = Box("victory", labels("name_result"), "choices", results)
    return [*points * bool(edition.scenario.victory.points), result]


def _boxes(passages: Passages, per: str) -> list[Box]:
    record = passages.edition.scenario.record
    keys = live(passages.edition, "record")
    return [_box(passages, key, record[key]) for key in keys if record[key].per == per]


def _box(passages: Passages, key: str, record: Record) -> Box:
    edition = passages.edition
    body = passages.body(record, record.text)
    if body.withheld:
        return Box(f"record.{key}", edition.labels("your_own"), "number", mark=body.mark)
    formula = record.roll or record.formula
    mark = body.mark or next((ruling.mark for ruling in body.rulings), None)
    # An author's note on a worked-out box says it better than the formula in words.
    shown = (record.roll or not record.text) and not rests_on_withheld(edition, formula)
    shown = shown and not (record.formula and mark and mark.withheld)
    kinds = {"yes/no": "tick", "player": "line", "text": "line"}
    count = "ticks" if record.ticks else "number"
    return Box(
        entry=f"record.{key}",
        label=typeset(edition.words.name(key)),
        kind="choices" if record.choices else kinds.get(str(record.values), count),
        ticks=record.ticks or 0,
        choices=tuple(map(typeset, record.choices.values())),
        sum=edition.words.formula(formula.tree) if formula and shown else "",
        note=edition.inline(record.text, links=False),
        condition=edition.condition(record),
        mark=mark,
    )


def _thing_grids(passages: Passages, key: str, rounds: int) -> list[Grid]:
    edition = passages.edition
    count = greatest(edition, edition.scenario.things[key].count)
    rows = tuple(str(number) for number in range(1, (_THINGS if count is None else count) + 1))
    title, boxes = edition.words.member(key), _boxes(passages, key)
    records = edition.scenario.record
    by_round = [box for box in boxes if rounds and records[box.entry.split(".")[1]].by_round]
    grids = _split(Grid(title, rows, tuple(box for box in boxes if box not in by_round)))
    for box in by_round:
        kind = "tick" if box.kind == "tick" else "number"
        columns = tuple(Box(box.entry, str(number), kind) for number in range(1, rounds + 1))
        caption = edition.labels("by_round", box=box.label)
        caption += " ◆" * bool(box.mark and not box.mark.withheld)
        grids.insert(0, Grid(title, rows, columns, caption=caption))
    return grids if rows else []


def _model_grids(passages: Passages, names: Sequence[str]) -> list[Grid]:
    edition = passages.edition
    rewards = [edition.scenario.rewards[key] for key in live(edition, "rewards")]
    gains = dict.fromkeys(r.gain for r in rewards if r.per == "model" and r.gain)
    totals = [
        Box("rewards", edition.labels("total_of", gain=gain_label(edition, gain)), "total")
        for gain in gains
    ]
    rows = (*names, *[""] * (edition.game.model_rows - len(names)))
    columns = (*_boxes(passages, "model"), *totals)
    return _split(Grid(edition.labels("model_heading"), rows, columns, named=True))


def _split(grid: Grid) -> list[Grid]:
    starts = range(0, len(grid.columns) if grid.rows else 0, _MOST_COLUMNS)
    return [replace(grid, columns=grid.columns[at : at + _MOST_COLUMNS]) for at in starts]
