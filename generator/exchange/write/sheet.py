"""A dice table as CSV that a spreadsheet opens as it stands."""

import csv
import io
import re
from functools import reduce

from ...dice.ranges import Totals
from ...load.labels import Labels
from ...render.markdown import to_html
from ..columns import NOTES, ROW_KEYS, TABLE, guarded
from .table import ExportedTable


def table_csv(table: ExportedTable, labels: Labels) -> bytes:
    rows, below = table.rows, [""] * (len(table.rows) - 1)
    result = labels("export_result")
    columns = {
        labels("export_title"): [row.title for row in rows],
        result: [_as_cell(row.text) for row in rows],
        **{
            name: [_as_cell(row.keys.get(key, "")) for row in rows]
            for key, name in ROW_KEYS.items()
        },
        TABLE: [table.title, *below],
        NOTES: [_as_cell(table.notes), *below],
    }
    kept = [[name, *cells] for name, cells in columns.items() if any(cells) or name == result]
    roll = " ".join(table.roll.written.split())
    totals = [guarded(roll), *(_in_words(row.totals, labels) for row in rows)]
    text = io.StringIO()
    # Quoted throughout, as some spreadsheets split at semicolons as well as commas.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerows(zip(totals, *(map(guarded, column) for column in kept), strict=True))
    # Without a byte-order mark, Excel does not take the file for UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _as_cell(text: str) -> str:
    """A spreadsheet shows every backslash, so they are kept only where the text needs them."""
    bare = re.sub(r"\\([^\w\s]|_)", r"\1", text)
    is_same = to_html(bare) == to_html(text) and bare.count("](") == text.count("](")
    return (bare if is_same else text).replace("  \n", "\n")


def _in_words(totals: Totals, labels: Labels) -> str:
    """1-2 would open as a date, and -2 to 0 as a formula."""

    def one(low: int | None, high: int | None) -> str:
        first, last = (str(end).replace("-", "−") for end in (low, high))
        if low is None:
            return labels("range_or_less", n=last)
        if high is None:
            return labels("range_or_more", n=first)
        return first if low == high else labels("range_to", low=first, high=last)

    spans = (one(*span) for span in totals.spans)
    return reduce(lambda left, right: labels("word_or", left=left, right=right), spans)
