"""Sets of grid points as the bits of one integer, found by comparing squared distances.

Each function answers: on which points can the middle of this footprint go?
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache
from math import ceil, floor, isqrt
from typing import NamedTuple

from .polygon import Polygon, Span, span_inside, span_near
from .shapes import Blob, Ring, Shape, Triangle

# A polygon's corners are not whole numbers, so a limit is moved by this to count as kept.
_HAIR = 1e-6


class Grid(NamedTuple):
    step: int
    columns: int
    rows: int
    left: int = 0
    top: int = 0

    def point(self, bit: int) -> tuple[int, int]:
        row, column = divmod(bit, self.columns)
        return self.left + column * self.step, self.top + row * self.step


def lowest_bit(points: int) -> int:
    return (points & -points).bit_length() - 1


def extent_of(grid: Grid, points: int) -> Blob:
    """The smallest box that holds the points."""
    top, bottom = lowest_bit(points) // grid.columns, (points.bit_length() - 1) // grid.columns
    folded, rows = points >> (top * grid.columns), bottom - top + 1
    while rows > 1:
        rows = (rows + 1) // 2
        folded = (folded >> (rows * grid.columns)) | (folded & ((1 << rows * grid.columns) - 1))
    left, up = grid.point(top * grid.columns + lowest_bit(folded))
    right, down = grid.point(bottom * grid.columns + folded.bit_length() - 1)
    return Blob((left + right) // 2, (up + down) // 2, (right - left) // 2, (down - up) // 2)


def nth_bit(points: int, n: int) -> int:
    """The position of the set bit that has `n` others below it."""
    position = lowest_bit(points)
    points >>= position
    while points > 1:
        half = points.bit_length() // 2
        low = points & ((1 << half) - 1)
        below = low.bit_count()
        if n < below:
            points = low
        else:
            points, n, position = points >> half, n - below, position + half
    return position


@lru_cache(maxsize=4096)
def near(grid: Grid, footprint: Blob, shape: Shape, reach: int, strictly: bool = False) -> int:
    """No further than `reach` from the shape. Strictly nearer than 0 means overlapping it."""
    if isinstance(shape, Ring):
        deep_in_hole = inside(grid, footprint, shape.hole, -reach, not strictly)
        return near(grid, footprint, shape.outer, reach, strictly) & ~deep_in_hole
    if isinstance(shape, Polygon):
        far = footprint.radius + reach + (-_HAIR if strictly else _HAIR)
        box: tuple[float, float] = footprint.half_width, footprint.half_depth
        if far < 0 and not any(box):
            return _rows(grid, lambda y: span_inside(shape.half_planes(), y, box, -far))
        box = max(box[0] + min(far, 0), 0), max(box[1] + min(far, 0), 0)
        return _rows(grid, lambda y: span_near(shape, y, box, max(far, 0)))
    if isinstance(shape, Triangle):
        return _near_triangle(grid, footprint, shape, footprint.radius + reach, strictly)
    across = shape.half_width + footprint.half_width
    down = shape.half_depth + footprint.half_depth
    radius = shape.radius + footprint.radius + reach
    if strictly and radius <= 0:
        # Two points or lines overlap when they coincide.
        across, down = max(across, 1) + radius - 1, max(down, 1) + radius - 1
        return _rounded_box(grid, shape, across, down, 0)
    return _rounded_box(grid, shape, across, down, radius * radius - strictly)


@lru_cache(maxsize=1024)
def inside(
    grid: Grid, footprint: Blob, shape: Shape, slack: int = 0, strictly: bool = False
) -> int:
    """Wholly inside the shape, or sticking out by no more than `slack`."""
    if isinstance(shape, Ring):
        in_hole = near(grid, footprint, shape.hole, -slack, True)
        return inside(grid, footprint, shape.outer, slack) & ~in_hole
    if isinstance(shape, Polygon):
        box, clearance = (footprint.half_width, footprint.half_depth), footprint.radius - slack
        return _rows(grid, lambda y: span_inside(shape.half_planes(), y, box, clearance - _HAIR))
    if isinstance(shape, Triangle):
        return _inside_triangle(grid, footprint, shape, footprint.radius - slack)
    across = shape.half_width - footprint.half_width
    down = shape.half_depth - footprint.half_depth
    radius = shape.radius - footprint.radius + slack
    if radius < 0:
        return _rounded_box(grid, shape, across + radius, down + radius, 0)
    return _rounded_box(grid, shape, across, down, radius * radius - strictly)


def _rounded_box(grid: Grid, middle: Blob, across: int, down: int, squared: int) -> int:
    """The points that overshoot `across` and `down` by a squared distance of at most `squared`."""
    if squared < 0:
        return 0
    step, columns, rows, left, top = grid
    x, y, reach = middle.x - left, middle.y - top, down + isqrt(squared)
    first_row = max(0, -((reach - y) // step))
    points = 0
    for row in range(min(rows - 1, (y + reach) // step), first_row - 1, -1):
        over = max(0, abs(row * step - y) - down)
        half = across + isqrt(squared - over * over)
        first, last = max(0, -((half - x) // step)), min(columns - 1, (x + half) // step)
        points <<= columns
        if first <= last:
            points |= (2 << last) - (1 << first)
    return points << (first_row * columns)


def _rows(grid: Grid, span_at: Callable[[int], Span | None]) -> int:
    points = 0
    for row in range(grid.rows):
        if span := span_at(grid.top + row * grid.step):
            first = max(0, ceil((span[0] - grid.left) / grid.step))
            last = min(grid.columns - 1, floor((span[1] - grid.left) / grid.step))
            if first <= last:
                points |= ((2 << last) - (1 << first)) << (row * grid.columns)
    return points


def _near_triangle(grid: Grid, footprint: Blob, shape: Triangle, reach: int, strictly: bool) -> int:
    def holds(across: int, down: int) -> bool:
        across, down = max(0, across - footprint.half_width), max(0, down - footprint.half_depth)
        squared = shape.distance_squared(across, down)
        return squared < reach * reach if strictly else squared <= reach * reach

    return _from_corner(grid, shape, holds) if reach >= 0 else 0


def _inside_triangle(grid: Grid, footprint: Blob, shape: Triangle, clearance: int) -> int:
    a, b = abs(shape.across), abs(shape.down)

    def holds(across: int, down: int) -> bool:
        # The distance to the long side, times that side's length.
        room = a * b - b * (across + footprint.half_width) - a * (down + footprint.half_depth)
        return room * abs(room) >= clearance * abs(clearance) * (a * a + b * b)

    return _from_corner(grid, shape, holds)


def _from_corner(grid: Grid, shape: Triangle, holds: Callable[[int, int], bool]) -> int:
    """For a test that, once it fails, fails further from the corner too."""
    across = sorted(abs(grid.point(column)[0] - shape.x) for column in range(grid.columns))

    def passing(row: int) -> int:
        down = abs(grid.top + row * grid.step - shape.y)
        count = bisect_left(across, True, key=lambda far: not holds(far, down))
        return ((1 << count) - 1) << (0 if shape.across > 0 else grid.columns - count)

    return sum(passing(row) << (row * grid.columns) for row in range(grid.rows))
