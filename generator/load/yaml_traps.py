"""The places where YAML reads a file without complaint, but not as its author sees it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

import yaml

from ..dice.parse import fold_name, parse_formula
from ..dice.ranges import parse_totals
from ..dice.tree import FormulaError
from ..model.findings import Finding, Place
from .nodes import Node, Scalar
from .yaml_syntax import QUOTE_IT

_WORDY_KEYS = {"text", "card", "brief", "pitch", "title", "tagline", "label", "house", "name"}
_COMMENT = re.compile(r"([ \t]*)(#.*\S)")


def lost_to_comment(
    value: Scalar, key: Scalar | None, lines: Sequence[str], event: yaml.ScalarEvent
) -> Iterator[Finding]:
    for number, found in _comments_beside(value, key, lines, event):
        gap, comment = found.groups()
        is_numbered, is_spaced = comment[1].isdigit(), comment[1] in " \t#"
        # Two spaces before "# " is how a comment is told from the words before it.
        set_apart = is_spaced and found.start() > 0 and gap != " "
        if set_apart or not (is_numbered or (not event.style and _is_wordy(key, value))):
            continue
        place = Place(value.place.file, number, found.start(2) + 1)
        message = f"'{comment[:60]}' would be lost, because # starts a comment."
        hint = f"{QUOTE_IT} If it is a comment, put two spaces before the # and one after."
        if found.start() == 0:
            hint = f"{QUOTE_IT} If it is a comment, indent it no further than the key above."
        yield Finding(place, "lost-words", message, hint, "warning" if is_spaced else "error")


def _comments_beside(
    value: Scalar, key: Scalar | None, lines: Sequence[str], event: yaml.ScalarEvent
) -> Iterator[tuple[int, re.Match[str]]]:
    """Comments straight before or after a value, and those indented like more of its text."""
    assert event.end_mark
    last = event.end_mark.line
    if last >= len(lines):
        return
    if found := _COMMENT.match(lines[last], event.end_mark.column):
        yield last + 1, found
    if key is not None and value and key.place.line < value.place.line:
        after_colon = key.place.column + len(key)
        if found := _COMMENT.match(lines[key.place.line - 1], after_colon):
            yield key.place.line, found
    if event.style or not value:
        return
    margin = key.place.column if key is not None else value.place.column - 1
    first = key.place.line if key is not None else last
    for index in (*range(first, value.place.line - 1), last + 1):
        found = _COMMENT.match(lines[index]) if index < len(lines) else None
        # A comment that runs on from the line before is aligned under it.
        if found and len(found[1]) >= margin and "#" not in lines[last][event.end_mark.column :]:
            yield index + 1, found


def _is_wordy(key: Scalar | None, value: str) -> bool:
    if key is not None and fold_name(key) in _WORDY_KEYS:
        return True
    if " " not in value:
        return value.istitle() and not re.search(r"[0-9%]", value)
    for read in (parse_formula, parse_totals):
        with suppress(FormulaError):
            return not read(str(value))
    return True


def lost_to_escape(value: Scalar) -> Iterator[Finding]:
    if re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", value):
        message = 'Inside " ", a backslash turns the next letter into an invisible character.'
        yield Finding(value.place, "lost-words", message, "Write \\\\, or use / in a path.")


def rejoined_at_commas(
    pairs: list[tuple[Scalar, Node]], findings: list[Finding]
) -> list[tuple[Scalar, Node]]:
    """Reports what a comma cut off inside { }, and puts it back so that reading can go on."""
    cut_off = [value == "" and not _has_colon(key) for key, value in pairs]
    if all(cut_off):
        return pairs
    joined: list[tuple[Scalar, Node]] = []
    for (key, value), is_cut_off in zip(pairs, cut_off, strict=True):
        if not is_cut_off:
            joined.append((key, value))
        elif re.match(r"\w+:\S", key):
            message = f"'{key}' needs a space after its colon."
            findings.append(Finding(key.place, "yaml", message, "Write it as key: value."))
        else:
            message = f"Inside {{ }}, a comma ends the value, so '{key[:60]}' is left by itself."
            hint = "Put the whole text or formula in quotes, commas and all."
            findings.append(Finding(key.place, "lost-words", message, hint))
            if joined and isinstance(start := joined[-1][1], Scalar):
                joined[-1] = joined[-1][0], Scalar.at(start.place, f"{start}, {key}", start.lines)
    return joined


def _has_colon(key: Scalar) -> bool:
    written = key.lines[0][key.place.column - 1 : key.place.column + len(key) + 8]
    return bool(re.match(rf"[\"']?{re.escape(key)}[\"']?\s*:", written))


def split_sentences(items: Sequence[Node]) -> Iterator[Finding]:
    for start, end in pairwise(items):
        if not isinstance(start, Scalar) or not isinstance(end, Scalar):
            continue
        if start[-1:].isalnum() and end[:1].islower() and end.endswith("."):
            message = f"Inside [ ], a comma ends the item, so '{end[:60]}' becomes one of its own."
            hint = "Put the whole sentence in quotes."
            yield Finding(end.place, "lost-words", message, hint, "warning")
