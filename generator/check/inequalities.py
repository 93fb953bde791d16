"""Sums of unknown whole numbers, and what follows from comparing them with one another."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from ..dice import bounds
from ..dice.bounds import Bounds, End
from ..play.budget import Budget

Number = int | Fraction


# Never changed, but not frozen: that would make each of the many that a proof needs slower.
@dataclass(slots=True)
class Linear:
    """A number plus multiples of unknowns, which `Facts` has numbered from 1."""

    constant: Number = 0
    terms: Mapping[int, Number] = field(default_factory=dict)

    def __add__(self, other: Linear) -> Linear:
        return self._plus(other, 1)

    def __sub__(self, other: Linear) -> Linear:
        return self._plus(other, -1)

    def _plus(self, other: Linear, sign: int) -> Linear:
        terms = dict(self.terms)
        for unknown, times in other.terms.items():
            terms[unknown] = terms.get(unknown, 0) + sign * times
            if not terms[unknown]:
                del terms[unknown]
        return Linear(self.constant + sign * other.constant, terms)

    def times(self, factor: Number) -> Linear:
        terms = {unknown: n * factor for unknown, n in self.terms.items() if factor}
        return Linear(self.constant * factor, terms)

    def in_lowest_terms(self) -> Linear:
        """Scaled so that its multiples are whole numbers with no common factor."""
        numbers = self.terms.values()
        if {1, -1}.issuperset(numbers):
            return self
        common = math.lcm(*(n.denominator for n in numbers))
        scale = Fraction(common, math.gcd(*(int(n * common) for n in numbers)))
        return self if scale == 1 else self.times(scale)

    @property
    def key(self) -> Hashable:
        return self.constant, tuple(sorted(self.terms.items()))

    @property
    def is_whole(self) -> bool:
        return all(n.denominator == 1 for n in (self.constant, *self.terms.values()))


class Facts:
    """Remembers bounds on differences, so that a > b and b > c settle a > c.

    A longer sum is treated as one more unknown. That can only let through cases that cannot
    happen, never rule out one that can.
    """

    def __init__(self, pick: Callable[[int], int], budget: Budget) -> None:
        self._pick, self._budget = pick, budget
        self._numbers: dict[Hashable, int] = {}
        # The most that unknown a can exceed unknown b by, at [a][b]. Unknown 0 is zero.
        self._most: list[list[End]] = [[0]]
        self._never_positive: list[Linear] = []

    def unknown(self, key: Hashable, within: Bounds) -> Linear:
        return Linear(0, {self._number(key, within): 1})

    def bounds_of(self, sum_: Linear) -> Bounds:
        within = Bounds(sum_.constant, sum_.constant)
        for unknown, times in sum_.terms.items():
            own = Bounds(-self._most[0][unknown], self._most[unknown][0])
            part = bounds.of_operation("*", [own, Bounds(times, times)])
            within = bounds.of_operation("+", [within, part])
        return within

    def at_most(self, left: Linear, right: Linear) -> bool:
        """Whether left <= right. If either is possible, one is picked and holds from then on."""
        difference = left - right
        if not difference.terms:
            return difference.constant <= 0
        whole = difference.in_lowest_terms()
        one, other = self._as_difference(whole.terms)
        limit = math.floor(-whole.constant)
        if self._most[one][other] <= limit:
            return True
        if self._most[other][one] < -limit:
            return False
        excess = Linear(-limit, whole.terms)
        shortfall = Linear(1) - excess
        if self._is_ruled_out(excess) or self._is_ruled_out(shortfall):
            return self._is_ruled_out(shortfall)
        holds = self._pick(2) == 0
        if len(whole.terms) > 2:
            self._never_positive.append(excess if holds else shortfall)
        self._learn(*((one, other, limit) if holds else (other, one, -limit - 1)))
        return holds

    def limit(self, sum_: Linear, most: int) -> None:
        self._never_positive.append(sum_ - Linear(most))

    def _is_ruled_out(self, sum_: Linear) -> bool:
        """Whether it must be positive. This is how two players cannot both have over half."""
        return any(self.bounds_of(sum_ + other).low > 0 for other in self._never_positive)

    def _as_difference(self, terms: Mapping[int, Number]) -> tuple[int, int]:
        by_sign = {times: unknown for unknown, times in terms.items()}
        if len(by_sign) == len(terms) and by_sign.keys() <= {1, -1}:
            return by_sign.get(1, 0), by_sign.get(-1, 0)
        sign = 1 if terms[min(terms)] > 0 else -1
        upright = Linear(0, terms).times(sign)
        number = self._number(upright.key, self.bounds_of(upright))
        return (number, 0) if sign == 1 else (0, number)

    def _number(self, key: Hashable, within: Bounds) -> int:
        if key not in self._numbers:
            self._numbers[key] = len(self._most)
            above = [within.high + most for most in self._most[0]]
            for row in self._most:
                row.append(row[0] - within.low)
            self._most.append([*above, 0])
        return self._numbers[key]

    def _learn(self, one: int, other: int, limit: int) -> None:
        self._budget.spend(len(self._most) ** 2 // 20 + len(self._never_positive))
        onward = list(self._most[other])
        for row in self._most:
            lead = row[one] + limit
            # A row that gets no nearer to `other` this way gets no nearer to anything.
            if lead < row[other]:
                row[:] = [min(most, lead + rest) for most, rest in zip(row, onward, strict=True)]
