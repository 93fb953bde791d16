"""Adds a dice table to a draft, whichever format its rows came from."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from ...dice.parse import parse_formula
from ...dice.ranges import Span, Totals, spans_in_words
from ...dice.tree import Formula, FormulaError
from ..yaml_text import COMMENT
from .imported import Fields, ImportedScenario, new_id
from .marks import with_marks, without_credit
from .rolls import account_for

MAX_ROWS = 1000


@dataclass
class FoundRow:
    line: int
    totals: Totals
    text: str
    title: str = ""
    # Its id, card, let and stop, as `export` writes them.
    keys: Mapping[str, str] = field(default_factory=dict)


@dataclass
class FoundTable:
    line: int
    roll: Formula
    rows: Sequence[FoundRow]
    title: str = ""
    text: str = ""
    comment: str = ""
    id: str = ""


def add_table(draft: ImportedScenario, table: FoundTable) -> str:
    """Returns its id."""
    rows: dict[str, FoundRow] = {}
    for row in table.rows:
        key = row_key(row.totals.spans)
        first = rows.setdefault(key, row)
        if first is not row:
            draft.guessed(row.line, f"There are two results for {key}; they now share a row.")
            first.text = "\n\n".join(filter(None, (first.text, row.title, row.text)))
    account_for(draft, table.line, table.roll, [row.totals for row in rows.values()])
    titles, title = {other["title"] for other in draft.tables.values()}, table.title
    number = 1
    while title in titles:
        title = f"{table.title} {(number := number + 1)}"
    key = new_id(table.id or title, draft.tables, "table")
    draft.tables[key] = {
        COMMENT: table.comment,
        "title": title,
        **with_marks(without_credit(draft, table.text)),
        "roll": table.roll.written,
        "rows": {totals: _row(draft, row) for totals, row in rows.items()},
    }
    return key


def check_size(draft: ImportedScenario, line: int, rows: int) -> None:
    if rows > MAX_ROWS:
        raise draft.refusal(line, f"A table can have at most {MAX_ROWS:,} rows.", "Split it up.")


def row_key(spans: Sequence[Span]) -> str:
    return " or ".join(spans_in_words(spans))


def _values(draft: ImportedScenario, row: FoundRow) -> Fields:
    values = {}
    for pair in filter(str.strip, row.keys.get("let", "").split(";")):
        name, _, formula = map(str.strip, pair.partition(":"))
        with suppress(FormulaError):
            if not parse_formula(formula).names:
                values[new_id(name, (), "value")] = formula
                continue
        draft.skipped(row.line, f"The value '{pair.strip()}' needs the rest of its scenario.")
    return values


def _row(draft: ImportedScenario, row: FoundRow) -> Fields | str:
    key, card = row.keys.get("id"), row.keys.get("card")
    fields = {"id": key and new_id(key, (), "row"), "title": row.title, **with_marks(row.text)}
    fields |= {"card": card, "let": _values(draft, row), "stop": row.keys.get("stop")}
    if not row.title and not fields["text"]:
        draft.guessed(row.line, f"The result for {row.totals.written} is empty; it is now a dash.")
        fields["text"] = "—"
    filled = {key: value for key, value in fields.items() if value}
    return str(filled["text"]) if list(filled) == ["text"] else filled
