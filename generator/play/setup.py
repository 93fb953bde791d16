"""Rolls a setup from a seed: every `ahead` step, and never a secret or a later roll."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from ..dice.evaluate import Known, Unknown, Value, evaluate
from ..dice.odds import chances
from ..dice.parse import fold_name
from ..dice.seeds import normalise_seed, shuffled, throw
from ..dice.tree import Formula
from ..model.loaded import LoadedScenario
from ..model.step import MAX_REPEATS, Repeat, Step
from ..model.table import Row
from .known import blaming, fault, known_values
from .pins import Pin, PinError, deal, read_pin, write_pin

State = Literal["rolled", "pinned", "suggested", "fixed", "open", "skipped"]


@dataclass(frozen=True)
class Throw:
    formula: Formula
    total: Value
    table: str | None = None
    row: Row | None = None
    # The row's own `let` values, which a repeat would otherwise overwrite.
    lets: Mapping[str, Value] = field(default_factory=dict)
    # What the formula read at the time, such as a repeat's count so far.
    read: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome:
    state: State
    throws: tuple[Throw, ...] = ()


@dataclass(frozen=True)
class Setup:
    seed: str
    players: int
    pins: Mapping[str, Pin]
    quick: bool
    # `players`, each step and each `let`: Unknown while open, None if it is not in this battle.
    values: Mapping[str, Value]
    outcomes: Mapping[str, Outcome]


def roll_setup(
    loaded: LoadedScenario,
    seed: str,
    players: int,
    pins: Mapping[str, str] | None = None,
    *,
    quick: bool = False,
    as_written: bool = False,
) -> Setup:
    """Raises PinError for a pin that cannot come up."""
    scenario, values = loaded.scenario, known_values(loaded, players)
    typed = {fold_name(name): written for name, written in (pins or {}).items()}
    pinned = {name: read_pin(scenario, name, text, players) for name, text in typed.items()}
    values = dict.fromkeys(scenario.lets) | values
    roller = _Roller(loaded, normalise_seed(seed), players, pinned, quick, as_written, values)
    outcomes = {}
    for name, step in scenario.setup.items():
        with blaming(loaded, "setup", name):
            outcomes[name] = roller.settle(name, step)
    for name in pinned:
        if values[name] is None or isinstance(values[name], Unknown):
            raise roller.unused(name)
    return Setup(roller.seed, players, pinned, quick, values, outcomes)


class _WaitsError(Exception):
    """A roll reads something that is still open."""


@dataclass
class _Roller:
    loaded: LoadedScenario
    seed: str
    players: int
    pins: Mapping[str, Pin]
    quick: bool
    as_written: bool
    values: dict[str, Value]

    def settle(self, name: str, step: Step) -> Outcome:
        applies = evaluate(step.condition.tree, Known(self.values)) if step.condition else True
        if not applies or not step.has_value:
            self.values[name] = None
            return Outcome("open" if applies else "skipped")
        if name in self.values:
            return Outcome("fixed")
        state = self._state(name, step)
        if state != "open" and not isinstance(applies, Unknown):
            try:
                return Outcome(state, tuple(self._roll(name, step)))
            except _WaitsError:
                pass
        self.values[name] = Unknown((name,))
        self._leave_open(step.table_id)
        return Outcome("open")

    def unused(self, name: str) -> PinError:
        scenario = self.loaded.scenario
        owners = [key for key, step in scenario.setup.items() if name in scenario.lets_of(step)]
        step = scenario.setup.get(name)
        formulas = [step.condition, self._formula(step)] if step else []
        hint = self._set_too(name, *owners, *(n for f in formulas if f for n in f.names))
        return PinError(name, f"'{name}' is not rolled in this setup, so it cannot be set.", hint)

    def _state(self, name: str, step: Step) -> State:
        if name in self.pins:
            return "pinned"
        if self._withheld(step.house, step.table_id):
            return "open"
        if step.timing == "ahead" and (step.table_id or not step.choices):
            return "rolled"
        by_dice = step.table_id or not step.choices
        return "suggested" if self.quick and step.timing == "decide" and by_dice else "open"

    def _withheld(self, house: str, table: str | None) -> bool:
        tables = self.loaded.scenario.tables
        return self.as_written and bool(house or (table and tables[table].house))

    def _leave_open(self, table: str | None) -> None:
        for row in self.loaded.scenario.rows_from(table):
            self.values.update({name: Unknown((name,)) for name in row.let})

    def _formula(self, step: Step) -> Formula | None:
        return self.loaded.scenario.tables[step.table_id].roll if step.table_id else step.roll

    def _roll(self, name: str, step: Step) -> list[Throw]:
        pin = self.pins.get(name)
        if step.repeat:
            return self._repeat(name, step.repeat, pin)
        if step.table and not self._chosen_off_table(step, pin):
            table = self.loaded.scenario.tables[step.table]

            def fits(total: int) -> bool:
                return pin is None or pin in (total, getattr(table.row_for(total), "id", None))

            throws = self._on_table(name, name, step.table, fits)
            assert throws[0].row
            self.values[name] = throws[0].row.id or throws[0].total
            return throws
        if step.roll:
            made = self._value(name, name, step.roll)
            self.values[name] = made.total
            return [made]
        if isinstance(pin, int):
            raise PinError(name, f"'{name}' cannot be {pin}.", f"Try {next(iter(step.choices))}.")
        self.values[name] = pin or self._by_seat(name, step)
        return []

    def _chosen_off_table(self, step: Step, pin: Pin | None) -> bool:
        ids = {row.id for row in self.loaded.scenario.rows_from(step.table)}
        return pin in step.choices and pin not in ids

    def _by_seat(self, name: str, step: Step) -> Value:
        if step.order:
            return shuffled(self.seed, name, self.players)
        options = list(self.loaded.scenario.symbols(name))
        if step.pick == "edges":
            mixed = [options[n - 1] for n in shuffled(self.seed, name, len(options))]
            return deal(step, mixed, self.players)
        dealt = deal(step, options, self.players)
        return tuple(dealt[n - 1] for n in shuffled(self.seed, name, self.players))

    def _repeat(self, name: str, repeat: Repeat, pin: Pin | None) -> list[Throw]:
        table = self.loaded.scenario.tables[repeat.table]
        count, throws = repeat.start, []

        def fits(total: int) -> bool:
            return pin is None or getattr(table.row_for(total), "stop", None) == (count == pin)

        for turn in range(1, (repeat.limit or MAX_REPEATS) + 1):
            self.values[name] = count
            made = self._on_table(name, f"{name}.{turn}", repeat.table, fits)
            throws += made
            if made[0].row and made[0].row.stop:
                break
            count += 1
        if pin not in (None, count):
            raise self._impossible(name, table.roll)
        self.values[name] = count
        return throws

    def _on_table(
        self, name: str, path: str, key: str, fits: Callable[[int], bool] = lambda _: True
    ) -> list[Throw]:
        table = self.loaded.scenario.tables[key]
        made = self._throw(name, path, table.roll, fits)
        row = table.row_for(made.total) if isinstance(made.total, int) else None
        if row is None:
            message = f"This table has no row for a total of {made.total}."
            raise fault(self.loaded, ("tables", key), "table-gap", message)
        read = {other: self.values.get(other) for other in table.roll.names}
        for let, formula in row.let.items():
            withheld = self._withheld(row.house, None)
            total = (
                Unknown((let,)) if withheld else self._value(let, f"{path}.{let}", formula).total
            )
            self.values[let] = total
        lets = {let: self.values[let] for let in row.let}
        throws = [Throw(table.roll, made.total, key, row, lets, read)]
        if row.then and self._withheld(row.house, row.then):
            self._leave_open(row.then)
        elif row.then:
            throws += self._on_table(name, f"{path}.{row.then}", row.then)
        return throws

    def _value(self, name: str, path: str, formula: Formula) -> Throw:
        return self._throw(name, path, formula, lambda total: self.pins.get(name, total) == total)

    def _throw(self, name: str, path: str, formula: Formula, fits: Callable[[int], bool]) -> Throw:
        """The seeded total or, if a pin rules that out, the nearest possible one that fits."""
        scope = Known(self.values)
        total = evaluate(formula.tree, scope, partial(throw, self.seed, path))
        if isinstance(total, Unknown):
            raise _WaitsError
        if not isinstance(total, int) or fits(total):
            return Throw(formula, total)
        possible = [n for n in chances(formula.tree, scope) if isinstance(n, int) and fits(n)]
        if not possible:
            raise self._impossible(name, formula)
        return Throw(formula, min(possible, key=lambda n: (abs(n - total), n)))

    def _impossible(self, name: str, formula: Formula) -> PinError:
        read = [
            f"{other} is {self.values[other]}"
            for other in formula.names
            if other != name and self.values.get(other) is not None
        ]
        given = f" when {' and '.join(read)}" if read else ""
        pin = write_pin(self.pins[name])
        step = self.loaded.scenario.setup.get(name)
        cause = (
            "the count never stops there, rolling"
            if step and step.repeat
            else "that never comes up on"
        )
        message = f"'{name}' cannot be {pin}: {cause} {formula.written}{given}."
        return PinError(name, message, self._set_too(name, *formula.names))

    def _set_too(self, name: str, *read: str) -> str:
        fixed = (name, "players", *self.loaded.scenario.let)
        others = [other for other in dict.fromkeys(read) if other not in fixed]
        return f"It depends on {' and '.join(others)}; set that to suit." if others else ""
