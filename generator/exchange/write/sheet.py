"""A dice table as CSV that a spreadsheet opens as it stands."""

import csv
import io
import re

from ...dice.ranges import Totals
from ...model.entry import title_of
from ...render.edition import Edition
from ...render.words import number
from ..cells import ID, NOTES, TABLE, guarded
from .wording import Wording


def table_csv(edition: Edition, key: str) -> bytes:
    table, wording = edition.scenario.tables[key], Wording(edition)
    rows, below = table.rows.values(), [""] * (len(table.rows) - 1)
    columns = {
        "Title": [row.title for row in rows],
        "Result": [_as_cell(wording.row(row)) for row in rows],
        ID: [row.id or "" for row in rows],
        TABLE: [title_of(key, table.title), *below],
        NOTES: [_as_cell(wording.notes(table)), *below],
    }
    kept = [[name, *cells] for name, cells in columns.items() if any(cells) or name == "Result"]
    totals = [guarded(" ".join(table.roll.written.split())), *map(_in_words, table.rows)]
    text = io.StringIO()
    # Quoted throughout, as some spreadsheets split at semicolons as well as commas.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerows(zip(totals, *(map(guarded, column) for column in kept), strict=True))
    # Without a byte-order mark, Excel does not take the file for UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _as_cell(text: str) -> str:
    text = text.replace("  \n", "\n")
    return text if "\n" in text else re.sub(r"^([0-9]*)\\(?=[-+#>.])", r"\1", text)


def _in_words(totals: Totals) -> str:
    """1-2 would open as a date, and -2 to 0 as a formula."""

    def one(low: int | None, high: int | None) -> str:
        if low is None:
            return f"{number(high or 0)} or less"
        if high is None:
            return f"{number(low)} or more"
        return number(low) if low == high else f"{number(low)} to {number(high)}"

    return " or ".join(one(*span) for span in totals.spans)
