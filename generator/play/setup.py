"""Rolls a setup from a seed: every `ahead` step, and never a secret or a later roll."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from typing import Literal

from ..dice.evaluate import Known, Scope, Unknown, Value, evaluate
from ..dice.parse import fold_name
from ..dice.seeds import drawn, normalise_seed, public_seed, shuffled, throw
from ..dice.tree import Formula, FormulaError
from ..model.loaded import LoadedScenario
from ..model.paths import KeyPath
from ..model.scenario import Scenario
from .budget import Budget
from .known import blaming, fault, known_values
from .steps.pins import Pin, PinError, write_pin
from .steps.settle import branches, read_pin
from .steps.walk import CERTAIN, Branch, Settling, StepWalk, Throw

State = Literal["rolled", "pinned", "suggested", "fixed", "open", "skipped"]


@dataclass(frozen=True)
class Outcome:
    state: State
    throws: tuple[Throw, ...] = ()


@dataclass(frozen=True)
class Setup:
    seed: str
    players: int
    pins: Mapping[str, Pin]
    quick: bool
    # `players`, each step and each `let`: Unknown while open, None if it is not in this battle.
    values: Mapping[str, Value]
    outcomes: Mapping[str, Outcome]
    # Those of the values that are the results of `then` tables.
    further_tables: tuple[str, ...] = ()
    # The same setup with the referee's own rolls, if the scenario has a referee.
    referee: "Setup | None" = None

    @property
    def keeps_secrets(self) -> bool:
        """Whether the referee's rolls need more than the seed that the players' sheets show."""
        return self.referee is not None and self.referee.seed != self.seed


def roll_setup(
    loaded: LoadedScenario,
    seed: str,
    players: int,
    pins: Mapping[str, str] | None = None,
    *,
    quick: bool = False,
    as_written: bool = False,
) -> Setup:
    """Raises PinError for a pin that cannot come up."""
    scenario, known = loaded.scenario, known_values(loaded, players)
    typed = {fold_name(name): written for name, written in (pins or {}).items()}
    whole = None
    if loaded.referee:
        whole = roll_setup(loaded.referee, seed, players, pins, quick=quick, as_written=as_written)
        whole = replace(whole, seed=normalise_seed(seed))
        # The referee's pins are no part of the players' setup.
        hidden = set(loaded.referee.scenario.setup_names).difference(scenario.setup_names)
        typed = {name: written for name, written in typed.items() if name not in hidden}
    pinned = {name: read_pin(scenario, name, text, players) for name, text in typed.items()}
    values = dict.fromkeys((*scenario.lets, *scenario.then_values)) | known
    outcomes: dict[str, Outcome] = {}
    public = public_seed(seed)
    settling: Settling = "quick" if quick else "ahead"
    for name, step in scenario.setup.items():
        scope, made = Known(values), [name, *scenario.further_values(step.table_id)]
        dice = _SeededDice(loaded, normalise_seed(seed) if step.audience == "referee" else public)
        walk = StepWalk(scenario, name, step, scope, dice, made, pinned, settling, as_written)
        with blaming(loaded, "setup", name):
            if (branch := next(branches(walk), None)) is None:
                raise _impossible(walk)
            state = "fixed" if name in known and branch.values[name] else _state(walk, branch)
        outcomes[name] = Outcome(state, () if branch.waits_for else branch.throws)
        values |= {one: Unknown((one,)) if branch.waits_for else branch.values[one] for one in made}
    for name in pinned:
        if values[name] is None or isinstance(values[name], Unknown):
            raise _not_rolled(scenario, name)
    return Setup(public, players, pinned, quick, values, outcomes, scenario.then_values, whole)


@dataclass(frozen=True)
class _SeededDice:
    loaded: LoadedScenario
    seed: str
    budget: Budget = field(default_factory=lambda: Budget(math.inf))

    def totals(
        self, path: KeyPath, stream: str, formula: Formula, scope: Scope, read: Mapping[str, Value]
    ) -> Mapping[Value, Fraction]:
        return {evaluate(formula.tree, scope, partial(throw, self.seed, stream)): CERTAIN}

    def shuffles(self, stream: str, size: int) -> Sequence[tuple[int, ...]]:
        return [shuffled(self.seed, stream, size)]

    def draws(
        self, stream: str, pile: Sequence[Value], count: int, first_die: int
    ) -> Mapping[tuple[Value, ...], Fraction]:
        return {drawn(self.seed, stream, pile, count, first_die): CERTAIN}

    def as_told_apart(self, cards: Iterable[Value]) -> list[Value]:
        return list(cards)

    def fault(self, path: KeyPath, error: FormulaError) -> None:
        raise fault(self.loaded, path, error.code, error.message, error.hint)


def _state(walk: StepWalk, branch: Branch) -> State:
    step = walk.step
    if step.condition and not evaluate(step.condition.tree, walk.earlier):
        return "skipped"
    if branch.waits_for or not step.has_value:
        return "open"
    return "pinned" if walk.pin is not None else "rolled" if step.timing == "ahead" else "suggested"


def _impossible(walk: StepWalk) -> PinError:
    if walk.dead_end is None:
        pin = write_pin(walk.pins[walk.name])
        return PinError(walk.name, f"'{walk.name}' cannot be {pin}.", walk.objection)
    name, made = walk.dead_end
    read = [f"{n} is {value}" for n, value in made.read.items() if n != name and value is not None]
    given = f" when {' and '.join(read)}" if read else ""
    is_count = name == walk.name and walk.step.repeat
    cause = "the count never stops there, rolling" if is_count else "that never comes up on"
    pin = write_pin(walk.pins[name])
    message = f"'{name}' cannot be {pin}: {cause} {made.formula.written}{given}."
    return PinError(name, message, _set_too(walk.scenario, name, *made.formula.names))


def _not_rolled(scenario: Scenario, name: str) -> PinError:
    read = [
        key
        for key, step in scenario.setup.items()
        if name in scenario.further_values(step.table_id)
    ]
    if step := scenario.setup.get(name):
        roll = scenario.tables[step.table_id].roll if step.table_id else step.roll
        read += [one for formula in (step.condition, roll) if formula for one in formula.names]
        read += [scenario.picking_step("teams")] * (step.per == "team")
    message = f"'{name}' is not rolled in this setup, so it cannot be set."
    return PinError(name, message, _set_too(scenario, name, *read))


def _set_too(scenario: Scenario, name: str, *read: str) -> str:
    others = [one for one in dict.fromkeys(read) if one not in (name, "players", *scenario.let)]
    return f"It depends on {' and '.join(others)}; set that to suit." if others else ""
