"""The two things that text can point at: [[entries]] and $values."""

import re
from collections.abc import Iterator

from ..dice.parse import fold_name
from .scenario import Library

# [[id]], [[tables.id]] or [[id|words to print]]
REFERENCE = re.compile(r"\[\[([^\[\]|\n]{1,100})(?:\|([^\[\]\n]{1,200}))?\]\]")
# $name or $name{one|many}; $$ is a dollar sign.
VALUE = re.compile(r"\$(?:\$|([^\W\d]\w*)(?:\{([^{}|\n]{1,100})\|([^{}\n]{1,100})\})?)")

# In the order in which a bare [[id]] is looked up.
SECTIONS = ("rules", "tables", "terms", "profiles", "setup", "cutouts")


def targets_in(text: str) -> Iterator[str]:
    return (fold_name(found[1]) for found in REFERENCE.finditer(text))


def values_in(text: str) -> Iterator[str]:
    return (fold_name(found[1]) for found in VALUE.finditer(text) if found[1])


def resolve(scenario: Library, target: str) -> tuple[str, str] | None:
    """The section and id that a reference leads to."""
    named, _, key = fold_name(target).rpartition(".")
    for section in SECTIONS:
        if named in ("", section) and key in getattr(scenario, section):
            return section, key
    return None
