"""The least and the most that a sum can come to. Never too narrow, so it can prove a "never"."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from .evaluate import MAX_RESULT
from .ranges import Totals
from .tree import Dice

# A float is only ever an infinity.
End = int | Fraction | float


class Bounds(NamedTuple):
    low: End
    high: End

    def holds(self, number: int) -> bool:
        return self.low <= number <= self.high

    def meets(self, totals: Totals) -> bool:
        return any(
            (low is None or low <= self.high) and (high is None or high >= self.low)
            for low, high in totals.spans
        )


ANY = Bounds(-math.inf, math.inf)
ZERO = Bounds(0, 0)
YES_OR_NO = Bounds(0, 1)


def of_dice(dice: Dice) -> Bounds:
    return Bounds(dice.count * (11 if dice.digits else 1), dice.count * dice.sides)


def of_totals(totals: Totals) -> Bounds:
    low, high = totals.lowest, totals.highest
    return Bounds(ANY.low if low is None else low, ANY.high if high is None else high)


def either(*options: Bounds) -> Bounds:
    return Bounds(min(one.low for one in options), max(one.high for one in options))


def of_operation(function: str, operands: Sequence[Bounds]) -> Bounds:
    low, high = _ends(function, operands)
    # Widened past the largest result, so that repeated products stay small numbers.
    return Bounds(
        ANY.low if low < -MAX_RESULT else min(low, MAX_RESULT),
        ANY.high if high > MAX_RESULT else max(high, -MAX_RESULT),
    )


def _ends(function: str, operands: Sequence[Bounds]) -> tuple[End, End]:
    first, last = operands[0], operands[-1]
    match function:
        case "+":
            return first.low + last.low, first.high + last.high
        case "-":
            return first.low - last.high, first.high - last.low
        case "negate":
            return -first.high, -first.low
        case "*":
            corners = [one * other if one and other else 0 for one in first for other in last]
            return min(corners), max(corners)
        case "/" if not last.holds(0):
            inverses = [0 if isinstance(end, float) else 1 / Fraction(end) for end in last]
            return _ends("*", [first, Bounds(min(inverses), max(inverses))])
        case "min" | "max":
            pick = min if function == "min" else max
            return pick(one.low for one in operands), pick(one.high for one in operands)
        case "round_up" | "round_down":
            way = math.ceil if function == "round_up" else math.floor
            low, high = (end if isinstance(end, float) else way(end) for end in first)
            return low, high
    return ANY
