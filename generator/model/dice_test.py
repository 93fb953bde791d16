"""A roll that passes or fails."""

import re
from contextlib import suppress
from functools import reduce
from typing import Self

from pydantic import Field, model_validator

from ..dice.ranges import parse_totals, range_in_english
from ..dice.tree import Formula, FormulaError, Node, Operation
from .base import FormulaField, InWords, Model


class PassMark(InWords):
    """The totals that pass. In short: 4+, 2 or less, 3-5 or round or less."""

    least: FormulaField | None = None
    """The lowest total that passes."""
    most: FormulaField | None = None
    """The highest total that passes."""

    @staticmethod
    def keys_for(written: str) -> dict[str, str]:
        if not written.strip().lstrip("-+−").isdecimal():
            with suppress(FormulaError):
                first, *others = parse_totals(written).spans
                ends = zip(("least", "most"), first, strict=True)
                if not others:
                    return {key: str(end) for key, end in ends if end is not None}
        for key, ending in (
            ("least", r"\+| or (?:more|higher|over)"),
            ("most", " or (?:less|lower|under)"),
        ):
            for text in (written.strip(), range_in_english(written.strip().lower())):
                if found := re.fullmatch(rf"(?i)(.+?)(?:{ending})", text):
                    return {key: found[1]}
        raise ValueError(
            f"'{written}' does not say what passes. Write it like 4+ or round or less."
        )

    @model_validator(mode="after")
    def _has_an_end(self) -> Self:
        if not (self.least or self.most):
            raise ValueError("Give least, most or both.")
        return self


class DiceTest(Model):
    """A roll that passes or fails."""

    roll: FormulaField
    """What to roll, such as `D6` or `2D6 + 1`."""
    pass_mark: PassMark = Field(alias="pass")
    """The totals that pass."""

    def passes(self, total: Node) -> Node:
        ends = ((">=", self.pass_mark.least), ("<=", self.pass_mark.most))
        tests: list[Node] = [Operation(test, (total, end.tree)) for test, end in ends if end]
        return reduce(lambda one, other: Operation("and", (one, other)), tests)

    @property
    def formulas(self) -> list[Formula]:
        return [one for one in (self.roll, self.pass_mark.least, self.pass_mark.most) if one]
