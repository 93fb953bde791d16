"""HTML as Markdown. Every format meets here, so text is escaped in one place."""

import re
from collections.abc import Callable, Iterator
from html import escape
from xml.etree.ElementTree import Element

import tinyhtml5

Escape = Callable[[str], str]

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
WRAPPERS = {"div", "section", "article", "aside", "details", "figure", "center", "dl"}
_BLOCKS = {"p", "ul", "ol", "pre", "hr", "table", "blockquote", "summary", "figcaption", "dt", "dd"}
_BLOCKS |= {*HEADINGS, *WRAPPERS}
_EMPHASIS = {"strong": "**", "b": "**", "em": "*", "i": "*"}
_KNOWN = {"a", "br", "img", "code", "span", "u", "sup", "sub", "small", "font", "mark", "li"}
_KNOWN |= {"s", "del", "thead", "tbody", "tfoot", "tr", "th", "td", "caption", "colgroup", "col"}
_KNOWN |= {*_BLOCKS, *_EMPHASIS}
_SELF_ENDING = {"br", "hr", "img", "col", "p", "li", "tr", "th", "td", "dt", "dd"}
# One that a scenario would take for the start of a value.
_DOLLAR = re.compile(r"\$(?=\$|[^\W\d])")
_DEEPEST = 300
_BREAK = "\0"


def parse_html(html: str) -> Element:
    depth = 0

    def unless_known(tag: re.Match[str]) -> str:
        nonlocal depth
        # <your name> and <a model> are words, where a browser would see a tag.
        is_tag = tag[1].lower() in _KNOWN and (not tag[2].strip(" /") or "=" in tag[2])
        if is_tag and tag[1].lower() not in _SELF_ENDING:
            depth = max(0, depth + (-1 if tag[0].startswith("</") else 1))
        if depth > _DEEPEST:
            # Before the parser spends minutes on what could not be walked anyway.
            raise RecursionError
        return tag[0] if is_tag else escape(tag[0])

    html = re.sub(r"</?([A-Za-z][A-Za-z0-9]*+)([^<>]*+)>?", unless_known, html)
    page = tinyhtml5.parse(f"<body>{html}", namespace_html_elements=False)
    body: Element = page.find("body")
    return body


def plain_text(element: Element) -> str:
    return " ".join(_inline(element, str, marks=False).replace(_BREAK, " ").split())


def as_markdown(text: str) -> str:
    """Escapes only what Markdown would act on, so that the result stays easy to edit."""
    text = re.sub(r"\\(?!\w)|`|(?<=\])\(", r"\\\g<0>", text)
    text = re.sub(r"(?<=\w)\*(?=[dD]?[0-9])|(?<= )\*(?= )|(\*)", _escaped, text)
    return re.sub(r"(?<=[^\W_])_(?=[^\W_])|(_)", _escaped, text)


def as_scenario_text(text: str) -> str:
    """Also keeps $name from being a value and [[name]] from being a reference."""
    text = _DOLLAR.sub("$$", as_markdown(text))
    text = re.sub(r"&(?=#?\w+;)", "&amp;", text)
    return re.sub(r"\[{2,}", lambda run: r"\[" * len(run[0]), text)


def as_forum_text(text: str) -> str:
    """Also escapes what forums and wikis read as HTML, sums or strike-through."""
    return re.sub(r"<(?=\S)|&(?=#?\w+;)|[$~]|(?<!\\)\*(?=\S)", r"\\\g<0>", as_markdown(text))


def to_markdown(element: Element, escaping: Escape) -> str:
    """The contents of an element."""
    return "\n\n".join(filter(None, _blocks(element, escaping)))


def table_rows(table: Element) -> list[Element]:
    return [*table.findall("tr"), *table.findall("*/tr")]


def pipe_table(rows: list[list[str]], *, line_break: str) -> str:
    width = max(map(len, rows))
    cells = [
        [re.sub(r" *\n", line_break, cell.replace("|", r"\|")) for cell in row]
        + [""] * (width - len(row))
        for row in [rows[0], ["---"] * width, *rows[1:]]
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def list_item(marker: str, text: str) -> str:
    return f"{marker} " + re.sub(r"\n(?=.)", "\n    ", text)


def _escaped(found: re.Match[str]) -> str:
    return f"\\{found[1]}" if found[1] else found[0]


def _blocks(parent: Element, escaping: Escape) -> Iterator[str]:
    run = escaping(parent.text or "")
    for child in parent:
        if child.tag in _BLOCKS:
            yield _paragraph(run)
            yield _block(child, escaping)
            run = ""
        else:
            run += _marked(child, escaping, marks=True)
        run += escaping(child.tail or "")
    yield _paragraph(run)


def _paragraph(run: str) -> str:
    lines = [" ".join(line.split()) for line in run.split(_BREAK)]
    # A line that starts like a list, a heading, a quotation or a rule is none of them.
    opening = r"^(?:[0-9]+(?=\. )|(?=[-+*] |#+ |>|[-* ]{3,}$))"
    text = "  \n".join(re.sub(opening, r"\g<0>\\", line) for line in lines).strip()
    return re.sub(r"(?:  \n){2,}", "\n\n", text)


def _block(element: Element, escaping: Escape) -> str:
    if element.tag in ("ul", "ol"):
        return _list(element, escaping)
    if element.tag == "pre":
        lines = _verbatim("".join(element.itertext()), escaping).strip("\n").splitlines()
        return "\n".join(f"    {line}".rstrip() for line in lines)
    if element.tag == "hr":
        return "---"
    if element.tag == "table":
        rows = [[to_markdown(cell, escaping) for cell in row] for row in table_rows(element)]
        captions = [to_markdown(caption, escaping) for caption in element.findall("caption")]
        return "\n\n".join([*captions, pipe_table(rows, line_break=" ")] if any(rows) else captions)
    text = to_markdown(element, escaping)
    if element.tag == "blockquote":
        return "\n".join(f"> {line}" if line else ">" for line in text.split("\n"))
    return f"{'#' * int(element.tag[1])} {text}" if element.tag in HEADINGS and text else text


def _list(element: Element, escaping: Escape) -> str:
    start = element.get("start", "")
    items = []
    for number, item in enumerate(element, int(start[:9]) if start.isdecimal() else 1):
        text = to_markdown(item, escaping)
        text = re.sub(r"\n\n(?=(?:-|[0-9]+\.) )", "\n", text, count=1)
        items.append(list_item("-" if element.tag == "ul" else f"{number}.", text))
    return ("\n\n" if any("\n\n" in item for item in items) else "\n").join(items)


def _inline(element: Element, escaping: Escape, *, marks: bool) -> str:
    parts = (_marked(one, escaping, marks=marks) + escaping(one.tail or "") for one in element)
    return escaping(element.text or "") + "".join(parts)


def _marked(element: Element, escaping: Escape, *, marks: bool) -> str:
    if not isinstance(element.tag, str):
        return ""  # A comment.
    if element.tag == "br":
        return _BREAK
    if element.tag == "img":
        return escaping(element.get("alt", ""))
    text = _inline(element, escaping, marks=marks)
    words = text.strip().strip(_BREAK)
    if element.tag in _BLOCKS or element.tag in ("li", "td", "th"):
        return f" {text} "
    if not marks or not words:
        return text
    address = element.get("href", "")
    if element.tag == "code" and "`" not in text:
        return f"`{_verbatim(plain_text(element), escaping)}`"
    if address.startswith(("http:", "https:", "mailto:")):
        address = re.sub(r"[\s()\[\]$]", lambda odd: f"%{ord(odd[0]):02X}", address)
        return text.replace(words, f"[{words}]({address})", 1)
    mark = "~~" if element.tag in ("s", "del") else _EMPHASIS.get(element.tag, "")
    return text.replace(words, f"{mark}{words}{mark}", 1)


def _verbatim(code: str, escaping: Escape) -> str:
    """A backslash is printed in code, so it cannot keep brackets apart there."""
    if escaping is not as_scenario_text:
        return code
    return re.sub(r"\[(?=\[)", "[ ", _DOLLAR.sub("$$", code))
