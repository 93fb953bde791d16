"""The exact chance of each result of one formula."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import lcm

import icepool

from generator.dice.evaluate import Exact, Scope, Unknown, Value, apply, exact, whole
from generator.dice.tree import Dice, FormulaError, Node, Operation, walk

MAX_COMBINATIONS = 250_000
MAX_TOTALS = 2_500

# Whole-number weights, as adding fractions one by one is many times slower.
_Weights = dict[Exact, int]


def chances(node: Node, scope: Scope) -> dict[Value, Fraction]:
    weights = _weights(node, scope)
    total = sum(weights.values())
    return {whole(value): Fraction(weight, total) for value, weight in weights.items()}


def _weights(node: Node, scope: Scope) -> _Weights:
    if isinstance(node, Dice):
        return _pool(node.count, node.sides, digits=node.digits)
    if not isinstance(node, Operation) or not any(isinstance(n, Dice) for n in walk(node)):
        return {exact(node, scope): 1}
    first = _weights(node.operands[1 if node.operator == "if" else 0], scope)
    if node.operator == "if":
        value, _, other = node.operands
        return _mix(
            [
                (weight, {holds: 1})
                if isinstance(holds, Unknown)
                else (weight, _weights(value if holds else other, scope))
                for holds, weight in first.items()
            ]
        )
    if len(node.operands) == 1:
        return _mix([(weight, {apply(node.operator, [one]): 1}) for one, weight in first.items()])
    if node.operator in ("and", "or") and all(bool(v) == (node.operator == "or") for v in first):
        return {node.operator == "or": 1}
    for operand in node.operands[1:]:
        first = _combine(node.operator, first, _weights(operand, scope))
    return first


@cache
def _pool(count: int, sides: int, *, digits: bool) -> _Weights:
    if count * sides > MAX_TOTALS:
        raise FormulaError("limit", f"Dice can add up to at most {MAX_TOTALS} in one throw.")
    die = 10 * icepool.d6 + icepool.d6 if digits else icepool.d(sides)
    return dict((count @ die).items())


def _combine(function: str, left: _Weights, right: _Weights) -> _Weights:
    if len(left) * len(right) > MAX_COMBINATIONS:
        message = f"These dice can fall in more than {MAX_COMBINATIONS:,} ways that matter."
        raise FormulaError("limit", message, "Use fewer or smaller dice.")
    combined: _Weights = defaultdict(int)
    for one, weight in left.items():
        for other, times in right.items():
            combined[apply(function, [one, other])] += weight * times
    return combined


def _mix(branches: Sequence[tuple[int, _Weights]]) -> _Weights:
    common = lcm(*(sum(branch.values()) for _, branch in branches))
    mixed: _Weights = defaultdict(int)
    for share, branch in branches:
        scale = share * common // sum(branch.values())
        for value, weight in branch.items():
            mixed[value] += weight * scale
    return mixed
