"""A Markdown document as a run of headings, tables and other blocks, each with its line."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import yaml
from markdown_it import MarkdownIt

from ..markup import WRAPPERS, parse_html
from .imported import ImportedScenario
from .marks import CREDIT

MAX_CHARACTERS = 150_000
MAX_LINES = 5_000

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(\w[\w -]*:.*?)\n(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_DIVIDER = r" *\|? *:?-+:? *(?:\| *:?-+:? *)+\|? *"


@dataclass(frozen=True)
class Block:
    line: int
    element: Element


def blocks_of(draft: ImportedScenario, text: str) -> list[Block]:
    # Word processors put whole pictures in the file; they are not text, and are left out.
    text = re.sub(r"(data:image/[\w+]+;base64,)[\w+/=]+", r"\1", re.sub(r"\r\n?", "\n", text))
    if len(text) > MAX_CHARACTERS or text.count("\n") > MAX_LINES:
        message = f"Notes can have at most {MAX_CHARACTERS:,} characters and {MAX_LINES:,} lines."
        raise draft.refusal(1, message, "Import one scenario at a time.")
    text = _without_front_matter(draft, text)
    for line, typed in enumerate(text.split("\n"), 1):
        if comment := re.search(r"<!--(.{0,40})", typed):
            words = comment[1].partition("-->")[0].strip()
            draft.skipped(line, f"The comment '{words}' is left out.")
    parser = MarkdownIt("commonmark", {"maxNesting": 40}).enable(["table", "strikethrough"])
    tokens = parser.parse(_as_meant(text))
    for token in tokens:
        if token.map and token.nesting == 1:
            token.attrSet("data-line", token.map[0] + 1)
        for before, after in zip(token.children or (), (token.children or [])[1:], strict=False):
            # Lines such as "**Players:** 2" are meant to stay lines.
            if before.type == "softbreak" and _starts_label(token.content, after.content):
                before.type = "hardbreak"
    return list(_flattened(parse_html(parser.renderer.render(tokens, parser.options, {})), 1))


def _starts_label(paragraph: str, words: str) -> bool:
    label = r"[*_]{0,2}[^\W\d_a-z][\w ]{0,25}[*_]{0,2}:"
    if words:
        return bool(re.match(label, words))
    return bool(re.search(rf"\n{label}", paragraph))


def _as_meant(text: str) -> str:
    """Mends, line for line, what people type and Markdown would misread or drop."""
    text = re.sub("[\u00a0\u202f]", " ", text)
    text = re.sub(r"(?m)^(#{2,6})(?=[^\W\d_])", r"\1 ", text)
    text = re.sub(r"(?m)^( *)[•◦▪][ \t]+", r"\1- ", text)
    # Markdown hides "[1]: note" as a link's address, even if nothing links to it.
    uses = Counter(re.findall(r"\[[^\[\]\n]{1,100}\]", text.lower()))
    text = re.sub(
        r"(?m)^ {0,3}(\[[^\[\]\n]{1,100}\]): *(<?(?:https?|data):)?",
        lambda found: (
            found[0] if found[2] and uses[found[1].lower()] > 1 else f"\\{found[0].lstrip()}"
        ),
        text,
    )
    lines, end = text.split("\n"), 0
    for at, line in enumerate(lines):
        if at > end and re.fullmatch(_DIVIDER, line):
            # A cell beyond the headings would be dropped, so the headings are made as wide.
            end = next((n for n in range(at, len(lines)) if "|" not in lines[n]), len(lines))
            width = max(map(_width, lines[at - 1 : end]))
            heading = lines[at - 1].rstrip().removesuffix("|")
            lines[at - 1] = heading + "|" + " |" * (width - _width(lines[at - 1]))
            lines[at] = line[: len(line) - len(line.lstrip())] + "|---" * width + "|"
    return "\n".join(lines)


def _width(row: str) -> int:
    return len(re.split(r"(?<!\\)\|", row.strip().removeprefix("|").removesuffix("|")))


def _without_front_matter(draft: ImportedScenario, text: str) -> str:
    found = _FRONT_MATTER.match(text)
    if not found:
        return text
    try:
        keys = yaml.load(found[1], Loader=yaml.BaseLoader)
    except yaml.YAMLError:
        return text
    if not isinstance(keys, dict):
        return text
    unused = []
    for key, value in keys.items():
        words = " ".join(value.split()) if isinstance(value, str) else ""
        if words and key.lower() in CREDIT:
            draft.credit[CREDIT[key.lower()]] = words
        elif words and key.lower() in ("title", "tagline", "subtitle"):
            setattr(draft, key.lower().replace("subtitle", "tagline"), words)
        else:
            unused.append(key)
    if unused:
        draft.skipped(1, f"The front matter's {', '.join(unused)} cannot be used here.")
    return "\n" * found[0].count("\n") + text[found.end() :]


def _flattened(parent: Element, line: int) -> Iterator[Block]:
    """Loose text and inline tags, which raw HTML can leave, are gathered into paragraphs."""
    loose = Element("p")
    loose.text = parent.text
    for child in parent:
        line = line_of(child, line)
        if child.tag in ("a", "b", "i", "em", "strong", "span", "br", "u", "img"):
            loose.append(child)
            continue
        if len(loose) or (loose.text or "").strip():
            yield Block(line, loose)
        loose = Element("p")
        loose.text, child.tail = child.tail, None
        if child.tag in WRAPPERS:
            yield from _flattened(child, line)
        elif isinstance(child.tag, str):
            yield Block(line, child)
    if len(loose) or (loose.text or "").strip():
        yield Block(line, loose)


def line_of(element: Element, otherwise: int) -> int:
    number = element.get("data-line", "")[:9]
    return int(number) if number.isdecimal() else otherwise
