"""The lengths that an area shows, and where their arrows would like to go, best first."""

from collections.abc import Iterator
from math import copysign, cos, hypot, radians, sin
from typing import NamedTuple

from ...play.board.polygon import Polygon
from ...play.board.shapes import Blob, Outline, Ring, Shape, Triangle, extent
from .areas import Area
from .svg import Point

# How far along a zone its arrow may stand. The middle is left for its name.
_SHARES = [share / 100 for n in range(8, 45, 4) for share in (n, 100 - n)]
_ANGLES = (45, 135, 225, 315, 20, 70, 160, 110, 200, 340, 250, 290, 0, 90, 180, 270)
_SQUARE_ON = (90, 270, 0, 180)


class Arrow(NamedTuple):
    start: Point
    end: Point


def dimensions(outline: Outline, area: Area) -> Iterator[tuple[int, list[Arrow]]]:
    """Each length worth showing, and the arrows on the board that could show it."""
    if area.gap:
        corners = [shape for shape in area.layers[0].shapes if isinstance(shape, Triangle)]
        yield area.gap, [arrow for one in corners for arrow in _to_diagonal(one, area.gap)]
        return
    for turn, layer in enumerate(area.layers):
        by_length: dict[tuple[int, int], list[Arrow]] = {}
        if layer.reach or area.section == "zones":
            # Each layer starts at another of its shapes, so that the arrows do not bunch.
            for shape in (*layer.shapes[turn:], *layer.shapes[:turn]):
                for n, (length, arrows) in enumerate(_of_shape(outline, shape, layer.reach)):
                    by_length.setdefault((n, length), []).extend(arrows)
        yield from ((length, arrows) for (_, length), arrows in by_length.items())


def _to_diagonal(shape: Triangle, gap: int) -> Iterator[Arrow]:
    x, y, across, down = shape
    unit = gap / hypot(across, down)
    out = copysign(down * unit, across), copysign(across * unit, down)
    for share in (0.35, 0.65, 0.2, 0.8, 0.5):
        start = x + across * share, y + down * (1 - share)
        yield Arrow(start, (start[0] + out[0], start[1] + out[1]))


def _of_shape(outline: Outline, shape: Shape, reach: int) -> Iterator[tuple[int, list[Arrow]]]:
    if isinstance(shape, Triangle | Polygon):
        # A slanting arrow would be measured wrongly; the legend has the lengths.
        return
    if isinstance(shape, Ring):
        if not reach:
            yield from _of_shape(outline, shape.outer, 0)
            yield from _of_shape(outline, shape.hole, 0)
    elif reach:
        yield reach, list(_radii(shape, shape.radius, shape.radius + reach))
    elif shape.radius:
        yield shape.radius, list(_radii(shape, 0, shape.radius))
    else:
        yield from _of_box(outline, shape)


def _radii(core: Blob, start: int, end: int) -> Iterator[Arrow]:
    boxy = core.half_width or core.half_depth
    for angle in (*_SQUARE_ON, *_ANGLES) if core.half_width and core.half_depth else _ANGLES:
        across, down = round(cos(radians(angle)), 6), round(sin(radians(angle)), 6)
        for share in (0.3, -0.3, 0) if boxy else (0,):
            x = core.x + core.half_width * (across / abs(across) if across else share)
            y = core.y + core.half_depth * (down / abs(down) if down else share)
            yield Arrow((x + across * start, y + down * start), (x + across * end, y + down * end))


def _of_box(outline: Outline, box: Blob) -> Iterator[tuple[int, list[Arrow]]]:
    left, top, right, bottom = extent(box)
    width, depth, shares = right - left, bottom - top, sorted(_SHARES, key=lambda n: n > 0.5)
    if min(width, depth) * 4 <= max(width, depth):
        # First those that are clear of the corners, where two bands overlap.
        shares.sort(key=lambda share: share * max(width, depth) < min(width, depth) * 1.1)
    if left > 0 and right < outline.width and top > 0 and bottom < outline.depth:
        # Clear of every edge, so its arrows can go outside it.
        shares = [-0.1, 1.1, -0.25, 1.25, *shares]
    # A square needs only one of its two.
    arrows: dict[int, list[Arrow]] = {}
    for share in shares:
        x, y = left + width * share, top + depth * share
        if width < outline.width:
            arrows.setdefault(width, []).append(Arrow((left, y), (right, y)))
        if depth < outline.depth:
            arrows.setdefault(depth, []).append(Arrow((x, top), (x, bottom)))
    yield from arrows.items()
