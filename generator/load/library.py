"""Brings a game's shared entries into a scenario: those it uses, and the terms it mentions."""

from collections.abc import Iterator
from pathlib import Path

from generator.dice.parse import fold_name
from generator.load.locate import yaml_files
from generator.load.nodes import Keyed, Node, Scalar
from generator.load.yaml_file import read_yaml
from generator.model.findings import Finding, Place, did_you_mean
from generator.model.references import targets_in
from generator.model.scenario import Library

# By section, then by folded id.
Shelves = dict[str, dict[str, tuple[Scalar, Node]]]


def library_files(game_file: Path) -> list[Path]:
    return yaml_files(game_file.parent / "library")


def read_library(files: list[Path], findings: list[Finding]) -> Shelves:
    shelves: Shelves = {section: {} for section in Library.model_fields}
    for file in files:
        for section, entries in read_yaml(file, findings).without("format").items():
            shelf = shelves.get(fold_name(section))
            if shelf is None or not isinstance(entries, Keyed):
                message = f"'{section}' is not a section of entries that a library can have."
                hint = did_you_mean(section, shelves)
                findings.append(Finding(section.place, "unknown-key", message, hint))
                continue
            for key, entry in entries.items():
                first, _ = shelf.setdefault(fold_name(key), (key, entry))
                if first is not key:
                    message = f"'{key}' is in {first.place.file.name} too, line {first.place.line}."
                    findings.append(Finding(key.place, "duplicate-key", message, "Rename one."))
    return shelves


def with_used_entries(scenario: Keyed, shelves: Shelves, findings: list[Finding]) -> Keyed:
    """Replaces each `use: id` by the library's entry, under any keys written beside it."""
    result = Keyed(scenario.place, list(scenario.items()))
    for section, entries in scenario.items():
        shelf = shelves.get(fold_name(section))
        if shelf is None or not isinstance(entries, Keyed):
            continue
        result[section] = filled = Keyed(entries.place, list(entries.items()))
        for key, entry in entries.items():
            if not isinstance(entry, Keyed) or (wanted := entry.find("use")) is None:
                continue
            if fold_name(str(wanted)) not in shelf:
                message = f"The game's library has no '{wanted}' among its {section}."
                hint = did_you_mean(str(wanted), shelf) or "Name the game, with game: …"
                findings.append(Finding(wanted.place, "broken-reference", message, hint))
                del filled[key]
                continue
            _, shared = shelf[fold_name(str(wanted))]
            filled[key] = (
                shared.overlaid(entry.without("use")) if isinstance(shared, Keyed) else shared
            )
    return result


def with_mentioned_terms(scenario: Keyed, shelves: Shelves) -> Keyed:
    def ids(section: str) -> set[str]:
        entries = scenario.find(section)
        return set(map(fold_name, entries)) if isinstance(entries, Keyed) else set()

    own_terms, shadowing = ids("terms"), ids("rules") | ids("tables")
    mentioned: dict[str, tuple[Scalar, Node]] = {}
    unread: list[Node] = [scenario]
    for node in unread:
        for target in _targets(node):
            section, _, key = target.rpartition(".")
            is_term = section == "terms" or (not section and key not in shadowing)
            if is_term and key in shelves["terms"] and key not in own_terms | set(mentioned):
                mentioned[key] = shelves["terms"][key]
                unread.append(mentioned[key][1])
    terms = scenario.find("terms") or Keyed(scenario.place)
    if not mentioned or not isinstance(terms, Keyed):
        return scenario
    section_key = scenario.key("terms") or Scalar.at(Place(scenario.place.file), "terms")
    terms = terms.overlaid(Keyed(terms.place, list(mentioned.values())))
    return scenario.overlaid(Keyed(scenario.place, [(section_key, terms)]))


def _targets(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield from targets_in(node)
    else:
        for child in node.values() if isinstance(node, Keyed) else node:
            yield from _targets(child)
