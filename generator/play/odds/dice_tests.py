"""The chance of passing each test that is made in play."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from ...dice.evaluate import Scope, Unknown, Value
from ...dice.odds import chances
from ...dice.tree import FormulaError
from ...model.dice_test import DiceTest
from ...model.findings import InputError
from ..trials.in_play import RollInPlay
from .tables import MAX_BATTLES, MAX_CASES
from .values import SetupOdds, in_order


@dataclass(frozen=True)
class DiceTestOdds:
    section: str
    # For each set of values that it reads, in order.
    given: Sequence[tuple[Mapping[str, Value], Fraction]]

    @property
    def chance(self) -> Fraction | None:
        """If it is always the same."""
        first, *others = {chance for _, chance in self.given}
        return None if others else first


def chance_to_pass(test: DiceTest, scope: Scope) -> Fraction | None:
    with suppress(FormulaError):
        results = chances(test.passes(test.roll.tree), scope)
        if not any(isinstance(result, Unknown) for result in results):
            return results.get(True, Fraction())
    return None


def dice_test_odds(setup: SetupOdds) -> dict[str, DiceTestOdds]:
    found = {}
    for roll in setup.rolls():
        if not (test := roll.step.test) or not roll.in_play:
            continue
        played = RollInPlay(setup.loaded, setup.joint(setup.pins, every_way=True), roll)
        names = dict.fromkeys(name for formula in test.formulas for name in formula.own_names)
        cases: dict[tuple[Value, ...], Fraction] = {}
        for battle in played.battles.walk(MAX_BATTLES, wander=False):
            with suppress(InputError):
                scope = played.scope_in(battle)
                is_due = scope and scope.work_out(roll.step.condition)
                if scope and is_due and (chance := chance_to_pass(test, scope)) is not None:
                    cases[tuple(map(scope.value, names))] = chance
        ordered = sorted(cases, key=lambda values: [in_order(value, []) for value in values])
        given = [(dict(zip(names, one, strict=True)), cases[one]) for one in ordered]
        while given[2:] and not played.battles.is_exhausted and given[-1][1] == given[-2][1]:
            given.pop()
        if given:
            found[roll.key] = DiceTestOdds(roll.section, given[:MAX_CASES])
    return found
