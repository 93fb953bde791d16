"""Every use of a formula in a scenario, with when it is worked out and for whom."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from ...dice.tree import Formula
from ...model.groups import distinct_owners, owners_of, owners_of_must, owners_of_value
from ...model.paths import KeyPath, find_all
from ...model.scenario import Scenario
from ...play.rolls import Roll, groups_read, rolls_of

# In the order of a battle: from the player count alone; while setting up; from what is settled in
# the open by then; when printing a condition; in play; in scoring.
Moment = Literal["count", "setup", "kit", "print", "play", "score"]


@dataclass(frozen=True)
class Use:
    path: KeyPath
    formula: Formula
    moment: Moment
    # Whose boxes it can read.
    owners: tuple[str, ...] = ("battle",)
    # The condition that must hold for it to be worked out at all.
    guard: Formula | None = None
    roll: Roll | None = None
    # The values of its own roll that are made before it.
    earlier: frozenset[str] = frozenset()

    @property
    def is_condition(self) -> bool:
        return self.path[-1] in ("if", "holds", "decides")

    @property
    def is_let(self) -> bool:
        return self.path[-2] == "let" and len(self.path) in (2, 6)

    @property
    def may_roll(self) -> bool:
        return self.roll is not None if self.is_let else self.path[-1] == "roll"

    @property
    def needs_number(self) -> bool:
        return not (self.is_condition or self.is_let or self.path[-1] == "formula")


def uses_of(scenario: Scenario) -> list[Use]:
    uses = [use for roll in rolls_of(scenario) for use in _rolled(scenario, roll)]
    rolled = {use.path for use in uses}
    return uses + [
        _unrolled(scenario, path, formula)
        for path, formula in find_all(Formula, scenario)
        # The board has a check of its own, as its lengths need not be whole.
        if path not in rolled and path[0] != "board"
    ]


def _rolled(scenario: Scenario, roll: Roll) -> Iterator[Use]:
    step = roll.step
    moment: Moment = "play" if roll.in_play else "setup"
    groups = groups_read(scenario, step) if roll.in_play else ["player"] * step.is_per_player
    owners = ("battle", *groups)

    def use(path: KeyPath, formula: Formula, earlier: Iterable[str] = ()) -> Use:
        return Use(path, formula, moment, owners, roll=roll, earlier=frozenset(earlier))

    if roll.name and step.condition:
        condition = use(("setup", roll.name, "if"), step.condition)
        yield condition if roll.in_play else replace(condition, owners=("battle",))
    if step.roll:
        yield use(("setup", roll.name, "roll"), step.roll)
    if step.draw:
        yield use(("setup", roll.name, "draw"), step.draw)
    for path, formula in find_all(Formula, step.test, (roll.section, roll.key, "test")):
        yield use(path, formula)
    tables = scenario.tables_from(step.table_id)
    made = {key: {roll.name} if step.repeat else set() for key in tables}
    # Twice, as a table can be led to from one that is listed after it.
    for key in tables * 2:
        for row in scenario.tables[key].rows.values():
            if row.then in made:
                made[row.then] |= made[key] | row.let.keys()
    for key in tables:
        yield use(("tables", key, "roll"), scenario.tables[key].roll, made[key])
        for totals, row in scenario.tables[key].rows.items():
            for index, (name, formula) in enumerate(row.let.items()):
                path = ("tables", key, "rows", totals.written, "let", name)
                yield use(path, formula, made[key].union(list(row.let)[:index]))


def _unrolled(scenario: Scenario, path: KeyPath, formula: Formula) -> Use:
    match path:
        case ("let", _):
            return Use(path, formula, "count")
        case ("props" | "cutouts" as section, str(key), "count" | "copies"):
            return Use(path, formula, "kit", guard=getattr(scenario, section)[key].condition)
        case ("things", _, "count") | ("record", _, "ticks") | ("props" | "cutouts", _, "if"):
            return Use(path, formula, "kit")
        case ("record" | "rewards" as section, str(key), field):
            entry = getattr(scenario, section)[key]
            guard = None if field == "if" else entry.condition
            return Use(path, formula, "score", _owners(scenario, section, key), guard)
        case ("record" | "rewards" as section, str(key), "rulings", _, "decides"):
            return Use(path, formula, "score", _owners(scenario, section, key))
        case ("must", str(key), "holds"):
            return Use(path, formula, "score", owners_of_must(scenario, scenario.must[key]))
        case ("victory", *_, "decides") | ("victory", "points") | ("victory", "results", _, "if"):
            return Use(path, formula, "score", ("battle", "player"))
    return Use(path, formula, "print")


def _owners(scenario: Scenario, section: str, key: str) -> tuple[str, ...]:
    if section == "record":
        return owners_of_value(scenario, key)
    per = scenario.rewards[key].per
    return distinct_owners(scenario, ("battle", "player", *owners_of(scenario, per)))
