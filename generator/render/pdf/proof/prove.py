"""Runs every check over every side of a PDF."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..imposition import SheetSide, Slot
from ..job import PageFault
from . import completeness, legibility
from .laid_out import FontFaults, LaidOutPart
from .read_back import GlyphRun, read_sides


def prove(
    pdf: bytes, sides: Sequence[SheetSide[Any]], parts: Sequence[LaidOutPart], fonts: FontFaults
) -> Iterator[PageFault]:
    pages = {key: page for part in parts for key, page in part.pages.items()}
    first_side: dict[Any, int] = {}
    for number, (side, printed) in enumerate(zip(sides, read_sides(pdf), strict=True)):
        for slot, runs in zip(side.slots, _share_out(printed.runs, side.slots), strict=True):
            page = pages[slot.page]
            yield from legibility.check_runs(number, slot, page, runs, fonts.system_fonts)
            if slot.page not in first_side:
                first_side[slot.page] = number
                yield from legibility.check_overlaps(number, page)
        on_side = [pages[slot.page] for slot in side.slots]
        yield from legibility.check_glyphs(number, on_side, printed.text, fonts.missing)
        yield from completeness.lost_in_print(number, on_side, printed.text)
    for part in parts:
        numbered = [(first_side[key], page) for key, page in part.pages.items()]
        yield from completeness.lost_in_layout(part.shown, numbered)


def _share_out(runs: list[GlyphRun], slots: Sequence[Slot[Any]]) -> list[list[GlyphRun]]:
    """Gives each run of glyphs to the page that it starts on, measured from that page's corner."""
    if len(slots) == 1 and slots[0] == Slot(slots[0].page):
        return [runs]
    shares: list[list[GlyphRun]] = [[] for _ in slots]
    for run in runs:
        areas = [slot.from_sheet(run.area) for slot in slots]
        strays = [
            max(0, -x, x - slot.page.width) + max(0, -y, y - slot.page.height)
            for slot, (x, y, _, _) in zip(slots, areas, strict=True)
        ]
        nearest = strays.index(min(strays))
        shares[nearest].append(run._replace(area=areas[nearest]))
    return shares
