"""A fault in an author's file, as data, so that all of them can be collected and shown together."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from ..codes import Code

# For one scenario; a file with more is not worth reading on.
MAX_FINDINGS = 100


@dataclass(frozen=True, order=True)
class Place:
    file: Path
    line: int = 1
    column: int = 1


@dataclass(frozen=True, order=True)
class Finding:
    place: Place
    code: Code
    message: str
    hint: str = ""
    severity: Literal["error", "warning"] = "error"

    def as_data(self, shown_file: str) -> dict[str, object]:
        where = {"file": shown_file, "line": self.place.line, "column": self.place.column}
        what = {"severity": self.severity, "code": self.code}
        return where | what | {"message": self.message, "hint": self.hint}


class InputError(Exception):
    """The user's mistake, which gets a plain message; any other exception is our bug."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A hint that names the likeliest of `known`, or else lists them."""
    options = list(known)
    if close := get_close_matches(word, options, n=1):
        return f"Did you mean '{close[0]}'?"
    if not options:
        return ""
    return f"Choose from: {', '.join(options[:20])}{', …' if options[20:] else '.'}"
