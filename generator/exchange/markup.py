"""HTML as Markdown. Every format meets here, so text is escaped in one place."""

import re
from collections.abc import Callable, Iterator
from html import escape
from xml.etree.ElementTree import Element

import tinyhtml5

from ..model.outline import starts_with_figure
from ..render.markdown import TIMES

Escape = Callable[[str], str]

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
WRAPPERS = {"div", "section", "article", "aside", "details", "figure", "center", "dl"}
_BLOCKS = {"p", "ul", "ol", "pre", "hr", "table", "blockquote", "summary", "figcaption", "dt", "dd"}
_BLOCKS |= {*HEADINGS, *WRAPPERS}
_EMPHASIS = {"mark": "**", "strong": "**", "b": "**", "em": "*", "i": "*"}
_KNOWN = {"a", "br", "img", "code", "span", "u", "sup", "sub", "small", "font", "mark", "li"}
_KNOWN |= {"strike", "ins", "abbr", "kbd", "cite", "q", "big", "tt"}
_KNOWN |= {"s", "del", "thead", "tbody", "tfoot", "tr", "th", "td", "caption", "colgroup", "col"}
_KNOWN |= {*_BLOCKS, *_EMPHASIS}
_SELF_ENDING = {"br", "hr", "img", "col", "p", "li", "tr", "th", "td", "dt", "dd"}
# One that a scenario would take for the start of a value.
_DOLLAR = re.compile(r"\$(?=\$|[^\W\d])")
_DEEPEST = 300
_BREAK = "\0"
_RAISED = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
_LOWERED = str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋")


def parse_html(html: str) -> Element:
    depth = 0

    def unless_known(tag: re.Match[str]) -> str:
        nonlocal depth
        # <your name> and <a model> are words, where a browser would see a tag.
        is_bare = tag[2].strip(" /") in ("", "hidden", "open", "markdown")
        is_tag = tag[1].lower() in _KNOWN and (is_bare or "=" in tag[2])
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
    text = re.sub(r"\\(?![^\W_])|`|(?<=\])\(|~(?=~)|<(?=https?:|[\w.+-]+@)", r"\\\g<0>", text)
    text = re.sub(rf"{TIMES.pattern}|(?<= )\*(?= )|(\*)", _escaped, text)
    text = re.sub(r"(?<=[^\W_])_(?=[^\W_])|(_)", _escaped, text)
    return re.sub(r"&(?=#?\w+;)", "&amp;", text)


def as_scenario_text(text: str) -> str:
    """Also keeps $name from being a value and [[name]] from being a reference."""
    text = _DOLLAR.sub("$$", as_markdown(text))
    return re.sub(r"\[{2,}", lambda run: r"\[" * len(run[0]), text)


def cell_text(typed: str) -> str:
    """A spreadsheet's cell may have emphasis, links and lists. The rest is meant as typed."""
    text = re.sub(r"(?m)^(?=>|#+ )|(?<!\\)\[(?=\[)|(?<=\[)\[", r"\\\g<0>", _DOLLAR.sub("$$", typed))
    text = re.sub(r"&(?=#?\w+;)", "&amp;", text)
    return re.sub(r"(?<=\S) *\n(?=[^\n])(?! *(?:[-+*]|[0-9]+[.)]) )", "  \n", text)


def as_forum_text(text: str) -> str:
    """Escapes all that forums and wikis could read as Markdown, HTML, sums or strike-through."""
    marks = r"[\\`$~\[]|<(?! )|&(?=#?\w+;)|(?<=\])\(|(?<! )\*|\*(?! )|(?<![^\W_])_|_(?![^\W_])"
    return re.sub(marks, r"\\\g<0>", text)


def to_markdown(element: Element, escaping: Escape) -> str:
    """The contents of an element."""
    return "\n\n".join(filter(None, _blocks(element, escaping)))


def table_rows(table: Element) -> list[Element]:
    return [*table.findall("tr"), *table.findall("*/tr")]


def table_cells(table: Element) -> list[list[Element]]:
    """Each in its column. A cell that spans rows is repeated; one that spans columns is padded."""
    grid: list[dict[int, Element]] = [{} for _ in table_rows(table)]
    for at, row in enumerate(table_rows(table)):
        column = 0
        for cell in (one for one in row if one.tag in ("td", "th")):
            while column in grid[at]:
                column += 1
            across, down = (_span(cell, key) for key in ("colspan", "rowspan"))
            for below in grid[at : at + down]:
                below |= {column + n: Element("td") if n else cell for n in range(across)}
    return [[row.get(n, Element("td")) for n in range(max(row, default=-1) + 1)] for row in grid]


def _span(cell: Element, key: str) -> int:
    written = cell.get(key, "")
    return min(int(written), 100) if re.fullmatch("[1-9][0-9]{0,5}", written) else 1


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
            run += _marked(child, escaping, marks=not _is_inside_word(run, child))
        run += escaping(child.tail or "")
    yield _paragraph(run)


def _is_inside_word(before: str, element: Element) -> bool:
    """Stars there would be taken for arithmetic, and printed."""
    neighbours = before[-1:], (element.tail or "")[:1]
    return element.tag in ("em", "i") and any(map(str.isalnum, neighbours))


def _paragraph(run: str) -> str:
    lines = [" ".join(line.split()) for line in run.split(_BREAK)]
    # A line that starts like a list, a heading, a quotation or a rule is none of them.
    opening = r"^(?:[0-9]+(?=[.)](?: |$))|(?=(?:[-+*]|#+)(?: |$)|>|[-*|][-*|: ]*$))"
    text = "  \n".join(re.sub(opening, r"\g<0>\\", line) for line in lines).strip()
    text = re.sub(r"(?m)^[=:](?=[-=|: ]*$)", lambda sign: f"&#{ord(sign[0])};", text)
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
        rows = [[to_markdown(cell, escaping) for cell in row] for row in table_cells(element)]
        captions = [to_markdown(caption, escaping) for caption in element.findall("caption")]
        return "\n\n".join([*captions, pipe_table(rows, line_break=" ")] if any(rows) else captions)
    text = to_markdown(element, escaping)
    if element.tag == "blockquote":
        return "\n".join(f"> {line}" if line else ">" for line in text.split("\n"))
    if element.tag in HEADINGS and text:
        return f"{'#' * max(2, int(element.tag[1]))} " + re.sub("#$", r"\\#", text)
    return text


def _list(element: Element, escaping: Escape) -> str:
    start = element.get("start", "")
    texts = [to_markdown(item, escaping) for item in element]
    # Dashes before numbers could be taken for minuses.
    bullet = "*" if all(starts_with_figure(text) for text in texts) else "-"
    items = []
    for at, (item, text) in enumerate(zip(element, texts, strict=True)):
        number = (int(start[:9]) if start.isdecimal() else 1) + at
        marker = item.get("data-marker") or (bullet if element.tag == "ul" else f"{number}.")
        items.append(list_item(marker, re.sub(r"\n\n(?=(?:[-*]|1\.) )", "\n", text, count=1)))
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
        caption, file = " ".join(element.get("alt", "").split()), element.get("data-file")
        if file and marks:
            return f"![{escaping(caption.replace('[', '(').replace(']', ')'))}]({file})"
        return escaping(caption)
    text = _inline(element, escaping, marks=marks)
    if element.tag in ("sup", "sub"):
        # Run in, the 2 of 10² would make 102.
        return text.translate(_RAISED if element.tag == "sup" else _LOWERED)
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
    mark = "~~" if element.tag in ("s", "del", "strike") else _EMPHASIS.get(element.tag, "")
    return text.replace(words, f"{mark}{words}{mark}", 1)


def _verbatim(code: str, escaping: Escape) -> str:
    """A backslash is printed in code, so it cannot keep brackets apart there."""
    if escaping is not as_scenario_text:
        return code
    return re.sub(r"\[(?=\[)", "[ ", _DOLLAR.sub("$$", code))
