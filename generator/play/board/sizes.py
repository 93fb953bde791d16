"""Works out lengths, and the sizes that a board can still have."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from ...dice.evaluate import Known, Unknown, evaluate, exact
from ...dice.tree import Formula, FormulaError
from ...model.board import Size
from ...model.loaded import LoadedScenario
from ..known import blaming
from .cases import Values, cases
from .inputs import names_read
from .shapes import UNIT, Outline

MAX_LENGTH = 500


class UndecidedError(Exception):
    """A length or a count waits for a value that is not known yet."""


class Sized(NamedTuple):
    # What was known, and what was assumed in order to settle the size.
    values: Values
    size: Size
    outline: Outline


def length(formula: Formula, values: Values) -> int:
    value = exact(formula.tree, Known(values))
    if isinstance(value, Unknown):
        raise UndecidedError
    if isinstance(value, str | tuple | bool):
        raise FormulaError("board", f"'{formula.written}' is not a length.")
    amount = value or 0
    if not 0 <= amount <= MAX_LENGTH:
        message = f"'{formula.written}' comes to {amount}, but a length is 0 to {MAX_LENGTH}."
        raise FormulaError("board", message)
    if isinstance(amount, Fraction) and 100 % amount.denominator:
        message = f"'{formula.written}' comes to {amount}, which a tape cannot measure."
        raise FormulaError("board", message, "Use round_up( ) or round_down( ).")
    return int(amount * UNIT)


def size_for(loaded: LoadedScenario, values: Values, *, as_written: bool = False) -> Sized | None:
    """`values` must settle whatever the sizes read."""
    assert loaded.scenario.board
    for key, size in loaded.scenario.board.sizes.items():
        with blaming(loaded, "board", "sizes", key):
            holds = not size.condition or evaluate(size.condition.tree, Known(values))
            if holds and not (as_written and size.house):
                return Sized(values, size, _outline(loaded, size, values))
    return None


def possible_sizes(
    loaded: LoadedScenario, known: Values, *, as_written: bool = False
) -> Iterator[Sized]:
    if board := loaded.scenario.board:
        for values in cases(loaded, known, names_read(board.sizes)):
            if sized := size_for(loaded, values, as_written=as_written):
                yield sized


def _outline(loaded: LoadedScenario, size: Size, values: Values) -> Outline:
    sides = [length(side, values) for side in (size.width, size.depth or size.width)]
    if size.tiles:
        if any(side % UNIT for side in sides):
            raise FormulaError("board", "A board is a whole number of tiles each way.")
        sides = [side * loaded.game.tile for side in sides]
    if not all(UNIT <= side <= MAX_LENGTH * UNIT for side in sides):
        message = f"Each side of a board must be 1 to {MAX_LENGTH} {loaded.game.unit.plural} long."
        raise FormulaError("board", message)
    return Outline(*sides)
