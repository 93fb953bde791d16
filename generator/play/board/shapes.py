"""The board's geometry in whole numbers, measured from its north-west corner."""

from fractions import Fraction
from typing import NamedTuple

from .polygon import Polygon

# Parts to the inch or centimetre: a quarter of any length with two decimals is still whole.
UNIT = 400


class Blob(NamedTuple):
    """All within `radius` of a box: so a point, a line, a rectangle or a circle."""

    x: int
    y: int
    half_width: int = 0
    half_depth: int = 0
    radius: int = 0

    def moved_to(self, x: int, y: int) -> "Blob":
        return Blob(x, y, self.half_width, self.half_depth, self.radius)

    def grown(self, by: int) -> "Blob":
        return self._replace(radius=self.radius + by)

    def turned(self) -> "Blob":
        return self._replace(half_width=self.half_depth, half_depth=self.half_width)


class Ring(NamedTuple):
    outer: Blob
    hole: Blob


class Triangle(NamedTuple):
    """Its right angle is in a corner of the board, and its short sides run along the edges."""

    x: int
    y: int
    across: int
    down: int

    def distance_squared(self, across: int, down: int) -> Fraction:
        """To a point on the board, given by how far it is from the triangle's corner."""
        a, b = abs(self.across), abs(self.down)
        beyond = b * across + a * down - a * b
        along = a * (a - across) + b * down
        if beyond <= 0:
            return Fraction(0)
        if along <= 0:
            return Fraction((across - a) ** 2 + down**2)
        if along >= a * a + b * b:
            return Fraction(across**2 + (down - b) ** 2)
        return Fraction(beyond**2, a * a + b * b)


Shape = Blob | Ring | Triangle | Polygon


class Outline(NamedTuple):
    width: int
    depth: int

    @property
    def area(self) -> Blob:
        return Blob(self.width // 2, self.depth // 2, self.width // 2, self.depth // 2)

    def point(self, name: str) -> Blob:
        """The centre, a corner or the middle of an edge."""
        x = 0 if "west" in name else self.width if "east" in name else self.width // 2
        y = 0 if "north" in name else self.depth if "south" in name else self.depth // 2
        return Blob(x, y)

    def edge(self, name: str) -> Blob:
        if name in ("north", "south"):
            return self.point(name)._replace(half_width=self.width // 2)
        return self.point(name)._replace(half_depth=self.depth // 2)


def extent(shape: Shape) -> tuple[int, int, int, int]:
    """Left, top, right and bottom."""
    if isinstance(shape, Polygon):
        xs, ys = zip(*shape.corners, strict=True)
        return round(min(xs)), round(min(ys)), round(max(xs)), round(max(ys))
    if isinstance(shape, Triangle):
        left, right = sorted((shape.x, shape.x + shape.across))
        top, bottom = sorted((shape.y, shape.y + shape.down))
        return left, top, right, bottom
    x, y, half_width, half_depth, radius = shape.outer if isinstance(shape, Ring) else shape
    across, down = half_width + radius, half_depth + radius
    return x - across, y - down, x + across, y + down
