"""Pandoc's Markdown, which is how most Word files are converted."""

import re
from html import escape

from ..source import SourceText
from .pandoc_tables import rewrite_tables

_ATTRIBUTES = r'\{((?:\s*(?:[.#][\w:.-]+|[\w-]+="[^"]*"|[\w-]+=[\w%.]+|-))+)\s*\}'


def rewrite(source: SourceText) -> None:
    before = source.text
    rewrite_tables(source)
    source.rewrite(r"^```\{=\w+\}\s*``` *$", "")
    source.rewrite(rf"(?<=\)){_ATTRIBUTES}", "")
    source.rewrite(rf"^(#{{1,6}} .*?) +{_ATTRIBUTES} *$", r"\1")
    # From the inside out.
    for _ in range(3):
        source.rewrite(rf"(?<!\\)\[((?:[^\[\]\\]|\\.){{0,5000}})\]{_ATTRIBUTES}", _span)
    source.rewrite(r"^:{3,} *(.*?)[ :]*$", _division)
    if source.text == before:
        return
    # These are only marks in a file that has shown itself to be pandoc's.
    source.rewrite(r"(?<![\\\w]\\)\^([^\s^\[]{1,20})\^", r"<sup>\1</sup>")
    source.rewrite(r"(?<![\\~])~([^\s~]{1,20})~(?!~)", r"<sub>\1</sub>")
    source.rewrite(r"^[-|: >]+$|https?://\S+|(?<![-\\])(-{2,3})(?!-)", _dash)


def _classes(attributes: str) -> str:
    """Word's tracked changes and comments come as classes too."""
    names = re.findall(
        r"[\w-]+", re.sub(r'#\S+|[\w-]+=(?!")\S+|(?!custom-style)\b[\w-]+="[^"]*"', "", attributes)
    )
    is_hidden = {"deletion", "comment-start"}.intersection(names)
    return f'class="{escape(" ".join(names))}{" hidden" * bool(is_hidden)}"'


def _span(found: re.Match[str], _: int) -> str:
    return f"<span {_classes(found[2])}>{found[1]}</span>" if found[1] else ""


def _division(found: re.Match[str], line: int) -> str:
    return f'\n<div {_classes(found[1])} data-line="{line}">\n' if found[1] else "\n</div>\n"


def _dash(found: re.Match[str], _: int) -> str:
    return {"--": "–", "---": "—"}.get(found[1], found[0])
