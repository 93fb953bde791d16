"""Proves that pieces cannot be placed anywhere, on a grid or off it.

Moving a piece to the nearest grid point shifts it by less than three quarters of a step. So if
the pieces do not fit the grid with every distance loosened by that much, they do not fit at all.
"""

from collections.abc import Collection
from contextlib import suppress

from generator.play.board.puzzle import Item, Puzzle, grid_over
from generator.play.board.search import GaveUpError, try_all
from generator.play.board.shapes import Outline


def impossible(outline: Outline, items: tuple[Item, ...], step: int) -> tuple[str, ...]:
    """The kinds that are proved not to fit, one by itself if that is enough; else nothing."""
    keys = tuple(dict.fromkeys(item.key for item in items))
    alone = [(key,) for key in keys]
    for group in alone + ([keys] if keys[1:] else []):
        loosened = _only(items, group)
        # A coarse grid is quickly tried in full, and a fine one loosens less.
        for spacing in (step * 4, step * 2, step, step // 2):
            puzzle = Puzzle(outline, loosened, grid_over(outline, spacing), spacing * 3 // 4)
            with suppress(GaveUpError):
                if not all(puzzle.open_points) or _too_many(puzzle) or try_all(puzzle) is None:
                    return group
    return ()


def _only(items: tuple[Item, ...], keys: Collection[str]) -> tuple[Item, ...]:
    """Leaves out the other kinds, and whatever is measured from them or from an example."""
    kept = [n for n, item in enumerate(items) if item.key in keys and not item.edges]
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
    least = min(
        max((b.least or 0 for b in item.bounds if earlier in b.items), default=0)
        for index, item in enumerate(items)
        for earlier in range(index)
    )
    _, _, half_width, half_depth, radius = items[0].footprint
    apart = least + 2 * (radius + min(half_width, half_depth))
    points = columns = 0
    for free in puzzle.open_points:
        points |= free
    for row in range(grid.rows):
        columns |= (points >> (row * grid.columns)) & ((1 << grid.columns) - 1)
    rows = (points.bit_length() - 1) // grid.columns - _lowest(points) // grid.columns + 1
    width, depth = (columns.bit_length() - _lowest(columns)) * grid.step, rows * grid.step
    # 1155 / 1000 is just over 2 / √3.
    room = 1155 * width * depth + 1000 * ((width + depth) * apart + apart * apart)
    return 1000 * len(items) * apart * apart > room


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1
