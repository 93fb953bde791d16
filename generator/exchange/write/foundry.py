"""A dice table as a RollTable, for Import Data in Foundry VTT 13 and later."""

import json
from collections.abc import Iterator

from ...dice.evaluate import Known
from ...dice.odds import chances
from ...dice.parse import parse_formula
from ...dice.ranges import Span
from ...model.entry import title_of
from ...model.findings import Finding
from ...model.table import Table
from ...render.edition import Edition
from ...render.markdown import to_html
from ..foundry_format import FLAGS, foundry_formula
from .wording import Wording, paragraphs

# How far an open range reaches past its number when the roll has a modifier of any size.
_REACH = 99


def table_json(edition: Edition, key: str) -> bytes:
    table, wording = edition.scenario.tables[key], Wording(edition)
    note = ""
    if table.roll.names:
        words = edition.words.formula(table.roll.tree)
        note = edition.labels("roll_dice", dice=words)
    results = [
        {
            "type": "text",
            "name": row.title,
            "description": to_html(wording.row(row)),
            "range": ends,
            # Foundry's Normalize rewrites the ranges from the weights.
            "weight": ends[1] - ends[0] + 1,
            "drawn": False,
            "flags": {FLAGS: {"totals": totals.written, "range": ends, "id": row.id or ""}},
        }
        for totals, row in table.rows.items()
        for ends in (_closed(span, table) for span in totals.spans)
    ]
    document = {
        "name": title_of(key, table.title),
        "description": to_html(paragraphs(wording.escaping(note), wording.notes(table))),
        "formula": foundry_formula(table.roll),
        "replacement": True,
        "displayRoll": True,
        "results": results,
        "flags": {FLAGS: {"id": key, "roll": table.roll.written, "note": note}},
    }
    return f"{json.dumps(document, indent=2, ensure_ascii=False)}\n".encode()


def unrolled(edition: Edition) -> Iterator[Finding]:
    """Foundry knows nothing of the battle, so it cannot make every roll."""
    for key, table in edition.scenario.tables.items():
        if names := [name for name in table.roll.names if name in edition.scenario.names]:
            message = f"Foundry does not know {edition.labels.listed(names)}, so it rolls"
            message += f" {foundry_formula(table.roll)}, taking any @name for 0."
            hint = "The table's description gives the whole roll; make it by hand."
            place = edition.loaded.places.at(("tables", key, "roll"))
            yield Finding(place, "export", message, hint, "warning")


def _closed(span: Span, table: Table) -> list[int]:
    low, high = span
    if low is not None and high is not None:
        return [low, high]
    roll = parse_formula(table.roll.written)
    rolled = chances(roll.tree, Known(dict.fromkeys(roll.names, 0)))
    totals = [total for total in rolled if isinstance(total, int)]
    if low is None:
        high = high or 0
        return [
            min(high, *totals) - (_REACH if "-" in foundry_formula(roll) and roll.names else 0),
            high,
        ]
    return [low, max(low, *totals) + (_REACH if roll.names else 0)]
