"""Proves that no battle is of a certain kind, by reasoning about cases rather than numbers.

Two players are followed in full, and the rest only as a highest, lowest or total. What is not
followed is taken to be anything within its bounds, so a proof holds for every player count and
for open ranges, while a case that is left over may or may not be a real battle.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import reduce
from typing import TypeVar

from ..dice import bounds
from ..dice.bounds import End
from ..dice.tree import Across, Constant, Formula, Name, Node, Operation, walk
from ..model.groups import is_by_team, owners_of, owners_of_must, per_of
from ..model.scenario import Scenario
from ..model.scoring import RESULT_ID, SEAT_GROUPS, TEAM_GROUPS
from ..model.sides import deal_sides
from ..play.budget import Budget, TooManyError
from ..play.trials.backtracker import Backtracker
from .formulas.value_types import ValueTypes
from .inequalities import Facts, Linear
from .shares import Shares

T = TypeVar("T")
# A symbol, or a number; yes is 1, and no or an empty box is 0.
Term = Linear | str

MAX_CASES = 1_000
_NOTHING = Linear()


class _UnsupportedError(Exception):
    """A formula does something that cannot be reasoned about."""


class _ImpossibleError(Exception):
    """This case has two players in one seat."""


def never(
    scenario: Scenario, types: ValueTypes, budget: Budget, happens: Callable[[Case], bool]
) -> bool:
    """True only if it is proved."""

    def cases(question: Callable[[Case], T]) -> Iterator[T]:
        backtracker = Backtracker()
        for _ in range(MAX_CASES):
            with suppress(_ImpossibleError):
                yield question(Case(shares, budget, backtracker.pick))
            if not backtracker.advance():
                return
        raise TooManyError

    def by_cases(node: Node) -> End:
        try:
            return max(cases(lambda case: case.most_for_two(node)), default=0)
        except _UnsupportedError:
            return math.inf

    shares = Shares(scenario, types, by_cases)
    budget.allow_one_more()
    try:
        return not any(cases(lambda case: happens(case) and case.keeps_the_musts()))
    except (_UnsupportedError, TooManyError):
        return False


class Case:
    """One way in which the comparisons can fall, for the players in seats 0 and 1."""

    def __init__(self, shares: Shares, budget: Budget, pick: Callable[[int], int]) -> None:
        self._scenario, self._types, self._shares = shares.scenario, shares.types, shares
        self._pick = pick
        self._facts, self._budget = Facts(pick, budget), budget
        self._terms: dict[Hashable, Term] = {}
        self._has_players: dict[int, bool] = {}

    def holds(self, formula: Formula | None, seat: int = 0) -> bool:
        return formula is None or self._truth(self._term(formula.tree, seat))

    def line(self, seat: int) -> int | None:
        lines = enumerate(self._scenario.victory.results)
        return next((index for index, line in lines if self.holds(line.condition, seat)), None)

    def keeps_the_musts(self) -> bool:
        """Those about the battle or each player; the others are not followed."""
        for must in self._scenario.must.values():
            owners = set(owners_of_must(self._scenario, must))
            # Here, a sum across models is always one player's own.
            parts = walk(must.holds.tree, into_groups=False)
            spans_players = any(
                isinstance(one, Across) and "player" in owners_of(self._scenario, one.group)[1:-1]
                for one in parts
            )
            if owners == {"battle", "player"} or (owners == {"battle"} and not spans_players):
                with suppress(_UnsupportedError):
                    if not all(
                        self.holds(must.holds, seat) for seat in range(1 + self.has_players(2))
                    ):
                        return False
        return True

    def has_players(self, count: int) -> bool:
        if count not in self._has_players:
            players = self._number(Name("players"), 0)
            self._has_players[count] = self._facts.at_most(Linear(count), players)
        return self._has_players[count]

    def are_allies(self) -> bool:
        return bool(self._scenario.teams) and self._value("team", 0) == self._value("team", 1)

    def _choose(self, options: Sequence[T]) -> T:
        return options[self._pick(len(options))]

    def _once(self, key: Hashable, make: Callable[[], Term]) -> Term:
        if key not in self._terms:
            self._terms[key] = make()
        return self._terms[key]

    def _truth(self, term: Term) -> bool:
        return not self._equal(term, _NOTHING)

    def _equal(self, one: Term, other: Term) -> bool:
        if isinstance(one, str) or isinstance(other, str):
            return one == other
        return self._facts.at_most(one, other) and self._facts.at_most(other, one)

    def _number(self, node: Node, seat: int) -> Linear:
        if isinstance(term := self._term(node, seat), str):
            raise _UnsupportedError
        return term

    def _term(self, node: Node, seat: int) -> Term:
        self._budget.spend(1)
        match node:
            case Name():
                return self._value(node.id, seat)
            case Constant(value):
                return value if isinstance(value, str) else Linear(int(value))
            case Operation("has"):
                is_own = self._is_personal(node)
                return self._facts.unknown((seat if is_own else None, node), bounds.YES_OR_NO)
            case Across("last") if not self._types.of(node).is_numeric:
                raise _UnsupportedError
            case Across(group=group) if group in SEAT_GROUPS or is_by_team(self._scenario, group):
                return self._once((seat, node), lambda: self._across_seats(node, seat))
            case Across():
                whose = seat if self._is_personal(node) else None
                return self._shared_out(whose, node)
            case Operation("if", (value, condition, other)):
                return self._term(
                    value if self._truth(self._term(condition, seat)) else other, seat
                )
            case Operation("and" | "or" | "not" as joint, operands):
                truths = (self._truth(self._term(operand, seat)) for operand in operands)
                return Linear(
                    int(all(truths) if joint == "and" else any(truths) == (joint == "or"))
                )
            case Operation("==" | "!=" as test, (left, right)):
                is_equal = self._equal(self._term(left, seat), self._term(right, seat))
                return Linear(int(is_equal == (test == "==")))
            case Operation(function, operands):
                return self._apply(function, [self._number(one, seat) for one in operands])
        raise _UnsupportedError

    def _apply(self, function: str, operands: list[Linear]) -> Linear:
        first, last, at_most = operands[0], operands[-1], self._facts.at_most
        match function:
            case "<=" | ">":
                return Linear(int(at_most(first, last) == (function == "<=")))
            case ">=" | "<":
                return Linear(int(at_most(last, first) == (function == ">=")))
            case "+" | "sum" | "count":
                return sum(operands, _NOTHING)
            case "-" | "negate":
                return (first if function == "-" else _NOTHING) - last
            case "min" | "lowest":
                return reduce(lambda one, other: one if at_most(one, other) else other, operands)
            case "max" | "highest":
                return reduce(lambda one, other: one if at_most(other, one) else other, operands)
            case "*" if not (first.terms and last.terms):
                return first.times(last.constant) if first.terms else last.times(first.constant)
            case "/" if last.constant and not last.terms:
                return first.times(1 / Fraction(last.constant))
        if function == "/" or (function == "*" and not (first.is_whole and last.is_whole)):
            raise _UnsupportedError
        within = bounds.of_operation(function, list(map(self._facts.bounds_of, operands)))
        return self._facts.unknown((function, first.key, last.key), within)

    def _value(self, name: str, seat: int) -> Term:
        per = per_of(self._scenario, name)
        is_personal = "player" in owners_of(self._scenario, per)
        if is_by_team(self._scenario, per):
            is_personal, seat = True, 0 if seat and self.are_allies() else seat
        key = seat if is_personal else None, name
        return self._once(key, lambda: self._first_read(name, seat, key))

    def _first_read(self, name: str, seat: int, key: tuple[int | None, str]) -> Term:
        scenario, held = self._scenario, self._types.of(Name(name))
        record = scenario.record.get(name)
        formula = scenario.victory.points if name == "points" else scenario.let.get(name)
        if not held.forms:
            raise _UnsupportedError
        if record:
            if not self.holds(record.condition, seat):
                return _NOTHING
            formula = None if record.values or record.rounds else record.formula
        # A sum of a player's own boxes is taken whole, to be compared from player to player.
        if formula and not (held.forms == {"number"} and _is_own_sum(formula.tree)):
            return self._term(formula.tree, seat)
        if name in ("result", RESULT_ID):
            if (line := self.line(seat)) is None:
                return _NOTHING
            result = scenario.victory.results[line]
            return result.outcome if name == "result" else result.id or _NOTHING
        options: list[Term] = [*sorted(held.symbols | held.forms & {"text"})]
        most = scenario.player_counts[-1]
        if name == "role" and len(set(deal_sides(scenario.roles, most))) == most:
            return self._choose(
                [one for one in options if one != self._terms.get((1 - seat, name))]
            )
        if options and (
            name in ("role", "team")
            or (record and record.required and held.forms == {"id"} and not record.rounds)
        ):
            return self._choose(options)
        number = self._shared_out(key[0], Name(name))
        if name == "me" and self._equal(number, self._terms.get((1 - seat, name), "")):
            raise _ImpossibleError
        return self._choose([number, *options])

    def _shared_out(self, seat: int | None, node: Name | Across) -> Linear:
        """An unknown. Two rivals together may have less than twice what one alone can have."""
        within = self._types.of(node).bounds
        number = self._facts.unknown((seat, node), within)
        if (
            seat == 1
            and (most := self._shares.most_for_two(node)) < 2 * within.high
            and not self.are_allies()
        ):
            self._facts.limit(number + self._facts.unknown((0, node), within), math.floor(most))
        return number

    def most_for_two(self, node: Node) -> End:
        both = self._number(node, 0) + self._number(node, 1)
        return 0 if self.are_allies() else self._facts.bounds_of(both).high

    def _is_personal(self, node: Node) -> bool:
        parts = list(walk(node))
        groups = [part.group for part in parts if isinstance(part, Across)]
        groups += [per_of(self._scenario, part.id) for part in parts if isinstance(part, Name)]
        return any(
            one in SEAT_GROUPS
            or is_by_team(self._scenario, one)
            or "player" in owners_of(self._scenario, one)
            for one in groups
        )

    def _across_seats(self, node: Across, seat: int) -> Linear:
        def wanted(*, is_ally: bool) -> bool:
            return group == "player" or is_ally == (group == "ally")

        group = TEAM_GROUPS.get(node.group, node.group)
        seats = [seat] if group != "rival" else []
        is_counted = self.has_players(2) and not (group != node.group and self.are_allies())
        if is_counted and wanted(is_ally=self.are_allies()):
            seats.append(1 - seat)
        if node.function == "count":
            parts = [Linear(int(self._truth(self._term(node.body, one)))) for one in seats]
        else:
            parts = [self._number(node.body, one) for one in seats]
        within = self._types.of(node if node.function in ("count", "sum") else node.body).bounds
        teams = self._scenario.teams
        for team in (teams or [""]) if self.has_players(3) else ():
            is_mine = bool(teams) and self._value("team", seat) == team
            is_there = not teams or self._once(team, lambda: self._choose(["yes", "no"])) == "yes"
            if is_there and wanted(is_ally=is_mine):
                parts.append(
                    self._facts.unknown(
                        (team, node.function, node.body, group == node.group), within
                    )
                )
        return self._apply(node.function, parts) if parts else _NOTHING


def _is_own_sum(tree: Node) -> bool:
    across_seats = (
        isinstance(node, Across) and node.group in (*SEAT_GROUPS, *TEAM_GROUPS)
        for node in walk(tree, into_groups=False)
    )
    return isinstance(tree, Operation) and not any(across_seats)
