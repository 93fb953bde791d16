"""Keeps a spreadsheet from taking a cell's text for a formula, a date or a number."""

import re

# The columns that `export` writes beside the results, and that `import` knows again.
ID, TABLE, NOTES = "Row id", "Table title", "Table notes"

_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_FORMULA = re.compile(r"'*\s*[-=+@＝＋－＠]")
_VALUE = re.compile(rf"(?i)'*(?:true|false|(?=.*[0-9])(?:{_MONTH}|[ap]m|[0-9et]|[^\w'])++)")


def guarded(text: str) -> str:
    """A leading apostrophe is every spreadsheet's sign for text."""
    return f"'{text}" if _is_at_risk(text) else text


def unguarded(cell: str) -> str:
    if typed := re.fullmatch(r'="([^"]*)"', cell):
        return typed[1]
    return cell[1:] if cell.startswith("'") and _is_at_risk(cell[1:]) else cell


def _is_at_risk(text: str) -> bool:
    return bool(_FORMULA.match(text) or _VALUE.fullmatch(text))
