"""An author's Markdown as HTML in which their text can only ever be text, and is all there."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from html import unescape
from html.entities import html5
from xml.etree.ElementTree import Element, SubElement

import markdown
from markdown.blockprocessors import BlockProcessor
from markdown.extensions.tables import TableProcessor
from markdown.inlinepatterns import (
    AutolinkInlineProcessor,
    InlineProcessor,
    LinkInlineProcessor,
    SimpleTagInlineProcessor,
)
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString
from markupsafe import Markup

from ..load.labels import SPACE_BEFORE_SIGN
from ..model.outline import VALUE_MARK, ItemList, Part, Quotation, outline

# Unicode sets these aside for a program's own use. They stand in for what Markdown must not touch.
_STAR, SLOT_START, SLOT_END, _AMPERSAND = "\ufdd0", "\ufdd2", "\ufdd3", "\ufdd4"
STAND_INS = re.compile("[\ufdd0-\ufdd4]")
# The stars of D6*round, (a + b)*2 and 2**3 are arithmetic, not emphasis.
TIMES = re.compile(
    rf"""(?:(?<=[^\W_]|[)\]%″{SLOT_END}])|(?<=[0-9]["”]))\*"""
    rf"(?=[^\W_]|[($\[{VALUE_MARK}{SLOT_START}]|[-−+.][0-9])"
    r"|(?<=[0-9])\*\*(?=[0-9])"
)
WEB_ADDRESS = re.compile(r"(?i)(?:https?://|mailto:)(\S+)")
_DIVIDER = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+")


def typeset(text: str) -> str:
    """Inch marks, minus signs, apostrophes and quotes, however they were typed."""
    text = re.sub(r"(?<!\w)'(?=\w)", "‘", re.sub(r"(?<=[0-9½])(?:''|’’)", "″", text))
    quoted = is_low = False

    def mark(found: re.Match[str]) -> str:
        nonlocal quoted, is_low
        if found[0] == "„":
            quoted = is_low = True
            return found[0]
        before, after = text[: found.start()][-40:], text[found.end() :]
        measured = re.search(r"(?:[0-9½]|\$\w+)$", before)
        # Inside quotes, a mark after a number closes them unless another mark will.
        closer = '["”“]' if is_low else '["”]'
        if measured and (not quoted or re.match(rf'[^"“”„\n]*[^\s0-9½(]{closer}', after)):
            return "″"
        if is_low:
            # German closes with the mark that English opens with.
            quoted = is_low = False
            return found[0].replace('"', "“")
        quoted = found[0] == "“" or (found[0] == '"' and not quoted)
        return "“" if quoted else "”"

    text = re.sub('["“”„]', mark, text).replace("'", "’")
    text = SPACE_BEFORE_SIGN.sub("\u00a0", text)
    text = re.sub(r"(?<=[0-9]) (?=[cm]m\b)", "\u00a0", text)
    text = re.sub(r"(?<=[0-9″]) × (?=[0-9])", "\u00a0×\u00a0", text)
    text = re.sub(r"(?<![^\s(])-(?=[0-9])", "−", text)
    # A minus sign stays on the line of what it is taken from.
    return re.sub(r"(?<=\S) − ?", lambda found: found[0].replace(" ", "\u00a0"), text)


@lru_cache(maxsize=8192)
def to_html(text: str) -> str:
    """Every tag is the converter's own, and the only address that it writes is a web link's."""
    text = TIMES.sub(lambda stars: _STAR * len(stars[0]), text)
    text = re.sub(r"&(#?\w+;)", lambda at: at[0] if _is_entity(at[0]) else _AMPERSAND + at[1], text)
    html = _converter().reset().convert(text)
    return html.replace(_STAR, "*").replace(_AMPERSAND, "&amp;")


def on_one_line(html: str) -> str:
    """The words alone, with the numbers and bullets that lists would show."""
    counts: list[int] = []

    def marker(tag: re.Match[str]) -> str:
        if tag[0] != "<li>":
            counts[:] = counts[:-1] if tag[1] else [*counts, int(tag[0] == "<ol>")]
            return " "
        counts[-1] += bool(counts[-1])
        return f" {counts[-1] - 1}. " if counts[-1] else " • "

    return Markup(re.sub("<(/?)[ou]l>|<li>", marker, html)).striptags()


def column_shares(rows: Sequence[Sequence[str]]) -> list[float]:
    """In hundredths, by what each column holds. The page's tables never grow to fit."""
    needs = [max(map(_room_for, column)) for column in zip(*rows, strict=False)]
    return [1000 * need // sum(needs) / 10 for need in needs]


def _room_for(cell: str) -> int:
    longest = max(map(len, cell.split()), default=0)
    return 2 + min(max(4, longest, len(cell) // 3), 30)


def _is_entity(typed: str) -> bool:
    if re.fullmatch("&#(?:[0-9]{1,7}|[xX][0-9a-fA-F]{1,6});", typed):
        return unescape(typed) not in ("", "\ufffd")
    return typed[1:] in html5


class _Outline(BlockProcessor):
    """Lays out the whole text's lists and quotations, and hands back what lies between them."""

    def test(self, parent: Element, block: str) -> bool:
        return not self.parser.state

    def run(self, parent: Element, blocks: list[str]) -> None:
        text = "\n\n".join(blocks).strip("\n")
        blocks.clear()
        self.parser.state.set("outlined")
        try:
            self._add(parent, outline(text))
        finally:
            self.parser.state.reset()

    def _add(self, parent: Element, parts: Sequence[Part]) -> None:
        for part in parts:
            if isinstance(part, Quotation):
                self._add(SubElement(parent, "blockquote"), part.parts)
            elif isinstance(part, ItemList):
                (self._add_as_typed if part.is_literal else self._add_list)(parent, part)
            elif len(parts) == 1 and re.fullmatch("[-*_ ]+|# .*", part):
                # With nothing to divide or to head, these are signs.
                SubElement(parent, "p").text = part
            else:
                self.parser.parseChunk(parent, _tables_set_apart(part))

    def _add_list(self, parent: Element, listed: ItemList) -> None:
        holder = SubElement(parent, "ol" if listed.items[0].marker == "1." else "ul")
        for item in listed.items:
            self._add(element := SubElement(holder, "li"), item.parts)
            if not listed.is_loose and len(element) and element[0].tag == "p":
                element.text = element[0].text
                del element[0]

    def _add_as_typed(self, parent: Element, listed: ItemList) -> None:
        for item in listed.items:
            self._add(element := Element("div", {"class": "item"}), item.parts)
            if not len(element) or element[0].tag != "p":
                element.insert(0, Element("p"))
            element[0].text = f"{item.marker.replace('*', _STAR)} {element[0].text or ''}"
            parent.append(element[0] if len(element) == len(listed.items) == 1 else element)


def _tables_set_apart(text: str) -> str:
    """Authors start a table straight after a sentence; Markdown wants an empty line there."""
    lines, in_table = text.split("\n"), False
    for at, line in enumerate(lines):
        if not in_table and at and "|" in lines[at - 1] and _DIVIDER.fullmatch(line):
            lines[at - 1], in_table = f"\n{lines[at - 1]}", True
        in_table = in_table and bool(line.strip())
    return "\n".join(lines)


class _Table(TableProcessor):
    """As wide as its widest row, where Markdown would drop the cells beyond the headings."""

    def test(self, parent: Element, block: str) -> bool:
        return super().test(parent, block) and bool(_DIVIDER.fullmatch(block.split("\n", 2)[1]))

    def run(self, parent: Element, blocks: list[str]) -> None:
        width = max(row.count("|") + 1 for row in blocks[0].split("\n"))
        named, self.separator = len(self.separator), "-" * width
        super().run(parent, blocks)
        table = parent[-1]
        rows = list(table.iter("tr"))
        used = max([named, *(at + 1 for row in rows for at, cell in enumerate(row) if cell.text)])
        for row in rows:
            del row[used:]
        head, body = table
        if any(cell.text for cell in rows[0]):
            return
        # Word processors leave the headings empty, and set the true ones in bold below them.
        if len(body) > 1 and all(re.fullmatch(r"|\*\*.+\*\*", one.text or "") for one in body[0]):
            for heading, cell in zip(rows[0], body[0], strict=True):
                heading.text = cell.text
            del body[0]
        else:
            table.remove(head)


class _WebLink(LinkInlineProcessor):
    """Brackets that hold anything but a web address are printed as they are."""

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element | None, int | None, int | None]:
        link, start, end = super().handleMatch(m, data)
        if not isinstance(link, Element) or not WEB_ADDRESS.fullmatch(link.attrib["href"]):
            return None, None, None
        return (None, None, None) if "title" in link.attrib else (link, start, end)


class _MailLink(InlineProcessor):
    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element, int, int]:
        link = Element("a", href=f"mailto:{m[1]}")
        link.text = AtomicString(m[1])
        return link, m.start(), m.end()


class _ForHandouts(Treeprocessor):
    def run(self, root: Element) -> None:
        for element in list(root.iter()):
            if re.fullmatch("h[1-6]", element.tag):
                # Headings in a text rank below the handout's own.
                element.tag = f"h{min(int(element.tag[1]) + 3, 6)}"
            elif element.tag == "a":
                _add_address(element)
            elif element.tag == "table":
                _add_widths(element)


def _add_address(link: Element) -> None:
    """For printing, unless the link's words give it already."""
    link.set("href", link.attrib["href"].replace("’", "'"))
    link.set("rel", "noopener noreferrer")
    address = WEB_ADDRESS.sub(r"\1", link.attrib["href"]).rstrip("/")
    if address not in "".join(link.itertext()):
        link.set("data-address", address)


def _add_widths(table: Element) -> None:
    rows = [["".join(cell.itertext()).strip() for cell in row] for row in table.iter("tr")]
    table.set("class", "own")
    table.insert(0, columns := Element("colgroup"))
    columns.extend(Element("col", style=f"width: {share}%") for share in column_shares(rows))


@cache
def _converter() -> markdown.Markdown:
    converter = markdown.Markdown(output_format="html")
    converter.ESCAPED_CHARS += ["|", "~", "<"]
    blocks, inline = converter.parser.blockprocessors, converter.inlinePatterns
    # Without these, <anything in angle brackets> and [1]: a note are printed as typed.
    converter.preprocessors.deregister("html_block")
    for name in ("reference", "olist", "ulist", "indent", "quote"):
        blocks.deregister(name)
    for name in ("html", "entity", "reference", "short_reference"):
        inline.deregister(name)
    for name in ("image_link", "image_reference", "short_image_ref"):
        inline.deregister(name)
    blocks.register(_Outline(converter.parser), "outline", 200)
    blocks.register(_Table(converter.parser, {"use_align_attribute": False}), "table", 75)
    # "#1 is it" and "# of models" are sentences, and one dash under a line does not head it.
    blocks["hashheader"].RE = re.compile(  # type: ignore[attr-defined]
        r"(?:^|\n)(?!# [a-z])(?P<level>#{1,6}) +(?P<header>\S.*?)(?: (?P=level))? *(?:\n|$)"
    )
    blocks["setextheader"].RE = re.compile(r".+\n(?:={3,}|-{3,}) *(?:\n|$)")  # type: ignore[attr-defined]
    inline.register(_WebLink(r"\[", converter), "link", 160)
    inline.register(AutolinkInlineProcessor(r"<(https?://[^<>\s]+)>", converter), "autolink", 120)
    inline.register(_MailLink(r"<([\w.+-]+@[\w-]+\.[\w.-]+)>", converter), "automail", 110)
    struck = SimpleTagInlineProcessor(r"(?<!~)(~~)([^\s~](?:[^~]*[^\s~])?)~~(?!~)", "del")
    inline.register(struck, "struck", 65)
    converter.treeprocessors.register(_ForHandouts(converter), "handouts", -10)
    return converter
