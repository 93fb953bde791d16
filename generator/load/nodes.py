"""Text, lists and mappings that remember where they were written, through any merging."""

from __future__ import annotations

from dataclasses import dataclass

from generator.dice.parse import fold_name
from generator.model.base import Written
from generator.model.findings import Place
from generator.model.paths import KeyPath


class Scalar(Written):
    place: Place

    @classmethod
    def at(cls, place: Place, text: str) -> Scalar:
        scalar = cls(text)
        scalar.place, scalar.folder = place, place.file.parent
        return scalar


class Items(list["Node"]):
    def __init__(self, place: Place, items: list[Node] | None = None) -> None:
        super().__init__(items or ())
        self.place = place


class Keyed(dict[Scalar, "Node"]):
    def __init__(self, place: Place, pairs: list[tuple[Scalar, Node]] | None = None) -> None:
        super().__init__(pairs or ())
        self.place = place

    def key(self, name: str) -> Scalar | None:
        """The key as it was written, given any spelling of it."""
        folded = fold_name(name)
        return next((key for key in self if fold_name(key) == folded), None)

    def find(self, name: str) -> Node | None:
        key = self.key(name)
        return None if key is None else self[key]

    def without(self, *names: str) -> Keyed:
        return Keyed(self.place, [pair for pair in self.items() if fold_name(pair[0]) not in names])

    def overlaid(self, other: Keyed) -> Keyed:
        """A copy in which the other's entries replace ours in place, or follow them."""
        pairs = {fold_name(key): (key, value) for key, value in (*self.items(), *other.items())}
        return Keyed(self.place, list(pairs.values()))


Node = Scalar | Items | Keyed


@dataclass(frozen=True)
class NodePlaces:
    root: Node

    def at(self, path: KeyPath, *, key: bool = False) -> Place:
        node, label = self.root, self.root.place
        for part in path:
            if isinstance(node, Keyed) and (found := node.key(str(part))) is not None:
                node, label = node[found], found.place
            elif isinstance(node, Items) and isinstance(part, int) and part < len(node):
                node = node[part]
                label = node.place
            else:
                return label
        # A block starts on the line after its key, which is where its author would look.
        return node.place if isinstance(node, Scalar) and not key else label
