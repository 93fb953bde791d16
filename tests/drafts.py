"""Scenarios to test with: the bundled ones, and small ones written inside a test."""

import re
from functools import cache
from pathlib import Path
from textwrap import dedent

from skirmishpress.check.run import check_file
from skirmishpress.load.locate import find_scenario
from skirmishpress.load.scenario import load_scenario

# Written as a comment at the end of the line, such as:  # <- table-gap, dead-row
_EXPECTED = re.compile(r"  # <- ([a-z, -]+)$")


@cache
def bundled(name):
    return load_scenario(find_scenario(name))


def write(folder, text, name="scenario.yaml"):
    file = Path(folder) / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(dedent(text), encoding="utf-8")
    return file


def titled(text):
    text = dedent(text).strip("\n") + "\n"
    return text if re.search("(?im)^title:", text) else text + "title: Test\n"


def report(folder, text, files=None):
    for name, other in (files or {}).items():
        write(folder, dedent(other).strip("\n") + "\n", name)
    return check_file(write(folder, titled(text)))


def sound(folder, text, files=None):
    checked = report(folder, text, files)
    assert checked.loaded, checked.findings
    return checked.loaded


def expect(folder, text, files=None):
    """Asserts that exactly the marked findings are made, each on its line, and returns them."""
    marked = sorted(
        (name, number, code)
        for name, written in {"scenario.yaml": text, **(files or {})}.items()
        for number, line in enumerate(dedent(written).strip("\n").split("\n"), 1)
        if (found := _EXPECTED.search(line))
        for code in found[1].split(", ")
    )
    findings = report(folder, text, files).findings
    made = sorted(
        (one.place.file.relative_to(folder).as_posix(), one.place.line, one.code)
        for one in findings
    )
    assert made == marked, "\n".join(map(str, findings))
    return findings
