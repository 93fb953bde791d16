"""A profile's lines of statistics as tables."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil

from ..markdown import column_shares

_MOST_COLUMNS = 13
# Of the box's width, in hundredths.
_WIDEST_COLUMN = 24


@dataclass(frozen=True)
class StatTable:
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    # In hundredths: the table's part of the box, and each column's part of the table.
    width: int
    shares: Sequence[float]


def stat_tables(lines: Sequence[Mapping[str, str]]) -> Iterator[StatTable]:
    """Lines with the same headings share them, and a long line is cut into even parts."""
    for names, alike in groupby(filter(None, lines), key=tuple):
        rows = list(alike)
        size = ceil(len(names) / ceil(len(names) / _MOST_COLUMNS))
        for start in range(0, len(names), size):
            headings = names[start : start + size]
            cells = [[row[name] for name in headings] for row in rows]
            is_wordy = any(len(cell) > 12 for row in cells for cell in row)
            width = 100 if is_wordy else min(100, _WIDEST_COLUMN * len(headings))
            yield StatTable(headings, cells, width, column_shares([headings, *cells]))
