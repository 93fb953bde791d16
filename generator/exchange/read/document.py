"""Notes as a run of headings, tables and other blocks, each with its line."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import yaml
from markdown_it import MarkdownIt

from ...model.outline import are_comparisons
from ...render.markdown import TIMES
from ..markup import WRAPPERS, parse_html
from .dialects import homebrewery, obsidian, pandoc, pasted
from .hidden import FOR_REFEREE, drop_comments, drop_hidden, line_of
from .imported import ImportedScenario
from .languages import CREDIT
from .links import report_link
from .pictures import place_picture, set_aside
from .source import SourceText

MAX_CHARACTERS = 150_000
MAX_LINES = 5_000

# Unicode sets it aside for a program's own use.
_STAR = "\ufde3"
_FRONT_MATTER = r"\A\s*---[ \t]*\n(\w[\w -]*:(?s:.*?))\n(?:---|\.\.\.)[ \t]*$"
_DIVIDER = re.compile(r"([> ]*)(?=.*\|)\|? *:?-+:? *(?:\| *:?-+:? *)*\|? *")
_INLINE = {
    "a",
    "b",
    "i",
    "em",
    "strong",
    "span",
    "br",
    "u",
    "img",
    "s",
    "del",
    "sup",
    "sub",
    "mark",
}


@dataclass(frozen=True)
class DocumentBlock:
    line: int
    element: Element


def markdown_source(draft: ImportedScenario, text: str) -> SourceText:
    """With what each writing tool adds turned into plain Markdown."""
    text = re.sub("[\ufde0-\ufdef]", "\ufffd", re.sub(r"\r\n?", "\n", set_aside(draft, text)))
    text = re.sub(r"(?m)^[ \t]+$", "", re.sub("[\u00a0\u202f]", " ", text))
    source = SourceText(draft, text, list(range(1, text.count("\n") + 2)))
    check_length(source)
    drop_comments(source)
    homebrewery.rewrite(source)
    source.rewrite(_FRONT_MATTER, lambda found, _: _take_front_matter(draft, found))
    pandoc.rewrite(source)
    obsidian.rewrite(source)
    return source


def check_length(source: SourceText) -> None:
    if len(source.text) > MAX_CHARACTERS or max(source.numbers) > MAX_LINES + 1:
        message = f"Notes can have at most {MAX_CHARACTERS:,} characters and {MAX_LINES:,} lines."
        raise source.draft.refusal(1, message, "Import one scenario at a time.")


def blocks_of(source: SourceText) -> list[DocumentBlock]:
    draft = source.draft
    # Such a line heads what follows it, even with no empty line to set it apart.
    source.rewrite(
        r"^[\w*].{0,60}$", lambda at, _: f"\n{at[0]}\n" if FOR_REFEREE.fullmatch(at[0]) else at[0]
    )
    pasted.rewrite_tables(source)
    if draft.file.suffix.lower() == ".txt":
        pasted.rewrite_lines(source)
    _keep_signs(source)
    parser = MarkdownIt("commonmark", {"maxNesting": 40}).enable(["table", "strikethrough"])
    tokens = parser.parse(_as_meant(source.text))
    for token in tokens:
        if token.map and token.nesting == 1:
            token.attrSet("data-line", source.numbers[token.map[0]])
        if token.type == "list_item_open":
            # The scenario's own reading of lists tells a minus or a roll of 3 from a bullet.
            token.attrSet("data-marker", token.info + token.markup)
        for before, after in zip(token.children or (), (token.children or [])[1:], strict=False):
            # Lines such as "**Players:** 2" are meant to stay lines.
            if before.type == "softbreak" and _starts_label(token.content, after.content):
                before.type = "hardbreak"
    body = parse_html(parser.renderer.render(tokens, parser.options, {}).replace(_STAR, "*"))
    drop_hidden(draft, body, 1)
    return list(_flattened(body, 1))


def attach(draft: ImportedScenario, block: DocumentBlock) -> None:
    """Finds the block's pictures, and reports the links that a handout cannot follow."""
    line = block.line
    for element in block.element.iter():
        line = line_of(element, line)
        if element.tag == "img":
            place_picture(draft, element, line)
        elif element.tag == "a":
            report_link(draft, element, line)


def _keep_signs(source: SourceText) -> None:
    def comparisons(found: re.Match[str], _: int) -> str:
        lines = found[0].split("\n")
        return (
            "".join(f"\n\\{one.lstrip()}\n" for one in lines)
            if are_comparisons(lines)
            else found[0]
        )

    source.rewrite(
        rf"https?://\S+|\]\(\S+|({TIMES.pattern})",
        lambda at, _: _STAR * len(at[1]) if at[1] else at[0],
    )
    source.rewrite(r"(?<!\\)<(?=[^\s<>@]+@[^\s<>.]+>)", r"\\<")
    source.rewrite(r"^ {0,3}>.*(?:\n {0,3}>.*)*", comparisons)


def _starts_label(paragraph: str, words: str) -> bool:
    label = r"[*_]{0,2}[^\W\d_a-z][\w ]{0,25}[*_]{0,2}:"
    if words:
        return bool(re.match(label, words))
    return bool(re.search(rf"\n{label}", paragraph))


def _as_meant(text: str) -> str:
    """Mends, line for line, what people type and Markdown would misread or drop."""
    text = re.sub(r"(?m)^(#{2,6})(?=[^\W\d_])", r"\1 ", text)
    text = re.sub(r"(?m)^( *)[•◦▪][ \t]+", r"\1* ", text)
    # Markdown hides "[1]: note" as a link's address, even if nothing links to it.
    uses = Counter(re.findall(r"\[[^\[\]\n]{1,100}\]", text.lower()))
    text = re.sub(
        r"(?m)^ {0,3}(\[[^\[\]\n]{1,100}\]): *(<?(?:https?:|\S+\.\w{3,4}>?$))?",
        lambda found: (
            found[0] if found[2] and uses[found[1].lower()] > 1 else f"\\{found[0].lstrip()}"
        ),
        text,
    )
    lines, end = text.split("\n"), 0
    for at, line in enumerate(lines):
        if at > end and "|" in lines[at - 1] and (divider := _DIVIDER.fullmatch(line)):
            # A cell beyond the headings would be dropped, so the headings are made as wide.
            end = next((n for n in range(at, len(lines)) if "|" not in lines[n]), len(lines))
            widths = [_width(row.removeprefix(divider[1].rstrip())) for row in lines[at - 1 : end]]
            heading = re.sub(r"(?<!\\)\|$", "", lines[at - 1].rstrip())
            lines[at - 1] = heading + "|" + " |" * (max(widths) - widths[0])
            lines[at] = divider[1] + "|---" * max(widths) + "|"
    return "\n".join(lines)


def _width(row: str) -> int:
    return len(re.split(r"(?<!\\)\|", row.strip().removeprefix("|").removesuffix("|")))


def _take_front_matter(draft: ImportedScenario, found: re.Match[str]) -> str:
    try:
        keys = yaml.load(found[1], Loader=yaml.BaseLoader)
    except yaml.YAMLError:
        keys = None
    if not isinstance(keys, dict):
        return found[0]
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
    return ""


def _flattened(parent: Element, line: int) -> Iterator[DocumentBlock]:
    """Loose text and inline tags, which raw HTML can leave, are gathered into paragraphs."""
    loose = Element("p")
    loose.text = parent.text
    for child in parent:
        line = line_of(child, line)
        if child.tag in _INLINE:
            loose.append(child)
            continue
        if len(loose) or (loose.text or "").strip():
            yield DocumentBlock(line, loose)
        loose = Element("p")
        loose.text, child.tail = child.tail, None
        if child.tag in WRAPPERS:
            yield from _flattened(child, line)
        elif isinstance(child.tag, str):
            yield DocumentBlock(line, child)
    if len(loose) or (loose.text or "").strip():
        yield DocumentBlock(line, loose)
