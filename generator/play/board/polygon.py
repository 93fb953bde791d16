"""Convex shapes that do not lie square to the board: slanting lines and turned rectangles."""

from collections.abc import Iterable, Iterator
from math import cos, hypot, radians, sin, sqrt
from typing import NamedTuple

Point = tuple[float, float]
# From west to east, along one row.
Span = tuple[float, float]


class Polygon(NamedTuple):
    """Its corners run clockwise, as the board is drawn."""

    corners: tuple[Point, ...]

    def sides(self) -> Iterator[tuple[Point, Point]]:
        return zip(self.corners, (*self.corners[1:], self.corners[0]), strict=True)

    def half_planes(self) -> Iterator[tuple[float, float, float]]:
        """Each side's outward normal (a, b), and c, such that ax + by <= c inside."""
        for (x, y), (next_x, next_y) in self.sides():
            if length := hypot(next_x - x, next_y - y):
                a, b = (next_y - y) / length, (x - next_x) / length
                yield a, b, a * x + b * y


def turned_box(middle: Point, width: float, depth: float, degrees: float) -> Polygon:
    along, across = cos(radians(degrees)), sin(radians(degrees))
    halves = (
        (-width / 2, -depth / 2),
        (width / 2, -depth / 2),
        (width / 2, depth / 2),
        (-width / 2, depth / 2),
    )
    return Polygon(
        tuple(
            (middle[0] + x * along - y * across, middle[1] + x * across + y * along)
            for x, y in halves
        )
    )


def cut_to(polygon: Polygon, width: float, depth: float) -> Polygon:
    """The part that is on a board, by Sutherland and Hodgman's method."""
    for a, b, c in ((-1, 0, 0), (0, -1, 0), (1, 0, width), (0, 1, depth)):
        kept: list[Point] = []
        for (x, y), (next_x, next_y) in polygon.sides():
            over, next_over = a * x + b * y - c, a * next_x + b * next_y - c
            kept += [(x, y)] * (over <= 0)
            if over * next_over < 0:
                share = over / (over - next_over)
                kept.append((x + share * (next_x - x), y + share * (next_y - y)))
        polygon = Polygon(tuple(kept))
    return polygon


def span_inside(
    planes: Iterable[tuple[float, float, float]], y: float, box: Point, clearance: float
) -> Span | None:
    """Where on a row a box, given by its half sides, is at least `clearance` inside."""
    west, east = -1e9, 1e9
    for a, b, c in planes:
        room = c - clearance - abs(a) * box[0] - abs(b) * box[1] - b * y
        if abs(a) < 1e-9:
            if room < 0:
                return None
        else:
            west, east = (west, min(east, room / a)) if a > 0 else (max(west, room / a), east)
    return (west, east) if west <= east else None


def span_near(polygon: Polygon, y: float, box: Point, reach: float) -> Span | None:
    """Where on a row such a box is within `reach`: between the outermost points of the rim."""
    width, depth = box
    shifts = {(across, down) for across in (-width, width) for down in (-depth, depth)}
    xs: list[float] = []
    for x, corner_y in polygon.corners:
        if (over := max(abs(y - corner_y) - depth, 0)) <= reach:
            half = width + sqrt(reach * reach - over * over)
            xs += (x - half, x + half)
    for start, end in polygon.sides():
        if start[1] != end[1]:
            length = hypot(end[0] - start[0], end[1] - start[1])
            out = reach * (end[1] - start[1]) / length, reach * (start[0] - end[0]) / length
            for across, down in shifts:
                share = (y - start[1] - out[1] - down) / (end[1] - start[1])
                if 0 <= share <= 1:
                    xs.append(start[0] + out[0] + across + share * (end[0] - start[0]))
    return (min(xs), max(xs)) if xs else None
