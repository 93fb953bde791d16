"""Writes SVG in millimetres, using only what WeasyPrint draws as a browser does."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import atan2, cos, dist, hypot, sin, tau
from typing import NamedTuple

from markupsafe import Markup, escape

from ...load.fonts import advances
from ...play.board.polygon import Polygon
from ...play.board.shapes import Blob, Ring, Shape, Triangle, extent

_FONTS = "Handout Text, Handout Signs, Handout Emoji"
# 7.2 pt
LEAST_TEXT = 2.54
# From the middle of a capital down to its baseline, as a share of the type's size.
_BASELINE = 0.31
_DESCENDERS = frozenset("gjpqyQç(),;/")

Point = tuple[float, float]


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def about(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def holding(cls, boxes: Iterable["Rect"]) -> "Rect":
        left, top, right, bottom = zip(*boxes, strict=True)
        return cls(min(left), min(top), max(right), max(bottom))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def size(self) -> Point:
        return self.width, self.height

    def holds(self, x: float, y: float) -> bool:
        return self.left - 0.01 <= x <= self.right + 0.01 and (
            self.top - 0.01 <= y <= self.bottom + 0.01
        )

    def gap_to(self, other: "Rect") -> float:
        across = max(0, self.left - other.right, other.left - self.right)
        return hypot(across, max(0, self.top - other.bottom, other.top - self.bottom))

    def meets(self, other: "Rect") -> bool:
        return not self.gap_to(other)

    def nearest(self, x: float, y: float) -> Point:
        return min(max(x, self.left), self.right), min(max(y, self.top), self.bottom)

    def crossing(self, start: Point, end: Point) -> tuple[float, float] | None:
        """The shares of the way along a line between which it is inside."""
        near, far = 0.0, 1.0
        for n in (0, 1):
            shares = [(side - start[n]) / (end[n] - start[n] or 1e-9) for side in self[n::2]]
            near, far = max(near, min(shares)), min(far, max(shares))
        return (near, far) if near < far else None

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
    """WeasyPrint would parse the default size of type and width of stroke for each element."""
    return Markup(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.4g}mm" height="{height:.4g}mm" '
        f'viewBox="0 0 {width:.4g} {height:.4g}" font-size="{LEAST_TEXT}" stroke-width="0" '
        f'font-family="{_FONTS}" font-weight="bold" text-anchor="middle" {attributes}>{body}</svg>'
    )


def stroke(path: str, width: float, ink: str = "#000", extra: str = "", fill: str = "none") -> str:
    return path and f'<path d="{path}" fill="{fill}" stroke="{ink}" stroke-width="{width}"{extra}/>'


def clip_path(key: str, path: str) -> str:
    return f'<clipPath id="{key}"><path d="{path}"/></clipPath>'


def clipped(drawing: str, *keys: str) -> str:
    opening = "".join(f'<g clip-path="url(#{key})">' for key in keys)
    return opening + drawing + "</g>" * len(keys)


def filled(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def dashed(pattern: str) -> str:
    return f' stroke-dasharray="{pattern}"'


def line(*points: Point) -> str:
    """Level and upright steps are the quickest for WeasyPrint to read."""
    path, before = "", ("", "")
    for x, y in ((f"{x:.2f}", f"{y:.2f}") for x, y in points):
        step = f"H{x}" if y == before[1] else f"V{y}" if x == before[0] else f"L{x} {y}"
        path, before = path + step if path else f"M{x} {y}", (x, y)
    return path


def along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def rectangle(box: Rect) -> str:
    return f"M{box.left:.2f} {box.top:.2f}H{box.right:.2f}V{box.bottom:.2f}H{box.left:.2f}Z"


def text(
    lines: Sequence[str],
    x: float,
    y: float,
    size: float,
    turn: float = 0,
    colour: str = "#000",
    *,
    is_light: bool = False,
) -> str:
    """Centred on a point."""
    extra = f' transform="rotate({turn} {x:.2f} {y:.2f})"' if turn else ""
    extra += ' font-weight="normal"' * is_light
    first = y + size * (_BASELINE - (len(lines) - 1 + tail(lines[-1])) / 2)
    return "".join(
        f'<text x="{x:.2f}" y="{first + n * size:.2f}" font-size="{size:.3g}" '
        f'fill="{colour}"{extra}>{escape(words)}</text>'
        for n, words in enumerate(lines)
    )


def tail(words: str) -> float:
    """How far they hang below the room of a line of capitals, as a share of the type's size."""
    return 0.16 * (not _DESCENDERS.isdisjoint(words))


def text_width(words: str, size: float) -> float:
    widths = advances(bold=True)
    return size * sum(widths.get(ord(character), 1.0) for character in words)


@lru_cache(maxsize=2000)
def line_count(words: str, size: float, width: float) -> int:
    """Of a paragraph in the regular face, which is a little narrower than the bold."""
    lines, left = 0, 0.0
    for word in filter(None, words.split(" ")):
        wide = text_width(word, size * 0.95)
        if wide > left:
            lines, left = lines + 1, width
        left -= wide + size / 5
    return lines


def arrow(start: Point, end: Point, *, both: bool = True) -> str:
    """The path of a dimension line, to be filled, with a head at its end or at both."""
    size, path = min(1.3, dist(start, end) / 3), line(start, end)
    for (x, y), (from_x, from_y) in ((end, start), (start, end))[: 1 + both]:
        back = atan2(from_y - y, from_x - x)
        barbs = ((0.3, 0), (size, -0.3), (size, 0.3))
        path += line(*((x + far * cos(back + by), y + far * sin(back + by)) for far, by in barbs))
        path += "Z"
    return path


def outline(frame: Frame, shapes: Iterable[Shape], reach: int = 0, clockwise: bool = True) -> str:
    """Holes run the other way round, since WeasyPrint has no even-odd clipping."""
    path = ""
    for shape in shapes:
        if isinstance(shape, Triangle):
            x, y, across, down = shape
            corners = (x, y), (x + across, y), (x, y + down)
            path += outline(
                frame, [Polygon(corners[:: 1 if across * down > 0 else -1])], reach, clockwise
            )
        elif isinstance(shape, Polygon):
            path += (
                line(*(frame.paper(*at) for at in _grown(shape, reach)[:: 1 if clockwise else -1]))
                + "Z"
            )
        elif isinstance(shape, Ring):
            path += _blob(frame, shape.outer.grown(reach), clockwise)
            if shape.hole.radius > reach:
                path += _blob(frame, shape.hole.grown(-reach), not clockwise)
        else:
            path += _blob(frame, shape.grown(reach), clockwise)
    return path


def _blob(frame: Frame, blob: Blob, clockwise: bool) -> str:
    near, top, far, bottom = frame.around(extent(blob._replace(radius=0)))
    side = radius = blob.radius * frame.scale
    if not clockwise:
        near, far, side = far, near, -radius
    if not radius:
        return rectangle(Rect(near, top, far, bottom))
    turn = f"A{radius:.2f} {radius:.2f} 0 0 {clockwise:d} "
    # Each straight side, which a circle lacks, and the corner after it.
    level, upright = bool(blob.half_width), bool(blob.half_depth)
    path = f"M{near:.2f} {top - radius:.2f}"
    path += f"H{far:.2f}" * level + f"{turn}{far + side:.2f} {top:.2f}"
    path += f"V{bottom:.2f}" * upright + f"{turn}{far:.2f} {bottom + radius:.2f}"
    path += f"H{near:.2f}" * level + f"{turn}{near - side:.2f} {bottom:.2f}"
    return path + f"V{top:.2f}" * upright + f"{turn}{near:.2f} {top - radius:.2f}Z"


def _grown(shape: Polygon, reach: int) -> list[Point]:
    """Each corner becomes an arc, from one side's normal round to the next's."""
    sides = [(start, end) for start, end in shape.sides() if start != end]
    normals = [atan2(start[0] - end[0], end[1] - start[1]) for start, end in sides]
    return [
        (x + reach * cos(to), y + reach * sin(to))
        for ((x, y), _), before, after in zip(sides, (normals[-1], *normals), normals, strict=False)
        for to in (before + (after - before) % tau * part / 8 for part in range(9 if reach else 1))
    ]
