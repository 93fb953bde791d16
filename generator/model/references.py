"""What text can point at: [[entries]], $values and pictures."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from ..dice.parse import fold_name
from .base import Prose, file_in
from .scenario import Library

# [[id]], [[tables.id]] or [[id|words to print]]
REFERENCE = re.compile(r"\[\[([^\[\]|\n]{1,100})(?:\|([^\[\]\n]{1,200}))?\]\]")
# $name or $name{one|many}; $$ is a dollar sign.
VALUE = re.compile(r"\$(?:\$|([^\W\d]\w*)(?:\{([^{}|\n]{1,100})\|([^{}\n]{1,100})\})?)")
# ![caption](file). Code matches too, with no file, so that nothing in it is taken for a picture.
PICTURE = re.compile(
    r"`[^`\n]*`|(?<!\\)!\[(?P<caption>[^\[\]]{0,500})\]"
    r"\(<?(?!https?:)(?P<file>(?:[^()<>\n]|\([^()\n]*\)){1,300})>?\)"
)

# In the order in which a bare [[id]] is looked up.
SECTIONS = ("rules", "tables", "terms", "profiles", "setup", "cutouts", "decks")


def targets_in(text: str) -> Iterator[str]:
    return (fold_name(found[1]) for found in REFERENCE.finditer(text))


def values_in(text: str) -> Iterator[str]:
    return (fold_name(found[1]) for found in VALUE.finditer(text) if found[1])


def picture_file(text: Prose, found: re.Match[str]) -> Path:
    """Raises ValueError if it is outside the folder of the text's own file."""
    return file_in(text.folder or Path(), unquote(found["file"]))


def resolve(scenario: Library, target: str) -> tuple[str, str] | None:
    """The section and id that a reference leads to."""
    named, _, key = fold_name(target).rpartition(".")
    for section in SECTIONS:
        if named in ("", section) and key in getattr(scenario, section):
            return section, key
    return None
