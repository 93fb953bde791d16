"""draw.io's labels, which are boxes of HTML, as SVG text in the same place.

The plain text that draw.io gives as a fallback is one line, cut short with dots.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element, SubElement

from ..fonts import advances

SVG = "{http://www.w3.org/2000/svg}"
_HTML = "{http://www.w3.org/1999/xhtml}"
_BLOCKS = {"div", "p"}
_INLINE = {"span", "font", "b", "strong", "i", "em", "u", "a", "br"}
# How much of the spare room comes before the text.
_ALIGNED = {"center": 0.5, "flex-end": 1.0, "right": 1.0}
_LINE_HEIGHT = 1.2
# From the middle of a line down to its baseline, in ems.
_BASELINE = 0.33


@dataclass(frozen=True)
class _Word:
    text: str = ""
    size: float = 12
    colour: str = "#000"
    bold: bool = False
    italic: bool = False
    underlined: bool = False

    @property
    def width(self) -> float:
        widths = advances(bold=self.bold)
        return self.size * sum(widths.get(ord(letter), 1.0) for letter in self.text)


def declarations(element: Element) -> dict[str, str]:
    pairs = (part.partition(":") for part in element.get("style", "").split(";"))
    return {name.strip().lower(): value.strip() for name, _, value in pairs}


def label_as_text(foreign: Element) -> Element | None:
    """None if it is not such a label, or holds more than words: a list or a table, say."""
    if len(foreign) != 1 or len(frame := foreign[0]) != 1:
        return None
    box, inner = declarations(frame), declarations(frame[0])
    tags = {element.tag.removeprefix(_HTML) for element in frame.iter()}
    if not {"padding-top", "margin-left"} <= box.keys() or not tags <= _BLOCKS | _INLINE:
        return None
    styles = [declarations(element) for element in frame.iter()]
    room = _pixels(box.get("width", ""))
    wraps = room > 1 and all(style.get("white-space") != "nowrap" for style in styles[:3])
    lines = _lines(_words(frame, _Word(), 0), room if wraps else float("inf"))
    widths = [sum(word.width for word in line) for line in lines]
    heights = [_LINE_HEIGHT * max(word.size for word in line) for line in lines]
    width = max(widths, default=0)

    def aligned(style: dict[str, str], key: str) -> float:
        return _ALIGNED.get(style.get(key, "").removeprefix("unsafe "), 0)

    left = _pixels(box["margin-left"]) + (room - width) * aligned(box, "justify-content")
    spare = _pixels(box.get("height", "")) - sum(heights)
    top = _pixels(box["padding-top"]) + spare * aligned(box, "align-items")
    corner = f"translate({foreign.get('x', 0)} {foreign.get('y', 0)})"
    label = Element(SVG + "g", transform=f"{foreign.get('transform', '')} {corner}")
    for fill in filter(None, (style.get("background-color") for style in styles[:3])):
        area = {"x": left, "y": top, "width": width, "height": sum(heights), "fill": fill}
        SubElement(label, SVG + "rect", {key: str(value) for key, value in area.items()})
    for line, line_width, height in zip(lines, widths, heights, strict=True):
        x = left + (width - line_width) * aligned(inner, "text-align")
        y = top + height / 2 + _BASELINE * height / _LINE_HEIGHT
        text = SubElement(label, SVG + "text", x=str(x), y=str(y), stroke="none")
        for word in line:
            SubElement(text, SVG + "tspan", _attributes(word)).text = word.text
        top += height
    return label


def _pixels(length: str) -> float:
    found = re.fullmatch(r"(-?[0-9]{1,9}(?:\.[0-9]+)?)px", length)
    return float(found[1]) if found else 0


def _words(element: Element, look: _Word, depth: int) -> Iterator[_Word]:
    """With spaces, a \\n for each break, and a \\r where a block starts or ends."""
    tag, style = element.tag.removeprefix(_HTML), declarations(element)
    look = _Word(
        size=_pixels(style.get("font-size", "")) or look.size,
        colour=style.get("color") or element.get("color") or look.colour,
        bold=look.bold or tag in ("b", "strong") or style.get("font-weight") in ("bold", "700"),
        italic=look.italic or tag in ("i", "em") or style.get("font-style") == "italic",
        underlined=look.underlined or tag == "u" or "underline" in style.get("text-decoration", ""),
    )

    def split(text: str | None) -> Iterator[_Word]:
        pieces = re.findall(" |[^ ]+", re.sub(r"[ \t\r\n]+", " ", text or ""))
        return (replace(look, text=piece) for piece in pieces)

    edge = [replace(look, text="\r")] * (tag in _BLOCKS)
    yield from [replace(look, text="\n")] if tag == "br" else edge
    yield from split(element.text)
    for child in element:
        yield from (
            _words(child, look, depth + 1) if depth < 50 else split("".join(child.itertext()))
        )
        yield from split(child.tail)
    yield from edge


def _lines(words: Iterator[_Word], room: float) -> list[list[_Word]]:
    lines: list[list[_Word]] = [[]]
    for word in words:
        line = lines[-1]
        after_space = bool(line) and line[-1].text == " "
        if word.text in "\r\n":
            if line or word.text == "\n":
                line[:] = line[: len(line) - after_space] or [replace(word, text="")]
                lines.append([])
        elif word.text == " ":
            line += [word] * (bool(line) and not after_space)
        elif after_space and sum(one.width for one in (*line, word)) > room:
            line.pop()
            lines.append([word])
        else:
            line.append(word)
    return [line for line in lines if line]


def _attributes(word: _Word) -> dict[str, str]:
    return {
        "font-size": str(word.size),
        "fill": word.colour,
        "font-weight": "bold" if word.bold else "normal",
        "font-style": "italic" if word.italic else "normal",
        "text-decoration": "underline" if word.underlined else "none",
    }
