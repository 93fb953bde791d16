"""The printed text can be read: inside the margins, large enough, whole and in our fonts."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..imposition import Slot
from ..job import PageFault
from ..paper import MM, PT, Rectangle
from . import problems
from .laid_out import LaidOutPage
from .read_back import GlyphRun

_LEAST_POINTS = 7
_LEAST_POINTS_ON_A_CARD = 9
# No text comes nearer than this to the edge of its page or card, footers included.
_EDGE = 5 * MM
# Sizes are rounded on their way through Pango.
_POINTS_SLACK = 0.02
# Italics and accents reach this far out of their lines, as a share of the font size.
_OVERHANG = 0.3


def check_runs(
    side: int,
    slot: Slot[Any],
    page: LaidOutPage,
    runs: Sequence[GlyphRun],
    system_fonts: Mapping[bytes, str],
) -> Iterator[PageFault]:
    """`runs` are measured from the corner of their own page."""
    printable = (_EDGE, _EDGE, slot.page.width - _EDGE, slot.page.height - _EDGE)
    least_in_body = _LEAST_POINTS_ON_A_CARD if page.is_card else _LEAST_POINTS
    has_body = False

    def fault(problem: problems.Problem, run: GlyphRun, **details: str) -> PageFault:
        fragment = min(page.fragments, key=lambda fragment: _distance(run.area, fragment.area))
        return problem.at(side, page, fragment, **details)

    for run in runs:
        slack = run.points * PT * _OVERHANG
        in_body = _within(run.area, page.area, slack)
        has_body = has_body or in_body
        in_place = in_body or any(_within(run.area, each.area, slack) for each in page.footers)
        if not in_place:
            yield fault(problems.OUTSIDE, run)
        elif not _within(run.area, printable, 0):
            yield fault(problems.NEAR_EDGE, run, least=f"{_EDGE / MM:g}")
        elif run.clipped:
            yield fault(problems.CLIPPED, run)
        least = least_in_body if in_body else _LEAST_POINTS
        if run.points < least - _POINTS_SLACK:
            yield fault(problems.SMALL, run, points=f"{run.points:.3g}", least=str(least))
        if run.font in system_fonts:
            yield fault(problems.SYSTEM_FONT, run, font=system_fonts[run.font])
    if not (has_body or page.lines or page.pictures or page.has_fields):
        yield problems.BLANK.in_element(side, page, None)


def check_glyphs(
    side: int, pages: Sequence[LaidOutPage], printed: str, missing: set[str]
) -> Iterator[PageFault]:
    for character in sorted(missing):
        name = unicodedata.name(character, f"U+{ord(character):04X}").lower()
        shown = f"'{character}' ({name})" if character.isprintable() else name
        holders = [
            (page, each) for page in pages for each in page.fragments if character in each.text
        ]
        if not holders and character in printed:
            # The text of an SVG file is not in the HTML.
            holders = [(page, each) for page in pages for each in page.pictures if not each.text]
        for page, fragment in holders:
            yield problems.GLYPH.at(side, page, fragment, character=shown)


def check_overlaps(side: int, page: LaidOutPage) -> Iterator[PageFault]:
    """A table that is too wide for its column stays inside the margins, but covers the next."""
    for picture in page.pictures:
        for fragment in page.upright:
            if min(_shared(picture.area, fragment.area)) > fragment.font_size / 2:
                yield problems.COVERED.at(side, page, fragment)

    fragments = sorted(page.upright, key=lambda fragment: fragment.baseline)
    for index, fragment in enumerate(fragments):
        size = fragment.font_size
        for other in fragments[index + 1 :]:
            below = other.baseline - fragment.baseline
            if below > size / 2:
                break
            reach = min(size, other.font_size) / 2
            if below < reach < _shared(fragment.area, other.area)[0]:
                first = min(fragment, other, key=lambda each: each.area[0])
                yield problems.OVERPRINTED.at(side, page, first)


def _shared(one: Rectangle, other: Rectangle) -> tuple[float, float]:
    """The width and height that they have in common."""
    return (
        min(one[2], other[2]) - max(one[0], other[0]),
        min(one[3], other[3]) - max(one[1], other[1]),
    )


def _within(inner: Rectangle, outer: Rectangle, slack: float) -> bool:
    return (
        inner[0] >= outer[0] - slack
        and inner[1] >= outer[1] - slack
        and inner[2] <= outer[2] + slack
        and inner[3] <= outer[3] + slack
    )


def _distance(inner: Rectangle, outer: Rectangle) -> tuple[float, float]:
    """How far one sticks out of the other and, to settle a tie, how far apart they begin."""
    beyond = (outer[0] - inner[0], outer[1] - inner[1], inner[2] - outer[2], inner[3] - outer[3])
    return sum(max(0, each) for each in beyond), abs(beyond[0]) + abs(beyond[1])
