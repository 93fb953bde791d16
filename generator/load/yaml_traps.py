"""The places where YAML does not mean what an author sees, explained in their words."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from generator.model.findings import Finding, Place

_QUOTE_IT = "Put the whole text in quotes, or write | after the colon and the text below it."


def odd_indents(file: Path, lines: list[str]) -> list[Finding]:
    hint = "Replace them with ordinary spaces. They often come with text pasted from the web."
    return [
        Finding(
            Place(file, number, found.end()), "indent", "This indent has no-break spaces.", hint
        )
        for number, line in enumerate(lines, 1)
        if (found := re.match(r" *[\u00a0\u2000-\u200a\u202f\u3000](?=\s*\S)", line))
    ][:20]


def lost_to_comment(
    place: Place, lines: list[str], event: yaml.ScalarEvent, key: str | None
) -> Iterator[Finding]:
    assert event.end_mark
    if event.style or event.end_mark.line >= len(lines):
        return
    rest = lines[event.end_mark.line][event.end_mark.column :]
    if found := re.match(r"\s+(#\S.*)", rest):
        where = Place(
            place.file, event.end_mark.line + 1, event.end_mark.column + found.start(1) + 1
        )
        message = f"'{found[1]}' would be lost, because # starts a comment."
        yield Finding(where, "lost-words", message, _QUOTE_IT)


def syntax_finding(file: Path, lines: list[str], error: yaml.MarkedYAMLError) -> Finding:
    mark = error.problem_mark
    place = Place(file, mark.line + 1, mark.column + 1) if mark else Place(file)
    return Finding(place, "yaml", f"This line cannot be read: {error.problem}.", _QUOTE_IT)
