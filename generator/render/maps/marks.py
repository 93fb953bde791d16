"""Draws pieces: black where the rules put them, and white where they are only suggested."""

from typing import NamedTuple

from ...play.board.shapes import Blob
from . import svg
from .svg import Frame, Rect

_LEAST_RADIUS = 0.6
_STRETCH_THICKNESS = 1.3


class Marker(NamedTuple):
    key: str
    # Empty for the only black piece, which the legend can point out without one.
    number: str
    seat: int | None
    blob: Blob
    fixed: bool
    stretch: bool
    # Written after its number, if it is the only one of its kind and needs finding at a glance.
    name: str = ""


def core_and_radius(frame: Frame, mark: Marker) -> tuple[Rect, float]:
    x, y, half_width, half_depth, radius = mark.blob
    size = 2 * half_width * frame.scale, 2 * half_depth * frame.scale
    if not any(size):
        return Rect.about(*frame.paper(x, y), 0, 0), max(radius * frame.scale, _LEAST_RADIUS)
    least = _STRETCH_THICKNESS if mark.stretch else 2 * _LEAST_RADIUS
    # A stretch has no depth, so it is drawn just inside its edge, clear of the edge's name.
    middle = frame.box.grown(-least / 2).nearest(*frame.paper(x, y))
    return Rect.about(*middle, *(max(side, least) for side in size)), 0


def box_of(frame: Frame, mark: Marker) -> Rect:
    core, radius = core_and_radius(frame, mark)
    return core.grown(radius)


def holds_its_number(frame: Frame, mark: Marker) -> bool:
    left, top, right, bottom = box_of(frame, mark)
    needed = svg.text_width(mark.number) + 0.45
    return not mark.number or (bottom - top >= svg.TEXT_HEIGHT and right - left >= needed)


def draw_mark(core: Rect, radius: float, number: str, *, fixed: bool) -> str:
    ink, ground = ("#fff", "#000") if fixed else ("#000", "#fff")
    drawn = svg.stroke(svg.rounded_box(core, radius), 0.25, fill=ground)
    return drawn + (svg.text(number, *core.middle, bold=True, colour=ink) if number else "")


def draw_centre(x: float, y: float) -> str:
    cross = svg.line((x - 1.3, y), (x + 1.3, y)) + svg.line((x, y - 1.3), (x, y + 1.3))
    disc = svg.rounded_box(Rect(x, y, x, y), 0.7)
    return svg.stroke(disc, 0.2, fill="#fff") + svg.stroke(cross, 0.25)
