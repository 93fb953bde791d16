"""Works a formula out exactly, carrying along whatever is not known yet."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

from .tree import TRUTHS, Across, Constant, Dice, FormulaError, Name, Node

MAX_RESULT = 10**15
_NUMBER = (int, Fraction)


@dataclass(frozen=True)
class Unknown:
    """A value that waits for `needs`: an undecided step, say, or a roll not yet made."""

    # Names or, in a battle, empty boxes.
    needs: tuple[Hashable, ...] = ()


# None is a value that does not exist in this battle: it counts as 0 and equals no symbol.
Value = int | bool | str | tuple["Value", ...] | Unknown | None
Exact = Value | Fraction
Roller = Callable[[Dice], int]


class BySeat(tuple[Value, ...]):
    """A setup value that each player has one of."""


class CardsToChoose(tuple[Value, ...]):
    """Cards that are drawn, of which the player has yet to keep some."""


class Scope(Protocol):
    def value(self, name: str) -> Value: ...

    def members(self, group: str) -> Sequence[Scope] | Unknown: ...


@dataclass(frozen=True)
class Known:
    """Plain values by name; everything else is unknown."""

    values: Mapping[str, Value]
    # From 1, for the values that each player has one of.
    seat: int | None = None

    def value(self, name: str) -> Value:
        value = self.values[name] if name in self.values else Unknown((name,))
        if isinstance(value, BySeat):
            return value[self.seat - 1] if self.seat else Unknown((name,))
        return value

    def members(self, group: str) -> Sequence[Known] | Unknown:
        if group == "player" and isinstance(players := self.values.get("players"), int):
            return [Known(self.values, seat) for seat in range(1, players + 1)]
        return Unknown((group,))


def evaluate(node: Node, scope: Scope, roll: Roller | None = None) -> Value:
    """Without `roll`, dice are unknown."""
    return whole(exact(node, scope, roll))


def as_read(value: Value) -> Value:
    """A choice or a row whose id is yes or no is that answer."""
    return TRUTHS.get(value, value) if isinstance(value, str) else value


def whole(value: Exact) -> Value:
    if not isinstance(value, _NUMBER):
        return value
    if not -MAX_RESULT < value < MAX_RESULT:
        raise FormulaError("limit", "The result is too large: more than 15 digits.")
    if isinstance(value, int):
        return value
    if value.denominator != 1:
        hint = "Say which way it goes, with round_up( ) or round_down( )."
        raise FormulaError("not-whole", f"The result, {value}, is not a whole number.", hint)
    return value.numerator


def exact(node: Node, scope: Scope, roll: Roller | None = None) -> Exact:
    # Patterns that take a node apart are several times slower, and this runs most of all.
    match node:
        case Name():
            return as_read(scope.value(node.id))
        case Constant():
            return node.value
        case Dice():
            return roll(node) if roll else Unknown()
        case Across():
            members = scope.members(node.group)
            if isinstance(members, Unknown):
                return members
            if node.function == "last":
                return exact(node.body, members[-1], roll) if members else None
            return apply(node.function, [exact(node.body, member, roll) for member in members])
    match node.operator, node.operands:
        case "if", (value, condition, other):
            holds = exact(condition, scope, roll)
            if isinstance(holds, Unknown):
                return holds
            return exact(value if holds else other, scope, roll)
        case "has", (Name(step), card):
            hand = scope.value(step)
            drawn = apply("has", [hand, exact(card, scope, roll)])
            return Unknown((step,)) if drawn is True and isinstance(hand, CardsToChoose) else drawn
        case "and" | "or" as joint, (left, right):
            first = exact(left, scope, roll)
            if not isinstance(first, Unknown) and bool(first) == (joint == "or"):
                return bool(first)
            try:
                return apply(joint, [first, exact(right, scope, roll)])
            except FormulaError:
                # The left side, once it is known, may be what guards the right.
                if isinstance(first, Unknown):
                    return first
                raise
    return apply(node.operator, [exact(operand, scope, roll) for operand in node.operands])


def apply(function: str, operands: Sequence[Exact]) -> Exact:
    """One operator or function, on values already worked out."""
    if Unknown in map(type, operands):
        return _despite_unknowns(function, operands)
    if function in _LOGIC:
        return _LOGIC[function](operands)
    numbers = [_number(operand) for operand in operands]
    if function == "/" and numbers[1] == 0:
        raise FormulaError("divide-by-zero", "This divides by zero.", "Guard it with if … else.")
    if function in _BINARY:
        return _BINARY[function](*numbers)
    return _OF_MANY[function](numbers)


def _despite_unknowns(function: str, operands: Sequence[Exact]) -> Exact:
    known = [operand for operand in operands if not isinstance(operand, Unknown)]
    if function == "or" and any(known):
        return True
    if function == "and" and not all(known):
        return False
    if function == "*" and not all(known):
        return 0
    needs = (name for item in operands if isinstance(item, Unknown) for name in item.needs)
    return Unknown(tuple(dict.fromkeys(needs)))


def _number(value: Exact) -> int | Fraction:
    if value is None or isinstance(value, int):
        return int(value or 0)
    if isinstance(value, Fraction):
        return value
    raise FormulaError("wrong-type", f"'{value}' is not a number, so it cannot be used in a sum.")


def _equal(operands: Sequence[Exact]) -> bool:
    left, right = (0 if operand is None else operand for operand in operands)
    return left == right


_LOGIC: dict[str, Callable[[Sequence[Exact]], Exact]] = {
    "==": _equal,
    "!=": lambda operands: not _equal(operands),
    "and": all,
    "or": any,
    "not": lambda operands: not operands[0],
    "has": lambda operands: isinstance(operands[0], tuple) and operands[1] in operands[0],
    "count": lambda operands: sum(map(bool, operands)),
}
_BINARY: dict[str, Callable[[int | Fraction, int | Fraction], Exact]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_OF_MANY: dict[str, Callable[[list[int | Fraction]], Exact]] = {
    "negate": lambda numbers: -numbers[0],
    "round_up": lambda numbers: math.ceil(numbers[0]),
    "round_down": lambda numbers: math.floor(numbers[0]),
    "min": min,
    "max": max,
    "sum": sum,
    "highest": lambda numbers: max(numbers, default=0),
    "lowest": lambda numbers: min(numbers, default=0),
}
