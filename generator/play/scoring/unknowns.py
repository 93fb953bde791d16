"""Asks for what is unknown only if an answer depends on it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import TypeVar, assert_never

from ...dice.evaluate import Unknown, Value
from ...dice.odds import chances
from ...model.box_kinds import (
    ChoiceBox,
    FormulaBox,
    NumberBox,
    PlayerBox,
    RollBox,
    TextBox,
    YesNoBox,
)
from ...model.findings import Finding, InputError
from ...model.loaded import Places
from ...model.scenario import Scenario
from .scope import BattleScope, EmptyBox
from .setups import PossibleSetups

T = TypeVar("T")

# For one answer. Past this, what is unknown is asked for.
MAX_TRIES = 200


@dataclass
class AgreedAnswers:
    """Tries each value that an unknown can have, and takes the answer if they all agree."""

    setups: PossibleSetups
    _tries_left: int = 0

    def answer(self, scope: BattleScope, question: Callable[[BattleScope], T]) -> T:
        self._tries_left = MAX_TRIES
        return self._settled(scope, question)

    def _settled(self, scope: BattleScope, question: Callable[[BattleScope], T]) -> T:
        answer = question(scope)
        for need in answer.needs if isinstance(answer, Unknown) else ():
            options = self._options(scope, need)
            if options and len(options) <= self._tries_left:
                self._tries_left -= len(options)
                try:
                    others = (self._settled(scope.assuming(need, one), question) for one in options)
                    first = next(others)
                    if all(other == first for other in others):
                        return first
                except InputError:
                    # Some value gives no answer at all, so it matters which.
                    continue
        return answer

    def _options(self, scope: BattleScope, need: Hashable) -> Sequence[Value] | None:
        if not isinstance(need, EmptyBox):
            return self.setups.options(str(need))
        if need.name not in scope.loaded.scenario.record:
            return self.setups.options(need.name)
        match kind := scope.loaded.scenario.record[need.name].kind:
            case YesNoBox():
                return [False, True]
            case ChoiceBox(choices):
                return list(choices)
            case PlayerBox():
                return range(1, len(scope.present("player")) + 1)
            case NumberBox(values):
                return values.listed(MAX_TRIES)
            case RollBox(roll):
                return None if roll.names else list(chances(roll.tree, scope))
            case TextBox() | FormulaBox():
                return None
        assert_never(kind)


def request_for(scenario: Scenario, need: Hashable, places: Places) -> Finding:
    if not isinstance(need, EmptyBox):
        message = f"Scoring needs the setup value '{need}'."
        return Finding(places.at(("setup",)), "unfilled", message, f"Add setup: {{{need}: …}}")
    name, owner, in_round = need.name, need.owner, need.key.partition("@")[2]
    whose = f" for {owner.name}" * bool(owner.name) + f" in round {in_round}" * bool(in_round)
    hint = f"Add record: {{{name}: …}}" if "things" not in owner.path else f"Add {name}: …"
    if roll := name in scenario.record and scenario.record[name].roll:
        hint = f"Roll {roll.written} and add {name}: the result."
    message = f"'{name}' is needed{whose} but is not filled in."
    return Finding(places.at(owner.path), "unfilled", message, hint)
