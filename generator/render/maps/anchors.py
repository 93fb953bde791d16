"""Where an area's letter and its dimension arrows would like to go, best first."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import copysign, cos, hypot, radians, sin

from ...play.board.grid import Grid, near, nth_bit
from ...play.board.grid import inside as wholly_inside
from ...play.board.polygon import Polygon
from ...play.board.shapes import Blob, Outline, Ring, Shape, Triangle, extent
from .areas import Area, Layer
from .svg import Frame, Point

# Millimetres of the area's own ground around a letter's middle. The last finds a mere line.
_CLEARANCES = (9, 6, 4, 3, 2.2, 1.6, 1.2, 0.8, 0.4, 0, -0.5)
_SHARES = (0.5, 0.35, 0.65, 0.2, 0.8, 0.05, 0.95)
_ANGLES = (45, 135, 225, 315, 20, 70, 160, 110, 200, 340, 250, 290, 0, 90, 180, 270)
_SQUARE_ON = (90, 270, 0, 180)

Arrow = tuple[Point, Point]


@lru_cache(maxsize=512)
def letter_points(frame: Frame, area: Area, areas: tuple[Area, ...]) -> list[list[Point]]:
    """For each separate part of the area. Ground that no other area has is preferred."""
    step, (left, top, right, bottom) = round(0.5 / frame.scale), frame.box
    columns, rows = int((right - left) * 2) + 1, int((bottom - top) * 2) + 1
    grid = Grid(step, columns, rows, frame.west, frame.north)
    window = Blob(*grid.point(0), columns * step // 2, rows * step // 2)
    window = window.moved_to(window.x + window.half_width, window.y + window.half_depth)
    others = [other for other in areas if other != area]
    on_top = [other for other in areas[areas.index(area) + 1 :] if other.opaque]
    first, rest = area.layers[0], area.layers[1:]
    parts = [first] if first.outside else [first._replace(shapes=(one,)) for one in first.shapes]
    found = []
    for part in parts:
        layers, points = (part, *rest, Layer((window,))), list[Point]()
        for avoided, least in ((others, 1.2), (on_top, 0), ([], -1)):
            for millimetres in (each for each in _CLEARANCES if each >= least):
                room = round(millimetres / frame.scale)
                free = _covered(grid, layers, room)
                for other in avoided if free else ():
                    free &= ~_covered(grid, other.layers, -room)
                points += [frame.paper(*grid.point(bit)) for bit in _spread(grid, free)]
                if len(points) > 60:
                    break
            if points:
                found.append(points)
                break
    return found


def _covered(grid: Grid, layers: Sequence[Layer], room: int) -> int:
    """The points that are at least `room` inside all the layers; or outside, if it is negative."""
    points, dot = (1 << grid.columns * grid.rows) - 1, Blob(0, 0)
    for shapes, reach, outside in layers:
        reach, own = reach + room if outside else reach - room, 0
        for shape in shapes:
            own |= (near if reach >= 0 else wholly_inside)(grid, dot, shape, reach)
        points &= ~own if outside else own
    return points


def _spread(grid: Grid, points: int) -> Iterator[int]:
    """A few of the points, from the middle outward."""
    for down in _SHARES[:3] if points else ():
        row = nth_bit(points, int(points.bit_count() * down)) // grid.columns
        in_row = (points >> (row * grid.columns)) & ((1 << grid.columns) - 1)
        for across in _SHARES[:5]:
            yield row * grid.columns + nth_bit(in_row, int(in_row.bit_count() * across))


def dimensions(outline: Outline, area: Area) -> Iterator[tuple[int, list[Arrow]]]:
    """Each length worth showing, and the arrows on the board that could show it."""
    if area.gap:
        yield area.gap, [arrow for one in triangles(area) for arrow in _to_diagonal(one, area.gap)]
        return
    for turn, layer in enumerate(area.layers):
        by_length: dict[tuple[int, int], list[Arrow]] = {}
        if layer.reach or area.section == "zones":
            # Each layer starts at another of its shapes, so that the arrows do not bunch.
            for shape in (*layer.shapes[turn:], *layer.shapes[:turn]):
                for n, (length, arrows) in enumerate(_of_shape(outline, shape, layer.reach)):
                    by_length.setdefault((n, length), []).extend(arrows)
        yield from ((length, arrows) for (_, length), arrows in by_length.items())


def triangles(area: Area) -> list[Triangle]:
    return [shape for shape in area.layers[0].shapes if isinstance(shape, Triangle)]


def _to_diagonal(shape: Triangle, gap: int) -> Iterator[Arrow]:
    x, y, across, down = shape
    unit = gap / hypot(across, down)
    out = copysign(down * unit, across), copysign(across * unit, down)
    for share in (0.35, 0.65, 0.2, 0.8, 0.5):
        start = x + across * share, y + down * (1 - share)
        yield start, (start[0] + out[0], start[1] + out[1])


def _of_shape(outline: Outline, shape: Shape, reach: int) -> Iterator[tuple[int, list[Arrow]]]:
    if isinstance(shape, Triangle):
        yield from () if reach else _of_triangle(outline, shape)
    elif isinstance(shape, Polygon):
        # A slanting arrow would be measured wrongly; the legend has the lengths.
        return
    elif isinstance(shape, Ring):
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
        for share in (0, -0.5, 0.5) if boxy else (0,):
            x = core.x + core.half_width * (across / abs(across) if across else share)
            y = core.y + core.half_depth * (down / abs(down) if down else share)
            yield (x + across * start, y + down * start), (x + across * end, y + down * end)


def _of_box(outline: Outline, box: Blob) -> Iterator[tuple[int, list[Arrow]]]:
    left, top, right, bottom = extent(box)
    width, depth, shares = right - left, bottom - top, [0.25, 0.75, 0.33, 0.67, 0.41, 0.59, 0.1]
    if left > 0 and right < outline.width and top > 0 and bottom < outline.depth:
        # Clear of every edge, so its arrows can go outside it.
        shares = [-0.1, 1.1, -0.25, 1.25, *shares]
    if width < outline.width:
        level = [top + depth * share for share in shares]
        yield width, [((left, y), (right, y)) for y in level]
    if depth < outline.depth:
        upright = [left + width * share for share in shares]
        yield depth, [((x, top), (x, bottom)) for x in upright]


def _of_triangle(outline: Outline, shape: Triangle) -> Iterator[tuple[int, list[Arrow]]]:
    x, y, across, down = shape
    inward = hypot(*outline) / 55
    east, south = (inward if side > 0 else -inward for side in (across, down))
    if abs(across) < outline.width:
        yield abs(across), [((x, y + south), (x + across, y + south))]
    if abs(down) < outline.depth:
        yield abs(down), [((x + east, y), (x + east, y + down))]
