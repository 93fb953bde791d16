"""Reads a YAML file as text, lists and mappings, within limits and with nothing guessed."""

from dataclasses import dataclass, field
from pathlib import Path

import yaml
from yaml.reader import Reader, ReaderError

from generator.dice.parse import fold_name
from generator.load.nodes import Items, Keyed, Node, Scalar
from generator.load.yaml_traps import lost_to_comment, odd_indents, syntax_finding
from generator.model.findings import Finding, InputError, Place

MAX_BYTES = 1_000_000
MAX_DEPTH = 30
# After aliases are expanded.
MAX_NODES = 100_000
MAX_CHARACTERS = 2_000_000


def read_text(file: Path) -> str:
    """UTF-8, or UTF-16 with a byte-order mark."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        message = f"This file cannot be read: {error.strerror}."
        raise InputError(Finding(Place(file), "file", message)) from None
    if len(data) > MAX_BYTES:
        message = f"A file can be at most {MAX_BYTES:,} bytes."
        raise InputError(Finding(Place(file), "limit", message))
    try:
        return str(Reader(data).prefix(len(data) + 1)).removesuffix("\0").removeprefix("\ufeff")
    except ReaderError as error:
        place = Place(file, data[: error.position].count(b"\n") + 1)
        message = "This is not plain text in UTF-8 or UTF-16."
        raise InputError(Finding(place, "encoding", message, "Save it as UTF-8 text.")) from None


def read_yaml(file: Path, findings: list[Finding]) -> Keyed:
    """Faults that leave the file readable are added to `findings`; others are raised."""
    text = read_text(file)
    lines = text.splitlines()
    if indents := odd_indents(file, lines):
        raise InputError(*indents)
    builder = _Builder(file, lines, findings)
    try:
        for event in yaml.parse(text, Loader=yaml.CBaseLoader):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise InputError(syntax_finding(file, lines, error)) from None
    documents = [document for document in builder.documents if document != ""]
    if len(documents) > 1:
        message = "A line of --- starts a second document here; a file can hold only one."
        raise InputError(Finding(documents[1].place, "yaml", message))
    if not documents or not isinstance(documents[0], Keyed):
        message = "This file should be a list of 'key: value' lines, but it has none."
        raise InputError(Finding(Place(file), "yaml", message, "For example, title: My scenario"))
    return documents[0]


@dataclass
class _Size:
    nodes: int = 1
    characters: int = 0
    depth: int = 0


@dataclass
class _Open:
    node: Items | Keyed
    anchor: str | None
    size: _Size = field(default_factory=_Size)
    key: Scalar | None = None
    keys: dict[str, Scalar] = field(default_factory=dict)


class _Builder:
    """Builds from events, without recursion, so that no file can overflow the stack."""

    def __init__(self, file: Path, lines: list[str], findings: list[Finding]) -> None:
        self.file, self.lines, self.findings = file, lines, findings
        self.documents = Items(Place(file))
        self.stack = [_Open(self.documents, None)]
        self.anchors: dict[str, tuple[Node, _Size]] = {}
        self.total = _Size()

    def take(self, event: yaml.Event) -> None:
        assert event.start_mark
        place = Place(self.file, event.start_mark.line + 1, event.start_mark.column + 1)
        if getattr(event, "tag", None):
            message = "Text that starts with ! loses its first word."
            self.findings.append(Finding(place, "yaml", message, "Put the text in quotes."))
        if isinstance(event, yaml.ScalarEvent):
            key = self.stack[-1].key
            self.findings.extend(lost_to_comment(place, self.lines, event, key))
            size = _Size(characters=len(event.value))
            self._count(size, place)
            self._add(Scalar.at(place, event.value), size, event.anchor)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                message = "Text that starts with * is read as a pointer to another entry."
                raise InputError(Finding(place, "yaml", message, "Put the text in quotes."))
            node, size = self.anchors[event.anchor]
            self._count(size, place)
            self._add(node, size, None)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._count(_Size(), place)
            mapping = isinstance(event, yaml.MappingStartEvent)
            self.stack.append(_Open(Keyed(place) if mapping else Items(place), event.anchor))
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = self.stack.pop()
            self._add(closed.node, closed.size, closed.anchor)

    def _count(self, size: _Size, place: Place) -> None:
        self.total.nodes += size.nodes
        self.total.characters += size.characters
        if len(self.stack) + size.depth > MAX_DEPTH:
            message = f"Entries can be nested at most {MAX_DEPTH} deep."
            raise InputError(Finding(place, "limit", message))
        if self.total.nodes > MAX_NODES or self.total.characters > MAX_CHARACTERS:
            message = (
                f"A file can hold at most {MAX_NODES:,} items and {MAX_CHARACTERS:,} characters,"
                " counting each *alias in full."
            )
            raise InputError(Finding(place, "limit", message))

    def _add(self, node: Node, size: _Size, anchor: str | None) -> None:
        if anchor:
            self.anchors[anchor] = node, size
        parent = self.stack[-1]
        parent.size.nodes += size.nodes
        parent.size.characters += size.characters
        parent.size.depth = max(parent.size.depth, size.depth + 1)
        if isinstance(parent.node, Items):
            parent.node.append(node)
        elif parent.key is None:
            if not isinstance(node, Scalar):
                message = "Brackets cannot be part of a key."
                raise InputError(Finding(node.place, "yaml", message, "Put the text in quotes."))
            parent.key = node
        else:
            key, parent.key = parent.key, None
            first = parent.keys.setdefault(fold_name(key), key)
            if first is key:
                parent.node[key] = node
            else:
                message = f"'{key}' is here twice; the first is on line {first.place.line}."
                hint = "Rename or remove one of them."
                self.findings.append(Finding(key.place, "duplicate-key", message, hint))
