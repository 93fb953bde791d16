"""What every kind of step is made of: a throw of the dice, and a roll on a table.

A step is written once, as the branches that it can take. Seeded dice give it one branch, and
dice that fall every way give it all of them, with their chances.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal, Protocol

from ...dice.evaluate import Scope, Unknown, Value
from ...dice.odds import chances
from ...dice.ranges import Totals
from ...dice.tree import Formula, FormulaError
from ...model.entry import Marked
from ...model.paths import KeyPath
from ...model.scenario import Scenario
from ...model.step import Step
from ...model.table import Row
from ..budget import Budget
from .pins import Pin

CERTAIN = Fraction(1)

# Which steps get a value: those rolled `ahead`; those too that dice can decide (`quick`), or that
# are `draws`; `all` that can be listed; or all, with a `sample` of the numbers that players enter.
Settling = Literal["ahead", "quick", "draws", "all", "sample"]


@dataclass(frozen=True)
class Throw:
    formula: Formula
    total: Value
    # What the formula read at the time, such as a repeat's count so far.
    read: Mapping[str, Value] = field(default_factory=dict)
    table: str | None = None
    row: Row | None = None
    # The row's own `let` values, which a repeat would otherwise overwrite.
    lets: Mapping[str, Value] = field(default_factory=dict)
    # Whose it is, in a step that is settled for each player.
    seat: int | None = None


@dataclass(frozen=True)
class Branch:
    """One way for a step to go, so far."""

    values: Mapping[str, Value]
    chance: Fraction = CERTAIN
    throws: tuple[Throw, ...] = ()
    # Set if it can go no further.
    waits_for: Unknown | None = None

    def with_value(self, name: str, value: Value, share: Fraction = CERTAIN) -> Branch:
        values = {**self.values, name: value}
        return Branch(values, self.chance * share, self.throws, self.waits_for)

    def with_result(self, name: str, result: Value, share: Fraction) -> Branch:
        """An unknown one stops it."""
        branch = self.with_value(name, result, share)
        return replace(branch, waits_for=result) if isinstance(result, Unknown) else branch


class DiceSource(Protocol):
    @property
    def budget(self) -> Budget: ...

    def totals(
        self, path: KeyPath, stream: str, formula: Formula, scope: Scope, read: Mapping[str, Value]
    ) -> Mapping[Value, Fraction]:
        """`path` is where the formula is written, and `stream` names its dice for a seed."""

    def shuffles(self, stream: str, size: int) -> Sequence[tuple[int, ...]]:
        """Equally likely orders of 1 to `size`; none if they are too many to list."""

    def draws(
        self, stream: str, pile: Sequence[Value], count: int, first_die: int
    ) -> Mapping[tuple[Value, ...], Fraction]: ...

    def as_told_apart(self, cards: Iterable[Value]) -> list[Value]:
        """Cards that make no difference may all become one kind."""

    def fault(self, path: KeyPath, error: FormulaError) -> None: ...


def row_name(step: str, table: str) -> str:
    """A value, beside the real ones, that says which row of a table a step came to."""
    return f"{step} {table}"


@dataclass(frozen=True)
class _Layered:
    own: Mapping[str, Value]
    base: Scope

    def value(self, name: str) -> Value:
        return self.own[name] if name in self.own else self.base.value(name)

    def members(self, group: str) -> Sequence[Scope] | Unknown:
        return self.base.members(group)


@dataclass
class StepWalk:
    scenario: Scenario
    name: str
    step: Step
    earlier: Scope
    dice: DiceSource
    # The values that are asked for. Branches that differ only in others may be merged.
    wanted: Collection[str]
    pins: Mapping[str, Pin] = field(default_factory=dict)
    settling: Settling = "all"
    as_written: bool = False
    # Names its dice, for a seed; the step's name by default.
    stream: str = ""
    # Why the step's pin does not fit, where no dice are to blame.
    objection: str = ""
    # The last pinned value that no total could fit, and the throw that was to give it.
    dead_end: tuple[str, Throw] | None = None

    def __post_init__(self) -> None:
        self.stream = self.stream or self.name

    @cached_property
    def names(self) -> list[str]:
        """The values that the step makes."""
        return [self.name, *self.scenario.further_values(self.step.table_id)]

    @cached_property
    def _followed(self) -> set[str]:
        read = (name for formula in self.scenario.formulas_of(self.step) for name in formula.names)
        return {*self.wanted, *self.pins, *read}

    @property
    def start(self) -> Branch:
        return Branch(dict.fromkeys(self.names))

    @property
    def pin(self) -> Pin | None:
        return self.pins.get(self.name)

    @property
    def takes_every_choice(self) -> bool:
        """Whether what the players decide is followed too, each way that it can go."""
        return self.settling in ("all", "sample")

    @property
    def players(self) -> int:
        players = self.earlier.value("players")
        assert isinstance(players, int)
        return players

    def withholds(self, entry: Marked, table: str | None = None) -> bool:
        """Whether an entry, or the table that it rolls on, is an addition that is left out."""
        entries = [entry, *([self.scenario.tables[table]] if table else [])]
        return self.as_written and any(one.house or one.follows_a_ruling for one in entries)

    def work_out(self, path: KeyPath, formula: Formula) -> Value:
        """A formula that has no dice."""
        return next(self.throw(self.name, path, "", formula, Branch({})))[0].total

    def throw(
        self,
        name: str,
        path: KeyPath,
        stream: str,
        formula: Formula,
        at: Branch,
        fits: Callable[[int], bool] | None = None,
    ) -> Iterator[tuple[Throw, Fraction]]:
        """A total that a pin rules out moves to the nearest that fits, the lower in a tie."""
        scope = _Layered(at.values, self.earlier)
        read = {other: scope.value(other) for other in formula.own_names}
        if path[-1] == "roll" and None in read.values():
            # A total is a number, and a value that is not in this battle counts as 0.
            scope = _Layered({other: 0 for other in read if read[other] is None}, scope)
        totals = dict(self.dice.totals(path, stream, formula, scope, read))
        if fits and (misfits := [n for n in totals if isinstance(n, int) and not fits(n)]):
            fitting = [n for n in chances(formula.tree, scope) if isinstance(n, int) and fits(n)]
            if not fitting:
                self.dead_end = name, Throw(formula, None, read)
                return
            for total in misfits:
                nearest = min(fitting, key=lambda n: (abs(n - total), n))
                totals[nearest] = totals.get(nearest, 0) + totals.pop(total)
        yield from ((Throw(formula, total, read), chance) for total, chance in totals.items())

    def roll_value(
        self, name: str, path: KeyPath, stream: str, formula: Formula, at: Branch
    ) -> Iterator[tuple[Throw, Branch]]:
        fits = (lambda total: total == self.pins[name]) if name in self.pins else None
        for made, chance in self.throw(name, path, stream, formula, at, fits):
            self.dice.budget.spend(1 + len(at.values) // 10)
            yield made, at.with_result(name, made.total, chance)

    def roll_on(
        self,
        name: str,
        key: str,
        stream: str,
        at: Branch,
        fits: Callable[[int, Row], bool] | None = None,
    ) -> Iterator[tuple[Throw, Branch]]:
        """The throw on this table, and the branch once its row's lets and next table are rolled."""
        table, path = self.scenario.tables[key], ("tables", key, "roll")

        def suits(total: int) -> bool:
            row = table.row_for(total)
            return row is not None and (fits is None or fits(total, row))

        for made, chance in self.throw(name, path, stream, table.roll, at, fits and suits):
            self.dice.budget.spend(1 + len(table.rows) // 20)
            totals = table.key_for(made.total) if isinstance(made.total, int) else None
            if totals is None:
                if not isinstance(made.total, Unknown):
                    message = f"This table has no row for a total of {made.total}."
                    self.dice.fault(("tables", key), FormulaError("table-gap", message))
                waits_for = made.total if isinstance(made.total, Unknown) else Unknown()
                yield made, Branch(at.values, at.chance * chance, at.throws, waits_for)
                continue
            yield from self._land(key, totals, stream, made, replace(at, chance=at.chance * chance))

    def _land(
        self, key: str, totals: Totals, stream: str, made: Throw, at: Branch
    ) -> Iterator[tuple[Throw, Branch]]:
        row = self.scenario.tables[key].rows[totals]
        on_row = at.with_value(row_name(self.name, key), totals.written)
        for branch in self._lets(("tables", key, "rows", totals.written), stream, row, on_row):
            lets = {let: branch.values[let] for let in row.let}
            landed = Throw(made.formula, made.total, made.read, key, row, lets)
            thrown = Branch(branch.values, branch.chance, (*at.throws, landed), branch.waits_for)
            yield from ((landed, onward) for onward in self._then(stream, row, thrown))

    def result_of(self, name: str, key: str, stream: str, at: Branch) -> Iterator[Branch]:
        """A table's value is the id of its row, or else its total. Either can be pinned."""
        pin, rows = self.pins.get(name), self.scenario.tables[key].rows
        # The player's choice can be any other row, which goes by its id or its lowest total.
        choices = {
            totals: row.id or (totals.lowest if totals.lowest is not None else totals.highest)
            for totals, row in (rows.items() if any(one.choose for one in rows.values()) else ())
            if not row.choose
            and (pin in (None, row.id) or (isinstance(pin, int) and pin in totals))
        }

        def fits(total: int, row: Row) -> bool:
            return bool(choices) if row.choose else pin in (total, row.id)

        for made, branch in self.roll_on(name, key, stream, at, None if pin is None else fits):
            if not (made.row and made.row.choose):
                yield branch.with_value(name, (made.row and made.row.id) or made.total)
            elif pin is None and not self.takes_every_choice:
                names = name, *self.scenario.further_values(key)
                waiting = dict.fromkeys(names, Unknown((name,)))
                yield replace(branch, values={**branch.values, **waiting})
            else:
                for totals, value in choices.items():
                    chosen = self._land(key, totals, stream, replace(made, total=None), branch)
                    yield from (one.with_value(name, value) for _, one in chosen)

    def _lets(self, path: KeyPath, stream: str, row: Row, start: Branch) -> list[Branch]:
        branches = [start]
        for name, formula in row.let.items():
            before, branches = branches, []
            for branch in before:
                if branch.waits_for or self.withholds(row):
                    branches.append(branch.with_value(name, Unknown((name,))))
                else:
                    at, own = (*path, "let", name), f"{stream}.{name}"
                    rolled = [one for _, one in self.roll_value(name, at, own, formula, branch)]
                    branches += rolled if name in self._followed else _as_one(rolled)
        return branches

    def _then(self, stream: str, row: Row, at: Branch) -> Iterator[Branch]:
        if not row.then or at.waits_for:
            yield at
        elif self.withholds(row, row.then):
            lets = self.scenario.further_values(row.then)
            yield replace(at, values={**at.values, **{name: Unknown((name,)) for name in lets}})
        elif row.then in self.scenario.then_values:
            yield from self.result_of(row.then, row.then, f"{stream}.{row.then}", at)
        else:
            rolled = self.roll_on(self.name, row.then, f"{stream}.{row.then}", at)
            yield from (branch for _, branch in rolled)


def _as_one(branches: list[Branch]) -> list[Branch]:
    """For branches that differ only in a value that nothing reads."""
    if len(branches) < 2 or any(branch.waits_for for branch in branches):
        return branches
    return [replace(branches[0], chance=sum((one.chance for one in branches), Fraction()))]
