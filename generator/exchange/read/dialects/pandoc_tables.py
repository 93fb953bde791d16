"""Tables that are drawn with dashes and spaces, or as a grid, rewritten as HTML."""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise
from textwrap import dedent
from unicodedata import combining, east_asian_width

from ..source import SourceText

_COLUMNS = r" *-{2,}(?: +-{2,})+ *"
_RULE = r" *-{5,} *"
_BORDER = r" *\+(?:[-=:]+\+)+ *"
_CAPTION = r"(?:\n\n *(?:[Tt]able)?: +(?P<caption>.+(?:\n.+)*))?"
# Rows, some with an empty line between them.
_ROWS = r"(?:\n?(?!#|[- ]+$).+\n){1,1000}?"
_RULED = (
    # Multiline, then with no headings, then simple.
    rf"^{_RULE}\n(?P<head>(?:.+\n){{1,10}}?)(?P<columns>{_COLUMNS})\n(?P<rows>{_ROWS})\n?{_RULE}$",
    rf"(?:\A|(?<=\n\n))(?P<head>)(?P<columns>{_COLUMNS})\n(?P<rows>{_ROWS})\n?{_COLUMNS}$",
    rf"^(?P<head>.+\n)(?P<columns>{_COLUMNS})(?P<rows>(?:\n(?![- ]+$).+)+)(?:\n[- ]+$)?",
)


def rewrite_tables(source: SourceText) -> None:
    source.rewrite(rf"^(?P<rows>{_BORDER}(?:\n *[+|].*[+|] *$)+){_CAPTION}", _grid)
    for pattern in _RULED:
        source.rewrite(pattern + _CAPTION, _ruled)


def _grid(found: re.Match[str], line: int) -> str:
    lines = found["rows"].split("\n")
    corners = sorted({at for one in lines if re.fullmatch(_BORDER, one) for at in _where("+", one)})
    rows: list[list[list[str]]] = [[]]
    for text in lines[1:]:
        cells = re.split(r"(?<!\\)\|", text.strip())[1:-1]
        if len(cells) != len(corners) - 1:
            # Some cells are joined, so a bar parts two only where the border has a corner.
            cuts = sorted({*_where("|", text), *_where("+", text)}.intersection(corners))
            parts = dict(zip(cuts, (part[1:] for part in _cut(text, cuts)), strict=True))
            cells = [parts.get(corner, "") for corner in corners[:-1]]
        borders = [bool(re.fullmatch(r"[-=:]{2,}", cell)) for cell in cells]
        rows[-1].append(
            ["" if is_one else cell for cell, is_one in zip(cells, borders, strict=True)]
        )
        if any(borders):
            rows.append([])
    return _html(rows, found["caption"], line)


def _ruled(found: re.Match[str], line: int) -> str:
    starts = [0, *(dashes.start() for dashes in re.finditer("-+", found["columns"]))]
    del starts[1]
    body = found["rows"].strip("\n").split("\n")
    is_multiline = "" in body or bool(re.fullmatch(_RULE, found[0].partition("\n")[0]))
    if is_multiline:
        groups = [list(group) for is_text, group in groupby(body, bool) if is_text]
    else:
        groups = [[one] for one in body]
    rows = [
        [[cell.strip() for cell in _cut(text, starts, whole_words=True)] for text in group]
        for group in (found["head"].splitlines(), *groups)
    ]
    return _html(rows, found["caption"], line)


def _columns(text: str) -> list[int]:
    """Where each character stands. Pandoc counts a Chinese one as two."""
    widths = (0 if combining(one) else 1 + (east_asian_width(one) in "WF") for one in text)
    return list(accumulate(widths, initial=0))


def _where(sign: str, text: str) -> list[int]:
    return [column for column, one in zip(_columns(text), text, strict=False) if one == sign]


def _cut(text: str, starts: Sequence[int], *, whole_words: bool = False) -> list[str]:
    columns = _columns(text)
    cuts = [next((at for at, n in enumerate(columns) if n >= one), len(text)) for one in starts]
    if whole_words:
        cuts = [text.rfind(" ", 0, at) + 1 if text[at : at + 1].strip() else at for at in cuts]
    return [text[start:end] for start, end in pairwise([*cuts, len(text)])]


def _html(rows: Sequence[Sequence[Sequence[str]]], caption: str | None, line: int) -> str:
    """Each row is some lines of cells. The empty lines keep each cell's text Markdown."""
    html = f'\n<table data-line="{line}">'
    html += f"<caption>\n\n{caption}\n\n</caption>" if caption else ""
    for row in filter(None, rows):
        cells = (dedent("\n".join(map(str.rstrip, cell))) for cell in zip(*row, strict=True))
        html += "<tr>" + "".join(f"<td>\n\n{cell}\n\n</td>" for cell in cells) + "</tr>"
    return f"{html}</table>\n"
