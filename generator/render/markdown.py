"""An author's Markdown as HTML in which their text can only ever be text."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

import markdown
import nh3

# Private-use characters stand in for what Markdown must not touch.
_STAR = "\uf8f0"

_TAGS = {"p", "em", "strong", "ul", "ol", "li", "a", "br", "hr", "code", "pre", "blockquote"}
_TAGS |= {"table", "thead", "tbody", "tr", "th", "td", "h4", "h5", "h6"}
_LIST_ITEM = r" *(?:[-*+]|[0-9]+\.) "


def typeset(text: str) -> str:
    """Inch marks, minus signs, apostrophes and quotes, however they were typed."""
    text = re.sub(r"(?<!\w)'(?=\w)", "‘", re.sub(r"(?<=[0-9½])(?:''|’’)", "″", text))
    quoted = False

    def mark(found: re.Match[str]) -> str:
        nonlocal quoted
        before, after = text[: found.start()][-40:], text[found.end() :]
        measured = re.search(r"(?:[0-9½]|\$\w+)$", before)
        # Inside quotes, a mark after a number closes them unless another mark will.
        if measured and (not quoted or re.match(r'[^"“”\n]*[^\s0-9½(]["”]', after)):
            return "″"
        quoted = found[0] == "“" or (found[0] == '"' and not quoted)
        return "“" if quoted else "”"

    text = re.sub('["“”]', mark, text).replace("'", "’")
    text = re.sub(r"(?<=[0-9]) (?=[cm]m\b)", "\u00a0", text)
    text = re.sub(r"(?<=[0-9″]) × (?=[0-9])", "\u00a0×\u00a0", text)
    return re.sub(r"(?<![^\s(])-(?=[0-9])", "−", text)


@lru_cache(maxsize=8192)
def to_html(text: str) -> str:
    # D6*10 and D3*5 is arithmetic, not emphasis.
    text = re.sub(r"(?<=\w)\*(?=[0-9]|[dD][0-9])", _STAR, text)
    # Authors start a list straight after a sentence; Markdown wants a blank line there.
    text = re.sub(rf"(?m)^(?!{_LIST_ITEM}| )(.+)\n(?= *(?:[-*+]|1\.) )", r"\1\n\n", text)
    html = _converter().reset().convert(text).replace(_STAR, "*")
    # Headings in a text rank below the handout's own.
    html = re.sub(r"<(/?)h([1-6])>", lambda tag: f"<{tag[1]}h{min(int(tag[2]) + 3, 6)}>", html)
    html = nh3.clean(
        html,
        tags=_TAGS,
        attributes={"a": {"href"}, "ol": {"start"}},
        url_schemes={"http", "https", "mailto"},
        url_relative="deny",
    )
    html = re.sub(r'(?s)<a href="([^"]*)"([^>]*)>(.*?)</a>', _with_address, html)
    return re.sub(r"(?s)<table>(.*?)</table>", _with_widths, html)


def _with_address(link: re.Match[str]) -> str:
    """For printing, unless the link's words give it already."""
    address = re.sub("^(https?://|mailto:)", "", link[1]).rstrip("/")
    if address in link[3]:
        return link[0]
    return f'<a href="{link[1]}"{link[2]} data-address="{address}">{link[3]}</a>'


def _with_widths(table: re.Match[str]) -> str:
    rows = [
        [re.sub("<[^>]*>", "", cell) for cell in re.findall(r"(?s)<t[hd]>(.*?)</t[hd]>", row)]
        for row in table[1].split("</tr>")[:-1]
    ]
    columns = "".join(f'<col style="width: {share}%">' for share in column_shares(rows))
    return f'<table class="own"><colgroup>{columns}</colgroup>{table[1]}</table>'


def column_shares(rows: Sequence[Sequence[str]]) -> list[float]:
    """In hundredths, by what each column holds. The page's tables never grow to fit."""
    needs = [max(map(_room_for, column)) for column in zip(*rows, strict=False)]
    return [1000 * need // sum(needs) / 10 for need in needs]


def _room_for(cell: str) -> int:
    longest = max(map(len, cell.split()), default=0)
    return 2 + min(max(4, longest, len(cell) // 3), 30)


@cache
def _converter() -> markdown.Markdown:
    converter = markdown.Markdown(extensions=["tables", "sane_lists"])
    # Without these, <anything in angle brackets> and picture links are printed as typed.
    converter.preprocessors.deregister("html_block")
    converter.parser.blockprocessors.deregister("reference")
    for pattern in ("html", "entity", "image_link", "image_reference", "short_image_ref"):
        converter.inlinePatterns.deregister(pattern)
    # "#1 is it" is a sentence.
    converter.parser.blockprocessors["hashheader"].RE = re.compile(  # type: ignore[attr-defined]
        r"(?:^|\n)(?P<level>#{1,6}) (?P<header>(?:\\.|[^\\])*?)#*(?:\n|$)"
    )
    return converter
