"""Writes an area's name on its own ground: level, upright or along a slanting zone."""

from functools import lru_cache
from itertools import product
from math import atan2, cos, degrees, dist, radians, sin
from textwrap import wrap

from ...play.board.polygon import Polygon
from ...play.board.shapes import extent
from . import svg
from .ground import Patch
from .lettering import Lettering
from .svg import LEAST_TEXT, Rect


def write_name(lettering: Lettering, name: str, ground: int, whole: Rect, patch: Patch) -> bool:
    """In the largest type and the fewest lines that fit; if it can, off hatching and by itself."""
    cells, (x, y), shape = lettering.cells, whole.middle, patch.layers[0].shapes[0]
    free = ground & lettering.free
    # Nested bands are a list, and their names stand in line.
    clear = free if patch.depth_in_name else free & ~lettering.close
    if all(layer.outside for layer in patch.layers):
        # Near the middle, it would be taken for the name of a hole.
        x, y = whole.left, whole.top
    elif ground:
        # Midway along the area, and midway across the part of it that shows.
        shown = cells.box_of(ground).middle
        x, y = (shown[0], y) if whole.height > whole.width else (x, shown[1])
    turns = [0] + [-90 if x < cells.frame.box.middle[0] + 1 else 90] * (
        whole.height > 2 * whole.width
    )
    for room in filter(None, dict.fromkeys((clear & ~lettering.hatched, clear, free))):
        for size, spare in ((lettering.size * 1.2, 2), (lettering.size, 1.4), (LEAST_TEXT, 0)):
            if isinstance(shape, Polygon) and _write_along(lettering, name, room, shape, size):
                return True
            for lines, turn in product(_broken(name), turns):
                along, across = (far + spare for far in lettering.room_for(lines, size))
                if box := cells.nearest(room, (across, along) if turn else (along, across), (x, y)):
                    lettering.write(lines, box, size, turn)
                    return True
    return False


@lru_cache(maxsize=256)
def _broken(name: str) -> list[list[str]]:
    """On one line, then on two and three that are as even as they can be."""
    ways = [wrap(name, width, break_long_words=False) for width in range(1, min(len(name), 60) + 1)]
    evenest = {len(lines): lines for lines in reversed(ways)}
    return [evenest[count] for count in (1, 2, 3) if count in evenest]


def _write_along(lettering: Lettering, name: str, free: int, shape: Polygon, size: float) -> bool:
    cells = lettering.cells
    start, end = sorted(max(shape.sides(), key=lambda side: dist(*side)))
    turn = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    across, down = cos(radians(turn)), sin(radians(turn))
    whole, half = cells.frame.around(extent(shape)), svg.text_width(name, size) / 2
    for step in sorted(range(-20, 21), key=abs):
        far = step * max(whole.size) / 40
        x, y = whole.middle[0] + across * far, whole.middle[1] + down * far
        ends = (x - across * half, y - down * half), (x + across * half, y + down * half)
        if not (under := cells.of_line(*ends, size * 0.45)) & ~free and under:
            lettering.write([name], Rect(x, y, x, y), size, round(turn, 1))
            lettering.taken |= cells.of_line(*ends, size)
            return True
    return False
