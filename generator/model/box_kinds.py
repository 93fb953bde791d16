"""What a box of the worksheet can hold. Match on `Record.kind`, and end in assert_never."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..dice.ranges import Totals
from ..dice.tree import Formula


@dataclass(frozen=True)
class NumberBox:
    values: Totals


@dataclass(frozen=True)
class YesNoBox:
    """A tick."""


@dataclass(frozen=True)
class PlayerBox:
    """A seat, or nobody."""


@dataclass(frozen=True)
class TextBox:
    """Words, which no formula can compare."""


@dataclass(frozen=True)
class ChoiceBox:
    choices: Mapping[str, str]


@dataclass(frozen=True)
class RollBox:
    roll: Formula


@dataclass(frozen=True)
class FormulaBox:
    """Only ever worked out. A box of another kind may have a formula for when it is left empty."""

    formula: Formula


BoxKind = NumberBox | YesNoBox | PlayerBox | TextBox | ChoiceBox | RollBox | FormulaBox
