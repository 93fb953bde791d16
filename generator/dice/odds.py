"""The exact chance of each result of one formula."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import lcm, prod

from .evaluate import Exact, Scope, Unknown, Value, apply, exact, whole
from .tree import Dice, FormulaError, Node, Operation, walk

MAX_COMBINATIONS = 20_000

# Whole-number weights, as adding fractions one by one is many times slower.
_Weights = dict[Exact, int]


def chances(node: Node, scope: Scope) -> dict[Value, Fraction]:
    weights = _Weigher(scope).weights(node)
    total = sum(weights.values())
    return {whole(value): Fraction(weight, total) for value, weight in weights.items()}


def effort(node: Node) -> int:
    """Roughly how long `chances` takes, in steps of about 10 microseconds."""
    nodes = list(walk(node))
    pools = [dice for dice in nodes if isinstance(dice, Dice)]
    ways = min(prod(dice.count * dice.sides for dice in pools), MAX_COMBINATIONS)
    adding = sum((dice.count * dice.sides) ** 2 for dice in pools if dice.count > 1)
    return 2 + (len(nodes) + ways) // 2 + adding // 100


@dataclass
class _Weigher:
    scope: Scope
    combinations: int = 0

    def weights(self, node: Node) -> _Weights:
        if isinstance(node, Dice):
            return _pool(node.count, node.sides, digits=node.digits)
        if not isinstance(node, Operation) or not any(isinstance(n, Dice) for n in walk(node)):
            return {exact(node, self.scope): 1}
        function, operands = node.operator, node.operands
        first = self.weights(operands[1 if function == "if" else 0])
        if function == "if":
            return self._branches(first, operands[0], operands[2])
        if len(operands) == 1:
            return _mix([(weight, {apply(function, [one]): 1}) for one, weight in first.items()])
        if function in ("and", "or") and all(
            not isinstance(one, Unknown) and bool(one) == (function == "or") for one in first
        ):
            return {function == "or": 1}
        for operand in operands[1:]:
            first = self._combine(function, first, self.weights(operand))
        return first

    def _branches(self, conditions: _Weights, value: Node, other: Node) -> _Weights:
        shares: dict[bool | Unknown, int] = defaultdict(int)
        for holds, weight in conditions.items():
            shares[holds if isinstance(holds, Unknown) else bool(holds)] += weight
        return _mix(
            [
                (weight, {holds: 1})
                if isinstance(holds, Unknown)
                else (weight, self.weights(value if holds else other))
                for holds, weight in shares.items()
            ]
        )

    def _combine(self, function: str, left: _Weights, right: _Weights) -> _Weights:
        self.combinations += len(left) * len(right)
        if self.combinations > MAX_COMBINATIONS:
            message = f"These dice can fall in more than {MAX_COMBINATIONS:,} ways that matter."
            raise FormulaError("limit", message, "Use fewer or smaller dice.")
        combined: _Weights = defaultdict(int)
        for one, weight in left.items():
            for other, times in right.items():
                combined[apply(function, [one, other])] += weight * times
        return combined


@cache
def _pool(count: int, sides: int, *, digits: bool) -> _Weights:
    if count == 1 and not digits:
        return dict.fromkeys(range(1, sides + 1), 1)
    # Only a sum of several dice is worth the time that this import takes.
    import icepool

    die = 10 * icepool.d6 + icepool.d6 if digits else icepool.d(sides)
    return dict((count @ die).items())


def _mix(branches: Sequence[tuple[int, _Weights]]) -> _Weights:
    common = lcm(*(sum(branch.values()) for _, branch in branches))
    mixed: _Weights = defaultdict(int)
    for share, branch in branches:
        scale = share * common // sum(branch.values())
        for value, weight in branch.items():
            mixed[value] += weight * scale
    return mixed
