"""All of the HTML's text is in the layout, and all of the layout's text is in the PDF."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from ..job import Fault
from ..layout import Flow
from ..pictures import SVG
from .laid_out import LaidOutPage
from .problems import CLIPPED, LOST, LOST_PICTURE

# Lines are broken at these, or add them.
_BREAKS = re.compile(r"[\s\u00ad\u200b\u2010-]+")
_GENERATED = re.compile(r"::(?!first-)")
_NOT_LETTERS = re.compile(r"[\W_]+")


def lost_in_layout(flow: Flow, pages: Sequence[tuple[int, LaidOutPage]]) -> Iterator[Fault]:
    """Element by element, so that a repeated header cannot make up for a lost row."""
    texts: defaultdict[Any, list[str]] = defaultdict(list)
    last_side: dict[Any, int] = {}
    for side, page in pages:
        for piece in page.pieces:
            last_side[piece.box.element] = side
            if not _GENERATED.search(piece.box.element_tag or ""):
                texts[piece.box.element].append(piece.text)
        for piece in page.shortened:
            yield CLIPPED.at(side, flow, piece.box.element, piece.text)

    drawn = {
        picture.box.element
        for _, page in pages
        for picture in page.pictures
        if not hasattr(picture.box.replacement, "is_broken")
    }
    side = pages[0][0]
    for element in _shown(flow.root, flow):
        side = last_side.get(element, side)
        if element.tag in ("img", SVG + "svg"):
            if element not in drawn:
                yield LOST_PICTURE.at(side, flow, element)
            continue
        stretches = [element.text or "", *(child.tail or "" for child in element)]
        own, found = "".join(stretches), "".join(texts[element])
        if own != found and _unbroken(own) not in _unbroken(found):
            yield LOST.at(side, flow, element, _from_first_lost_word(stretches, found))


def lost_in_print(side: int, pages: Sequence[LaidOutPage], printed: str) -> Iterator[Fault]:
    """By count, as a viewer reads columns in its own order and look-alikes may share a glyph."""
    wanted = _letters("".join(piece.text for page in pages for piece in page.pieces))
    if len(wanted) <= len(found := _letters(printed)):
        return
    missing = Counter(wanted) - Counter(found)
    pieces = [(page, piece) for page in pages for piece in page.pieces]
    page, piece = max(
        pieces,
        key=lambda pair: (
            _letters(pair[1].text) not in found,
            (Counter(_letters(pair[1].text)) & missing).total(),
        ),
    )
    yield LOST.at(side, page.flow, piece.box.element, piece.text)


def _shown(element: Any, flow: Flow) -> Iterator[Any]:
    """The elements that the stylesheet does not hide on purpose."""
    if not isinstance(element.tag, str):
        return
    style = flow.style_for(element)
    if style["display"] == ("none",):
        return
    if style["visibility"] == "visible":
        yield element
    if element.tag != SVG + "svg":
        for child in element:
            yield from _shown(child, flow)


def _from_first_lost_word(stretches: list[str], found: str) -> str:
    rest = _unbroken(found)
    for words in map(str.split, stretches):
        for index, word in enumerate(words):
            if not rest.startswith(_unbroken(word)):
                return " ".join(words[index:])
            rest = rest[len(_unbroken(word)) :]
    return "".join(stretches)


def _folded(text: str) -> str:
    # Through upper case, as text-transform goes, so that a dotless i agrees with its capital.
    return unicodedata.normalize("NFKD", text).upper().casefold()


def _unbroken(text: str) -> str:
    return _BREAKS.sub("", _folded(text))


def _letters(text: str) -> str:
    return _NOT_LETTERS.sub("", _folded(text))
