"""Tells a dice table in notes from any other table."""

from ...model.findings import InputError
from ..markup import as_scenario_text, plain_text, table_cells, table_rows, to_markdown
from .dice_table import FoundTable
from .document import DocumentBlock
from .grid import Cell, Line, dice_table, is_totals
from .hidden import line_of
from .imported import ImportedScenario
from .languages import ROLL_WORD, WEIGHT_WORD
from .rolls import NotDiceError, roll_in
from .runs import side_by_side
from .weights import weight_column, with_totals


def tables_in(
    draft: ImportedScenario, block: DocumentBlock, title: str, nearby: str
) -> list[FoundTable]:
    """None if the block is to stay as text."""
    table = block.element
    if table.tag != "table":
        return []
    lines = [
        Line(
            line_of(row, block.line),
            [Cell(plain_text(cell), to_markdown(cell, as_scenario_text)) for cell in cells],
        )
        for row, cells in zip(table_rows(table), table_cells(table), strict=True)
    ]
    lines = [line for line in lines if line.filled]
    title = " ".join(map(plain_text, table.findall("caption"))) or title
    if (
        lines[2:]
        and len(lines[0].filled) == 1 < len(lines[1].filled)
        and roll_in(lines[1][0].plain)
    ):
        # A row across the top is the table's name.
        title = lines.pop(0).filled[0].plain
    if lines and is_totals(lines[0][0].plain):
        lines.insert(0, Line(block.line, []))
    noted = len(draft.notes)
    try:
        header, body, column = _rolled(draft, lines)
        return [
            dice_table(draft, *grid, column, title, nearby)
            for grid in side_by_side(header, body, column, f"{title} {nearby}")
        ]
    except InputError as error:
        fault = NotDiceError(error.findings[0].message.rstrip("."))
    except NotDiceError as error:
        fault = error
    del draft.notes[noted:]
    fault.report(draft, block.line)
    return []


def _rolled(draft: ImportedScenario, lines: list[Line]) -> tuple[Line, list[Line], int]:
    """Rounds, prices and player counts are numbers too, so a heading has to speak of chance."""
    if lines[1:]:
        header, *body = lines
        heading = header[0].plain
        is_vague = not heading or ROLL_WORD.fullmatch(heading)
        if roll_in(heading) or (is_vague and all(is_totals(one[0].plain or "0") for one in body)):
            return *_upright(lines), 0
        column = weight_column(header, body)
        # After an item's name, its weight is more likely in pounds.
        if column is not None and not (column and WEIGHT_WORD.fullmatch(header[column].plain)):
            return *with_totals(draft, header, body, column), column
        for at, cell in enumerate(header.cells):
            if roll_in(cell.plain) and all(is_totals(line[at].plain) for line in body):
                return header, body, at
    raise NotDiceError("no dice head a column of totals")


def _upright(lines: list[Line]) -> tuple[Line, list[Line]]:
    """A short table may have its totals along the top."""
    header = lines[0]
    across = [cell.plain for cell in header.cells[1:]]
    if across[1:] and all(map(is_totals, across)) and not is_totals(lines[1][0].plain):
        width = max(len(line.cells) for line in lines)
        lines = [Line(header.number, [one[at] for one in lines]) for at in range(width)]
    return lines[0], lines[1:]
