"""All of the HTML's text is in the layout, and all of the layout's text is in the PDF."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from ..job import PageFault
from .laid_out import LaidOutPage
from .problems import CLIPPED, LOST, LOST_PICTURE

# Lines are broken at these, or add them.
_BREAKS = re.compile(r"[\s\u00ad\u200b\u2010-]+")
_PICTURES = ("img", "{http://www.w3.org/2000/svg}svg")
# A digit on a key and the like: one glyph, for which a PDF keeps no text.
_EMOJI_LETTERS = re.compile(".(?=[\ufe0f\u20e3])")
_NOT_LETTERS = re.compile(r"[\W_]+")


def lost_in_layout(
    shown: Sequence[Any], pages: Sequence[tuple[int, LaidOutPage]]
) -> Iterator[PageFault]:
    """Element by element, so that a repeated header cannot make up for a lost row."""
    texts: defaultdict[Any, list[str]] = defaultdict(list)
    last_side: dict[Any, int] = {}
    for side, page in pages:
        for fragment in page.fragments:
            last_side[fragment.element] = side
            if not fragment.is_generated:
                texts[fragment.element].append(fragment.text)
        for fragment in page.shortened:
            yield CLIPPED.at(side, page, fragment)

    drawn = {
        picture.element
        for _, page in pages
        for picture in page.pictures
        if not picture.failed_to_draw
    }
    side, first = pages[0]
    for element in shown:
        side = last_side.get(element, side)
        if element.tag in _PICTURES:
            if element not in drawn:
                yield LOST_PICTURE.in_element(side, first, element)
            continue
        stretches = [element.text or "", *(child.tail or "" for child in element)]
        own, found = "".join(stretches), "".join(texts[element])
        if own != found and _unbroken(own) not in _unbroken(found):
            yield LOST.in_element(side, first, element, _from_first_lost_word(stretches, found))


def lost_in_print(side: int, pages: Sequence[LaidOutPage], printed: str) -> Iterator[PageFault]:
    """By count, as a viewer reads columns in its own order and look-alikes may share a glyph."""
    laid_out = "".join(fragment.text for page in pages for fragment in page.fragments)
    wanted = _letters(_EMOJI_LETTERS.sub("", laid_out))
    if len(wanted) <= len(found := _letters(printed)):
        return
    missing = Counter(wanted) - Counter(found)
    fragments = [(page, fragment) for page in pages for fragment in page.fragments]
    page, fragment = max(
        fragments,
        key=lambda pair: (
            _letters(pair[1].text) not in found,
            (Counter(_letters(pair[1].text)) & missing).total(),
        ),
    )
    yield LOST.at(side, page, fragment)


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
