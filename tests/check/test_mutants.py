"""Spoils the bundled scenarios in one place at a time; `check` must point at that place."""

import re
import shutil
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import pytest

from skirmishpress.check.run import check_file
from skirmishpress.dice.ranges import spans_in_words
from skirmishpress.dice.tree import Formula
from skirmishpress.folders import CONTENT
from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.load.nodes import Keyed, scalars_in
from skirmishpress.load.scenario import load_scenario
from skirmishpress.load.yaml_file import read_yaml
from skirmishpress.model.base import Prose
from skirmishpress.model.findings import Place
from skirmishpress.model.paths import find_all
from skirmishpress.model.references import REFERENCE

# Of each kind, in each scenario. With None, every mutant is tried.
SAMPLE = 1


@dataclass(frozen=True)
class Mutant:
    file: Path
    text: str
    # Where a finding with one of the codes must be.
    places: tuple[Place, ...]
    codes: tuple[str, ...]


def respelt(place, old, new):
    lines = place.file.read_text("utf-8").split("\n")
    start, rest = (
        lines[place.line - 1][: place.column - 1],
        lines[place.line - 1][place.column - 1 :],
    )
    assert rest.lower().startswith(old.lower())
    lines[place.line - 1] = start + new + rest[len(old) :]
    return "\n".join(lines)


def without(entries, key):
    """The file with an entry blanked out, and its line numbers kept."""
    lines = key.place.file.read_text("utf-8").split("\n")
    if lines[key.place.line - 1][: key.place.column - 1].strip():
        return None
    last = max(text.place.line + len(text.lines) - 1 for text in scalars_in(entries[key]))
    for index in range(key.place.line - 1, min(last, len(lines))):
        if index < key.place.line or not lines[index][: key.place.column].strip():
            lines[index] = ""
    return "\n".join(lines)


def rows_of(loaded):
    for name, table in loaded.scenario.tables.items():
        _, nodes, place = loaded.places.nearest(("tables", name, "rows"))
        for totals in table.rows:
            yield place, nodes, nodes.key(totals.written), totals


def dropped_rows(loaded):
    for place, nodes, key, _ in rows_of(loaded):
        if text := without(nodes, key):
            yield Mutant(key.place.file, text, (place,), ("table-gap",))


def shifted_ranges(loaded):
    for place, nodes, key, totals in rows_of(loaded):
        for step in (1, -1):
            spans = [
                tuple(None if end is None else end + step for end in span) for span in totals.spans
            ]
            text = respelt(key.place, key, " or ".join(spans_in_words(spans)))
            # A shift leaves a gap, which is the table's fault, or runs into the next row.
            keys = list(nodes)
            beside = keys[keys.index(key) : keys.index(key) + 2]
            places = (place, *(one.place for one in beside))
            yield Mutant(
                key.place.file, text, places, ("table-gap", "table-overlap", "duplicate-key")
            )


def misspelt_names(loaded):
    for path, formula in find_all(Formula, loaded.scenario):
        for name in (one for one in formula.names if one in formula.written.lower()):
            place = loaded.places.at(path, word=name)
            codes = ("unknown-name", "never-equal", "board")
            yield Mutant(place.file, respelt(place, name, f"{name}q"), (place,), codes)


def misspelt_references(loaded):
    for path, text in find_all(Prose, loaded.scenario):
        for found in REFERENCE.finditer(text):
            place = loaded.places.at(path, word=f"[[{found[1]}")
            spoilt = respelt(place, f"[[{found[1]}", f"[[{found[1]}q")
            yield Mutant(place.file, spoilt, (place,), ("broken-reference",))


def removed_targets(loaded):
    root = read_yaml(loaded.files[0], [])
    if not root.find("extends"):
        return
    base = read_yaml(loaded.files[1], [])
    for target in (*root.get("remove", ()), *root.get("replace", ())):
        section, name, *_ = [*target.split("."), ""]
        entries = base.find(section) if name else base
        key = isinstance(entries, Keyed) and entries.key(name or section)
        if key and (text := without(entries, key)):
            yield Mutant(key.place.file, text, (target.place,), ("stale-target",))


@pytest.fixture(scope="module")
def copies(tmp_path_factory):
    """The content, with each scenario naming the copy of its game and base."""
    folder = shutil.copytree(CONTENT, tmp_path_factory.mktemp("mutants") / "content")
    files = {name: folder / file.relative_to(CONTENT) for name, file in bundled_scenarios().items()}
    for file in files.values():
        text = re.sub(r"(?m)^game: .*", "game: ..", file.read_text("utf-8"))
        file.write_text(re.sub(r"(?m)^(extends: [\w-]+)$", r"\1.yaml", text), "utf-8")
    return {name: load_scenario(file) for name, file in files.items()}


@pytest.mark.parametrize(
    "mutate", [dropped_rows, shifted_ranges, misspelt_names, misspelt_references, removed_targets]
)
def test_every_mutant_is_caught_on_its_line(copies, mutate):
    tried = 0
    for name, loaded in copies.items():
        mutants = list(mutate(loaded))
        for mutant in Random(name).sample(mutants, min(SAMPLE or len(mutants), len(mutants))):
            assert not mutant.file.resolve().is_relative_to(CONTENT)
            original = mutant.file.read_bytes()
            mutant.file.write_text(mutant.text, "utf-8")
            findings = check_file(loaded.files[0]).findings
            mutant.file.write_bytes(original)
            lines = {replace(place, column=1) for place in mutant.places}
            caught = {replace(one.place, column=1) for one in findings if one.code in mutant.codes}
            assert lines & caught, (name, mutant.places, findings)
            tried += 1
    assert tried >= 3
