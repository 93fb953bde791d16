"""docs/checks.md has every code, and each example fails as it says until it is mended."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import pytest

from tests.command import invoke
from tests.drafts import titled, write

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/checks.md").read_text("utf-8")
SECTIONS = dict(re.findall(r"(?ms)^### `([a-z-]+)`\n(.*?)(?=^##|\Z)", PAGE))


def codes_in_the_source():
    """Every text that is passed for a parameter or field called `code`."""
    trees = [ast.parse(file.read_bytes()) for file in (ROOT / "generator").rglob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    positions, given = defaultdict(set, FormulaError={0}), []
    for node in nodes:
        names = []
        if isinstance(node, ast.FunctionDef):
            names = [one.arg for one in node.args.args if one.arg != "self"]
            given += node.args.defaults[-1:] * (names[-1:] == ["code"])
        elif isinstance(node, ast.ClassDef):
            names = [ast.unparse(one.target) for one in node.body if isinstance(one, ast.AnnAssign)]
        if "code" in names:
            positions[node.name].add(names.index("code"))
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
        given += [one for at, one in enumerate(call.args) if at in positions[name]]
    texts = (one.value for one in given if isinstance(one, ast.Constant))
    return {text for text in texts if re.fullmatch(r"[a-z]+(-[a-z]+)*", str(text))}


def test_every_code_is_documented_and_no_other():
    assert codes_in_the_source() == set(SECTIONS)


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
