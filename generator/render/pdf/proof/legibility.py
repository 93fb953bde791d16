"""The printed text can be read: inside the margins, large enough, whole and in our fonts."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..imposition import Slot
from ..job import Fault
from ..paper import MM, PT, Rectangle
from . import problems
from .laid_out import LaidOutPage, Piece
from .printed import Ink

_LEAST_POINTS = 7
_LEAST_POINTS_ON_A_CARD = 9
# No text comes nearer than this to the edge of its page or card, footers included.
_EDGE = 5 * MM
# Sizes are rounded on their way through Pango.
_POINTS_SLACK = 0.02
# Italics and accents reach this far out of their lines, as a share of the font size.
_OVERHANG = 0.3


def check_inks(
    side: int,
    slot: Slot[Any],
    page: LaidOutPage,
    inks: Sequence[Ink],
    foreign: Mapping[bytes, str],
) -> Iterator[Fault]:
    """`inks` are measured from the corner of their own page."""
    printable = (_EDGE, _EDGE, slot.page.width - _EDGE, slot.page.height - _EDGE)
    least_in_body = _LEAST_POINTS_ON_A_CARD if page.flow.is_card else _LEAST_POINTS
    has_body = False

    def fault(problem: problems.Problem, ink: Ink, **details: str) -> Fault:
        piece = min(page.pieces, key=lambda piece: _distance(ink.area, piece.area))
        return problem.at(side, page.flow, piece.box.element, piece.text, **details)

    for ink in inks:
        slack = ink.points * PT * _OVERHANG
        in_body = _within(ink.area, page.area, slack)
        has_body = has_body or in_body
        in_place = in_body or any(_within(ink.area, each.area, slack) for each in page.footers)
        if not in_place:
            yield fault(problems.OUTSIDE, ink)
        elif not _within(ink.area, printable, 0):
            yield fault(problems.NEAR_EDGE, ink, least=f"{_EDGE / MM:g}")
        elif ink.clipped:
            yield fault(problems.CLIPPED, ink)
        least = least_in_body if in_body else _LEAST_POINTS
        if ink.points < least - _POINTS_SLACK:
            yield fault(problems.SMALL, ink, points=f"{ink.points:.3g}", least=str(least))
        if ink.font in foreign:
            yield fault(problems.SYSTEM_FONT, ink, font=foreign[ink.font])
    if not (has_body or page.lines or page.pictures or page.has_fields):
        yield problems.BLANK.at(side, page.flow, None)


def check_glyphs(
    side: int, pages: Sequence[LaidOutPage], printed: str, lacking: set[str]
) -> Iterator[Fault]:
    for character in sorted(lacking):
        name = unicodedata.name(character, f"U+{ord(character):04X}").lower()
        shown = f"'{character}' ({name})" if character.isprintable() else name
        holders = [(page, each) for page in pages for each in page.pieces if character in each.text]
        if not holders and character in printed:
            # The text of an SVG file is not in the HTML.
            holders = [(page, each) for page in pages for each in page.pictures if not each.text]
        for page, piece in holders:
            yield problems.GLYPH.at(side, page.flow, piece.box.element, piece.text, character=shown)


def check_overlaps(side: int, page: LaidOutPage) -> Iterator[Fault]:
    """A table that is too wide for its column stays inside the margins, but covers the next."""

    def baseline(piece: Piece) -> float:
        return float(piece.area[1] + piece.box.baseline)

    for picture in page.pictures:
        for piece in page.upright:
            if min(_shared(picture.area, piece.area)) > piece.box.style["font_size"] / 2:
                yield problems.COVERED.at(side, page.flow, piece.box.element, piece.text)

    pieces = sorted(page.upright, key=baseline)
    baselines = [baseline(piece) for piece in pieces]
    for index, piece in enumerate(pieces):
        size = piece.box.style["font_size"]
        for later in range(index + 1, len(pieces)):
            other, below = pieces[later], baselines[later] - baselines[index]
            if below > size / 2:
                break
            reach = min(size, other.box.style["font_size"]) / 2
            if below < reach < _shared(piece.area, other.area)[0]:
                first = min(piece, other, key=lambda each: each.area[0])
                yield problems.OVERPRINTED.at(side, page.flow, first.box.element, first.text)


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
