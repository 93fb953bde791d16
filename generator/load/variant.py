"""Lays a variant's differences over its base."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from ..dice.parse import fold_name
from ..model.findings import Finding, Place, did_you_mean
from ..model.paths import KeyPath
from ..model.scenario import Library
from .library import LibraryEntries, in_full, with_terms
from .nodes import Items, Keyed, Node, Scalar
from .validate import Lost

EDITS = ("remove", "replace", "add")
_SECTIONS = tuple(Library.model_fields)

_Pairs = list[tuple[Scalar, Node]]
# Given the entries beside a target and the target's own id, returns those entries changed.
_Edit = Callable[[Keyed, Scalar], _Pairs]


class _StaleError(Exception):
    def __init__(self, message: str, hint: str = "") -> None:
        self.message, self.hint = message, hint


def merge(
    base: Keyed, variant: Keyed, library: LibraryEntries, findings: list[Finding], lost: Lost
) -> Keyed:
    restated = [key for key in variant if fold_name(key) in _SECTIONS and base.find(key)]
    for key in restated:
        message = f"A variant cannot restate '{key}': the base's entries would be lost."
        hint = f"List them under add, replace or remove, as {key}.id."
        findings.append(Finding(key.place, "variant", message, hint))
        lost["", key] = variant[key]
    if redefined := _redefined(variant):
        base = _without_stale_guards(base, redefined)
    merged = base.overlaid(*variant.without("extends", *EDITS, *map(fold_name, restated)).items())
    merged.place = variant.place
    for verb, target, new in _edits(variant, findings):
        edit = partial({"remove": _remove, "replace": _replace, "add": _add}[verb], new)
        path = [Scalar.at(target.place, part.strip()) for part in target.split(".")]
        # The base has the library's terms without listing them; a new one may take an id over.
        if fold_name(path[0]) == "terms" and len(path) > (2 if verb == "add" else 1):
            merged = with_terms(merged, library, [fold_name(path[1])])
        try:
            # Only `add` may start a mapping, and never an entry that it names a key of.
            creates = verb == "add" and not (len(path) == 3 and fold_name(path[0]) in _SECTIONS)
            merged = _edited(_spelt_out(merged, path), path, edit, creates=creates)
        except _StaleError as stale:
            message = f"'{target}': {stale.message}"
            findings.append(Finding(target.place, "stale-target", message, stale.hint))
            lost["", *map(fold_name, path)] = new
    return _without_stale_amounts(merged, targets(variant, *EDITS))


def _without_stale_amounts(merged: Keyed, edited: dict[KeyPath, Place]) -> Keyed:
    """A base's words for an amount would print in place of the one that a variant gives."""
    for path, place in edited.items():
        for words in ("worth", "rate") if path[::2] == ("rewards", "amount") else ():
            if (stale := (*path[:2], words)) not in edited:
                keys = [Scalar.at(place, str(key)) for key in stale]
                with suppress(_StaleError):
                    merged = _edited(merged, keys, partial(_remove, keys[-1]), creates=False)
    return merged


def _redefined(variant: Keyed) -> set[str]:
    """The values and groups that a variant removes, or makes into something else."""
    return {
        str(path[1])
        for path in targets(variant, "remove", "replace")
        if path[0] in ("record", "things", "setup")
        and path[1:]
        and set(path[2:3]) <= {"values", "choices", "per"}
    }


def _without_stale_guards(entries: Keyed, redefined: set[str]) -> Keyed:
    """A base's `must` and `decides` are about its own boxes, and go when those do."""

    def is_stale(formula: Node | None) -> bool:
        words = re.findall(r"\w+", formula) if isinstance(formula, Scalar) else ()
        return not redefined.isdisjoint(map(fold_name, words))

    def kept(node: Node) -> Node:
        if isinstance(node, Items):
            return Items(node.place, list(map(kept, node)))
        return _without_stale_guards(node, redefined) if isinstance(node, Keyed) else node

    def goes(key: Scalar, node: Node) -> bool:
        if isinstance(node, Keyed):
            return bool(node.find("text")) and is_stale(node.find("holds"))
        return fold_name(key) == "decides" and entries.key("house") is not None and is_stale(node)

    pairs = [(key, kept(node)) for key, node in entries.items() if not goes(key, node)]
    return Keyed(entries.place, pairs)


def targets(variant: Keyed, *verbs: str) -> dict[KeyPath, Place]:
    return {
        tuple(map(fold_name, target.split("."))): target.place
        for verb, target, _ in _edits(variant, [])
        if verb in verbs
    }


def _edits(variant: Keyed, findings: list[Finding]) -> Iterator[tuple[str, Scalar, Node]]:
    for verb in EDITS:
        listed = variant.find(verb)
        if not listed:
            continue
        if verb == "remove":
            for target in listed if isinstance(listed, Items) else [listed]:
                if isinstance(target, Scalar):
                    yield verb, target, target
                else:
                    findings.append(_misshapen(target, "remove: [rules.ties]"))
        elif isinstance(listed, Keyed):
            yield from ((verb, key, entry) for key, entry in listed.items())
        else:
            findings.append(_misshapen(listed, f"{verb}: and, indented below it, rules.ties: …"))


def _misshapen(node: Node, example: str) -> Finding:
    return Finding(node.place, "variant", "This should name entries of the base.", f"Try {example}")


def _spelt_out(root: Keyed, path: list[Scalar]) -> Keyed:
    """Gives an entry of bare text its key, when the target is inside that entry."""
    section, entries = root.key(path[0]), root.find(path[0])
    if section and len(path) > 2 and isinstance(entries, Keyed) and (key := entries.key(path[1])):
        entry = in_full(fold_name(section), entries[key])
        return root.overlaid((section, entries.overlaid((key, entry))))
    return root


def _edited(within: Node, path: list[Scalar], edit: _Edit, *, creates: bool) -> Keyed:
    name = path[0]
    if not isinstance(within, Keyed):
        raise _StaleError(f"the base has no '{name}' here.", "Replace the whole entry.")
    if len(path) == 1:
        return Keyed(within.place, edit(within, name))
    # An entry's first ruling, say, starts the mapping that holds it.
    if creates and len(path) == 2 and not within.find(name):
        within = within.overlaid((name, Keyed(name.place)))
    key = _existing(within, name)
    return within.overlaid((key, _edited(within[key], path[1:], edit, creates=creates)))


def _existing(entries: Keyed, name: str) -> Scalar:
    key = entries.key(name)
    if key is None:
        raise _StaleError(f"the base has no '{name}'.", did_you_mean(name, entries))
    return key


def _remove(_: Node, entries: Keyed, name: Scalar) -> _Pairs:
    gone = _existing(entries, name)
    return [(key, entry) for key, entry in entries.items() if key is not gone]


def _replace(new: Node, entries: Keyed, name: Scalar) -> _Pairs:
    old = _existing(entries, name)
    return [(name, new) if key is old else (key, entry) for key, entry in entries.items()]


def _add(new: Node, entries: Keyed, name: Scalar) -> _Pairs:
    if entries.key(name) is not None:
        raise _StaleError("the base has this already.", "List it under replace.")
    pairs, position = list(entries.items()), len(entries)
    if isinstance(new, Keyed):
        for word, offset in (("before", 0), ("after", 1)):
            if neighbour := new.find(word):
                beside = _existing(entries, str(neighbour).rpartition(".")[2])
                position = list(entries).index(beside) + offset
        new = new.without("after", "before")
    pairs.insert(position, (name, new))
    return pairs
