"""Writes an area's name on its own ground: level, upright or along a slanting zone."""

from collections.abc import Sequence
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

# Between the lines of names that are called out.
_STAIR = 1.8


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
        for size, spare in ((lettering.size * 1.2, 2), (lettering.size, 1.4), (LEAST_TEXT, 0.2)):
            if isinstance(shape, Polygon) and _write_along(lettering, name, room, shape, size):
                return True
            for lines, turn in product(_broken(name), turns):
                along, across = (far + spare for far in lettering.room_for(lines, size))
                if box := cells.nearest(room, (across, along) if turn else (along, across), (x, y)):
                    lettering.write(lines, box, size, turn)
                    return True
    return False


def call_out(lettering: Lettering, strips: Sequence[tuple[str, Rect]], ground: int) -> bool:
    """Lists level strips' names on the open `ground` by them, with a line from each to its strip.

    The names are stepped, the nearest strip's first, so that no line crosses one.
    """
    cells, size, band = lettering.cells, lettering.size, Rect.holding(box for _, box in strips)
    way = 1 if band.middle[1] < cells.frame.box.middle[1] else -1
    strips = sorted(strips, key=lambda strip: -way * strip[1].middle[1])
    indents = [_STAIR * n + 1.4 for n in reversed(range(len(strips)))]
    widths = [svg.text_width(words, size) for words, _ in strips]
    room = max(map(sum, zip(indents, widths, strict=True))) + 2, (size + 0.6) * len(strips) + 0.8
    # On a small board it has to lie on the bands at either side.
    whole = band._replace(left=0, right=cells.frame.box.right).grown(0.4)
    grounds = ground & lettering.free, ~(lettering.taken | cells.of_box(whole)) & cells.all
    block = next(filter(None, (cells.nearest(one, room, band.middle) for one in grounds)), None)
    if not block or block.gap_to(band) > 6:
        return False
    for n, ((words, strip), indent, width) in enumerate(zip(strips, indents, widths, strict=True)):
        x, y = block.left + indent - 0.4, block[2 - way] + way * ((size + 0.6) * (n + 0.5) + 0.6)
        dot = x, strip.middle[1]
        path = svg.rectangle(Rect.about(*dot, 0.6, 0.6)) + svg.line(dot, (x, y))
        lettering.rule(path + svg.line((x, y), (x + 0.8, y)), dot, (x, y), 0.5)
        lettering.write([words], Rect.about(x + 1.4 + width / 2, y, width, size), size)
    return True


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
            lettering.written |= cells.of_line(*ends, size)
            lettering.taken |= lettering.written
            stops = (svg.along(*ends, n / len(name)) for n in range(len(name) + 1))
            lettering.boxes += (Rect.about(*stop, size, size) for stop in stops)
            return True
    return False
