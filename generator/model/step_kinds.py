"""The ways in which a setup step gets its value. Match on `Step.kind`, and end in assert_never."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from ..dice.ranges import Totals
from ..dice.tree import Formula
from .dice_test import DiceTest

Pickable = Literal["edges", "corners", "roles", "teams"]


@dataclass(frozen=True)
class InstructionStep:
    """It has no value."""


@dataclass(frozen=True)
class ChoiceStep:
    choices: Mapping[str, str]


@dataclass(frozen=True)
class TableStep:
    table: str
    # What the players can choose instead, on the table or not.
    choices: Mapping[str, str]


@dataclass(frozen=True)
class RollStep:
    roll: Formula


@dataclass(frozen=True)
class RepeatStep:
    table: str
    start: int
    limit: int | None


@dataclass(frozen=True)
class OrderStep:
    """The seats in a random order."""


@dataclass(frozen=True)
class PickStep:
    what: Pickable


@dataclass(frozen=True)
class DrawStep:
    # A deck, or else things, whose numbers are drawn.
    deck: str
    count: Formula
    keep: int | None


@dataclass(frozen=True)
class NumberStep:
    """The players enter it."""

    values: Totals


@dataclass(frozen=True)
class DiceTestStep:
    test: DiceTest


StepKind = (
    InstructionStep
    | ChoiceStep
    | TableStep
    | RollStep
    | RepeatStep
    | OrderStep
    | PickStep
    | DrawStep
    | NumberStep
    | DiceTestStep
)
