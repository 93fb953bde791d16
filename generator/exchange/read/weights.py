"""A column of weights or percentages as the totals of a die."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from ...dice.ranges import spans_in_words
from .grid import Cell, Line
from .imported import ImportedScenario
from .languages import CHANCE_WORD, WEIGHT_WORD
from .rolls import SIDES, NotDiceError


def weight_column(header: Line, body: Sequence[Line]) -> int | None:
    for at, cell in enumerate(header.cells):
        is_named = CHANCE_WORD.fullmatch(cell.plain) or WEIGHT_WORD.fullmatch(cell.plain)
        if cell.plain and is_named and body and all(_weight(one[at].plain) for one in body):
            return at
    return None


def with_totals(
    draft: ImportedScenario, header: Line, body: Sequence[Line], column: int
) -> tuple[Line, list[Line]]:
    """Raises NotDiceError unless one die gives each row exactly its share."""
    heading = header[column].plain
    weights = [_weight(line[column].plain) for line in body]
    whole = sum(weights, Fraction())
    is_percentage = not WEIGHT_WORD.fullmatch(heading)
    # A spreadsheet may save 10% as 0.1.
    if is_percentage and whole not in (1, 100):
        raise NotDiceError(f"its chances add up to {float(whole):g}, not 100")
    dice = (100, 1000) if is_percentage or whole == 100 else sorted(SIDES, key=lambda n: n != whole)
    sides = next((n for n in dice if all((w * n / whole).denominator == 1 for w in weights)), 0)
    if not sides:
        raise NotDiceError(
            f"no usual die can be shared out as its weights, which add up to {whole}"
        )
    ends = [int(share * sides / whole) for share in accumulate(weights)]
    totals = spans_in_words((low + 1, high) for low, high in zip([0, *ends], ends, strict=False))
    draft.guessed(header.number, f"The column '{heading}' is shared out over a D{sides}.")

    def with_cell(line: Line, text: str) -> Line:
        return Line(
            line.number, [*line.cells[:column], Cell(text, text), *line.cells[column + 1 :]]
        )

    return with_cell(header, f"D{sides}"), list(map(with_cell, body, totals))


def _weight(cell: str) -> Fraction:
    """0 for anything but a number."""
    found = re.fullmatch(r"(\d{0,6}[.,]?\d{1,6}(?:[eE][-+]?0?\d)?) ?[%％]?", cell)
    return Fraction(found[1].replace(",", ".")) if found else Fraction()
