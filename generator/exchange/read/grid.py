"""Makes a dice table of a grid of cells, as Markdown and spreadsheets both hold them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from ...dice.ranges import Totals, parse_totals
from ...dice.tree import Formula, FormulaError
from ...load.labels import in_every_language
from ..columns import NOTES, ROW_KEYS, TABLE
from .dice_table import FoundRow, FoundTable, check_size
from .imported import ImportedScenario
from .languages import RESULT_WORD, ROLL_WORD
from .rolls import NotDiceError, likely_roll, require_fit, roll_in

_LONGEST_TITLE = 60


@dataclass(frozen=True)
class Cell:
    plain: str = ""
    text: str = ""


@dataclass(frozen=True)
class Line:
    number: int
    cells: Sequence[Cell]

    def __getitem__(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else Cell()

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.plain or cell.text]


def read_totals(cell: str) -> Totals:
    cell = re.sub("^([0-9]+)--(?=[0-9]+$)", r"\1-", cell)
    # A spreadsheet may show 3 as 3.00, and a list may number it "3.".
    return parse_totals(re.sub(r"^([0-9]+)(?:\.0*|,0|,00|[):])$", r"\1", cell))


def is_totals(cell: str) -> bool:
    with suppress(FormulaError):
        return bool(read_totals(cell))
    return False


def dice_table(
    draft: ImportedScenario,
    header: Line,
    body: Sequence[Line],
    column: int,
    title: str,
    nearby: str = "",
) -> FoundTable:
    """Raises NotDiceError, or InputError if the totals in `column` were made into dates."""
    check_size(draft, header.number, len(body))
    named = {header[at].plain: at for at in range(len(header.cells))}
    own = {name: named[name] for name in (*ROW_KEYS.values(), TABLE, NOTES) if name in named}
    width = max(len(line.cells) for line in (header, *body))
    used = [at for at in range(width) if any(line[at].text for line in body)]
    columns = [at for at in used if at != column and at not in own.values()]
    has_titles = _has_titles(draft, header, body, columns)
    texts = columns[has_titles:]

    def text_of(line: Line, columns: Sequence[int]) -> str:
        labels = {at: f"**{header[at].text.strip('*')}:** " for at in texts if header[at].plain}
        parts = (labels.get(at, "") * (len(texts) > 1) + line[at].text for at in columns)
        return "  \n".join(part for at, part in zip(columns, parts, strict=True) if line[at].text)

    rows: list[FoundRow] = []
    for line in body:
        if not line[column].plain and rows:
            if more := text_of(line, columns):
                draft.guessed(line.number, "This row has no total, so it joins the one above.")
                rows[-1].text = f"{rows[-1].text}\n\n{more}".strip()
            continue
        row = FoundRow(line.number, _totals(draft, line, column), text_of(line, texts))
        row.title = line[columns[0]].plain if has_titles else ""
        cells = {key: line[own[name]] for key, name in ROW_KEYS.items() if name in own}
        row.keys = {key: one.text if key == "card" else one.plain for key, one in cells.items()}
        rows.append(row)

    roll, rest = _roll(draft, header, column, rows, f"{title} {nearby}")
    if not own:
        require_fit(roll, [row.totals for row in rows])
    if len({row.line for row in rows}) < len(rows):
        # Runs that are side by side may count across the page.
        rows.sort(key=lambda row: (row.totals.lowest is not None, row.totals.lowest or 0))
    headings = [rest, *(header[at].plain for at in (columns[:1] if texts[1:] else columns))]
    if TABLE in own:
        title = " ".join(filter(None, (title, *(line[own[TABLE]].plain for line in body))))
    table = FoundTable(header.number, roll, rows, _titled(title, headings))
    # `export` names a table's file after its id.
    table.id = draft.file.stem if TABLE in own else ""
    if NOTES in own:
        table.text = "\n\n".join(filter(None, (line[own[NOTES]].text for line in body)))
    if set(" ".join(headings).split()) - set(re.split(r"[ ,()]", table.title)) and not own:
        table.comment = f"Its columns were: {', '.join(cell.plain for cell in header.filled)}"
    return table


def _has_titles(
    draft: ImportedScenario, header: Line, body: Sequence[Line], columns: Sequence[int]
) -> bool:
    """Whether the first column of results names them, and the others say what they do."""
    heading = header[columns[0]].plain if columns else ""
    if heading in in_every_language("export_title"):
        return True
    names = [line[columns[0]] for line in body] if columns[1:] else []
    # A title is plain words, so a link, a picture or a line through it would be lost.
    if not names or any(
        len(one.plain) > _LONGEST_TITLE or re.search(r"\]\(|~~", one.text) for one in names
    ):
        return False
    if RESULT_WORD.fullmatch(heading) and not RESULT_WORD.fullmatch(header[columns[1]].plain):
        return False
    draft.guessed(header.number, f"The column '{heading}' is taken for the results' titles.")
    return True


def _totals(draft: ImportedScenario, line: Line, column: int) -> Totals:
    try:
        totals = read_totals(line[column].plain)
    except FormulaError as error:
        if "like a date" in error.message:
            raise draft.refusal(line.number, error.message, error.hint) from None
        raise NotDiceError(error.message.rstrip(".")) from None
    if re.fullmatch("[34][0-9]{4}", line[column].plain):
        message = f"'{line[column].plain}' looks like a date that a spreadsheet made from a range."
        raise draft.refusal(line.number, message, "Type the range again, such as 1 to 2.")
    return totals


def _roll(
    draft: ImportedScenario, header: Line, column: int, rows: Sequence[FoundRow], nearby: str
) -> tuple[Formula, str]:
    heading = header[column].plain
    if found := roll_in(heading):
        if re.search(r"[-+−0-9]|\bif\b", found[1]):
            message = f"'{heading}' is read as a roll of {found[0].written}."
            draft.guessed(header.number, message, "Write any modifier into the table's roll.")
        return found
    roll = likely_roll([row.totals for row in rows], nearby)
    if roll is None:
        raise NotDiceError("it does not say what to roll, and no usual dice fit its rows")
    draft.guessed(header.number, f"No dice head this table; {roll.written} fits its rows.")
    return roll, heading


def _titled(title: str, headings: Sequence[str]) -> str:
    """A handout heads the columns itself, so headings that say something join the title."""
    telling = [
        heading
        for heading in headings
        if not RESULT_WORD.fullmatch(heading)
        and not ROLL_WORD.fullmatch(heading)
        and heading.casefold() not in title.casefold()
    ]
    extra = ", ".join(telling)
    return f"{title} ({extra})" if title and extra else title or extra
