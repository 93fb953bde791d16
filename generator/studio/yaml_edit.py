"""Changes some keys of a user's file, and leaves the rest of it as it was typed."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

import yaml

from ..dice.parse import fold_name
from ..exchange.yaml_text import flow
from ..load.text_file import read_text
from ..load.yaml_file import read_yaml
from ..model.findings import Finding, InputError, Place
from ..render.files import write_file


class Block(list[str]):
    """A value as the lines that go under its key."""


def set_keys(file: Path, values: Mapping[str, object]) -> None:
    """Keys at the left margin. One that is given nothing is left empty, and is not added."""
    for key, value in values.items():
        root, lines = read_yaml(file, []), re.split(r"\r\n|\r|\n", read_text(file).rstrip())
        if any(one.place.column > 1 for one in root):
            message = "The studio can change only a file whose keys start at the left margin."
            raise InputError(Finding(Place(file), "file", message, "Edit the file itself."))
        written, new = root.key(key), _lines(key, value)
        if written is not None:
            start = written.place.line - 1
            later = [one.place.line - 1 for one in root if one.place.line - 1 > start]
            end = min(later, default=len(lines))
            # Blank lines and comments at the margin lead up to the next key.
            while not lines[end - 1].strip() or lines[end - 1].startswith("#"):
                end -= 1
            lines[start:end] = [*_comments("\n".join(lines[start:end])), *new]
        elif value:
            example = re.compile(rf"# ?{fold_name(key)}:")
            at = next((n for n, line in enumerate(lines) if example.match(line)), None)
            lines[slice(len(lines), None) if at is None else slice(at + 1, at + 1)] = new
        write_file(file, "\n".join(lines) + "\n")


def _lines(key: str, value: object) -> list[str]:
    if isinstance(value, Block):
        return [f"{key}:", *value]
    return [f"{key}: {flow(value)}" if value or value is False else f"{key}:"]


def _comments(text: str) -> Iterator[str]:
    """The user's own, which are kept above the key. The numbers of tables are written afresh."""
    at = 0
    for token in yaml.scan(text, Loader=yaml.BaseLoader):
        for comment in re.findall("#.*", text[at : token.start_mark.index]):
            if not re.fullmatch(r"# Table \d+", comment):
                yield comment
        at = max(at, token.end_mark.index)
