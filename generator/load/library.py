"""Brings a game's shared entries into a scenario: those it uses, and the terms it mentions."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import get_args

from ..dice.parse import fold_name
from ..model.findings import Finding, Place, did_you_mean
from ..model.references import targets_in
from ..model.scenario import Library
from .nodes import Keyed, Node, Scalar, scalars_in
from .validate import Lost
from .yaml_file import read_yaml

# By section, then by folded id.
LibraryEntries = dict[str, dict[str, tuple[Scalar, Node]]]


def read_library(files: list[Path], findings: list[Finding]) -> LibraryEntries:
    shelves: LibraryEntries = {section: {} for section in Library.model_fields}
    for file in files:
        for section, entries in read_yaml(file, findings).without("format").items():
            shelf = shelves.get(fold_name(section))
            if shelf is not None and entries == "":
                continue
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


def with_used_entries(
    scenario: Keyed, shelves: LibraryEntries, findings: list[Finding], lost: Lost
) -> Keyed:
    """Replaces each `use: id` by the library's entry, under any keys written beside it."""

    def filled(section: str, entries: Keyed) -> Iterator[tuple[Scalar, Node]]:
        shelf = shelves[section]
        for key, entry in entries.items():
            if not isinstance(entry, Keyed) or (wanted := entry.find("use")) is None:
                yield key, entry
            elif isinstance(wanted, Scalar) and fold_name(wanted) in shelf:
                yield key, _under(section, shelf[fold_name(wanted)][1], entry.without("use"))
            else:
                lost[section, fold_name(key)] = entry
                if ("game",) not in lost:
                    message = f"The game's library has no '{wanted}' among its {section}."
                    hint = did_you_mean(str(wanted), shelf) or "Name the game, with game: …"
                    findings.append(Finding(wanted.place, "broken-reference", message, hint))

    sections = [
        (section, Keyed(entries.place, list(filled(fold_name(section), entries))))
        for section, entries in scenario.items()
        if fold_name(section) in shelves and isinstance(entries, Keyed)
    ]
    return scenario.overlaid(*sections)


def _under(section: str, shared: Node, own: Keyed) -> Node:
    spelt_out = in_full(section, shared)
    return spelt_out.overlaid(*own.items()) if isinstance(spelt_out, Keyed) else shared


def in_full(section: str, entry: Node) -> Node:
    """An entry that was written as text alone, with the key that the text stands for."""
    field = Library.model_fields.get(section)
    shorthand = field and get_args(field.annotation)[1].shorthand
    if shorthand and isinstance(entry, Scalar):
        return Keyed(entry.place, [(Scalar.at(entry.place, shorthand), entry)])
    return entry


def with_mentioned_terms(scenario: Keyed, shelves: LibraryEntries) -> Keyed:
    shadowing = scenario.ids_in("rules") | scenario.ids_in("tables")
    untaken = shelves["terms"].keys() - scenario.ids_in("terms")
    mentioned: list[str] = []
    unread: list[Node] = [scenario]
    for node in unread:
        for target in chain.from_iterable(map(targets_in, scalars_in(node))):
            section, _, key = target.rpartition(".")
            if key in untaken and (section == "terms" or (not section and key not in shadowing)):
                untaken.remove(key)
                mentioned.append(key)
                unread.append(shelves["terms"][key][1])
    return with_terms(scenario, shelves, mentioned)


def with_terms(scenario: Keyed, shelves: LibraryEntries, keys: list[str]) -> Keyed:
    """Adds those of the library's terms that the scenario does not have of its own."""
    available = shelves["terms"].keys() - scenario.ids_in("terms")
    added = [shelves["terms"][key] for key in keys if key in available]
    terms = scenario.find("terms") or Keyed(scenario.place)
    if not added or not isinstance(terms, Keyed):
        return scenario
    section_key = scenario.key("terms") or Scalar.at(Place(scenario.place.file), "terms")
    return scenario.overlaid((section_key, terms.overlaid(*added)))
