"""Writes SVG in millimetres, using only what WeasyPrint draws as a browser does."""

from collections.abc import Iterable, Sequence
from math import atan2, cos, hypot, sin, tau
from typing import NamedTuple

from markupsafe import Markup, escape

from ...load.fonts import advances
from ...play.board.polygon import Polygon
from ...play.board.shapes import Blob, Ring, Shape, Triangle

_FONTS = "Handout Text, Handout Signs, Handout Emoji"
# 7.2 pt
_TEXT_SIZE = 2.54
TEXT_HEIGHT = 2.6
# From the middle of a capital down to its baseline.
_BASELINE = 0.84

Point = tuple[float, float]


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def about(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left - 0.01 <= x <= self.right + 0.01 and (
            self.top - 0.01 <= y <= self.bottom + 0.01
        )

    def nearest(self, x: float, y: float) -> Point:
        return min(max(x, self.left), self.right), min(max(y, self.top), self.bottom)

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)


class Frame(NamedTuple):
    """Shows part of the board in a box on the paper."""

    box: Rect
    # The board's point at the box's top left, and millimetres for each of the board's parts.
    west: int
    north: int
    scale: float

    def paper(self, x: float, y: float) -> Point:
        left, top, *_ = self.box
        return left + (x - self.west) * self.scale, top + (y - self.north) * self.scale

    def around(self, extent: tuple[int, int, int, int]) -> Rect:
        return Rect(*self.paper(*extent[:2]), *self.paper(*extent[2:]))


def document(width: float, height: float, body: str, attributes: str) -> Markup:
    return Markup(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.4g}mm" height="{height:.4g}mm" '
        f'viewBox="0 0 {width:.4g} {height:.4g}" {attributes}>{body}</svg>'
    )


def stroke(path: str, width: float, extra: str = "", fill: str = "none") -> str:
    return f'<path d="{path}" fill="{fill}" stroke="#000" stroke-width="{width}"{extra}/>'


def filled(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def dashed(pattern: str) -> str:
    return f' stroke-dasharray="{pattern}"'


def line(*points: Point) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def rectangle(box: Rect) -> str:
    return f"M{box.left:.2f} {box.top:.2f}H{box.right:.2f}V{box.bottom:.2f}H{box.left:.2f}Z"


def text(
    words: str, x: float, y: float, *, bold: bool = False, turn: int = 0, colour: str = "#000"
) -> str:
    """Centred on a point."""
    extra = ' font-weight="bold"' if bold else ""
    extra += f' transform="rotate({turn} {x:.2f} {y:.2f})"' if turn else ""
    return (
        f'<text x="{x:.2f}" y="{y + _BASELINE:.2f}" font-family="{_FONTS}" '
        f'font-size="{_TEXT_SIZE}" text-anchor="middle" fill="{colour}"{extra}>'
        f"{escape(words)}</text>"
    )


def text_width(words: str) -> float:
    """In bold, which is never narrower than the regular."""
    widths = advances(bold=True)
    return _TEXT_SIZE * sum(widths.get(ord(character), 1.0) for character in words)


def arrow(start: Point, end: Point) -> str:
    """A dimension line, with a head at each end."""
    size = min(1.4, hypot(end[0] - start[0], end[1] - start[1]) / 2.6)
    heads = ""
    for (x, y), (from_x, from_y) in ((start, end), (end, start)):
        back = atan2(from_y - y, from_x - x)
        barbs = [(x + size * cos(back + s), y + size * sin(back + s)) for s in (-0.35, 0.35)]
        heads += line((x, y), *barbs) + "Z"
    return stroke(line(start, end), 0.2) + filled(heads, "#000")


def outline(frame: Frame, shapes: Iterable[Shape], reach: int = 0, clockwise: bool = True) -> str:
    """Holes run the other way round, since WeasyPrint has no even-odd clipping."""
    path = ""
    for shape in shapes:
        if isinstance(shape, Triangle):
            path += _polygon([frame.paper(*at) for at in _triangle(shape, reach)], clockwise)
        elif isinstance(shape, Polygon):
            path += _polygon([frame.paper(*at) for at in _grown(shape, reach)], clockwise)
        elif isinstance(shape, Ring):
            path += _blob(frame, shape.outer.grown(reach), clockwise)
            if shape.hole.radius > reach:
                path += _blob(frame, shape.hole.grown(-reach), not clockwise)
        else:
            path += _blob(frame, shape.grown(reach), clockwise)
    return path


def rounded_box(core: Rect, radius: float, clockwise: bool = True) -> str:
    near, top, far, bottom = core
    side = radius
    if not clockwise:
        near, far, side = far, near, -radius
    turn = f"A{radius:.2f} {radius:.2f} 0 0 {clockwise:d} " if radius else "L"
    return (
        f"M{near:.2f} {top - radius:.2f}H{far:.2f}{turn}{far + side:.2f} {top:.2f}"
        f"V{bottom:.2f}{turn}{far:.2f} {bottom + radius:.2f}"
        f"H{near:.2f}{turn}{near - side:.2f} {bottom:.2f}"
        f"V{top:.2f}{turn}{near:.2f} {top - radius:.2f}Z"
    )


def _blob(frame: Frame, blob: Blob, clockwise: bool) -> str:
    width, depth = 2 * blob.half_width * frame.scale, 2 * blob.half_depth * frame.scale
    core = Rect.about(*frame.paper(blob.x, blob.y), width, depth)
    return rounded_box(core, blob.radius * frame.scale, clockwise)


def _triangle(shape: Triangle, reach: int) -> list[Point]:
    a, b = abs(shape.across), abs(shape.down)
    normal, parts = atan2(a, b), range(9) if reach else range(1)
    ends = [(a, 0, normal * part / 8) for part in parts]
    ends += [(0, b, normal + (atan2(1, 0) - normal) * part / 8) for part in parts]
    points = [(0.0, 0.0), *((x + reach * cos(to), y + reach * sin(to)) for x, y, to in ends)]
    return [(shape.x + x * shape.across / a, shape.y + y * shape.down / b) for x, y in points]


def _grown(shape: Polygon, reach: int) -> list[Point]:
    """Each corner becomes an arc, from one side's normal round to the next's."""
    sides = [(start, end) for start, end in shape.sides() if start != end]
    normals = [atan2(start[0] - end[0], end[1] - start[1]) for start, end in sides]
    return [
        (x + reach * cos(to), y + reach * sin(to))
        for ((x, y), _), before, after in zip(sides, (normals[-1], *normals), normals, strict=False)
        for to in (before + (after - before) % tau * part / 8 for part in range(9 if reach else 1))
    ]


def _polygon(points: Sequence[Point], clockwise: bool) -> str:
    pairs = zip(points, [*points[1:], points[0]], strict=True)
    turning = sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairs)
    return line(*(points if (turning > 0) == clockwise else reversed(points))) + "Z"
