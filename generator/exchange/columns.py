"""What `export` writes so that a spreadsheet or Foundry keeps it, and `import` knows it again."""

import re

# Foundry keeps whatever a table holds under its `flags`, by the name of its owner.
FLAGS = "skirmishpress"
TABLE, NOTES = "Table title", "Table notes"
# The column for each further key of a row.
ROW_KEYS = {"id": "Row id", "card": "Row card", "let": "Row values", "stop": "Row stops"}

# It makes a cell text and cannot be seen. An apostrophe that is read from a file would show.
_ZERO_WIDTH_SPACE = "\u200b"
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_FORMULA = re.compile(r"'*\s*[-=+@＝＋－＠]")
_VALUE = re.compile(rf"(?i)'*(?:true|false|(?=.*[0-9])(?:{_MONTH}|[ap]m|[0-9et]|[^\w'])++)")


def guarded(text: str) -> str:
    """Keeps a spreadsheet from taking a cell for a formula, a date or a number."""
    return _ZERO_WIDTH_SPACE + text if _is_at_risk(text) else text


def unguarded(cell: str) -> str:
    if typed := re.fullmatch(r'="([^"]*)"', cell):
        return typed[1]
    is_guarded = cell.startswith("'") and _is_at_risk(cell[1:])
    return cell[1:] if is_guarded else cell.removeprefix(_ZERO_WIDTH_SPACE)


def _is_at_risk(text: str) -> bool:
    return bool(_FORMULA.match(text) or _VALUE.fullmatch(text))
