"""Tables that are set side by side: one long table in several runs, or several tables."""

from collections.abc import Sequence
from itertools import pairwise

from .grid import Line, is_totals, read_totals
from .rolls import likely_roll, roll_in

Grid = tuple[Line, list[Line]]


def side_by_side(header: Line, body: Sequence[Line], column: int, nearby: str) -> list[Grid]:
    """The tables that a grid holds, with their totals in `column`."""
    whole = [(header, list(body))]
    if any(line[at].plain for line in body for at in range(column)):
        return whole
    width = max(len(line.cells) for line in (header, *body))
    starts = [column]
    for at in range(column + 2, width - 1):
        if at > starts[-1] + 1 and _starts_run(header, body, at, column):
            starts.append(at)

    def part(line: Line, start: int, end: int) -> Line:
        return Line(line.number, [*line.cells[:column], *line.cells[start:end]])

    grids = [
        (part(header, *ends), [one for line in body if (one := part(line, *ends)).filled])
        for ends in pairwise([*starts, width])
    ]
    if len(grids) == 1:
        return whole
    if len({tuple(cell.plain.casefold() for cell in head.filled) for head, _ in grids}) == 1:
        lines = [line for _, run in grids for line in run]
        totals = [read_totals(one[column].plain) for one in lines if is_totals(one[column].plain)]
        is_one = len({one.spans for one in totals}) == len(totals)
        if is_one and (roll_in(header[column].plain) or likely_roll(totals, nearby)):
            return [(grids[0][0], lines)]
    return grids if all(roll_in(head[column].plain) for head, _ in grids) else whole


def _starts_run(header: Line, body: Sequence[Line], at: int, first: int) -> bool:
    heading, cells = header[at].plain, [line[at].plain for line in body if line[at].plain]
    is_headed = heading.casefold() == header[first].plain.casefold() or roll_in(heading)
    has_results = any(line[at + 1].plain for line in body)
    return bool(is_headed and cells and has_results) and all(map(is_totals, cells))
