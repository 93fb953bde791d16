"""Reads the dice tables in a CSV or TSV file, as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from markdown_it import MarkdownIt

from ..cells import TABLE, unguarded
from ..markup import as_scenario_text, parse_html, to_markdown
from .dice_table import MAX_ROWS, add_table
from .grid import ROLL_WORD, Cell, Line, dice_table, is_totals
from .imported import ImportedScenario
from .rolls import roll_in

MAX_CELLS = 10 * MAX_ROWS

# A cell may have emphasis, links and lists. Anything else in it is meant as typed.
_MARKS = ["emphasis", "link", "escape", "newline", "backticks"]
_ONE_LINE = MarkdownIt("zero").enable(_MARKS)
_LINES = MarkdownIt("zero", {"breaks": True}).enable([*_MARKS, "list"])

_Records = list[tuple[int, list[str]]]


def read_sheet(draft: ImportedScenario, text: str) -> None:
    records = _records(draft, text)
    if sum(bool(cell) for _, cells in records for cell in cells) > MAX_CELLS:
        message = f"A sheet can have at most {MAX_CELLS:,} filled cells."
        raise draft.refusal(1, message, "Split it up.")
    lines = [Line(number, list(map(_cell, cells))) for number, cells in records]
    if not (starts := list(_starts(lines))):
        hint = "Give it a column headed D6, say, with totals such as 1, 2-3 or 4+ below."
        raise draft.refusal(1, "This file has no column of dice totals.", hint)
    # Lines of one cell between two tables head the second; after the last, they are its notes.
    above = lines[: starts[0][0]]
    for (start, column), (end, _) in pairwise([*starts, (len(lines), 0)]):
        body = lines[start:end]
        header = Line(body[0].number, []) if is_totals(body[0][column].plain) else body.pop(0)
        below: list[Line] = []
        while _is_note(body[-1], column, heads_next=end < len(lines)):
            below.insert(0, body.pop())
        notes = [*above[1:], *below * (end == len(lines))]
        title = " ".join(cell.plain for line in above[:1] for cell in line.filled)
        if title:
            draft.guessed(above[0].number, "This line is taken for the table's title.")
        elif len(header.filled) > 2 and all(cell.plain != TABLE for cell in header.cells):
            title = draft.title_from_file()
        table = dice_table(draft, *_joined_ends(draft, header, body, column), column, title)
        for line in notes:
            draft.guessed(line.number, "This line is not a result, so it is a note on the table.")
        paragraphs = (" ".join(cell.text for cell in line.filled) for line in notes)
        table.text = "\n\n".join(filter(None, (*paragraphs, table.text)))
        table.title = table.title or draft.title_from_file()
        draft.title = draft.title or table.title
        add_table(draft, table)
        above = below


def _records(draft: ImportedScenario, text: str) -> _Records:
    """Split at whichever separator puts a total beside a result most often."""
    text = re.sub(r"(?i)\Asep=.(?=[\r\n])", "", text)

    def fit(records: _Records) -> tuple[int, int]:
        split = [cells for _, cells in records[:100] if len(cells) > 1]
        return sum(any(map(is_totals, cells[:10])) for cells in split), len(split)

    tried = {mark: _split(draft, text, mark, strict=False) for mark in "\t;,|"}
    best = max(tried, key=lambda mark: fit(tried[mark]))
    return _split(draft, text, best, strict=True)


def _split(draft: ImportedScenario, text: str, separator: str, *, strict: bool) -> _Records:
    stream = io.StringIO(text, newline="")
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=strict)
    records, number = [], 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                records.append((number, [unguarded(cell.strip()) for cell in cells]))
            number = reader.line_num + 1
    except csv.Error as error:
        if strict:
            hint = 'A cell that starts with " must end with one, and any inside it is doubled.'
            raise draft.refusal(number, f"This row cannot be read: {error}.", hint) from None
    return records


def _cell(typed: str) -> Cell:
    if re.fullmatch(r"[^\W\d_]*|[0-9]+", typed):
        return Cell(typed, typed)
    html = (_LINES if "\n" in typed else _ONE_LINE).render(typed)
    return Cell(" ".join(typed.split()), to_markdown(parse_html(html), as_scenario_text))


def _starts(lines: Sequence[Line]) -> Iterator[tuple[int, int]]:
    """The line and the column where each table starts."""
    column = None
    for at, (line, after) in enumerate(pairwise(lines)):
        if len(line.filled) < 2 or any(is_totals(cell.plain) for cell in line.cells):
            continue
        for index, cell in enumerate(line.cells):
            is_in_place = column in (None, index) or not line[column or 0].plain
            if is_in_place and roll_in(cell.plain) and re.search("[0-9]", after[index].plain):
                yield at, (column := index)
                break
    if column is not None:
        return
    for at, line in enumerate(lines):
        totals = [index for index, cell in enumerate(line.cells) if is_totals(cell.plain)]
        if totals and len(line.filled) > 1:
            has_header = at > 0 and len(lines[at - 1].filled) > 1
            headed = [i for i in totals if ROLL_WORD.fullmatch(lines[at - 1][i].plain)]
            yield at - has_header, (headed * has_header or totals)[0]
            return


def _is_note(line: Line, column: int, *, heads_next: bool) -> bool:
    first = line[column].plain
    is_alone = len(line.filled) == 1 and (heads_next or bool(first or line[0].plain))
    return is_alone and not re.match(r"[-−<>≤≥]? ?[0-9]", first)


def _joined_ends(
    draft: ImportedScenario, header: Line, body: list[Line], at: int
) -> tuple[Line, list[Line]]:
    """Makes one column of a From and a To."""
    if not re.search(r"(?i)\b(?:to|max|maximum|high)$", header[at + 1].plain) or not all(
        is_totals(line[at + 1].plain or "0") for line in body
    ):
        return header, body
    draft.guessed(header.number, "Two columns are taken for the ends of each range.")

    def joined(line: Line, plain: str) -> Line:
        return replace(line, cells=[*line.cells[:at], Cell(plain), *line.cells[at + 2 :]])

    roll = roll_in(header[at].plain)
    return joined(header, roll[0].written if roll else ""), [
        joined(line, " to ".join(filter(None, (line[at].plain, line[at + 1].plain))))
        for line in body
    ]
