"""Every way in which one step can come out: `roll_setup`, for all seeds at once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from ...dice.evaluate import Scope, Unknown, Value, evaluate
from ...dice.odds import chances, effort
from ...dice.tree import Across, Formula, FormulaError, walk
from ...model.paths import KeyPath
from ...model.scenario import Scenario
from ...model.step import MAX_REPEATS, Repeat, Step
from ...model.table import Row
from ..pins import Pin
from .budget import Budget

Values = frozenset[tuple[str, Value]]
Distribution = dict[Values, Fraction]

_ONE = Fraction(1)


@dataclass(frozen=True)
class Evaluation:
    """A formula as it was met: its place, the values that it read, and what came of it."""

    path: KeyPath
    given: Mapping[str, Value]
    results: Mapping[Value, Fraction] = field(default_factory=dict)
    fault: FormulaError | None = None

    @property
    def table(self) -> str | None:
        """The table that this is the roll of, if any."""
        return str(self.path[1]) if self.path[::2] == ("tables", "roll") else None


def row_name(step: str, table: str) -> str:
    """A value, beside the real ones, that says which row of a table a step came to."""
    return f"{step} {table}"


@dataclass(frozen=True)
class _Over:
    own: Mapping[str, Value]
    base: Scope

    def value(self, name: str) -> Value:
        return self.own[name] if name in self.own else self.base.value(name)

    def members(self, group: str) -> Sequence[Scope] | Unknown:
        return self.base.members(group)


@dataclass(frozen=True)
class _Branch:
    own: Mapping[str, Value]
    chance: Fraction
    # The first table's total and row, or what the roll waits for.
    total: Value = None
    row: Row | None = None


@dataclass
class StepWalk:
    """A branch that meets a fault is unknown. One that a pin rules out is dropped."""

    scenario: Scenario
    name: str
    step: Step
    base: Scope
    # The values to report; the others are merged away.
    keep: frozenset[str]
    budget: Budget
    pins: Mapping[str, Pin] = field(default_factory=dict)
    # Also settle what is not rolled ahead, in every way that it can be. Chances then mean nothing.
    every_way: bool = True
    seen: list[Evaluation] = field(default_factory=list)

    def spread(self) -> Distribution:
        spread: Distribution = defaultdict(Fraction)
        pinned = [name for name in self._values if name in self.pins]
        for branch in self._branches():
            own = branch.own
            if isinstance(branch.total, Unknown):
                own = dict.fromkeys([*self._values, *self.keep], branch.total)
            if not any(own[name] is None or isinstance(own[name], Unknown) for name in pinned):
                spread[frozenset((name, own.get(name)) for name in self.keep)] += branch.chance
        return spread

    def sightings(self) -> list[Evaluation]:
        self.spread()
        return self.seen

    @cached_property
    def _values(self) -> list[str]:
        return [self.name, *self.scenario.lets_of(self.step)]

    def _branches(self) -> Iterator[_Branch]:
        step, name, blank = self.step, self.name, dict.fromkeys(self._values)
        applies: Value = True
        if step.condition:
            applies = next(iter(self._throw(("setup", name, "if"), step.condition, {})))
        is_ahead = step.timing == "ahead" and (step.table_id or not step.choices)
        if not applies or not step.has_value:
            yield _Branch(blank, _ONE)
        elif name == "battlefield" and len(self.scenario.battlefields) == 1:
            yield _Branch(blank | {name: next(iter(step.choices))}, _ONE)
        elif isinstance(applies, Unknown):
            yield _Branch(blank, _ONE, applies)
        elif is_ahead or self.every_way or name in self.pins:
            yield from self._settled(blank)
        else:
            yield _Branch(blank, _ONE, Unknown((name,)))

    def _settled(self, blank: dict[str, Value]) -> Iterator[_Branch]:
        step, name, pin = self.step, self.name, self.pins.get(self.name)
        on_table = {row.id for row in self.scenario.rows_from(step.table)}
        for choice in step.choices:
            if choice not in on_table and (choice == pin or (self.every_way and pin is None)):
                yield _Branch(blank | {name: choice}, _ONE)
        if step.order or step.pick:
            # No formula can read these, so one value stands for every order.
            yield _Branch(blank | {name: pin or ()}, _ONE)
        elif step.roll:
            yield from self._value(("setup", name, "roll"), name, step.roll, _Branch(blank, _ONE))
        elif step.repeat:
            yield from self._repeat(step.repeat, blank)
        elif step.table and (pin not in step.choices or pin in on_table):
            for made in self._on_table(
                step.table,
                _Branch(blank, _ONE),
                lambda total, row: pin is None or pin in (total, row and row.id),
            ):
                value = made.row.id if made.row and made.row.id else made.total
                yield _Branch({**made.own, name: value}, made.chance, made.total)

    def _repeat(self, repeat: Repeat, blank: dict[str, Value]) -> Iterator[_Branch]:
        name, pin = self.name, self.pins.get(self.name)
        carried = [value for value in self._values if value in self.keep or value in self.pins]
        going: Distribution = {frozenset(): _ONE}
        last = repeat.start + (repeat.limit or MAX_REPEATS)
        for count in range(repeat.start, last):

            def fits(_total: int, row: Row | None, *, stop: bool = count == pin) -> bool:
                return pin is None or (row is not None and row.stop == stop)

            later: Distribution = defaultdict(Fraction)
            for values, chance in going.items():
                start = _Branch(blank | dict(values) | {name: count}, chance)
                for made in self._on_table(repeat.table, start, fits):
                    if made.row is None or made.row.stop:
                        yield made
                    else:
                        kept = frozenset((value, made.own[value]) for value in carried)
                        later[kept] += made.chance
            if not (going := later):
                return
        if not repeat.limit:
            fault = FormulaError("endless-repeat", "This roll may never stop.")
            self.seen.append(Evaluation(("setup", name, "repeat"), {}, fault=fault))
            yield _Branch(blank, sum(going.values(), Fraction()), Unknown())
        elif pin in (None, last):
            for values, chance in going.items():
                yield _Branch(blank | dict(values) | {name: last}, chance)

    def _on_table(
        self, key: str, start: _Branch, fits: Callable[[int, Row | None], bool] = lambda *_: True
    ) -> Iterator[_Branch]:
        table = self.scenario.tables[key]
        totals = self._throw(("tables", key, "roll"), table.roll, start.own)
        for total, chance in _fitted(totals, lambda n: fits(n, table.row_for(n))).items():
            if not isinstance(total, int):
                yield _Branch(start.own, start.chance * chance, total or Unknown())
                continue
            self.budget.spend(1 + len(table.rows) // 20)
            if (totals_key := table.key_for(total)) is None:
                yield _Branch(start.own, start.chance * chance, Unknown())
                continue
            row = table.rows[totals_key]
            own = {**start.own, row_name(self.name, key): totals_key.written}
            for made in self._in_row(key, totals_key.written, row, _Branch(own, chance)):
                waits = isinstance(made.total, Unknown)
                ending = (made.total, None) if waits else (total, row)
                yield _Branch(made.own, start.chance * made.chance, *ending)

    def _in_row(self, key: str, written: str, row: Row, start: _Branch) -> Iterator[_Branch]:
        branches = [start]
        for let, formula in row.let.items():
            path = ("tables", key, "rows", written, "let", let)
            made = [one for branch in branches for one in self._value(path, let, formula, branch)]
            yield from (one for one in made if isinstance(one.total, Unknown))
            branches = [one for one in made if not isinstance(one.total, Unknown)]
        for branch in branches:
            yield from self._on_table(row.then, branch) if row.then else [branch]

    def _value(self, path: KeyPath, name: str, formula: Formula, at: _Branch) -> Iterator[_Branch]:
        results = self._throw(path, formula, at.own)
        for value, chance in _fitted(results, lambda n: self.pins.get(name, n) == n).items():
            self.budget.spend(1 + len(at.own) // 10)
            yield _Branch({**at.own, name: value}, at.chance * chance, value)

    def _throw(
        self, path: KeyPath, formula: Formula, own: Mapping[str, Value]
    ) -> Mapping[Value, Fraction]:
        self.budget.spend(effort(formula.tree))
        scope = _Over(own, self.base)
        given = {name: scope.value(name) for name in formula.own_names}
        try:
            for node in walk(formula.tree, into_groups=False):
                if isinstance(node, Across):
                    given[_label(node, given)] = evaluate(node, scope)
            self.seen.append(Evaluation(path, given, chances(formula.tree, scope)))
        except FormulaError as fault:
            self.seen.append(Evaluation(path, given, fault=fault))
            return {Unknown(): _ONE}
        return self.seen[-1].results


def _label(node: Across, taken: Mapping[str, Value]) -> str:
    label = f"{node.function}({node.group}, …)"
    return f"{label} {len(taken) + 1}" if label in taken else label


def _fitted(
    results: Mapping[Value, Fraction], fits: Callable[[int], bool]
) -> Mapping[Value, Fraction]:
    """Moves each total that a pin rules out to the nearest that fits, as a seeded roll does."""
    totals = [total for total in results if isinstance(total, int)]
    fitting = set(filter(fits, totals))
    if len(fitting) == len(totals):
        return results
    moved: dict[Value, Fraction] = defaultdict(Fraction)
    for total in totals if fitting else ():
        moved[min(fitting, key=lambda n: (abs(n - total), n))] += results[total]
    return moved
