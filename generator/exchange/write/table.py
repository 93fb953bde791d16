"""A dice table that is exported by itself, with all that `import` needs to make it again."""

from dataclasses import dataclass

from ...dice.parse import parse_formula
from ...dice.ranges import Totals, parse_totals
from ...dice.tree import Formula
from ...model.table import Row
from ...render.views.passages import Body, Passages
from .wording import Wording, paragraphs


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
    roll: Formula
    title: str
    notes: str
    rows: list[ExportedRow]
    # A row that has come up is not put back.
    is_deck: bool = False


def exported_table(wording: Wording, key: str) -> ExportedTable:
    edition, table = wording.edition, wording.edition.scenario.tables[key]
    view = Passages.unlinked(edition).table(key)
    rows = [
        ExportedRow(totals, *wording.row(shown, is_titled=bool(row.title)), _keys(wording, row))
        for (totals, row), shown in zip(table.rows.items(), view.rows, strict=True)
    ]
    return ExportedTable(key, table.roll, view.title, wording.notes(view), rows)


def exported_deck(wording: Wording, key: str) -> ExportedTable:
    """As a table with a row for each copy of each card."""
    edition, deck = wording.edition, wording.edition.scenario.decks[key]
    (view,) = Passages.unlinked(edition).deck(key)
    shown = dict(zip(deck.cards, view.rows, strict=True))
    rows = [
        ExportedRow(parse_totals(str(number)), *wording.row(shown[card], is_titled=True), {})
        for number, card in enumerate(deck.pile, 1)
    ]
    notes = paragraphs(edition.labels("export_deck"), wording.notes(view))
    return ExportedTable(key, parse_formula(f"D{len(rows)}"), view.title, notes, rows, is_deck=True)


def _keys(wording: Wording, row: Row) -> dict[str, str]:
    if wording.edition.withheld(row):
        return {}
    return {
        "id": row.id or "",
        "card": wording.body(Body(rest=wording.edition.block(row.card, links=False))),
        "let": "; ".join(f"{name}: {formula.written}" for name, formula in row.let.items()),
        "stop": "yes" * row.stop,
    }
