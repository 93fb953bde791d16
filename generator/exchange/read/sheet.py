"""Reads the dice tables in a CSV or TSV file, as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from xml.etree.ElementTree import Element

from ...model.references import PICTURE
from ..columns import TABLE, unguarded
from ..markup import as_scenario_text, cell_text, pipe_table
from .dice_table import MAX_ROWS, add_table
from .grid import Cell, Line, dice_table, is_totals
from .hidden import FOR_REFEREE
from .imported import ImportedScenario
from .languages import ROLL_WORD
from .pictures import place_picture
from .rolls import NotDiceError, roll_in
from .runs import side_by_side
from .weights import weight_column, with_totals

MAX_CELLS = 10 * MAX_ROWS

_Records = list[tuple[int, list[str]]]


def read_sheet(draft: ImportedScenario, text: str) -> None:
    records = _records(draft, text)
    if sum(bool(cell) for _, cells in records for cell in cells) > MAX_CELLS:
        message = f"A sheet can have at most {MAX_CELLS:,} filled cells."
        raise draft.refusal(1, message, "Split it up.")
    lines = _lines(draft, records)
    if not lines or not re.search(r"\w", text):
        raise draft.refusal(1, "There is nothing in this file to import.")
    if not (starts := list(_starts(lines))):
        _add_as_text(draft, lines, NotDiceError("no dice head a column of totals"))
        return
    # Lines of one cell between two tables head the second; after the last, they are its notes.
    above = lines[: starts[0][0]]
    for (start, column), (end, _) in pairwise([*starts, (len(lines), 0)]):
        body = lines[start:end]
        header = Line(body[0].number, []) if is_totals(body[0][column].plain) else body.pop(0)
        below: list[Line] = []
        while _is_note(body[-1], column, heads_next=end < len(lines)):
            below.insert(0, body.pop())
        noted = len(draft.notes)
        try:
            _add_tables(draft, header, body, column, above, below * (end == len(lines)))
        except NotDiceError as fault:
            del draft.notes[noted:]
            _add_as_text(draft, [*above, header, *body, *below * (end == len(lines))], fault)
        above = below


def _add_tables(
    draft: ImportedScenario,
    header: Line,
    body: list[Line],
    column: int,
    above: list[Line],
    below: list[Line],
) -> None:
    notes = [*above[1:], *below]
    title = " ".join(cell.plain for line in above[:1] for cell in line.filled)
    if title:
        draft.guessed(above[0].number, "This line is taken for the table's title.")
    if weight_column(header, body) == column:
        header, body = with_totals(draft, header, body, column)
    grids = side_by_side(*_joined_ends(draft, header, body, column), column, title)
    is_named = title or any(cell.plain == TABLE for cell in header.cells)
    if not is_named and len(grids[0][0].filled) > 2:
        title = draft.title_from_file()
    tables = [dice_table(draft, *grid, column, title) for grid in grids]
    for line in notes:
        draft.guessed(line.number, "This line is not a result, so it is a note on the table.")
    paragraphs = (" ".join(cell.text for cell in line.filled) for line in notes)
    tables[0].text = "\n\n".join(filter(None, (*paragraphs, tables[0].text)))
    for table in tables:
        table.title = table.title or draft.title_from_file()
        draft.title = draft.title or table.title
        add_table(draft, table)


def _add_as_text(draft: ImportedScenario, lines: list[Line], fault: NotDiceError) -> None:
    lines = [line for line in lines if line.filled]
    fault.report(draft, lines[0].number)
    is_titled = len(lines[0].filled) == 1 and any(line.filled[1:] for line in lines)
    title = lines.pop(0).filled[0].plain if is_titled else draft.title_from_file()
    width = max(len(line.cells) for line in lines)
    used = [at for at in range(width) if any(line[at].text for line in lines)]
    rows = [[line[at].text for at in used] for line in lines]
    draft.title = draft.title or title
    draft.add_rule({"title": title, "text": pipe_table(rows, line_break=" ")})


def _records(draft: ImportedScenario, text: str) -> _Records:
    """Split at whichever separator puts a total beside a result most often."""
    # Excel's note of the separator, and the fence around a table that was copied from a chat.
    text = re.sub(r"(?i)\A(?:sep=.|```\w*)(?=[\r\n])|(?<=\n)```\s*\Z", "", text)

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


def _lines(draft: ImportedScenario, records: _Records) -> list[Line]:
    lines, hidden = [], set()
    for number, cells in records:
        for at, cell in enumerate(cells):
            if at not in hidden and FOR_REFEREE.fullmatch(cell[:100]):
                draft.skipped(number, f"The column '{cell}' is for the referee, so it is left out.")
                hidden.add(at)
        shown = ("" if at in hidden else cell for at, cell in enumerate(cells))
        lines.append(Line(number, [_cell(draft, number, cell) for cell in shown]))
    return [line for line in lines if line.filled]


def _cell(draft: ImportedScenario, line: int, typed: str) -> Cell:
    def picture(found: re.Match[str]) -> str:
        if not found["file"]:
            return found[0]
        place_picture(draft, image := Element("img", src=found["file"]), line)
        file = image.get("data-file")
        return f"![{found['caption']}]({file})" if file else as_scenario_text(found[0])

    typed = re.sub(r"\r\n?", "\n", typed)
    return Cell(" ".join(typed.split()), PICTURE.sub(picture, cell_text(typed)))


def _starts(lines: Sequence[Line]) -> Iterator[tuple[int, int]]:
    """The line and the column where each table starts."""
    column = None
    for at, (line, after) in enumerate(pairwise(lines)):
        if len(line.filled) < 2 or any(is_totals(cell.plain) for cell in line.cells):
            continue
        for index, cell in enumerate(line.cells):
            is_in_place = column in (None, index) or not line[column or 0].plain
            if is_in_place and roll_in(cell.plain) and re.search(r"\d", after[index].plain):
                yield at, (column := index)
                break
    if column is not None:
        return
    for at, line in enumerate(lines):
        body = [one for one in lines[at + 1 : at + 4] if one.filled[1:]]
        is_rolled = body and ROLL_WORD.fullmatch(line[0].plain) and is_totals(body[0][0].plain)
        if line.filled[1:] and not is_rolled and (weights := weight_column(line, body)) is not None:
            yield at, weights
            return
        totals = [index for index, cell in enumerate(line.cells) if is_totals(cell.plain)]
        if totals and len(line.filled) > 1:
            header = lines[at - 1] if at and lines[at - 1].filled[1:] else None
            # Rounds and prices are numbers too, so a heading has to speak of a roll.
            headed = [
                i for i in totals if not header or ROLL_WORD.fullmatch(header[i].plain or "#")
            ]
            yield from ((at - bool(header), column) for column in headed[:1])
            return


def _is_note(line: Line, column: int, *, heads_next: bool) -> bool:
    first = line[column].plain
    is_alone = len(line.filled) == 1 and (heads_next or bool(first or line[0].plain))
    return is_alone and not re.match(r"[-−<>≤≥]? ?\d", first)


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
