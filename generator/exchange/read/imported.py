"""A scenario in the making, with a note of everything that was guessed or skipped."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...codes import Code
from ...dice.parse import fold_name
from ...load.labels import upper_first
from ...model.findings import Finding, InputError, Place
from ..yaml_text import to_yaml

Fields = dict[str, Any]


@dataclass
class ImportedScenario:
    file: Path
    # Where it is to be saved, if that is known.
    destination: Path | None = None
    title: str = ""
    tagline: str = ""
    players: str = ""
    pitch: str = ""
    credit: dict[str, str] = field(default_factory=dict)
    rules: dict[str, Fields] = field(default_factory=dict)
    tables: dict[str, Fields] = field(default_factory=dict)
    record: dict[str, Fields] = field(default_factory=dict)
    # Pictures by name: those found inside the file, and those to be saved beside the scenario.
    embedded: dict[str, bytes] = field(default_factory=dict)
    pictures: dict[str, bytes] = field(default_factory=dict)
    # The heading and the words of each link within the notes.
    links: list[tuple[str, str]] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)

    def guessed(self, line: int, message: str, hint: str = "") -> None:
        self.warn(line, "guessed", message, hint)

    def skipped(self, line: int, message: str, hint: str = "") -> None:
        self.warn(line, "skipped", message, hint)

    def warn(self, line: int, code: Code, message: str, hint: str = "") -> None:
        self.notes.append(Finding(Place(self.file, line), code, message, hint, "warning"))

    def refusal(self, line: int, message: str, hint: str = "") -> InputError:
        return InputError(Finding(Place(self.file, line), "import", message, hint))

    def title_from_file(self) -> str:
        title = title_from_name(self.file.stem)
        self.guessed(1, f"There is no title, so it is '{title}', after the file.")
        return title

    def add_rule(self, rule: Fields) -> None:
        self.rules[new_id(rule["title"], self.rules, "rule")] = rule

    def yaml(self) -> str:
        keys = ("title", "tagline", "players", "pitch", "credit", "rules", "tables", "record")
        return to_yaml({key: getattr(self, key) for key in keys})


def title_from_name(name: str) -> str:
    return upper_first(" ".join(re.sub("[-_]", " ", name).split()) or "Untitled")


def new_id(title: str, taken: Container[str], kind: str) -> str:
    words = re.findall(r"[^\W_]+", fold_name(re.sub("['’]", "", title)))
    stem = "_".join(words[:5])[:50].rstrip("_")
    stem = fold_name(stem if re.match(r"[^\W\d]", stem) else f"{kind}_{stem}".rstrip("_"))
    key, number = stem, 1
    while key in taken:
        key = f"{stem}_{(number := number + 1)}"
    return key
