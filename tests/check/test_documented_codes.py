"""docs/checks.md has every code, and each example fails as it says until it is mended."""

import re
from collections import defaultdict
from pathlib import Path
from typing import get_args

import pytest

from skirmishpress.codes import Code
from tests.command import invoke
from tests.drafts import titled, write

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/checks.md").read_text("utf-8")
SECTIONS = dict(re.findall(r"(?ms)^### `([a-z-]+)`\n(.*?)(?=^##|\Z)", PAGE))


def test_every_code_is_documented_and_no_other():
    assert set(get_args(Code)) == set(SECTIONS)


def run_example(folder, section, sign):
    files, name = defaultdict(str), "scenario.yaml"
    for line in re.search(r"(?s)```diff\n(.*?)```", section)[1].splitlines():
        if line[0] in (" ", sign) and line[1:].startswith("@@ "):
            name = line[4:]
        elif line[0] in (" ", sign):
            files[name] += line[1:].replace("␋", "\v") + "\n"
    files["scenario.yaml"] = titled(files["scenario.yaml"])
    for name, text in files.items():
        write(folder, text, name)
    command = re.search(r"`skirmishpress ([^`]+)`", section)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        arguments = command[1] if command else "check scenario.yaml"
        result = invoke(*arguments.split())
    return result, re.findall(r"(error|warning)\[([a-z-]+)\]", result.output)


@pytest.mark.parametrize("code", SECTIONS)
def test_an_example_has_its_fault_until_mended(tmp_path, code):
    severity = "warning" if SECTIONS[code].lstrip().startswith("A warning") else "error"
    result, found = run_example(tmp_path / "faulty", SECTIONS[code], "-")
    assert (set(found), result.exit_code) == ({(severity, code)}, int(severity == "error")), (
        result.output
    )
    result, found = run_example(tmp_path / "mended", SECTIONS[code], "+")
    assert (found, result.exit_code) == ([], 0), result.output
