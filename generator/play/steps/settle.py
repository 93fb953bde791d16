"""Whether a step is settled at all, and then the module of its kind."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import assert_never

from ...dice.evaluate import Unknown, Value
from ...model.findings import did_you_mean
from ...model.scenario import Scenario
from ...model.step_kinds import (
    ChoiceStep,
    DiceTestStep,
    DrawStep,
    InstructionStep,
    NumberStep,
    OrderStep,
    PickStep,
    RepeatStep,
    RollStep,
    TableStep,
)
from . import choice, dice_test, draw, number, order, per_player, pick, repeat, roll, table
from .pins import Pin, PinError, read_number_or_id
from .walk import Branch, StepWalk


def branches(walk: StepWalk) -> Iterator[Branch]:
    """A branch that a pin rules out is dropped."""
    step, name = walk.step, walk.name
    applies = walk.work_out(("setup", name, "if"), step.condition) if step.condition else True
    if not applies or not step.has_value:
        yield walk.start
    elif name == "battlefield" and len(step.choices) == len(walk.scenario.battlefields) == 1:
        yield walk.start.with_value(name, next(iter(step.choices)))
    elif isinstance(applies, Unknown):
        yield replace(walk.start, waits_for=applies)
    elif not _is_due(walk):
        yield replace(walk.start, waits_for=Unknown((name,)))
    elif step.is_per_player:
        yield from per_player.branches(walk, _of_its_kind)
    else:
        yield from _of_its_kind(walk)


def read_pin(scenario: Scenario, name: str, written: str, players: int) -> Pin:
    """Whether the dice allow it is only known once the earlier steps are rolled."""
    settable = [key for key, step in scenario.setup.items() if step.has_value] + scenario.row_values
    if name not in settable:
        message = f"{scenario.title} has no setup value called '{name}'."
        raise PinError(name, message, did_you_mean(name, settable))
    step = scenario.setup.get(scenario.step_of.get(name, ""))
    if step and not step.is_public:
        raise PinError(name, f"'{name}' is {step.timing}, so it is never set beforehand.")
    if name not in scenario.seat_values:
        return _read_one(scenario, name, players, written)
    if name not in scenario.setup:
        raise PinError(name, f"'{name}' is rolled for each player, so it cannot be set by itself.")
    return per_player.read_pin(name, written, players, partial(_read_one, scenario, name, players))


def _read_one(scenario: Scenario, name: str, players: int, written: str) -> Pin:
    step, symbols = scenario.setup.get(name), scenario.symbols(name)
    match kind := step.kind if step else None:
        case OrderStep():
            return order.read_pin(name, written, players)
        case PickStep():
            return pick.read_pin(scenario, kind, name, written, players)
        case DrawStep():
            return draw.read_pin(name, written, symbols)
        case DiceTestStep():
            return dice_test.read_pin(name, written)
        case (
            ChoiceStep()
            | TableStep()
            | RollStep()
            | RepeatStep()
            | NumberStep()
            | InstructionStep()
            | None
        ):
            return read_number_or_id(name, written, symbols)
    assert_never(kind)


def _of_its_kind(walk: StepWalk, taken: Sequence[Value] = ()) -> Iterator[Branch]:
    match kind := walk.step.kind:
        case InstructionStep():
            return iter([walk.start])
        case ChoiceStep(choices):
            return choice.branches(walk, choices)
        case TableStep():
            return table.branches(walk, kind)
        case RollStep():
            return roll.branches(walk, kind)
        case RepeatStep():
            return repeat.branches(walk, kind)
        case OrderStep():
            return order.branches(walk)
        case PickStep():
            return pick.branches(walk, kind)
        case DrawStep():
            return draw.branches(walk, kind, taken)
        case NumberStep():
            return number.branches(walk, kind)
        case DiceTestStep():
            return dice_test.branches(walk, kind)
    assert_never(kind)


def _is_due(walk: StepWalk) -> bool:
    step = walk.step
    if walk.pin is not None:
        return True
    deck = walk.scenario.decks.get(step.deck or "")
    if walk.withholds(step, step.table_id) or (deck and walk.withholds(deck)):
        return False
    if walk.takes_every_choice or (walk.settling == "draws" and step.deck):
        return True
    is_timely = step.timing == "ahead" or (step.timing == "decide" and walk.settling == "quick")
    return is_timely and not isinstance(step.kind, ChoiceStep | NumberStep)
