"""Proves that pieces cannot be placed anywhere, on a grid or off it.

Moving a piece to the nearest grid point shifts it by less than three quarters of a step. So if
the pieces do not fit the grid with every distance loosened by that much, they do not fit at all.
"""

from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache, reduce
from itertools import combinations
from operator import or_

from ...model.zone import CORNERS
from .exhaust import GaveUpError, exhaust
from .grid import extent_of
from .puzzle import Bound, Item, Puzzle, grid_over
from .shapes import Blob, Outline

_PATIENCE = 4000


def impossible(outline: Outline, items: tuple[Item, ...], step: int) -> tuple[str, ...]:
    """The kinds that are proved not to fit, one by itself if that is enough; else nothing."""
    keys = tuple(dict.fromkeys(item.key for item in items))
    groups = [(key,) for key in keys] + ([keys] if keys[1:] else [])
    items = tuple(_by_its_middle(outline, item, items) for item in items)
    return next((one for one in groups if _refuted(outline, _only(items, one), step)), ())


@lru_cache(maxsize=256)
def _refuted(outline: Outline, items: tuple[Item, ...], step: int) -> bool:
    # A coarse grid is quicker to exhaust, and a fine one loosens less.
    with suppress(GaveUpError):
        for spacing in (step * 2, step, step // 2, step // 4):
            puzzle = Puzzle(outline, items, grid_over(outline, spacing), -(-spacing * 3 // 4))
            if (
                not all(puzzle.open_points)
                or _too_many(puzzle)
                or exhaust(puzzle, _PATIENCE) is None
            ):
                return True
    return False


def _by_its_middle(outline: Outline, item: Item, items: tuple[Item, ...]) -> Item:
    """Takes each stretch for a point on its edge, which can be half its length further away."""

    def half(one: Item) -> int:
        return one.footprint.half_width if one.edges else 0

    bounds = [
        bound._replace(
            most=bound.most + half(item) + max((half(items[n]) for n in bound.items), default=0)
        )
        if bound.most is not None
        else bound
        for bound in item.bounds
    ]
    if not item.edges:
        return item._replace(bounds=tuple(bounds))
    on_edge = Bound(None, 0, shapes=tuple(map(outline.edge, item.edges)))
    off_corners = Bound(half(item), shapes=tuple(map(outline.point, CORNERS)))
    return Item(item.key, Blob(0, 0), (*bounds, on_edge, off_corners))


def _only(items: tuple[Item, ...], keys: Collection[str]) -> tuple[Item, ...]:
    """Leaves out the other kinds, and whatever is measured from them or from an example."""
    kept = [n for n, item in enumerate(items) if item.key in keys]
    renumbered = {old: new for new, old in enumerate(kept)}
    return tuple(
        items[n]._replace(
            bounds=tuple(
                bound._replace(items=tuple(renumbered[target] for target in bound.items))
                for bound in items[n].bounds
                if not bound.by_example and all(target in renumbered for target in bound.items)
            )
        )
        for n in kept
    )


def _too_many(puzzle: Puzzle) -> bool:
    """By Oler's inequality, on the points that fit a rectangle at a given distance apart."""
    items, grid = puzzle.items, puzzle.grid
    if len(items) < 2 or len({item.key for item in items}) > 1:
        return False
    least = min(puzzle.clearance(*pair) for pair in combinations(range(len(items)), 2))
    _, _, half_width, half_depth, radius = items[0].footprint
    apart = least + 2 * (radius + min(half_width, half_depth))
    box = extent_of(grid, reduce(or_, puzzle.open_points))
    width, depth = 2 * box.half_width + grid.step, 2 * box.half_depth + grid.step
    # 1155 / 1000 is just over 2 / √3.
    room = 1155 * width * depth + 1000 * ((width + depth) * apart + apart * apart)
    return 1000 * len(items) * apart * apart > room
