"""A dice table as a RollTable, for Import Data in Foundry VTT 13 and later."""

import json
from html import escape

from markdown_it import MarkdownIt

from ...dice.evaluate import Known
from ...dice.odds import chances
from ...dice.ranges import Span
from ...dice.tree import Constant, Dice, Formula, Node, Operation
from ...render.edition import Edition
from ..columns import FLAGS
from .table import ExportedTable

# Foundry migrates data with no version as if it were from before 10, and refuses data that is
# newer than itself. This is the first stable 13.
_STATS = {"coreVersion": "13.341"}
# How far an open range reaches past its number when the roll has a modifier of any size.
_REACH = 99
_FUNCTIONS = {"min": "min", "max": "max", "round_up": "ceil", "round_down": "floor"}
_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2}
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


class _NoEqualError(Exception):
    """Foundry has no conditions, knows nothing of the battle, and would take any name for 0."""


def foundry_formula(edition: Edition, roll: Formula) -> str:
    """Nothing, if the roll has to be made by hand."""
    try:
        return _formula(edition.words.simplified(roll.tree))
    except _NoEqualError:
        return ""


def table_json(edition: Edition, table: ExportedTable) -> bytes:
    roll, formula = table.roll, foundry_formula(edition, table.roll)
    by_hand = not formula
    rolled = {} if by_hand else chances(roll.tree, Known(edition.values))
    totals = [total for total in rolled if isinstance(total, int)]
    spans = [(row, _closed(span, totals)) for row in table.rows for span in row.totals.spans]
    results = [
        _result(row.title, _MARKDOWN.render(row.text), ends, totals=row.totals.written, **row.keys)
        for row, ends in spans
    ]
    if by_hand:
        # The only result that can be drawn, so that Foundry never gives a wrong one.
        beyond = max(high for _, (_, high) in spans) + 1
        dice = edition.labels("export_by_hand", dice=edition.words.formula(roll.tree))
        results.append(_result("", f"<p>{escape(dice)}</p>", [beyond, beyond], by_hand="yes"))
        formula = str(beyond)
    document = {
        "name": table.title,
        "description": _MARKDOWN.render(table.notes),
        "formula": formula,
        "replacement": not table.is_deck,
        "displayRoll": not by_hand,
        "results": results,
        "flags": {FLAGS: {"id": table.id, "roll": roll.written, "formula": formula}},
        "_stats": _STATS,
    }
    return f"{json.dumps(document, indent=2, ensure_ascii=False)}\n".encode()


def _result(name: str, html: str, ends: list[int], **flags: str) -> dict[str, object]:
    return {
        "type": "text",
        "name": name,
        "description": html.strip(),
        "range": ends,
        # Foundry's Normalize rewrites the ranges from the weights.
        "weight": ends[1] - ends[0] + 1,
        "drawn": False,
        "flags": {FLAGS: {"range": ends, **{key: one for key, one in flags.items() if one}}},
        "_stats": _STATS,
    }


def _closed(span: Span, totals: list[int]) -> list[int]:
    """`totals` are those that can come up, where that is known."""
    low, high = span
    if low is None:
        high = high or 0
        return [min(high, *totals) if totals else high - _REACH, high]
    if high is None:
        return [low, max(low, *totals) if totals else low + _REACH]
    return [low, high]


def _formula(node: Node, within: int = 0) -> str:
    match node:
        case Constant(int(number)):
            text, binding = str(int(number)), 0 if number < 0 else 3
        case Dice(count, sides) if not node.digits:
            return f"{count}d{sides}"
        case Dice(count):
            text, binding = "+".join(["1d6*10+1d6"] * count), 1
        case Operation("negate", (operand,)):
            text, binding = f"-{_formula(operand, 3)}", 0
        case Operation(function, operands) if function in _FUNCTIONS:
            return f"{_FUNCTIONS[function]}({', '.join(map(_formula, operands))})"
        case Operation(sign, (left, right)) if sign in _BINDING:
            binding = _BINDING[sign]
            text = f"{_formula(left, binding)} {sign} {_formula(right, binding + 1)}"
        case _:
            raise _NoEqualError
    return f"({text})" if binding < within else text
