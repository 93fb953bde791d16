"""Numbers, outlines and patterns that are parsed once rather than each time they are met."""

import re
from typing import Any

from weasyprint.svg.path import path
from weasyprint.svg.utils import size

_MOST_PATHS = 500
_paths: dict[str, list[bytes]] = {}


class Patterns(dict[Any, re.Pattern[str]]):
    """tinyhtml5 means to keep these, but stores each under a key that it never asks for."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        characters, opposite = key
        listed = re.escape("".join(characters))
        pattern = self[key] = re.compile(f"[{listed}]+" if opposite else f"[^{listed}]+")
        return pattern


def plain_size_first(string: str | None, *references: Any, **named: Any) -> Any:
    try:
        return float(string or 0)
    except ValueError:
        return size(string, *references, **named)


def remembered_path(svg: Any, node: Any, font_size: float) -> None:
    outline, operators = node.get("d", ""), svg.stream.stream
    # Markers are placed by the corners that reading the outline finds.
    if outline in _paths and not any(name.startswith("marker") for name in node.attrib):
        operators += _paths[outline]
        return
    first = len(operators)
    path(svg, node, font_size)
    if len(_paths) > _MOST_PATHS:
        _paths.clear()
    _paths[outline] = operators[first:]
