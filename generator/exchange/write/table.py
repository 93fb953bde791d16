"""A dice table that is exported by itself, with all that `import` needs to make it again."""

from dataclasses import dataclass

from ...dice.ranges import Totals
from ...model.table import Row, Table
from ...render.views.marks import Marks
from ...render.views.passages import Body, Passages
from .wording import Wording


@dataclass(frozen=True)
class ExportedRow:
    totals: Totals
    title: str
    text: str
    # Its id, card, let and stop, as text.
    keys: dict[str, str]


@dataclass(frozen=True)
class ExportedTable:
    id: str
    source: Table
    title: str
    notes: str
    rows: list[ExportedRow]


def exported_table(wording: Wording, key: str) -> ExportedTable:
    edition, table = wording.edition, wording.edition.scenario.tables[key]
    view = Passages(edition, Marks(edition.as_written), links=False).table(key)
    rows = [
        ExportedRow(totals, *wording.row(shown, is_titled=bool(row.title)), _keys(wording, row))
        for (totals, row), shown in zip(table.rows.items(), view.rows, strict=True)
    ]
    return ExportedTable(key, table, view.title, wording.notes(view), rows)


def _keys(wording: Wording, row: Row) -> dict[str, str]:
    if wording.edition.withheld(row):
        return {}
    return {
        "id": row.id or "",
        "card": wording.body(Body(rest=wording.edition.block(row.card, links=False))),
        "let": "; ".join(f"{name}: {formula.written}" for name, formula in row.let.items()),
        "stop": "yes" * row.stop,
    }
