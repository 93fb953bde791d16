"""Writes YAML as an author would: few quotes, long text in blocks, and room between entries."""

import json
import re
from collections.abc import Iterator, Mapping

import yaml

_WIDTH = 100
# In a mapping, the text under this key is written as a comment.
COMMENT = "#"

Tree = Mapping[str, "str | Tree"]

_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u2028\u2029\ufeff\ufffe\uffff]")


def to_yaml(tree: Tree) -> str:
    """Empty values are left out."""
    return _UNPRINTABLE.sub("\ufffd", "\n".join(_lines(tree, 0))) + "\n"


def scalar(text: str) -> str:
    """One line of text, in quotes only if an editor or our loader would misread it."""
    if _is_plain(text):
        return text
    return f"'{text}'" if "'" not in text else json.dumps(text, ensure_ascii=False)


def flow(value: object) -> str:
    """A value of any depth, on one line."""
    if isinstance(value, dict):
        return f"{{{', '.join(f'{flow(key)}: {flow(one)}' for key, one in value.items())}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(flow, value))}]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str):
        return "null" if value is None else str(value)
    return (
        json.dumps(value, ensure_ascii=False) if re.search(r"[][{},?\n]", value) else scalar(value)
    )


def _is_plain(text: str) -> bool:
    if re.fullmatch("0|[1-9][0-9]*", text):
        return True
    resolved = yaml.resolver.Resolver().resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return resolved.endswith(":str") and not re.search(r"^[^\w($+]|:(?: |$)| #|\s$|[\t\n]", text)


def _lines(tree: Tree, depth: int) -> Iterator[str]:
    indent = "  " * depth
    for index, (key, value) in enumerate(pair for pair in tree.items() if pair[1]):
        head = f"{indent}{scalar(key)}:"
        if not isinstance(value, str):
            if index and depth < 2:
                yield ""
            yield head
            yield from _lines(value, depth + 1)
        elif key == COMMENT:
            yield from (f"{indent}# {line}" for line in _wrapped(" ".join(value.split()), depth))
        elif "\n" in value:
            yield f"{head} |{'2' if value.startswith(' ') else ''}-"
            for line in value.split("\n"):
                yield from (part and f"{indent}  {part}" for part in _prose(line, depth))
        elif value.startswith(" ") or (len(head + value) < _WIDTH - 2 and scalar(value)[0] != '"'):
            yield f"{head} {scalar(value)}"
        else:
            yield f"{head} >-"
            yield from (f"{indent}  {line}" for line in _wrapped(value, depth))


def _prose(line: str, depth: int) -> list[str]:
    # Code, tables, headings and references mean something else if they are split.
    if line.startswith((" ", "|", "#")) or "[[" in line:
        return [line]
    first, *rest = _wrapped(line, depth + 1)
    hang = "  " if re.match(r"(?:-|[0-9]+\.) ", line) else ""
    return [first, *(hang + part for part in rest)]


def _wrapped(line: str, depth: int) -> list[str]:
    """Breaks only before a letter, so that no new line looks like a list or a heading."""
    first, *words = re.split(r"(?<=\S) (?=[^\W\d_])", line)
    lines = [first]
    for word in words:
        if len(lines[-1]) + len(word) < _WIDTH - 2 * depth - 2:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
