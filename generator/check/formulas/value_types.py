"""What sort of value each formula gives, and how large: numbers, yes or no, ids and so on."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import assert_never

from ...dice import bounds
from ...dice.bounds import Bounds
from ...dice.tree import TRUTHS, Across, Constant, Dice, Name, Node, Operation
from ...model.box_kinds import (
    ChoiceBox,
    FormulaBox,
    NumberBox,
    PlayerBox,
    RollBox,
    TextBox,
    YesNoBox,
)
from ...model.groups import is_built_in, is_by_team, number_name
from ...model.scenario import Scenario
from ...model.scoring import MAX_MEMBERS, MAX_ROUNDS, RESULT_ID, SEAT_GROUPS, Record
from ...model.step import MAX_REPEATS, Step
from ...model.step_kinds import (
    ChoiceStep,
    DiceTestStep,
    DrawStep,
    InstructionStep,
    NumberStep,
    OrderStep,
    PickStep,
    RepeatStep,
    RollStep,
    TableStep,
)
from ..quarantine import FaultyEntries


@dataclass(frozen=True)
class ValueType:
    # Any of "number", "yes or no", "id", "text", "list" and "cards"; none if it is faulty.
    forms: frozenset[str] = frozenset()
    symbols: frozenset[str] = frozenset()
    # As a number, with an empty box or a skipped step as 0.
    bounds: Bounds = bounds.ANY

    @property
    def is_numeric(self) -> bool:
        return self.forms <= {"number", "yes or no"}


_FLAG = ValueType(frozenset({"yes or no"}), bounds=bounds.YES_OR_NO)
_EMPTY = ValueType(bounds=bounds.ZERO)


def _number(within: Bounds) -> ValueType:
    return ValueType(frozenset({"number"}), bounds=within)


def _ids(symbols: Iterable[str]) -> ValueType:
    given = frozenset(symbols)
    ids = ValueType(frozenset({"id"}), given.difference(TRUTHS), bounds.ZERO)
    return ids if ids.symbols == given else _either(ids, _FLAG) if ids.symbols else _FLAG


def _either(one: ValueType, other: ValueType) -> ValueType:
    within = bounds.either(one.bounds, other.bounds)
    return ValueType(one.forms | other.forms, one.symbols | other.symbols, within)


class ValueTypes:
    def __init__(self, scenario: Scenario, faulty: FaultyEntries, order: list[str]) -> None:
        """`order` has each value that has a formula after those that it reads."""
        self._scenario, self._faulty = scenario, faulty
        counts = scenario.player_counts
        self._named = {
            name: _ids(scenario.symbols(name)) for name in ("result", RESULT_ID, "role", "team")
        }
        self._named |= {
            number_name(key): _number(Bounds(1, MAX_MEMBERS)) for key in scenario.things
        }
        self._named["players"] = _number(Bounds(counts[0], counts[-1]))
        self._named["me"] = _number(Bounds(1, counts[-1]))
        for name, formula in scenario.let.items():
            self._named[name] = self.of(formula.tree)
        for name, step in scenario.setup.items():
            self._add_step(name, step)
        for name in (*order, *scenario.record):
            if name in scenario.record and ("record", name) not in faulty:
                self._named[name] = self._box(scenario.record[name])
            elif name == "points" and scenario.victory.points:
                self._named[name] = self.of(scenario.victory.points.tree)
            elif name in scenario.lets and name not in self._named:
                self._named[name] = _either(self.of(scenario.lets[name].tree), _EMPTY)

    def of(self, node: Node) -> ValueType:
        match node:
            case Name():
                return self._named.get(node.id) or ValueType()
            case Constant(bool(value)):
                return replace(_FLAG, bounds=Bounds(value, value))
            case Constant(value):
                return _ids([value]) if isinstance(value, str) else _number(Bounds(value, value))
            case Dice():
                return _number(bounds.of_dice(node))
            case Across("last", _, body):
                return _either(self.of(body), _EMPTY)
            case Across(function, group, body):
                each = bounds.YES_OR_NO if function == "count" else self.of(body).bounds
                if function in ("count", "sum"):
                    each = bounds.of_operation("*", [each, Bounds(0, self.most_members(group))])
                return _number(bounds.either(each, bounds.ZERO))
            case Operation("if", (value, _, other)):
                return _either(self.of(value), self.of(other))
            case Operation("and" | "or" | "not" | "==" | "!=" | "<" | "<=" | ">" | ">=" | "has"):
                return _FLAG
        operands = [self.of(operand).bounds for operand in node.operands]
        return _number(bounds.of_operation(node.operator, operands))

    def most_members(self, group: str) -> bounds.End:
        seats = self._scenario.player_counts[-1]
        if group in SEAT_GROUPS or is_by_team(self._scenario, group):
            return seats
        if group == "round" and is_built_in(self._scenario, group):
            return self._scenario.round_limit or MAX_ROUNDS
        thing = self._scenario.things.get(group)
        is_plain = thing is not None and not thing.count.has_groups
        each = self.of(thing.count.tree).bounds.high if thing and is_plain else MAX_MEMBERS
        return max(0, min(each, MAX_MEMBERS)) * (1 if thing and thing.per == "battle" else seats)

    def _add_step(self, name: str, step: Step) -> None:
        scenario = self._scenario
        held = self._of_step(name, step)
        if ("setup", name) in self._faulty or ("tables", step.table or "") in self._faulty:
            held = ValueType()
        self._named[name] = _either(held, _EMPTY) if step.condition else held
        for row in scenario.rows_from(step.table_id):
            for let, formula in row.let.items():
                self._named[let] = _either(self.of(formula.tree), _EMPTY)
        for key in set(scenario.then_values).intersection(scenario.tables_from(step.table_id)):
            if ("tables", key) not in self._faulty:
                self._named[key] = _either(self._of_table(key, key), _EMPTY)

    def _of_step(self, name: str, step: Step) -> ValueType:
        match kind := step.kind:
            case OrderStep() | PickStep():
                return ValueType(frozenset({"list"}))
            case RepeatStep(_, start, limit):
                return _number(Bounds(start, start + (limit or MAX_REPEATS)))
            case RollStep(roll):
                return _number(self.of(roll.tree).bounds)
            case TableStep(key):
                return self._of_table(name, key)
            case DrawStep():
                return ValueType(frozenset({"cards"}))
            case NumberStep(values):
                return _number(bounds.of_totals(values))
            case DiceTestStep():
                return _FLAG
            case ChoiceStep() | InstructionStep():
                return _ids(step.choices)
        assert_never(kind)

    def _of_table(self, name: str, key: str) -> ValueType:
        if (table := self._scenario.tables.get(key)) is None:
            return ValueType()
        total, symbols = _number(self.of(table.roll.tree).bounds), self._scenario.symbols(name)
        if all(row.id for row in table.rows.values()):
            return _ids(symbols)
        return _either(total, _ids(symbols)) if symbols else total

    def _box(self, record: Record) -> ValueType:
        held = self._held_by(record)
        if record.formula:
            held = _either(self.of(record.formula.tree), held)
        return _either(held, _EMPTY) if record.condition or record.unique or record.rounds else held

    def _held_by(self, record: Record) -> ValueType:
        match kind := record.kind:
            case NumberBox(values):
                return _number(bounds.of_totals(values))
            case PlayerBox():
                return _number(Bounds(int(record.required), self._scenario.player_counts[-1]))
            case YesNoBox():
                return _FLAG
            case TextBox():
                return ValueType(frozenset({"text"}))
            case ChoiceBox(choices):
                return _ids(choices)
            case RollBox(formula) | FormulaBox(formula):
                return self.of(formula.tree)
        assert_never(kind)
