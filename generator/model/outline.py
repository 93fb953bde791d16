"""The lists and quotations in a text, told apart from signs and numbers that start a line.

Markdown takes any -, +, > or 3. there for its own and drops it. In rules they often mean minus,
plus, more than and a roll of 3.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

# Deeper marks are printed as they are.
MAX_DEPTH = 8
_LOOK_AHEAD = 20
# Starts whatever stands in for a $value while its text is converted.
VALUE_MARK = "\ufdd1"

_FIGURE = rf"(?:[0-9½¼¾]|[dDwW][0-9]|\$\w|{VALUE_MARK})"
# What follows a > that compares, and does not quote.
_COMPARED = rf" *(?:[-+−.]?{_FIGURE}|[a-z=<])"
_ITEM = re.compile(rf"( *)((?:[-+*]|[0-9]{{1,9}}[.)]) +(?=\S)|>=? *(?={_COMPARED}))")
_QUOTE = re.compile(r" {0,3}> ?")
_RULE = re.compile(r" *([-*_])(?: *\1){2,} *")
_HEADING = re.compile("#{1,6} ")


@dataclass(frozen=True)
class Quotation:
    parts: list[Part]


@dataclass(frozen=True)
class ListItem:
    marker: str
    first_line: str
    parts: list[Part]


@dataclass(frozen=True)
class ItemList:
    items: list[ListItem]
    # Whether empty lines set its items apart.
    is_loose: bool
    # Whether its markers say something, and so are printed in place of bullets or a count.
    is_literal: bool

    @property
    def could_be_minuses(self) -> bool:
        return not self.is_literal and all(
            item.marker == "-" and starts_with_figure(item.first_line) for item in self.items
        )


# Text is whatever lies between them: paragraphs, tables and headings.
Part = str | Quotation | ItemList


def outline(text: str) -> list[Part]:
    return _parts(text.expandtabs(4).strip("\n").split("\n"), 0)


def are_comparisons(lines: Sequence[str]) -> bool:
    """Whether the > that starts each of the lines means "more than", as in > 12"."""
    return all(map(_ITEM.match, lines))


def starts_with_figure(text: str) -> bool:
    return bool(re.match(_FIGURE, text))


def lists_in(parts: Sequence[Part]) -> Iterator[ItemList]:
    for part in parts:
        if isinstance(part, Quotation):
            yield from lists_in(part.parts)
        elif isinstance(part, ItemList):
            yield part
            for item in part.items:
                yield from lists_in(item.parts)


def _parts(lines: Sequence[str], depth: int) -> list[Part]:
    if depth >= MAX_DEPTH:
        return ["\n".join(lines)]
    parts: list[Part] = []
    start = at = 0
    while at < len(lines):
        part: Part
        if _is_quoted(lines, at):
            part, end = _quotation(lines, at, depth)
        elif len(lines) > 1 and _starts_list(lines[at], lines[at - 1] if at > start else ""):
            part, end = _list(lines, at, depth)
        else:
            at += 1
            continue
        parts += ["\n".join(lines[start:at]), part]
        start = at = end
    parts.append("\n".join(lines[start:]))
    trimmed = (part.strip("\n") if isinstance(part, str) else part for part in parts)
    return [part for part in trimmed if not isinstance(part, str) or part.strip()]


def _item(line: str) -> re.Match[str] | None:
    return None if _RULE.fullmatch(line) else _ITEM.match(line)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _is_quoted(lines: Sequence[str], start: int) -> bool:
    marked = list(takewhile(_QUOTE.match, lines[start : start + _LOOK_AHEAD]))
    return any(line.strip("> ") for line in marked) and not are_comparisons(marked)


def _starts_list(line: str, before: str) -> bool:
    found, in_paragraph = _item(line), bool(before.strip()) and _indent(before) < 4
    if not found or (_indent(line) >= 4 and not in_paragraph):
        return False
    # A sentence may happen to wrap before its last word, a number.
    is_later_number = found[2][:1].isdigit() and found[2].strip() not in ("1.", "1)")
    return not (in_paragraph and is_later_number) or before.rstrip("* ").endswith(":")


def _runs_on(line: str, before: str) -> bool:
    """Whether a line with no indent or mark of its own belongs to the paragraph above."""
    starts = _item(line) or _QUOTE.match(line) or _RULE.fullmatch(line) or _HEADING.match(line)
    return bool(line.strip() and before.strip("> ")) and not starts


def _quotation(lines: Sequence[str], start: int, depth: int) -> tuple[Quotation, int]:
    end = start + 1
    while end < len(lines) and (_QUOTE.match(lines[end]) or _runs_on(lines[end], lines[end - 1])):
        end += 1
    inner = [
        line[mark.end() :] if (mark := _QUOTE.match(line)) else line for line in lines[start:end]
    ]
    return Quotation(_parts(inner, depth + 1)), end


def _list(lines: Sequence[str], start: int, depth: int) -> tuple[ItemList, int]:
    items: list[ListItem] = []
    at = end = start
    while at < len(lines) and (found := _item(lines[at])):
        marker = found[2].strip()
        if items and _family(marker) != _family(items[0].marker):
            break
        end = _item_end(lines, at)
        first, rest = lines[at][found.end() :], lines[at + 1 : end]
        indents = [_indent(line) for line in rest if line.strip() and _indent(line) > len(found[1])]
        margin = min([*indents, max(found.end(), len(found[1]) + 4)])
        inner = [first, *(line[min(margin, _indent(line)) :] for line in rest)]
        items.append(ListItem(marker, first, _parts(inner, depth + 1)))
        at = next((n for n in range(end, len(lines)) if lines[n].strip()), len(lines))
    is_loose = not all(line.strip() for line in lines[start:end])
    return ItemList(items, is_loose, _is_literal(items, depth)), end


def _family(marker: str) -> str:
    return "number" if marker[:1].isdigit() else marker[0].replace("+", "-")


def _item_end(lines: Sequence[str], start: int) -> int:
    inside, end = _indent(lines[start]) + 2, start + 1
    for at in range(start + 1, len(lines)):
        if lines[at].strip():
            if _indent(lines[at]) < inside and not _runs_on(lines[at], lines[at - 1]):
                break
            end = at + 1
    return end


def _is_literal(items: Sequence[ListItem], depth: int) -> bool:
    markers = [item.marker for item in items]
    if markers[0][:1].isdigit():
        return markers not in (["1."] * len(items), [f"{n + 1}." for n in range(len(items))])
    if markers in (["-"], ["*"]):
        # A lone star starts a footnote.
        return starts_with_figure(items[0].first_line) if markers[0] == "-" else not depth
    return not set(markers) <= {"-", "*"}
