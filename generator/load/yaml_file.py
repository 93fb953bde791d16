"""Reads a YAML file as text, lists and mappings, within limits and with nothing guessed."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from pathlib import Path

import yaml

from ..dice.parse import fold_name
from ..model.findings import MAX_FINDINGS, Finding, InputError, Place
from .nodes import Items, Keyed, Node, Scalar
from .text_file import read_text
from .yaml_syntax import QUOTE_IT, odd_spaces, syntax_finding
from .yaml_traps import (
    lost_to_comment,
    lost_to_escape,
    rejoined_at_commas,
    split_sentences,
)

MAX_DEPTH = 30
MAX_ENTRIES = 2_000
# After aliases are expanded.
MAX_NODES = 50_000
MAX_CHARACTERS = 2_000_000

_TOO_DEEP = f"Entries can be nested at most {MAX_DEPTH} deep."


def read_yaml(file: Path, findings: list[Finding]) -> Keyed:
    """Faults that leave the file readable are added to `findings`; others are raised."""
    root, faults = _parsed(file, read_text(file))
    findings += faults
    if isinstance(root, Finding):
        raise InputError(root)
    return root


# A game's files are read for each of its scenarios, and again whenever one is saved.
@lru_cache(maxsize=128)
def _parsed(file: Path, text: str) -> tuple[Keyed | Finding, list[Finding]]:
    # YAML would break lines at these three, where an editor shows none.
    text = re.sub("[\x85\u2028\u2029]", " ", text)
    builder = _NodeBuilder(file, re.split(r"\r\n|\r|\n", text))
    try:
        for event in yaml.parse(text, Loader=yaml.CBaseLoader):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        # The library looks ahead on a line, and so can meet its own limit before ours.
        if error.problem_mark and "nesting depth" in str(error.problem):
            place = Place(file, error.problem_mark.line + 1)
            raise InputError(Finding(place, "limit", _TOO_DEEP)) from None
        cause = builder.odd_spaces() or [syntax_finding(file, builder.lines, error)]
        raise InputError(*cause) from None
    if odd := builder.odd_spaces():
        raise InputError(*odd)
    findings = builder.findings()[:MAX_FINDINGS]
    documents = [document for document in builder.stack[0].nodes if document != ""]
    if len(documents) > 1:
        message = "A line of --- starts a second document here; a file can hold only one."
        return Finding(documents[1].place, "yaml", message, "Remove the --- line."), findings
    if not documents or not isinstance(documents[0], Keyed):
        message = "This file should be a list of 'key: value' lines, but it has none."
        hint = "For example, title: My scenario. A colon needs a space after it."
        return Finding(Place(file), "yaml", message, hint), findings
    return documents[0], findings


@dataclass
class _Extent:
    nodes: int = 1
    characters: int = 0
    depth: int = 0


@dataclass
class _Open:
    """A list or mapping that is being read. A mapping's nodes are key, value, key, value …"""

    place: Place
    is_mapping: bool = False
    in_brackets: bool = False
    anchor: str | None = None
    size: _Extent = field(default_factory=_Extent)
    nodes: list[Node] = field(default_factory=list)

    @property
    def key(self) -> Scalar | None:
        """The key whose value comes next."""
        last = self.nodes[-1] if self.is_mapping and len(self.nodes) % 2 else None
        return last if isinstance(last, Scalar) else None


class _NodeBuilder:
    """Builds from events, without recursion, so that no file can overflow the stack."""

    def __init__(self, file: Path, lines: list[str]) -> None:
        self.file, self.lines = file, lines
        self.stack = [_Open(Place(file))]
        self.anchors: dict[str, tuple[Node, _Extent]] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.total = _Extent()
        self.found: list[Finding] = []
        # Lines under | or >, where any space is only text.
        self.verbatim: set[int] = set()

    def findings(self) -> list[Finding]:
        return self.found + [
            Finding(place, "lost-words", f"'&{word}' would be lost: & starts a label.", QUOTE_IT)
            for word, place in self.unused_anchors.items()
        ]

    def odd_spaces(self) -> list[Finding]:
        return list(islice(odd_spaces(self.file, self.lines, self.verbatim), MAX_FINDINGS))

    def take(self, event: yaml.Event) -> None:
        assert event.start_mark
        place = Place(self.file, event.start_mark.line + 1, event.start_mark.column + 1)
        if getattr(event, "tag", None):
            message = "Text that starts with ! loses its first word."
            self.found.append(Finding(place, "lost-words", message, QUOTE_IT))
        if isinstance(event, yaml.ScalarEvent):
            self._scalar(event, place)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                message = "Text that starts with * is read as a pointer to another entry."
                raise InputError(Finding(place, "yaml", message, QUOTE_IT))
            self.unused_anchors.pop(event.anchor, None)
            node, size = self.anchors[event.anchor]
            self._count(size, place)
            self._add(node, size, None)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._count(_Extent(), place)
            mapping = isinstance(event, yaml.MappingStartEvent)
            self.stack.append(_Open(place, mapping, bool(event.flow_style), event.anchor))
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = self.stack.pop()
            node = self._mapping(closed) if closed.is_mapping else self._list(closed)
            self._add(node, closed.size, closed.anchor)

    def _scalar(self, event: yaml.ScalarEvent, place: Place) -> None:
        assert event.end_mark
        size, parent = _Extent(characters=len(event.value)), self.stack[-1]
        self._count(size, place)
        scalar = Scalar.at(place, event.value, self.lines[place.line - 1 : event.end_mark.line + 1])
        if event.style in ("|", ">"):
            self.verbatim.update(range(place.line + 1, event.end_mark.line + 1))
        elif (parent.key is not None or not parent.is_mapping) and len(self.stack) > 1:
            self.found += lost_to_comment(scalar, parent.key, self.lines, event)
        if event.style == '"':
            self.found += lost_to_escape(scalar)
        elif event.anchor and not event.style:
            self.unused_anchors[event.anchor] = place
        self._add(scalar, size, event.anchor)

    def _list(self, closed: _Open) -> Items:
        if closed.in_brackets:
            self.found += split_sentences(closed.nodes)
        return Items(closed.place, closed.nodes)

    def _mapping(self, closed: _Open) -> Keyed:
        pairs: list[tuple[Scalar, Node]] = []
        for key, node in zip(closed.nodes[::2], closed.nodes[1::2], strict=True):
            if not isinstance(key, Scalar):
                message = "Text that starts with [ or { is read as a list, which cannot be a key."
                raise InputError(Finding(key.place, "yaml", message, QUOTE_IT))
            pairs.append((key, node))
        if closed.in_brackets:
            pairs = rejoined_at_commas(pairs, self.found)
        kept: dict[str, tuple[Scalar, Node]] = {}
        for pair in pairs:
            key = pair[0]
            if (first := kept.setdefault(fold_name(key), pair)) is not pair:
                message = f"'{key}' is here twice; the first is on line {first[0].place.line}."
                hint = "Rename or remove one of them."
                self.found.append(Finding(key.place, "duplicate-key", message, hint))
        return Keyed(closed.place, list(kept.values()))

    def _count(self, size: _Extent, place: Place) -> None:
        self.total.nodes += size.nodes
        self.total.characters += size.characters
        parent = self.stack[-1]
        if len(self.stack) + size.depth > MAX_DEPTH:
            message = _TOO_DEEP
        elif len(parent.nodes) >= MAX_ENTRIES * (1 + parent.is_mapping):
            message = f"A section, table or list can have at most {MAX_ENTRIES:,} entries."
        elif self.total.nodes > MAX_NODES or self.total.characters > MAX_CHARACTERS:
            message = (
                f"A file can hold at most {MAX_NODES:,} items and {MAX_CHARACTERS:,} characters,"
                " counting each *alias in full."
            )
        else:
            return
        raise InputError(Finding(place, "limit", message))

    def _add(self, node: Node, size: _Extent, anchor: str | None) -> None:
        if anchor:
            self.anchors[anchor] = node, size
        parent = self.stack[-1]
        parent.size.nodes += size.nodes
        parent.size.characters += size.characters
        parent.size.depth = max(parent.size.depth, size.depth + 1)
        parent.nodes.append(node)
