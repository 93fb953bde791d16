"""Text, lists and mappings that remember where they were written, through any merging."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ..dice.parse import fold_name
from ..model.base import Written
from ..model.findings import Place
from ..model.paths import KeyPath


@lru_cache(maxsize=64)
def _folder_of(file: Path) -> Path:
    return file.parent


class Scalar(Written):
    place: Place
    # The lines of the file that it was written on.
    lines: Sequence[str]

    @classmethod
    def at(cls, place: Place, text: str, lines: Sequence[str] = ()) -> Scalar:
        scalar = cls(text)
        scalar.place, scalar.folder, scalar.lines = place, _folder_of(place.file), lines
        return scalar

    def place_of(self, word: str) -> Place:
        """Where a word stands in a text that may run over many lines."""
        pattern = re.compile(rf"(?<!\w(?=\w)){re.escape(word)}(?!(?<=\w)\w)", re.IGNORECASE)
        for offset, line in enumerate(self.lines):
            if found := pattern.search(line, 0 if offset else self.place.column - 1):
                return Place(self.place.file, self.place.line + offset, found.start() + 1)
        return self.place


class Items(list["Node"]):
    def __init__(self, place: Place, items: list[Node] | None = None) -> None:
        super().__init__(items or ())
        self.place = place


class Keyed(dict[Scalar, "Node"]):
    """Never changed once made, as aliases and variants share their parts."""

    def __init__(self, place: Place, pairs: list[tuple[Scalar, Node]] | None = None) -> None:
        super().__init__(pairs or ())
        self.place = place
        self._folded = {fold_name(key): key for key in self}

    def key(self, name: str) -> Scalar | None:
        """The key as it was written, given any spelling of it."""
        return self._folded.get(fold_name(name))

    def find(self, name: str) -> Node | None:
        key = self.key(name)
        return None if key is None else self[key]

    def ids_in(self, section: str) -> frozenset[str]:
        entries = self.find(section)
        return frozenset(map(fold_name, entries) if isinstance(entries, Keyed) else ())

    def without(self, *names: str) -> Keyed:
        return Keyed(self.place, [pair for pair in self.items() if fold_name(pair[0]) not in names])

    def overlaid(self, *others: tuple[Scalar, Node]) -> Keyed:
        """A copy in which these entries replace ours in place, or follow them."""
        pairs = {fold_name(key): (key, value) for key, value in (*self.items(), *others)}
        return Keyed(self.place, list(pairs.values()))


Node = Scalar | Items | Keyed


def scalars_in(node: Node, *, keys: bool = False) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
        return
    if keys and isinstance(node, Keyed):
        yield from node
    for child in node.values() if isinstance(node, Keyed) else node:
        yield from scalars_in(child, keys=keys)


@dataclass(frozen=True)
class NodePlaces:
    root: Node

    def at(self, path: KeyPath, *, key: bool = False, word: str = "") -> Place:
        reached, node, label = self.nearest(path)
        if isinstance(node, Scalar) and word:
            return node.place_of(word)
        # A block starts on the line after its key, which is where its author would look.
        is_value = isinstance(node, Scalar) and not key and len(reached) == len(path)
        return node.place if is_value else label

    def nearest(self, path: KeyPath) -> tuple[KeyPath, Node, Place]:
        """As much of the path as was written, folded; the node there; and its key's place."""
        reached: KeyPath = ()
        node, label = self.root, self.root.place
        for part in path:
            if isinstance(node, Keyed) and (found := node.key(str(part))) is not None:
                node, label, part = node[found], found.place, fold_name(found)
            elif isinstance(node, Items) and isinstance(part, int) and part < len(node):
                node = node[part]
                label = node.place
            else:
                break
            reached += (part,)
        return reached, node, label
