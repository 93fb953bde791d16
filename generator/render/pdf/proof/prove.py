"""Runs every check over every side of a PDF."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ..imposition import Side, Slot
from ..job import Fault
from ..layout import Flow, Typesetter
from ..sheets import from_sheet
from . import completeness, legibility
from .laid_out import read_page
from .printed import Ink, read_sides


def prove(
    pdf: bytes,
    sides: Sequence[Side[Any]],
    flows: Sequence[Flow],
    fonts: Iterable[Any],
    typesetter: Typesetter,
) -> Iterator[Fault]:
    """`fonts` are those that WeasyPrint drew with."""
    pages = {page: read_page(page, flow) for flow in flows for page in flow.pages}
    lacking, foreign = _stand_ins(fonts, typesetter)
    first_side: dict[Any, int] = {}
    for number, (side, printed) in enumerate(zip(sides, read_sides(pdf), strict=True)):
        for slot, inks in zip(side.slots, _share_out(printed.inks, side.slots), strict=True):
            page = pages[slot.page]
            yield from legibility.check_inks(number, slot, page, inks, foreign)
            if slot.page not in first_side:
                first_side[slot.page] = number
                yield from legibility.check_overlaps(number, page)
        on_side = [pages[slot.page] for slot in side.slots]
        yield from legibility.check_glyphs(number, on_side, printed.text, lacking)
        yield from completeness.lost_in_print(number, on_side, printed.text)
    for flow in flows:
        numbered = [(first_side[page], pages[page]) for page in flow.pages]
        yield from completeness.lost_in_layout(flow, numbered)


def _stand_ins(fonts: Iterable[Any], typesetter: Typesetter) -> tuple[set[str], dict[bytes, str]]:
    """The characters that our fonts lack, and the system's fonts that were used without need."""
    lacking: set[str] = set()
    foreign = {}
    for font in fonts:
        lacking.update(map(chr, font.missing))
        if not typesetter.owns(font):
            drawn = "".join("".join(font.to_unicode.values()).split())
            if unknown := {each for each in drawn if not typesetter.has_glyph(each)}:
                lacking |= unknown
            else:
                foreign[font.name.removeprefix(b"/")] = font.family
    return lacking, foreign


def _share_out(inks: list[Ink], slots: Sequence[Slot[Any]]) -> list[list[Ink]]:
    """Gives each ink to the page that it starts on, measured from that page's corner."""
    if len(slots) == 1 and slots[0] == Slot(slots[0].page):
        return [inks]
    shares: list[list[Ink]] = [[] for _ in slots]
    for ink in inks:
        areas = [from_sheet(slot, ink.area) for slot in slots]
        strays = [
            max(0, -x, x - slot.page.width) + max(0, -y, y - slot.page.height)
            for slot, (x, y, _, _) in zip(slots, areas, strict=True)
        ]
        nearest = strays.index(min(strays))
        shares[nearest].append(ink._replace(area=areas[nearest]))
    return shares
