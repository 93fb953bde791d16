"""A roll made during play, whose modifiers come from the boxes of the battle."""

from collections.abc import Iterable
from dataclasses import replace

from ...dice.tree import Constant, Formula, walk
from ...model.loaded import LoadedScenario
from ..odds.every_roll import Evaluation, EveryRoll, distribution
from ..odds.joint import JointOdds
from ..rolls import Roll, groups_read
from ..scoring.scope import BattleScope
from ..steps.walk import StepWalk
from .battles import TrialBattle, TrialBattles

_MAX_REACH = 300
_MAX_LANDMARKS = 12


class RollInPlay:
    def __init__(self, loaded: LoadedScenario, joint: JointOdds, roll: Roll) -> None:
        scenario = self._scenario = loaded.scenario
        self._roll, self._budget, self._as_written = roll, joint.budget, joint.as_written
        self._groups = groups_read(scenario, roll.step)
        self.formulas = list(scenario.formulas_of(roll.step))
        tables = (scenario.tables[key] for key in scenario.tables_from(roll.step.table_id))
        ends = sorted({abs(end) for table in tables for end in table.ends})
        landmarks = numbers_in(self.formulas).union(ends[-_MAX_LANDMARKS:])
        # Far enough into an open range to pass the last row with the lowest roll.
        reach = min(max(landmarks, default=0) + 12, _MAX_REACH)
        self.battles = TrialBattles(loaded, joint, reach, landmarks)

    def scope_in(self, battle: TrialBattle) -> BattleScope | None:
        """Someone for whom it is rolled in this battle, if there is anyone."""
        scope = battle.scope(self._groups)
        return scope if scope and self._is_due(scope) else None

    def evaluations_in(self, battle: TrialBattle) -> list[Evaluation]:
        roll, scope = self._roll, self.scope_in(battle)
        if scope is None:
            return []
        dice = EveryRoll(self._budget, ())
        walk = StepWalk(
            self._scenario, roll.name, roll.step, scope, dice, (), as_written=self._as_written
        )
        distribution(walk)
        # A rule's test is written in the rule, though it is rolled as a step.
        found = [
            replace(one, path=(roll.section, roll.key, *one.path[2:]))
            if one.path[2:3] == ("test",)
            else one
            for one in dice.evaluations
        ]
        return [] if battle.breaks_a_must(fill=False) else found

    def _is_due(self, scope: BattleScope) -> bool:
        """A box called `round` takes only the rounds in which the rule is due."""
        rounds, record = self._roll.rounds, self._scenario.record.get("round")
        if rounds is None or record is None or record.per != "battle":
            return True
        is_read = any("round" in formula.names for formula in self.formulas)
        number = scope.value("round") if is_read else None
        return not isinstance(number, int) or number in rounds


def numbers_in(formulas: Iterable[Formula]) -> frozenset[int]:
    """The largest numbers that the formulas name, where their results are likely to turn."""
    nodes = (node for formula in formulas for node in walk(formula.tree))
    numbers = {abs(n.value) for n in nodes if isinstance(n, Constant) and isinstance(n.value, int)}
    return frozenset(sorted(numbers)[-_MAX_LANDMARKS:])
