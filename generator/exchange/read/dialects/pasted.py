"""Text pasted from a PDF, a web page or a word processor, which has lost its layout."""

import re
from contextlib import suppress
from itertools import takewhile

from ....dice.ranges import parse_totals
from ....dice.tree import FormulaError
from ....model.outline import starts_with_figure
from ..languages import DICE
from ..rolls import possible_totals, roll_in
from ..source import SourceText

_LONGEST_HEADING = 60
_WIDEST_WRAPPED = 90
_MOST_LINES_IN_A_ROW = 20
_LIST_MARK = r" *(?:[-*+•◦▪]|[0-9]+[.)])[ \t]"
_FURTHER_HEADING = re.compile(r"[^\W\d][\w ]{0,25}")
# 1 - 2 may be a range, or a 1 and a dash, so the second form is tried only if the first fails.
_ROWS = [
    re.compile(
        rf"[ \t]*(?:[-*] +)?\**([0-9]+(?:{gap}\\?[-–—~～〜]{gap}[0-9]+|\+| or \w+)?)\**\\?[.):]?\**"
        r"(?:\s+(.*))?"
    )
    for gap in ("", " ?")
]


def rewrite_tables(source: SourceText) -> None:
    source.rewrite(rf"^(?!{_LIST_MARK})[^\s|][^|\n\t]*\t.*+(?:\n(?! )[^|\n\t]*\t.*+)+", _tabbed)
    lines, numbers, at = source.text.split("\n"), source.numbers, 0
    is_code = False
    while at < len(lines):
        is_code ^= lines[at].lstrip().startswith(("```", "~~~"))
        if not is_code and (found := _dice_table(lines, at)):
            table, end = found
            source.draft.guessed(numbers[at], "The numbered lines below are read as a dice table.")
            lines[at:end], numbers[at:end] = table, [numbers[at]] * len(table)
            at += len(table) - 1
        at += 1
    source.text = "\n".join(lines)


def rewrite_lines(source: SourceText) -> None:
    """For a .txt file with no Markdown headings, in which the breaks are the only layout."""
    if source.has("^#{1,6} "):
        return

    def heading(found: re.Match[str], line: int) -> str:
        if not found[1][0].isupper() or len(found[1].split()) > 6:
            return found[0]
        source.draft.guessed(line, f"'{found[1]}' is taken for a heading.")
        return f"{'##' if found.string[: found.start()].strip() else '#'} {found[1]}\n"

    source.rewrite(rf"^ {{4}}(?={_LIST_MARK})", "")
    if source.has(rf"^.{{{_WIDEST_WRAPPED}}}"):
        # Nothing has been wrapped, so each line is a paragraph.
        source.rewrite(r"(?<=[^|\n])\n(?=[^\W\da-z_])", "\n\n")
    alone = rf"(\w[^\n|:]{{0,{_LONGEST_HEADING}}}[\w)?])"
    source.rewrite(rf"(?:\A\n*|(?<=\n\n)){alone} *$(?=\n+[^\na-z=-]|\n+- )", heading)
    source.rewrite(r"(?<=[.!?:”)]) *\n(?=[^\W\da-z_])", "\n\n")


def _tabbed(found: re.Match[str], _: int) -> str:
    return "\n".join(_piped([line.split("\t") for line in found[0].split("\n")]))


def _piped(rows: list[list[str]]) -> list[str]:
    lines = [" | ".join(cell.strip().replace("|", r"\|") for cell in row) for row in rows]
    return ["", f"| {lines[0]} |", "|---|", *(f"| {line} |" for line in lines[1:]), ""]


def _heads_table(line: str) -> bool:
    return len(line) <= 2 * _LONGEST_HEADING and "|" not in line and len(DICE.findall(line)) == 1


def _dice_table(lines: list[str], start: int) -> tuple[list[str], int] | None:
    """Only if the lines after one that names a die number every total of it, in order."""
    line = lines[start].strip()
    if (
        not _heads_table(line)
        or re.match(_LIST_MARK, line)
        or not (found := roll_in(line.strip("*")))
    ):
        return None
    roll, rest = found
    # A table that was copied cell by cell has each heading on a line of its own.
    more = [] if rest else list(takewhile(_FURTHER_HEADING.fullmatch, lines[start + 1 : start + 5]))
    rest, start = rest or ", ".join(more), start + len(more)
    for pattern in _ROWS:
        with suppress(FormulaError):
            if not roll.names and (read := _rows(lines, start + 1, possible_totals(roll), pattern)):
                is_sentence = (
                    line.startswith("#")
                    or line[-1] in ".:"
                    or len(rest.split()) > 4 * (1 + len(more))
                )
                heading = [roll.written, "" if is_sentence else re.sub(r"\( ?\)", "", rest)]
                return [line] * is_sentence + _piped([heading, *read[0]]), read[1]
    return None


def _rows(
    lines: list[str], start: int, totals: list[int], pattern: re.Pattern[str]
) -> tuple[list[list[str]], int] | None:
    rows: list[list[str]] = []
    end, begun, reached = start, start, 0
    for at in range(start, len(lines)):
        if not (line := lines[at].strip()):
            continue
        row, covered = pattern.fullmatch(line), None
        with suppress(FormulaError):
            covered = parse_totals(row[1].replace("\\", "")) if row else None
        if row and covered and totals and totals[0] in covered and reached not in covered:
            text = row[2] or ""
            # A dash after the total parts it from the text, unless it could be a minus.
            if re.match("[-–—:] ", text) and not starts_with_figure(text[2:]):
                text = text[2:]
            rows.append([covered.written, text])
            begun = at
            reached, totals = totals[0], [total for total in totals if total not in covered]
        elif rows and not line.startswith("#") and (not rows[-1][1] or at == end):
            is_ended = rows[-1][1].endswith((".", "!", "?")) and not line[0].islower()
            if not totals and (row or (rows[-1][1] and (is_ended or DICE.match(line)))):
                if row:
                    return None
                break
            rows[-1][1] = f"{rows[-1][1]} {line}".strip()
            if at > begun + _MOST_LINES_IN_A_ROW:
                return None
        else:
            break
        end = at + 1
    return (rows, end) if not totals and rows[1:] else None
