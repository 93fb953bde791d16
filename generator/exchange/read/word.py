"""A Word file as Markdown, by way of mammoth's HTML."""

import re
from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile
from zlib import error as ZlibError

import mammoth

from ..markup import as_forum_text, parse_html, plain_text, to_markdown
from .document import check_length
from .imported import ImportedScenario
from .pictures import set_aside
from .source import SourceText, opening
from .word_numbers import LABEL, W, write_numbers

MAX_BYTES = 50_000_000
MAX_TEXT_BYTES = 5_000_000

_STYLES = "\n".join(
    (
        "p[style-name='Title'] => h1:fresh",
        "p[style-name='Subtitle'] => p:fresh > em",
        *(f"p[style-name='heading {n}'] => h{min(n + 1, 6)}:fresh" for n in range(1, 10)),
        *(f"p[style-name='{n}'] => blockquote > p:fresh" for n in ("Quote", "Intense Quote")),
        "r[style-name='Emphasis'] => em",
    )
)
_TEXT_PARTS = ("word/document.xml", "word/footnotes.xml", "word/endnotes.xml")


def word_source(draft: ImportedScenario) -> SourceText:
    """Word has no lines, so each paragraph, list or table counts as one."""
    try:
        with ZipFile(draft.file) as package:
            converted = mammoth.convert_to_html(
                _as_shown(draft, package), style_map=_STYLES, include_embedded_style_map=False
            )
    except (BadZipFile, ZlibError, ExpatError, ParseError, LookupError, ValueError, RuntimeError):
        hint = "Open it in your word processor, and save it again as .docx with no password."
        raise draft.refusal(1, "This is not a whole Word file.", hint) from None
    except OSError as error:
        raise draft.refusal(1, f"This file cannot be read: {error.strerror or error}.") from None
    for message in sorted({one.message for one in converted.messages}):
        if " style" not in message:
            draft.skipped(1, f"Part of this file cannot be read. {message}")
    body = parse_html(set_aside(draft, converted.value))
    _bring_in_notes(draft, body)
    _lift_numbers(body)
    blocks = [f"{_markdown(block)}\n" for block in body]
    numbers = [n for n, text in enumerate(blocks, 1) for _ in text.split("\n")]
    source = SourceText(draft, "\n".join(blocks), numbers or [1])
    check_length(source)
    return source


def _as_shown(draft: ImportedScenario, package: ZipFile) -> BytesIO:
    """mammoth would print hidden text, and count each list from 1."""
    sizes = {one.filename: one.file_size for one in package.infolist()}
    text = sum(size for name, size in sizes.items() if name.endswith((".xml", ".rels")))
    if sum(sizes.values()) > MAX_BYTES or text > MAX_TEXT_BYTES:
        message = f"A Word file can unpack to {MAX_BYTES:,} bytes, with {MAX_TEXT_BYTES:,} of text."
        raise draft.refusal(1, message, "Import one scenario at a time.")

    def part(name: str) -> Element:
        return fromstring(package.read(name)) if name in sizes else Element("none")

    for name in sorted(sizes):
        if found := re.fullmatch(r"word/(comment|header|footer)s?[0-9]*\.xml", name):
            for words in filter(None, map(_words, part(name))):
                draft.skipped(1, f"The {found[1]} '{opening(words)}' is left out.")
    styles = part("word/styles.xml")
    with ZipFile(shown := BytesIO(), "w") as copy:
        for name in sizes:
            if name not in _TEXT_PARTS:
                copy.writestr(name, package.read(name))
                continue
            root = part(name)
            _drop_hidden(draft, root, styles)
            write_numbers(root, part("word/numbering.xml"), styles)
            copy.writestr(name, tostring(root))
    return shown


def _words(element: Element) -> str:
    return "".join(one.text or "" for one in element.iter() if one.tag in (W + "t", W + "delText"))


def _vanishes(properties: Element | None) -> bool:
    flag = None if properties is None else properties.find(f"{W}rPr/{W}vanish")
    return flag is not None and flag.get(W + "val") not in ("0", "false", "off")


def _drop_hidden(draft: ImportedScenario, root: Element, styles: Element) -> None:
    hiding = {style.get(W + "styleId") for style in styles if _vanishes(style)}
    for _ in range(10):
        heirs = (one for one in styles if hiding.intersection(_values(one, "basedOn")))
        hiding |= {style.get(W + "styleId") for style in heirs}
    for line, block in enumerate(root.iterfind("*/*"), 1):
        for paragraph in list(block.iter(W + "p")):
            is_hidden = bool(hiding.intersection(_values(paragraph, "pPr/" + W + "pStyle")))
            runs = [
                run
                for run in paragraph.iter(W + "r")
                if is_hidden
                or _vanishes(run)
                or hiding.intersection(_values(run, "rPr/" + W + "rStyle"))
                or run.find(W + "delText") is not None
            ]
            if words := opening("".join(map(_words, runs))):
                draft.skipped(line, f"'{words}' is hidden or deleted, so it is left out.")
            for run in runs:
                run.clear()


def _values(element: Element, path: str) -> Iterator[str | None]:
    return (one.get(W + "val") for one in element.iterfind(W + path))


def _bring_in_notes(draft: ImportedScenario, body: Element) -> None:
    """Each footnote goes in brackets, where it is cited."""
    notes: dict[str, str] = {}
    for listed in body.findall("ol"):
        if re.match("(?:foot|end)note-", listed[0].get("id", "")):
            notes |= {f"#{note.get('id')}": plain_text(note).removesuffix(" ↑") for note in listed}
            body.remove(listed)
    for line, block in enumerate(body, 1):
        for mark in list(block.iter("sup")):
            if len(mark) and (note := notes.get(mark[0].get("href", ""))):
                mark.tag, mark.text, mark[:] = "span", f" ({note})", []
                draft.guessed(line, "This footnote is now in brackets, where it was cited.")


def _lift_numbers(body: Element) -> None:
    for listed in body.iter("ol"):
        for item in listed:
            found = re.match(f"{LABEL}([0-9]+[.)]){LABEL}", item.text or "")
            # Other labels, such as letters, stay in the text.
            item.set("data-marker", found[1] if found else "-")
            if found and (len(item) or found[0] != item.text):
                item.text = (item.text or "")[found.end() :]
            elif found:
                # A number alone, as in a table's first column, is its own text.
                listed.tag, item.tag = "div", "p"
    for element in body.iter():
        element.text = re.sub(f"{LABEL}(.*?){LABEL}", r"\1 ", element.text or "")
        if element.tag == "img":
            # Word does not show a picture's description, and often makes it up.
            element.attrib |= {"alt": "", "data-file": element.get("src", "")}


def _markdown(block: Element) -> str:
    if block.tag == "table":
        # Markdown's own tables cannot hold lists, or cells that span.
        return tostring(block, "unicode", method="html").replace("\n", " ")
    holder = Element("div")
    holder.append(block)
    text = to_markdown(holder, as_forum_text)
    return text.removeprefix("#") if block.tag == "h1" else text
