"""Tells a dice table in Markdown notes from any other table."""

from ...model.findings import InputError
from ..markup import as_scenario_text, plain_text, table_rows, to_markdown
from .dice_table import FoundTable
from .document import Block, line_of
from .grid import ROLL_WORD, Cell, Line, dice_table, is_totals
from .imported import ImportedScenario
from .rolls import roll_in


def table_in(draft: ImportedScenario, block: Block, title: str, nearby: str) -> FoundTable | None:
    if block.element.tag != "table":
        return None
    lines = [
        Line(
            line_of(row, block.line),
            [Cell(plain_text(cell), to_markdown(cell, as_scenario_text)) for cell in row],
        )
        for row in table_rows(block.element)
    ]
    lines = [line for line in lines if line.filled]
    if lines and is_totals(lines[0][0].plain):
        lines.insert(0, Line(block.line, []))
    why = "no dice head its first column"
    if lines[1:] and _is_rolled(lines):
        title = " ".join(map(plain_text, block.element.findall("caption"))) or title
        noted = len(draft.notes)
        try:
            return dice_table(draft, *_upright(lines), 0, title, nearby)
        except InputError as error:
            del draft.notes[noted:]
            why = error.findings[0].message.rstrip(".")
    draft.guessed(block.line, f"This table is kept as text: {why}.")
    return None


def _is_rolled(lines: list[Line]) -> bool:
    """Rounds and player counts are numbers too, so the heading has to speak of dice."""
    heading = lines[0][0].plain
    if roll_in(heading):
        return True
    is_vague = not heading or ROLL_WORD.fullmatch(heading)
    return bool(is_vague) and all(is_totals(line[0].plain) for line in lines[1:])


def _upright(lines: list[Line]) -> tuple[Line, list[Line]]:
    """A short table may have its totals along the top."""
    header = lines[0]
    across = [cell.plain for cell in header.cells[1:]]
    if across and all(map(is_totals, across)) and not is_totals(lines[1][0].plain):
        lines = [Line(header.number, [one[at] for one in lines]) for at in range(len(across) + 1)]
    return lines[0], lines[1:]
